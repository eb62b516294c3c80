### Simplified Chinese. Translated by a language model.

## Pip: an eager parrot chick of Mirror Lake. Copies moves and echoes words.

pip-start-1 = 下棋！下棋！我最爱下棋啦！
pip-start-2 = 我跟湖里那只鸟练过，下成了和棋。
pip-start-3 = 祝你好运！祝你好运！哇，这句真顺口。
pip-start-4 = 我有个计划！你的是什么？巧了，我也是！
pip-start-5 = 刚出蛋壳，准备好啦，好啦，好啦！

pip-threat-1 = 就快了！就快了！哎呀，我说出声了？
pip-threat-2 = 别看我这条线！好漂亮，好漂亮。
pip-threat-3 = 还差一个！还差一个！羽毛都竖起来啦！
pip-threat-4 = 这是我下的？是我！是我！
pip-threat-5 = 皮皮要赢！皮皮要赢！

pip-block-1 = 挡住！挡住！我学会一个新词啦！
pip-block-2 = 咦，我正想下那儿！现在是谁学谁呀？
pip-block-3 = 咚！跟上回撞玻璃一模一样。
pip-block-4 = 被发现了！被发现了！我叫出声了吗？
pip-block-5 = 好棋！好棋！能借我用用吗？

pip-fork-1 = 这边？那边？这边？那边？
pip-fork-2 = 两处威胁！可我只有一张嘴呀！
pip-fork-3 = 糟了。糟了。一边一个“糟了”。
pip-fork-4 = 喂！什么都来两遍是我的绝活！

pip-trap-1 = 两边都能赢！连我的威胁都有回声！
pip-trap-2 = 这儿或那儿！这儿或那儿！我坐不住啦！
pip-trap-3 = 双杀！双杀！我连数数都还不会呢！

pip-turnaround-1 = 轮到我说“糟了”？这么快？糟了！
pip-turnaround-2 = 我快赢了，你也快赢了！你学我！
pip-turnaround-3 = 等等，等等！镜子拿反啦！
pip-turnaround-4 = 刚才我追你！现在你追我！扑棱扑棱！

pip-won-1 = 我赢啦！我赢啦！谁是聪明的小鸟呀？
pip-won-2 = 全是跟你学的！跟你学的！
pip-won-3 = 我要去告诉湖里那只鸟！
pip-won-4 = 下得好！下得好！再来？再来？

pip-lost-1 = 你赢啦！你赢啦！下回我就照这样下！
pip-lost-2 = 从树枝上掉下来啦！再来，再来！
pip-lost-3 = 好耶！好耶！哦，该你喊好耶。

pip-drawn-1 = 跟你一样！跟你一样！我最爱这个比分！
pip-drawn-2 = 和棋！和棋！咱俩一个样！

## Mo: a nervous mole bricklayer of the Brickworks. Blocks early and talks site safety.

mo-start-1 = 安全帽戴了吗？很好。我戴了两顶。
mo-start-2 = 开始之前，请先确认最近的安全出口。
mo-start-3 = 到现在还没出事，这才叫我担心。
mo-start-4 = 我做了风险评估，结论是别下床。
mo-start-5 = 欢迎来到工地。禁止奔跑，禁止突然连线。

mo-threat-1 = 呃，当心碰头。这条线快完工了。
mo-threat-2 = 就差一块砖了。哎，但愿砌得平。
mo-threat-3 = 我好像在进攻。这个要填表吗？
mo-threat-4 = 注意：鼹鼠正在施工，没准还会赢。
mo-threat-5 = 对不起！我该在那儿摆一圈路锥的。

mo-block-1 = 停工？应该的。安全第一。
mo-block-2 = 哟，这墙真漂亮。缝是谁给你勾的？
mo-block-3 = 呼，我在梯子上正犯晕呢。
mo-block-4 = 我就知道该先办施工许可证。
mo-block-5 = 挡住了，还完全符合规范。真让我感动。

mo-fork-1 = 两条裂缝，只有一把瓦刀！
mo-fork-2 = 疏散！冷静！请有序地惊慌！
mo-fork-3 = 安全培训里没讲过这个。
mo-fork-4 = 天哪，那个空位是承重的。

mo-trap-1 = 两边都能赢。我向来都留消防通道。
mo-trap-2 = 请退后，两边都要塌了。
mo-trap-3 = 第二处威胁我只是修来备用的！

mo-turnaround-1 = 这就是离开地洞的下场！
mo-turnaround-2 = 谁把吊车掉了个头？
mo-turnaround-3 = 我就抬了一下头，天上就下砖了！
mo-turnaround-4 = 快躲回沙袋后面！我本来就不爱进攻。

mo-won-1 = 我赢了？大家都没伤着吧？
mo-won-2 = 顺利完工，连脚趾头都没磕着一个。
mo-won-3 = 跟砖一样结实。我现在可以不抖了吗？
mo-won-4 = 赢了！我要喝杯温吞茶庆祝一下。

mo-lost-1 = 这得记进事故登记簿。
mo-lost-2 = 好手艺。有事到手推车底下找我。
mo-lost-3 = 我就知道墙后面还得再砌一堵墙。

mo-drawn-1 = 和棋。谁也没被砸着。完美。
mo-drawn-2 = 平平整整。水平尺我看了两遍。

## Sage: a serene old tortoise of the Still Garden. Holds the centre; dry, unhurried proverbs.

sage-start-1 = 坐吧。青苔会给你腾地方的。
sage-start-2 = 为了这盘棋，我去年春天就动身了。
sage-start-3 = 守在中间的，去哪儿都不远。
sage-start-4 = 慢慢想。我还有一百年的闲工夫。
sage-start-5 = 每盘棋都悄悄地开头。生菜也是。

sage-threat-1 = 河水再慢，也会流到门前。
sage-threat-2 = 梅子熟了。我只是随口一提。
sage-threat-3 = 还剩一步。说不定今年就迈出去。
sage-threat-4 = 抬头看云的，也该低头看路。
sage-threat-5 = 莫把乌龟当石头。

sage-block-1 = 门关着，正好靠着打个盹。
sage-block-2 = 树根遇上石头。树根有的是时间。
sage-block-3 = 不是每粒种子都能长成午饭。
sage-block-4 = 你察觉了。那只兔子可一直没察觉。
sage-block-5 = 也罢。停在哪儿，哪儿就是家。

sage-fork-1 = 一人难追二兔。换了我，一只也难。
sage-fork-2 = 雨从两边来，那就赏雨吧。
sage-fork-3 = 两扇门都开了，偏我是这副腿脚。
sage-fork-4 = 背着壳，就是为了这样的日子。

sage-trap-1 = 路分两条，条条通向我的菜园。
sage-trap-2 = 接住这片落叶，那片就落了地。
sage-trap-3 = 慢慢来，慢慢来，然后两边一起来。

sage-turnaround-1 = 风转得比我快。
sage-turnaround-2 = 哦？生菜也会咬人。
sage-turnaround-3 = 既然摇了树，就别怕梅子砸头。
sage-turnaround-4 = 我挑了挑眉毛。等会儿你就看见了。

sage-won-1 = 最不着急的，最先到。
sage-won-2 = 胜负如浮云。不过我还是要细细品。
sage-won-3 = 种菜的谁没歉收过？再种就是。
sage-won-4 = 好了。茶还温着呢。

sage-lost-1 = 四脚朝天，乌龟才看见了天。
sage-lost-2 = 活了两百年，还有新东西可学。
sage-lost-3 = 下得好。入冬前后我会难过的。

sage-drawn-1 = 从哪边岸上看，池水都是平的。
sage-drawn-2 = 谁也没走到。我最爱这样散步。

## Bruno: a boisterous boar racer of the Thunder Track. Loud, big-hearted, always straight ahead.

bruno-start-1 = 发动引擎，朋友！我就是引擎！
bruno-start-2 = 我的计划？往前冲！备用计划？冲得更快！
bruno-start-3 = 獠牙擦亮了！肚子吃饱了！开赛喽！
bruno-start-4 = 听见雷声没？那是我在热身！
bruno-start-5 = 不管谁赢，到终点都要抱一个！

bruno-threat-1 = 最后直道！借过借过！
bruno-threat-2 = 我闻到终点了！是松露味儿的！
bruno-threat-3 = 看看后视镜，朋友！满镜子都是野猪！
bruno-threat-4 = 再加一脚油！快把终点旗准备好！
bruno-threat-5 = 嘀嘀！我这是在偷袭！

bruno-block-1 = 哎哟！谁把车停那儿的？
bruno-block-2 = 正中鼻子！哈！漂亮！
bruno-block-3 = 原来刹车是干这个用的！
bruno-block-4 = 你怎么知道的？是我喊太响了？
bruno-block-5 = 冲进草垛啦！我可太爱草垛了！

bruno-fork-1 = 从两边同时超我？好车技！
bruno-fork-2 = 左边！不，右边！哎哟我的松露！
bruno-fork-3 = 两条车道！连我都没那么宽！
bruno-fork-4 = 没人告诉我这赛道还带拐弯的！

bruno-trap-1 = 两处威胁！一根獠牙一处！
bruno-trap-2 = 挑条道吧，朋友！我走另一条！
bruno-trap-3 = 万猪奔腾！每一头都是我！

bruno-turnaround-1 = 哇！你从哪儿冒出来的？
bruno-turnaround-2 = 哈！这才叫比赛！
bruno-turnaround-3 = 嘿！我怎么吃起自己扬的灰了！
bruno-turnaround-4 = 漂移掉头！我的鬃毛都竖起来了！

bruno-won-1 = 冲线！现在该怎么停下来？
bruno-won-2 = 赢啦！你也上来，领奖台够大！
bruno-won-3 = 比得痛快！全场的橡子我请！
bruno-won-4 = 绕场一周！上车，朋友！

bruno-lost-1 = 冲刺太漂亮了！过来，抱一个！
bruno-lost-2 = 我没哭！这是泥！骄傲的泥！
bruno-lost-3 = 就输了一个鼻子！为你欢呼三声！

bruno-drawn-1 = 同时撞线！照片上咱俩都挺帅！
bruno-drawn-2 = 鼻子并着鼻子！松露一人一半！

## Vex: a sly, elegant spider of Silk Hollow. A silky hostess who sets quiet traps.

vex-start-1 = 快请进，亲爱的。我刚重新布置过。
vex-start-2 = 随便坐。只怕坐下就不容易起来了。
vex-start-3 = 有客人！正好赶上晚餐。
vex-start-4 = 友谊赛而已，没有一丝牵扯。几乎没有。
vex-start-5 = 本该握握手，可那得握上一整夜。

vex-threat-1 = 哦，那个呀？一根线头罢了，亲爱的。
vex-threat-2 = 不妨抬头欣赏一下天花板。
vex-threat-3 = 最后一针了。别动，好吗？
vex-threat-4 = 再来点茶？不必看棋盘。
vex-threat-5 = 餐桌就快摆好了。

vex-block-1 = 当心，亲爱的。那可是我最好的丝。
vex-block-2 = 还帮忙扫蛛网，多体贴的客人。
vex-block-3 = 这个被你发现了。我就喜欢眼尖的客人。
vex-block-4 = 谢绝我的邀请？那我再送一张请柬。
vex-block-5 = 咔嚓。亏我还是照你的尺寸织的。

vex-fork-1 = 长了八只眼，我还是一头撞了进去。
vex-fork-2 = 你也织网？在我的客厅里？好大的胆子。
vex-fork-3 = 哦，真精致。一定要告诉我是谁替你织的。
vex-fork-4 = 原来做客人是这种滋味。

vex-trap-1 = 要丝绸还是蕾丝，亲爱的？哪样都很牢。
vex-trap-2 = 想扯哪根丝就扯哪根，千万别客气。
vex-trap-3 = 两扇门，都通往餐厅。

vex-turnaround-1 = 哎呀呀，这位客人还会咬人。
vex-turnaround-2 = 亲爱的，哪有追着女主人跑的道理。
vex-turnaround-3 = 是谁动了我排的座次？
vex-turnaround-4 = 我差点掉了一针。还有一只茶杯。

vex-won-1 = 好了，收网。
vex-won-2 = 丝绸很衬你，亲爱的。我早就知道。
vex-won-3 = 真是个美味的夜晚。欢迎再来。
vex-won-4 = 你真了不起，害我用上了压箱底的丝。

vex-lost-1 = 这就要走？还把我的胜利也带走了。
vex-lost-2 = 漂亮极了。我每条腿都向你行屈膝礼。
vex-lost-3 = 全被你拆散了。你可一定要再来。

vex-drawn-1 = 平局，亲爱的。丝毫不差。
vex-drawn-2 = 谁也没被吃掉。多稀奇的宴会。

## Nyx: a calm night-moth astronomer of the Observatory. Spare, exact, never cruel.

nyx-start-1 = 夜空晴朗。开始吧。
nyx-start-2 = 晚上好。我把灯调暗了，它让我分心。
nyx-start-3 = 如果我看到了结局，会告诉你。
nyx-start-4 = 每个星座都始于黑暗。
nyx-start-5 = 镜片已擦净，翅膀已收好。就绪。

nyx-threat-1 = 我再下一步就赢了。你应该知道。
nyx-threat-2 = 还缺一颗星。我知道它该在哪里。
nyx-threat-3 = 星辰即将连珠。仔细看。
nyx-threat-4 = 预报：我的下一步，将有日食。
nyx-threat-5 = 那点微光是威胁。它并不遥远。

nyx-block-1 = 正确。就是那一点。
nyx-block-2 = 一片云，恰好遮住我观测的地方。
nyx-block-3 = 观察得好。我来修正星图。
nyx-block-4 = 被掩住了。而且很利落。
nyx-block-5 = 你没用望远镜就看到了。记下了。

nyx-fork-1 = 两处威胁，一手应对。这道算术你赢了。
nyx-fork-2 = 一对双星。很高兴能看到。
nyx-fork-3 = 每条轨道我都验算过了。胜利属于你。
nyx-fork-4 = 我从这里看得见你的胜利。非常明亮。

nyx-trap-1 = 两处威胁。你只能掩住一处。
nyx-trap-2 = 结局已定。只是光还没传到这里。
nyx-trap-3 = 现在每条路都通向我的星。我验算过了。

nyx-turnaround-1 = 逆行。现在轮到我防守了。
nyx-turnaround-2 = 斗转星移。我也转动望远镜。
nyx-turnaround-3 = 你的彗星离撞击只差一步。记下了。
nyx-turnaround-4 = 从暗影变成火焰。你引起了我的注意。

nyx-won-1 = 星辰连成一线。多半只是算术。
nyx-won-2 = 观测完毕。谢谢你的陪伴。
nyx-won-3 = 今夜归我。明天，星空还在。
nyx-won-4 = 胜负只在一手之间。去找找看。

nyx-lost-1 = 你赢了。我会为此命名一颗星。
nyx-lost-2 = 我的星图错了。发现总是这样开始的。
nyx-lost-3 = 比灯还亮。这话我从不轻易说。

nyx-drawn-1 = 昼夜平分。谁的夜也不更长。
nyx-drawn-2 = 稳定的轨道。谁也不会坠落。

### Simplified Chinese. Translated by a language model. The English catalog explains this one.

## Pools

say-noted =
    3 记下了
    2 已存档
    1 不出所料
    1 嗯
say-good =
    2 不错
    2 利落
    1 还行
    1 高效
say-bad =
    2 难看
    2 可惜
    1 本可避免
    1 代价不小
say-graph =
    3 局面
    2 地图
    1 网络

## Annotating. It always marks these.

say-capture =
    3 拿下 { $node }。<good>
    2 { $node } 归我们了
    1 又一个：{ $node }
say-loss =
    3 { $node } 失守。<bad>
    2 { $node } 落到对面手里了
    1 { $node } 没了。<noted>
say-their-bridge =
    3 桥点 { $node } 已切断。<good>
    2 拿下 { $node }。对面断线了
    1 { $node } 往后，对面全黑了
say-our-bridge =
    3 桥点 { $node } 被切断。<bad>
    2 { $node } 失守。我们断线了
    1 { $node } 往后，我们全黑了
say-contest =
    2 已盯上 { $node }。等着吧
    2 向 { $node } 施压
    1 它会在 { $node } 应吗
say-fortify =
    2 { $node } 变厚了
    1 { $node } 起了墙。<noted>
    1 { $node } 现在更难啃了

## Observing

say-opening =
    2 链路已通。<graph>很平静
    2 各有两个节点。开始
    1 先观察。再决定
say-push =
    3 向{ $way }推进。到了 { $node }
    2 它往{ $way }走，冲着 { $node }
    1 { $way }向。{ $node }
say-ahead =
    2 <graph>倒向我们
    2 领先。暂时的
    1 我们的比对面多。<good>
say-behind =
    2 <graph>倒向对面
    2 落后。<noted>
    1 对面的比我们多
say-level =
    2 持平。<noted>
    2 <graph>屏住了呼吸
    1 相差无几

## Drifting

say-drift =
    1 每条边都是双向的
    1 今天风扇有点吵
    1 <graph>也曾是谁画出来的
    1 核心从不挪窝。真清闲
    1 它也许也在琢磨我们
    1 雨打在天线上
    1 节点不在乎自己归谁

## Reflecting. A recollection is of a real contract, so it must claim no more than the English does.

say-shift =
    2 它变了。我敢肯定
    2 同样的节点，换了一只手
    1 忘掉它从前的样子。重新看
say-won =
    2 结案。赢了。<good>
    2 赢了。这阵形我从没怀疑过
    1 <graph>已定。归我们
say-lost =
    2 合约结束。我们输了
    2 输了。推演会给出原因
    1 <graph>已定。归对面
say-recall-beat-it =
    2 赢过它这一类。第 { $turn } 回合
    1 威胁 { $threat } 见过这路数。赢了
say-recall-lost-to-it =
    2 输给过它这一类。第 { $turn } 回合
    1 威胁 { $threat } 见过这路数。输了
say-recall-unbroken =
    2 有一次：{ $turn } 回合，从未断供
    1 威胁 { $threat } 那场胜仗。补给没断
say-recall-won =
    2 记得有一次赢在第 { $turn } 回合
    1 威胁 { $threat }，我们以前赢过
say-recall-lost =
    2 记得有一次输在第 { $turn } 回合
    1 威胁 { $threat }，我们失过一次手
say-aggressive =
    1 它从来只知道往前
    1 只伸手，不扎根。一向如此
say-defensive =
    1 它信墙。永远都信
    1 它宁可守成，不肯进取
say-adaptive =
    1 它是镜子。脸是我们给的
    1 它每一步都在回应我们
say-asymmetric =
    1 一个名字。不止一副心思
    1 它从没打算一成不变

## Directions, for { $way }

say-way-north = 北
say-way-north-east = 东北
say-way-east = 东
say-way-south-east = 东南
say-way-south = 南
say-way-south-west = 西南
say-way-west = 西
say-way-north-west = 西北

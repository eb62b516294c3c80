### Japanese. Translated by a language model. The English catalog explains this one.

## Pools

say-noted =
    3 了解
    2 記録した
    1 想定どおり
    1 ふむ
say-good =
    2 よし
    2 手際がいい
    1 十分だ
    1 無駄がない
say-bad =
    2 雑だ
    2 惜しい
    1 防げた
    1 高くつく
say-graph =
    3 グラフ
    2 マップ
    1 回線網

## Annotating

say-capture =
    3 { $node }を奪取。<good>
    2 これで{ $node }はこちらのもの
    1 もう一つ。{ $node }
say-loss =
    3 { $node }を喪失。<bad>
    2 { $node }は敵の手に
    1 { $node }が落ちた。<noted>
say-their-bridge =
    3 要衝{ $node }を切断。<good>
    2 { $node }を奪取。敵の補給線は落ちた
    1 { $node }から先、敵は沈黙
say-our-bridge =
    3 要衝{ $node }を切られた。<bad>
    2 { $node }を喪失。補給線が落ちた
    1 { $node }から先、こちらは沈黙
say-contest =
    2 { $node }に照準。あとは待つ
    2 { $node }に圧力
    1 { $node }で応じてくるか
say-fortify =
    2 { $node }が厚くなる
    1 { $node }に壁。<noted>
    1 { $node }の値が上がった

## Observing

say-opening =
    2 接続完了。<graph>は静かだ
    2 互いに2ノード。始めよう
    1 まず観察。判断はそれから
say-push =
    3 { $way }へ押してくる。{ $node }だ
    2 敵は{ $way }へ。狙いは{ $node }
    1 { $way }方向。{ $node }
say-ahead =
    2 <graph>はこちらに傾いた
    2 優勢。今のところは
    1 こちらが多い。<good>
say-behind =
    2 <graph>は敵に傾いた
    2 劣勢。<noted>
    1 敵のほうが多い
say-level =
    2 互角。<noted>
    2 <graph>が息をひそめている
    1 差はわずか

## Drifting

say-drift =
    1 どの辺も双方向だ
    1 今日はファンがうるさい
    1 この<graph>も誰かが描いた
    1 コアは動かない。落ち着く
    1 向こうもこちらを読んでいるかも
    1 アンテナに雨
    1 ノードは持ち主を気にしない

## Reflecting

say-shift =
    2 敵が変わった。間違いない
    2 同じノード、別の打ち手
    1 これまでは忘れろ。観察し直す
say-won =
    2 完了。勝った。<good>
    2 勝利。この形を疑いはしなかった
    1 <graph>は決着。こちらのもの
say-lost =
    2 依頼終了。負けた
    2 敗北。理由は研究でわかる
    1 <graph>は決着。敵のもの
say-recall-beat-it =
    2 同類に勝ったことがある。{ $turn }ターン
    1 脅威度{ $threat }で同じ癖を見た。勝った
say-recall-lost-to-it =
    2 同類に負けたことがある。{ $turn }ターン
    1 脅威度{ $threat }で同じ癖を見た。負けた
say-recall-unbroken =
    2 かつて{ $turn }ターン、孤立なし
    1 あの脅威度{ $threat }の勝利。補給は保った
say-recall-won =
    2 { $turn }ターン目の勝利を思い出す
    1 脅威度{ $threat }なら勝ったことがある
say-recall-lost =
    2 { $turn }ターン目の敗北を思い出す
    1 脅威度{ $threat }を落としたことがある
say-aggressive =
    1 あれは前進しか知らなかった
    1 枝ばかりで根がない。いつもだ
say-defensive =
    1 あれは壁を信じる。この先も
    1 得るより守りたいらしい
say-adaptive =
    1 あれは鏡。映ったのはこちらの顔
    1 どの手も、こちらへの返答だった
say-asymmetric =
    1 名は一つ。心は一つではない
    1 同じでいる気など、あれにはない

## Directions, for { $way }

say-way-north = 北
say-way-north-east = 北東
say-way-east = 東
say-way-south-east = 南東
say-way-south = 南
say-way-south-west = 南西
say-way-west = 西
say-way-north-west = 北西

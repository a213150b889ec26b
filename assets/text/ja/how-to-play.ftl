### How to play: a genre's rules, each beside a picture, and the controls.

how-to-play-title = 遊び方
how-to-play-goal = { $genre ->
   *[cave] すべてのマスを壁か洞窟にします。
    [creek] すべてのマスを岸か水にします。
}
how-to-play-shortcut = { $genre ->
   *[cave] 壁か洞窟のどちらかをすべて埋めれば、残りは自動で埋まります。
    [creek] 岸か水のどちらかをすべて埋めれば、残りは自動で埋まります。
}
how-to-play-learn = 遊んで覚える
how-to-play-controls = 操作方法

cave-rule-sight-title = 数字は見える数
cave-rule-sight = 数字のマスは洞窟です。数字は、上下左右に壁か外周まで続く洞窟のマスの数で、自身も含みます。
cave-rule-one-piece-title = 洞窟はひとつながり
cave-rule-one-piece = 洞窟は縦横につながり、斜めにはつながりません。図では1マスが切り離されています。
cave-rule-walls-title = 壁は外周につながる
cave-rule-walls = どの壁も、壁伝いに外周までつながります。図では1つが閉じ込められています。
cave-gesture-tap-title = タップ
cave-gesture-tap = 1回で壁、2回で洞窟になり、3回で消えます。ブラシも選べます。
cave-gesture-number-title = 数字をタップ
cave-gesture-number = 今見えている範囲と、最大でどこまで見えるかを表示します。
cave-gesture-corral-title = コラル
cave-gesture-corral = 盤面のメニューにあります。マスに印を付ける代わりに、洞窟を柵で囲みます。

creek-rule-banks-title = 数字は岸の数
creek-rule-banks = 数字はマスの角にあり、接するマス（最大4マス）のうち岸になるマスの数を表します。
creek-rule-one-piece-title = 水はひとつながり
creek-rule-one-piece = 水は縦横につながり、斜めにはつながりません。図では一部が切り離されています。岸はどこにあってもかまいません。
creek-gesture-tap-title = タップ
creek-gesture-tap = 1回で岸、2回で水になり、3回で消えます。ブラシも選べます。
creek-gesture-inspect-title = 調べる
creek-gesture-inspect = オンの間は、数字をタップすると、接するマスと岸の数を表示します。

gesture-drag-title = ドラッグ
gesture-drag = 複数のマスに一度に印を付けます。
gesture-hold-title = 長押し
gesture-hold = 印を消します。右クリックでも消せます。
gesture-pinch-title = ピンチ
gesture-pinch = 拡大・縮小と移動をします。パソコンではスクロールで移動し、Ctrlを押しながらで拡大・縮小します。
gesture-trial-title = 仮置き
gesture-trial = 思いついた手を試せます。確定か破棄をするまで、印は仮のままです。
gesture-hint-title = 困ったら
gesture-hint = どの問題も勘に頼らず解けます。ヒントは、見る場所、理由、次の一手の順に示します。
gesture-keys-title = キー操作
gesture-keys = 矢印で移動、Xで壁・岸、Oで洞窟・水、スペースで切替、Backspaceで消去、Hでヒント、Pで一時停止。

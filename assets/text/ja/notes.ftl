### Field notes: six live figures.

notes-title = 研究ノート
notes-subtitle = その場で計算するパズルの数学
note-place = ノート{ $number }/{ $total }
note-next = 次：{ $title }

note-play = 再生
note-pause = 停止
note-step = 1コマ
note-new = 別の例
note-clear = 消去

note-loops-title = 盤面はループ
note-loops-gist = どの洞窟も1本の柵で囲める
note-loops-body =
    洞窟と壁の境に柵を引きます。2つ目の洞窟や出口のない壁があると、別の柵が必要になります。つまり盤面がルールを満たすのは、柵が1つの閉じたループになるとき、そのときだけです。逆に、どの閉じたループの内側も正しい洞窟です。マスに触れて確かめましょう。

    すると、盤面とループは同じ数だけあるはずです。下では、それぞれを別々の方法で数えています。
note-loops-none = 柵がまったくありません。{ $verdict }。
note-loops-touching = 柵が自身に接しています。{ $verdict }。
note-loops-one = 長さ{ $length }、面積{ $area }の閉じたループが1つです。{ $verdict }。
note-loops-several = 柵が{ $loops }個のループになっています。{ $verdict }。
note-loops-valid = 盤面はルールを満たしています
note-loops-grid = { board-size }の格子では
note-loops-boards = 盤面
note-loops-loops = ループ
note-loops-counting = 計算中…
note-loops-width = 幅
note-loops-height = 高さ
note-loops-digits = { $before },{ $last }

note-chequer-title = 書かれていないルール
note-chequer-gist = 洞窟と壁は1点で交差しない
note-chequer-body =
    ケイブに市松を禁じるルールはありませんが、解に市松が現れることはありません。市松の洞窟2マスは、どこかでつながる必要があります。どうつないでも、その道と2マスの接点で輪ができ、壁の一方は輪の外に、もう一方は中に閉じ込められます。

    ですから、2×2のうち3マスが市松の並びなら、4マス目が決まります。
note-chequer-task = 好きな道筋で洞窟を描き、洞窟2マスをつないでみましょう。
note-chequer-upper = つながりましたが、上の壁が外周に届きません。別の回り方も試しましょう。
note-chequer-lower = つながりましたが、下の壁が外周に届きません。別の回り方も試しましょう。
note-chequer-join = 自動でつなぐ

note-stamp-title = スタンプ
note-stamp-gist = 洞窟の育て方
note-stamp-body =
    Karstが盤面を生成する様子です。1マスから始めて、ランダムに選んだマスの反転を試し続けます。盤面全体を調べることはありません。盤の外を壁とみなせば、周囲8マスの輪を見るだけで十分です。

    反転してもルールを満たすのは、輪を1周する間に印がちょうど2回変わり、かつ上下左右のどれかがすでに反転後と同じ印であるとき、そのときだけです。ルールを満たす盤面は、すべてこの方法で作れます。
note-stamp-tally =
    マスに触れると、周囲の輪を表示します。
    試行：{ $tries }回。反転：{ $flips }回。
note-stamp-allowed = 反転可：輪は洞窟の弧と壁の弧が1つずつで、このマスはどちらにもつながれます。
note-stamp-alone = { $mark ->
    [shaded] 反転不可：上下左右に洞窟がないので、新しい洞窟が孤立します。
   *[open] 反転不可：上下左右に壁がないので、新しい壁が閉じ込められます。
}
note-stamp-last = 反転不可：洞窟の最後の1マスです。
note-stamp-splits = { $mark ->
    [shaded] 反転不可：輪の印が{ $changes }回変わるので、反転すると壁が外周から切り離されます。
   *[open] 反転不可：輪の印が{ $changes }回変わるので、反転すると洞窟が分断されます。
}

note-closed-form-title = 解の公式
note-closed-form-gist = 数字が全部あれば、クリークは足し引きで解ける
note-closed-form-body =
    盤面の左上から、あるマスの左上の角までの範囲の数字をすべて取り、市松模様のように交互に足し引きします。手前のマスはどれも足す回数と引く回数が同じなので、そのマスだけが残ります。岸なら1、水なら0です。

    こうした盤面が数えるだけで解けるのも、実際の問題が数字の大半を隠しているのも、このためです。
note-closed-form-sum =
    { $mark ->
        [shaded] { $added } − { $taken } = { $total }なので、枠付きのマスは岸です。
       *[open] { $added } − { $taken } = { $total }なので、枠付きのマスは水です。
    }
    マスに触れると、その計算を表示します。

note-twins-title = 外周を消すと
note-twins-gist = 同じ数字を持つ2つの解
note-twins-body =
    外周の数字を消すと、盤面に双子ができることがあります。双子どうしは必ず、行や列を丸ごと反転した関係にあります。反転する行と列の両方にあるマスは、元のままです。水はやはり、ひとつながりでなければなりません。

    1行か1列、または十字1つの反転で必ず足りると思いたくなりますが、最初の盤面がその反例です。マスに触れて、自分の盤面でも試してみましょう。
note-twins-no-water = 水が1マスもないので、これは解ではありません。
note-twins-stranded = 水が分断されているので、これは解ではありません。
note-twins-none = 双子はありません。この数字の解はこれだけです。
note-twins-found = 双子{ $number }/{ $total }：{ $lines }を反転します。数字は変わりません。
note-twins-flip = 反転
note-twins-flip-back = 元に戻す
note-twins-row = 行{ $number }
note-twins-column = 列{ $number }
note-twins-graph = 解かずに双子を見つける
note-twins-arrows = 各マスを、その行と列を結ぶ矢印で表します。市松模様と違うマスは下向き、同じマスは上向きです。選んだ行や列と残りとの間の矢印がすべて同じ向きなら、それらを反転できます。印が交互に並ぶ行だけ、または列だけの組も反転できます。
note-twins-room = 双子の余地
note-twins-cells = マス
note-twins-independent = 独立な数字
note-twins-freedom = 自由度
note-twins-formula = これは常に、幅と高さの和から1を引いた数です。

note-ladder-title = 推論のはしご
note-ladder-gist = どの推論でどこまで解けるか
note-ladder-body =
    1段上がるごとに、考え方が1つ加わります。「計数」は数字を1つずつ読み、「市松」は市松を禁じます。「線形」は並んだ数字をまとめて足し引きし、「ペア」は隣り合う2つを比べます。「連結」はつながりを保ち、「背理」は印を試して矛盾を導きます。

    「線形」と「ペア」には、それぞれ相手が見落とす手がありますが、解ききれる問題はほぼ同じです。マスに触れると、どの段で決まるかが分かります。
note-ladder-making = 問題を作成中…
note-ladder-cell = このマスが{ mark-word }だと示すには、「{ note-ladder-rung-word }」までの段が必要です。
note-ladder-finishes = 「{ note-ladder-rung-word }」までで未定の{ $blanks }マスがすべて決まり、問題が解けます。
note-ladder-stalls = 「{ note-ladder-rung-word }」まででは、未定の{ $blanks }マスのうち{ $reach }マスが決まったところで行き詰まります。
note-ladder-rung-word = { $rung ->
   *[count] 計数
    [checker] 市松
    [linear] 線形
    [pair] ペア
    [connect] 連結
    [probe] 背理
}
note-ladder-rungs = 段
note-ladder-genres = 種類
note-ladder-sizes = サイズ
note-ladder-decided = この問題で決まる未定マス
note-ladder-another = 別の問題

### Why something is refused: the cause, and then what to do, with no final full stop.

refusal-alone = { $refusal }。

refusal-empty = テキストが空です。先に問題のリンクをコピーしてください
refusal-too-long = 問題としては大きすぎます。リンクか、{ $mebibytes }MiB以下のファイルを開いてください
refusal-no-puzzle = 問題が見つかりません。ケイブかクリークのリンク、pzprv3ファイル、または1行ずつ書いた盤面を開いてください
refusal-page = このアドレスにはKarstで読める問題がありません。そのページでpuzz.linkかPenpa+のリンクを探してください
refusal-several = 異なる問題が複数あります。1問ずつ開いてください
refusal-genre = パズルの種類が「{ $text }」です。Karstで遊べるのはケイブとクリークだけです
refusal-other-genre = この問題は{ genre-name }と指定されているため、{ $asked }としては開けません
refusal-variant = この問題は変則ルールです。Karstで遊べるのは標準ルールだけです
refusal-no-size = 問題のサイズがありません。リンクかファイルの全体をコピーし直してください
refusal-side = 問題の幅か高さが「{ $text }」になっています。リンクかファイルの全体をコピーし直してください
refusal-too-large = サイズ{ $text }は大きすぎます。Karstで開ける盤面は{ $most }x{ $most }までです
refusal-clue = { $row }行{ $column }列の数字「{ $number }」はあり得ません。{ genre-name }でその位置に入る数字は{ $least }〜{ $most }です。元の問題と見比べてください

refusal-link-symbol = リンクの数字部分の{ $index }文字目に、余計な「{ $text }」があります。リンク全体をコピーし直してください
refusal-link-number = リンクの数字部分の{ $index }文字目で、数が途切れています。リンク全体をコピーし直してください
refusal-link-too-many = { $size }の盤面に対して、リンク内の数字が多すぎます。リンクだけをコピーし直してください
refusal-link-ellipsis = リンクが省略記号で途切れています。表示された文字ではなく、アドレスをコピーしてください
refusal-link-space = リンクの数字部分の{ $index }文字目が、空白で途切れています。リンク全体をコピーし直してください
refusal-link-full-stop = リンク末尾のドットが、数字の「?」なのか文末のピリオドなのか分かりません。削除するか、後ろに「/」を付けてください

refusal-file-row = { $section ->
   *[clues] 数字の{ $row }行目の長さが{ $found }ですが、正しくは{ $expected }です。修正するか、ファイルをコピーし直してください
    [marks] 印の{ $row }行目の長さが{ $found }ですが、正しくは{ $expected }です。修正するか、ファイルをコピーし直してください
}
refusal-file-entry = { $section ->
   *[clues] 数字の{ $row }行目に「{ $entry }」があります。数を書くか、数字なしは「.」、「?」は「-」と書いてください
    [marks] 印の{ $row }行目に「{ $entry }」があります。壁・岸は「#」、洞窟・水は「+」、未定は「.」と書いてください
}
refusal-file-cut-off = { $section ->
   *[clues] ファイルが、数字{ $expected }行のうち{ $found }行で途切れています。全体をコピーし直してください
    [marks] ファイルが、印{ $expected }行のうち{ $found }行で途切れています。全体をコピーし直してください
}
refusal-file-extra-row = { $section ->
   *[clues] { $size }の盤面に対して、数字の行が多すぎます。修正するか、ファイルをコピーし直してください
    [marks] { $size }の盤面に対して、印の行が多すぎます。修正するか、ファイルをコピーし直してください
}

refusal-generate-size = Karstで作れる問題は1辺が{ $least }〜{ $most }マスで、{ $size }は作れません
refusal-generate-rung = { genre-name }に「{ $rung }」という段はありません
refusal-generate-not-found = その難易度の{ $size }の{ genre-name }は見つかりませんでした。もっと大きい盤面を試してください
refusal-generate-theme = テーマ「{ theme-name }」は{ $size }の{ genre-name }には使えません{ $theme ->
    [quarter-turn] 。正方形の盤面が必要です
   *[other] {""}
}
refusal-generate-technique = { genre-name }のヒントに「{ $id }」という手筋はありません
refusal-technique-id = { refusal-generate-technique }。使える手筋は{ $ids }です
refusal-generate-technique-too-hard = 「{ $name }」は{ tier-name }の手筋なので、その難易度では使えません
refusal-generate-wish = 条件に合う{ $size }の{ genre-name }は見つかりませんでした。サイズ、難易度、テーマのどれかを変えてください
refusal-generate-answer-blank = 解に未定マスがあります。各マスを「#」か「.」で書いてください
refusal-generate-answer-broken = { genre-name }の解になっていません。{ $rule }
refusal-generate-answer-too-hard = 数字をすべて置いても、この難易度ではその解にたどり着けません
refusal-generate-no-clues = この解では、条件に合う数字の配置が見つかりませんでした。別の難易度を試してください

refusal-on-line = { $number }行目：{ $cause }
refusal-of-puzzle = 問題{ $number }：{ $cause }
refusal-genre-undecided = ケイブともクリークとも読めます。「--genre cave」か「--genre creek」で指定してください
refusal-size = 「{ $text }」はサイズではありません。10x10のように、幅x高さの形で書いてください
refusal-count = { $size }は大きすぎて数えられません。上限は{ $cells }マスで、短い辺は{ $side }マスまでです
refusal-board-empty = 盤面が空です
refusal-board-ragged = 盤面の{ $row }行目は{ $found }マスですが、1行目は{ $expected }マスです
refusal-board-symbol = 盤面の{ $row }行目に{ $symbol }があります。壁・岸は「#」、洞窟・水は「.」、未定は「?」と書いてください
refusal-board-size = 盤面のサイズは{ $found }ですが、問題のサイズは{ $expected }です
refusal-twins-size = 盤面は{ $size }ですが、上限は{ $most }x{ $most }です
refusal-twins-blank = 盤面がクリークの解になっていません。{ $row }行{ $column }列が未定です
refusal-twins-broken = { $rule ->
   *[stranded] 盤面がクリークの解になっていません。水が分断されています
    [nothing-open] 盤面がクリークの解になっていません。水が1マスは必要です
}
refusal-short-link = 短縮リンクはKarstでは開けません。ブラウザーで開き、元のアドレスをコピーしてください
refusal-clues-in-cells = この問題は数字がマスの中にあるので、{ genre-name }ではありません
refusal-clues-on-corners = この問題は数字がマスの角にあるので、{ genre-name }ではありません
refusal-no-clues = この盤面には数字がありません
refusal-foreign = { $row }行{ $column }列の「{ $entry }」は読めません。ケイブとクリークで使えるのは数字と「?」だけです
refusal-link-too-few = 数字が{ $size }の盤面の途中で終わっています。もう一度すべてコピーしてください
refusal-penpa-damaged = このPenpa+のリンクは途中で切れているか、壊れています。もう一度全体をコピーしてください
refusal-penpa-too-old = Penpaの最初の版のリンクです。Penpa+で開き、そこから共有し直してください
refusal-penpa-grid = { $grid ->
    [hex] このPenpa+の盤面は六角形のマスです。Karstで遊べるのは正方形のマスだけです
    [tri] このPenpa+の盤面は三角形のマスです。Karstで遊べるのは正方形のマスだけです
   *[other] このPenpa+の盤面は「{ $grid }」という種類です。Karstで遊べるのは正方形のマスの普通の盤面だけです
}
refusal-penpa-shape = このPenpa+の盤面は、マスが削除・結合されているか、傾いています。Karstで遊べるのは欠けのない長方形だけです
refusal-penpa-drawn = このPenpa+の問題には{ $drawn ->
    [shading] 最初から塗られたマス
    [symbols] 記号
    [lines] 線や領域
    [cages] ケージ
    [thermometers] 温度計
    [arrows] 矢印
   *[shapes] 図形
    [small-numbers] 辺の上の数字やマスの中の小さな数字
    [outside-numbers] 盤面の外の数字
    [mixed-numbers] マスの数字と角の数字の両方
}があり、Karstとは別のルールの問題です
refusal-grid-ragged = 盤面の{ $row }行目の長さが{ $found }ですが、ほかの行は{ $expected }です。空きも含めてすべて書き、10以上の数字があれば空白で区切ってください
refusal-grid-size = 大きさは{ $stated }と書かれていますが、盤面は{ $found }です。行や列の抜けを探すか、大きさを直してください
refusal-grid-gap = 盤面の{ $row }行目の次に空行があります。空行を消すか、盤面を1つずつ開いてください
refusal-grid-dash = 盤面に「.」もあるため、{ $row }行{ $column }列の「-」が「?」か空きか分かりません。「?」か「.」で書いてください
refusal-grid-spaces = 空きが空白で書かれていて、数えられません。空きには「.」を書いてください

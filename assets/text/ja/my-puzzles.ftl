### Puzzles from elsewhere, and the player's own.

my-puzzles-title = マイパズル
my-puzzles-paste = 問題を貼り付け
my-puzzles-paste-note = puzz.linkやPenpa+のリンク、数字の表
my-puzzles-file = ファイルを開く
my-puzzles-file-note = テキスト、CSV、pzprv3
my-puzzles-new = 問題を入力
my-puzzles-new-note = 本から写すことも、自作もできます
my-puzzles-desktop-note = どの画面でも、Ctrl+Vを押すか、ウィンドウにファイルをドロップして開けます。

which-genre-title = どちらのパズル？
which-genre-note = 種類の指定がなく、数字はどちらにも当てはまります。

item-play = 解く
item-edit = 数字を編集
item-rename = 名前を変更
item-share = リンクで共有
item-remove = 削除

rename-heading = 問題に名前を付ける
rename-title = 題名
rename-author = 作者
rename-save = 保存

new-draft-title = 問題を入力
new-draft-note = サイズはマスの数です。あとで変更できます。
new-draft-begin = 開始
resize-title = サイズを変更
resize-note = 行は下端で、列は右端で増減します。あとで元に戻せます。
resize-confirm = 変更

editor-unknown = 不明な数字
editor-erase = 消す
editor-size = サイズ
editor-draw = 描く
editor-spares = 余剰
editor-set-clues = 数字を配置
editor-show-answer = 解を表示
editor-show-answer-note = 唯一解のときに表示します
editor-clear-clues = 数字を全消去
editor-clear-drawing = 描いた解を消去
editor-clue-count = 数字{ $clues }個

editor-empty = 数字は未入力
editor-empty-note = { $genre ->
   *[cave] マス、数字の順にタップします。解を描けば、Karstが数字を配置します。
    [creek] マスの角、数字の順にタップします。解を描けば、Karstが数字を配置します。
}
editor-checking = 判定中…
editor-undecided = 難しくて判定不能
editor-one = 唯一解
editor-one-of-tier = 唯一解・{ tier-name }
editor-break-in = 入口：枠付きのマスの「{ $technique }」。
editor-several-note = { $cells ->
    [1] 色付きのマスがまだ決まりません。
   *[other] 色付きの{ $cells }マスがまだ決まりません。
}
editor-several-at-most-note = 色付きの{ $cells }マスの中に、まだ決まらないマスがあります。
editor-none-note = { $clues ->
    [1] 目印の付いた数字は満たせません。入力ミスがないか確認してください。
   *[other] 目印の付いた{ $clues }個の数字が矛盾します。入力ミスがないか確認してください。
}
editor-spares-note = { $clues ->
    [0] どの数字も必要です。
    [1] 光っている数字は省けます。
   *[other] 光っている{ $clues }個の数字は、どれでも1個なら省けます。
}
editor-spares-at-least-note = { $clues ->
    [0] 省ける数字が見つかる前に、探索を打ち切りました。
    [1] 光っている数字は省けます。ほかにもあるかもしれません。
   *[other] 光っている{ $clues }個の数字は、どれでも1個なら省けます。ほかにもあるかもしれません。
}
editor-not-saving = この下書きは保存されていません。
editor-drawing = 解を描く
editor-drawing-note = { $genre ->
   *[cave] タップかドラッグで壁を置き、難易度を選びます。
    [creek] タップかドラッグで岸を置き、難易度を選びます。
}
editor-drawing-broken = まだ解として不成立

sheet-title = この問題を印刷
sheet-note = 付けた印を除いた、数字だけのPDFです。
sheet-fresh-title = 新しい問題を印刷
sheet-per-page = 1ページの問題数
sheet-paper = 用紙
sheet-a4 = A4
sheet-letter = レター
sheet-answers = 解答
sheet-answers-note = 別のページに印刷します
sheet-save = PDFを保存

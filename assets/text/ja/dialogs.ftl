### Cards that come up over a screen.

menu-pause = 一時停止
menu-restart = 最初から
menu-restart-note = あとで元に戻せます
menu-replay = もう一度解く
menu-replay-note = 初回の記録は残ります
menu-new-puzzle = 新しい問題
menu-new-puzzle-note = 今の問題はフリープレイに残ります
menu-share-position = この局面を共有
menu-share-position-note = 付けた印を含むリンク
menu-print = 印刷
menu-copy-link = puzz.linkのリンクをコピー
menu-how-to-play = 遊び方
menu-settings = 設定
menu-tint = かたまりを色分け
menu-tint-note = つながっていない所を表示
menu-notes = メモのブラシ
menu-notes-note = 柵、ペア線、2色の鉛筆
menu-corral = コラル
menu-corral-note = 塗る代わりに柵を引きます

pause-title = 一時停止中
pause-note = タイマーは止まっています。
pause-resume = 再開

removal-title = この問題を削除しますか？
removal-keeps-marks = この一覧から消えますが、印はほかの場所に残ります。
removal-keeps-win = この一覧から消えますが、クリアの記録は残ります。
removal-loses-marks = 付けた印も消え、元には戻せません。
removal-loses-draft = 下書きと、そこに付けた印が消え、元には戻せません。
removal-confirm = 削除
removal-cancel = 残す

making-title = 問題を作成中
making-clues = 数字を配置中
making-sheet = 問題用紙を作成中
making-out-genre = パズルの種類を判別中
making-recipe = { genre-name }・{ $size }・{ $difficulty }

dialog-cancel = やめる
dialog-dismiss = 閉じる

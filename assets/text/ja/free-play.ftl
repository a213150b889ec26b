### Making a new puzzle, opening one from elsewhere, and the lists of both.

free-play-title = フリープレイ
free-play-print = 印刷
free-play-play = 解く
free-play-size = サイズ
free-play-width = 幅
free-play-height = 高さ
free-play-difficulty = 難易度
free-play-symmetric = 数字を対称に配置
free-play-by-rung = 推論の段で選ぶ
free-play-by-rung-note = ソルバーの規則で指定します
free-play-theme = テーマ
free-play-no-theme = なし
free-play-no-theme-note = 数字を必要な場所に自由に置きます。
free-play-needs = 手筋を練習
free-play-needs-note = ヒントに必ずその手筋が登場します
free-play-technique = 手筋

free-play-expert-note = 複数の数字にまたがる定石を使います。
free-play-rung-note = { $rung ->
   *[count] 数字を1つずつ見れば解けます。
    [checker] 洞窟と壁は1点で交差しません。
    [linear] 並んだ数字をまとめて足し引きします。
    [pair] 隣り合う数字を比べます。
    [connect] つながりを考えます。
    [probe] 仮定して、矛盾まで読みます。
}

list-under-way = 解きかけ
list-mine = 下書きと開いた問題
list-draft = 下書き
list-no-answer = 解なし
list-several-answers = 複数解
list-remove = { $title }を削除
list-more = { $title }のその他の操作
list-solved = クリア済み

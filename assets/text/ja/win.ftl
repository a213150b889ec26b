### A won puzzle: its picture and its card.

win-scene = { $genre ->
   *[cave] 解を、明かりのともる洞窟として描いた絵
    [creek] 解を、風景として描いた絵
}

win-solved-in = { $time }でクリア
win-replayed-in = { $time }で再クリア
win-chapter-cleared = 第{ $number }章を制覇
win-chapter-passed = 第{ $number }章を突破
win-journey-complete = 旅を踏破

win-help = { $from ->
   *[clean] { $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }
    [file] ファイルの印の続きから・{ win-hints }
}
win-time = タイム{ win-figures }
win-first-solve = 初回{ win-figures }
win-figures = { $from ->
   *[clean] { $time }・{ win-hints }
    [file] { $time }・{ win-hints }・ファイルの印の続きから
}
win-hints = { $hints ->
    [0] ヒントなし
   *[other] ヒント{ $hints }回
}
win-best = 最速{ $time }
win-fastest = { genre-name }{ $tier }{ $size }の自己最速
win-faster = いつもの{ $tier }{ $size }より{ $lead }速いタイム
win-beat-friend = 友達の{ $time }に{ $lead }差で勝ちました
win-tied-friend = 友達の{ $time }と同タイムです
win-friend-took = 友達のタイムは{ $time }
win-levels-left = 残り{ $left }問もいつでも遊べます
win-chapter-ahead = 次：{ $title }
win-journey-levels = { $genre ->
   *[cave] 全{ $levels }の洞窟を{ $time }で探検しました
    [creek] 全{ $levels }の小川を{ $time }でたどりました
}
win-journey-unaided = うち{ $unaided }問はヒントなし

win-review = 解き方を振り返る
win-review-note = 1手ずつ再生します
win-pause = 最長の考慮時間{ $time }
win-pause-and-way-on = 最長の考慮時間{ $time }。そこで最も易しい手筋は「{ $technique }」
win-jump = 章末問題へ進む
win-jump-note = 解けばこの章を突破できます
win-show-grid = 盤面を表示
win-show-scene = 絵を表示
win-share = 共有
win-next-level = 次のステージ
win-next-chapter = 次の章
win-next-puzzle = 次の問題
win-next-quick = 日替わりミニ
win-next-daily = 今日の{ genre-name }

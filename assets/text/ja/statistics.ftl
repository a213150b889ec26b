### Wins by genre and tier.

statistics-title = 成績
statistics-summary = { $solved ->
    [0] まだ解いた問題はありません
   *[other] { $solved }問クリア：{ statistics-levels }、{ statistics-days }
}
statistics-levels = { $levels ->
    [0] ステージ0問
   *[other] ステージ{ $levels }問
}
statistics-days = { $days ->
    [0] 日替わり0問
   *[other] 日替わり{ $days }問
}
statistics-note = 各問題の初回クリアだけを集計します。「最速」はヒントなしでの最短タイムです。

statistics-solved = クリア
statistics-unaided = 自力
statistics-best = 最速
statistics-mean = 平均
statistics-ungraded = その他

statistics-times = タイム
statistics-aided = ヒントあり
statistics-median = 中央値
statistics-row = { $count ->
    [1] { $tier }、{ $size }：1問クリア、タイムは{ $median }
   *[other] { $tier }、{ $size }：{ $count }問クリア、タイムは{ $least }から{ $most }、中央値は{ $median }
}

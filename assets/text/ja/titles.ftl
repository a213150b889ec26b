### What games and lessons are called.

title-level = { genre-name }・{ $chapter }–{ $number }
title-daily = { genre-name }・{ $date }
title-finale = 章末問題：{ $name }
title-quick-daily = 日替わりミニ
title-puzzle = { genre-name }・{ $size }
title-lesson = { genre-name }・レッスン{ $chapter }

title-parts = { $first }・{ $second }
title-the-rules = ルール
title-opened = 開いた問題
title-by = 作：{ $author }
title-cut = { $start }…
title-visit = 共有された局面
title-streak = { $days }日連続

title-rung = { $rung ->
   *[count] 計数
    [checker] 市松
    [linear] 線形
    [pair] ペア
    [connect] 連結
    [probe] 背理
}
title-up-to-rung = { $rung ->
   *[count] 計数まで
    [checker] 市松まで
    [linear] 線形まで
    [pair] ペアまで
    [connect] 連結まで
    [probe] 背理まで
}

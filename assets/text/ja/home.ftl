### The home screen, the map and the calendar.

home-title = Karst

home-continue = 続きから
home-next-level = 次のステージ
home-start = 始める
home-start-note = 遊びながら{ genre-name }を覚える

home-today = 今日
home-journeys = 旅
cave-motto = 数字から見えるマスを数える
creek-motto = 水をひとつながりにする

journey-tally = { $solved }/{ $total }
journey-length = 全{ $levels }問
journey-cleared = 制覇
journey-chapter = { $number }・{ $title }
journey-finale = 章末問題
journey-skip = 今解けば第{ $next }章へ進めます
journey-skip-to-the-end = 今解けば全ステージが開きます
journey-other-versions = これらのステージの別版
journey-find-next = 次のステージを表示
journey-lesson = レッスン{ $number }
journey-other-version = { $level }、別版
journey-finale-level = { $level }。章末問題：{ $name }
journey-level = { $state ->
    [solved] ステージ{ $chapter }–{ $number }、クリア済み
    [under-way] ステージ{ $chapter }–{ $number }、解きかけ
    [next] ステージ{ $chapter }–{ $number }、次の問題
    [shortcut] ステージ{ $chapter }–{ $number }、章を飛ばす近道
    [locked] ステージ{ $chapter }–{ $number }、未開放
   *[open] ステージ{ $chapter }–{ $number }
}

daily-title = 日替わり
daily-quick = ミニ
daily-under-way = 解きかけ
daily-solved = クリア
daily-solved-in = クリア{ $time }
daily-theme = { genre-name }のテーマ：{ $name }
daily-longest-streak = 最長記録は{ $days }日連続です。
daily-note = 1日3問のうちどれか1問を解けば連続記録が続き、逃した日もあとから埋められます。問題は全員共通で、ミニ以外は週末に向けて難しくなります。
daily-back-to-today = 今日に戻る
daily-board = 日替わりの{ $title }：{ $note }
daily-earlier = 前の月
daily-later = 次の月
daily-day = { $state ->
    [solved] { $date }、{ $total }問中{ $solved }問クリア
    [under-way] { $date }、解きかけ
   *[unplayed] { $date }
}

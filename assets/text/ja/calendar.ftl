### Dates and times.

calendar-weekday = { $weekday ->
    [1] 月曜日
    [2] 火曜日
    [3] 水曜日
    [4] 木曜日
    [5] 金曜日
    [6] 土曜日
   *[7] 日曜日
}
calendar-weekday-initial = { $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}
calendar-month = { $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}
calendar-day-and-month = { calendar-month }{ $day }日
calendar-month-and-year = { $year }年{ calendar-month }
calendar-full-date = { $year }年{ calendar-month }{ $day }日（{ calendar-weekday-initial }）
calendar-clock = { $hours ->
    [0] { $minutes }:{ $ss }
   *[other] { $hours }:{ $mm }:{ $ss }
}

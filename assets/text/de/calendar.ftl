### Datum und Zeit.

calendar-weekday = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
calendar-weekday-initial = { $weekday ->
    [1] M
    [2] D
    [3] M
    [4] D
    [5] F
    [6] S
   *[7] S
}
calendar-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
calendar-day-and-month = { $day }. { calendar-month }
calendar-month-and-year = { calendar-month } { $year }
calendar-full-date = { calendar-weekday }, { $day }. { calendar-month } { $year }
calendar-clock = { $hours ->
    [0] { $minutes }:{ $ss }
   *[other] { $hours }:{ $mm }:{ $ss }
}

### Dates and times. $weekday counts from 1 for Monday, and $month from 1 for January.

calendar-weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
# Over a column of the calendar.
calendar-weekday-initial = { $weekday ->
    [1] M
    [2] T
    [3] W
    [4] T
    [5] F
    [6] S
   *[7] S
}
calendar-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
calendar-day-and-month = { $day } { calendar-month }
calendar-month-and-year = { calendar-month } { $year }
calendar-full-date = { calendar-weekday } { $day } { calendar-month } { $year }
# The time spent on a puzzle. $mm and $ss are the minutes and the seconds in two digits.
calendar-clock = { $hours ->
    [0] { $minutes }:{ $ss }
   *[other] { $hours }:{ $mm }:{ $ss }
}

### Fechas y horas.

calendar-weekday = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}
# El miércoles lleva M: la X solo es habitual en España.
calendar-weekday-initial = { $weekday ->
    [1] L
    [2] M
    [3] M
    [4] J
    [5] V
    [6] S
   *[7] D
}
calendar-month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
calendar-day-and-month = { $day } de { calendar-month }
calendar-month-and-year = { calendar-month } de { $year }
calendar-full-date = { calendar-weekday }, { $day } de { calendar-month } de { $year }
calendar-clock = { $hours ->
    [0] { $minutes }:{ $ss }
   *[other] { $hours }:{ $mm }:{ $ss }
}

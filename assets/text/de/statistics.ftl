### Gelöste Rätsel nach Art und Stufe.

statistics-title = Statistik
statistics-summary = { $solved ->
    [0] Noch nichts gelöst
   *[other] { $solved } Rätsel gelöst: { statistics-levels }, { statistics-days }
}
statistics-levels = { $levels ->
    [0] kein Level
   *[other] { $levels } Level
}
statistics-days = { $days ->
    [0] kein Tagesrätsel
   *[other] { $days } Tagesrätsel
}
statistics-note = Jedes Rätsel zählt nur beim ersten Lösen. Der Rekord ist die beste Zeit ohne Tipp.

statistics-solved = Gelöst
statistics-unaided = Ohne Tipp
statistics-best = Rekord
statistics-mean = Schnitt
statistics-ungraded = Andere

statistics-times = Zeiten
statistics-aided = Mit Tipps
statistics-median = Median
statistics-row = { $count ->
    [one] { $tier }, { $size }: ein Rätsel, gelöst in { $median }
   *[other] { $tier }, { $size }: { $count } Rätsel, gelöst in { $least } bis { $most }, Median { $median }
}

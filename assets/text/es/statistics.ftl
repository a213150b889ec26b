### Victorias por tipo de puzle y dificultad.

statistics-title = Estadísticas
statistics-summary = { $solved ->
    [0] Aún no has resuelto nada
    [one] { $solved } puzle resuelto: { statistics-levels }, { statistics-days }
   *[other] { $solved } puzles resueltos: { statistics-levels }, { statistics-days }
}
statistics-levels = { $levels ->
    [0] ningún nivel
    [one] { $levels } nivel
   *[other] { $levels } niveles
}
statistics-days = { $days ->
    [0] ningún reto diario
    [one] { $days } reto diario
   *[other] { $days } retos diarios
}
statistics-note = Solo cuenta la primera vez que resuelves un puzle. Mejor es el menor tiempo sin pistas.

statistics-solved = Hechos
statistics-unaided = Sin pista
statistics-best = Mejor
statistics-mean = Media
statistics-ungraded = Otros

statistics-times = Tiempos
statistics-aided = Con pistas
statistics-median = Mediana
statistics-row = { $count ->
    [one] { $tier }, { $size }: uno resuelto, en { $median }
   *[other] { $tier }, { $size }: { $count } resueltos, de { $least } a { $most }, con una mediana de { $median }
}

### Los títulos de partidas y lecciones.

title-level = { genre-name } · { $chapter }–{ $number }
title-daily = { genre-name } · { $date }
title-finale = Final: { $name }
title-quick-daily = Reto rápido
title-puzzle = { genre-name } · { $size }
title-lesson = { genre-name } · Lección { $chapter }

title-parts = { $first } · { $second }
title-the-rules = Las reglas
title-opened = Abierto
title-by = de { $author }
title-cut = { $start }…
title-visit = Posición compartida
title-streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}

title-rung = { $rung ->
   *[count] Conteo
    [checker] Damero
    [linear] Lineal
    [pair] Pareja
    [connect] Conexión
    [probe] Sondeo
}
title-up-to-rung = { $rung ->
   *[count] Hasta Conteo
    [checker] Hasta Damero
    [linear] Hasta Lineal
    [pair] Hasta Pareja
    [connect] Hasta Conexión
    [probe] Hasta Sondeo
}

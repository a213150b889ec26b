### La pantalla de inicio, el mapa y los retos diarios.

home-title = Karst

home-continue = Continuar
home-next-level = Siguiente nivel
home-start = Empezar
home-start-note = Aprende { genre-name } jugando

home-today = Hoy
home-journeys = Viajes
cave-motto = Cuenta lo que ve cada número
creek-motto = Mantén toda el agua unida

journey-tally = { $solved } de { $total }
journey-length = { $levels ->
    [one] { $levels } nivel
   *[other] { $levels } niveles
}
journey-cleared = Completo
journey-chapter = { $number } · { $title }
journey-finale = Final
journey-skip = Resuélvelo y salta al capítulo { $next }
journey-skip-to-the-end = Resuélvelo y abre todos los niveles
journey-other-versions = Otras versiones de estos niveles
journey-find-next = Mostrar el siguiente nivel
journey-lesson = Lección { $number }
journey-other-version = { $level }, otra versión
journey-finale-level = { $level }. Final: { $name }
journey-level = { $state ->
    [solved] Nivel { $chapter }–{ $number }, resuelto
    [under-way] Nivel { $chapter }–{ $number }, en curso
    [next] Nivel { $chapter }–{ $number }, el siguiente
    [shortcut] Nivel { $chapter }–{ $number }, un atajo para superar el capítulo
    [locked] Nivel { $chapter }–{ $number }, bloqueado
   *[open] Nivel { $chapter }–{ $number }
}

daily-title = Reto diario
daily-quick = Rápido
daily-under-way = En curso
daily-solved = Resuelto
daily-solved-in = Hecho { $time }
daily-theme = Tema de { genre-name }: { $name }
daily-longest-streak = { $days ->
    [one] Tu racha más larga es de { $days } día.
   *[other] Tu racha más larga es de { $days } días.
}
daily-note = Cualquiera de los tres tableros del día mantiene la racha, y un día perdido se puede recuperar. Son los mismos para todos y, salvo el rápido, se complican a lo largo de la semana.
daily-back-to-today = Volver a hoy
daily-board = Reto diario, { $title }: { $note }
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-day = { $state ->
    [solved] { $date }, resueltos: { $solved } de { $total }
    [under-way] { $date }, en curso
   *[unplayed] { $date }
}

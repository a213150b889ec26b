### Páginas de técnicas, ejercicios y repasos.

techniques-title = Técnicas
coach-practise-named = Practicar «{ $technique }»
coach-weak = Hace unos días acertaste { $found } de { $tried }
coach-hinted = { $hints ->
    [one] Pediste una pista para ella
   *[other] Pediste { $hints } pistas para ella
}
coach-about = Acerca de «{ $technique }»
coach-due = Algo que practicar
skill-none = Aún sin practicar
skill-recent = Aciertos recientes: { $found } de { $tried }
skill-hints = { $hints ->
    [one] { $hints } pista pedida
   *[other] { $hints } pistas pedidas
}
skill-totals = Aciertos en ejercicios: { $found }. Fallos: { $missed }. Pistas pedidas: { $hints }.

coach-waiting = Buscando un ejemplo…
coach-example = Aquí es la jugada más fácil, y está iluminado dónde mirar. ¿La ves? Avanza para saber por qué.
coach-next-step = Otro paso
coach-another = Otro ejemplo
coach-idea = La idea
coach-look = Cómo reconocerla
coach-puzzle = Jugar un puzle
coach-practise = Practicar: cinco posiciones

drill-making = Creando cinco posiciones
drill-subject = Práctica
drill-title = Halla la jugada
drill-task = { $look } Marca una casilla que quede forzada.
drill-unmarked = { $genre ->
   *[cave] Marca antes una casilla: un toque para muro, dos para cueva.
    [creek] Marca antes una casilla: un toque para orilla, dos para agua.
}
drill-right-otherwise = Esa marca es correcta, pero por otra razón. Hay una jugada más fácil, con «{ $technique }». Inténtalo otra vez.
drill-give-up = Mostrar
drill-check = Verificar
drill-found = ¡Esa es!
drill-missed = Esta vez no
drill-shown = Aquí está
drill-skip = Omitir
drill-next = Siguiente
drill-score = Aciertos: { $found } de { $count }
drill-verdict = { $missed ->
    [0] Todas. Ahora búscala en tus puzles.
    [1] Casi todas. Ahora búscala en tus puzles.
   *[other] Lleva varios intentos. Karst te la propondrá de nuevo en tres días.
}
drill-again = Cinco más

review-title = Repaso
review-plot = Tiempo antes de cada jugada
review-earlier = Momento anterior
review-later = Momento posterior
review-move = Jugada { $number }
review-trial-move = Jugada { $number }, de prueba
review-pause = Una pausa larga
review-hint = Pediste una pista
review-slip = Un desliz
review-unrecorded = Sin registrar
review-way-on = Aquí lo más fácil era seguir con «{ $technique }».
review-after-wrong-marks = Una marca del tablero no estaba en la solución, así que para seguir había que quitarla.
review-no-way-on = Karst no encuentra aquí una razón breve para ninguna jugada.
review-why = Ver por qué
review-practise = Practicar
review-back = Volver al repaso
review-totals = { $moves ->
    [one] { $moves } jugada, { review-slips }.
   *[other] { $moves } jugadas, { review-slips }.
}
review-slips = { $slips ->
    [0] sin deslices
    [one] con { $slips } desliz
   *[other] con { $slips } deslices
}
review-partial = Parte de esta partida se jugó en otro lugar o antes de que se registraran las jugadas.

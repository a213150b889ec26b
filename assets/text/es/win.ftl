### La tarjeta de un puzle resuelto.

win-scene = { $genre ->
   *[cave] La solución, como una caverna iluminada
    [creek] La solución, como un paisaje
}

win-solved-in = Resuelto en { $time }
win-replayed-in = Repetido en { $time }
win-chapter-cleared = Capítulo { $number } completo
win-chapter-passed = Capítulo { $number } superado
win-journey-complete = Viaje completo

win-help = { $from ->
   *[clean] { $hints ->
        [0] Sin pistas
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
    [file] Con marcas de un archivo · { win-hints }
}
win-time = Resuelto en { win-figures }
win-first-solve = Primera vez: { win-figures }
win-figures = { $from ->
   *[clean] { $time } · { win-hints }
    [file] { $time } · { win-hints } · con marcas de un archivo
}
win-hints = { $hints ->
    [0] sin pistas
    [one] { $hints } pista
   *[other] { $hints } pistas
}
win-best = Mejor: { $time }
win-fastest = Tu récord en { genre-name } { $size } { $tier }
win-faster = { $lead } menos de lo habitual en { $size } { $tier }
win-beat-friend = Bates el { $time } de tu amigo por { $lead }
win-tied-friend = Igualas el { $time } de tu amigo
win-friend-took = Tu amigo tardó { $time }
win-levels-left = { $left ->
    [one] { $left } nivel sigue abierto
   *[other] { $left } niveles siguen abiertos
}
win-chapter-ahead = Sigue: { $title }
win-journey-levels = { $genre ->
   *[cave] Las { $levels } cuevas exploradas, en { $time }
    [creek] Los { $levels } arroyos recorridos, en { $time }
}
win-journey-unaided = { $unaided } sin pistas

win-review = Repasa tu partida
win-review-note = Revívela jugada a jugada
win-pause = Pausa más larga: { $time }
win-pause-and-way-on = Pausa más larga: { $time }, cuando lo más fácil era «{ $technique }»
win-jump = Saltar al final
win-jump-note = Resuélvelo y supera el capítulo
win-show-grid = Ver la cuadrícula
win-show-scene = Ver la imagen
win-share = Compartir
win-next-level = Siguiente nivel
win-next-chapter = Otro capítulo
win-next-puzzle = Otro puzle
win-next-quick = Reto rápido
win-next-daily = { genre-name } de hoy

### La pantalla del tablero.

board-skip = Omitir
board-menu = Menú
board-pause = Pausar el reloj

brush-cycle = Alternar
brush-fence = Valla
brush-cross = Cruz
brush-shade = { $genre ->
   *[cave] Muro
    [creek] Orilla
}
brush-open = { $genre ->
   *[cave] Cueva
    [creek] Agua
}
brush-notes = Notas
notes-tool-link = Vínculo
notes-tool-first-pencil = Rosa
notes-tool-second-pencil = Verde
tool-undo = Deshacer
tool-redo = Rehacer
tool-inspect = Examinar
tool-drop = Descartar
tool-keep = Fijar
tool-trial = Prueba
tool-hint = Pista

status-check = Verificar
status-fit = Todo
status-full-but-wrong = Lleno, pero mal. Ver por qué
status-searching = Buscando una jugada…
status-trial-wins = Resuelto. Toca Fijar para ganar
status-nothing-broken = No se rompe ninguna regla
status-inspecting = Toca un número y examínalo
status-not-saving = No se guardan las jugadas
status-visit = No se guarda. Atrás lleva a tu partida
status-visit-answered = Esa es la solución
status-in-trial = Prueba una idea; fíjala o descártala
status-no-answer = Este puzle no tiene solución
status-several-answers = Este puzle tiene varias soluciones
status-time-to-beat = Tiempo por batir: { $time }
status-time-passed = Había que batir { $time }
status-cramped = Zoom: pellizca o Ctrl+rueda

status-meter = { $genre ->
   *[cave] Este { $clue } ve { $least }, podría ver { $most }
    [creek] { $blanks ->
        [0] Este { $clue } toca { banks-touched } y ninguna vacía
        [one] Este { $clue } toca { banks-touched } y { $blanks } vacía
       *[other] Este { $clue } toca { banks-touched } y { $blanks } vacías
    }
}
banks-touched = { $least ->
    [0] 0 orillas
    [one] { $least } orilla
   *[other] { $least } orillas
}

misstep-undo = Deshacer
misstep-erase = Borrar
misstep-line-clash = Una línea contradice las marcas vecinas
misstep-too-many = { $genre ->
   *[cave] Ahora el { $clue } ve { $least } casillas
    [creek] Ahora el { $clue } toca { banks-touched }
}
misstep-too-few = { $genre ->
   *[cave] { $most ->
        [one] El { $clue } ya solo puede verse a sí mismo
       *[other] El { $clue } ya solo puede ver { $most } casillas
    }
    [creek] { $most ->
        [0] El { $clue } ya no puede tener orillas
        [one] El { $clue } ya solo puede tener { $most } orilla
       *[other] El { $clue } ya solo puede tener { $most } orillas
    }
}
misstep-no-exact-fit = El { $clue } ya no puede ver justo { $clue }
misstep-stranded = { $genre ->
   *[cave] { $by ->
       *[shaded] Este muro parte la cueva en dos
        [open] Esto deja la cueva partida en dos
        [line] Esta línea parte la cueva en dos
    }
    [creek] { $by ->
       *[shaded] Esta orilla parte el agua en dos
        [open] Esto deja el agua partida en dos
    }
}
misstep-sealed-wall = { $by ->
    [shaded] Este muro no puede llegar al borde
   *[other] Esto aísla un muro del borde
}

hint-where-to-suppose = { $look } Prueba con la casilla del aro.
hint-see-it = Ya lo veo
hint-tell-why = Dime por qué
hint-show-move = Ver la jugada
hint-step-through = Paso a paso
hint-next-frame = ¿Y luego?
hint-skip = Al final
hint-show-cases = Ver los casos
hint-next-case = Otro caso
hint-keep-fences = Anotar vallas
hint-another = Otra pista
board-carry-on = Seguir
board-page-of = { $number } de { $count }
hint-case-of = Caso { $number } de { $count }
hint-first-frame = Inicio
hint-frame-of = Paso { $number } de { $count }
hint-last-frame = Fin

hint-at-least = mín. { $least }
hint-at-most = máx. { $most }
hint-between = { $least } a { $most }

hint-none-title = No hay pista
hint-close = Cerrar
mistakes-title = Algo está mal
mistakes-show = Ver dónde
mistakes-fix = Yo lo arreglo
mistakes-rewind = Volver a antes
mistakes-found = { $count ->
    [one] Una de tus marcas no está en la solución, así que una pista ahora podría confundirte.
   *[other] { $count } de tus marcas no están en la solución, así que una pista ahora podría confundirte.
}
mistakes-shown = Cambia lo que está rayado o vuelve a justo antes de tu primera marca errónea.
hint-none-no-answer = Este puzle no tiene solución, así que ninguna jugada es correcta.
hint-none-finished = Todas las casillas están bien. Fija la prueba para terminar.
hint-none-nothing-forced = Aquí no hay jugada forzada: este puzle tiene más de una solución.
hint-none-gave-up = Karst buscó hasta donde pudo y no encontró ninguna jugada forzada.

board-done = Listo

newcomer-title = ¿No conoces { genre-name }?
newcomer-text = Aprende las reglas en un minuto, con unos tableros diminutos. Luego vuelves directo a este puzle.
newcomer-text-with-time = Hay que batir { $time }. El reloj espera mientras aprendes las reglas, y luego vuelves directo a este puzle.
newcomer-accept = Ver las reglas
newcomer-decline = Ya las sé

prompt-next = Siguiente
prompt-play-level = Jugar el nivel
prompt-back-to-puzzle = Volver al puzle
prompt-taps = { $genre ->
   *[cave] Un toque, muro; dos, cueva
    [creek] Un toque, orilla; dos, agua
}
prompt-fences = Toca cada línea o arrastra por ellas
prompt-wrongly-shaded = { $genre ->
   *[cave] Eso es muro. Otro toque para cueva
    [creek] Eso es orilla. Otro toque para agua
}
prompt-wrongly-open = { $genre ->
   *[cave] Eso es cueva. Dos toques más para muro
    [creek] Eso es agua. Dos toques más para orilla
}

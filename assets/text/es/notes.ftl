### Cuaderno de campo: seis figuras interactivas.

notes-title = Cuaderno de campo
notes-subtitle = Las matemáticas, calculadas en vivo
note-place = Apunte { $number } de { $total }
note-next = Sigue: { $title }

note-play = Animar
note-pause = Pausa
note-step = Paso
note-new = Nuevo
note-clear = Borrar

note-loops-title = Los tableros son lazos
note-loops-gist = Cada cueva es una sola valla
note-loops-body =
    Tiende una valla entre cueva y muro. Una segunda cueva, o un muro sin salida, necesitaría su propia valla. Así que un tablero es válido justo cuando su valla es un único lazo cerrado, y todo lazo cerrado contiene una cueva válida. Toca las casillas y compruébalo.

    Debe haber, pues, tantos tableros como lazos. Abajo se cuentan unos y otros de forma independiente.
note-loops-none = No hay ninguna valla. { $verdict }.
note-loops-touching = La valla se toca a sí misma. { $verdict }.
note-loops-one = Un lazo cerrado, de longitud { $length } y área { $area }. { $verdict }.
note-loops-several = La valla forma { $loops } lazos. { $verdict }.
note-loops-valid = El tablero es válido
note-loops-grid = En una cuadrícula de { board-size }
note-loops-boards = Tableros
note-loops-loops = Lazos
note-loops-counting = Contando…
note-loops-width = Ancho
note-loops-height = Alto
# Espacio de no separación: el punto y la coma cambian de sentido según el país.
note-loops-digits = { $before } { $last }

note-chequer-title = La regla no escrita
note-chequer-gist = Cueva y muro nunca se cruzan en un punto
note-chequer-body =
    Ninguna regla de Cave prohíbe un bloque en damero, pero ninguna solución lo tiene. Sus dos casillas de cueva deben unirse de algún modo. Vayas por donde vayas, el camino y el punto en que se tocan forman un anillo, que deja un muro fuera y encierra el otro.

    Así que, cuando tres casillas de un bloque están en damero, ya conoces la cuarta.
note-chequer-task = Dibuja cueva para unir las dos casillas de cueva, por donde quieras.
note-chequer-upper = Unidas, pero ahora el muro de arriba no puede llegar al borde. Prueba por otro lado.
note-chequer-lower = Unidas, pero ahora el muro de abajo no puede llegar al borde. Prueba por otro lado.
note-chequer-join = Únelas por mí

note-stamp-title = El sello
note-stamp-gist = Cómo crece una cueva
note-stamp-body =
    Así trabaja el generador de Karst. Parte de una casilla e intenta una y otra vez invertir alguna al azar. Nunca revisa todo el tablero: le basta el anillo de ocho que rodea la casilla, contando el exterior como muro.

    Una inversión mantiene válido el tablero justo cuando el anillo cambia dos veces y una casilla vecina por un lado ya tiene la nueva marca. Así se puede llegar a cualquier tablero válido.
note-stamp-tally =
    Toca una casilla para ver su anillo.
    Intentos: { $tries }. Inversiones: { $flips }.
note-stamp-allowed = Permitido: el anillo es un arco de cueva y otro de muro, y la casilla puede unirse a cualquiera.
note-stamp-alone = { $mark ->
    [shaded] Rechazado: no hay cueva en ninguno de sus lados, así que la nueva cueva quedaría aislada.
   *[open] Rechazado: no hay muro en ninguno de sus lados, así que el nuevo muro quedaría encerrado.
}
note-stamp-last = Rechazado: es la última casilla de la cueva.
note-stamp-splits = { $mark ->
    [shaded] Rechazado: el anillo cambia { $changes } veces, así que invertirla aislaría un muro del borde.
   *[open] Rechazado: el anillo cambia { $changes } veces, así que invertirla partiría la cueva en dos.
}

note-closed-form-title = La fórmula cerrada
note-closed-form-gist = Con todos los números, Creek es una suma
note-closed-form-body =
    Toma todos los números desde la esquina superior izquierda del tablero hasta la de una casilla. Súmalos y réstalos alternadamente, como en un damero. Cada casilla anterior se suma tantas veces como se resta, así que solo queda esta: uno si es orilla, cero si es agua.

    Por eso basta contar para terminar un tablero así, y por eso un puzle de verdad oculta la mayoría de sus números.
note-closed-form-sum =
    { $mark ->
        [shaded] { $added } − { $taken } = { $total }, así que la casilla recuadrada es orilla.
       *[open] { $added } − { $taken } = { $total }, así que la casilla recuadrada es agua.
    }
    Toca cualquier casilla para ver su suma.

note-twins-title = Borra el borde
note-twins-gist = Dos soluciones con los mismos números
note-twins-body =
    Sin los números del borde, un tablero puede tener un gemelo. Siempre se pasa de uno a otro invirtiendo filas y columnas enteras; una casilla que esté a la vez en una fila y en una columna invertidas queda como estaba. El agua debe seguir siendo una sola pieza.

    Es tentador pensar que siempre basta una fila, una columna o una cruz. El primer tablero muestra que no es así. Toca las casillas para probar con el tuyo.
note-twins-no-water = Debe haber algo de agua, así que esto no es una solución.
note-twins-stranded = Parte del agua está aislada, así que esto no es una solución.
note-twins-none = Sin gemelo: estos números solo tienen esta solución.
note-twins-found = Gemelo { $number } de { $total }: invierte { $lines }. Ningún número cambia.
note-twins-flip = Invertir
note-twins-flip-back = Revertir
note-twins-row = F{ $number }
note-twins-column = C{ $number }
note-twins-graph = Hallar gemelos sin resolver
note-twins-arrows = Cada casilla es una flecha entre su fila y su columna: hacia abajo si difiere de un damero, hacia arriba si coincide. Un grupo de líneas se puede invertir si todas las flechas entre ellas y el resto apuntan en el mismo sentido. También cualquier grupo de filas, o de columnas, cuyas casillas se alternen.
note-twins-room = Margen para gemelos
note-twins-cells = Casillas
note-twins-independent = Números independientes
note-twins-freedom = Grados de libertad
note-twins-formula = Siempre es el ancho más el alto, menos uno.

note-ladder-title = La escalera
note-ladder-gist = Hasta dónde llega cada razonamiento
note-ladder-body =
    Cada peldaño añade una idea a los de abajo. Conteo lee los números de uno en uno. Damero prohíbe el bloque en damero. Lineal suma y resta series enteras de números, y Pareja compara dos vecinos. Conexión lo mantiene todo unido. Sondeo prueba una marca y ve cómo falla.

    Lineal y Pareja ven cada uno algo que al otro se le escapa, pero casi siempre terminan los mismos puzles. Toca una casilla para saber qué peldaño la descubre.
note-ladder-making = Creando un puzle…
note-ladder-cell = Hay que subir hasta { note-ladder-rung-word } para demostrar que esta casilla es { mark-word }.
note-ladder-finishes = Hasta { note-ladder-rung-word }, las reglas deciden las { $blanks } casillas vacías: puzle terminado.
note-ladder-stalls = Hasta { note-ladder-rung-word }, las reglas deciden { $reach } de las { $blanks } casillas vacías y se atascan.
note-ladder-rung-word = { $rung ->
   *[count] Conteo
    [checker] Damero
    [linear] Lineal
    [pair] Pareja
    [connect] Conexión
    [probe] Sondeo
}
note-ladder-rungs = Peldaño
note-ladder-genres = Tipo de puzle
note-ladder-sizes = Tamaño
note-ladder-decided = Casillas decididas en este puzle
note-ladder-another = Otro puzle

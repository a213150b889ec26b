### Por qué se rechaza algo, y qué hacer.

refusal-alone = { $refusal }.

refusal-empty = el texto está vacío: copia antes el enlace de un puzle
refusal-too-long = esto es demasiado grande para un puzle: abre un enlace o un archivo de hasta { $mebibytes } MiB
refusal-no-puzzle = aquí no hay ningún puzle: abre un enlace de Cave o Creek, un archivo pzprv3 o una cuadrícula con una fila en cada línea
refusal-page = esta dirección no contiene un puzle que Karst pueda leer: busca en su página un enlace de puzz.link o de Penpa+
refusal-several = aquí hay varios puzles distintos: ábrelos de uno en uno
refusal-genre = el tipo de puzle es «{ $text }», y Karst solo admite Cave y Creek
refusal-other-genre = este puzle dice ser de { genre-name }, así que no se puede abrir como { $asked }
refusal-variant = este puzle usa una variante de las reglas, y Karst solo admite las normales
refusal-no-size = falta el tamaño del puzle: vuelve a copiar todo el enlace o el archivo
refusal-side = el puzle tiene «{ $text }» como ancho o alto: vuelve a copiar todo el enlace o el archivo
refusal-too-large = un tamaño de { $text } es demasiado grande: Karst abre tableros de hasta { $most }x{ $most }
refusal-clue = el { $number } de la fila { $row }, columna { $column } es imposible: ahí un número de { genre-name } va de { $least } a { $most }. Compáralo con el original

refusal-link-symbol = al enlace le sobra «{ $text }» en el carácter { $index } de sus números: vuelve a copiarlo entero
refusal-link-number = el enlace tiene un valor cortado en el carácter { $index } de sus números: vuelve a copiarlo entero
refusal-link-too-many = el enlace tiene demasiados números para un tablero de { $size }: vuelve a copiarlo, sin nada más
refusal-link-ellipsis = el enlace está cortado por puntos suspensivos: copia su dirección, no su texto
refusal-link-space = un espacio corta el enlace en el carácter { $index } de sus números: vuelve a copiarlo entero
refusal-link-full-stop = el último punto del enlace puede ser un número ? o un punto final: quítalo o añade / después

refusal-file-row = { $section ->
   *[clues] la fila { $row } de los números mide { $found } y debería medir { $expected }: corrígela o vuelve a copiar el archivo
    [marks] la fila { $row } de las marcas mide { $found } y debería medir { $expected }: corrígela o vuelve a copiar el archivo
}
refusal-file-entry = { $section ->
   *[clues] la fila { $row } de los números contiene «{ $entry }»: escribe un número, un punto si no hay ninguno o - para un ?
    [marks] la fila { $row } de las marcas contiene «{ $entry }»: escribe # para sombreada, + para abierta o un punto para vacía
}
refusal-file-cut-off = { $section ->
   *[clues] el archivo se corta tras { $found } de sus { $expected } filas de números: vuelve a copiarlo entero
    [marks] el archivo se corta tras { $found } de sus { $expected } filas de marcas: vuelve a copiarlo entero
}
refusal-file-extra-row = { $section ->
   *[clues] el archivo tiene demasiadas filas de números para un tablero de { $size }: corrígelo o vuelve a copiarlo
    [marks] el archivo tiene demasiadas filas de marcas para un tablero de { $size }: corrígelo o vuelve a copiarlo
}

refusal-generate-size = Karst crea puzles con lados de { $least } a { $most }, no de { $size }
refusal-generate-rung = { genre-name } no tiene ningún peldaño llamado { $rung }
refusal-generate-not-found = no salió ningún puzle de { genre-name } de { $size } con esa dificultad: prueba con un tablero más grande
refusal-generate-theme = el tema «{ theme-name }» no sirve para un tablero de { genre-name } de { $size }{ $theme ->
    [quarter-turn] : necesita uno cuadrado
   *[other] {""}
}
refusal-generate-technique = las pistas de { genre-name } no tienen ninguna técnica llamada { $id }
refusal-technique-id = { refusal-generate-technique }: las que hay son { $ids }
refusal-generate-technique-too-hard = la técnica «{ $name }» supera esa dificultad: corresponde a { tier-name }
refusal-generate-wish = no salió ningún puzle así de { genre-name } de { $size }: prueba con otro tamaño, dificultad o tema
refusal-generate-answer-blank = la solución tiene casillas vacías: escribe cada una como # o .
refusal-generate-answer-broken = eso no es una solución de { genre-name }. { $rule }
refusal-generate-answer-too-hard = ni con todos los números se puede llegar a esa solución en esta dificultad
refusal-generate-no-clues = no salieron números así para esta solución: prueba con otra dificultad

refusal-on-line = línea { $number }: { $cause }
refusal-of-puzzle = puzle { $number }: { $cause }
refusal-genre-undecided = esto podría ser Cave o Creek: indica cuál con --genre cave o --genre creek
refusal-size = «{ $text }» no es un tamaño: escribe ANCHOxALTO, como 10x10
refusal-count = { $size } es demasiado grande para contarlo: el límite es de { $cells } casillas, con un lado menor de { $side } como máximo
refusal-board-empty = el tablero está vacío
refusal-board-ragged = la fila { $row } del tablero tiene { $found ->
    [one] { $found } casilla
   *[other] { $found } casillas
}, pero la fila 1 tiene { $expected }
refusal-board-symbol = la fila { $row } del tablero contiene { $symbol }: escribe # para sombreada, . para abierta, ? para vacía
refusal-board-size = el tamaño del tablero es { $found }, pero el del puzle es { $expected }
refusal-twins-size = el tablero es de { $size }, pero el límite es { $most }x{ $most }
refusal-twins-blank = el tablero no es una solución de Creek: la casilla de la fila { $row }, columna { $column } está vacía
refusal-twins-broken = { $rule ->
   *[stranded] el tablero no es una solución de Creek: parte del agua está aislada
    [nothing-open] el tablero no es una solución de Creek: debe haber algo de agua
}
refusal-short-link = es un enlace acortado, que Karst no puede seguir: ábrelo en un navegador y copia allí la dirección completa
refusal-clues-in-cells = este puzle tiene los números en las casillas, así que no puede ser de { genre-name }
refusal-clues-on-corners = este puzle tiene los números en las esquinas, así que no puede ser de { genre-name }
refusal-no-clues = esta cuadrícula no tiene ningún número
refusal-foreign = en la fila { $row }, columna { $column } pone «{ $entry }», y Cave y Creek solo admiten números o «?»
refusal-link-too-few = los números no llegan a llenar un tablero de { $size }: vuelve a copiarlos todos
refusal-penpa-damaged = este enlace de Penpa+ está cortado o dañado: vuelve a copiarlo entero
refusal-penpa-too-old = este enlace es de la primera versión de Penpa: ábrelo en Penpa+ y vuelve a compartirlo desde allí
refusal-penpa-grid = { $grid ->
    [hex] esta cuadrícula de Penpa+ es hexagonal, y Karst solo admite casillas cuadradas
    [tri] esta cuadrícula de Penpa+ es triangular, y Karst solo admite casillas cuadradas
   *[other] esta cuadrícula de Penpa+ es del tipo «{ $grid }», y Karst solo admite una cuadrícula normal de casillas cuadradas
}
refusal-penpa-shape = este tablero de Penpa+ tiene casillas quitadas o unidas, o está inclinado, y Karst solo admite rectángulos completos
refusal-penpa-drawn = este puzle de Penpa+ tiene { $drawn ->
    [shading] casillas ya sombreadas
    [symbols] símbolos
    [lines] líneas o regiones
    [cages] jaulas
    [thermometers] termómetros
    [arrows] flechas
   *[shapes] figuras dibujadas
    [small-numbers] números en los lados de las casillas, o números pequeños dentro de ellas
    [outside-numbers] números fuera del tablero
    [mixed-numbers] números tanto en casillas como en esquinas
}, algo propio de otras reglas que las de Karst
refusal-grid-ragged = la fila { $row } de la cuadrícula mide { $found }, pero la mayoría miden { $expected }: escribe algo en cada posición, con espacios si hay números mayores que 9
refusal-grid-size = el tamaño indicado es { $stated }, pero la cuadrícula tiene { $found } posiciones: mira si falta una fila o una columna, o corrige el tamaño
refusal-grid-gap = hay una línea en blanco tras la fila { $row } de la cuadrícula: quítala, o abre las cuadrículas de una en una
refusal-grid-dash = el guion de la fila { $row }, columna { $column } puede ser un «?» o una posición vacía, porque también hay puntos: escribe «?» o un punto
refusal-grid-spaces = la cuadrícula indica las posiciones vacías con espacios, que no se pueden contar: escribe un punto en cada una

### Puzles de fuera y puzles propios.

my-puzzles-title = Mis puzles
my-puzzles-paste = Pegar un puzle
my-puzzles-paste-note = Enlace de puzz.link o Penpa+, o filas de números
my-puzzles-file = Abrir un archivo
my-puzzles-file-note = Texto, CSV o pzprv3
my-puzzles-new = Escribir un puzle
my-puzzles-new-note = Copia uno de un libro o crea el tuyo
my-puzzles-desktop-note = También puedes usar Ctrl+V en cualquier pantalla o soltar un archivo en la ventana.

which-genre-title = ¿Qué puzle es este?
which-genre-note = La cuadrícula no lo dice, y sus números valdrían para ambos.

item-play = Jugar
item-edit = Editar los números
item-rename = Renombrar
item-share = Compartir enlace
item-remove = Quitar

rename-heading = Ponle nombre al puzle
rename-title = Título
rename-author = Autor
rename-save = Guardar

new-draft-title = Escribir un puzle
new-draft-note = El tamaño se mide en casillas y se puede cambiar después.
new-draft-begin = Empezar
resize-title = Cambiar el tamaño
resize-note = Las filas se añaden y se quitan por abajo, y las columnas, por la derecha. Se puede deshacer.
resize-confirm = Cambiar

editor-unknown = Número desconocido
editor-erase = Borrar
editor-size = Tamaño
editor-draw = Dibujar
editor-spares = Sobrantes
editor-set-clues = Poner números
editor-show-answer = Mostrar la solución
editor-show-answer-note = Siempre que solo haya una
editor-clear-clues = Borrar los números
editor-clear-drawing = Borrar el dibujo
editor-clue-count = { $clues ->
    [one] { $clues } número
   *[other] { $clues } números
}

editor-empty = Aún no hay números
editor-empty-note = { $genre ->
   *[cave] Toca una casilla y luego su número. O dibuja una solución y Karst los pone.
    [creek] Toca una esquina y luego su número. O dibuja una solución y Karst los pone.
}
editor-checking = Comprobando…
editor-undecided = Difícil de saber
editor-one = Solución única
editor-one-of-tier = Solución única · { tier-name }
editor-break-in = { $cells ->
    [one] Arranque: «{ $technique }», en la casilla recuadrada.
   *[other] Arranque: «{ $technique }», en las casillas recuadradas.
}
editor-several-note = { $cells ->
    [one] La casilla resaltada sigue en duda.
   *[other] Las { $cells } casillas resaltadas siguen en duda.
}
editor-several-at-most-note = Algunas de las { $cells } casillas resaltadas siguen en duda.
editor-none-note = { $clues ->
    [one] El número marcado no se puede cumplir. Revisa si hay una errata.
   *[other] Los { $clues } números marcados se contradicen. Revisa si hay una errata.
}
editor-spares-note = { $clues ->
    [0] Todos los números hacen falta.
    [one] El número iluminado sobra.
   *[other] Podrías quitar uno cualquiera de los { $clues } números iluminados.
}
editor-spares-at-least-note = { $clues ->
    [0] Karst se rindió antes de encontrar un número sobrante.
    [one] El número iluminado sobra, y quizá otros también.
   *[other] Podrías quitar uno cualquiera de los { $clues } números iluminados, y quizá otros.
}
editor-not-saving = Este borrador no se está guardando.
editor-drawing = Dibuja la solución
editor-drawing-note = { $genre ->
   *[cave] Toca o arrastra para poner los muros y elige una dificultad.
    [creek] Toca o arrastra para poner las orillas y elige una dificultad.
}
editor-drawing-broken = Aún no es una solución

sheet-title = Imprimir este puzle
sheet-note = Un PDF con los números, sin tus marcas.
sheet-fresh-title = Imprimir puzles nuevos
sheet-per-page = Puzles por página
sheet-paper = Papel
sheet-a4 = A4
sheet-letter = Carta
sheet-answers = Soluciones
sheet-answers-note = En una página aparte
sheet-save = Guardar PDF

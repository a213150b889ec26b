### Lo que imprime karst-cli.

cli-cannot-print = no se puede imprimir: { $cause }
cli-progress = { $done }/{ $total }, faltan { $time }
cli-tally = { $done } en { $time }

cli-generated = { genre-name } { $size }, { $tier }, { $clues ->
    [one] { $clues } número
   *[other] { $clues } números
}, semilla { $seed }

cli-solve-unique = Esta es la única solución.
cli-solve-multiple = Hay más de una solución; estas son dos de ellas.
cli-solve-none = No hay solución.
cli-solve-gave-up = Búsqueda abandonada: se agotó el límite de pasos.

cli-rungs-finish = Estas reglas terminan el puzle.
cli-rungs-stall = Estas reglas se atascan aquí. Casillas vacías: { $blanks }.
cli-rungs-refute = Estas reglas demuestran que no hay solución.
cli-rungs-unknown = { genre-name } no tiene el peldaño «{ $rung }»: sus peldaños son { $known }

cli-check-broken = { $broken }, en la fila { $row }, columna { $column }.
cli-check-solved = Resuelto.
cli-check-unfinished = Aún no se rompe ninguna regla. Casillas vacías: { $blanks }.

cli-levels-chapter = { genre-name } { $number }: { $title } ({ $tier })
cli-levels-retired = (retirado)

cli-count =
    Tableros válidos de Cave de { $size }: { $boards }
    Lazos cerrados en la misma cuadrícula: { $loops }
cli-count-not-loops = solo se puede contar Cave: los tableros de { genre-name } no son lazos

cli-ladder-heading =
    { genre-name } { $size }, tableros al azar: { $boards }.
    Tableros terminados (y casillas decididas) por cada peldaño junto con los anteriores.
cli-ladder-density = núms.
cli-ladder-rivals = Del total de { $puzzles } puzles, con count como única ayuda, terminados solo por { $first }: { $first_wins }; solo por { $second }: { $second_wins }.
cli-ladder-too-large = { $size } es demasiado grande: el límite es { $limit }
cli-author = De { $author }
cli-title-and-author = { $title }, de { $author }

### Crear un puzle, abrir uno de fuera y las listas de ambos.

free-play-title = Juego libre
free-play-print = Imprimir
free-play-play = Jugar
free-play-size = Tamaño
free-play-width = Ancho
free-play-height = Alto
free-play-difficulty = Dificultad
free-play-symmetric = Números en simetría
free-play-by-rung = Elegir por peldaño
free-play-by-rung-note = Según las reglas del solucionador
free-play-theme = Tema
free-play-no-theme = Ninguno
free-play-no-theme-note = Los números van donde hagan falta.
free-play-needs = Practicar una técnica
free-play-needs-note = Las pistas del puzle la usarán
free-play-technique = Técnica

free-play-expert-note = Descubre patrones entre varios números.
free-play-rung-note = { $rung ->
   *[count] Basta con ir número a número.
    [checker] Cueva y muro nunca se cruzan en un punto.
    [linear] Suma y resta series enteras de números.
    [pair] Compara números vecinos.
    [connect] Piensa en qué debe seguir unido.
    [probe] Sigue una suposición hasta que falle.
}

list-under-way = En curso
list-mine = Borradores y puzles abiertos
list-draft = Borrador
list-no-answer = Sin solución
list-several-answers = Varias soluciones
list-remove = Quitar { $title }
list-more = Más opciones de { $title }
list-solved = Resuelto

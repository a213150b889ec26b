### Páginas impresas y `karst-cli print`.

print-rules = { $genre ->
   *[cave] Sombrea algunas casillas como muros. Las demás forman una sola cueva conectada, y todo muro se conecta con el borde. Cada número está en la cueva y cuenta las casillas de cueva que ve en su fila y su columna, incluida la suya.
    [creek] Sombrea algunas casillas como orillas. Las demás son agua, toda conectada. Cada número cuenta las orillas que lo tocan.
}
print-rules-with-unknown = { $genre ->
   *[cave] { print-rules } Un signo de interrogación vale por cualquier número.
    [creek] { print-rules } Un signo de interrogación no indica nada.
}
print-maker = Karst
print-page-number = { $page } / { $pages }

print-author = de { $author }
print-answers = Soluciones
print-no-answer = Karst no encontró una solución única para este puzle.

print-cli-written = { $puzzles ->
    [one] Se escribió un puzle en { $file }.
   *[other] Se escribieron { $puzzles } puzles en { $file }.
}
print-cli-unanswered = el puzle { $number } se imprime sin solución: Karst no encontró exactamente una
print-cli-no-puzzles = no hay puzles que imprimir
print-cli-over-input = { $file } es uno de los puzles: elige otro --output

### Las técnicas comunes a ambos puzles.

technique-only-exit = Salida única
technique-only-exit-summary = { $genre ->
   *[cave] La cueva con una sola salida la toma.
    [creek] El agua con una sola salida la toma.
}
technique-only-exit-look = { $genre ->
   *[cave] Busca una pieza de cueva con una sola casilla vacía al lado.
    [creek] Busca una pieza de agua con una sola casilla vacía al lado.
}
technique-wall-escape = Escape del muro
technique-wall-escape-summary = Un muro con una sola salida hacia el borde la toma.
technique-wall-escape-look = Busca un muro que aún no llegue al borde, con una sola casilla vacía al lado.
technique-sealed-pocket = Recinto sellado
technique-sealed-pocket-summary = { $genre ->
   *[cave] Las casillas a las que no puede llegar la cueva son muro.
    [creek] Las casillas a las que no puede llegar el agua son orillas.
}
technique-sealed-pocket-look = { $genre ->
   *[cave] Busca casillas vacías que los muros hayan aislado de la cueva.
    [creek] Busca casillas vacías que las orillas hayan aislado del agua.
}
technique-hollow = Cavidad
technique-hollow-summary = Las casillas desde las que un muro no podría llegar al borde son cueva.
technique-hollow-look = Busca casillas vacías dentro de un anillo de cueva. El anillo puede cerrarse por las esquinas.
technique-neck = Cuello
technique-neck-summary = { $genre ->
   *[cave] La única conexión entre dos partes de la cueva es cueva.
    [creek] La única conexión entre dos partes del arroyo es agua.
}
technique-neck-look = { $genre ->
   *[cave] Busca una línea de muros con un solo hueco y cueva a ambos lados.
    [creek] Busca una línea de orillas con un solo hueco y agua a ambos lados.
}
technique-wall-neck = Cuello de muro
technique-wall-neck-summary = Un hueco por el que pasa toda ruta de un muro al borde es muro.
technique-wall-neck-look = Busca un muro dentro de un anillo de cueva con un solo hueco.
technique-what-if = Suposición
technique-what-if-summary = Supón una marca y síguela. Si se rompe una regla, lo cierto es lo contrario.
technique-what-if-look = Busca una marca que forzaría unas cuantas más y acabaría rompiendo una regla.
technique-search = Búsqueda
technique-search-summary = No se encontró una razón breve, así que se probaron todas las posibilidades.
technique-search-look = Aquí no hay ningún patrón que buscar.

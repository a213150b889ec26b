### Avisos sobre un puzle que sí se abrió.

import-only-fit = Se abrió como { genre-name }, porque los números no encajan en otro tipo de puzle.
import-only-unique = Se abrió como { genre-name }, porque solo así tiene exactamente una solución.
import-damaged-marks = Las marcas de este enlace están dañadas, así que solo se abrieron sus números.
import-maybe-variant = Con las reglas normales de { genre-name }, estos números no dan una solución única. Puede que sea una variante u otro tipo de puzle.
import-margins-dropped = Se omitieron las filas o columnas vacías del borde, así que el tablero es de { $size }.
import-margins-kept = Se conservaron las filas o columnas vacías del borde, así que el tablero es de { $size }. Si no es así, escribe el tamaño encima de la cuadrícula.

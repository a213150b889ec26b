### Avisos sobre un puzle que sí se abrió.

import-only-fit = Se abrió como { genre-name }, porque los números no encajan en otro tipo de puzle.
import-only-unique = Se abrió como { genre-name }, porque solo así tiene exactamente una solución.
import-damaged-marks = Las marcas de este enlace están dañadas, así que solo se abrieron sus números.

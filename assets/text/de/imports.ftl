### Über ein Rätsel, das sich öffnen ließ.

import-only-fit = Als { genre-name } geöffnet, da die Vorgaben zu keiner anderen Rätselart passen.
import-only-unique = Als { genre-name } geöffnet, da die Vorgaben nur so genau eine Lösung haben.
import-damaged-marks = Die Markierungen in diesem Link sind beschädigt, daher wurden nur die Vorgaben geöffnet.
import-maybe-variant = Nach den üblichen { genre-name }-Regeln haben diese Vorgaben nicht genau eine Lösung. Vielleicht ist es eine Variante oder eine andere Rätselart.
import-margins-dropped = Leere Zeilen oder Spalten am Rand wurden weggelassen. Das Gitter misst damit { $size }.
import-margins-kept = Leere Zeilen oder Spalten am Rand wurden behalten. Das Gitter misst damit { $size }. Falls das nicht stimmt, schreib die Größe darüber.

### Über ein Rätsel, das sich öffnen ließ.

import-only-fit = Als { genre-name } geöffnet, da die Vorgaben zu keiner anderen Rätselart passen.
import-only-unique = Als { genre-name } geöffnet, da die Vorgaben nur so genau eine Lösung haben.
import-damaged-marks = Die Markierungen in diesem Link sind beschädigt, daher wurden nur die Vorgaben geöffnet.

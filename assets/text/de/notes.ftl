### Das Forscherheft: sechs lebende Abbildungen.

notes-title = Forscherheft
notes-subtitle = Die Mathematik, live berechnet
note-place = Eintrag { $number } von { $total }
note-next = Weiter: { $title }

note-play = Start
note-pause = Pause
note-step = Schritt
note-new = Neu
note-clear = Leeren

note-loops-title = Gitter sind Rundwege
note-loops-gist = Jede Höhle ist ein einziger Zaun
note-loops-body =
    Ziehe einen Zaun zwischen Höhle und Wand. Eine zweite Höhle oder eine Wand ohne Ausgang bräuchte einen eigenen Zaun. Ein Gitter ist also genau dann gültig, wenn sein Zaun ein einziger geschlossener Rundweg ist, und jeder solche Rundweg umschließt eine gültige Höhle. Tippe auf die Felder und sieh selbst.

    Es muss demnach so viele Gitter wie Rundwege geben. Unten werden beide unabhängig voneinander gezählt.
note-loops-none = Es gibt gar keinen Zaun. { $verdict }.
note-loops-touching = Der Zaun berührt sich selbst. { $verdict }.
note-loops-one = Ein geschlossener Rundweg mit Länge { $length } und Fläche { $area }. { $verdict }.
note-loops-several = Der Zaun bildet { $loops } Rundwege. { $verdict }.
note-loops-valid = Das Gitter ist gültig
note-loops-grid = Bei { board-size } Feldern
note-loops-boards = Gitter
note-loops-loops = Rundwege
note-loops-counting = Zähle…
note-loops-width = Breite
note-loops-height = Höhe
note-loops-digits = { $before }.{ $last }

note-chequer-title = Die ungeschriebene Regel
note-chequer-gist = Höhle und Wand kreuzen sich nie
note-chequer-body =
    Keine Regel von Cave verbietet einen Block im Schachbrettmuster, und doch hat keine Lösung einen. Seine beiden Höhlenfelder müssen irgendwie verbunden sein. Welchen Weg du auch nimmst: Mit dem Punkt, in dem sie sich berühren, bildet er einen Ring. Eine Wand liegt außerhalb, die andere ist eingeschlossen.

    Liegen also drei Felder eines Blocks wie auf dem Schachbrett, kennst du das vierte.
note-chequer-task = Zeichne Höhle, um die beiden Höhlenfelder zu verbinden, ganz wie du willst.
note-chequer-upper = Verbunden, doch nun kommt die obere Wand nicht zum Rand. Versuch es andersherum.
note-chequer-lower = Verbunden, doch nun kommt die untere Wand nicht zum Rand. Versuch es andersherum.
note-chequer-join = Verbinden

note-stamp-title = Der Stempel
note-stamp-gist = Wie eine Höhle wächst
note-stamp-body =
    Hier arbeitet der Generator von Karst. Er beginnt mit einem Feld und versucht immer wieder, ein zufälliges Feld zu wenden. Das ganze Gitter prüft er nie: Der Ring aus acht Feldern ringsum genügt, wobei das Äußere als Wand zählt.

    Das Gitter bleibt beim Wenden genau dann gültig, wenn der Ring zweimal wechselt und ein seitlicher Nachbar die neue Markierung schon trägt. So lässt sich jedes gültige Gitter erreichen.
note-stamp-tally =
    Tippe auf ein Feld für seinen Ring.
    Versucht: { $tries }. Gewendet: { $flips }.
note-stamp-allowed = Erlaubt: Der Ring ist ein Bogen Höhle und ein Bogen Wand, und das Feld kann sich beiden anschließen.
note-stamp-alone = { $mark ->
    [shaded] Abgelehnt: An keiner Seite liegt Höhle, die neue Höhle wäre also abgeschnitten.
   *[open] Abgelehnt: An keiner Seite liegt Wand, die neue Wand wäre also eingeschlossen.
}
note-stamp-last = Abgelehnt: Das ist das letzte Feld der Höhle.
note-stamp-splits = { $mark ->
    [shaded] Abgelehnt: Der Ring wechselt { $changes }-mal, das Wenden würde eine Wand vom Rand trennen.
   *[open] Abgelehnt: Der Ring wechselt { $changes }-mal, das Wenden würde die Höhle zerteilen.
}

note-closed-form-title = Die geschlossene Formel
note-closed-form-gist = Mit allen Zahlen ist Creek eine Summe
note-closed-form-body =
    Nimm alle Zahlen von der linken oberen Ecke des Gitters bis zur linken oberen Ecke eines Felds. Addiere und subtrahiere sie abwechselnd, wie auf einem Schachbrett. Jedes frühere Feld wird so oft addiert wie subtrahiert, also bleibt nur dieses übrig: eins für Ufer, null für Wasser.

    Darum löst bloßes Zählen ein solches Gitter, und darum verbirgt ein echtes Rätsel die meisten seiner Zahlen.
note-closed-form-sum =
    { $mark ->
        [shaded] { $added } − { $taken } = { $total }, also ist das umrahmte Feld Ufer.
       *[open] { $added } − { $taken } = { $total }, also ist das umrahmte Feld Wasser.
    }
    Tippe auf ein Feld für seine Summe.

note-twins-title = Radiere den Rand aus
note-twins-gist = Zwei Lösungen mit denselben Zahlen
note-twins-body =
    Ohne die Zahlen am Rand kann ein Gitter einen Zwilling haben. Die beiden unterscheiden sich stets durch das Wenden ganzer Zeilen und Spalten; ein Feld, dessen Zeile und Spalte beide gewendet werden, bleibt, wie es war. Das Wasser muss weiterhin zusammenhängen.

    Man könnte meinen, eine Zeile, eine Spalte oder ein Kreuz genüge immer. Das erste Gitter hier zeigt, dass das nicht stimmt. Tippe auf die Felder und probiere eigene aus.
note-twins-no-water = Es muss Wasser geben, also ist das keine Lösung.
note-twins-stranded = Ein Teil des Wassers ist abgeschnitten, also ist das keine Lösung.
note-twins-none = Kein Zwilling: Diese Zahlen haben nur diese Lösung.
note-twins-found = Zwilling { $number } von { $total }: Wende { $lines }. Keine Zahl ändert sich.
note-twins-flip = Wenden
note-twins-flip-back = Zurück
note-twins-row = Z{ $number }
note-twins-column = S{ $number }
note-twins-graph = Zwillinge finden, ohne zu lösen
note-twins-arrows = Jedes Feld ist ein Pfeil zwischen seiner Zeile und seiner Spalte: abwärts, wo es vom Schachbrett abweicht, aufwärts, wo es übereinstimmt. Linien lassen sich wenden, wenn alle Pfeile zwischen ihnen und dem Rest in dieselbe Richtung zeigen. Ebenso beliebige Zeilen oder beliebige Spalten, deren Felder sich abwechseln.
note-twins-room = Raum für Zwillinge
note-twins-cells = Felder
note-twins-independent = Unabhängige Zahlen
note-twins-freedom = Freiheitsgrade
note-twins-formula = Das ist immer Breite plus Höhe minus eins.

note-ladder-title = Die Leiter
note-ladder-gist = Wie weit jede Denkweise trägt
note-ladder-body =
    Jede Sprosse fügt denen darunter eine Idee hinzu. „Zählen“ liest jede Zahl für sich. „Schach“ verbietet den Block im Schachbrettmuster. „Linear“ addiert und subtrahiert ganze Zahlenreihen, und „Paar“ vergleicht zwei Nachbarn. „Verbund“ hält alles zusammen. „Probe“ setzt eine Markierung und sieht zu, wie sie scheitert.

    „Linear“ und „Paar“ sehen je etwas, das dem anderen entgeht, und lösen doch fast immer dieselben Rätsel. Tippe auf ein Feld, um zu sehen, welche Sprosse es findet.
note-ladder-making = Ein Rätsel entsteht…
note-ladder-cell = Erst die Leiter bis { note-ladder-rung-word } zeigt, dass dieses Feld { mark-word } ist.
note-ladder-finishes = Bis { note-ladder-rung-word } bestimmen die Regeln alle { $blanks } leeren Felder: Das Rätsel ist gelöst.
note-ladder-stalls = Bis { note-ladder-rung-word } bestimmen die Regeln { $reach } der { $blanks } leeren Felder und stocken dann.
note-ladder-rung-word = { $rung ->
   *[count] „Zählen“
    [checker] „Schach“
    [linear] „Linear“
    [pair] „Paar“
    [connect] „Verbund“
    [probe] „Probe“
}
note-ladder-rungs = Sprosse
note-ladder-genres = Rätselart
note-ladder-sizes = Größe
note-ladder-decided = In diesem Rätsel bestimmte Felder
note-ladder-another = Neues Rätsel

### Anleitung: Regeln und Steuerung.

how-to-play-title = Anleitung
how-to-play-goal = { $genre ->
   *[cave] Mache jedes Feld zu Wand oder Höhle.
    [creek] Mache jedes Feld zu Ufer oder Wasser.
}
how-to-play-shortcut = { $genre ->
   *[cave] Markiere alle Wände oder die ganze Höhle, der Rest füllt sich von selbst.
    [creek] Markiere alle Ufer oder alles Wasser, der Rest füllt sich von selbst.
}
how-to-play-learn = Spielend lernen
how-to-play-controls = Steuerung

cave-rule-sight-title = Zahlen sehen
cave-rule-sight = Eine Zahl liegt in der Höhle. Sie zählt sich selbst und die Höhlenfelder in ihrer Zeile und Spalte, bis zu einer Wand oder zum Rand.
cave-rule-one-piece-title = Die Höhle hängt zusammen
cave-rule-one-piece = Höhlenfelder verbinden sich über ihre Seiten, nie über Eck. Hier ist eines abgeschnitten.
cave-rule-walls-title = Wände erreichen den Rand
cave-rule-walls = Jede Wand hat über andere Wände einen Weg nach außen. Hier ist eine eingeschlossen.
cave-gesture-tap-title = Tippen
cave-gesture-tap = Einmal für Wand, zweimal für Höhle, ein drittes Mal zum Leeren. Oder wähle einen Pinsel.
cave-gesture-number-title = Zahl antippen
cave-gesture-number = Zeigt, was sie sieht und wie weit sie sehen könnte.
cave-gesture-corral-title = Corral
cave-gesture-corral = Im Menü des Rätsels: Ziehe einen Zaun um die Höhle, statt Felder zu markieren.

creek-rule-banks-title = Zahlen zählen die Ufer
creek-rule-banks = Eine Zahl sitzt auf einer Ecke. Sie gibt an, wie viele der angrenzenden Felder Ufer sind: bis zu vier.
creek-rule-one-piece-title = Das Wasser hängt zusammen
creek-rule-one-piece = Wasser verbindet sich über die Seiten der Felder, nie über Eck. Hier ist ein Teil abgeschnitten. Ufer dürfen überall liegen.
creek-gesture-tap-title = Tippen
creek-gesture-tap = Einmal für Ufer, zweimal für Wasser, ein drittes Mal zum Leeren. Oder wähle einen Pinsel.
creek-gesture-inspect-title = Lupe
creek-gesture-inspect = Ist sie an, tippe auf eine Zahl, um ihre Felder zu sehen und ihre Ufer zu zählen.

gesture-drag-title = Ziehen
gesture-drag = Markiert mehrere Felder auf einmal.
gesture-hold-title = Halten
gesture-hold = Löscht, ebenso wie ein Rechtsklick.
gesture-pinch-title = Zwei Finger
gesture-pinch = Zoomen und verschieben. Am Computer scrollst du zum Verschieben und hältst Strg zum Zoomen.
gesture-trial-title = Versuch
gesture-trial = Probiere eine Idee aus. Deine Markierungen sind vorläufig, bis du sie behältst oder verwirfst.
gesture-hint-title = Kommst du nicht weiter?
gesture-hint = Raten musst du nie. Ein Tipp zeigt erst die Stelle, dann den Grund, dann den Zug.
gesture-keys-title = Tasten
gesture-keys = Pfeile bewegen, X setzt Wand oder Ufer, O Höhle oder Wasser, die Leertaste wechselt, die Rücktaste löscht, H gibt einen Tipp, P pausiert.

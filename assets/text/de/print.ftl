### Gedruckte Seiten und `karst-cli print`.

print-rules = { $genre ->
   *[cave] Schwärze einige Felder als Wände. Die übrigen bilden eine zusammenhängende Höhle, und jede Wand ist mit dem Rand verbunden. Jede Zahl liegt in der Höhle und zählt die Höhlenfelder, die sie in ihrer Zeile und Spalte sieht, samt ihrem eigenen.
    [creek] Schwärze einige Felder als Ufer. Die übrigen sind Wasser und hängen zusammen. Jede Zahl zählt die Ufer, die sie berühren.
}
print-rules-with-unknown = { $genre ->
   *[cave] { print-rules } Ein Fragezeichen steht für eine beliebige Zahl.
    [creek] { print-rules } Ein Fragezeichen sagt nichts aus.
}
print-maker = Karst
print-page-number = { $page } / { $pages }

print-author = von { $author }
print-answers = Lösungen
print-no-answer = Karst hat für dieses Rätsel nicht genau eine Lösung gefunden.

print-cli-written = { $puzzles ->
    [one] Ein Rätsel in { $file } geschrieben.
   *[other] { $puzzles } Rätsel in { $file } geschrieben.
}
print-cli-unanswered = das Rätsel { $number } wird ohne Lösung gedruckt: Karst hat nicht genau eine gefunden
print-cli-no-puzzles = es gibt keine Rätsel zu drucken
print-cli-over-input = { $file } ist eines der Rätsel: Wähle für --output eine andere Datei

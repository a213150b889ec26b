### Warum etwas abgelehnt wird: erst der Grund, dann die Abhilfe.

refusal-alone = { $refusal }.

refusal-empty = der Text ist leer: Kopiere zuerst den Link eines Rätsels
refusal-too-long = das ist zu groß für ein Rätsel: Öffne einen Link oder eine Datei mit höchstens { $mebibytes } MiB
refusal-no-puzzle = hier steht kein Rätsel: Öffne einen Cave- oder Creek-Link, eine pzprv3-Datei oder ein Gitter, Zeile für Zeile geschrieben
refusal-page = unter dieser Adresse steht kein Rätsel, das Karst lesen kann: Such auf der Seite nach einem Link zu puzz.link oder Penpa+
refusal-several = hier sind mehrere verschiedene Rätsel: Öffne sie einzeln
refusal-genre = die Rätselart ist „{ $text }“, und Karst spielt nur Cave und Creek
refusal-other-genre = dieses Rätsel weist sich als { genre-name } aus und lässt sich daher nicht als { $asked } öffnen
refusal-variant = dieses Rätsel hat Sonderregeln, und Karst spielt nur nach den Standardregeln
refusal-no-size = die Größe des Rätsels fehlt: Kopiere den ganzen Link oder die ganze Datei noch einmal
refusal-side = das Rätsel hat „{ $text }“ als Breite oder Höhe: Kopiere den ganzen Link oder die ganze Datei noch einmal
refusal-too-large = die Größe { $text } ist zu viel: Karst öffnet Gitter bis { $most }x{ $most }
refusal-clue = die Vorgabe { $number } in Zeile { $row }, Spalte { $column } ist unmöglich: Bei { genre-name } steht dort eine Zahl von { $least } bis { $most }. Vergleiche mit dem Original

refusal-link-symbol = der Link hat an Stelle { $index } seiner Vorgaben ein unpassendes „{ $text }“: Kopiere den ganzen Link noch einmal
refusal-link-number = im Link ist die Zahl an Stelle { $index } der Vorgaben abgeschnitten: Kopiere den ganzen Link noch einmal
refusal-link-too-many = der Link hat zu viele Vorgaben für ein { $size }-Gitter: Kopiere ihn noch einmal, und nur ihn
refusal-link-ellipsis = der Link ist mit Auslassungspunkten gekürzt: Kopiere seine Adresse, nicht seine Beschriftung
refusal-link-space = ein Leerzeichen unterbricht den Link an Stelle { $index } seiner Vorgaben: Kopiere den ganzen Link noch einmal
refusal-link-full-stop = der letzte Punkt des Links kann die Vorgabe ? oder ein Satzpunkt sein: Entferne ihn oder hänge ein / an

refusal-file-row = { $section ->
   *[clues] die Zeile { $row } der Vorgaben hat die Länge { $found } statt { $expected }: Korrigiere sie oder kopiere die Datei noch einmal
    [marks] die Zeile { $row } der Markierungen hat die Länge { $found } statt { $expected }: Korrigiere sie oder kopiere die Datei noch einmal
}
refusal-file-entry = { $section ->
   *[clues] in Zeile { $row } der Vorgaben steht „{ $entry }“: Schreibe eine Zahl, einen Punkt für keine Vorgabe oder - für die Vorgabe ?
    [marks] in Zeile { $row } der Markierungen steht „{ $entry }“: Schreibe # für geschwärzt, + für offen oder einen Punkt für leer
}
refusal-file-cut-off = { $section ->
   *[clues] die Datei bricht nach { $found } von { $expected } Zeilen mit Vorgaben ab: Kopiere sie noch einmal ganz
    [marks] die Datei bricht nach { $found } von { $expected } Zeilen mit Markierungen ab: Kopiere sie noch einmal ganz
}
refusal-file-extra-row = { $section ->
   *[clues] die Datei hat zu viele Zeilen mit Vorgaben für ein { $size }-Gitter: Korrigiere sie oder kopiere sie noch einmal
    [marks] die Datei hat zu viele Zeilen mit Markierungen für ein { $size }-Gitter: Korrigiere sie oder kopiere sie noch einmal
}

refusal-generate-size = Karst erzeugt Rätsel mit Seitenlängen von { $least } bis { $most }, nicht { $size }
refusal-generate-rung = { genre-name } hat keine Sprosse namens { $rung }
refusal-generate-not-found = es fand sich kein { genre-name }-Rätsel dieser Schwierigkeit in { $size }: Versuch ein größeres Gitter
refusal-generate-theme = das Motiv „{ theme-name }“ passt nicht zu einem { genre-name }-Gitter in { $size }{ $theme ->
    [quarter-turn] : Es braucht ein quadratisches
   *[other] {""}
}
refusal-generate-technique = die Tipps für { genre-name } kennen keine Technik namens { $id }
refusal-technique-id = { refusal-generate-technique }: Es gibt { $ids }
refusal-generate-technique-too-hard = „{ $name }“ übersteigt diese Schwierigkeit: Die Technik gehört zur Stufe { tier-name }
refusal-generate-wish = es fand sich kein solches { genre-name }-Rätsel in { $size }: Ändere Größe, Schwierigkeit oder Motiv
refusal-generate-answer-blank = die Lösung hat leere Felder: Schreibe jedes als # oder .
refusal-generate-answer-broken = das ist keine { genre-name }-Lösung. { $rule }
refusal-generate-answer-too-hard = selbst mit allen Vorgaben ist diese Lösung bei dieser Schwierigkeit nicht zu erreichen
refusal-generate-no-clues = für diese Lösung fanden sich keine solchen Vorgaben: Versuch eine andere Schwierigkeit

refusal-on-line = in Zeile { $number }: { $cause }
refusal-of-puzzle = bei Rätsel { $number }: { $cause }
refusal-genre-undecided = das kann Cave oder Creek sein: Gib es mit --genre cave oder --genre creek an
refusal-size = „{ $text }“ ist keine Größe: Schreibe BREITExHÖHE, etwa 10x10
refusal-count = { $size } ist zu groß zum Zählen: Die Grenze liegt bei { $cells } Feldern und einer kürzeren Seite von höchstens { $side }
refusal-board-empty = das Gitter ist leer
refusal-board-ragged = die Zeile { $row } des Gitters hat die Länge { $found }, Zeile 1 aber { $expected }
refusal-board-symbol = in Zeile { $row } des Gitters steht { $symbol }: Schreibe # für geschwärzt, . für offen, ? für leer
refusal-board-size = das Gitter hat die Größe { $found }, das Rätsel aber { $expected }
refusal-twins-size = das Gitter hat die Größe { $size }, die Grenze liegt aber bei { $most }x{ $most }
refusal-twins-blank = das Gitter ist keine Creek-Lösung: Zeile { $row }, Spalte { $column } ist leer
refusal-twins-broken = { $rule ->
   *[stranded] das Gitter ist keine Creek-Lösung: Ein Teil des Wassers ist abgeschnitten
    [nothing-open] das Gitter ist keine Creek-Lösung: Es muss Wasser geben
}
refusal-short-link = das ist ein Kurzlink, dem Karst nicht folgen kann: Öffne ihn im Browser und kopiere dort die volle Adresse
refusal-clues-in-cells = in diesem Rätsel stehen die Zahlen in den Feldern, also ist es kein { genre-name }
refusal-clues-on-corners = in diesem Rätsel stehen die Zahlen auf den Ecken, also ist es kein { genre-name }
refusal-no-clues = in diesem Gitter steht keine Zahl
refusal-foreign = in Zeile { $row }, Spalte { $column } steht „{ $entry }“, doch Cave und Creek kennen als Vorgaben nur Zahlen und „?“
refusal-link-too-few = die Vorgaben füllen ein Gitter von { $size } nicht aus: Kopiere noch einmal alle
refusal-penpa-damaged = dieser Penpa+-Link ist abgeschnitten oder beschädigt: Kopiere noch einmal den ganzen Link
refusal-penpa-too-old = dieser Link stammt aus der ersten Version von Penpa: Öffne ihn in Penpa+ und teile ihn von dort neu
refusal-penpa-grid = { $grid ->
    [hex] dieses Penpa+-Gitter besteht aus Sechsecken, und Karst kennt nur quadratische Felder
    [tri] dieses Penpa+-Gitter besteht aus Dreiecken, und Karst kennt nur quadratische Felder
   *[other] dieses Penpa+-Gitter ist vom Typ „{ $grid }“, und Karst kennt nur ein einfaches Gitter aus quadratischen Feldern
}
refusal-penpa-shape = in diesem Penpa+-Gitter sind Felder entfernt oder verbunden, oder es ist gekippt, und Karst kennt nur volle Rechtecke
refusal-penpa-drawn = dieses Penpa+-Rätsel hat { $drawn ->
    [shading] vorgefärbte Felder
    [symbols] Symbole
    [lines] Linien oder Gebiete
    [cages] Käfige
    [thermometers] Thermometer
    [arrows] Pfeile
   *[shapes] gezeichnete Formen
    [small-numbers] Zahlen auf den Kanten oder kleine Zahlen in den Feldern
    [outside-numbers] Vorgaben außerhalb des Gitters
    [mixed-numbers] Zahlen sowohl in Feldern als auch auf Ecken
}, und das gehört zu anderen Regeln als denen von Karst
refusal-grid-ragged = die Zeile { $row } des Gitters hat die Länge { $found }, die meisten aber { $expected }: Gib jeder Stelle einen Eintrag, bei Zahlen über 9 mit Leerzeichen dazwischen
refusal-grid-size = als Größe ist { $stated } angegeben, doch das Gitter hat { $found } Stellen: Such nach einer fehlenden Zeile oder Spalte, oder berichtige die Größe
refusal-grid-gap = auf Zeile { $row } des Gitters folgt eine Leerzeile: Entferne sie, oder öffne die Gitter einzeln
refusal-grid-dash = der Strich in Zeile { $row }, Spalte { $column } kann ein „?“ oder eine leere Stelle sein, da das Gitter auch Punkte enthält: Schreib „?“ oder einen Punkt
refusal-grid-spaces = das Gitter zeigt leere Stellen durch Leerzeichen, die sich nicht abzählen lassen: Schreib für jede einen Punkt

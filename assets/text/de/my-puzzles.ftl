### Fremde und eigene Rätsel.

my-puzzles-title = Meine Rätsel
my-puzzles-paste = Rätsel einfügen
my-puzzles-paste-note = Link (puzz.link, Penpa+) oder Zahlenzeilen
my-puzzles-file = Datei öffnen
my-puzzles-file-note = Text, CSV oder pzprv3
my-puzzles-new = Rätsel eingeben
my-puzzles-new-note = Aus einem Buch oder selbst erdacht
my-puzzles-desktop-note = Du kannst auch überall Strg+V drücken oder eine Datei ins Fenster ziehen.

which-genre-title = Welches Rätsel ist das?
which-genre-note = Das Gitter verrät es nicht, und seine Zahlen passen zu beiden.

item-play = Spielen
item-edit = Vorgaben bearbeiten
item-rename = Umbenennen
item-share = Als Link teilen
item-remove = Entfernen

rename-heading = Rätsel benennen
rename-title = Titel
rename-author = Autor
rename-save = Speichern

new-draft-title = Rätsel eingeben
new-draft-note = Die Größe zählt Felder und lässt sich später ändern.
new-draft-begin = Beginnen
resize-title = Größe ändern
resize-note = Zeilen kommen und gehen unten, Spalten rechts. Das lässt sich zurücknehmen.
resize-confirm = Ändern

editor-unknown = Unbekannte Zahl
editor-erase = Löschen
editor-size = Größe
editor-draw = Zeichnen
editor-spares = Unnötige
editor-set-clues = Vorgaben setzen
editor-show-answer = Lösung zeigen
editor-show-answer-note = Sobald es nur eine gibt
editor-clear-clues = Vorgaben löschen
editor-clear-drawing = Zeichnung löschen
editor-clue-count = { $clues ->
    [one] { $clues } Vorgabe
   *[other] { $clues } Vorgaben
}

editor-empty = Noch keine Vorgaben
editor-empty-note = { $genre ->
   *[cave] Tippe ein Feld an, dann seine Zahl. Oder zeichne eine Lösung, Karst setzt die Zahlen.
    [creek] Tippe eine Ecke an, dann ihre Zahl. Oder zeichne eine Lösung, Karst setzt die Zahlen.
}
editor-checking = Prüfe…
editor-undecided = Zu schwer zu sagen
editor-one = Eindeutig
editor-one-of-tier = Eindeutig · { tier-name }
editor-break-in = { $cells ->
    [one] Einstieg: „{ $technique }“, im umrahmten Feld.
   *[other] Einstieg: „{ $technique }“, in den umrahmten Feldern.
}
editor-several-note = { $cells ->
    [one] Das getönte Feld ist noch unklar.
   *[other] Die { $cells } getönten Felder sind noch unklar.
}
editor-several-at-most-note = Einige der { $cells } getönten Felder sind noch unklar.
editor-none-note = { $clues ->
    [one] Die markierte Vorgabe ist unerfüllbar. Vertippt?
   *[other] Die { $clues } markierten Vorgaben widersprechen sich. Vertippt?
}
editor-spares-note = { $clues ->
    [0] Jede Vorgabe ist nötig.
    [one] Die leuchtende Vorgabe ist unnötig.
   *[other] Eine beliebige der { $clues } leuchtenden Vorgaben kann weg.
}
editor-spares-at-least-note = { $clues ->
    [0] Karst gab auf, bevor es eine unnötige Vorgabe fand.
    [one] Die leuchtende Vorgabe ist unnötig, vielleicht auch andere.
   *[other] Eine beliebige der { $clues } leuchtenden Vorgaben kann weg, vielleicht auch andere.
}
editor-not-saving = Dieser Entwurf wird nicht gespeichert.
editor-drawing = Zeichne die Lösung
editor-drawing-note = { $genre ->
   *[cave] Setze die Wände durch Tippen oder Ziehen, dann wähle eine Stufe.
    [creek] Setze die Ufer durch Tippen oder Ziehen, dann wähle eine Stufe.
}
editor-drawing-broken = Noch keine Lösung

sheet-title = Rätsel drucken
sheet-note = Ein PDF der Vorgaben, ohne deine Markierungen.
sheet-fresh-title = Neue Rätsel drucken
sheet-per-page = Rätsel pro Seite
sheet-paper = Papier
sheet-a4 = A4
sheet-letter = Letter
sheet-answers = Lösungen
sheet-answers-note = Auf einer eigenen Seite
sheet-save = PDF speichern

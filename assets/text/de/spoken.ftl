### Was nur ein Screenreader sagt.

spoken-board = { genre-name }-Gitter, { $height } Zeilen mal { $width } Spalten
spoken-place = Zeile { $row }, Spalte { $column }
# Orte haben keinen Artikel und folgen auf einen Doppelpunkt, damit jede Art von Ort passt.
spoken-corner-place = Ecke { $corner ->
   *[top-left] oben links
    [top-right] oben rechts
    [bottom-left] unten links
    [bottom-right] unten rechts
} von { $place }
spoken-edge-place = { $side ->
   *[top] über { $place }
    [bottom] unter { $place }
    [left] links von { $place }
    [right] rechts von { $place }
}
spoken-list = { $list }; { $item }
spoken-list-cut = { $list }; und noch { $more }
spoken-sentences = { $first } { $second }

spoken-cell = Zeile { $row }, Spalte { $column }: { mark-word }.
spoken-number-cell = Zeile { $row }, Spalte { $column }: Zahl { $clue }.
spoken-sees = Sieht { $least }, könnte { $most } sehen.
spoken-corners = Ecken: { $numbers }.
spoken-corner = { $corner ->
   *[top-left] oben links { $clue }
    [top-right] oben rechts { $clue }
    [bottom-left] unten links { $clue }
    [bottom-right] unten rechts { $clue }
}
spoken-on-trial = Im Versuch.
spoken-empty-place = Zeile { $row }, Spalte { $column }: keine Vorgabe.

spoken-outlined = { $count ->
    [one] Umrahmtes Feld: { $places }.
   *[other] Umrahmte Felder: { $places }.
}
spoken-ringed = Eingekreistes Feld: { $places }.
spoken-tinted = { $genre ->
   *[cave] { $mark ->
        [shaded] Getönte Wand: { $places }.
        [open] Getönte Höhle: { $places }.
       *[blank] Getönt und leer: { $places }.
    }
    [creek] { $mark ->
        [shaded] Getöntes Ufer: { $places }.
        [open] Getöntes Wasser: { $places }.
       *[blank] Getönt und leer: { $places }.
    }
}
spoken-clue-at = Die { $clue } steht hier: { $place }.
spoken-fences = { $count ->
    [one] Der Zaun verläuft { $places }.
   *[other] Zäune verlaufen { $places }.
}
spoken-wrong = { $count ->
    [one] Falsche Markierung: { $places }.
   *[other] Falsche Markierungen: { $places }.
}
spoken-at = Ort: { $places }.

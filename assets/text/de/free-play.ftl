### Neue und geöffnete Rätsel und ihre Listen.

free-play-title = Freies Spiel
free-play-print = Drucken
free-play-play = Spielen
free-play-size = Größe
free-play-width = Breite
free-play-height = Höhe
free-play-difficulty = Schwierigkeit
free-play-symmetric = Symmetrische Vorgaben
free-play-by-rung = Nach Sprosse wählen
free-play-by-rung-note = Nach den Regeln des Lösers
free-play-theme = Motiv
free-play-no-theme = Keins
free-play-no-theme-note = Die Zahlen stehen, wo sie nötig sind.
free-play-needs = Eine Technik üben
free-play-needs-note = Sie kommt in den Tipps sicher vor
free-play-technique = Technik

free-play-expert-note = Erkenne Muster aus mehreren Zahlen.
free-play-rung-note = { $rung ->
   *[count] Eine Zahl nach der anderen genügt.
    [checker] Höhle und Wand kreuzen sich nie.
    [linear] Addiere und subtrahiere Zahlenreihen.
    [pair] Vergleiche benachbarte Zahlen.
    [connect] Bedenke, was verbunden bleiben muss.
    [probe] Folge einer Annahme, bis sie scheitert.
}

list-under-way = Begonnen
list-mine = Entwürfe und geöffnete Rätsel
list-draft = Entwurf
list-no-answer = Keine Lösung
list-several-answers = Mehrere Lösungen
list-remove = { $title } entfernen
list-more = Mehr zu { $title }
list-solved = Gelöst

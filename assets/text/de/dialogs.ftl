### Karten, die über einem Bildschirm erscheinen.

menu-pause = Pause
menu-restart = Neu beginnen
menu-restart-note = Lässt sich zurücknehmen
menu-replay = Noch einmal spielen
menu-replay-note = Dein erstes Ergebnis bleibt stehen
menu-new-puzzle = Neues Rätsel
menu-new-puzzle-note = Dieses wartet unter „Freies Spiel“
menu-share-position = Stellung teilen
menu-share-position-note = Ein Link mit deinen Markierungen
menu-print = Drucken
menu-copy-link = puzz.link-Link kopieren
menu-how-to-play = Anleitung
menu-settings = Einstellungen
menu-tint = Teile tönen
menu-tint-note = Zeigt, was noch getrennt ist
menu-notes = Notizpinsel
menu-notes-note = Zäune, Kopplungen, zwei Stifte
menu-corral = Corral
menu-corral-note = Zaun ziehen statt Felder füllen

pause-title = Pause
pause-note = Die Uhr steht.
pause-resume = Weiter

removal-title = Rätsel entfernen?
removal-keeps-marks = Es verschwindet aus dieser Liste. Seine Markierungen bleiben anderswo erhalten.
removal-keeps-win = Es verschwindet aus dieser Liste und zählt weiter als gelöst.
removal-loses-marks = Seine Markierungen gehen dabei endgültig verloren.
removal-loses-draft = Der Entwurf geht samt allen Markierungen endgültig verloren.
removal-confirm = Entfernen
removal-cancel = Behalten

making-title = Dein Rätsel entsteht
making-clues = Vorgaben werden gesetzt
making-sheet = Dein Blatt entsteht
making-out-genre = Rätselart wird bestimmt
making-recipe = { genre-name } · { $size } · { $difficulty }

dialog-cancel = Abbrechen
dialog-dismiss = Schließen

### Technikseiten, Übungen und Rückblicke.

techniques-title = Techniken
coach-practise-named = „{ $technique }“ üben
coach-weak = Vor ein paar Tagen: { $found } der letzten { $tried } gefunden
coach-hinted = { $hints ->
    [one] Du hast dafür einen Tipp genommen
   *[other] Du hast dafür { $hints } Tipps genommen
}
coach-about = Über „{ $technique }“
coach-due = Etwas zum Üben
skill-none = Noch nicht geübt
skill-recent = Zuletzt { $found } von { $tried } gefunden
skill-hints = { $hints ->
    [one] { $hints } Tipp genommen
   *[other] { $hints } Tipps genommen
}
skill-totals = Übungen: { $found } gefunden, { $missed } verfehlt. Tipps: { $hints }.

coach-waiting = Suche ein Beispiel…
coach-example = Hier ist es der leichteste Zug, und die Stelle leuchtet. Siehst du ihn? Der nächste Schritt zeigt den Grund.
coach-next-step = Weiter
coach-another = Neues Beispiel
coach-idea = Die Idee
coach-look = So erkennst du es
coach-puzzle = Rätsel spielen
coach-practise = Üben: fünf Stellungen

drill-making = Fünf Stellungen entstehen
drill-subject = Übung
drill-title = Finde den Zug
drill-task = { $look } Markiere ein Feld, das daraus folgt.
drill-unmarked = { $genre ->
   *[cave] Markiere erst ein Feld: Tippe einmal für Wand, zweimal für Höhle.
    [creek] Markiere erst ein Feld: Tippe einmal für Ufer, zweimal für Wasser.
}
drill-right-otherwise = Das stimmt, aber aus einem anderen Grund. Mit „{ $technique }“ gibt es einen leichteren Zug. Versuch es noch einmal.
drill-give-up = Zeigen
drill-check = Prüfen
drill-found = Gefunden
drill-missed = Diesmal nicht
drill-shown = Hier ist er
drill-skip = Auslassen
drill-next = Weiter
drill-score = { $found } von { $count } gefunden
drill-verdict = { $missed ->
    [0] Alle! Achte nun in deinen Rätseln darauf.
    [1] Fast alle. Achte nun in deinen Rätseln darauf.
   *[other] Das braucht ein paar Anläufe. Karst schlägt es in drei Tagen wieder vor.
}
drill-again = Noch fünf

review-title = Rückblick
review-plot = Zeit vor jedem Zug
review-earlier = Früherer Moment
review-later = Späterer Moment
review-move = Zug { $number }
review-trial-move = Zug { $number }, im Versuch
review-pause = Eine lange Pause
review-hint = Tipp genommen
review-slip = Ein Patzer
review-unrecorded = Nicht aufgezeichnet
review-way-on = Am leichtesten ging es hier mit „{ $technique }“ weiter.
review-after-wrong-marks = Eine Markierung gehörte nicht zur Lösung. Um weiterzukommen, musste sie wieder weg.
review-no-way-on = Karst findet hier keinen Zug mit kurzer Begründung.
review-why = Warum?
review-practise = Üben
review-back = Zum Rückblick
review-totals = { $moves ->
    [one] { $moves } Zug, { review-slips }.
   *[other] { $moves } Züge, { review-slips }.
}
review-slips = { $slips ->
    [0] ohne Patzer
    [one] mit { $slips } Patzer
   *[other] mit { $slips } Patzern
}
review-partial = Ein Teil wurde anderswo gespielt oder bevor Züge aufgezeichnet wurden.

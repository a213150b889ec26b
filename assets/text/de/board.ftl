### Der Spielbildschirm.

board-skip = Später
board-menu = Menü
board-pause = Uhr anhalten

brush-cycle = Wechsel
brush-fence = Zaun
brush-cross = Kreuz
brush-shade = { $genre ->
   *[cave] Wand
    [creek] Ufer
}
brush-open = { $genre ->
   *[cave] Höhle
    [creek] Wasser
}
brush-notes = Notizen
notes-tool-link = Koppeln
notes-tool-first-pencil = Rosa
notes-tool-second-pencil = Grün
# „Rückgängig“ und „Wiederholen“ sind zu lang für die Werkzeugleiste.
tool-undo = Zurück
tool-redo = Vor
tool-inspect = Lupe
tool-drop = Verwerfen
tool-keep = Behalten
tool-trial = Versuch
tool-hint = Tipp

status-check = Prüfen
status-fit = Alles
status-full-but-wrong = Voll, aber falsch. Zeig, warum
status-searching = Suche einen Zug…
status-trial-wins = Gelöst! Jetzt nur noch behalten
status-nothing-broken = Keine Regel ist verletzt
status-inspecting = Tippe eine Zahl an
status-not-saving = Züge werden nicht gespeichert
status-visit = Ungespeichert. Geh zurück zu deinem Spiel
status-visit-answered = Das ist die Lösung
status-in-trial = Probiere, dann behalte oder verwirf
status-no-answer = Das Rätsel hat keine Lösung
status-several-answers = Das Rätsel hat mehrere Lösungen
status-time-to-beat = Zu schlagen: { $time }
status-time-passed = Zu schlagen war { $time }
status-cramped = Zoom: zwei Finger oder Strg+Rad

status-meter = { $genre ->
   *[cave] Diese { $clue } sieht { $least }, möglich: { $most }
    [creek] { $blanks ->
        [0] Diese { $clue }: { banks-touched }, kein leeres Feld
        [one] Diese { $clue }: { banks-touched }, { $blanks } leeres Feld
       *[other] Diese { $clue }: { banks-touched }, { $blanks } leere Felder
    }
}
banks-touched = { $least ->
    [0] kein Ufer
   *[other] { $least } Ufer
}

misstep-undo = Zurück
misstep-erase = Löschen
misstep-line-clash = Eine Linie passt nicht zu ihrem Umfeld
misstep-too-many = { $genre ->
   *[cave] Nun sieht die { $clue } schon { $least } Felder
    [creek] Nun berührt die { $clue } schon { banks-touched }
}
misstep-too-few = { $genre ->
   *[cave] { $most ->
        [one] Nun kann die { $clue } nur sich selbst sehen
       *[other] Nun kann die { $clue } nur { $most } Felder sehen
    }
    [creek] { $most ->
        [0] Nun kann die { $clue } kein Ufer haben
       *[other] Nun kann die { $clue } nur { $most } Ufer haben
    }
}
misstep-no-exact-fit = Nun kann die { $clue } nicht genau { $clue } sehen
misstep-stranded = { $genre ->
   *[cave] { $by ->
       *[shaded] Diese Wand zerteilt die Höhle
        [open] So zerfällt die Höhle in zwei Teile
        [line] Diese Linie zerteilt die Höhle
    }
    [creek] { $by ->
       *[shaded] Dieses Ufer zerteilt das Wasser
        [open] So zerfällt das Wasser in zwei Teile
    }
}
misstep-sealed-wall = { $by ->
    [shaded] Diese Wand kommt nicht zum Rand
   *[other] Das trennt eine Wand vom Rand
}

hint-where-to-suppose = { $look } Probiere das eingekreiste Feld.
hint-see-it = Ich seh’s
hint-tell-why = Warum?
hint-show-move = Zug zeigen
hint-step-through = Schrittweise
hint-next-frame = Und dann?
hint-skip = Zum Ende
hint-show-cases = Fälle zeigen
hint-next-case = Nächster Fall
hint-keep-fences = Zäune merken
hint-another = Noch ein Tipp
board-carry-on = Weiter
board-page-of = { $number } von { $count }
hint-case-of = Fall { $number } von { $count }
hint-first-frame = Anfang
hint-frame-of = Schritt { $number } von { $count }
hint-last-frame = Ende

hint-at-least = mind. { $least }
hint-at-most = max. { $most }
hint-between = { $least } bis { $most }

hint-none-title = Kein Tipp
hint-close = Schließen
mistakes-title = Da stimmt etwas nicht
mistakes-show = Zeigen
mistakes-fix = Ich mach’s
mistakes-rewind = Zurück bis davor
mistakes-found = { $count ->
    [one] Eine deiner Markierungen gehört nicht zur Lösung. Ein Tipp könnte dich jetzt irreführen.
   *[other] { $count } deiner Markierungen gehören nicht zur Lösung. Ein Tipp könnte dich jetzt irreführen.
}
mistakes-shown = Ändere, was gestreift ist, oder geh zurück bis vor deine erste falsche Markierung.
hint-none-no-answer = Dieses Rätsel hat keine Lösung, also ist kein Zug richtig.
hint-none-finished = Alle Felder stimmen. Behalte den Versuch, dann bist du fertig.
hint-none-nothing-forced = Hier ist kein Zug zwingend: Das Rätsel hat mehr als eine Lösung.
hint-none-gave-up = Karst hat gesucht, so weit es kann, und keinen zwingenden Zug gefunden.

board-done = Fertig

newcomer-title = Neu bei { genre-name }?
newcomer-text = Lerne die Regeln in einer Minute an ein paar winzigen Gittern. Danach geht es gleich hier weiter.
newcomer-text-with-time = Es gilt, { $time } zu schlagen. Die Uhr wartet, während du die Regeln lernst, und danach geht es gleich hier weiter.
newcomer-accept = Regeln lernen
newcomer-decline = Kenne ich

prompt-next = Weiter
prompt-play-level = Level spielen
prompt-back-to-puzzle = Zurück zum Rätsel
prompt-taps = { $genre ->
   *[cave] Einmal tippen: Wand, zweimal: Höhle
    [creek] Einmal tippen: Ufer, zweimal: Wasser
}
prompt-fences = Linien antippen oder nachziehen
prompt-wrongly-shaded = { $genre ->
   *[cave] Das ist Wand. Noch einmal für Höhle
    [creek] Das ist Ufer. Noch einmal für Wasser
}
prompt-wrongly-open = { $genre ->
   *[cave] Das ist Höhle. Noch zweimal für Wand
    [creek] Das ist Wasser. Noch zweimal für Ufer
}

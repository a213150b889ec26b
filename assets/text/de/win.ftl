### Ein gelöstes Rätsel.

win-scene = { $genre ->
   *[cave] Die Lösung als erleuchtete Höhle
    [creek] Die Lösung als Landschaft
}

win-solved-in = Gelöst in { $time }
win-replayed-in = Erneut gelöst in { $time }
win-chapter-cleared = Kapitel { $number } komplett
win-chapter-passed = Kapitel { $number } bestanden
win-journey-complete = Reise vollendet

win-help = { $from ->
   *[clean] { $hints ->
        [0] Ohne Tipps
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
    [file] Aus Datei fortgesetzt · { win-hints }
}
win-time = Gelöst in { win-figures }
win-first-solve = Erstmals in { win-figures }
win-figures = { $from ->
   *[clean] { $time } · { win-hints }
    [file] { $time } · { win-hints } · aus Datei fortgesetzt
}
win-hints = { $hints ->
    [0] ohne Tipps
    [one] { $hints } Tipp
   *[other] { $hints } Tipps
}
win-best = Rekord { $time }
win-fastest = Dein Rekord: { genre-name } { $size }, { $tier }
win-faster = { $lead } schneller als sonst ({ $size }, { $tier })
win-beat-friend = Zielzeit { $time } um { $lead } unterboten
win-tied-friend = Zielzeit { $time } genau getroffen
win-friend-took = Zu schlagen war { $time }
win-levels-left = { $left ->
    [one] { $left } Level bleibt offen
   *[other] { $left } Level bleiben offen
}
win-chapter-ahead = Als Nächstes: { $title }
win-journey-levels = { $genre ->
   *[cave] Alle { $levels } Höhlen erkundet, in { $time }
    [creek] Allen { $levels } Bächen gefolgt, in { $time }
}
win-journey-unaided = { $unaided } ohne Tipps

win-review = Rückblick ansehen
win-review-note = Dein Lösungsweg, Zug um Zug
win-pause = Längste Pause { $time }
win-pause-and-way-on = Längste Pause { $time }; am leichtesten war da „{ $technique }“
win-jump = Zum Finale springen
win-jump-note = Löse es und bestehe das Kapitel
win-show-grid = Gitter zeigen
win-show-scene = Bild zeigen
win-share = Teilen
win-next-level = Nächstes Level
win-next-chapter = Nächstes Kapitel
win-next-puzzle = Nächstes Rätsel
win-next-quick = Mini des Tages
win-next-daily = { genre-name } des Tages

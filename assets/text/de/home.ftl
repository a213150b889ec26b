### Startbildschirm, Karte und Tagesrätsel.

home-title = Karst

home-continue = Weiterspielen
home-next-level = Nächstes Level
home-start = Start
home-start-note = Lerne { genre-name } beim Spielen

home-today = Heute
home-journeys = Reisen
cave-motto = Zähle, was jede Zahl sieht
creek-motto = Halte das Wasser zusammen

journey-tally = { $solved } von { $total }
journey-length = { $levels } Level
journey-cleared = Komplett
journey-chapter = { $number } · { $title }
journey-finale = Finale
journey-skip = Löse es und spring zu Kapitel { $next }
journey-skip-to-the-end = Löse es und öffne alle Level
journey-other-versions = Andere Fassungen dieser Level
journey-find-next = Nächstes Level zeigen
journey-lesson = Lektion { $number }
journey-other-version = { $level }, andere Fassung
journey-finale-level = { $level }. Finale: { $name }
journey-level = { $state ->
    [solved] Level { $chapter }–{ $number }, gelöst
    [under-way] Level { $chapter }–{ $number }, begonnen
    [next] Level { $chapter }–{ $number }, als Nächstes dran
    [shortcut] Level { $chapter }–{ $number }, eine Abkürzung am Kapitel vorbei
    [locked] Level { $chapter }–{ $number }, gesperrt
   *[open] Level { $chapter }–{ $number }
}

daily-title = Tagesrätsel
daily-quick = Mini
daily-under-way = Begonnen
daily-solved = Gelöst
daily-solved-in = Gelöst { $time }
daily-theme = Motiv bei { genre-name }: { $name }
daily-longest-streak = { $days ->
    [one] Deine längste Serie: { $days } Tag.
   *[other] Deine längste Serie: { $days } Tage.
}
daily-note = Eines der drei Rätsel eines Tages genügt für die Serie, und verpasste Tage kannst du nachholen. Die Rätsel sind für alle gleich und werden, bis auf das Mini, im Lauf der Woche schwerer.
daily-back-to-today = Zurück zu heute
daily-board = Tagesrätsel { $title }: { $note }
daily-earlier = Früher
daily-later = Später
daily-day = { $state ->
    [solved] { $date }, { $solved } von { $total } gelöst
    [under-way] { $date }, begonnen
   *[unplayed] { $date }
}

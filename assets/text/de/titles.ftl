### Wie Spiele und Lektionen heißen.

title-level = { genre-name } · { $chapter }–{ $number }
title-daily = { genre-name } · { $date }
title-finale = Finale: { $name }
title-quick-daily = Mini des Tages
title-puzzle = { genre-name } · { $size }
title-lesson = { genre-name } · Lektion { $chapter }

title-parts = { $first } · { $second }
title-the-rules = Die Regeln
title-opened = Geöffnet
title-by = von { $author }
title-cut = { $start }…
title-visit = Geteilte Stellung
title-streak = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
}

title-rung = { $rung ->
   *[count] Zählen
    [checker] Schach
    [linear] Linear
    [pair] Paar
    [connect] Verbund
    [probe] Probe
}
title-up-to-rung = { $rung ->
   *[count] Bis Zählen
    [checker] Bis Schach
    [linear] Bis Linear
    [pair] Bis Paar
    [connect] Bis Verbund
    [probe] Bis Probe
}

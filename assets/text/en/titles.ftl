### What games and lessons are called: over the board, in lists and on the home screen.

title-level = { genre-name } · { $chapter }–{ $number }
title-daily = { genre-name } · { $date }
title-finale = Finale: { $name }
title-quick-daily = Quick daily
title-puzzle = { genre-name } · { $size }
title-lesson = { genre-name } · Lesson { $chapter }

## The line under a title.

# Two facts side by side, such as a tier and a time.
title-parts = { $first } · { $second }
title-the-rules = The rules
# A puzzle from a link or a file, which has no tier.
title-opened = Opened
title-by = by { $author }
# A title or a name that has been cut short.
title-cut = { $start }…
title-visit = Shared position
title-streak = { $days }-day streak

## A rung is a kind of reasoning, and a genre's rungs make a ladder.

title-rung = { $rung ->
   *[count] Count
    [checker] Checker
    [linear] Linear
    [pair] Pair
    [connect] Connect
    [probe] Probe
}
title-up-to-rung = { $rung ->
   *[count] Up to count
    [checker] Up to checker
    [linear] Up to linear
    [pair] Up to pair
    [connect] Up to connect
    [probe] Up to probe
}

### A won puzzle: its picture and its card.

# What a screen reader calls the picture.
win-scene = { $genre ->
   *[cave] The answer, as a lit cavern
    [creek] The answer, as a landscape
}

## The card on a won puzzle. A time is as the clock shows it, such as 4:12.

win-solved-in = Solved in { $time }
win-replayed-in = Replayed in { $time }
win-chapter-cleared = Chapter { $number } cleared
win-chapter-passed = Chapter { $number } passed
win-journey-complete = Journey complete

## Remarks under its title. $from is "file" if the game began with a file's marks.

win-help = { $from ->
   *[clean] { $hints ->
        [0] No hints
        [one] { $hints } hint
       *[other] { $hints } hints
    }
    [file] From a file's marks · { win-hints }
}
win-time = Solved in { win-figures }
win-first-solve = First solve { win-figures }
win-figures = { $from ->
   *[clean] { $time } · { win-hints }
    [file] { $time } · { win-hints } · from a file's marks
}
win-hints = { $hints ->
    [0] no hints
    [one] { $hints } hint
   *[other] { $hints } hints
}
win-best = Best { $time }
win-fastest = Your fastest { $tier } { $size } { genre-name }
win-faster = { $lead } faster than your usual { $tier } { $size }
win-beat-friend = You beat your friend's { $time } by { $lead }
win-tied-friend = You tied your friend's { $time }
win-friend-took = Your friend took { $time }
win-levels-left = { $left ->
    [one] { $left } level stays open
   *[other] { $left } levels stay open
}
win-chapter-ahead = Next: { $title }
win-journey-levels = { $genre ->
   *[cave] All { $levels } caves explored, in { $time }
    [creek] All { $levels } creeks followed, in { $time }
}
win-journey-unaided = { $unaided } with no hints

## What it offers

win-review = Review your solve
win-review-note = Play it back, move by move
win-pause = Longest pause { $time }
win-pause-and-way-on = Longest pause { $time }, when the easiest way on was { $technique }
win-jump = Jump to the finale
win-jump-note = Solve it to pass this chapter
win-show-grid = Show the grid
win-show-scene = Show the picture
win-share = Share
win-next-level = Next level
win-next-chapter = Next chapter
win-next-puzzle = Next puzzle
win-next-quick = Quick daily
win-next-daily = Today's { genre-name }

### Wins by genre and tier.

statistics-title = Statistics
statistics-summary = { $solved ->
    [0] Nothing solved yet
    [one] { $solved } puzzle solved: { statistics-levels }, { statistics-days }
   *[other] { $solved } puzzles solved: { statistics-levels }, { statistics-days }
}
statistics-levels = { $levels ->
    [0] no levels
    [one] { $levels } level
   *[other] { $levels } levels
}
statistics-days = { $days ->
    [0] no daily puzzles
    [one] { $days } daily puzzle
   *[other] { $days } daily puzzles
}
statistics-note = Only a puzzle's first solve counts. Best is the quickest without a hint.

## The table: its narrow columns, and the row for puzzles that have no tier.

statistics-solved = Solved
statistics-unaided = No hints
statistics-best = Best
statistics-mean = Mean
statistics-ungraded = Other

## The plot of times, and its key.

statistics-times = Times
statistics-aided = With hints
statistics-median = Median
# A row of it, for screen readers.
statistics-row = { $count ->
    [one] { $tier }, { $size }: one solve, in { $median }
   *[other] { $tier }, { $size }: { $count } solves from { $least } to { $most }, with a median of { $median }
}

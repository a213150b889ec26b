### Why something is refused: the cause, and then what to do. These follow a colon in the terminal,
### so they begin in lower case and have no full stop. The game gives the first letter a capital, so
### none may begin with the player's $text. A $size is written as 10x10.

# Any refusal, as the game shows it.
refusal-alone = { $refusal }.

## Links and files

refusal-empty = the text is empty: copy a puzzle's link first
refusal-too-long = this is too large for a puzzle: open a link, or a file of up to { $mebibytes } MiB
refusal-no-puzzle = there is no puzzle here: open a Cave or Creek link, a pzprv3 file, or a grid with a row on each line
refusal-page = this address holds no puzzle that Karst can read: look on its page for a puzz.link or Penpa+ link
refusal-short-link = this is a shortened link, which Karst cannot follow: open it in a browser, and copy the full address from there
refusal-several = there are several different puzzles here: open one at a time
refusal-genre = the genre is "{ $text }", and Karst plays only Cave and Creek
refusal-other-genre = this puzzle says that it is { genre-name }, so it cannot be opened as { $asked }
refusal-variant = this puzzle has variant rules, and Karst plays only the standard ones
refusal-clues-in-cells = this puzzle has its numbers in cells, so it cannot be { genre-name }
refusal-clues-on-corners = this puzzle has its numbers on corners, so it cannot be { genre-name }
refusal-no-clues = this grid has no numbers in it
refusal-foreign = row { $row }, column { $column } has "{ $entry }", which is no clue of Cave or Creek: those are numbers, or ?
refusal-no-size = the puzzle's size is missing: copy the whole link or file again
refusal-side = the puzzle has "{ $text }" for a width or height: copy the whole link or file again
refusal-too-large = a size of { $text } is too large: Karst opens boards up to { $most }x{ $most }
refusal-clue = the clue { $number } at row { $row }, column { $column } is impossible: a { genre-name } number there is { $least } to { $most }. Check it against the original

## Links. $index counts characters.

refusal-link-symbol = the link has a stray "{ $text }" at character { $index } of its clues: copy the whole link again
refusal-link-number = the link's number at character { $index } of its clues is cut off: copy the whole link again
refusal-link-too-many = the link has too many clues for a { $size } board: copy it again, and nothing else
refusal-link-too-few = the clues stop short of filling a { $size } board: copy all of them again
refusal-link-ellipsis = the link is cut off by an ellipsis: copy its address, not its label
refusal-link-space = a space breaks the link at character { $index } of its clues: copy the whole link again
refusal-link-full-stop = the link's last dot may be a ? clue or a full stop: remove it, or add a / after it

## Files, which have a $section of clues and one of marks.

refusal-file-row = { $section ->
   *[clues] row { $row } of the clues is { $found } long and should be { $expected }: correct it, or copy the file again
    [marks] row { $row } of the marks is { $found } long and should be { $expected }: correct it, or copy the file again
}
refusal-file-entry = { $section ->
   *[clues] row { $row } of the clues has "{ $entry }": write a number, a dot for no clue, or - for a ? clue
    [marks] row { $row } of the marks has "{ $entry }": write # for shaded, + for open, or a dot for blank
}
refusal-file-cut-off = { $section ->
   *[clues] the file is cut off after { $found } of its { $expected } rows of clues: copy all of it again
    [marks] the file is cut off after { $found } of its { $expected } rows of marks: copy all of it again
}
refusal-file-extra-row = { $section ->
   *[clues] the file has too many rows of clues for a { $size } board: correct it, or copy the file again
    [marks] the file has too many rows of marks for a { $size } board: correct it, or copy the file again
}

## Penpa+ links

refusal-penpa-damaged = this Penpa+ link is cut off or damaged: copy the whole link again
refusal-penpa-too-old = this link is from Penpa's first version: open it in Penpa+, and share it again from there
refusal-penpa-grid = { $grid ->
    [hex] this Penpa+ grid is hexagonal, and Karst plays only square cells
    [tri] this Penpa+ grid is triangular, and Karst plays only square cells
   *[other] this Penpa+ grid is of the kind "{ $grid }", and Karst plays only a plain grid of square cells
}
refusal-penpa-shape = this Penpa+ board has cells removed or joined, or is tilted, and Karst plays only whole rectangles
refusal-penpa-drawn = { $drawn ->
    [shading] this Penpa+ puzzle has given shading, which belongs to other rules than Karst's
    [symbols] this Penpa+ puzzle has symbols, which belong to other rules than Karst's
    [lines] this Penpa+ puzzle has lines or regions, which belong to other rules than Karst's
    [cages] this Penpa+ puzzle has cages, which belong to other rules than Karst's
    [thermometers] this Penpa+ puzzle has thermometers, which belong to other rules than Karst's
    [arrows] this Penpa+ puzzle has arrows, which belong to other rules than Karst's
   *[shapes] this Penpa+ puzzle has drawn shapes, which belong to other rules than Karst's
    [small-numbers] this Penpa+ puzzle has numbers on the sides of cells, or small ones within them, which belong to other rules than Karst's
    [outside-numbers] this Penpa+ puzzle has clues outside the board, which belong to other rules than Karst's
    [mixed-numbers] this Penpa+ puzzle has numbers both in cells and on corners, which belongs to other rules than Karst's
}

## Typed grids

refusal-grid-ragged = row { $row } of the grid is { $found } long, but the usual row is { $expected }: give every place an entry, with spaces between if a number is above 9
refusal-grid-size = the size is given as { $stated }, but the grid has { $found } places: look for a missing row or column, or correct the size
refusal-grid-gap = a blank line follows row { $row } of the grid: remove it, or open one grid at a time
refusal-grid-dash = the dash at row { $row }, column { $column } may be a ? clue or no clue, since the grid has dots too: write ? or a dot
refusal-grid-spaces = the grid leaves spaces for its empty places, which cannot be counted: write a dot for each

## Making a puzzle

refusal-generate-size = Karst makes puzzles with sides of { $least } to { $most }, not { $size }
refusal-generate-rung = { genre-name } has no rung called { $rung }
refusal-generate-not-found = no { $size } { genre-name } puzzle of that difficulty turned up: try a larger board
refusal-generate-theme = the theme “{ theme-name }” does not suit a { $size } { genre-name } board{ $theme ->
    [quarter-turn] : it needs a square one
   *[other] {""}
}
refusal-generate-technique = { genre-name }’s hints have no technique called { $id }
refusal-technique-id = { refusal-generate-technique }: they are { $ids }
refusal-generate-technique-too-hard = “{ $name }” is beyond that difficulty: it belongs to the tier { tier-name }
refusal-generate-wish = no { $size } { genre-name } puzzle like that turned up: try another size, difficulty or theme
refusal-generate-answer-blank = the answer has blank cells: write each as # or .
refusal-generate-answer-broken = that is not a { genre-name } answer. { $rule }
refusal-generate-answer-too-hard = even with every clue, that answer cannot be reached at this difficulty
refusal-generate-no-clues = no clues like that turned up for this answer: try another difficulty

## Arguments on the command line

refusal-on-line = line { $number }: { $cause }
refusal-of-puzzle = puzzle { $number }: { $cause }
refusal-genre-undecided = this could be Cave or Creek: say which with --genre cave or --genre creek
refusal-size = '{ $text }' is not a size: write WIDTHxHEIGHT, such as 10x10
refusal-count = { $size } is too large to count: the limit is { $cells } cells, with a shorter side of at most { $side }
refusal-board-empty = the board is empty
refusal-board-ragged = row { $row } of the board has { $found } cells, but row 1 has { $expected }
refusal-board-symbol = row { $row } of the board holds { $symbol }: write # for shaded, . for open, ? for blank
refusal-board-size = the board's size is { $found }, but the puzzle's is { $expected }
refusal-twins-size = the board is { $size }, but the limit is { $most }x{ $most }
refusal-twins-blank = the board is not a Creek answer: row { $row }, column { $column } is blank
refusal-twins-broken = { $rule ->
   *[stranded] the board is not a Creek answer: part of the water is cut off
    [nothing-open] the board is not a Creek answer: there must be some water
}

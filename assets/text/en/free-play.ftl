### Making a new puzzle, opening one from elsewhere, and the lists of both.

free-play-title = Free play
free-play-print = Print
free-play-play = Play
free-play-size = Size
free-play-width = Width
free-play-height = Height
free-play-difficulty = Difficulty
free-play-symmetric = Symmetric clues
free-play-by-rung = Choose by rung
free-play-by-rung-note = Set by the solver's own rules
free-play-theme = Theme
free-play-no-theme = None
free-play-no-theme-note = The numbers fall wherever they are needed.
free-play-needs = Practise a technique
free-play-needs-note = The puzzle's hints are sure to use it
free-play-technique = Technique

## What the chosen difficulty asks of the player. Other tiers borrow the line of a rung.

free-play-expert-note = Spot patterns over several numbers.
free-play-rung-note = { $rung ->
   *[count] One number at a time is enough.
    [checker] Cave and wall never cross at a point.
    [linear] Add and subtract whole runs of numbers.
    [pair] Compare neighbouring numbers.
    [connect] Think about what must stay joined.
    [probe] Follow a what-if until it fails.
}

## Lists of saved games.

list-under-way = Under way
list-mine = Drafts and opened puzzles
list-draft = Draft
list-no-answer = No answer
list-several-answers = Several answers
# For screen readers: a row's bin, its menu and its tick.
list-remove = Remove { $title }
list-more = More for { $title }
list-solved = Solved

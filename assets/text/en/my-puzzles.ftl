### Puzzles from elsewhere, and the player's own.

my-puzzles-title = My puzzles
my-puzzles-paste = Paste a puzzle
my-puzzles-paste-note = A puzz.link or Penpa+ link, or rows of numbers
my-puzzles-file = Open a file
my-puzzles-file-note = Text, CSV or pzprv3
my-puzzles-new = Enter a puzzle
my-puzzles-new-note = Copy one from a book, or set your own
my-puzzles-desktop-note = You can also press Ctrl+V on any screen, or drop a file on the window.

## A grid that does not name its genre.

which-genre-title = Which puzzle is this?
which-genre-note = The grid does not say, and its numbers would do for either.

## What can be done with one puzzle.

item-play = Play
item-edit = Edit the clues
item-rename = Rename
item-share = Share as a link
item-remove = Remove

rename-heading = Name this puzzle
rename-title = Title
rename-author = Author
rename-save = Save

## A draft's shape.

new-draft-title = Enter a puzzle
new-draft-note = The size counts cells, and can be changed later.
new-draft-begin = Begin
resize-title = Change the size
resize-note = Rows come and go at the bottom, and columns on the right. Undo takes it back.
resize-confirm = Resize

## The editor's controls. The first two are for screen readers.

editor-unknown = Unknown number
editor-erase = Erase
editor-size = Size
editor-draw = Draw
editor-spares = Spares
editor-set-clues = Set the clues
editor-show-answer = Show the answer
editor-show-answer-note = Whenever there is only one
editor-clear-clues = Clear the clues
editor-clear-drawing = Clear the drawing
editor-clue-count = { $clues ->
    [one] { $clues } clue
   *[other] { $clues } clues
}

## What the editor says of a draft: a title, and a note of two short lines.

editor-empty = No clues yet
editor-empty-note = { $genre ->
   *[cave] Tap a cell, then its number. Or draw an answer, and Karst sets the clues.
    [creek] Tap a corner, then its number. Or draw an answer, and Karst sets the clues.
}
editor-checking = Checking…
editor-undecided = Too hard to tell
editor-one = One answer
editor-one-of-tier = One answer · { tier-name }
editor-break-in = { $cells ->
    [one] Break-in: { $technique }, at the outlined cell.
   *[other] Break-in: { $technique }, at the outlined cells.
}
editor-several-note = { $cells ->
    [one] The tinted cell is still in doubt.
   *[other] The { $cells } tinted cells are still in doubt.
}
editor-several-at-most-note = Some of the { $cells } tinted cells are still in doubt.
editor-none-note = { $clues ->
    [one] The marked clue cannot be met. Check it for a slip.
   *[other] The { $clues } marked clues clash. Check them for a slip.
}
editor-spares-note = { $clues ->
    [0] Every clue is needed.
    [one] The lit clue is not needed.
   *[other] Any one of the { $clues } lit clues could go.
}
editor-spares-at-least-note = { $clues ->
    [0] Karst gave up before it found a spare clue.
    [one] The lit clue is not needed, and others may not be.
   *[other] Any one of the { $clues } lit clues could go, and perhaps others.
}
editor-not-saving = This draft is not being saved.
editor-drawing = Draw the answer
editor-drawing-note = { $genre ->
   *[cave] Tap or drag to put in the walls, then choose a tier.
    [creek] Tap or drag to put in the banks, then choose a tier.
}
editor-drawing-broken = Not yet an answer

## Printing.

sheet-title = Print this puzzle
sheet-note = A PDF of the clues, without your marks.
sheet-fresh-title = Print new puzzles
sheet-per-page = Puzzles on the page
sheet-paper = Paper
sheet-a4 = A4
sheet-letter = Letter
sheet-answers = Answers
sheet-answers-note = On a page of their own
sheet-save = Save PDF

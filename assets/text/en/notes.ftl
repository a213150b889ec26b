### Field notes: six live figures. Each has a title, a gist of one line, and a body. The messages
### after those are the captions, which say what the figure shows now, and its controls.

notes-title = Field notes
notes-subtitle = The mathematics, computed live
note-place = Note { $number } of { $total }
note-next = Next: { $title }

## Buttons under several figures

note-play = Play
note-pause = Pause
# Moves the figure on by one step.
note-step = Step
# Draws another example.
note-new = New
note-clear = Clear

## Boards are loops

note-loops-title = Boards are loops
note-loops-gist = Every cave is a single fence
note-loops-body =
    Run a fence between cave and wall. A second cave, or a wall with no way out, would need a fence of its own. So a board is valid just when its fence is one closed loop, and every closed loop holds a valid cave. Touch the cells and see.

    There must then be as many boards as loops. Below, each is counted without a thought of the other.
# $verdict is note-loops-valid, or a whole sentence from rules.ftl. Neither has a full stop.
note-loops-none = There is no fence at all. { $verdict }.
note-loops-touching = The fence touches itself. { $verdict }.
note-loops-one = One closed loop, of length { $length } and area { $area }. { $verdict }.
# $loops is 2 or more.
note-loops-several = The fence makes { $loops } loops. { $verdict }.
note-loops-valid = The board is valid
# The card that counts boards and loops.
note-loops-grid = On a { board-size } grid
note-loops-boards = Boards
note-loops-loops = Loops
note-loops-counting = Counting…
note-loops-width = Width
note-loops-height = Height
# Sets the last three digits of a long number apart from those before them.
note-loops-digits = { $before },{ $last }

## The unstated rule

note-chequer-title = The unstated rule
note-chequer-gist = Cave and wall never cross at a point
note-chequer-body =
    No rule of Cave forbids a chequered block, yet no answer has one. Its two cave cells have to be joined somehow. Whatever way you take, the path and the point where they meet make a ring, with one wall outside it and the other shut in.

    So when three cells of a block are chequered, you know the fourth.
note-chequer-task = Draw cave to join the two cave cells, any way you like.
note-chequer-upper = Joined, but now the upper wall cannot reach the border. Try another way round.
note-chequer-lower = Joined, but now the lower wall cannot reach the border. Try another way round.
# A button.
note-chequer-join = Join for me

## The stamp

note-stamp-title = The stamp
note-stamp-gist = How a cave is grown
note-stamp-body =
    This is Karst's generator at work. It starts from one cell, and keeps trying to flip a cell at random. It never checks the whole board: the ring of eight round the cell is enough, with the outside counting as wall.

    A flip keeps the board valid exactly when the ring changes twice, and a neighbour across a side already has the new mark. Every valid board can be reached that way.
note-stamp-tally =
    Touch a cell to see its ring.
    Tried: { $tries }. Flipped: { $flips }.
# Whether the touched cell may be flipped. $mark is what it is now.
note-stamp-allowed = Allowed: the ring is one arc of cave and one of wall, and the cell can join either.
note-stamp-alone = { $mark ->
    [shaded] Refused: no cave lies across a side, so the new cave would be cut off.
   *[open] Refused: no wall lies across a side, so the new wall would be sealed in.
}
note-stamp-last = Refused: this is the last cell of the cave.
# $changes is 4, 6 or 8.
note-stamp-splits = { $mark ->
    [shaded] Refused: the ring changes { $changes } times, so the flip would cut a wall off from the border.
   *[open] Refused: the ring changes { $changes } times, so the flip would cut the cave in two.
}

## The closed form

note-closed-form-title = The closed form
note-closed-form-gist = With every number shown, Creek is a sum
note-closed-form-body =
    Take all the numbers from the top left of the board to the top left of a cell. Add and subtract them by turns, like a chequerboard. Every earlier cell is added as often as it is subtracted, so only this one is left: one for a bank, nothing for water.

    That is why counting alone finishes such a board, and why a real puzzle hides most of its numbers.
note-closed-form-sum =
    { $mark ->
        [shaded] { $added } − { $taken } = { $total }, so the outlined cell is bank.
       *[open] { $added } − { $taken } = { $total }, so the outlined cell is water.
    }
    Touch any cell to see its sum.

## Rub out the border

note-twins-title = Rub out the border
note-twins-gist = Two answers with the same numbers
note-twins-body =
    Without the numbers on its border, a board may have a twin. The two always differ by flipping whole rows and columns; a cell on both a flipped row and a flipped column stays as it was. The water must still be in one piece.

    It is tempting to think that one row, one column or one cross always does it. The first board here shows that it does not. Touch the cells to try your own.
note-twins-no-water = There must be some water, so this is not an answer.
note-twins-stranded = Part of the water is cut off, so this is not an answer.
note-twins-none = No twin: these numbers have just this answer.
# $lines is such as "row 1, then columns 2 and 4".
note-twins-found = Twin { $number } of { $total }: flip { $lines }. No number changes.
# Buttons.
note-twins-flip = Flip
note-twins-flip-back = Flip back
# A row and a column, in a small disc that has room for one letter and a digit.
note-twins-row = R{ $number }
note-twins-column = C{ $number }
# The card with a graph of arrows.
note-twins-graph = Finding twins without solving
note-twins-arrows = Each cell is an arrow between its row and its column: down where the cell differs from a chequerboard, up where it agrees. Lines can be flipped if the arrows between them and the rest all point the same way. So can any rows, or any columns, whose cells alternate.
# The card with three counts, and a remark on the last.
note-twins-room = Room for twins
note-twins-cells = Cells
note-twins-independent = Independent numbers
note-twins-freedom = Degrees of freedom
note-twins-formula = That is always the width plus the height, less one.

## The ladder

note-ladder-title = The ladder
note-ladder-gist = How far each kind of reasoning gets
note-ladder-body =
    Each rung adds one idea to those below it. Count reads one number at a time. Checker bars the chequered block. Linear adds and subtracts whole runs of numbers, and pair compares two neighbours. Connect keeps things joined. Probe tries a mark and watches it fail.

    Linear and pair each see something that the other misses, yet they nearly always finish the same puzzles. Touch a cell to learn which rung finds it.
note-ladder-making = Making a puzzle…
note-ladder-cell = It takes the ladder up to { note-ladder-rung-word } to show that this cell is { mark-word }.
note-ladder-finishes = Up to { note-ladder-rung-word }, the rules decide all { $blanks } blanks: the puzzle is finished.
note-ladder-stalls = Up to { note-ladder-rung-word }, the rules decide { $reach } of the { $blanks } blanks, and then stall.
# A rung within a sentence.
note-ladder-rung-word = { $rung ->
   *[count] count
    [checker] checker
    [linear] linear
    [pair] pair
    [connect] connect
    [probe] probe
}
# What a screen reader calls the three rows of options.
note-ladder-rungs = Rung
note-ladder-genres = Genre
note-ladder-sizes = Size
# The card with a bar for each rung.
note-ladder-decided = Blanks decided on this puzzle
note-ladder-another = Another puzzle

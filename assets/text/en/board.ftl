### The board screen.

## The header

board-skip = Skip
board-menu = Menu
board-pause = Pause the clock

## Brushes and tools

brush-cycle = Cycle
brush-fence = Fence
brush-cross = Cross
brush-shade = { $genre ->
   *[cave] Wall
    [creek] Bank
}
brush-open = { $genre ->
   *[cave] Cave
    [creek] Water
}
brush-notes = Notes
notes-tool-link = Link
notes-tool-first-pencil = Pink
notes-tool-second-pencil = Green
tool-undo = Undo
tool-redo = Redo
tool-inspect = Inspect
tool-drop = Drop
tool-keep = Keep
tool-trial = Trial
tool-hint = Hint

## The line under the board. It has little room.

status-check = Check
status-fit = Fit
status-full-but-wrong = Full, but not right. Show why
status-searching = Looking for a move…
status-trial-wins = That solves it. Keep to win
status-nothing-broken = No rule is broken
status-inspecting = Tap a number to inspect it
status-not-saving = Moves are not being saved
status-visit = Not saved. Back leads to your own game
status-visit-answered = That is the answer
status-in-trial = Try an idea, then keep or drop it
status-no-answer = This puzzle has no answer
status-several-answers = This puzzle has several answers
status-time-to-beat = Time to beat: { $time }
status-time-passed = The time to beat was { $time }
status-cramped = Pinch or Ctrl+scroll to zoom

## A number, $clue, counts $least already and could count $most.

status-meter = { $genre ->
   *[cave] This { $clue } sees { $least }, could see { $most }
    [creek] { $blanks ->
        [0] This { $clue } touches { banks-touched } and no blanks
        [one] This { $clue } touches { banks-touched } and { $blanks } blank
       *[other] This { $clue } touches { banks-touched } and { $blanks } blanks
    }
}
banks-touched = { $least ->
    [0] no banks
    [one] { $least } bank
   *[other] { $least } banks
}

## The same line, on the move that broke a rule. "This" is ringed on the board, and $by is its kind.

misstep-undo = Undo
misstep-erase = Erase
misstep-line-clash = A line disagrees with the marks round it
misstep-too-many = { $genre ->
   *[cave] Now the { $clue } sees { $least } cells
    [creek] Now the { $clue } touches { banks-touched }
}
misstep-too-few = { $genre ->
   *[cave] { $most ->
        [one] Now the { $clue } can see only itself
       *[other] Now the { $clue } can see only { $most } cells
    }
    [creek] { $most ->
        [0] Now the { $clue } can have no bank
        [one] Now the { $clue } can have only { $most } bank
       *[other] Now the { $clue } can have only { $most } banks
    }
}
misstep-no-exact-fit = Now the { $clue } cannot see exactly { $clue }
misstep-stranded = { $genre ->
   *[cave] { $by ->
       *[shaded] This wall cuts the cave in two
        [open] This leaves the cave in two parts
        [line] This line cuts the cave in two
    }
    [creek] { $by ->
       *[shaded] This bank cuts the water in two
        [open] This leaves the water in two parts
    }
}
misstep-sealed-wall = { $by ->
    [shaded] This wall has no way to the border
   *[other] This shuts a wall off from the border
}

## A hint, in three stages: where, why and the move

# $look is a whole sentence, on how to spot a what-if.
hint-where-to-suppose = { $look } Try the ringed cell.
hint-see-it = I see it
hint-tell-why = Tell me why
hint-show-move = Show the move
hint-step-through = Step through
hint-next-frame = And then?
hint-skip = To the end
hint-show-cases = Show the cases
hint-next-case = Next case
hint-keep-fences = Keep fences
hint-another = Another hint
board-carry-on = Carry on
board-page-of = { $number } of { $count }
hint-case-of = Case { $number } of { $count }
hint-first-frame = Start
hint-frame-of = Step { $number } of { $count }
hint-last-frame = End

## Labels on the board, for how many cells a number sees along a line. They have very little room.

hint-at-least = at least { $least }
hint-at-most = at most { $most }
hint-between = { $least } to { $most }

## When there is no move to show

hint-none-title = No hint
hint-close = Close
mistakes-title = Something is wrong
mistakes-show = Show me
mistakes-fix = I'll fix it
mistakes-rewind = Undo to before it
mistakes-found = { $count ->
    [one] One of your marks is not in the answer, so a hint from here could mislead you.
   *[other] { $count } of your marks are not in the answer, so a hint from here could mislead you.
}
mistakes-shown = Change what is striped, or undo to just before your first wrong mark.
hint-none-no-answer = This puzzle has no answer, so no move is right.
hint-none-finished = Every cell is right. Keep the trial to finish.
hint-none-nothing-forced = No move is forced here: this puzzle has more than one answer.
hint-none-gave-up = Karst searched as far as it can and found no forced move.

## On a button that leaves a finished board

board-done = Done

## Under a daily or an opened puzzle, for someone who has never solved one of its genre

newcomer-title = New to { genre-name }?
newcomer-text = Learn the rules in a minute, on a few tiny boards. Then you come straight back to this puzzle.
newcomer-text-with-time = The time to beat is { $time }. The clock waits while you learn the rules, and you come straight back to this puzzle.
newcomer-accept = Learn the rules
newcomer-decline = I know them

## Under a lesson's page

prompt-next = Next
prompt-play-level = Play the level
prompt-back-to-puzzle = Back to the puzzle
prompt-taps = { $genre ->
   *[cave] Tap once for wall, twice for cave
    [creek] Tap once for bank, twice for water
}
prompt-fences = Tap each line, or drag along them
prompt-wrongly-shaded = { $genre ->
   *[cave] That is wall. Tap again for cave
    [creek] That is bank. Tap again for water
}
prompt-wrongly-open = { $genre ->
   *[cave] That is cave. Tap twice more for wall
    [creek] That is water. Tap twice more for bank
}

### Cards that come up over a screen.

## The board's menu

menu-pause = Pause
menu-restart = Restart
menu-restart-note = Undo takes it back
menu-replay = Play again
menu-replay-note = Your first solve stays on record
menu-new-puzzle = New puzzle
menu-new-puzzle-note = This one waits in Free play
menu-share-position = Share this position
menu-share-position-note = A link with your marks
menu-print = Print
menu-copy-link = Copy puzz.link link
menu-how-to-play = How to play
menu-settings = Settings
menu-tint = Tint the pieces
menu-tint-note = See what is not yet joined
menu-notes = Notes brush
menu-notes-note = Fences, links and two pencils
menu-corral = Corral
menu-corral-note = Draw the fence instead of shading

## A pause

pause-title = Paused
pause-note = The clock has stopped.
pause-resume = Resume

## Taking a puzzle off a list

removal-title = Remove this puzzle?
removal-keeps-marks = It leaves this list, and keeps its marks elsewhere.
removal-keeps-win = It leaves this list. Your win still counts.
removal-loses-marks = Its marks go with it, and cannot be brought back.
removal-loses-draft = The draft goes, with any marks in it, and cannot be brought back.
removal-confirm = Remove
removal-cancel = Keep it

## Waits

making-title = Making your puzzle
making-clues = Setting the clues
making-sheet = Making your sheet
making-out-genre = Working out which puzzle this is
making-recipe = { genre-name } · { $size } · { $difficulty }

## Any dialog

dialog-cancel = Cancel
# For a screen reader: all that lies outside it.
dialog-dismiss = Close

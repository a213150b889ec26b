### How to play: a genre's rules, each beside a picture, and the controls.

how-to-play-title = How to play
how-to-play-goal = { $genre ->
   *[cave] Make every cell wall or cave.
    [creek] Make every cell bank or water.
}
how-to-play-shortcut = { $genre ->
   *[cave] Mark all the walls or all the cave, and the rest fills itself in.
    [creek] Mark all the banks or all the water, and the rest fills itself in.
}
how-to-play-learn = Learn by playing
how-to-play-controls = Controls

## Cave's rules and controls. "Here" is in the picture.

cave-rule-sight-title = Numbers see
cave-rule-sight = A number is in the cave. It counts the cave cells in line with it, up to a wall or the border, and itself.
cave-rule-one-piece-title = The cave is one piece
cave-rule-one-piece = Cave cells join across their sides, never at a corner. Here one is cut off.
cave-rule-walls-title = Walls reach the border
cave-rule-walls = Every wall has a way out through other walls. Here one is sealed in.
cave-gesture-tap-title = Tap
cave-gesture-tap = Once for wall, twice for cave, and a third time to clear. Or choose a brush.
cave-gesture-number-title = Tap a number
cave-gesture-number = Shows what it sees, and how far it could.
cave-gesture-corral-title = Corral
cave-gesture-corral = In the board's menu: draw a fence round the cave instead of marking cells.

## Creek's rules and controls.

creek-rule-banks-title = Numbers count the banks
creek-rule-banks = A number sits on a corner. It counts the banks among the cells that touch it: up to four.
creek-rule-one-piece-title = The water is one piece
creek-rule-one-piece = Water joins across the sides of cells, never at a corner. Here some is cut off. Banks may lie anywhere.
creek-gesture-tap-title = Tap
creek-gesture-tap = Once for bank, twice for water, and a third time to clear. Or choose a brush.
creek-gesture-inspect-title = Inspect
creek-gesture-inspect = While it is on, tap a number to see its cells and count its banks.

## Controls for every genre. The keys are the same in every language.

gesture-drag-title = Drag
gesture-drag = Marks several cells at once.
gesture-hold-title = Hold
gesture-hold = Erases, and so does a right click.
gesture-pinch-title = Pinch
gesture-pinch = Zooms and pans. On a computer, scroll to pan, and hold Ctrl to zoom.
gesture-trial-title = Trial
gesture-trial = Try an idea. Your marks are pencilled in until you keep or drop them.
gesture-hint-title = Stuck?
gesture-hint = No puzzle needs a guess. Hint shows where to look, then why, then the move.
gesture-keys-title = Keys
gesture-keys = Arrows move, X shades, O opens, Space cycles, Backspace erases, H hints, P pauses.

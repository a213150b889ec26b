### Said of a puzzle that did open, in the game and in the terminal.

import-only-fit = Opened as { genre-name }, since the clues fit no other genre.
import-only-unique = Opened as { genre-name }, since only then do the clues have exactly one answer.
import-damaged-marks = The marks in this link are damaged, so only its clues were opened.
import-maybe-variant = By the standard rules of { genre-name }, these clues do not have exactly one answer. The puzzle may be a variant, or of another genre.
# $size is written as 10x10.
import-margins-dropped = Empty rows or columns at the edge were left out, which makes the board { $size }.
import-margins-kept = Empty rows or columns at the edge were kept, which makes the board { $size }. If that is wrong, write the size above the grid.

### Said of a puzzle that did open, in the game and in the terminal.

import-only-fit = Opened as { genre-name }, since the clues fit no other genre.
import-only-unique = Opened as { genre-name }, since only then do the clues have exactly one answer.
import-damaged-marks = The marks in this link are damaged, so only its clues were opened.

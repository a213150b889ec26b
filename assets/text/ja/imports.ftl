### Said of a puzzle that did open, in the game and in the terminal.

import-only-fit = 数字がほかの種類には合わないため、{ genre-name }として開きました。
import-only-unique = 唯一解になるのが{ genre-name }の場合だけなので、{ genre-name }として開きました。
import-damaged-marks = リンク内の印が壊れているため、数字だけを開きました。

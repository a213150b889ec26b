### Said of a puzzle that did open, in the game and in the terminal.

import-only-fit = 数字がほかの種類には合わないため、{ genre-name }として開きました。
import-only-unique = 唯一解になるのが{ genre-name }の場合だけなので、{ genre-name }として開きました。
import-damaged-marks = リンク内の印が壊れているため、数字だけを開きました。
import-maybe-variant = { genre-name }の通常のルールでは、解が1つに決まりません。変形ルールか、別の種類の問題かもしれません。
import-margins-dropped = 端の空の行や列を除き、{ $size }の盤面として開きました。
import-margins-kept = 端の空の行や列を残し、{ $size }の盤面として開きました。違う場合は、数字の上の行に大きさを書いてください。

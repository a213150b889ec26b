### Field notes: six live figures, each with a few sentences. A gist is the line under a title.

## The stamp. $mark is what the touched cell is now, before its flip.

note-stamp-tally =
    Touch a cell to see its ring.
    Tried: { $tries }. Flipped: { $flips }.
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

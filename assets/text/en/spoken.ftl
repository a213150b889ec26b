### What only a screen reader says. Rows and columns count from 1.

spoken-board = { genre-name } board, { $height } rows by { $width } columns
spoken-place = row { $row }, column { $column }
# $corner is one of the four below, and $place is a spoken-place.
spoken-corner-place = the { $corner ->
   *[top-left] top left
    [top-right] top right
    [bottom-left] bottom left
    [bottom-right] bottom right
} corner of { $place }
spoken-edge-place = { $side ->
   *[top] above { $place }
    [bottom] below { $place }
    [left] left of { $place }
    [right] right of { $place }
}
# Between places, which have commas of their own.
spoken-list = { $list }; { $item }
spoken-list-cut = { $list }; and { $more } more
# Two whole sentences, or groups of them.
spoken-sentences = { $first } { $second }

## A cell's name: one of the first two, and then whichever of the others hold.

spoken-cell = Row { $row }, column { $column }: { mark-word }.
spoken-number-cell = Row { $row }, column { $column }: number { $clue }.
spoken-sees = Sees { $least }, could see { $most }.
# $numbers is a list of spoken-corner.
spoken-corners = Corners: { $numbers }.
spoken-corner = { $corner ->
   *[top-left] top left { $clue }
    [top-right] top right { $clue }
    [bottom-left] bottom left { $clue }
    [bottom-right] bottom right { $clue }
}
spoken-on-trial = On trial.
# In the editor, where a corner of the board is a place of its own.
spoken-empty-place = Row { $row }, column { $column }: no clue.

## Where the things are that a hint, a lesson or the editor has just spoken of by their looks. $places
## is a list of $count places.

spoken-outlined = { $count ->
    [one] The outlined cell is { $places }.
   *[other] The outlined cells are { $places }.
}
spoken-ringed = The ringed cell is { $places }.
spoken-tinted = { $genre ->
   *[cave] { $mark ->
        [shaded] The tinted wall is at { $places }.
        [open] The tinted cave is at { $places }.
       *[blank] Tinted and blank: { $places }.
    }
    [creek] { $mark ->
        [shaded] Tinted bank is at { $places }.
        [open] Tinted water is at { $places }.
       *[blank] Tinted and blank: { $places }.
    }
}
spoken-clue-at = The { $clue } is at { $place }.
spoken-fences = { $count ->
    [one] The fence runs { $places }.
   *[other] Fences run { $places }.
}
spoken-wrong = { $count ->
    [one] The wrong mark is at { $places }.
   *[other] The wrong marks are at { $places }.
}
# After a sentence on a broken rule.
spoken-at = At { $places }.

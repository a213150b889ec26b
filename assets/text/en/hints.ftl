### The reasons that hints give, here and in hints-GENRE.ftl. The cells of the move are "outlined"
### on the board, and the cells that the reason rests on are "tinted".
###
### Besides its own figures, every reason may use:
###   $genre
###   $outlined  how many cells the move marks
###   $mark      what it marks them: shaded, open, mixed, or none at the end of a what-if
###   $steps     in a what-if's summary, the steps between the supposition and the contradiction
### A figure that answers a question is yes or no. The messages that others refer to only save
### repetition: a language may add to them, or do without them.

## The conclusion of a move.

why-so = { $outlined ->
    [one] so the outlined cell must be { why-one-cell }
   *[other] so the outlined cells must be { why-several-cells }
}
why-one-cell = { $genre ->
   *[cave] { $mark ->
        [shaded] wall
       *[open] cave
    }
    [creek] { $mark ->
        [shaded] a bank
       *[open] water
    }
}
why-several-cells = { $genre ->
   *[cave] { $mark ->
        [shaded] wall
       *[open] cave
    }
    [creek] { $mark ->
        [shaded] banks
       *[open] water
    }
}

## Two clues, $number and $other. If they are equal, $side is where the first lies from the second.

why-number = { $side ->
    [left] left { $number }
    [right] right { $number }
    [up] upper { $number }
    [down] lower { $number }
   *[none] { $number }
}
why-other = { $side ->
    [left] right { $other }
    [right] left { $other }
    [up] lower { $other }
    [down] upper { $other }
   *[none] { $other }
}

## Items in lists of amounts ("0 to 3, 6 or 7") and of clues ("2 and 3s").

why-range = { $first } to { $last }
# $count clues that all show $number.
why-clues = { $count ->
    [one] { $number }
   *[other] { $number }s
}

## Staying connected.

why-only-exit = { $genre ->
   *[cave] The tinted cave has to join the rest, and it has only one way out, { why-so }.
    [creek] The tinted water has to join the rest, and it has only one way out, { why-so }.
}
why-neck = { $genre ->
   *[cave] The tinted cave has to join the rest, and every route passes through the same gap, { why-so }.
    [creek] The tinted water has to join the rest, and every route passes through the same gap, { why-so }.
}
why-sealed-pocket = { $genre ->
   *[cave] The cave is all in one piece, and it cannot get past the tinted walls into this pocket, { why-so }.
    [creek] The water is all in one piece, and it cannot get past the tinted banks into this pocket, { why-so }.
}
why-wall-escape = The tinted wall has to reach the border, and it has only one way out, { why-so }.
why-wall-neck = The tinted wall has to reach the border, and every route passes through the same gap, { why-so }.
why-hollow = Every wall has to reach the border, and one in here could not get past the tinted cave, { why-so }.

## The frames of a what-if.

why-suppose = Suppose that the outlined cell is { why-one-cell }.
why-first-case = There are two cases. Suppose first that the outlined cell is { why-one-cell }.
why-other-case = That case fails, which leaves the other for the outlined cell.

## A contradiction is read twice: as the last frame of its what-if, where $mark is none, and as the
## summary of the whole what-if, where $mark is the opposite of what was supposed.

why-if = { $mark ->
    [none] But now
   *[other] { $steps ->
        [0] If the outlined cell were { why-supposed },
        [one] If the outlined cell were { why-supposed }, then { $steps } step later
       *[other] If the outlined cell were { why-supposed }, then { $steps } steps later
    }
}
why-supposed = { $genre ->
   *[cave] { $mark ->
        [shaded] cave
       *[open] wall
    }
    [creek] { $mark ->
        [shaded] water
       *[open] a bank
    }
}
why-verdict = { $mark ->
    [none] { "" }
   *[other] { " " }So it must be { why-one-cell }.
}
why-nothing-open = { $genre ->
   *[cave] { why-if } there would be no cave at all.{ why-verdict }
    [creek] { why-if } there would be no water at all.{ why-verdict }
}
why-open-cut-off = { $genre ->
   *[cave] { why-if } the tinted cave would be cut off from the rest.{ why-verdict }
    [creek] { why-if } the tinted water would be cut off from the rest.{ why-verdict }
}
why-wall-cut-off = { why-if } the tinted wall would have no way to the border.{ why-verdict }

## Marks taken from the solver.

why-searched-cell = No short reason turned up. A search through every possibility shows that the outlined cell must be { why-one-cell }.
why-searched-rest = The rest is too much to explain. A search through every possibility settles the outlined cells.

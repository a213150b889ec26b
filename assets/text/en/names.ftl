### What things are called. Throughout the catalogue, $genre is cave or creek, and $mark is shaded,
### open or blank.

genre-name = { $genre ->
   *[cave] Cave
    [creek] Creek
}
mark-word = { $mark ->
    [blank] blank
    [shaded] { $genre ->
       *[cave] wall
        [creek] bank
    }
   *[open] { $genre ->
       *[cave] cave
        [creek] water
    }
}
tier-name = { $tier ->
   *[easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
    [master] Master
}
board-size = { $width }×{ $height }

## The rows and columns to flip for a Creek answer's twin, as the object of "flip". $rows and
## $columns say how many there are, and the lists give their numbers.

twin-lines = { $rows ->
    [0] { twin-columns }
   *[other] { $columns ->
        [0] { twin-rows }
       *[other] { twin-rows }, then { twin-columns }
    }
}
twin-rows = { $rows ->
    [one] row { $row_list }
   *[other] rows { $row_list }
}
twin-columns = { $columns ->
    [one] column { $column_list }
   *[other] columns { $column_list }
}

## What `karst-cli twins` prints. $lines is twin-lines.

twins-cli-flip = Flip { $lines }:
twins-cli-count = { $count ->
    [0] No other answer has these inner corners.
   *[other] Twins: { $count }.
}
twins-cli-gave-up = Twins: { $count } so far. Gave up looking for more.

## Lists, such as "1, 3 and 5". Each $item joins the $list so far.

list-comma = { $list }, { $item }
list-and = { $list } and { $item }
list-or = { $list } or { $item }

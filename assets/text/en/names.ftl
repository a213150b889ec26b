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

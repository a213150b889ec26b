### The line that a player sends to a friend. $puzzle is its title. The link comes last, with nothing
### after it, so that every app finds its end.

share-challenge = Karst · { $puzzle }: solved in { share-figures }. Can you beat it? { $link }
share-with-head-start = Karst · { $puzzle }: finished from a file's marks in { share-figures }. Try it: { $link }
share-position = Karst · { $puzzle }: this is how far I have got. { $link }
share-puzzle = Karst · { $puzzle }: { $link }
share-figures = { $days ->
    [0] { $time } with { share-hints }
   *[other] { $time } with { share-hints } ({ $days }-day streak)
}
share-hints = { $hints ->
    [0] no hints
    [one] { $hints } hint
   *[other] { $hints } hints
}

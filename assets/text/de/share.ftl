### Die Zeile zum Verschicken. Der Link steht zuletzt.

share-challenge = Karst · { $puzzle }: gelöst in { share-figures }. Bist du schneller? { $link }
share-with-head-start = Karst · { $puzzle }: mit Markierungen aus einer Datei fertig gelöst in { share-figures }. Versuch es: { $link }
share-position = Karst · { $puzzle }: So weit bin ich gekommen. { $link }
share-puzzle = Karst · { $puzzle }: { $link }
share-figures = { $days ->
    [0] { $time } { share-hints }
    [one] { $time } { share-hints } ({ $days } Tag in Folge)
   *[other] { $time } { share-hints } ({ $days } Tage in Folge)
}
share-hints = { $hints ->
    [0] ohne Tipps
    [one] mit { $hints } Tipp
   *[other] mit { $hints } Tipps
}

### La línea que se envía a un amigo. El enlace va al final.

share-challenge = Karst · { $puzzle }: resuelto en { share-figures }. ¿Puedes superarlo? { $link }
share-with-head-start = Karst · { $puzzle }: terminado a partir de las marcas de un archivo en { share-figures }. Pruébalo: { $link }
share-position = Karst · { $puzzle }: hasta aquí he llegado. { $link }
share-puzzle = Karst · { $puzzle }: { $link }
share-figures = { $days ->
    [0] { $time } { share-hints }
    [one] { $time } { share-hints } (racha de { $days } día)
   *[other] { $time } { share-hints } (racha de { $days } días)
}
share-hints = { $hints ->
    [0] sin pistas
    [one] con { $hints } pista
   *[other] con { $hints } pistas
}

### The line that a player sends to a friend.

## The space before each link lets apps find where it starts.

share-challenge = Karst・{ $puzzle }：{ share-figures }でクリア。このタイムを超えられる？ { $link }
share-with-head-start = Karst・{ $puzzle }：ファイルの印の続きから{ share-figures }でクリア。挑戦してみて！ { $link }
share-position = Karst・{ $puzzle }：ここまで解けました。 { $link }
share-puzzle = Karst・{ $puzzle } { $link }
share-figures = { $days ->
    [0] { $time }（{ share-hints }）
   *[other] { $time }（{ share-hints }、{ $days }日連続）
}
share-hints = { $hints ->
    [0] ヒントなし
   *[other] ヒント{ $hints }回
}

### What only a screen reader says.

spoken-board = { genre-name }の盤面、縦{ $height }マス、横{ $width }マス
spoken-place = { $row }行{ $column }列
spoken-corner-place = { $place }の{ $corner ->
   *[top-left] 左上
    [top-right] 右上
    [bottom-left] 左下
    [bottom-right] 右下
}の角
spoken-edge-place = { $side ->
   *[top] { $place }の上側
    [bottom] { $place }の下側
    [left] { $place }の左側
    [right] { $place }の右側
}
spoken-list = { $list }、{ $item }
spoken-list-cut = { $list }、ほか{ $more }か所
spoken-sentences = { $first }{ $second }

spoken-cell = { $row }行{ $column }列、{ mark-word }。
spoken-number-cell = { $row }行{ $column }列、数字の{ $clue }。
spoken-sees = 視界は現在{ $least }マス、最大{ $most }マス。
spoken-corners = 角の数字は、{ $numbers }。
spoken-corner = { $corner ->
   *[top-left] 左上に{ $clue }
    [top-right] 右上に{ $clue }
    [bottom-left] 左下に{ $clue }
    [bottom-right] 右下に{ $clue }
}
spoken-on-trial = 仮置き。
spoken-empty-place = { $row }行{ $column }列、数字なし。

spoken-outlined = 枠付きのマスは{ $places }です。
spoken-ringed = 丸付きのマスは{ $places }です。
spoken-tinted = { $genre ->
   *[cave] { $mark ->
        [shaded] 色付きの壁は{ $places }です。
        [open] 色付きの洞窟は{ $places }です。
       *[blank] 色付きの未定マスは{ $places }です。
    }
    [creek] { $mark ->
        [shaded] 色付きの岸は{ $places }です。
        [open] 色付きの水は{ $places }です。
       *[blank] 色付きの未定マスは{ $places }です。
    }
}
spoken-clue-at = 数字の{ $clue }は{ $place }にあります。
spoken-fences = 柵は{ $places }にあります。
spoken-wrong = 誤った印は{ $places }にあります。
spoken-at = 場所は{ $places }です。

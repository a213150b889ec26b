### What things are called.

genre-name = { $genre ->
   *[cave] ケイブ
    [creek] クリーク
}
mark-word = { $mark ->
    [blank] 未定
    [shaded] { $genre ->
       *[cave] 壁
        [creek] 岸
    }
   *[open] { $genre ->
       *[cave] 洞窟
        [creek] 水
    }
}
tier-name = { $tier ->
   *[easy] 初級
    [medium] 中級
    [hard] 上級
    [expert] 達人
    [master] 名人
}
board-size = { $width }×{ $height }

twin-lines = { $rows ->
    [0] { twin-columns }
   *[other] { $columns ->
        [0] { twin-rows }
       *[other] { twin-rows }、続いて{ twin-columns }
    }
}
twin-rows = { $rows ->
    [1] { $row_list }行目
   *[other] { $row_list }の各行
}
twin-columns = { $columns ->
    [1] { $column_list }列目
   *[other] { $column_list }の各列
}

twins-cli-flip = { $lines }を反転：
twins-cli-count = { $count ->
    [0] 内側の格子点の数字がこれと同じになる解は、ほかにありません。
   *[other] 双子：{ $count }個。
}
twins-cli-gave-up = 双子：ここまでに{ $count }個。以降の探索は打ち切りました。

list-comma = { $list }、{ $item }
list-and = { $list }と{ $item }
list-or = { $list }または{ $item }

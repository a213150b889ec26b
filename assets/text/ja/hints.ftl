### The reasons that hints give. A clue is always in 「」, and a count always has a counter.

why-and-so = { $reason }{ $conclusion }
why-so = { $mark ->
    [mixed] { $genre ->
       *[cave] よって、枠付きのマスはそれぞれ壁か洞窟に決まります。
        [creek] よって、枠付きのマスはそれぞれ岸か水に決まります。
    }
   *[other] { $outlined ->
        [1] よって、枠付きのマスは{ why-one-cell }です。
       *[other] よって、枠付きのマスはすべて{ why-several-cells }です。
    }
}
why-one-cell = { $genre ->
   *[cave] { $mark ->
        [shaded] 壁
       *[open] 洞窟
    }
    [creek] { $mark ->
        [shaded] 岸
       *[open] 水
    }
}
why-several-cells = { why-one-cell }

why-lettered = { $number }{ $letter }

why-range = { $first }〜{ $last }
# Lists of clues bring their own 「」.
why-clues = { $count ->
    [1] 「{ $number }」
   *[other] { $count }個の「{ $number }」
}

why-only-exit = { $genre ->
   *[cave] 色付きの洞窟はほかの洞窟とつながる必要がありますが、隣の未定マスは1つだけです。
    [creek] 色付きの水はほかの水とつながる必要がありますが、隣の未定マスは1つだけです。
}
why-neck = { $genre ->
   *[cave] { $barrier ->
        [0] 色付きの洞窟2マスはつながる必要がありますが、その間の道は1つだけです。
       *[other] 色付きの洞窟2マスはつながる必要がありますが、色付きの壁を抜ける隙間は1つだけです。
    }
    [creek] { $barrier ->
        [0] 色付きの水2マスはつながる必要がありますが、その間の道は1つだけです。
       *[other] 色付きの水2マスはつながる必要がありますが、色付きの岸を抜ける隙間は1つだけです。
    }
}
why-sealed-pocket = { $genre ->
   *[cave] 色付きの壁に遮られて、色付きの洞窟から届かない区画があります。洞窟はひとつながりでなければなりません。
    [creek] 色付きの岸に遮られて、色付きの水から届かない区画があります。水はひとつながりでなければなりません。
}
why-wall-escape = 色付きの壁は外周につながる必要がありますが、隣の未定マスは1つだけです。
why-wall-neck = 色付きの壁は外周につながる必要がありますが、周りの色付きの洞窟を抜ける隙間は1つだけです。
why-hollow = 色付きの洞窟が、閉じた輪になっています。その内側に壁があると、外周につながれません。

why-suppose = 枠付きのマスが{ why-one-cell }だと仮定します。
why-first-case = 2つの場合に分けます。まず、枠付きのマスが{ why-one-cell }だと仮定します。
why-other-case = この場合は矛盾するので、もう一方が残ります。

why-if = { $mark ->
    [none] ところがこれでは、
   *[other] { $steps ->
        [0] 丸付きのマスが{ why-supposed }だとすると、
       *[other] 丸付きのマスが{ why-supposed }だとして{ $steps }手進めると、
    }
}
why-supposed = { $genre ->
   *[cave] { $mark ->
        [shaded] 洞窟
       *[open] 壁
    }
    [creek] { $mark ->
        [shaded] 水
       *[open] 岸
    }
}
why-nothing-open = { $genre ->
   *[cave] { why-if }洞窟が1マスもなくなってしまいます。
    [creek] { why-if }水が1マスもなくなってしまいます。
}
why-open-cut-off = { $genre ->
   *[cave] { why-if }色付きの壁が色付きの洞窟2マスの間を分断してしまいます。
    [creek] { why-if }色付きの岸が色付きの水2マスの間を分断してしまいます。
}
why-wall-cut-off = { why-if }色付きの洞窟が色付きの壁を外周から切り離してしまいます。

why-searched-cell = 短い理由は見つかりませんでした。すべての可能性を調べると、1マスが決まります。
why-searched-rest = 残りは長すぎて説明できません。すべての可能性を調べると決まります。

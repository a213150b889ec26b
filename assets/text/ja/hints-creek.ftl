### Creek's reasons. See hints.ftl first.

why-creek-full-or-empty = { $number ->
    [0] 「0」は岸に1マスも接しません。
   *[other] 「{ $number }」には岸が{ $number }マス必要で、接しているのも{ $number }マスだけです。
}
why-creek-enough-banks = 「{ $number }」はすでに{ $number }マスの岸に接しているので、これ以上は増やせません。
why-creek-enough-water = 「{ $number }」に接する{ $cells }マスのうち、{ $water }マスが水です。残りは{ $cells } − { $water } = { $number }マスで、必要な岸の数と同じです。

why-creek-pair-last-water = 「{ $other }」により、色付きのペアの岸はちょうど1マスです。「{ $number }」には岸があと{ $needs }マス必要なので、ほかの未定マス{ $rest }つに岸が{ $needs } − 1 = { $rest }マス入ります。
why-creek-pair-last-bank = 「{ $number }」により、色付きのペアの岸はちょうど1マスです。「{ $other }」に必要な岸はあと1マスだけなので、ペアの外の岸は1 − 1 = 0マスです。
why-creek-pair = 「{ $number }」には岸があと{ $needs }マス必要ですが、色付きのペアの外の未定マスは{ $rest }つだけです。ペアには岸が{ $needs } − { $rest } = 1マス入り、これが「{ $other }」の最後の岸になります。

why-creek-linear = 数字を足し引きして、色付きのマスだけが残るようにします。その合計は限界に近く、選ぶ余地がありません。
why-creek-relay = { $leaving ->
    [shaded] 一方の端の「{ $from }」に接する色付きのペアには岸が必要なので、隣の「2」の向こう側のペアには水が必要です。
   *[open] 一方の端の「{ $from }」に接する色付きのペアには水が必要なので、隣の「2」の向こう側のペアには岸が必要です。
}{ $twos ->
    [1] これで、
   *[other] 「2」を通るたびに岸と水が入れ替わり、
}もう一方の端の「{ $to }」に{ $arriving ->
    [shaded] 最後の岸
   *[open] 最後の水
}が入ります。

why-creek-barrier = { $banks ->
    [0] { $fences ->
        [0] 外周
       *[other] 柵
    }
   *[other] { $fences ->
        [0] 色付きの岸
       *[other] 色付きの岸と柵
    }
}
why-creek-fences = { $count ->
    [1] { $numbers }には水があと1マスしか入らないので、水はその柵を越えられません。
   *[other] { $numbers }にはそれぞれ水があと1マスしか入らないので、水はその柵を越えられません。
}
why-creek-boxed-in = { $count ->
    [0] 丸付きのマスが水だと、閉じ込められてほかの水とつながれません。
   *[other] { why-creek-fences }丸付きのマスが水だと、閉じ込められてほかの水とつながれません。
}
why-creek-water-elsewhere = { $count ->
    [0] 丸付きのマスが水だと閉じ込められますが、別の場所にも水を必要とする「{ $number }」があります。
   *[other] { why-creek-fences }丸付きのマスが水だと閉じ込められますが、別の場所にも水を必要とする「{ $number }」があります。
}
why-creek-fenced-pocket = { $count ->
    [0] { why-creek-barrier }で仕切られた区画には、水が届きません。
   *[other] { why-creek-fences }{ why-creek-barrier }で仕切られた区画には、水が届きません。
}
why-creek-fenced-neck = { $count ->
    [0] { why-creek-barrier }を避けて水をつなぐ道は、1つだけです。
   *[other] { why-creek-fences }{ why-creek-barrier }を避けて水をつなぐ道は、1つだけです。
}
why-creek-hidden-water = { $or_gap ->
    [yes] 色付きのマスに接する「{ $number }」は、その色付きの側か、そこへ向かう道に水が必要です。
   *[no] 色付きのマスに接する「{ $number }」は、その色付きの側に水が必要です。
}{ why-creek-barrier }を避けてそこへ水を通す道は、1つだけです。

why-creek-closes-both = 丸付きのマスが水だと、それが{ $numbers }の最後の水になり、どちらの道も岸でふさがります。
why-creek-dam = { why-creek-barrier }を避けて水をつなぐ道は、2つだけです。{ why-creek-closes-both }
why-creek-dam-hidden = { why-creek-barrier }を避けて、「{ $number }」に必要な水へ通じる道は2つだけです。{ why-creek-closes-both }
why-creek-false-channel = 色付きの水路が2マスとも水だと、それが{ $numbers }の最後の水になり、そこで決まる岸が水を分断します。すると、水の通れる道はほかに1つだけです。
why-creek-channel-through = 水路が2マスとも水だと、それが{ $numbers }の最後の水になります。そこで決まる岸が、{ why-creek-barrier }を避ける道を2つともふさぎ、水を分断してしまいます。
why-creek-channel-blocked = どちらかのマスが岸なら、水路は柵と同じです。すると、{ why-creek-barrier }を避けて水をつなぐ道は1つだけです。

why-creek-too-many-banks = { why-if }「{ $number }」に接する岸が{ $banks }マスになり、多すぎます。
why-creek-too-little-room = { $room ->
    [0] { why-if }「{ $number }」には岸が1マスも入りません。
   *[other] { why-if }「{ $number }」には岸が最大{ $room }マスしか入りません。
}
why-creek-no-sum = { why-if }数字が求める合計を色付きのマスで作れません。
why-creek-fenced-apart = { why-if }{ why-creek-barrier }が水を分断してしまいます。
why-creek-out-of-reach = { why-if }「{ $number }」の色付きの側に水が必要なのに、{ why-creek-barrier }に遮られて届きません。

### Cave's reasons. See hints.ftl first.

why-cave-way = { $way ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}
why-cave-other-way = { $way ->
    [left] 右
    [right] 左
    [up] 下
   *[down] 上
}
why-cave-line-across = { $way ->
    [left] 縦
    [right] 縦
   *[other] 横
}

why-plus = { $left } + { $right }
why-minus = { $left } − { $right }
why-equals = { $working } = { $result }

why-cave-full-view = 「{ $number }」から見えるのは、自身を含めて最大でも{ $room }マスです。そのすべてが必要です。
why-cave-cap = 「{ $number }」からは、自身を含めてすでに{ $sees }マス見えています。これより先が見えてはいけません。
why-cave-overshoot = 「{ $number }」からは今、自身を含めて{ $sees }マス見えています。{ why-cave-way }にあと1マス伸びると、色付きの洞窟とつながって{ $further }マスになり、多すぎます。
why-cave-must-reach = { $behind ->
    [0] 「{ $number }」から見えるのは、{ why-cave-line-across }には自身を含めて最大{ $across }マスで、{ why-cave-other-way }には1マスも見えません。
   *[other] 「{ $number }」から見えるのは、{ why-cave-line-across }には自身を含めて最大{ $across }マス、{ why-cave-other-way }には最大{ $behind }マスです。
}

why-cave-at-least = すると「{ $number }」は、{ why-cave-way }に少なくとも{ $left }マス必要です。
why-cave-no-more = すると「{ $number }」から{ why-cave-way }に見えてよいのは、{ $left }マスまでです。
why-cave-at-most = すると「{ $number }」から{ why-cave-way }に見えてよいのは{ $left }マスまでですが、あと1マス伸びると{ $further }マスになります。
why-cave-fit = { $exactly ->
    [yes] { $fit ->
        [0] { why-cave-way }に1マスも見えてはいけません
       *[other] { why-cave-way }にちょうど{ $fit }マス見える必要があります
    }
   *[no] { why-cave-way }に少なくとも{ $fit }マス見える必要があります
}
why-cave-only-fit = 「{ $number }」からは、{ why-cave-fit }。{ why-cave-way }が{ $wrong }マスだと、ほかの方向で自身を含めて{ $needed }マス必要ですが、最も近くて{ $nearest }マスにしかできません。

why-cave-checker = 2×2が市松になると、洞窟か壁が必ず分断されます。色付きの3マスは、あと1マスで市松です。

why-cave-would-overfill = 「{ $number }」は「{ $other }」まで届いてはいけません。届くと、「{ $other }」から{ $sees }マス以上見えてしまいます。
why-cave-cannot-suit = 「{ $number }」を通るどの並びでも「{ $other }」の数がちょうどにならないので、この2つは互いに見えません。
why-cave-lengths-differ = 互いに見えるとすると、並びの長さは「{ $number }」には{ $ours }マス、「{ $other }」には{ $theirs }マス必要で、食い違います。この2つは互いに見えません。
why-cave-one-blank = 間にある未定マスは1つだけです。
why-cave-hemmed-in = 「{ $number }」は、{ $others }の手前で止まります。届くと、相手から見えるマスが多すぎるためです。

why-cave-shares-run = 「{ $number }」と「{ $other }」は、同じ洞窟の並びにあります。
why-cave-run-at-most = 「{ $other }」があるので、並びは最大{ $limit }マスです。
why-cave-run-at-least = 「{ $other }」は、この並びに少なくとも{ $limit }マス必要です。
why-cave-run-allowed = 「{ $other }」に合う並びの長さは{ $theirs }マスです。
why-cave-along-run = 「{ $number }」に合うのは{ $ours }マスなので、両方に合うのは{ $run }マスです。すると「{ $number }」からは、{ why-cave-fit }。

why-cave-either-way = 「{ $number }」は、「{ $other }」の手前で止まるか、つながって{ $run }マスの並びになるかです。どちらの場合も、{ why-cave-way }の視界について同じことが言えます。
why-cave-if-apart = 「{ $number }」が「{ $other }」の手前で止まるとします。
why-cave-if-sharing = 「{ $number }」と「{ $other }」が同じ並びに入るとします。

why-cave-crossing = 「{ $number }」と「{ $other }」の行と列は2つの未定マスで交わり、この2マスは両方の数字に合う必要があります。その一方が洞窟でも壁でも、同じ結論になります。
why-cave-if-ringed = { $ringed ->
    [shaded] 丸付きのマスが壁だとします。
   *[open] 丸付きのマスが洞窟だとします。
}
why-cave-needs-crossing = { $needed ->
    [shaded] 「{ $other }」には、もう一方の交点に壁が必要です
   *[open] 「{ $other }」には、もう一方の交点に洞窟が必要です
}
why-cave-or-too-many = { why-cave-needs-crossing }。そうでないと、{ $sees }マス見えてしまいます。
why-cave-or-too-few = { why-cave-needs-crossing }。そうでないと、最大{ $room }マスしか見えません。
why-cave-or-no-fit = { why-cave-needs-crossing }。そうでないと、数がちょうどになりません。

why-cave-would-complete = 丸付きのマスが洞窟だと「{ $number }」が完成し、図のように視界の端が壁になります。
why-cave-needs-hiding = 丸付きのマスが洞窟だと、「{ $number }」から隠す壁が必要です。壁がないと{ $sees }マス見えてしまいます。
why-cave-would-chequer = すると、色付きのマスで2×2の市松ができてしまいます。
why-cave-would-shut-in = すると、色付きの洞窟がほかの洞窟から切り離されてしまいます。
why-cave-would-trap = すると、色付きの壁が外周につながれなくなります。
why-cave-long-reach = 「{ $number }」から{ why-cave-way }の丸付きのマスまで見えると、色付きの壁が閉じ込められてしまいます。

why-cave-blind-alley = { $count ->
    [1] { $numbers }は出口を1つしか持てないので、通り抜けられません。
   *[other] { $numbers }はそれぞれ出口を1つしか持てないので、通り抜けられません。
}
why-cave-fenced = { $numbers }からは柵の先まで見えてはいけないので、柵を越える道は作れません。
why-cave-neck-left = すると、色付きの洞窟がほかとつながれる隙間は1つだけです。
why-cave-pocket-left = すると、ほかの洞窟から閉ざされた区画ができます。

why-cave-sees-too-many = { why-if }「{ $number }」から自身を含めて{ $sees }マス見えてしまい、多すぎます。
why-cave-too-little-room = { why-if }「{ $number }」からは自身を含めて最大{ $room }マスしか見えません。
why-cave-no-exact-fit = { why-if }「{ $number }」から見える数は{ $under }マスの次が{ $over }マスで、その間にはできません。
why-cave-chequered = { why-if }色付きの2×2が市松になり、洞窟か壁が分断されてしまいます。

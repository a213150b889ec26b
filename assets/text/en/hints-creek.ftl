### Creek's reasons. See hints.ftl first. $number is a clue.

## One number.

why-creek-full-or-empty = { $number ->
    [0] A 0 touches no banks at all, { why-so }.
    [one] The { $number } needs { $number } bank, and it touches only { $number } cell, { why-so }.
   *[other] The { $number } needs { $number } banks, and it touches only { $number } cells, { why-so }.
}
why-creek-enough-banks = { $number ->
    [one] The { $number } already touches { $number } bank, which is all that it wants, { why-so }.
   *[other] The { $number } already touches { $number } banks, which is all that it wants, { why-so }.
}
why-creek-enough-water = { $number ->
    [one] The { $number } needs { $number } bank, and water has left it only { $number } cell, { why-so }.
   *[other] The { $number } needs { $number } banks, and water has left it only { $number } cells, { why-so }.
}

## Two neighbours. The first can take one more water, and the other one more bank.

why-creek-pair-last-water = The { why-other } puts one bank and one water in the tinted pair. That is the last water that the { why-number } can take, { why-so }.
why-creek-pair-last-bank = The { why-number } puts one bank and one water in the tinted pair. That is the last bank that the { why-other } can take, { why-so }.
why-creek-pair = { $mark ->
    [mixed] The { why-number } needs at least one bank in the tinted pair and the { why-other } allows at most one, so the { why-number }'s other blanks are banks and the { why-other }'s are water.
   *[other] The { why-number } needs at least one bank in the tinted pair and the { why-other } allows at most one, { why-so }.
}

## Many numbers.

why-creek-linear = Adding and subtracting the numbers leaves a sum over the tinted cells with no slack, { why-so }.
# The clues $from and $to have a line of $twos 2s between them. $leaving and $arriving are marks.
why-creek-relay = { $leaving ->
    [shaded] The { $from } at one end has a bank in its tinted pair.
   *[open] The { $from } at one end has water in its tinted pair.
} { $twos ->
    [one] The middle 2
   *[other] Each middle 2
} has the opposite in its next pair, giving the far { $to } { $arriving ->
    [shaded] its last bank
   *[open] its last water
}, { why-so }.

## Fences. $numbers lists the $count clues that make them, which may be none. $fenced says whether
## any fence plays a part.

why-creek-fences = { $count ->
    [one] Water cannot cross a fence, as the { $numbers } has room for just one more water.
   *[other] Water cannot cross a fence, as the { $numbers } each have room for just one more water.
}
why-creek-boxed-in = { $count ->
    [0] Water here would be shut in alone, { why-so }.
   *[other] { why-creek-fences } Water here would be shut in alone, { why-so }.
}
why-creek-fenced-pocket = { $count ->
    [0] None can get in here, { why-so }.
   *[other] { why-creek-fences } None can get in here, { why-so }.
}
why-creek-water-elsewhere = { $count ->
    [0] A { $number } needs water elsewhere, which cannot get past the tinted banks, { why-so }.
   *[other] { why-creek-fences } A { $number } needs water elsewhere, which cannot get in here, { why-so }.
}
why-creek-fenced-neck = { why-creek-fences } The tinted water has one way to the rest, { why-so }.
why-creek-hidden-water = The { $number } still needs water, which has to join the rest. { $fenced ->
    [yes] The fences leave only one way into the tinted pocket, { why-so }.
   *[no] There is only one way into the tinted pocket, { why-so }.
}
# Here $numbers lists the $count clues on the outlined cell's corners that it would complete.
why-creek-dam = { $count ->
    [one] Water here would be the last for the { $numbers }, leaving its other blanks as banks.
   *[other] Water here would be the last for the { $numbers }, leaving their other blanks as banks.
} { $fenced ->
    [yes] Banks and fences would shut in the tinted area, { why-so }.
   *[no] They would shut in the tinted area, { why-so }.
}

## Contradictions.

why-creek-too-many-banks = { $banks ->
    [one] { why-if } the { $number } would touch { $banks } bank, which is too many.{ why-verdict }
   *[other] { why-if } the { $number } would touch { $banks } banks, which is too many.{ why-verdict }
}
why-creek-too-little-room = { $room ->
    [0] { why-if } the { $number } would have no room for a bank.{ why-verdict }
    [one] { why-if } the { $number } would have room for only { $room } bank.{ why-verdict }
   *[other] { why-if } the { $number } would have room for only { $room } banks.{ why-verdict }
}
why-creek-no-sum = { why-if } the numbers would not add up.{ why-verdict }
why-creek-fenced-apart = { why-if } fences at the { $numbers } would cut the tinted water off from the rest.{ why-verdict }

### What a puzzle's clues can have in common.

theme-name = { $theme ->
   *[two-numbers] Two numbers
    [one-number] One number
    [odd] Odd numbers
    [even] Even numbers
    [no-zeros-or-fours] No 0s or 4s
    [quarter-turn] Quarter turn
    [mirror] Mirror
    [inland] Inland
    [cross] Cross
    [stripes] Stripes
    [diamonds] Diamonds
    [frames] Frames
}
theme-summary = { $theme ->
   *[two-numbers] Only two different numbers appear.
    [one-number] Every number is the same.
    [odd] Every number is odd.
    [even] Every number is even.
    [no-zeros-or-fours] There is no 0 or 4 to start from.
    [quarter-turn] The layout looks the same after a quarter turn.
    [mirror] The layout’s left half mirrors its right.
    [inland] No number lies on the rim.
    [cross] The numbers draw a cross from corner to corner.
    [stripes] The numbers lie in slanting stripes.
    [diamonds] The numbers draw diamonds, one inside another.
    [frames] The numbers draw frames, one inside another.
}

### Each technique's name, and its idea in one line that holds for any board. Every summary may
### select on $genre.

## Techniques that genres share

technique-only-exit = Only exit
technique-only-exit-summary = { $genre ->
   *[cave] Cave with only one way out takes it.
    [creek] Water with only one way out takes it.
}
technique-wall-escape = Wall escape
technique-wall-escape-summary = A wall with only one way towards the border takes it.
technique-sealed-pocket = Sealed pocket
technique-sealed-pocket-summary = { $genre ->
   *[cave] Cells that the cave cannot reach are wall.
    [creek] Cells that the water cannot reach are banks.
}
technique-hollow = Hollow
technique-hollow-summary = Cells where a wall could not reach the border are cave.
technique-neck = Neck
technique-neck-summary = { $genre ->
   *[cave] The only link between two parts of the cave is cave.
    [creek] The only link between two stretches of water is water.
}
technique-wall-neck = Wall neck
technique-wall-neck-summary = A gap on every route from a wall to the border is wall.
technique-what-if = What if
technique-what-if-summary = Suppose a mark and follow it. If a rule breaks, the opposite is true.
technique-search = Search
technique-search-summary = No short reason was found, so every possibility was tried.

## Cave

technique-full-view = Full view
technique-full-view-summary = A number with just enough room sees all of it.
technique-cap = Cap
technique-cap-summary = A number that sees enough is walled in at every end.
technique-overshoot = Overshoot
technique-overshoot-summary = A cell that would show a number too much cave is wall.
technique-must-reach = Must reach
technique-must-reach-summary = What a number cannot see in three directions lies in the fourth.
technique-exact-fit = Exact fit
technique-exact-fit-summary = When a view grows in jumps, only some of them add up to the number.
technique-checker = No chequers
technique-checker-summary = No 2×2 block is chequered: cave and wall never cross.
technique-blocked-sight = Blocked sight
technique-blocked-sight-summary = Two numbers that cannot see each other have a wall between them.
technique-short-arm = Short arm
technique-short-arm-summary = A number that cannot reach another has to look elsewhere.
technique-shared-arm = Shared arm
technique-shared-arm-summary = Numbers that see each other share a run, and its length must suit both.
technique-diagonal-two = Diagonal 2
technique-diagonal-two-summary = A number's last cell cannot be one whose walls would chequer a block.
technique-dead-end = Dead end
technique-dead-end-summary = A number's last cell cannot be one whose walls would shut in the cave.
technique-trapped-wall = Trapped wall
technique-trapped-wall-summary = A number's last cell cannot be one that leaves a wall with no way out.
technique-gap-wall = Gap wall
technique-gap-wall-summary = Cave that would need a wall to hide it from a number needs room for that wall.
technique-long-reach = Long reach
technique-long-reach-summary = A number must not be driven so far along an arm that it cuts off a wall.
technique-either-way = Either way
technique-either-way-summary = Whether or not two numbers in a line meet, some cells come out the same.
technique-crossing = Crossing
technique-crossing-summary = Two numbers whose lines cross at two blanks have to agree on both.

## Creek

technique-full-or-empty = Full or empty
technique-full-or-empty-summary = A 0 touches only water, and a number as big as it can be only banks.
technique-enough-banks = Enough banks
technique-enough-banks-summary = Once a number has its banks, its other cells are water.
technique-enough-water = Enough water
technique-enough-water-summary = When a number has just enough cells left, they are all banks.
technique-edge-domino = Edge domino
technique-edge-domino-summary = A 1 on the border gives exactly one bank to the number inward of it.
technique-one-beside-three = One beside three
technique-one-beside-three-summary = Beside each other, a 3 has banks on its far side and a 1 has water.
technique-shared-pair = Shared pair
technique-shared-pair-summary = Two cells that hold one bank for one number hold one for its neighbour.
technique-difference = Difference
technique-difference-summary = Neighbours share two cells, so their other cells make up the difference.
technique-relay = Relay
technique-relay-summary = A line of 2s passes a bank or a water from one number to the next.
technique-boxed-in = Boxed in
technique-boxed-in-summary = A 3 fences its cells apart. A cell fenced on every side is a bank.
technique-fenced-neck = Fenced neck
technique-fenced-neck-summary = Water cannot cross a fence, so it takes the only route that has none.
technique-fenced-pocket = Fenced pocket
technique-fenced-pocket-summary = Cells shut off by banks and fences are banks.
technique-hidden-water = Hidden water
technique-hidden-water-summary = A number that still needs water needs a route to it.
technique-dam = Dam
technique-dam-summary = A number's last water cannot go where its banks would split the creek.
technique-linear = Alternating sum
technique-linear-summary = Add and subtract numbers so that the cells between them cancel.

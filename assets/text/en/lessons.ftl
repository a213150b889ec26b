### The lessons, whose boards are in assets/lessons. Each page has a title, a text that sets the
### task, and praise for when it is done. A text or praise has room for about 170 letters.
### "Outlined" cells are those to mark; "tinted" cells and "lit" numbers are the evidence.

## Cave, chapter 1: First light

lesson-cave-numbers-see-title = Numbers see
lesson-cave-numbers-see-text = A number counts itself and the cave it sees up, down, left and right. Dots show where this 5 could see. Tap each outlined cell twice to make it cave.
lesson-cave-numbers-see-praise = One each way, and itself: five. The bars are its sight meter: touch any number to see it.

lesson-cave-walls-stop-the-view-title = Walls stop the view
lesson-cave-walls-stop-the-view-text = Whatever is not cave is wall. This 3 already sees three cells, so it must see no further. Tap each outlined cell once to make it wall.
lesson-cave-walls-stop-the-view-praise = The 3 is finished, with a wall or the border at the end of every line. Purple traces the edge of the cave.

lesson-cave-count-what-is-left-title = Count what is left
lesson-cave-count-what-is-left-text = A number cannot see through a wall. With walls above and below it, this 4 has only one way to see four cells. Mark them cave.
lesson-cave-count-what-is-left-praise = A number with just enough room takes all of it: a full view. To mark a row of cells at once, drag along it.

lesson-cave-one-cave-title = One cave
lesson-cave-one-cave-text = All the cave is one piece, joined side to side and never by corners alone. Join these two passages.
lesson-cave-one-cave-praise = Now you could walk from any cave cell to any other.

lesson-cave-walls-reach-the-border-title = Walls reach the border
lesson-cave-walls-reach-the-border-text = Every wall is joined to the border through other walls: the cave never surrounds one. Connect the tinted wall to the border.
lesson-cave-walls-reach-the-border-praise = Those are all the rules. Every puzzle has one answer, and none needs a guess. Mark all the walls or all the cave, and the rest fills itself in.

## Cave, chapter 2: Overshoot

lesson-cave-one-step-too-far-title = One step too far
lesson-cave-one-step-too-far-text = Numbers are cave too. If the outlined cell were cave, the 2 would see it and the 4 beyond: three cells. Mark what it must be.
lesson-cave-one-step-too-far-praise = A gap that would show a number too much is a wall.

lesson-cave-look-past-the-gap-title = Look past the gap
lesson-cave-look-past-the-gap-text = This 3 needs two more cells. Count what it would see if each outlined cell were cave.
lesson-cave-look-past-the-gap-praise = Either gap would have shown it four cells.

## Cave, chapter 3: Must reach

lesson-cave-not-enough-elsewhere-title = Not enough elsewhere
lesson-cave-not-enough-elsewhere-text = Along its row this 6 can see four cells at most, so it needs two more from its column. The same goes the other way round. Mark what is certain.
lesson-cave-not-enough-elsewhere-praise = You cannot tell yet where its view ends, but these four are cave.

lesson-cave-add-it-up-exactly-title = Add it up exactly
lesson-cave-add-it-up-exactly-text = This 3 needs two more cells. Going right gives none or two, and so does going down. Can the cell on its left be cave?
lesson-cave-add-it-up-exactly-praise = Cave on the left would leave one more to find, and neither other way gives just one.

## Cave, chapter 4: No chequers

lesson-cave-no-chequers-title = No chequers
lesson-cave-no-chequers-text = Two cave cells that touch at a corner must join up somewhere. If walls held the other two cells, that would trap one of them. Avoid the chequer.
lesson-cave-no-chequers-praise = No 2×2 block is ever chequered.

lesson-cave-either-way-round-title = Either way round
lesson-cave-either-way-round-text = Two walls on a diagonal work the same way. With cave in the third cell of the block, the fourth is settled.
lesson-cave-either-way-round-praise = Three marks in a block can give you the fourth for nothing.

## Cave, chapter 5: Only exit

lesson-cave-only-exit-title = The only exit
lesson-cave-only-exit-text = The tinted cave has to join the rest, and walls close every side but one. Follow it out.
lesson-cave-only-exit-praise = Cave with one way out must take it.

lesson-cave-wall-escape-title = Wall escape
lesson-cave-wall-escape-text = The tinted wall has to reach the border, and cave closes every side but one. Lead it out.
lesson-cave-wall-escape-praise = A wall with one way out must take it too.

## Cave, chapter 6: Pockets

lesson-cave-sealed-pocket-title = A sealed pocket
lesson-cave-sealed-pocket-text = No cave could get past the tinted walls into this corner, and the cave is all one piece. What must the outlined cells be?
lesson-cave-sealed-pocket-praise = Cells that the cave cannot reach are wall.

lesson-cave-hollow-title = A hollow
lesson-cave-hollow-text = Cave surrounds the outlined cells, so a wall in there could never reach the border.
lesson-cave-hollow-praise = Cells that no wall can reach are cave.

## Cave, chapter 7: Necks

lesson-cave-neck-title = A neck
lesson-cave-neck-text = Each tinted cell has room to spread. But every route from one to the other passes through the same gap.
lesson-cave-neck-praise = The only link between two parts of the cave is cave.

lesson-cave-wall-neck-title = A wall's neck
lesson-cave-wall-neck-text = The tinted wall has two ways to start, yet every route to the border passes through the same gap.
lesson-cave-wall-neck-praise = Look along the whole route, not just at the first step.

## Cave, chapter 8: Two in a line

lesson-cave-short-arm-title = A short arm
lesson-cave-short-arm-text = If the 4 reached the 2, the 2 would see too much. So the row gives the 4 only one more cell at best, and the rest must come from its column.
lesson-cave-short-arm-praise = A small number shortens the arms of its neighbours.

lesson-cave-shared-run-title = A shared run
lesson-cave-shared-run-text = These numbers see the same run along their row, and the 3 keeps it to three cells at most. The 4 has to find more elsewhere.
lesson-cave-shared-run-praise = Numbers that see each other differ only in what they see across the run.

lesson-cave-blocked-sight-title = Blocked sight
lesson-cave-blocked-sight-text = If these numbers met, the 3 would fix their run at three cells. The 4 would need exactly one more, but upwards it gets none or two.
lesson-cave-blocked-sight-praise = When no run suits both numbers, a wall lies between them.

## Cave, chapter 9: Tight corners

lesson-cave-diagonal-2-title = Diagonal cave
lesson-cave-diagonal-2-text = A 2 takes one neighbour and walls off the rest. If it took an outlined cell, two of its walls would make a chequer with the tinted cave.
lesson-cave-diagonal-2-praise = A 2 always grows towards the cave on its diagonal. Look for the same chequer at any number that needs just one more cell.

lesson-cave-dead-end-title = A dead end
lesson-cave-dead-end-text = Cave in the outlined cell would complete the 2 and put a wall at each end of its view. Could those two cells ever join the tinted cave?
lesson-cave-dead-end-praise = Before you complete a number, check that its cave can still get out.

lesson-cave-trapped-wall-title = A trapped wall
lesson-cave-trapped-wall-text = Cave in the outlined cell would complete the 2 and put a wall on the tinted cell, with cave on all four sides of it.
lesson-cave-trapped-wall-praise = The walls that finish a number need a way out too.

## Cave, chapter 10: Long views

lesson-cave-no-room-for-the-wall-title = No room for the wall
lesson-cave-no-room-for-the-wall-text = Cave in the outlined cell would need a wall on the tinted one, or the 3 would see too much. That wall would chequer a block.
lesson-cave-no-room-for-the-wall-praise = Before you add cave near a number, check that the wall it needs would fit.

lesson-cave-long-reach-title = A long reach
lesson-cave-long-reach-text = If the 4 saw all three tinted cells, the wall above them could never reach the border. So it sees two of them at most. Where is the rest?
lesson-cave-long-reach-praise = An arm must stop before it shuts in a wall, and the other arms make up the count.

lesson-cave-either-way-title = Either way
lesson-cave-either-way-text = If the 4 joins the 3, their run is three cells. If it falls short, the row gives it even less. What does it need either way?
lesson-cave-either-way-praise = Whatever is true in both cases is true.

lesson-cave-crossing-views-title = Crossing views
lesson-cave-crossing-views-text = The 2 takes exactly one of the tinted cells, and the other is wall. Both are in line with the 4. Could the 4 do without the outlined cell?
lesson-cave-crossing-views-praise = Where two numbers' lines cross, they have to agree.

## Cave, chapter 11: Blind alleys

lesson-cave-blind-alley-title = A blind alley
lesson-cave-blind-alley-text = The tinted cells must join. A route along the bottom would enter the 2 and leave it again, and the 2 would see three cells. Find another way.
lesson-cave-blind-alley-praise = No route passes through a 2, or any number that can afford only one way out.

lesson-cave-fenced-route-title = A fenced route
lesson-cave-fenced-route-text = With cave on both sides of either fence, the 2 would see too much. So no route crosses a fence. How can the 2 still join the tinted cave?
lesson-cave-fenced-route-praise = A route cannot run straight for longer than a number on it allows.

## Cave, chapter 12: What if

lesson-cave-suppose-it-title = Suppose it
lesson-cave-suppose-it-text = When no pattern helps, try a mark in your head. Cave in the outlined cell would need a wall on the tinted one, to hide it from the 2. That cave would be shut in.
lesson-cave-suppose-it-praise = A mark that breaks a rule proves its opposite. That is a proof, not a guess.

lesson-cave-follow-it-through-title = Follow it through
lesson-cave-follow-it-through-text = Suppose that the outlined cell is cave. The 2 would need a wall on the tinted cell. Now look for a way to join the 2 to the rest.
lesson-cave-follow-it-through-praise = Try cells with little room, where trouble comes quickly. Trial marks keep track for you.

## Creek, chapter 1: The spring

lesson-creek-numbers-count-banks-title = Numbers count banks
lesson-creek-numbers-count-banks-text = A creek winds between its banks. A number counts the banks among the cells that touch it. This 4 needs all four: tap each outlined cell to make it bank.
lesson-creek-numbers-count-banks-praise = Four cells, four banks. To mark several cells at once, drag across them.

lesson-creek-water-title = Water
lesson-creek-water-text = Whatever is not bank is water. A 0 touches no banks at all: tap each outlined cell twice to make it water.
lesson-creek-water-praise = Marking water tells you as much as marking banks.

lesson-creek-on-the-border-title = On the border
lesson-creek-on-the-border-text = A number on the border touches only two cells, and one in a corner touches only one. Mark the cells of these three.
lesson-creek-on-the-border-praise = The border is often a good place to start.

lesson-creek-enough-banks-title = Enough banks
lesson-creek-enough-banks-text = This 2 already touches two banks, so it can have no more. Mark its other cells.
lesson-creek-enough-banks-praise = Each number that you finish helps its neighbours.

lesson-creek-one-creek-title = One creek
lesson-creek-one-creek-text = All the water is one piece, joined side to side and never by corners alone. Banks may lie anywhere. Join the two pools.
lesson-creek-one-creek-praise = Those are all the rules. Every puzzle has one answer, and none needs a guess. Mark all the banks or all the water, and the rest fills itself in.

## Creek, chapter 2: Enough water

lesson-creek-enough-water-title = Enough water
lesson-creek-enough-water-text = A 3 has room for just one cell of water, and this one has it. Mark the rest.
lesson-creek-enough-water-praise = When only just enough cells are left, they are all banks.

lesson-creek-pass-it-on-title = Pass it on
lesson-creek-pass-it-on-text = The 0 gives the 2 all the water it can take. Then the 2 gives the 1 its bank. Follow the chain.
lesson-creek-pass-it-on-praise = Banks lead to water, and water to banks.

## Creek, chapter 3: Dominoes

lesson-creek-domino-on-the-edge-title = A domino on the edge
lesson-creek-domino-on-the-edge-text = The 1 on the border puts exactly one bank in the tinted pair. You cannot tell which, but the 3 still needs two more.
lesson-creek-domino-on-the-edge-praise = Knowing how many can be as good as knowing which.

lesson-creek-other-way-title = The other way
lesson-creek-other-way-text = Again the tinted pair holds exactly one bank. This time that is all the inner number can take.
lesson-creek-other-way-praise = The pair supplies the inner 1, so its other cells are water.

lesson-creek-1-beside-a-3-title = A 1 beside a 3
lesson-creek-1-beside-a-3-text = These numbers share the tinted pair. The 3 needs a bank there, and the 1 allows only one. That settles both outer pairs.
lesson-creek-1-beside-a-3-praise = Wherever a 1 stands next to a 3, you get four cells.

## Creek, chapter 4: Neighbours

lesson-creek-shared-pair-title = A shared pair
lesson-creek-shared-pair-text = With water on its left, the first 1 has its bank in the tinted pair. The second 1 touches that pair too.
lesson-creek-shared-pair-praise = Any two neighbours can work like a domino on the edge.

lesson-creek-what-is-still-owed-title = What is still owed
lesson-creek-what-is-still-owed-text = Count what each 2 still needs. The left one allows one more bank, and the right one has room for only one more water.
lesson-creek-what-is-still-owed-praise = Once marks are down, other numbers behave like a 1 and a 3.

## Creek, chapter 5: Only exit

lesson-creek-only-exit-title = The only exit
lesson-creek-only-exit-text = The tinted water has to join the rest, and banks close every side but one. Follow it out.
lesson-creek-only-exit-praise = Water with one way out must take it.

lesson-creek-out-and-onward-title = Out and onward
lesson-creek-out-and-onward-text = The tinted water has one way out. Take it, and see what that tells the 3.
lesson-creek-out-and-onward-praise = One cell of water can set the numbers going again.

## Creek, chapter 6: Pools and necks

lesson-creek-sealed-pocket-title = A sealed pocket
lesson-creek-sealed-pocket-text = Water cannot slip between banks that touch at a corner. None could get past the tinted banks, so what are the outlined cells?
lesson-creek-sealed-pocket-praise = Cells that the creek cannot reach are banks.

lesson-creek-neck-title = A neck
lesson-creek-neck-text = Each tinted cell has room to spread. But every route from one to the other passes through the same gap.
lesson-creek-neck-praise = The only link between two parts of the creek is water.

lesson-creek-one-gap-in-the-line-title = One gap in the line
lesson-creek-one-gap-in-the-line-text = Banks that touch at corners stop the water. This line of them nearly crosses the board, with water on both sides.
lesson-creek-one-gap-in-the-line-praise = Trace a line of banks from border to border, and look for its last gap.

## Creek, chapter 7: Relays

lesson-creek-sandwich-title = A sandwich
lesson-creek-sandwich-text = The 2 needs two banks, and each 1 allows only one in the pair that they share. So both 1s get their bank among the tinted cells.
lesson-creek-sandwich-praise = A 2 passes a count on from one neighbour to the other.

lesson-creek-longer-relay-title = A longer relay
lesson-creek-longer-relay-text = The 3 puts a bank in the first tinted pair, so the second holds at most one, and the third at least one. Finish the 1, then work back to the 3.
lesson-creek-longer-relay-praise = A relay can run through any number of 2s.

## Creek, chapter 8: Boxed in

lesson-creek-fences-title = Fences
lesson-creek-fences-text = A 3 has only one cell of water, so water can never flow across the four lines that meet at it. Could water in the corner get out?
lesson-creek-fences-praise = Think of the lines at a 3 as fences.

lesson-creek-between-two-3s-title = Between two 3s
lesson-creek-between-two-3s-text = The fences of these 3s close all four sides of the outlined cell, and there is water elsewhere.
lesson-creek-between-two-3s-praise = Any number with room for just one more water has fences too.

lesson-creek-note-the-fences-title = Note the fences
lesson-creek-note-the-fences-text = You need not keep fences in your head. This is the Notes brush: draw the four fences of this 3.
lesson-creek-note-the-fences-praise = Notes is now beside your other brushes. It has links and two pencils too, and no note is ever an error.

## Creek, chapter 9: Fences

lesson-creek-round-the-fence-title = Round the fence
lesson-creek-round-the-fence-text = The two tinted cells must join, and water cannot cross the fences of the 3. Find the only way round.
lesson-creek-round-the-fence-praise = Fences make necks long before the banks are known.

lesson-creek-fenced-off-title = Fenced off
lesson-creek-fenced-off-text = The 3's fences and the tinted bank shut off the outlined cells from the water.
lesson-creek-fenced-off-praise = Banks and fences together can seal a pocket.

## Creek, chapter 10: Dams

lesson-creek-hidden-water-title = Hidden water
lesson-creek-hidden-water-text = One of the tinted cells is water. You cannot tell which, but it has to join the rest, and the pocket has only one way out.
lesson-creek-hidden-water-praise = Water needs a route even before you know where it is.

lesson-creek-dam-title = A dam
lesson-creek-dam-text = Water in the outlined cell would be the last that the 2 can take. Its other two cells would be banks. Could the two tinted cells still join?
lesson-creek-dam-praise = Check where a number's banks would fall before you give it its last water.

## Creek, chapter 11: False channels

lesson-creek-false-channel-title = A false channel
lesson-creek-false-channel-text = Water in both tinted cells would be the last for both 2s, and their banks would cut off the top row. So how does the water at the top left get out?
lesson-creek-false-channel-praise = A channel is no way through if its water would dam the creek.

## Creek, chapter 12: What if

lesson-creek-suppose-it-title = Suppose it
lesson-creek-suppose-it-text = When no pattern helps, try a mark in your head. A bank in the outlined cell would finish the 2, and its other cells would be water. Could they join?
lesson-creek-suppose-it-praise = A mark that breaks a rule proves its opposite. That is a proof, not a guess.

lesson-creek-follow-it-through-title = Follow it through
lesson-creek-follow-it-through-text = The tinted pair holds one bank. A bank in the outlined cell would make the cell above it water. Finish the lit 1, then look at the bottom left.
lesson-creek-follow-it-through-praise = Try cells with little room, where trouble comes quickly. Trial marks keep track for you.

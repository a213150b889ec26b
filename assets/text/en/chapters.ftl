### The journey's chapters. On the map, a chapter's blurb is the line under its title.

## Cave

chapter-cave-1-title = First light
chapter-cave-1-blurb = Count what each number sees
chapter-cave-2-title = Overshoot
chapter-cave-2-blurb = One more cell would be too many
chapter-cave-3-title = Must reach
chapter-cave-3-blurb = What three ways cannot give, the fourth must
chapter-cave-4-title = No chequers
chapter-cave-4-blurb = Cave and wall never cross at a point
chapter-cave-5-title = Only exit
chapter-cave-5-blurb = With one way out, take it
chapter-cave-6-title = Pockets
chapter-cave-6-blurb = Where one mark cannot reach, the other goes
chapter-cave-7-title = Necks
chapter-cave-7-blurb = Every route passes through one gap
chapter-cave-8-title = Two in a line
chapter-cave-8-blurb = Numbers in one row limit each other
chapter-cave-9-title = Tight corners
chapter-cave-9-blurb = A view must leave everyone a way out
chapter-cave-10-title = Long views
chapter-cave-10-blurb = Weigh up how far a number could see
chapter-cave-11-title = What if
chapter-cave-11-blurb = Suppose a mark, and see what breaks
chapter-cave-12-title = The deep
chapter-cave-12-blurb = Everything that you have learnt

## Creek

chapter-creek-1-title = The spring
chapter-creek-1-blurb = Count the banks at each corner
chapter-creek-2-title = Enough water
chapter-creek-2-blurb = The cells that are left must be banks
chapter-creek-3-title = Dominoes
chapter-creek-3-blurb = Two cells, and exactly one bank
chapter-creek-4-title = Neighbours
chapter-creek-4-blurb = Numbers side by side share two cells
chapter-creek-5-title = Only exit
chapter-creek-5-blurb = Water with one way out takes it
chapter-creek-6-title = Pools and necks
chapter-creek-6-blurb = The creek is all one piece
chapter-creek-7-title = Relays
chapter-creek-7-blurb = Pass a count along a row of numbers
chapter-creek-8-title = Boxed in
chapter-creek-8-blurb = Water needs somewhere to go
chapter-creek-9-title = Fences
chapter-creek-9-blurb = Water cannot cross the lines at a 3
chapter-creek-10-title = Dams
chapter-creek-10-blurb = Water that you cannot place must still connect
chapter-creek-11-title = What if
chapter-creek-11-blurb = Suppose a mark, and see what breaks
chapter-creek-12-title = The delta
chapter-creek-12-blurb = Everything that you have learnt

### The journey's chapters. On the map, a chapter's blurb is the line under its title. A finale's
### name hints at its theme, which the chapter's plan gives.

## Cave

chapter-cave-1-title = First light
chapter-cave-1-blurb = Count what each number sees
chapter-cave-1-finale = Looking glass
chapter-cave-2-title = Overshoot
chapter-cave-2-blurb = One more cell would be too many
chapter-cave-2-finale = Crossroads
chapter-cave-3-title = Must reach
chapter-cave-3-blurb = What three ways cannot give, the fourth must
chapter-cave-3-finale = Strata
chapter-cave-4-title = No chequers
chapter-cave-4-blurb = Cave and wall never cross at a point
chapter-cave-4-finale = The windmill
chapter-cave-5-title = Only exit
chapter-cave-5-blurb = With one way out, take it
chapter-cave-5-finale = Hall of threes
chapter-cave-6-title = Pockets
chapter-cave-6-blurb = Where one mark cannot reach, the other goes
chapter-cave-6-finale = The mask
chapter-cave-7-title = Necks
chapter-cave-7-blurb = Every route passes through one gap
chapter-cave-7-finale = Against the odds
chapter-cave-8-title = Two in a line
chapter-cave-8-blurb = Numbers in one row limit each other
chapter-cave-8-finale = Half and double
chapter-cave-9-title = Tight corners
chapter-cave-9-blurb = A view must leave everyone a way out
chapter-cave-9-finale = Even ground
chapter-cave-10-title = Long views
chapter-cave-10-blurb = Weigh up how far a number could see
chapter-cave-10-finale = The island
chapter-cave-11-title = Blind alleys
chapter-cave-11-blurb = A small number lets no route through
chapter-cave-11-finale = The compass
chapter-cave-12-title = What if
chapter-cave-12-blurb = Suppose a mark, and see what breaks
chapter-cave-12-finale = Echo chamber
chapter-cave-13-title = The deep
chapter-cave-13-blurb = Everything that you have learnt
chapter-cave-13-finale = The abyss

## Creek

chapter-creek-1-title = The spring
chapter-creek-1-blurb = Count the banks at each corner
chapter-creek-1-finale = Still water
chapter-creek-2-title = Enough water
chapter-creek-2-blurb = The cells that are left must be banks
chapter-creek-2-finale = Stepping stones
chapter-creek-3-title = Dominoes
chapter-creek-3-blurb = Two cells, and exactly one bank
chapter-creek-3-finale = Odd ones out
chapter-creek-4-title = Neighbours
chapter-creek-4-blurb = Numbers side by side share two cells
chapter-creek-4-finale = The mill wheel
chapter-creek-5-title = Only exit
chapter-creek-5-blurb = Water with one way out takes it
chapter-creek-5-finale = Two by two
chapter-creek-6-title = Pools and necks
chapter-creek-6-blurb = The creek is all one piece
chapter-creek-6-finale = The fishing net
chapter-creek-7-title = Relays
chapter-creek-7-blurb = Pass a count along a row of numbers
chapter-creek-7-finale = The moat
chapter-creek-8-title = Boxed in
chapter-creek-8-blurb = Water needs somewhere to go
chapter-creek-8-finale = Rings of rain
chapter-creek-9-title = Fences
chapter-creek-9-blurb = Water cannot cross the lines at a 3
chapter-creek-9-finale = The rapids
chapter-creek-10-title = Dams
chapter-creek-10-blurb = Water that you cannot place must still connect
chapter-creek-10-finale = The lagoon
chapter-creek-11-title = False channels
chapter-creek-11-blurb = Some ways through would dam the creek
chapter-creek-11-finale = Reflections
chapter-creek-12-title = What if
chapter-creek-12-blurb = Suppose a mark, and see what breaks
chapter-creek-12-finale = Two currents
chapter-creek-13-title = The delta
chapter-creek-13-blurb = Everything that you have learnt
chapter-creek-13-finale = The whirlpool

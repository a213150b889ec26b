### Techniques' pages, drills and reviews. A $technique is a technique's name.

## The list

techniques-title = Techniques
coach-practise-named = Practise { $technique }
coach-weak = You found { $found } of the last { $tried }, a few days ago
coach-hinted = { $hints ->
    [one] You took a hint for it
   *[other] You took { $hints } hints for it
}
coach-about = About { $technique }
coach-due = Something to practise
skill-none = Not practised yet
skill-recent = Found { $found } of the last { $tried }
skill-hints = { $hints ->
    [one] { $hints } hint taken
   *[other] { $hints } hints taken
}
skill-totals = Drills: { $found } found, { $missed } missed. Hints taken: { $hints }.

## A technique's page

coach-waiting = Finding an example…
coach-example = Here it is the easiest move, and the place to look is lit. Can you see it? Step on for the reason.
coach-next-step = Next step
coach-another = Another example
coach-idea = The idea
coach-look = How to spot it
# A new one, which needs this technique.
coach-puzzle = Play a puzzle
coach-practise = Practise: five positions

## Drills

drill-making = Making five positions
drill-subject = Practice
drill-title = Find the move
# $look is a whole sentence, on how to spot the technique.
drill-task = { $look } Mark a cell that it forces.
drill-unmarked = { $genre ->
   *[cave] Mark a cell first: tap once for wall, twice for cave.
    [creek] Mark a cell first: tap once for bank, twice for water.
}
drill-right-otherwise = That mark is right, but for another reason. There is an easier move, by { $technique }. Try again.
drill-give-up = Show me
drill-check = Check
drill-found = Found it
drill-missed = Not this time
drill-shown = Here it is
drill-skip = Skip
drill-next = Next
drill-score = { $found } of { $count } found
drill-verdict = { $missed ->
    [0] Every one. Now watch for it in your puzzles.
    [1] Nearly all. Now watch for it in your puzzles.
   *[other] It takes a few goes. Karst will suggest it again in three days.
}
drill-again = Five more

## A review. It says what was on offer, never what the player thought.

review-title = Review
review-plot = Time before each move
review-earlier = Earlier moment
review-later = Later moment
review-move = Move { $number }
review-trial-move = Move { $number }, in a trial
review-pause = A long pause
review-hint = You took a hint
review-slip = A slip
review-unrecorded = Not recorded
review-way-on = The easiest way on from here was { $technique }.
review-after-wrong-marks = A mark on the board was not in the answer, so the way on was to take it back.
review-no-way-on = Karst finds no short reason for a move here.
review-why = Show why
review-practise = Practise it
review-back = Back to the review
review-totals = { $moves ->
    [one] { $moves } move, { review-slips }.
   *[other] { $moves } moves, { review-slips }.
}
review-slips = { $slips ->
    [0] with no slips
    [one] with { $slips } slip
   *[other] with { $slips } slips
}
review-partial = Some of this solve was played elsewhere or before moves were recorded.

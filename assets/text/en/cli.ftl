### What karst-cli prints for people. Here $size, $tier and the names of rungs are as they are typed
### on the command line (10x10, hard, probe), so they are not translated. A complaint follows
### "karst-cli: ", with no capital and no full stop.

## Any command

cli-cannot-print = cannot print: { $cause }
# Beside a progress bar, and beside a spinner. $time is such as "12s".
cli-progress = { $done }/{ $total }, { $time } left
cli-tally = { $done } done in { $time }
# Above the answer for a puzzle that was read.
cli-author = By { $author }
cli-title-and-author = { $title }, by { $author }

## generate

cli-generated = { genre-name } { $size }, { $tier }, { $clues } clues, seed { $seed }

## solve

cli-solve-unique = This is the only answer.
cli-solve-multiple = There is more than one answer; these are two of them.
cli-solve-none = There is no answer.
cli-solve-gave-up = Gave up: the step budget ran out.

## solve --rules

cli-rungs-finish = These rules finish the puzzle.
cli-rungs-stall = These rules stall here. Blank cells: { $blanks }.
cli-rungs-refute = These rules show that there is no answer.
# A complaint. $known is a list with commas.
cli-rungs-unknown = { genre-name } has no rung '{ $rung }': its rungs are { $known }

## check

# $broken is a whole sentence from rules.ftl, which has no full stop.
cli-check-broken = { $broken }, at row { $row }, column { $column }.
cli-check-solved = Solved.
cli-check-unfinished = No rule is broken yet. Blank cells: { $blanks }.

## levels

cli-levels-chapter = { genre-name } { $number }: { $title } ({ $tier })
cli-levels-retired = (retired)

## count

cli-count =
    Valid { $size } Cave boards: { $boards }
    Closed loops on the same grid: { $loops }
# A complaint.
cli-count-not-loops = only Cave can be counted: { genre-name } boards are not loops

## ladder

cli-ladder-heading =
    { genre-name } { $size }, random boards: { $boards }.
    Boards finished (and cells decided) by each rung with those before it.
# Heads a column of percentages, five letters wide.
cli-ladder-density = clues
# Compares two rungs, $first and $second. "count" is a third.
cli-ladder-rivals = Of all { $puzzles } puzzles, with count as the only help: finished { $first_wins } only by { $first } and { $second_wins } only by { $second }.
# A complaint.
cli-ladder-too-large = { $size } is too large: the limit is { $limit }

### Printed pages, and `karst-cli print`.

## The foot of a page. Each rule stands beside its genre's name.

print-rules = { $genre ->
   *[cave] Shade some cells as walls. The rest form one connected cave, and every wall connects to the border. Each number is in the cave, and counts the cave cells that it sees along its row and column, itself included.
    [creek] Shade some cells as banks. The rest are water, all connected. Each number counts the banks that touch it.
}
print-rules-with-unknown = { $genre ->
   *[cave] { print-rules } A question mark stands for any number.
    [creek] { print-rules } A question mark says nothing.
}
print-maker = Karst
print-page-number = { $page } / { $pages }

## A puzzle's heading, and its answer.

print-author = by { $author }
print-answers = Answers
print-no-answer = Karst did not find exactly one answer to this puzzle.

## karst-cli print. A complaint or a warning has no capital and no full stop.

print-cli-written = { $puzzles ->
    [one] Wrote one puzzle to { $file }.
   *[other] Wrote { $puzzles } puzzles to { $file }.
}
print-cli-unanswered = puzzle { $number } is printed without an answer: Karst did not find exactly one
print-cli-no-puzzles = there are no puzzles to print
print-cli-over-input = { $file } is one of the puzzles: choose another --output

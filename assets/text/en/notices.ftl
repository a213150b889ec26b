### Notices, which come up over any screen and go by themselves.

notice-level-locked = Each level that you solve opens another. Or solve a chapter's finale to jump past it.
notice-corral-tip = Tap or drag along the grid lines to draw one closed fence round the cave. A cross rules a line out.
notice-no-answer = This puzzle has no answer. You can still play it.
notice-several-answers = This puzzle has more than one answer. Any of them wins.
notice-answers-unknown = Karst could not tell how many answers this puzzle has.
notice-caught-up = This puzzle moved on in another window, and the board has caught up.
notice-caught-up-and-displaced = { notice-caught-up } Undo leads back to your marks.
notice-draft-unplayable = This draft has no clues yet, or a number that its board is too small for.
notice-printed-unanswered = This puzzle does not have exactly one answer, so the sheet shows none.

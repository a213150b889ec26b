### Notices, which come up over any screen and go by themselves.

notice-level-locked = Each level that you solve opens another. Or solve a chapter's level 10 to jump past it.
notice-corral-tip = Tap or drag along the grid lines to draw one closed fence round the cave. A cross rules a line out.

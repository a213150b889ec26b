### The board screen.

line-clash = A line disagrees with the marks round it

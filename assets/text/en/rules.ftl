### A rule that the marks on the board have broken.

rule-too-many = { $genre ->
   *[cave] A number sees too much cave
    [creek] A number touches too many banks
}
rule-too-few = { $genre ->
   *[cave] A number cannot see enough cave
    [creek] A number cannot get enough banks
}
rule-no-exact-fit = A number can only see too little or too much
rule-shaded-number = A number must be in the cave
rule-chequered = Cave and wall cannot cross at a point
rule-sealed-wall = A wall has no way to the border
rule-stranded = { $genre ->
   *[cave] Part of the cave is cut off
    [creek] Part of the water is cut off
}
rule-nothing-open = { $genre ->
   *[cave] There must be some cave
    [creek] There must be some water
}

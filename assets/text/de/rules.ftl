### Eine Regel, die die Markierungen verletzen.

rule-too-many = { $genre ->
   *[cave] Eine Zahl sieht zu viel Höhle
    [creek] Eine Zahl berührt zu viele Ufer
}
rule-too-few = { $genre ->
   *[cave] Eine Zahl kann nicht genug sehen
    [creek] Eine Zahl bekommt zu wenige Ufer
}
rule-no-exact-fit = Eine Zahl kann nur zu wenig oder zu viel sehen
rule-shaded-number = Eine Zahl muss in der Höhle liegen
rule-chequered = Höhle und Wand dürfen sich nicht kreuzen
rule-sealed-wall = Eine Wand kommt nicht zum Rand
rule-stranded = { $genre ->
   *[cave] Ein Teil der Höhle ist abgetrennt
    [creek] Ein Teil des Wassers ist abgetrennt
}
rule-nothing-open = { $genre ->
   *[cave] Es muss eine Höhle geben
    [creek] Es muss Wasser geben
}

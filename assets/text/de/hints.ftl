### Die Begründungen der Tipps, hier und in hints-GENRE.ftl.

why-and-so = { $reason } { $conclusion }
why-so = { $mark ->
    [mixed] { $genre ->
       *[cave] Also stehen die umrahmten Felder fest, teils als Wand, teils als Höhle.
        [creek] Also stehen die umrahmten Felder fest, teils als Ufer, teils als Wasser.
    }
   *[other] { $outlined ->
        [one] Also muss das umrahmte Feld { why-one-cell } sein.
       *[other] Also müssen die umrahmten Felder { why-several-cells } sein.
    }
}
why-one-cell = { $genre ->
   *[cave] { $mark ->
        [shaded] Wand
       *[open] Höhle
    }
    [creek] { $mark ->
        [shaded] Ufer
       *[open] Wasser
    }
}
why-several-cells = { why-one-cell }

why-lettered = { $number }{ $letter }

why-range = { $first } bis { $last }
# Mit Artikel („die 2 und die 3er“). Solche Listen stehen daher nur im Nominativ oder Akkusativ
# und nie am Satzanfang.
why-clues = { $count ->
    [one] die { $number }
   *[other] die { $number }er
}

why-only-exit = { $genre ->
   *[cave] Das getönte Stück Höhle muss den Rest erreichen und grenzt an ein einziges leeres Feld.
    [creek] Das getönte Stück Wasser muss den Rest erreichen und grenzt an ein einziges leeres Feld.
}
why-neck = { $genre ->
   *[cave] { $barrier ->
        [0] Die beiden getönten Höhlenfelder müssen zusammenhängen, und zwischen ihnen gibt es nur einen Weg.
       *[other] Die beiden getönten Höhlenfelder müssen zusammenhängen, und die getönte Wand lässt nur eine Lücke.
    }
    [creek] { $barrier ->
        [0] Die beiden getönten Wasserfelder müssen zusammenhängen, und zwischen ihnen gibt es nur einen Weg.
        [one] Die beiden getönten Wasserfelder müssen zusammenhängen, und das getönte Ufer lässt nur eine Lücke.
       *[other] Die beiden getönten Wasserfelder müssen zusammenhängen, und die getönten Ufer lassen nur eine Lücke.
    }
}
why-sealed-pocket = { $genre ->
   *[cave] Die getönte Wand trennt eine Nische von der getönten Höhle ab, und die ganze Höhle muss zusammenhängen.
    [creek] { $barrier ->
        [one] Das getönte Ufer trennt eine Nische vom getönten Wasser ab, und alles Wasser muss zusammenhängen.
       *[other] Die getönten Ufer trennen eine Nische vom getönten Wasser ab, und alles Wasser muss zusammenhängen.
    }
}
why-wall-escape = Die getönte Wand muss den Rand erreichen und grenzt an ein einziges leeres Feld.
why-wall-neck = Die getönte Wand muss den Rand erreichen, und die getönte Höhle ringsum lässt nur eine Lücke.
why-hollow = Die getönte Höhle bildet einen geschlossenen Ring. Eine Wand darin könnte den Rand nicht erreichen.

why-suppose = Angenommen, das umrahmte Feld ist { why-one-cell }.
why-first-case = Es gibt zwei Fälle. Nimm zuerst an, das umrahmte Feld ist { why-one-cell }.
why-other-case = Dieser Fall scheitert, es bleibt also der andere.

# Darauf folgt stets das Verb.
why-if = { $mark ->
    [none] Doch nun
   *[other] { $steps ->
        [0] Wäre das eingekreiste Feld { why-supposed }, dann
        [one] Angenommen, das eingekreiste Feld wäre { why-supposed }. Nach { $steps } Schritt
       *[other] Angenommen, das eingekreiste Feld wäre { why-supposed }. Nach { $steps } Schritten
    }
}
why-supposed = { $genre ->
   *[cave] { $mark ->
        [shaded] Höhle
       *[open] Wand
    }
    [creek] { $mark ->
        [shaded] Wasser
       *[open] Ufer
    }
}
why-nothing-open = { $genre ->
   *[cave] { why-if } gäbe es gar keine Höhle.
    [creek] { why-if } gäbe es gar kein Wasser.
}
why-open-cut-off = { $genre ->
   *[cave] { why-if } würde die getönte Wand die beiden getönten Höhlenfelder voneinander trennen.
    [creek] { $barrier ->
        [one] { why-if } würde das getönte Ufer die beiden getönten Wasserfelder voneinander trennen.
       *[other] { why-if } würden die getönten Ufer die beiden getönten Wasserfelder voneinander trennen.
    }
}
why-wall-cut-off = { why-if } würde die getönte Höhle die getönte Wand vom Rand abschneiden.

why-searched-cell = Es fand sich keine kurze Begründung. Eine Suche durch alle Möglichkeiten legt ein Feld fest.
why-searched-rest = Der Rest ist zu viel zum Erklären. Eine Suche durch alle Möglichkeiten legt ihn fest.

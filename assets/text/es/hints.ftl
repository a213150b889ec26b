### Las razones que dan las pistas.

why-and-so = { $reason } { $conclusion }
why-so = { $mark ->
    [mixed] { $genre ->
       *[cave] Por tanto, las casillas recuadradas quedan decididas: parte muro y parte cueva.
        [creek] Por tanto, las casillas recuadradas quedan decididas: parte orilla y parte agua.
    }
   *[other] { $outlined ->
        [one] Por tanto, la casilla recuadrada es { why-one-cell }.
       *[other] Por tanto, las casillas recuadradas son { why-several-cells }.
    }
}
why-one-cell = { $genre ->
   *[cave] { $mark ->
        [shaded] muro
       *[open] cueva
    }
    [creek] { $mark ->
        [shaded] orilla
       *[open] agua
    }
}
why-several-cells = { $genre ->
   *[cave] { $mark ->
        [shaded] muro
       *[open] cueva
    }
    [creek] { $mark ->
        [shaded] orillas
       *[open] agua
    }
}

why-lettered = { $number }{ $letter }

why-range = { $first } a { $last }
# Cada elemento lleva su artículo («el 2 y los treses»), así que $numbers y $others nunca abren una
# frase ni siguen a «a» o «de». El plural va en letras porque «los 2» se leería como «ambos».
why-clues = { $count ->
    [one] el { $number }
   *[other] { $number ->
        [1] los unos
        [2] los doses
        [3] los treses
        [4] los cuatros
        [5] los cincos
        [6] los seises
        [7] los sietes
        [8] los ochos
        [9] los nueves
       *[other] los números { $number }
    }
}

why-only-exit = { $genre ->
   *[cave] La pieza de cueva resaltada debe unirse al resto, y solo tiene al lado una casilla vacía.
    [creek] El agua resaltada debe unirse al resto, y solo tiene al lado una casilla vacía.
}
why-neck = { $genre ->
   *[cave] { $barrier ->
        [0] Las dos casillas de cueva resaltadas deben unirse, y solo hay una ruta entre ellas.
       *[other] Las dos casillas de cueva resaltadas deben unirse, y el muro resaltado solo deja un hueco por donde pasar.
    }
    [creek] { $barrier ->
        [0] Las dos casillas de agua resaltadas deben unirse, y solo hay una ruta entre ellas.
        [one] Las dos casillas de agua resaltadas deben unirse, y la orilla resaltada solo deja un hueco por donde pasar.
       *[other] Las dos casillas de agua resaltadas deben unirse, y las orillas resaltadas solo dejan un hueco por donde pasar.
    }
}
why-sealed-pocket = { $genre ->
   *[cave] El muro resaltado deja un recinto separado de la cueva resaltada, y la cueva debe ser de una sola pieza.
    [creek] { $barrier ->
        [one] La orilla resaltada deja un recinto separado del agua resaltada, y el agua debe ser de una sola pieza.
       *[other] Las orillas resaltadas dejan un recinto separado del agua resaltada, y el agua debe ser de una sola pieza.
    }
}
why-wall-escape = El muro resaltado debe llegar al borde, y solo tiene al lado una casilla vacía.
why-wall-neck = El muro resaltado debe llegar al borde, y la cueva resaltada que lo rodea solo deja un hueco por donde pasar.
why-hollow = La cueva resaltada forma un anillo cerrado. Dentro de él, un muro no podría llegar al borde.

why-suppose = Supón que la casilla recuadrada es { why-one-cell }.
why-first-case = Hay dos casos. Supón primero que la casilla recuadrada es { why-one-cell }.
why-other-case = Ese caso falla, así que queda el otro.

why-if = { $mark ->
    [none] Pero entonces
   *[other] { $steps ->
        [0] Si la casilla del aro fuera { why-supposed },
        [one] Si la casilla del aro fuera { why-supposed }, { $steps } paso después
       *[other] Si la casilla del aro fuera { why-supposed }, { $steps } pasos después
    }
}
why-supposed = { $genre ->
   *[cave] { $mark ->
        [shaded] cueva
       *[open] muro
    }
    [creek] { $mark ->
        [shaded] agua
       *[open] orilla
    }
}
why-nothing-open = { $genre ->
   *[cave] { why-if } no habría nada de cueva.
    [creek] { why-if } no habría nada de agua.
}
why-open-cut-off = { $genre ->
   *[cave] { why-if } el muro resaltado separaría las dos casillas de cueva resaltadas.
    [creek] { $barrier ->
        [one] { why-if } la orilla resaltada separaría las dos casillas de agua resaltadas.
       *[other] { why-if } las orillas resaltadas separarían las dos casillas de agua resaltadas.
    }
}
why-wall-cut-off = { why-if } la cueva resaltada impediría al muro resaltado llegar al borde.

why-searched-cell = No apareció ninguna razón breve. Una búsqueda entre todas las posibilidades decide una casilla.
why-searched-rest = El resto es demasiado largo de explicar. Lo decide una búsqueda entre todas las posibilidades.

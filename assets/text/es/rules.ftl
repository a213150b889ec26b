### Una regla que rompen las marcas del tablero.

rule-too-many = { $genre ->
   *[cave] Un número ve demasiada cueva
    [creek] Un número toca demasiadas orillas
}
rule-too-few = { $genre ->
   *[cave] Un número no puede ver cueva suficiente
    [creek] Un número no puede reunir sus orillas
}
rule-no-exact-fit = Un número solo puede ver de menos o de más
rule-shaded-number = Un número debe estar en la cueva
rule-chequered = Cueva y muro no pueden cruzarse en un punto
rule-sealed-wall = Un muro no puede llegar al borde
rule-stranded = { $genre ->
   *[cave] Parte de la cueva está aislada
    [creek] Parte del agua está aislada
}
rule-nothing-open = { $genre ->
   *[cave] Debe haber algo de cueva
    [creek] Debe haber algo de agua
}

### Die Techniken, die beide Rätselarten teilen.

technique-only-exit = Einziger Ausgang
technique-only-exit-summary = { $genre ->
   *[cave] Hat Höhle nur einen Ausgang, nimmt sie ihn.
    [creek] Hat Wasser nur einen Ausgang, nimmt es ihn.
}
technique-only-exit-look = { $genre ->
   *[cave] Suche ein Stück Höhle, das an ein einziges leeres Feld grenzt.
    [creek] Suche ein Stück Wasser, das an ein einziges leeres Feld grenzt.
}
technique-wall-escape = Fluchtweg
technique-wall-escape-summary = Hat eine Wand nur einen Weg zum Rand, nimmt sie ihn.
technique-wall-escape-look = Suche eine Wand, die noch nicht zum Rand reicht und an ein einziges leeres Feld grenzt.
technique-sealed-pocket = Tote Nische
technique-sealed-pocket-summary = { $genre ->
   *[cave] Felder, die die Höhle nicht erreichen kann, sind Wand.
    [creek] Felder, die das Wasser nicht erreichen kann, sind Ufer.
}
technique-sealed-pocket-look = { $genre ->
   *[cave] Suche leere Felder, die durch Wände von der Höhle getrennt sind.
    [creek] Suche leere Felder, die durch Ufer vom Wasser getrennt sind.
}
technique-hollow = Hohlraum
technique-hollow-summary = Felder, von denen aus keine Wand zum Rand käme, sind Höhle.
technique-hollow-look = Suche leere Felder in einem Ring aus Höhle. Der Ring darf sich über Eck schließen.
technique-neck = Engpass
technique-neck-summary = { $genre ->
   *[cave] Die einzige Verbindung zwischen zwei Teilen der Höhle ist Höhle.
    [creek] Die einzige Verbindung zwischen zwei Teilen des Bachs ist Wasser.
}
technique-neck-look = { $genre ->
   *[cave] Suche eine Kette von Wänden mit nur einer Lücke und Höhle auf beiden Seiten.
    [creek] Suche eine Kette von Ufern mit nur einer Lücke und Wasser auf beiden Seiten.
}
technique-wall-neck = Wand-Engpass
technique-wall-neck-summary = Eine Lücke, durch die jeder Weg einer Wand zum Rand führt, ist Wand.
technique-wall-neck-look = Suche eine Wand in einem Ring aus Höhle, der nur eine Lücke hat.
technique-what-if = Was wäre, wenn
technique-what-if-summary = Nimm eine Markierung an und folge ihr. Wird eine Regel verletzt, gilt das Gegenteil.
technique-what-if-look = Suche eine Markierung, die ein paar weitere erzwingen und dann eine Regel verletzen würde.
technique-search = Suche
technique-search-summary = Es fand sich keine kurze Begründung, also wurden alle Möglichkeiten durchprobiert.
technique-search-look = Hier gibt es kein Muster zu entdecken.

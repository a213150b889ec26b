### Die Begründungen für Creek. Siehe zuerst hints.ftl.

why-creek-full-or-empty = { $number ->
    [0] Eine 0 berührt gar kein Ufer.
    [one] Die { $number } braucht { $number } Ufer und berührt nur { $number } Feld.
   *[other] Die { $number } braucht { $number } Ufer und berührt nur { $number } Felder.
}
why-creek-enough-banks = Die { $number } berührt schon { $number } Ufer und verträgt kein weiteres.
why-creek-enough-water = { $number ->
    [one] Die { $number } berührt { $cells } Felder, davon { $water } mit Wasser. Es bleibt { $cells } − { $water } = { $number } für ihr Ufer.
   *[other] Die { $number } berührt { $cells } Felder, davon { $water } mit Wasser. Es bleiben { $cells } − { $water } = { $number } für ihre { $number } Ufer.
}

why-creek-pair-last-water = Die { $other } legt genau 1 Ufer ins getönte Paar. Die { $number } braucht noch { $needs } Ufer, { $rest ->
    [one] es bleibt also { $needs } − 1 = { $rest } für ihr anderes leeres Feld.
   *[other] es bleiben also { $needs } − 1 = { $rest } für ihre { $rest } anderen leeren Felder.
}
why-creek-pair-last-bank = Die { $number } legt genau 1 Ufer ins getönte Paar. Die { $other } braucht nur noch 1 Ufer, außerhalb des Paars bleiben also 1 − 1 = 0.
why-creek-pair = Die { $number } braucht noch { $needs } Ufer, hat außerhalb des getönten Paars aber nur { $rest ->
    [one] { $rest } leeres Feld
   *[other] { $rest } leere Felder
}. Ins Paar muss { $needs } − { $rest } = 1, das letzte Ufer für die { $other }.

why-creek-linear = Addiere und subtrahiere Zahlen, bis nur noch die getönten Felder zählen. Deren Summe liegt so nah an ihrer Grenze, dass keine Wahl bleibt.
why-creek-relay = { $leaving ->
    [shaded] Die { $from } am einen Ende braucht in ihrem getönten Paar ein Ufer, die 2 daneben also Wasser im abgewandten Paar.
   *[open] Die { $from } am einen Ende braucht in ihrem getönten Paar Wasser, die 2 daneben also ein Ufer im abgewandten Paar.
} { $twos ->
    [one] So bekommt
   *[other] Jede 2 tauscht erneut, und so bekommt
} die { $to } am anderen Ende { $arriving ->
    [shaded] ihr letztes Ufer
   *[open] ihr letztes Wasser
}.

# Im Dativ, nach „hinter“.
why-creek-barrier = { $banks ->
    [0] { $fences ->
        [0] dem Rand
        [one] dem Zaun
       *[other] den Zäunen
    }
    [one] { $fences ->
        [0] dem getönten Ufer
        [one] dem getönten Ufer und dem Zaun
       *[other] dem getönten Ufer und den Zäunen
    }
   *[other] { $fences ->
        [0] den getönten Ufern
        [one] den getönten Ufern und dem Zaun
       *[other] den getönten Ufern und den Zäunen
    }
}
# Dasselbe mit „an“, das mit „dem“ verschmilzt.
de-at-barrier = { $banks ->
    [0] { $fences ->
        [0] am Rand
        [one] am Zaun
       *[other] an den Zäunen
    }
    [one] { $fences ->
        [0] am getönten Ufer
        [one] am getönten Ufer und am Zaun
       *[other] am getönten Ufer und an den Zäunen
    }
   *[other] { $fences ->
        [0] an den getönten Ufern
        [one] an den getönten Ufern und am Zaun
       *[other] an den getönten Ufern und den Zäunen
    }
}
why-creek-fences = { $count ->
    [one] Hier verträgt { $numbers } nur noch ein Wasserfeld, also kann kein Wasser ihre Zäune queren.
   *[other] Hier vertragen { $numbers } nur noch je ein Wasserfeld, also kann kein Wasser ihre Zäune queren.
}
why-creek-boxed-in = { $count ->
    [0] Wasser im eingekreisten Feld wäre vom Rest abgeschnitten.
   *[other] { why-creek-fences } Wasser im eingekreisten Feld wäre vom Rest abgeschnitten.
}
why-creek-water-elsewhere = { $count ->
    [0] Wasser im eingekreisten Feld wäre eingeschlossen, doch eine { $number } braucht anderswo Wasser.
   *[other] { why-creek-fences } Wasser im eingekreisten Feld wäre eingeschlossen, doch eine { $number } braucht anderswo Wasser.
}
why-creek-fenced-pocket = { $count ->
    [0] Der Bach kann die Nische hinter { why-creek-barrier } nicht erreichen.
   *[other] { why-creek-fences } Der Bach kann die Nische hinter { why-creek-barrier } nicht erreichen.
}
why-creek-fenced-neck = { $count ->
    [0] Nur ein Weg { de-at-barrier } vorbei kann den Bach verbinden.
   *[other] { why-creek-fences } Nur ein Weg { de-at-barrier } vorbei kann den Bach verbinden.
}
why-creek-hidden-water = { $or_gap ->
    [yes] Die { $number } mit der getönten Seite braucht dort oder auf dem Weg dorthin Wasser.
   *[no] Die { $number } mit der getönten Seite braucht dort Wasser.
} Der Bach hat nur einen Weg dorthin, { de-at-barrier } vorbei.

why-creek-closes-both = Wasser im eingekreisten Feld wäre das letzte für { $numbers } und würde auf beiden Wegen Ufer erzwingen.
why-creek-dam = Nur zwei Wege { de-at-barrier } vorbei können den Bach verbinden. { why-creek-closes-both }
why-creek-dam-hidden = Nur zwei Wege führen { de-at-barrier } vorbei zu Wasser, das eine { $number } braucht. { why-creek-closes-both }
why-creek-false-channel = Wasser in beiden Feldern des getönten Kanals wäre das letzte für { $numbers }, deren Ufer dann den Bach zerteilen würden. So bleibt dem Bach nur ein einziger anderer Weg.
why-creek-channel-through = Wasser in beiden Feldern des Kanals wäre das letzte für { $numbers }. Deren Ufer würden beide Wege { de-at-barrier } vorbei sperren und den Bach zerteilen.
why-creek-channel-blocked = Ist eines der beiden Felder Ufer, wirkt der Kanal wie ein Zaun. Dann kann nur ein Weg { de-at-barrier } vorbei den Bach verbinden.

why-creek-too-many-banks = { why-if } hätte die { $number } schon { $banks } Ufer. Das ist zu viel.
why-creek-too-little-room = { $room ->
    [0] { why-if } hätte die { $number } keinen Platz für ein Ufer.
   *[other] { why-if } hätte die { $number } nur Platz für { $room } Ufer.
}
why-creek-no-sum = { why-if } würden die Zahlen eine Summe verlangen, die die getönten Felder nicht ergeben können.
why-creek-fenced-apart = { why-if } zerfiele der Bach { de-at-barrier } in getrennte Teile.
why-creek-out-of-reach = { why-if } bräuchte die { $number } Wasser auf ihrer getönten Seite, unerreichbar hinter { why-creek-barrier }.

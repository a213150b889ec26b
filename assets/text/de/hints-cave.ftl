### Die Begründungen für Cave. Siehe zuerst hints.ftl.

why-cave-way = { $way ->
    [left] nach links
    [right] nach rechts
    [up] nach oben
   *[down] nach unten
}
why-cave-other-way = { $way ->
    [left] nach rechts
    [right] nach links
    [up] nach unten
   *[down] nach oben
}
why-cave-line-across = { $way ->
    [left] Spalte
    [right] Spalte
   *[other] Zeile
}

why-plus = { $left } + { $right }
why-minus = { $left } − { $right }
why-equals = { $working } = { $result }

why-cave-full-view = Samt ihrem eigenen Feld hat die { $number } nur Platz für { $room }. Sie braucht diesen Platz ganz.
why-cave-cap = Samt ihrem eigenen Feld sieht die { $number } schon { $sees }. Weiter darf sie nicht sehen.
why-cave-overshoot = Samt ihrem eigenen Feld sieht die { $number } bisher { $sees }. Ein Schritt weiter { why-cave-way } verbände sie mit der getönten Höhle und ergäbe { $further }: zu viel.
why-cave-must-reach = { $behind ->
    [0] Die { $number } hat in ihrer { why-cave-line-across } samt eigenem Feld nur Platz für { $across } und { why-cave-other-way } gar keinen.
   *[other] Die { $number } hat in ihrer { why-cave-line-across } samt eigenem Feld nur Platz für { $across } und { why-cave-other-way } für { $behind }.
}

why-cave-at-least = Dann braucht die { $number } { why-cave-way } mindestens { $left }.
why-cave-no-more = Dann kann die { $number } { why-cave-way } nicht mehr als { $left } sehen.
why-cave-at-most = Dann kann die { $number } { why-cave-way } höchstens { $left } sehen, doch ein Schritt weiter ergäbe { $further }.
why-cave-fit = { $exactly ->
    [yes] { $fit ->
        [0] darf { why-cave-way } nichts sehen
       *[other] muss { why-cave-way } genau { $fit } sehen
    }
   *[no] braucht { why-cave-way } mindestens { $fit }
}
why-cave-only-fit = Die { $number } { why-cave-fit }. Sähe sie dort { $wrong }, bräuchte sie anderswo samt eigenem Feld { $needed }. Am nächsten käme sie dem mit { $nearest }.

why-cave-checker = Ein 2×2-Block im Schachbrettmuster schneidet immer Höhle oder Wand ab. Den drei getönten Feldern fehlt dazu nur noch eines.

why-cave-would-overfill = Die { $number } darf die { $other } nicht erreichen, denn diese sähe dann mindestens { $sees }.
why-cave-cannot-suit = Mit keiner Strecke durch die { $number } geht die { $other } genau auf, also können sie sich nicht treffen.
why-cave-lengths-differ = Träfen sie sich, bräuchte die { $number } eine Strecke der Länge { $ours }, die { $other } aber { $theirs }. Sie müssen getrennt bleiben.
why-cave-one-blank = Zwischen ihnen liegt nur ein leeres Feld.
why-cave-hemmed-in = Die { $number } darf { $others } nicht erreichen, sonst sähen diese zu viel.

why-cave-shares-run = Die { $number } und die { $other } teilen sich eine Strecke.
why-cave-run-at-most = Die { $other } begrenzt die Strecke auf { $limit } Felder.
why-cave-run-at-least = Die { $other } braucht darin mindestens { $limit } Felder.
why-cave-run-allowed = Die { $other } erlaubt dafür { $theirs } Felder.
why-cave-along-run = Die { $number } erlaubt { $ours }, als Länge bleibt also { $run }. Das heißt: Die { $number } { why-cave-fit }.

why-cave-either-way = Die { $number } erreicht die { $other } entweder nicht oder teilt mit ihr eine Strecke der Länge { $run }. Für die Sicht der { $number } { why-cave-way } folgt beide Male dasselbe.
why-cave-if-apart = Angenommen, die { $number } erreicht die { $other } nicht.
why-cave-if-sharing = Angenommen, die { $number } und die { $other } teilen sich eine Strecke.

why-cave-crossing = Die Linien der { $number } und der { $other } kreuzen sich in zwei leeren Feldern, die zu beiden passen müssen. Ob eines davon Höhle oder Wand ist: Es folgt dasselbe.
why-cave-if-ringed = { $ringed ->
    [shaded] Angenommen, das eingekreiste Feld ist Wand.
   *[open] Angenommen, das eingekreiste Feld ist Höhle.
}
why-cave-needs-crossing = { $needed ->
    [shaded] Die { $other } braucht auf der anderen Kreuzung Wand
   *[open] Die { $other } braucht auf der anderen Kreuzung Höhle
}
why-cave-or-too-many = { why-cave-needs-crossing }, sonst sähe sie { $sees }.
why-cave-or-too-few = { why-cave-needs-crossing }, sonst könnte sie nur { $room } sehen.
why-cave-or-no-fit = { why-cave-needs-crossing }, um genau aufzugehen.

why-cave-would-complete = Höhle im eingekreisten Feld würde die { $number } erfüllen, und Wände würden ihre Sicht wie gezeigt beenden.
why-cave-needs-hiding = Höhle im eingekreisten Feld müsste durch eine Wand vor der { $number } verborgen werden, sonst sähe diese { $sees }.
why-cave-would-chequer = Die getönten Felder ergäben dann ein 2×2-Schachbrett.
why-cave-would-shut-in = Die getönte Höhle wäre dann vom Rest abgeschnitten.
why-cave-would-trap = Die getönte Wand hätte dann keinen Weg zum Rand.
why-cave-long-reach = Sähe die { $number } { why-cave-way } bis ins eingekreiste Feld, würde sie die getönte Wand einschließen.

why-cave-blind-alley = { $count ->
    [one] Hier kann sich { $numbers } nur einen Ausgang leisten, also führt kein Weg durch sie hindurch.
   *[other] Hier können sich { $numbers } nur je einen Ausgang leisten, also führt kein Weg durch sie hindurch.
}
why-cave-fenced = { $count ->
    [one] Kein Weg quert einen Zaun: So weit darf { $numbers } nicht sehen.
   *[other] Kein Weg quert die Zäune: So weit dürfen { $numbers } nicht sehen.
}
why-cave-neck-left = So bleibt nur eine Lücke, durch die die getönte Höhle den Rest erreichen kann.
why-cave-pocket-left = Das trennt eine Nische vom Rest der Höhle ab.

why-cave-sees-too-many = { why-if } sähe die { $number } samt eigenem Feld { $sees }. Das ist zu viel.
why-cave-too-little-room = { why-if } hätte die { $number } samt eigenem Feld nur Platz für { $room }.
why-cave-no-exact-fit = { why-if } könnte die { $number } zwar { $under } oder { $over } sehen, aber nichts dazwischen.
why-cave-chequered = { why-if } wäre der getönte Block ein Schachbrett, und das schneidet Höhle oder Wand ab.

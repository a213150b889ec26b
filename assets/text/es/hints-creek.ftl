### Las razones de Creek.

why-creek-full-or-empty = { $number ->
    [0] Un 0 no toca ninguna orilla.
    [one] El { $number } necesita { $number } orilla y solo toca { $number } casilla.
   *[other] El { $number } necesita { $number } orillas y solo toca { $number } casillas.
}
why-creek-enough-banks = { $number ->
    [one] El { $number } ya toca { $number } orilla, así que no admite más.
   *[other] El { $number } ya toca { $number } orillas, así que no admite más.
}
why-creek-enough-water = { $number ->
    [one] El { $number } toca { $cells } casillas, con agua en { $water }. Queda { $cells } − { $water } = { $number } para su orilla.
   *[other] El { $number } toca { $cells } casillas, con agua en { $water }. Quedan { $cells } − { $water } = { $number } para sus { $number } orillas.
}

why-creek-pair-last-water = El { $other } pone exactamente 1 orilla en la pareja resaltada. Al { $number } le faltan { $needs } orillas, { $rest ->
    [one] así que queda { $needs } − 1 = { $rest } para su otra casilla vacía.
   *[other] así que quedan { $needs } − 1 = { $rest } para sus otras { $rest } casillas vacías.
}
why-creek-pair-last-bank = El { $number } pone exactamente 1 orilla en la pareja resaltada. Al { $other } solo le falta 1 orilla, así que quedan 1 − 1 = 0 fuera de la pareja.
why-creek-pair = Al { $number } le faltan { $needs } orillas y solo tiene { $rest ->
    [one] { $rest } casilla vacía
   *[other] { $rest } casillas vacías
} fuera de la pareja resaltada. En la pareja debe haber { $needs } − { $rest } = 1, la última orilla del { $other }.

why-creek-linear = Suma y resta números hasta que solo cuenten las casillas resaltadas. Su total está tan cerca del límite que no deja elección.
why-creek-relay = { $leaving ->
    [shaded] El { $from } de un extremo necesita una orilla en su pareja resaltada, así que el 2 vecino necesita agua en la pareja opuesta.
   *[open] El { $from } de un extremo necesita agua en su pareja resaltada, así que el 2 vecino necesita una orilla en la pareja opuesta.
} { $twos ->
    [one] Eso le da
   *[other] Cada 2 vuelve a invertirlo, y eso le da
} al { $to } del otro extremo { $arriving ->
    [shaded] su última orilla
   *[open] su última casilla de agua
}.

# Nunca es sujeto ni sigue a «a» o «de», para que no haya concordancia ni contracción.
why-creek-barrier = { $banks ->
    [0] { $fences ->
        [0] el borde
        [one] la valla
       *[other] las vallas
    }
    [one] { $fences ->
        [0] la orilla resaltada
        [one] la orilla resaltada y la valla
       *[other] la orilla resaltada y las vallas
    }
   *[other] { $fences ->
        [0] las orillas resaltadas
        [one] las orillas resaltadas y la valla
       *[other] las orillas resaltadas y las vallas
    }
}
why-creek-fences = { $count ->
    [one] Como { $numbers } solo admite una casilla más de agua, el agua no puede cruzar sus vallas.
   *[other] Como { $numbers } solo admiten una casilla más de agua cada uno, el agua no puede cruzar sus vallas.
}
why-creek-boxed-in = { $count ->
    [0] En la casilla del aro, el agua quedaría encerrada, aislada del resto.
   *[other] { why-creek-fences } En la casilla del aro quedaría encerrada, aislada del resto.
}
why-creek-water-elsewhere = { $count ->
    [0] En la casilla del aro, el agua quedaría encerrada, pero un { $number } necesita agua en otra parte.
   *[other] { why-creek-fences } En la casilla del aro quedaría encerrada, pero un { $number } necesita agua en otra parte.
}
why-creek-fenced-pocket = { $count ->
    [0] El arroyo no puede llegar al recinto que hay tras { why-creek-barrier }.
   *[other] { why-creek-fences } El arroyo no puede llegar al recinto que hay tras { why-creek-barrier }.
}
why-creek-fenced-neck = { $count ->
    [0] Solo un camino sortea { why-creek-barrier } para unir el arroyo.
   *[other] { why-creek-fences } Solo un camino sortea { why-creek-barrier } para unir el arroyo.
}
why-creek-hidden-water = { $or_gap ->
    [yes] El { $number } con un lado resaltado necesita agua ahí o en el camino.
   *[no] El { $number } con un lado resaltado necesita agua ahí.
} El arroyo solo tiene un camino para llegar, sorteando { why-creek-barrier }.

why-creek-closes-both = El agua en la casilla del aro sería la última para { $numbers }, lo que pondría orillas en ambos caminos.
why-creek-dam = Solo dos caminos sortean { why-creek-barrier } para unir el arroyo. { why-creek-closes-both }
why-creek-dam-hidden = Solo dos caminos sortean { why-creek-barrier } hasta el agua que necesita un { $number }. { why-creek-closes-both }
why-creek-false-channel = El agua en las dos casillas del canal resaltado sería la última para { $numbers }, cuyas orillas partirían el arroyo. Así, al arroyo le queda una sola ruta.
why-creek-channel-through = El agua en las dos casillas del canal sería la última para { $numbers }, cuyas orillas cerrarían los dos caminos que sortean { why-creek-barrier }, y partirían el arroyo.
why-creek-channel-blocked = Con orilla en cualquiera de sus casillas, el canal equivale a una valla. Entonces solo un camino sortea { why-creek-barrier } para unir el arroyo.

why-creek-too-many-banks = { $banks ->
    [one] { why-if } el { $number } tocaría { $banks } orilla, más de las que admite.
   *[other] { why-if } el { $number } tocaría { $banks } orillas, que son demasiadas.
}
why-creek-too-little-room = { $room ->
    [0] { why-if } el { $number } no tendría espacio para ninguna orilla.
    [one] { why-if } el { $number } solo tendría espacio para { $room } orilla.
   *[other] { why-if } el { $number } solo tendría espacio para { $room } orillas.
}
why-creek-no-sum = { why-if } los números pedirían un total que las casillas resaltadas no pueden dar.
why-creek-fenced-apart = { why-if } el arroyo quedaría partido por { why-creek-barrier }.
why-creek-out-of-reach = { why-if } el { $number } necesitaría agua en su lado resaltado, que queda aislado por { why-creek-barrier }.

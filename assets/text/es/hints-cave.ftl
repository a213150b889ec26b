### Las razones de Cave.

why-cave-way = { $way ->
    [left] hacia la izquierda
    [right] hacia la derecha
    [up] hacia arriba
   *[down] hacia abajo
}
why-cave-other-way = { $way ->
    [left] hacia la derecha
    [right] hacia la izquierda
    [up] hacia abajo
   *[down] hacia arriba
}
why-cave-line-across = { $way ->
    [left] columna
    [right] columna
   *[other] fila
}

why-plus = { $left } + { $right }
why-minus = { $left } − { $right }
why-equals = { $working } = { $result }

why-cave-full-view = Contando su casilla, el { $number } solo tiene espacio para ver { $room }. Necesita todo ese espacio.
why-cave-cap = Contando su casilla, el { $number } ya ve { $sees }. No debe ver más allá.
why-cave-overshoot = Contando su casilla, el { $number } ve por ahora { $sees }. Un paso más { why-cave-way } lo uniría a la cueva resaltada y vería { $further }: demasiadas.
why-cave-must-reach = { $behind ->
    [0] El { $number } solo tiene espacio para { $across } en su { why-cave-line-across }, contando su casilla, y para ninguna { why-cave-other-way }.
   *[other] El { $number } solo tiene espacio para { $across } en su { why-cave-line-across }, contando su casilla, y para { $behind } { why-cave-other-way }.
}

why-cave-at-least = El { $number } necesita entonces al menos { $left } { why-cave-way }.
why-cave-no-more = El { $number } no puede ver entonces más de { $left } { why-cave-way }.
why-cave-at-most = El { $number } puede ver entonces como máximo { $left } { why-cave-way }, pero con un paso más vería { $further }.
why-cave-fit = { $exactly ->
    [yes] { $fit ->
        [0] no puede ver nada { why-cave-way }
       *[other] debe ver exactamente { $fit } { why-cave-way }
    }
   *[no] necesita al menos { $fit } { why-cave-way }
}
why-cave-only-fit = El { $number } { why-cave-fit }. Si viera { $wrong } por ahí, necesitaría { $needed } en el resto, contando su casilla, y lo más cercano que puede sumar es { $nearest }.

why-cave-checker = Un bloque de 2×2 en damero siempre aísla algo de cueva o de muro. A las tres casillas resaltadas les falta una para formarlo.

why-cave-would-overfill = El { $number } no puede llegar al { $other }, que vería { $sees } o más.
why-cave-cannot-suit = Ningún tramo que pase por el { $number } le da al { $other } su cuenta exacta, así que no pueden verse.
why-cave-lengths-differ = Para verse, el { $number } necesita un tramo de { $ours }, pero el { $other } lo necesita de { $theirs }. Deben quedar separados.
why-cave-one-blank = Entre ellos solo hay una casilla vacía.
why-cave-hemmed-in = El { $number } debe detenerse antes de alcanzar { $others }; si no, estos verían demasiado.

why-cave-shares-run = El { $number } y el { $other } comparten un tramo.
why-cave-run-at-most = El { $other } lo limita a { $limit } casillas.
why-cave-run-at-least = El { $other } necesita en él al menos { $limit } casillas.
why-cave-run-allowed = El { $other } admite un tramo de { $theirs } casillas.
why-cave-along-run = El { $number } lo admite de { $ours }, de modo que será de { $run }. Entonces el { $number } { why-cave-fit }.

why-cave-either-way = O el { $number } no llega al { $other }, o se une a él en un tramo de { $run }. En ambos casos pasa lo mismo con su vista { why-cave-way }.
why-cave-if-apart = Digamos que el { $number } no llega al { $other }.
why-cave-if-sharing = Digamos que el { $number } y el { $other } comparten un tramo.

why-cave-crossing = Las líneas del { $number } y del { $other } se cruzan en dos casillas vacías, que deben servir a ambos. Sea una de ellas cueva o muro, se deduce lo mismo.
why-cave-if-ringed = { $ringed ->
    [shaded] Digamos que la casilla del aro es muro.
   *[open] Digamos que la casilla del aro es cueva.
}
why-cave-needs-crossing = { $needed ->
    [shaded] El { $other } necesita muro en el otro cruce
   *[open] El { $other } necesita cueva en el otro cruce
}
why-cave-or-too-many = { why-cave-needs-crossing }; si no, vería { $sees }.
why-cave-or-too-few = { why-cave-needs-crossing }; si no, solo podría ver { $room }.
why-cave-or-no-fit = { why-cave-needs-crossing } para lograr su cuenta exacta.

why-cave-would-complete = Con cueva en la casilla del aro, el { $number } estaría completo y su vista acabaría en muros, como se muestra.
why-cave-needs-hiding = Con cueva en la casilla del aro, haría falta un muro para ocultarla del { $number }, que de otro modo vería { $sees }.
why-cave-would-chequer = Las casillas resaltadas formarían entonces un damero de 2×2.
why-cave-would-shut-in = La cueva resaltada quedaría entonces aislada del resto.
why-cave-would-trap = El muro resaltado no podría entonces llegar al borde.
why-cave-long-reach = Si el { $number } viera { why-cave-way } hasta la casilla del aro, encerraría el muro resaltado.

why-cave-blind-alley = { $count ->
    [one] Como { $numbers } solo puede permitirse una salida, ninguna ruta lo atraviesa.
   *[other] Como { $numbers } solo pueden permitirse una salida cada uno, ninguna ruta los atraviesa.
}
why-cave-fenced = { $count ->
    [one] Ninguna ruta cruza una valla: { $numbers } no puede ver tan lejos.
   *[other] Ninguna ruta cruza las vallas: { $numbers } no pueden ver tan lejos.
}
why-cave-neck-left = Queda un solo hueco por el que la cueva resaltada puede unirse al resto.
why-cave-pocket-left = Eso aísla un recinto del resto de la cueva.

why-cave-sees-too-many = { why-if } el { $number } vería { $sees }, contando su casilla. Son demasiadas.
why-cave-too-little-room = { why-if } el { $number } solo tendría espacio para ver { $room }, contando su casilla.
why-cave-no-exact-fit = { why-if } el { $number } podría ver { $under } o bien { $over }, pero nada intermedio.
why-cave-chequered = { why-if } el bloque resaltado sería un damero, que aísla cueva o muro.

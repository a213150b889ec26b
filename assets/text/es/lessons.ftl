### Las lecciones.

lesson-cave-numbers-see-title = Los números ven
lesson-cave-numbers-see-text = Un número cuenta su casilla y la cueva que ve en su fila y columna. Los puntos indican dónde podría ver este 5. Toca dos veces cada casilla recuadrada: será cueva.
lesson-cave-numbers-see-praise = Una por cada lado y la suya: cinco. Las barras son su medidor de vista: toca cualquier número para verlo.

lesson-cave-walls-stop-the-view-title = Los muros tapan la vista
lesson-cave-walls-stop-the-view-text = Lo que no es cueva es muro. Este 3 ya ve tres casillas, así que no debe ver más allá. Toca una vez cada casilla recuadrada para que sea muro.
lesson-cave-walls-stop-the-view-praise = El 3 está completo: cada línea acaba en un muro o en el borde. El trazo morado es el contorno de la cueva.

lesson-cave-count-what-is-left-title = Cuenta lo que queda
lesson-cave-count-what-is-left-text = Un número no ve a través de un muro. Con muros arriba y abajo, este 4 solo tiene una forma de ver cuatro casillas. Márcalas como cueva.
lesson-cave-count-what-is-left-praise = Un número con el espacio justo lo ocupa todo: vista completa. Para marcar de una vez una fila de casillas, arrastra por ella.

lesson-cave-one-cave-title = Una sola cueva
lesson-cave-one-cave-text = Toda la cueva es una sola pieza, unida por los lados y nunca solo por las esquinas. Une estas dos galerías.
lesson-cave-one-cave-praise = Ahora podrías caminar de cualquier casilla de cueva a cualquier otra.

lesson-cave-walls-reach-the-border-title = Los muros llegan al borde
lesson-cave-walls-reach-the-border-text = Todo muro se une al borde a través de otros muros: la cueva nunca rodea uno. Conecta el muro resaltado con el borde.
lesson-cave-walls-reach-the-border-praise = No hay más reglas. Cada puzle tiene una sola solución y nunca hace falta adivinar. Marca todos los muros o toda la cueva, y el resto se rellena solo.

lesson-cave-one-step-too-far-title = Un paso de más
lesson-cave-one-step-too-far-text = Los números también son cueva. Si la casilla recuadrada fuera cueva, el 2 la vería, y también el 4 de detrás: tres casillas. Marca lo que debe ser.
lesson-cave-one-step-too-far-praise = Un hueco que dejaría ver demasiado a un número es muro.

lesson-cave-look-past-the-gap-title = Mira tras el hueco
lesson-cave-look-past-the-gap-text = A este 3 le faltan dos casillas. Cuenta lo que vería si una u otra casilla recuadrada fuera cueva.
lesson-cave-look-past-the-gap-praise = Por cualquiera de los dos huecos habría visto cuatro casillas.

lesson-cave-not-enough-elsewhere-title = Con lo demás no basta
lesson-cave-not-enough-elsewhere-text = En su fila, este 6 puede ver cuatro casillas como máximo, así que necesita dos más de su columna. Y lo mismo a la inversa. Marca lo que sea seguro.
lesson-cave-not-enough-elsewhere-praise = Aún no sabes dónde acaba su vista, pero estas cuatro son cueva.

lesson-cave-add-it-up-exactly-title = La suma exacta
lesson-cave-add-it-up-exactly-text = A este 3 le faltan dos casillas. Hacia la derecha gana dos o ninguna, y hacia abajo también. ¿Puede ser cueva la casilla de su izquierda?
lesson-cave-add-it-up-exactly-praise = Con cueva a la izquierda le faltaría una, y ninguno de los otros dos lados da solo una.

lesson-cave-no-chequers-title = Sin dameros
lesson-cave-no-chequers-text = Dos casillas de cueva que se tocan por una esquina deben unirse por algún lado. Si las otras dos fueran muro, una quedaría atrapada. Evita el damero.
lesson-cave-no-chequers-praise = Ningún bloque de 2×2 forma nunca un damero.

lesson-cave-either-way-round-title = También al revés
lesson-cave-either-way-round-text = Con dos muros en diagonal pasa lo mismo. Si la tercera casilla del bloque es cueva, la cuarta queda decidida.
lesson-cave-either-way-round-praise = Tres marcas de un bloque pueden regalarte la cuarta.

lesson-cave-only-exit-title = La única salida
lesson-cave-only-exit-text = La cueva resaltada debe unirse al resto, y los muros le cierran todos los lados menos uno. Síguela hasta que salga.
lesson-cave-only-exit-praise = La cueva con una sola salida tiene que tomarla.

lesson-cave-wall-escape-title = Escape del muro
lesson-cave-wall-escape-text = El muro resaltado debe llegar al borde, y la cueva le cierra todos los lados menos uno. Sácalo de ahí.
lesson-cave-wall-escape-praise = Un muro con una sola salida también tiene que tomarla.

lesson-cave-sealed-pocket-title = Un recinto sellado
lesson-cave-sealed-pocket-text = Los muros resaltados no dejan pasar la cueva a este rincón, y la cueva es una sola pieza. ¿Qué deben ser las casillas recuadradas?
lesson-cave-sealed-pocket-praise = Las casillas a las que no puede llegar la cueva son muro.

lesson-cave-hollow-title = Una cavidad
lesson-cave-hollow-text = La cueva rodea las casillas recuadradas, así que un muro ahí dentro nunca podría llegar al borde.
lesson-cave-hollow-praise = Las casillas a las que no puede llegar ningún muro son cueva.

lesson-cave-neck-title = Un cuello
lesson-cave-neck-text = Cada casilla resaltada tiene espacio para extenderse. Pero toda ruta de una a otra pasa por el mismo hueco.
lesson-cave-neck-praise = La única conexión entre dos partes de la cueva es cueva.

lesson-cave-wall-neck-title = Un cuello de muro
lesson-cave-wall-neck-text = El muro resaltado puede empezar por dos lados, pero toda ruta al borde pasa por el mismo hueco.
lesson-cave-wall-neck-praise = Mira la ruta entera, no solo el primer paso.

lesson-cave-short-arm-title = Un brazo corto
lesson-cave-short-arm-text = Si el 4 llegara al 2, el 2 vería demasiado. Así que la fila le da al 4 una casilla más como máximo, y el resto debe salir de su columna.
lesson-cave-short-arm-praise = Un número pequeño acorta los brazos de sus vecinos.

lesson-cave-shared-run-title = Un tramo compartido
lesson-cave-shared-run-text = Estos números ven el mismo tramo de su fila, y el 3 lo limita a tres casillas como máximo. El 4 tiene que buscar más en otra parte.
lesson-cave-shared-run-praise = Dos números que se ven solo difieren en lo que ven en perpendicular al tramo.

lesson-cave-blocked-sight-title = Vista tapada
lesson-cave-blocked-sight-text = Si estos números se vieran, el 3 fijaría su tramo en tres casillas. Al 4 le faltaría exactamente una, pero hacia arriba gana dos o ninguna.
lesson-cave-blocked-sight-praise = Si ningún tramo sirve a ambos números, hay un muro entre ellos.

lesson-cave-diagonal-2-title = Cueva en diagonal
lesson-cave-diagonal-2-text = Un 2 toma una casilla vecina y cierra las demás con muro. Si tomara una recuadrada, dos de sus muros formarían un damero con la cueva resaltada.
lesson-cave-diagonal-2-praise = Un 2 siempre crece hacia la cueva que tiene en diagonal. Busca el mismo damero en cualquier número al que solo le falte una casilla.

lesson-cave-dead-end-title = Sin salida
lesson-cave-dead-end-text = Con cueva en la casilla recuadrada, el 2 estaría completo, con un muro en cada extremo de su vista. ¿Podrían esas dos casillas unirse a la cueva resaltada?
lesson-cave-dead-end-praise = Antes de completar un número, comprueba que su cueva aún pueda salir.

lesson-cave-trapped-wall-title = Un muro atrapado
lesson-cave-trapped-wall-text = Con cueva en la casilla recuadrada, el 2 estaría completo y pondría un muro en la resaltada, con cueva por los cuatro lados.
lesson-cave-trapped-wall-praise = Los muros que cierran un número también necesitan salida.

lesson-cave-no-room-for-the-wall-title = El muro no cabe
lesson-cave-no-room-for-the-wall-text = Con cueva en la casilla recuadrada haría falta un muro en la resaltada, o el 3 vería demasiado. Ese muro formaría un damero.
lesson-cave-no-room-for-the-wall-praise = Antes de poner cueva cerca de un número, comprueba que quepa el muro que necesita.

lesson-cave-long-reach-title = Largo alcance
lesson-cave-long-reach-text = Si el 4 viera las tres casillas resaltadas, el muro de encima no podría llegar al borde. Así que ve dos como máximo. ¿Dónde está el resto?
lesson-cave-long-reach-praise = Un brazo debe detenerse antes de encerrar un muro, y los demás brazos completan la cuenta.

lesson-cave-either-way-title = Dos casos
lesson-cave-either-way-text = Si el 4 se une al 3, su tramo es de tres casillas. Si no llega, la fila le da aún menos. ¿Qué necesita en ambos casos?
lesson-cave-either-way-praise = Lo que es cierto en ambos casos es cierto.

lesson-cave-crossing-views-title = Vistas cruzadas
lesson-cave-crossing-views-text = El 2 toma exactamente una de las casillas resaltadas, y la otra es muro. Ambas están en línea con el 4. ¿Podría el 4 prescindir de la casilla recuadrada?
lesson-cave-crossing-views-praise = Donde se cruzan sus líneas, dos números tienen que estar de acuerdo.

lesson-cave-blind-alley-title = Un callejón
lesson-cave-blind-alley-text = Las casillas resaltadas deben unirse. Una ruta por abajo entraría en el 2 y volvería a salir, y el 2 vería tres casillas. Busca otro camino.
lesson-cave-blind-alley-praise = Ninguna ruta atraviesa un 2, ni otro número que solo pueda permitirse una salida.

lesson-cave-fenced-route-title = Una ruta vallada
lesson-cave-fenced-route-text = Con cueva a ambos lados de cualquiera de las vallas, el 2 vería demasiado. Así que ninguna ruta las cruza. ¿Cómo puede unirse el 2 a la cueva resaltada?
lesson-cave-fenced-route-praise = Una ruta no puede seguir recta más de lo que permita un número que esté en ella.

lesson-cave-suppose-it-title = Suponlo
lesson-cave-suppose-it-text = Si ningún patrón ayuda, imagina una marca. Con cueva en la casilla recuadrada haría falta muro en la resaltada, para ocultarla del 2. Esa cueva quedaría encerrada.
lesson-cave-suppose-it-praise = Una marca que rompe una regla demuestra la contraria. Eso es demostrar, no adivinar.

lesson-cave-follow-it-through-title = Sigue hasta el final
lesson-cave-follow-it-through-text = Supón que la casilla recuadrada es cueva. El 2 necesitaría un muro en la resaltada. Ahora busca cómo unir el 2 al resto.
lesson-cave-follow-it-through-praise = Elige casillas con poco espacio, donde el problema surge pronto. Las marcas de prueba te ayudan a no perder el hilo.

lesson-creek-numbers-count-banks-title = Contar orillas
lesson-creek-numbers-count-banks-text = Un arroyo serpentea entre orillas. Un número dice cuántas casillas de las que toca son orilla. Este 4 necesita las cuatro: toca cada casilla recuadrada y será orilla.
lesson-creek-numbers-count-banks-praise = Cuatro casillas, cuatro orillas. Para marcar varias casillas a la vez, arrastra por ellas.

lesson-creek-water-title = Agua
lesson-creek-water-text = Lo que no es orilla es agua. Un 0 no toca ninguna orilla: toca dos veces cada casilla recuadrada para que sea agua.
lesson-creek-water-praise = Marcar agua te dice tanto como marcar orillas.

lesson-creek-on-the-border-title = En el borde
lesson-creek-on-the-border-text = Un número en el borde solo toca dos casillas, y en una esquina del tablero, solo una. Marca las casillas de estos tres.
lesson-creek-on-the-border-praise = El borde suele ser un buen lugar para empezar.

lesson-creek-enough-banks-title = Orillas suficientes
lesson-creek-enough-banks-text = Este 2 ya toca dos orillas, así que no admite más. Marca sus otras casillas.
lesson-creek-enough-banks-praise = Cada número que completas ayuda a sus vecinos.

lesson-creek-one-creek-title = Un solo arroyo
lesson-creek-one-creek-text = Toda el agua es una sola pieza, unida por los lados y nunca solo por las esquinas. Las orillas pueden ir en cualquier lugar. Une las dos pozas.
lesson-creek-one-creek-praise = No hay más reglas. Cada puzle tiene una sola solución y nunca hace falta adivinar. Marca todas las orillas o toda el agua, y el resto se rellena solo.

lesson-creek-enough-water-title = Agua suficiente
lesson-creek-enough-water-text = Un 3 solo admite una casilla de agua, y este ya la tiene. Marca las demás.
lesson-creek-enough-water-praise = Cuando quedan las casillas justas, todas son orillas.

lesson-creek-pass-it-on-title = En cadena
lesson-creek-pass-it-on-text = El 0 le da al 2 toda el agua que admite. Luego el 2 le da al 1 su orilla. Sigue la cadena.
lesson-creek-pass-it-on-praise = Las orillas llevan al agua, y el agua, a las orillas.

lesson-creek-domino-on-the-edge-title = Un dominó en el borde
lesson-creek-domino-on-the-edge-text = El 1 del borde pone exactamente una orilla en la pareja resaltada. No sabes en qué casilla, pero al 3 aún le faltan dos más.
lesson-creek-domino-on-the-edge-praise = Saber cuántas puede valer tanto como saber cuáles.

lesson-creek-other-way-title = Al revés
lesson-creek-other-way-text = De nuevo hay exactamente una orilla en la pareja resaltada. Esta vez, el número interior no admite más.
lesson-creek-other-way-praise = La pareja le da su orilla al 1 interior, así que sus otras casillas son agua.

lesson-creek-1-beside-a-3-title = Un 1 junto a un 3
lesson-creek-1-beside-a-3-text = Estos números comparten la pareja resaltada. El 3 necesita ahí una orilla, y el 1 solo admite una. Eso decide las dos parejas exteriores.
lesson-creek-1-beside-a-3-praise = Siempre que haya un 1 junto a un 3, ganas cuatro casillas.

lesson-creek-shared-pair-title = Una pareja compartida
lesson-creek-shared-pair-text = Con agua a su izquierda, el primer 1 tiene su orilla en la pareja resaltada. El segundo 1 también toca esa pareja.
lesson-creek-shared-pair-praise = Dos vecinos cualesquiera pueden funcionar como un dominó en el borde.

lesson-creek-what-is-still-owed-title = Lo que aún falta
lesson-creek-what-is-still-owed-text = Cuenta lo que le falta a cada 2. El de la izquierda admite una orilla más, y el de la derecha, solo una casilla más de agua.
lesson-creek-what-is-still-owed-praise = Cuando ya hay marcas, otros números se comportan como un 1 y un 3.

lesson-creek-only-exit-title = La única salida
lesson-creek-only-exit-text = El agua resaltada debe unirse al resto, y las orillas le cierran todos los lados menos uno. Síguela hasta que salga.
lesson-creek-only-exit-praise = El agua con una sola salida tiene que tomarla.

lesson-creek-out-and-onward-title = Salir y seguir
lesson-creek-out-and-onward-text = El agua resaltada tiene una sola salida. Tómala y mira qué supone eso para el 3.
lesson-creek-out-and-onward-praise = Una casilla de agua puede volver a poner en marcha los números.

lesson-creek-sealed-pocket-title = Un recinto sellado
lesson-creek-sealed-pocket-text = El agua no se cuela entre orillas que se tocan por una esquina. Las orillas resaltadas no la dejan pasar, así que ¿qué son las casillas recuadradas?
lesson-creek-sealed-pocket-praise = Las casillas a las que no puede llegar el arroyo son orillas.

lesson-creek-neck-title = Un cuello
lesson-creek-neck-text = Cada casilla resaltada tiene espacio para extenderse. Pero toda ruta de una a otra pasa por el mismo hueco.
lesson-creek-neck-praise = La única conexión entre dos partes del arroyo es agua.

lesson-creek-one-gap-in-the-line-title = Un hueco en la línea
lesson-creek-one-gap-in-the-line-text = Las orillas que se tocan por las esquinas detienen el agua. Esta línea de orillas casi cruza el tablero, con agua a ambos lados.
lesson-creek-one-gap-in-the-line-praise = Sigue una línea de orillas de borde a borde y busca su último hueco.

lesson-creek-sandwich-title = Un sándwich
lesson-creek-sandwich-text = El 2 necesita dos orillas, y cada 1 solo admite una en la pareja que comparte con él. Así que cada 1 tiene su orilla entre las casillas resaltadas.
lesson-creek-sandwich-praise = Un 2 pasa la cuenta de un vecino al otro.

lesson-creek-longer-relay-title = Un relevo más largo
lesson-creek-longer-relay-text = El 3 pone una orilla en la primera pareja resaltada, así que la segunda tiene una como máximo, y la tercera, al menos una. Completa el 1 y retrocede hasta el 3.
lesson-creek-longer-relay-praise = Un relevo puede pasar por cualquier cantidad de doses.

lesson-creek-fences-title = Vallas
lesson-creek-fences-text = Un 3 solo tiene una casilla de agua, así que el agua nunca cruza las cuatro líneas que se juntan en él. Si hubiera agua en el rincón, ¿podría salir?
lesson-creek-fences-praise = Piensa en las líneas de un 3 como si fueran vallas.

lesson-creek-between-two-3s-title = Entre dos treses
lesson-creek-between-two-3s-text = Las vallas de estos treses cierran los cuatro lados de la casilla recuadrada, y hay agua en otra parte.
lesson-creek-between-two-3s-praise = Todo número que solo admita una casilla más de agua también tiene vallas.

lesson-creek-note-the-fences-title = Anota las vallas
lesson-creek-note-the-fences-text = No hace falta que recuerdes las vallas. Este es el pincel Notas: traza las cuatro vallas de este 3.
lesson-creek-note-the-fences-praise = Notas ya está junto a tus otros pinceles. También tiene vínculos y dos lápices, y una nota nunca es un error.

lesson-creek-round-the-fence-title = Rodea la valla
lesson-creek-round-the-fence-text = Las dos casillas resaltadas deben unirse, y el agua no puede cruzar las vallas del 3. Encuentra el único rodeo.
lesson-creek-round-the-fence-praise = Las vallas forman cuellos mucho antes de que se conozcan las orillas.

lesson-creek-fenced-off-title = Tras la valla
lesson-creek-fenced-off-text = Las vallas del 3 y la orilla resaltada aíslan del agua las casillas recuadradas.
lesson-creek-fenced-off-praise = Juntas, orillas y vallas pueden sellar un recinto.

lesson-creek-hidden-water-title = Agua oculta
lesson-creek-hidden-water-text = Una de las casillas resaltadas es agua. No sabes cuál, pero debe unirse al resto, y el recinto solo tiene una salida.
lesson-creek-hidden-water-praise = El agua necesita una ruta aun antes de que sepas dónde está.

lesson-creek-dam-title = Un dique
lesson-creek-dam-text = El agua en la casilla recuadrada sería la última que admite el 2. Sus otras dos casillas serían orillas. ¿Podrían unirse aún las dos casillas resaltadas?
lesson-creek-dam-praise = Mira dónde caerían las orillas de un número antes de darle su última casilla de agua.

lesson-creek-false-channel-title = Un falso canal
lesson-creek-false-channel-text = El agua en las dos casillas resaltadas sería la última para ambos doses, y sus orillas aislarían la fila superior. ¿Por dónde sale el agua de arriba a la izquierda?
lesson-creek-false-channel-praise = Un canal no sirve de camino si su agua le pondría un dique al arroyo.

lesson-creek-suppose-it-title = Suponlo
lesson-creek-suppose-it-text = Si ningún patrón ayuda, imagina una marca. Una orilla en la casilla recuadrada completaría el 2, y sus otras casillas serían agua. ¿Podrían unirse?
lesson-creek-suppose-it-praise = Una marca que rompe una regla demuestra la contraria. Eso es demostrar, no adivinar.

lesson-creek-follow-it-through-title = Sigue hasta el final
lesson-creek-follow-it-through-text = La pareja resaltada tiene una orilla. Con orilla en la casilla recuadrada, la de encima sería agua. Completa el 1 iluminado y mira abajo a la izquierda.
lesson-creek-follow-it-through-praise = Elige casillas con poco espacio, donde el problema surge pronto. Las marcas de prueba te ayudan a no perder el hilo.

### Cómo se juega: reglas y controles.

how-to-play-title = Cómo se juega
how-to-play-goal = { $genre ->
   *[cave] Marca cada casilla como muro o cueva.
    [creek] Marca cada casilla como orilla o agua.
}
how-to-play-shortcut = { $genre ->
   *[cave] Marca todos los muros o toda la cueva, y el resto se rellena solo.
    [creek] Marca todas las orillas o toda el agua, y el resto se rellena solo.
}
how-to-play-learn = Aprender jugando
how-to-play-controls = Controles

cave-rule-sight-title = Los números ven
cave-rule-sight = Cada número está en la cueva. Cuenta su casilla y las de cueva que tiene en línea, hasta un muro o el borde.
cave-rule-one-piece-title = La cueva es una sola pieza
cave-rule-one-piece = Las casillas de cueva se unen por los lados, nunca por una esquina. Aquí hay una aislada.
cave-rule-walls-title = Los muros llegan al borde
cave-rule-walls = Todo muro tiene salida a través de otros muros. Aquí hay uno encerrado.
cave-gesture-tap-title = Toca
cave-gesture-tap = Una vez para muro, dos para cueva y tres para borrar. O elige un pincel.
cave-gesture-number-title = Toca un número
cave-gesture-number = Muestra lo que ve y hasta dónde podría ver.
cave-gesture-corral-title = Corral
cave-gesture-corral = En el menú del tablero: traza una valla en torno a la cueva en vez de marcar casillas.

creek-rule-banks-title = Los números cuentan orillas
creek-rule-banks = Cada número está en una esquina. Cuenta las orillas que hay entre las casillas que toca: hasta cuatro.
creek-rule-one-piece-title = El agua es una sola pieza
creek-rule-one-piece = El agua se une por los lados de las casillas, nunca por una esquina. Aquí hay una parte aislada. Las orillas pueden ir en cualquier lugar.
creek-gesture-tap-title = Toca
creek-gesture-tap = Una vez para orilla, dos para agua y tres para borrar. O elige un pincel.
creek-gesture-inspect-title = Examinar
creek-gesture-inspect = Mientras esté activo, toca un número para ver sus casillas y contar sus orillas.

gesture-drag-title = Arrastra
gesture-drag = Marca varias casillas a la vez.
gesture-hold-title = Mantén
gesture-hold = Borra, igual que el clic derecho.
gesture-pinch-title = Pellizca
gesture-pinch = Amplía y desplaza. Con la rueda te desplazas, y con Ctrl y la rueda amplías.
gesture-trial-title = Prueba
gesture-trial = Prueba una idea. Tus marcas quedan a lápiz hasta que las fijes o las descartes.
gesture-hint-title = ¿No avanzas?
gesture-hint = Nunca hace falta adivinar. Pista te muestra dónde mirar, luego por qué y al final la jugada.
gesture-keys-title = Teclas
gesture-keys = Las flechas mueven, X sombrea, O abre, Espacio alterna, Retroceso borra, H da una pista y P pausa.

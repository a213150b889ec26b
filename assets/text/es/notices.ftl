### Avisos que aparecen y se van solos.

notice-level-locked = Cada nivel que resuelves abre otro. O resuelve el final de un capítulo para saltártelo.
notice-corral-tip = Toca las líneas de la cuadrícula o arrastra por ellas para trazar una sola valla cerrada en torno a la cueva. Una cruz descarta una línea.
notice-no-answer = Este puzle no tiene solución. Aun así, puedes jugarlo.
notice-several-answers = Este puzle tiene más de una solución. Ganas con cualquiera.
notice-answers-unknown = Karst no pudo saber cuántas soluciones tiene este puzle.
notice-caught-up = Este puzle avanzó en otra ventana y el tablero se puso al día.
notice-caught-up-and-displaced = { notice-caught-up } Con Deshacer vuelves a tus marcas.
notice-draft-unplayable = Este borrador aún no tiene números, o tiene uno demasiado grande para su tablero.
notice-printed-unanswered = Este puzle no tiene exactamente una solución, así que la hoja no muestra ninguna.

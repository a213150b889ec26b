### Tarjetas que aparecen sobre una pantalla.

menu-pause = Pausa
menu-restart = Reiniciar
menu-restart-note = Se puede deshacer
menu-replay = Volver a jugar
menu-replay-note = Tu primer resultado se conserva
menu-new-puzzle = Nuevo puzle
menu-new-puzzle-note = Este te espera en Juego libre
menu-share-position = Compartir posición
menu-share-position-note = Un enlace con tus marcas
menu-print = Imprimir
menu-copy-link = Copiar enlace puzz.link
menu-how-to-play = Cómo se juega
menu-settings = Ajustes
menu-tint = Colorear las piezas
menu-tint-note = Mira qué falta por unir
menu-notes = Pincel Notas
menu-notes-note = Vallas, vínculos y dos lápices
menu-corral = Corral
menu-corral-note = Traza la valla en vez de sombrear

pause-title = En pausa
pause-note = El reloj está detenido.
pause-resume = Reanudar

removal-title = ¿Quitar este puzle?
removal-keeps-marks = Sale de esta lista, pero conserva sus marcas en otro lugar.
removal-keeps-win = Sale de esta lista. Tu victoria sigue contando.
removal-loses-marks = Sus marcas se borran con él y no se pueden recuperar.
removal-loses-draft = El borrador se elimina, con las marcas que tenga, y no se puede recuperar.
removal-confirm = Quitar
removal-cancel = Conservar

making-title = Creando tu puzle
making-clues = Poniendo los números
making-sheet = Creando tu hoja
making-out-genre = Averiguando qué puzle es
making-recipe = { genre-name } · { $size } · { $difficulty }

dialog-cancel = Cancelar
dialog-dismiss = Cerrar

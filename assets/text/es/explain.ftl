### Lo que imprime `karst-cli explain` en torno a sus pasos.

explain-key = Las posiciones son (fila,columna), contando desde 1.
explain-step = { $number }. { $technique }. { $reason }

explain-mark = { $place } { $mark }
explain-outlined = Recuadradas: { $list }.
explain-numbers = Números: { $list }.
explain-ringed = Con aro: { $list }.
explain-ghosts = Se seguiría: { $list }.
explain-tinted = Resaltadas: { $list }.
explain-fences = Vallas: { $list }.

explain-mistakes = Quita antes estas marcas erróneas: { $list }.
explain-solved = Resuelto. Dificultad del puzle: { $tier }.
explain-solved-no-tier = Resuelto a partir de estas marcas. No consta que el puzle tenga solución única, así que no se le asigna dificultad.
explain-no-answer = El puzle no tiene solución.
explain-several-answers = El puzle tiene varias soluciones y no se encontraron más jugadas.
explain-gave-up = No se encontraron más jugadas y se abandonó la búsqueda de una solución.

### Was `karst-cli explain` um seine Schritte herum ausgibt.

explain-key = Positionen sind (Zeile,Spalte), gezählt ab 1.
explain-step = { $number }. { $technique }. { $reason }

explain-mark = { $place } { $mark }
explain-outlined = Umrahmt: { $list }.
explain-numbers = Zahlen: { $list }.
explain-ringed = Eingekreist: { $list }.
explain-ghosts = Daraus würde folgen: { $list }.
explain-tinted = Getönt: { $list }.
explain-fences = Zäune: { $list }.

explain-mistakes = Nimm zuerst diese falschen Markierungen zurück: { $list }.
explain-solved = Gelöst. Das Rätsel hat die Stufe { $tier }.
explain-solved-no-tier = Von diesen Markierungen aus gelöst. Das Rätsel ist nicht als eindeutig bekannt und hat daher keine Stufe.
explain-no-answer = Das Rätsel hat keine Lösung.
explain-several-answers = Das Rätsel hat mehrere Lösungen, und es fand sich kein weiterer Zug.
explain-gave-up = Es fand sich kein weiterer Zug, und die Suche nach einer Lösung wurde aufgegeben.

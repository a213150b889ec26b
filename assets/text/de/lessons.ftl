### Die Lektionen. Ein Text oder Lob hat Platz für etwa 170 Zeichen.

lesson-cave-numbers-see-title = Zahlen sehen
lesson-cave-numbers-see-text = Eine Zahl zählt sich und die Höhle, die sie waagerecht und senkrecht sieht. Punkte zeigen, wohin die 5 sehen könnte. Tippe jedes umrahmte Feld zweimal an: Höhle.
lesson-cave-numbers-see-praise = Eins je Richtung und sie selbst: fünf. Die Balken zeigen ihre Sicht. Tippe dafür auf eine beliebige Zahl.

lesson-cave-walls-stop-the-view-title = Wände stoppen die Sicht
lesson-cave-walls-stop-the-view-text = Was nicht Höhle ist, ist Wand. Diese 3 sieht schon drei Felder und darf nicht weiter sehen. Tippe jedes umrahmte Feld einmal an, dann wird es Wand.
lesson-cave-walls-stop-the-view-praise = Die 3 ist fertig: Jede ihrer Linien endet an einer Wand oder am Rand. Lila zeigt den Umriss der Höhle.

lesson-cave-count-what-is-left-title = Zähle, was bleibt
lesson-cave-count-what-is-left-text = Keine Zahl sieht durch eine Wand. Mit Wänden darüber und darunter kann diese 4 nur auf eine Art vier Felder sehen. Markiere sie als Höhle.
lesson-cave-count-what-is-left-praise = Hat eine Zahl gerade genug Platz, nimmt sie ihn ganz: volle Sicht. Ziehe über eine Reihe von Feldern, um alle auf einmal zu markieren.

lesson-cave-one-cave-title = Eine einzige Höhle
lesson-cave-one-cave-text = Die ganze Höhle hängt zusammen, Seite an Seite und nie nur über Eck. Verbinde diese beiden Gänge.
lesson-cave-one-cave-praise = Jetzt kämst du von jedem Höhlenfeld zu jedem anderen.

lesson-cave-walls-reach-the-border-title = Wände erreichen den Rand
lesson-cave-walls-reach-the-border-text = Jede Wand ist über andere Wände mit dem Rand verbunden: Die Höhle umschließt nie eine. Verbinde die getönte Wand mit dem Rand.
lesson-cave-walls-reach-the-border-praise = Das sind alle Regeln. Jedes Rätsel hat genau eine Lösung, raten musst du nie. Markiere alle Wände oder die ganze Höhle, der Rest füllt sich von selbst.

lesson-cave-one-step-too-far-title = Ein Schritt zu weit
lesson-cave-one-step-too-far-text = Auch Zahlen sind Höhle. Wäre das umrahmte Feld Höhle, sähe die 2 es und die 4 dahinter: drei Felder. Markiere, was es sein muss.
lesson-cave-one-step-too-far-praise = Eine Lücke, durch die eine Zahl zu viel sähe, ist Wand.

lesson-cave-look-past-the-gap-title = Schau hinter die Lücke
lesson-cave-look-past-the-gap-text = Diese 3 braucht noch zwei Felder. Zähle für jedes umrahmte Feld, was sie sähe, wenn es Höhle wäre.
lesson-cave-look-past-the-gap-praise = Mit jeder der beiden Lücken hätte sie vier Felder gesehen.

lesson-cave-not-enough-elsewhere-title = Anderswo reicht es nicht
lesson-cave-not-enough-elsewhere-text = In ihrer Zeile sieht diese 6 höchstens vier Felder, sie braucht also noch zwei aus ihrer Spalte. Umgekehrt gilt dasselbe. Markiere, was sicher ist.
lesson-cave-not-enough-elsewhere-praise = Wo ihre Sicht endet, weißt du noch nicht, aber diese vier sind Höhle.

lesson-cave-add-it-up-exactly-title = Es muss genau aufgehen
lesson-cave-add-it-up-exactly-text = Diese 3 braucht noch zwei Felder. Nach rechts bekommt sie keins oder zwei, nach unten ebenso. Kann das Feld links von ihr Höhle sein?
lesson-cave-add-it-up-exactly-praise = Mit Höhle links würde noch ein Feld fehlen, und keine der beiden anderen Richtungen liefert genau eins.

lesson-cave-no-chequers-title = Kein Schachbrett
lesson-cave-no-chequers-text = Zwei Höhlenfelder über Eck müssen irgendwo zusammenfinden. Wären die beiden anderen Felder Wand, säße eines davon fest. Vermeide das Schachbrett.
lesson-cave-no-chequers-praise = Kein 2×2-Block ist je ein Schachbrett.

lesson-cave-either-way-round-title = Auch andersherum
lesson-cave-either-way-round-text = Für zwei Wände über Eck gilt dasselbe. Ist das dritte Feld des Blocks Höhle, steht das vierte fest.
lesson-cave-either-way-round-praise = Drei Markierungen in einem Block können dir die vierte schenken.

lesson-cave-only-exit-title = Der einzige Ausgang
lesson-cave-only-exit-text = Die getönte Höhle muss den Rest erreichen, und Wände versperren alle Seiten bis auf eine. Folge ihr hinaus.
lesson-cave-only-exit-praise = Hat Höhle nur einen Ausgang, muss sie ihn nehmen.

lesson-cave-wall-escape-title = Fluchtweg der Wand
lesson-cave-wall-escape-text = Die getönte Wand muss den Rand erreichen, und Höhle versperrt alle Seiten bis auf eine. Führe sie hinaus.
lesson-cave-wall-escape-praise = Auch eine Wand muss ihren einzigen Ausgang nehmen.

lesson-cave-sealed-pocket-title = Eine tote Nische
lesson-cave-sealed-pocket-text = An den getönten Wänden vorbei kommt keine Höhle in diese Ecke, und die ganze Höhle hängt zusammen. Was müssen die umrahmten Felder sein?
lesson-cave-sealed-pocket-praise = Felder, die die Höhle nicht erreichen kann, sind Wand.

lesson-cave-hollow-title = Ein Hohlraum
lesson-cave-hollow-text = Höhle umgibt die umrahmten Felder. Eine Wand darin könnte also nie den Rand erreichen.
lesson-cave-hollow-praise = Felder, die keine Wand erreichen kann, sind Höhle.

lesson-cave-neck-title = Ein Engpass
lesson-cave-neck-text = Jedes getönte Feld hat Platz, sich auszubreiten. Doch alle Wege vom einen zum anderen führen durch dieselbe Lücke.
lesson-cave-neck-praise = Die einzige Verbindung zwischen zwei Teilen der Höhle ist Höhle.

lesson-cave-wall-neck-title = Engpass einer Wand
lesson-cave-wall-neck-text = Die getönte Wand kann in zwei Richtungen starten, doch alle Wege zum Rand führen durch dieselbe Lücke.
lesson-cave-wall-neck-praise = Schau auf den ganzen Weg, nicht nur auf den ersten Schritt.

lesson-cave-short-arm-title = Ein kurzer Arm
lesson-cave-short-arm-text = Würde die 4 die 2 erreichen, sähe die 2 zu viel. Die Zeile gibt der 4 also höchstens ein weiteres Feld, der Rest muss aus ihrer Spalte kommen.
lesson-cave-short-arm-praise = Eine kleine Zahl kürzt die Arme ihrer Nachbarn.

lesson-cave-shared-run-title = Gemeinsame Strecke
lesson-cave-shared-run-text = Diese Zahlen sehen in ihrer Zeile dieselbe Strecke, und die 3 begrenzt sie auf höchstens drei Felder. Die 4 muss anderswo mehr finden.
lesson-cave-shared-run-praise = Zahlen, die einander sehen, unterscheiden sich nur in dem, was sie quer zur Strecke sehen.

lesson-cave-blocked-sight-title = Versperrte Sicht
lesson-cave-blocked-sight-text = Träfen sich diese Zahlen, wäre ihre Strecke wegen der 3 drei Felder lang. Die 4 bräuchte genau eins mehr, doch nach oben bekommt sie keins oder zwei.
lesson-cave-blocked-sight-praise = Passt keine Strecke zu beiden Zahlen, liegt eine Wand zwischen ihnen.

lesson-cave-diagonal-2-title = Höhle über Eck
lesson-cave-diagonal-2-text = Eine 2 nimmt ein Nachbarfeld und mauert den Rest zu. Nähme sie ein umrahmtes Feld, ergäben zwei ihrer Wände mit der getönten Höhle ein Schachbrett.
lesson-cave-diagonal-2-praise = Eine 2 wächst immer zu der Höhle hin, die sie über Eck berührt. Achte bei jeder Zahl, der nur ein Feld fehlt, auf dieses Schachbrett.

lesson-cave-dead-end-title = Ein totes Ende
lesson-cave-dead-end-text = Höhle im umrahmten Feld würde die 2 erfüllen und an jedes Ende ihrer Sicht eine Wand setzen. Kämen diese zwei Felder je zur getönten Höhle?
lesson-cave-dead-end-praise = Bevor du eine Zahl erfüllst, prüfe, ob ihre Höhle noch hinauskommt.

lesson-cave-trapped-wall-title = Eine gefangene Wand
lesson-cave-trapped-wall-text = Höhle im umrahmten Feld würde die 2 erfüllen und eine Wand ins getönte Feld setzen, mit Höhle auf allen vier Seiten.
lesson-cave-trapped-wall-praise = Auch die Wände, die eine Zahl abschließen, brauchen einen Ausgang.

lesson-cave-no-room-for-the-wall-title = Kein Platz für die Wand
lesson-cave-no-room-for-the-wall-text = Höhle im umrahmten Feld bräuchte eine Wand im getönten, sonst sähe die 3 zu viel. Diese Wand ergäbe ein Schachbrett.
lesson-cave-no-room-for-the-wall-praise = Bevor du nahe einer Zahl Höhle setzt, prüfe, ob die nötige Wand auch passt.

lesson-cave-long-reach-title = Ein langer Arm
lesson-cave-long-reach-text = Sähe die 4 alle drei getönten Felder, käme die Wand darüber nie zum Rand. Sie sieht also höchstens zwei davon. Wo ist der Rest?
lesson-cave-long-reach-praise = Ein Arm muss enden, bevor er eine Wand einschließt, und die anderen Arme liefern den Rest.

lesson-cave-either-way-title = So oder so
lesson-cave-either-way-text = Erreicht die 4 die 3, ist ihre Strecke drei Felder lang. Wenn nicht, gibt ihr die Zeile noch weniger. Was braucht sie so oder so?
lesson-cave-either-way-praise = Was in beiden Fällen gilt, das gilt.

lesson-cave-crossing-views-title = Gekreuzte Blicke
lesson-cave-crossing-views-text = Die 2 nimmt genau eines der getönten Felder, das andere ist Wand. Beide liegen auf Linien der 4. Käme die 4 ohne das umrahmte Feld aus?
lesson-cave-crossing-views-praise = Wo sich die Linien zweier Zahlen kreuzen, müssen beide sich einig sein.

lesson-cave-blind-alley-title = Eine Sackgasse
lesson-cave-blind-alley-text = Die getönten Felder müssen zusammenfinden. Ein Weg unten entlang liefe in die 2 hinein und wieder hinaus, und sie sähe drei Felder. Finde einen anderen.
lesson-cave-blind-alley-praise = Kein Weg führt durch eine 2 oder sonst eine Zahl, die sich nur einen Ausgang leisten kann.

lesson-cave-fenced-route-title = Ein Zaun im Weg
lesson-cave-fenced-route-text = Mit Höhle auf beiden Seiten eines der Zäune sähe die 2 zu viel. Kein Weg quert also einen Zaun. Wie kommt die 2 trotzdem zur getönten Höhle?
lesson-cave-fenced-route-praise = Ein Weg läuft nie länger geradeaus, als eine Zahl darauf erlaubt.

lesson-cave-suppose-it-title = Mal angenommen
lesson-cave-suppose-it-text = Hilft kein Muster, probiere im Kopf. Höhle im umrahmten Feld bräuchte eine Wand im getönten, damit die 2 sie nicht sieht. Diese Höhle wäre eingeschlossen.
lesson-cave-suppose-it-praise = Verletzt eine Markierung eine Regel, gilt ihr Gegenteil. Das ist bewiesen, nicht geraten.

lesson-cave-follow-it-through-title = Denk es zu Ende
lesson-cave-follow-it-through-text = Angenommen, das umrahmte Feld ist Höhle. Die 2 bräuchte eine Wand im getönten Feld. Suche nun einen Weg, die 2 mit dem Rest zu verbinden.
lesson-cave-follow-it-through-praise = Probiere Felder mit wenig Platz, dort geht es schnell schief. Mit „Versuch“ behältst du den Überblick.

lesson-creek-numbers-count-banks-title = Zahlen zählen Ufer
lesson-creek-numbers-count-banks-text = Ein Bach windet sich zwischen Ufern. Eine Zahl sagt, wie viele Felder um sie herum Ufer sind. Diese 4 braucht alle vier: Tippe jedes umrahmte Feld an.
lesson-creek-numbers-count-banks-praise = Vier Felder, vier Ufer. Ziehe über mehrere Felder, um sie auf einmal zu markieren.

lesson-creek-water-title = Wasser
lesson-creek-water-text = Was nicht Ufer ist, ist Wasser. Eine 0 berührt gar kein Ufer: Tippe jedes umrahmte Feld zweimal an, dann wird es Wasser.
lesson-creek-water-praise = Markiertes Wasser verrät dir genauso viel wie markierte Ufer.

lesson-creek-on-the-border-title = Am Rand
lesson-creek-on-the-border-text = Eine Zahl am Rand berührt nur zwei Felder, eine in der Ecke nur eines. Markiere die Felder dieser drei Zahlen.
lesson-creek-on-the-border-praise = Der Rand ist oft ein guter Anfang.

lesson-creek-enough-banks-title = Genug Ufer
lesson-creek-enough-banks-text = Diese 2 berührt schon zwei Ufer, mehr darf sie nicht haben. Markiere ihre übrigen Felder.
lesson-creek-enough-banks-praise = Jede fertige Zahl hilft ihren Nachbarn.

lesson-creek-one-creek-title = Ein einziger Bach
lesson-creek-one-creek-text = Alles Wasser hängt zusammen, Seite an Seite und nie nur über Eck. Ufer dürfen überall liegen. Verbinde die beiden Tümpel.
lesson-creek-one-creek-praise = Das sind alle Regeln. Jedes Rätsel hat genau eine Lösung, raten musst du nie. Markiere alle Ufer oder alles Wasser, der Rest füllt sich von selbst.

lesson-creek-enough-water-title = Genug Wasser
lesson-creek-enough-water-text = Eine 3 hat nur Platz für ein Wasserfeld, und diese hat es schon. Markiere den Rest.
lesson-creek-enough-water-praise = Bleiben gerade genug Felder übrig, sind sie alle Ufer.

lesson-creek-pass-it-on-title = Gib es weiter
lesson-creek-pass-it-on-text = Die 0 gibt der 2 alles Wasser, das sie verträgt. Dann gibt die 2 der 1 ihr Ufer. Folge der Kette.
lesson-creek-pass-it-on-praise = Ufer führen zu Wasser, und Wasser führt zu Ufern.

lesson-creek-domino-on-the-edge-title = Ein Domino am Rand
lesson-creek-domino-on-the-edge-text = Die 1 am Rand legt genau ein Ufer ins getönte Paar. In welches Feld, weißt du nicht, aber die 3 braucht noch zwei weitere.
lesson-creek-domino-on-the-edge-praise = Zu wissen, wie viele, ist manchmal so gut wie zu wissen, welche.

lesson-creek-other-way-title = Andersherum
lesson-creek-other-way-text = Wieder liegt im getönten Paar genau ein Ufer. Mehr verträgt die innere Zahl diesmal nicht.
lesson-creek-other-way-praise = Das Paar versorgt die innere 1, also sind ihre anderen Felder Wasser.

lesson-creek-1-beside-a-3-title = Eine 1 neben einer 3
lesson-creek-1-beside-a-3-text = Diese Zahlen teilen sich das getönte Paar. Die 3 braucht dort ein Ufer, und die 1 erlaubt nur eines. Damit stehen beide äußeren Paare fest.
lesson-creek-1-beside-a-3-praise = Wo immer eine 1 neben einer 3 steht, bekommst du vier Felder.

lesson-creek-shared-pair-title = Ein geteiltes Paar
lesson-creek-shared-pair-text = Links von der ersten 1 ist Wasser, ihr Ufer liegt also im getönten Paar. Auch die zweite 1 berührt dieses Paar.
lesson-creek-shared-pair-praise = Zwei beliebige Nachbarn können wie ein Domino am Rand wirken.

lesson-creek-what-is-still-owed-title = Was noch fehlt
lesson-creek-what-is-still-owed-text = Zähle, was jeder 2 noch fehlt. Die linke erlaubt noch ein Ufer, und die rechte hat nur noch Platz für ein Wasserfeld.
lesson-creek-what-is-still-owed-praise = Ist schon etwas markiert, verhalten sich auch andere Zahlen wie 1 und 3.

lesson-creek-only-exit-title = Der einzige Ausgang
lesson-creek-only-exit-text = Das getönte Wasser muss den Rest erreichen, und Ufer versperren alle Seiten bis auf eine. Folge ihm hinaus.
lesson-creek-only-exit-praise = Hat Wasser nur einen Ausgang, muss es ihn nehmen.

lesson-creek-out-and-onward-title = Hinaus und weiter
lesson-creek-out-and-onward-text = Das getönte Wasser hat nur einen Ausgang. Nimm ihn und sieh, was das für die 3 heißt.
lesson-creek-out-and-onward-praise = Ein einziges Wasserfeld kann die Zahlen wieder in Gang bringen.

lesson-creek-sealed-pocket-title = Eine tote Nische
lesson-creek-sealed-pocket-text = Wasser schlüpft nicht zwischen Ufern durch, die sich über Eck berühren. An den getönten Ufern kommt keines vorbei. Was sind also die umrahmten Felder?
lesson-creek-sealed-pocket-praise = Felder, die der Bach nicht erreichen kann, sind Ufer.

lesson-creek-neck-title = Ein Engpass
lesson-creek-neck-text = Jedes getönte Feld hat Platz, sich auszubreiten. Doch alle Wege vom einen zum anderen führen durch dieselbe Lücke.
lesson-creek-neck-praise = Die einzige Verbindung zwischen zwei Teilen des Bachs ist Wasser.

lesson-creek-one-gap-in-the-line-title = Eine Lücke in der Kette
lesson-creek-one-gap-in-the-line-text = Ufer, die sich über Eck berühren, halten das Wasser auf. Diese Kette reicht fast quer durchs Gitter, mit Wasser auf beiden Seiten.
lesson-creek-one-gap-in-the-line-praise = Verfolge eine Uferkette von Rand zu Rand und suche ihre letzte Lücke.

lesson-creek-sandwich-title = Ein Sandwich
lesson-creek-sandwich-text = Die 2 braucht zwei Ufer, und jede 1 erlaubt nur eines in dem Paar, das sie mit ihr teilt. Also haben beide 1er ihr Ufer in den getönten Feldern.
lesson-creek-sandwich-praise = Eine 2 reicht eine Anzahl vom einen Nachbarn zum anderen weiter.

lesson-creek-longer-relay-title = Eine längere Staffel
lesson-creek-longer-relay-text = Die 3 legt ein Ufer ins erste getönte Paar, also hat das zweite höchstens eines und das dritte mindestens eines. Erledige die 1, dann geh zurück zur 3.
lesson-creek-longer-relay-praise = Eine Staffel kann durch beliebig viele 2er laufen.

lesson-creek-fences-title = Zäune
lesson-creek-fences-text = Eine 3 hat nur ein Wasserfeld, also fließt nie Wasser über die vier Linien, die sich bei ihr treffen. Käme Wasser aus der Ecke heraus?
lesson-creek-fences-praise = Stell dir die Linien an einer 3 als Zäune vor.

lesson-creek-between-two-3s-title = Zwischen zwei 3ern
lesson-creek-between-two-3s-text = Die Zäune dieser 3er schließen alle vier Seiten des umrahmten Felds, und anderswo gibt es Wasser.
lesson-creek-between-two-3s-praise = Auch jede andere Zahl mit Platz für nur noch ein Wasserfeld hat Zäune.

lesson-creek-note-the-fences-title = Notiere die Zäune
lesson-creek-note-the-fences-text = Du musst Zäune nicht im Kopf behalten. Das ist der Notizpinsel: Zeichne die vier Zäune dieser 3.
lesson-creek-note-the-fences-praise = „Notizen“ steht nun neben deinen anderen Pinseln. Dort gibt es auch Kopplungen und zwei Stifte, und eine Notiz ist nie ein Fehler.

lesson-creek-round-the-fence-title = Um den Zaun herum
lesson-creek-round-the-fence-text = Die beiden getönten Felder müssen zusammenfinden, und Wasser kann die Zäune der 3 nicht queren. Finde den einzigen Weg außen herum.
lesson-creek-round-the-fence-praise = Zäune schaffen Engpässe, lange bevor die Ufer feststehen.

lesson-creek-fenced-off-title = Abgezäunt
lesson-creek-fenced-off-text = Die Zäune der 3 und das getönte Ufer trennen die umrahmten Felder vom Wasser.
lesson-creek-fenced-off-praise = Ufer und Zäune können gemeinsam eine Nische abriegeln.

lesson-creek-hidden-water-title = Wasserversteck
lesson-creek-hidden-water-text = Eines der getönten Felder ist Wasser. Welches, weißt du nicht, aber es muss den Rest erreichen, und die Nische hat nur einen Ausgang.
lesson-creek-hidden-water-praise = Wasser braucht einen Weg, schon bevor du weißt, wo es ist.

lesson-creek-dam-title = Ein Damm
lesson-creek-dam-text = Wasser im umrahmten Feld wäre das letzte, das die 2 verträgt. Ihre zwei anderen Felder wären Ufer. Kämen die beiden getönten Felder noch zusammen?
lesson-creek-dam-praise = Prüfe, wohin die Ufer einer Zahl kämen, bevor du ihr das letzte Wasser gibst.

lesson-creek-false-channel-title = Ein Scheinkanal
lesson-creek-false-channel-text = Wasser in beiden getönten Feldern wäre das letzte für beide 2er, und ihre Ufer würden die oberste Zeile abtrennen. Wie kommt das Wasser oben links also hinaus?
lesson-creek-false-channel-praise = Ein Kanal ist kein Durchlass, wenn sein Wasser den Bach stauen würde.

lesson-creek-suppose-it-title = Mal angenommen
lesson-creek-suppose-it-text = Hilft kein Muster, probiere im Kopf. Ein Ufer im umrahmten Feld würde die 2 erfüllen, und ihre anderen Felder wären Wasser. Kämen sie zusammen?
lesson-creek-suppose-it-praise = Verletzt eine Markierung eine Regel, gilt ihr Gegenteil. Das ist bewiesen, nicht geraten.

lesson-creek-follow-it-through-title = Denk es zu Ende
lesson-creek-follow-it-through-text = Im getönten Paar liegt genau ein Ufer. Wäre das umrahmte Feld Ufer, wäre das darüber Wasser. Erledige die leuchtende 1 und schau dann nach unten links.
lesson-creek-follow-it-through-praise = Probiere Felder mit wenig Platz, dort geht es schnell schief. Mit „Versuch“ behältst du den Überblick.

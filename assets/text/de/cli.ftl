### Was karst-cli für Menschen ausgibt.

cli-cannot-print = keine Ausgabe möglich: { $cause }
cli-progress = { $done }/{ $total }, noch { $time }
cli-tally = { $done } fertig in { $time }

cli-generated = { genre-name } { $size }, { $tier }, { $clues } Vorgaben, Seed { $seed }

cli-solve-unique = Das ist die einzige Lösung.
cli-solve-multiple = Es gibt mehr als eine Lösung; dies sind zwei davon.
cli-solve-none = Es gibt keine Lösung.
cli-solve-gave-up = Aufgegeben: Die erlaubten Schritte sind aufgebraucht.

cli-rungs-finish = Diese Regeln lösen das Rätsel.
cli-rungs-stall = Diese Regeln kommen hier nicht weiter. Leere Felder: { $blanks }.
cli-rungs-refute = Diese Regeln zeigen, dass es keine Lösung gibt.
cli-rungs-unknown = { genre-name } hat keine Sprosse „{ $rung }“: Es gibt { $known }

cli-check-broken = { $broken }: Zeile { $row }, Spalte { $column }.
cli-check-solved = Gelöst.
cli-check-unfinished = Noch ist keine Regel verletzt. Leere Felder: { $blanks }.

cli-levels-chapter = { genre-name } { $number }: { $title } ({ $tier })
cli-levels-retired = (ausgemustert)

cli-count =
    Gültige Cave-Gitter der Größe { $size }: { $boards }
    Geschlossene Rundwege im selben Gitter: { $loops }
cli-count-not-loops = nur Cave lässt sich zählen: { genre-name }-Gitter sind keine Rundwege

cli-ladder-heading =
    { genre-name } { $size }, zufällige Gitter: { $boards }.
    Gelöste Gitter (und bestimmte Felder) je Sprosse, samt den Sprossen davor.
cli-ladder-density = Vorg.
cli-ladder-rivals = Von allen { $puzzles } Rätseln, mit count als einziger Hilfe: { $first_wins } nur von { $first } gelöst und { $second_wins } nur von { $second }.
cli-ladder-too-large = { $size } ist zu groß: Die Grenze liegt bei { $limit }
cli-author = Von { $author }
cli-title-and-author = { $title }, von { $author }

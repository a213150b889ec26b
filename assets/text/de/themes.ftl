### Was die Vorgaben eines Rätsels gemeinsam haben können.

theme-name = { $theme ->
   *[two-numbers] Zwei Zahlen
    [one-number] Eine Zahl
    [odd] Ungerade
    [even] Gerade
    [no-zeros-or-fours] Ohne 0 und 4
    [quarter-turn] Vierteldrehung
    [mirror] Spiegel
    [inland] Binnenland
    [cross] Kreuz
    [stripes] Streifen
    [diamonds] Rauten
    [frames] Rahmen
}
theme-summary = { $theme ->
   *[two-numbers] Es gibt nur zwei verschiedene Zahlen.
    [one-number] Alle Zahlen sind gleich.
    [odd] Alle Zahlen sind ungerade.
    [even] Alle Zahlen sind gerade.
    [no-zeros-or-fours] Es gibt keine 0 oder 4 als Einstieg.
    [quarter-turn] Die Anordnung bleibt bei einer Vierteldrehung gleich.
    [mirror] Die Anordnung links spiegelt die rechts.
    [inland] Keine Zahl liegt am Rand.
    [cross] Die Zahlen bilden ein Kreuz von Ecke zu Ecke.
    [stripes] Die Zahlen liegen in schrägen Streifen.
    [diamonds] Die Zahlen bilden Rauten, eine in der anderen.
    [frames] Die Zahlen bilden Rahmen, einen im anderen.
}

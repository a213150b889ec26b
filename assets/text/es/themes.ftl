### Lo que pueden tener en común los números de un puzle.

theme-name = { $theme ->
   *[two-numbers] Dos números
    [one-number] Un número
    [odd] Impares
    [even] Pares
    [no-zeros-or-fours] Sin 0 ni 4
    [quarter-turn] Cuarto de giro
    [mirror] Espejo
    [inland] Interior
    [cross] Cruz
    [stripes] Franjas
    [diamonds] Rombos
    [frames] Marcos
}
theme-summary = { $theme ->
   *[two-numbers] Solo aparecen dos números distintos.
    [one-number] Todos los números son iguales.
    [odd] Todos los números son impares.
    [even] Todos los números son pares.
    [no-zeros-or-fours] No hay ningún 0 ni 4 por donde empezar.
    [quarter-turn] El diseño se ve igual tras un cuarto de giro.
    [mirror] La mitad izquierda del diseño refleja la derecha.
    [inland] No hay ningún número en el borde.
    [cross] Los números dibujan una cruz de esquina a esquina.
    [stripes] Los números forman franjas inclinadas.
    [diamonds] Los números dibujan rombos, uno dentro de otro.
    [frames] Los números dibujan marcos, uno dentro de otro.
}

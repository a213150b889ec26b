### Cómo se llaman las cosas.

genre-name = { $genre ->
   *[cave] Cave
    [creek] Creek
}
mark-word = { $mark ->
    [blank] vacía
    [shaded] { $genre ->
       *[cave] muro
        [creek] orilla
    }
   *[open] { $genre ->
       *[cave] cueva
        [creek] agua
    }
}
tier-name = { $tier ->
   *[easy] Fácil
    [medium] Medio
    [hard] Difícil
    [expert] Experto
    [master] Maestro
}
board-size = { $width }×{ $height }

twin-lines = { $rows ->
    [0] { twin-columns }
   *[other] { $columns ->
        [0] { twin-rows }
       *[other] { twin-rows }, y luego { twin-columns }
    }
}
twin-rows = { $rows ->
    [one] la fila { $row_list }
   *[other] las filas { $row_list }
}
twin-columns = { $columns ->
    [one] la columna { $column_list }
   *[other] las columnas { $column_list }
}

twins-cli-flip = Invierte { $lines }:
twins-cli-count = { $count ->
    [0] Ninguna otra solución tiene estas esquinas interiores.
   *[other] Gemelos: { $count }.
}
twins-cli-gave-up = Gemelos: { $count } por ahora. Se abandonó la búsqueda de más.

list-comma = { $list }, { $item }
list-and = { $list } y { $item }
# Ante 8 y 11 tocaría «u», pero $item llega como texto y no se puede seleccionar por él.
list-or = { $list } { $item ->
        [8] u
        [11] u
       *[other] o
    } { $item }

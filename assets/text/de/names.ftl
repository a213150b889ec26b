### Wie die Dinge heißen.

genre-name = { $genre ->
   *[cave] Cave
    [creek] Creek
}
mark-word = { $mark ->
    [blank] leer
    [shaded] { $genre ->
       *[cave] Wand
        [creek] Ufer
    }
   *[open] { $genre ->
       *[cave] Höhle
        [creek] Wasser
    }
}
tier-name = { $tier ->
   *[easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [expert] Experte
    [master] Meister
}
board-size = { $width }×{ $height }

twin-lines = { $rows ->
    [0] { twin-columns }
   *[other] { $columns ->
        [0] { twin-rows }
       *[other] { twin-rows }, dann { twin-columns }
    }
}
twin-rows = { $rows ->
    [one] Zeile { $row_list }
   *[other] die Zeilen { $row_list }
}
twin-columns = { $columns ->
    [one] Spalte { $column_list }
   *[other] die Spalten { $column_list }
}

twins-cli-flip = Wende { $lines }:
twins-cli-count = { $count ->
    [0] Keine andere Lösung hat diese inneren Ecken.
   *[other] Zwillinge: { $count }.
}
twins-cli-gave-up = Zwillinge: bisher { $count }. Die Suche nach weiteren wurde aufgegeben.

list-comma = { $list }, { $item }
list-and = { $list } und { $item }
list-or = { $list } oder { $item }

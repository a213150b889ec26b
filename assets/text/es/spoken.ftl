### Lo que solo dice un lector de pantalla.

spoken-board = Tablero de { genre-name }, { $height ->
    [one] { $height } fila
   *[other] { $height } filas
} por { $width ->
    [one] { $width } columna
   *[other] { $width } columnas
}
spoken-place = la fila { $row }, columna { $column }
spoken-corner-place = la esquina { $corner ->
   *[top-left] superior izquierda
    [top-right] superior derecha
    [bottom-left] inferior izquierda
    [bottom-right] inferior derecha
} de { $place }
spoken-edge-place = { $side ->
   *[top] encima de { $place }
    [bottom] debajo de { $place }
    [left] a la izquierda de { $place }
    [right] a la derecha de { $place }
}
spoken-list = { $list }; { $item }
spoken-list-cut = { $list }; y { $more } más
spoken-sentences = { $first } { $second }

spoken-cell = Fila { $row }, columna { $column }: { mark-word }.
spoken-number-cell = Fila { $row }, columna { $column }: número { $clue }.
spoken-sees = Ve { $least }, podría ver { $most }.
spoken-corners = Esquinas: { $numbers }.
spoken-corner = { $corner ->
   *[top-left] superior izquierda { $clue }
    [top-right] superior derecha { $clue }
    [bottom-left] inferior izquierda { $clue }
    [bottom-right] inferior derecha { $clue }
}
spoken-on-trial = De prueba.
spoken-empty-place = Fila { $row }, columna { $column }: sin número.

spoken-outlined = { $count ->
    [one] La casilla recuadrada está en { $places }.
   *[other] Las casillas recuadradas están en { $places }.
}
spoken-ringed = La casilla del aro está en { $places }.
spoken-tinted = { $genre ->
   *[cave] { $mark ->
        [shaded] El muro resaltado está en { $places }.
        [open] La cueva resaltada está en { $places }.
       *[blank] Resaltado y vacío: { $places }.
    }
    [creek] { $mark ->
        [shaded] Hay orilla resaltada en { $places }.
        [open] Hay agua resaltada en { $places }.
       *[blank] Resaltado y vacío: { $places }.
    }
}
spoken-clue-at = El { $clue } está en { $place }.
spoken-fences = { $count ->
    [one] La valla está { $places }.
   *[other] Hay vallas { $places }.
}
spoken-wrong = { $count ->
    [one] La marca errónea está en { $places }.
   *[other] Las marcas erróneas están en { $places }.
}
spoken-at = En { $places }.

### Controles comunes a varias pantallas.

control-back = Atrás
control-previous-page = Página anterior
control-genre = Tipo de puzle

control-less = Menos: { $name }
control-more = Más: { $name }

### Guardado, exportación e importación.

save-reading = Leyendo tus partidas guardadas…

save-trouble = { $cause ->
    [in-use] Karst ya está abierto en otro lugar, así que lo que avances aquí no se guardará hasta que se cierre allí.
   *[other] No se puede guardar el progreso: { save-cause }.
}
save-cause = { $cause ->
    [in-use] Karst ya está abierto en otro lugar
    [no-folder] no hay carpeta personal y KARST_DATA_DIR no está definida
    [file-in-the-way] un archivo ocupa el lugar de la carpeta de guardado
    [disk-full] el disco está lleno
    [read-only] la carpeta de guardado es de solo lectura
    [unexplained] puede que el disco esté lleno o sea de solo lectura
    [browser-blocked] este navegador bloquea el almacenamiento de la página
    [browser-full] el almacenamiento del navegador está lleno
    [too-large-for-browser] no cabe en el almacenamiento de este navegador
   *[system] { $detail }
}
save-resumed = El progreso vuelve a guardarse.
save-no-backup = El progreso se está guardando, pero su copia de seguridad no: { save-cause }.

save-rebuilt = El archivo de guardado { $store ->
    [missing] no estaba
   *[damaged] estaba dañado (se conserva como { $kept_as })
}, { $backup ->
   *[sound] y tu progreso se restauró desde la copia de seguridad
    [partly-sound] y su copia de seguridad está dañada en parte: se restauraron todas las partidas que aún contenía
    [missing] y no hay copia de seguridad
    [damaged] y su copia de seguridad está dañada
    [unreadable] y su copia de seguridad no se puede leer ({ $backup_error })
}.
save-unread = El archivo de guardado { $store ->
    [missing] no está
   *[damaged] está dañado
    [unreadable] no se puede leer ({ $store_error })
}, { $backup ->
   *[sound] así que esta es su copia de seguridad
    [partly-sound] y su copia de seguridad está dañada en parte, así que pueden faltar partidas
    [missing] y no hay copia de seguridad
    [damaged] y su copia de seguridad está dañada
    [unreadable] y su copia de seguridad no se puede leer ({ $backup_error })
}.

save-newer-records = Parte del progreso se guardó con un Karst más reciente: queda como está hasta que actualices, y las jugadas en esos puzles no se guardan.
save-games-restored = { $count ->
    [one] No se pudo leer { $count } partida guardada, así que se usó la copia de seguridad.
   *[other] No se pudieron leer { $count } partidas guardadas, así que se usó la copia de seguridad.
}
save-games-lost = { $count ->
    [one] No se pudo leer { $count } partida guardada; el resto de tu progreso está a salvo.
   *[other] No se pudieron leer { $count } partidas guardadas; el resto de tu progreso está a salvo.
}
save-draft-restored = Uno de tus borradores estaba dañado y se restauró desde la copia de seguridad.
save-draft-lost = Uno de tus borradores estaba dañado y no se pudo restaurar. Se conserva una copia de su registro.
save-settings-restored = No se pudieron leer los ajustes, así que se usó la copia de seguridad.
save-settings-lost = No se pudieron leer los ajustes, y volvieron a sus valores predeterminados.

save-imported = { $read ->
    [one] Se importó { $read } partida guardada
   *[other] Se importaron { $read } partidas guardadas
}: { $added ->
    [one] { $added } nueva
   *[other] { $added } nuevas
}, { $updated ->
    [one] { $updated } actualizada
   *[other] { $updated } actualizadas
}, { $unchanged } sin cambios{ $unreadable ->
    [0] { "" }
    [one] ; no se pudo leer { $unreadable } más
   *[other] ; no se pudieron leer { $unreadable } más
}{ $unreadable_settings ->
    [0] { "" }
   *[other] ; los ajustes del archivo no se pudieron leer
}.{ $displaced ->
    [0] { "" }
    [one] { " " }En { $displaced } puzle el archivo iba más avanzado; allí, con Deshacer vuelves a tus marcas.
   *[other] { " " }En { $displaced } puzles el archivo iba más avanzado; allí, con Deshacer vuelves a tus marcas.
}{ $drafts ->
    [0] { "" }
    [one] { " " }Hay { $drafts } borrador nuevo o modificado.
   *[other] { " " }Hay { $drafts } borradores nuevos o modificados.
}

save-file-too-large = esto supera los { $mebibytes } MiB, demasiado para un archivo de progreso: elige uno creado con Exportar
save-file-foreign = esto no es un archivo de progreso: elige uno creado con Exportar
save-file-newer = este archivo de progreso es de una versión más reciente de Karst: actualiza para importarlo
save-file-damaged = este archivo de progreso está dañado o cortado: no se puede leer la línea { $line }. Vuelve a exportarlo
save-import-not-stored = no se importó nada: { save-cause }
save-export-too-large = no se exportó nada: tu progreso supera los { $mebibytes } MiB, más de lo que Importar puede leer. Sigue en este dispositivo

save-cli-totals = Partidas guardadas: { $games }. Resueltas: { $solved }.
save-cli-solved = Resuelto en { $clock }.
save-cli-unfinished = En la jugada { $moves }, tras { $clock }.
save-cli-exported = Exportado a { $file }. Partidas guardadas: { $games }.
save-cli-not-exported = no se exportó nada. { $notices }
save-cli-not-imported = no se importó nada. { $notices }
save-cli-bad-file = no se puede importar «{ $file }»: { $refusal }

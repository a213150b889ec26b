### El dispositivo: archivos, portapapeles y pantalla.

path-is-folder = no se puede leer «{ $file }»: es una carpeta. Elige un archivo
path-too-large = no se puede leer «{ $file }»: es demasiado grande. Elige un archivo de hasta { $mebibytes } MiB
path-unreadable = no se puede leer «{ $file }»: { $cause ->
    [missing] ese archivo no existe. Revisa el nombre
    [bad-name] ese archivo no existe. Revisa el nombre
    [forbidden] Karst no tiene permiso. Cópialo a una carpeta tuya
   *[unknown] algo falló en el dispositivo. Inténtalo otra vez o usa otra copia
}
path-unwritable = no se puede escribir «{ $file }»: { $cause ->
    [missing] esa carpeta no existe. Elige otra
    [bad-name] un archivo no puede llamarse así. Elige otro nombre
    [forbidden] esa ubicación es de solo lectura. Elige otra
    [full] el disco está lleno. Libera espacio
   *[unknown] algo falló en el dispositivo. Prueba con otra carpeta
}
path-not-a-puzzle = no se puede abrir «{ $file }»: { $refusal }
path-neither-file-nor-link = no existe el archivo o enlace de puzle «{ $file }»: revisa cómo está escrito

device-import-title = Importar progreso
device-export-title = Exportar progreso
device-open-title = Abrir un puzle
device-sheet-title = Guardar la hoja

device-exported = Progreso exportado a «{ $file }».
device-sheet-saved = Guardado como «{ $file }». Ábrelo para imprimirlo.
device-no-file-dialog = No se pudo abrir el selector de archivos. Instala zenity o usa karst-cli.
device-link-copied = Enlace copiado.
device-copied = Copiado. Pégalo en un mensaje a un amigo.
device-not-copied = No se pudo copiar al portapapeles.
device-file-too-large = Ese archivo es demasiado grande para Karst. Elige otro.
device-file-unreadable = No se pudo leer ese archivo. Vuelve a elegirlo.
device-clipboard-empty = No hay texto en el portapapeles.

device-gpu-failed = Karst ya no puede dibujar porque falló el controlador gráfico. Tus jugadas se guardaron según las hacías. Reinicia Karst para seguir.
device-crashed =
    Karst se detuvo por un error. Tus jugadas se guardaron según las hacías. Ábrelo de nuevo y, si sigue pasando, informa del error con este texto:

    { $detail }

device-no-driver = { $system ->
    [linux] Karst no encontró un controlador gráfico que pueda usar: instala uno de Vulkan (en Debian y Ubuntu, mesa-vulkan-drivers y libvulkan1).
   *[other] Karst no encontró un controlador gráfico que pueda usar: actualiza el de tu tarjeta gráfica.
}
device-no-display = Karst necesita una pantalla X11 o XWayland, y DISPLAY no está definida (karst-cli funciona sin pantalla).
device-display-unreachable = Karst no puede conectarse a la pantalla { $display }.
device-missing-libraries = Karst necesita { $files } para abrir una ventana (en Debian y Ubuntu, instala { $packages }).

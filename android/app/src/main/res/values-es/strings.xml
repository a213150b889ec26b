<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="clipboard_empty">No hay texto en el portapapeles.</string>
    <string name="exported">Progreso exportado.</string>
    <string name="link_copied">Enlace copiado.</string>
    <string name="no_memory">Este dispositivo no tiene memoria suficiente para abrir ese archivo.</string>
    <string name="no_picker">Este dispositivo no tiene ninguna aplicación para elegir archivos.</string>
    <string name="too_large">Ese archivo es demasiado grande para Karst. Elige otro.</string>
    <string name="unreadable">No se pudo leer ese archivo. Vuelve a elegirlo.</string>
    <string name="unwritable">No se pudo escribir ese archivo. Prueba con otra carpeta.</string>
</resources>

<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="clipboard_empty">In der Zwischenablage ist kein Text.</string>
    <string name="exported">Fortschritt exportiert.</string>
    <string name="link_copied">Link kopiert.</string>
    <string name="no_memory">Dieses Gerät hat zu wenig Arbeitsspeicher, um die Datei zu öffnen.</string>
    <string name="no_picker">Auf diesem Gerät gibt es keine App zum Auswählen von Dateien.</string>
    <string name="too_large">Diese Datei ist zu groß für Karst. Wähle eine andere.</string>
    <string name="unreadable">Diese Datei ließ sich nicht lesen. Wähle sie noch einmal.</string>
    <string name="unwritable">Diese Datei ließ sich nicht schreiben. Versuche einen anderen Ordner.</string>
</resources>

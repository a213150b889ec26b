### Das Gerät: Dateien, Zwischenablage und Bildschirm.

path-is-folder = kann „{ $file }“ nicht lesen: Das ist ein Ordner. Wähle eine Datei
path-too-large = kann „{ $file }“ nicht lesen: Die Datei ist zu groß. Wähle eine mit höchstens { $mebibytes } MiB
path-unreadable = kann „{ $file }“ nicht lesen: { $cause ->
    [missing] Diese Datei gibt es nicht. Prüfe den Namen
    [bad-name] Diese Datei gibt es nicht. Prüfe den Namen
    [forbidden] Karst fehlt die Berechtigung. Kopiere die Datei in einen eigenen Ordner
   *[unknown] Auf dem Gerät ging etwas schief. Versuch es noch einmal oder nimm eine andere Kopie
}
path-unwritable = kann „{ $file }“ nicht schreiben: { $cause ->
    [missing] Diesen Ordner gibt es nicht. Wähle einen anderen
    [bad-name] So darf eine Datei nicht heißen. Wähle einen anderen Namen
    [forbidden] Der Ort ist schreibgeschützt. Wähle einen anderen
    [full] Der Datenträger ist voll. Schaffe etwas Platz
   *[unknown] Auf dem Gerät ging etwas schief. Nimm einen anderen Ordner
}
path-not-a-puzzle = kann „{ $file }“ nicht öffnen: { $refusal }
path-neither-file-nor-link = es gibt weder eine Datei noch einen Rätsel-Link „{ $file }“: Prüfe die Schreibweise

device-import-title = Fortschritt importieren
device-export-title = Fortschritt exportieren
device-open-title = Rätsel öffnen
device-sheet-title = Blatt speichern

device-exported = Fortschritt nach „{ $file }“ exportiert.
device-sheet-saved = Als „{ $file }“ gespeichert. Öffne die Datei zum Drucken.
device-no-file-dialog = Es ließ sich kein Dateidialog öffnen. Installiere zenity oder nimm karst-cli.
device-link-copied = Link kopiert.
device-copied = Kopiert. Schick es an Freunde.
device-not-copied = Das ließ sich nicht in die Zwischenablage kopieren.
device-file-too-large = Diese Datei ist zu groß für Karst. Wähle eine andere.
device-file-unreadable = Diese Datei ließ sich nicht lesen. Wähle sie noch einmal.
device-clipboard-empty = In der Zwischenablage ist kein Text.

device-gpu-failed = Karst kann nichts mehr anzeigen, weil der Grafiktreiber ausgefallen ist. Deine Züge wurden laufend gespeichert. Starte Karst neu, um weiterzuspielen.
device-crashed =
    Karst wurde wegen eines Fehlers beendet. Deine Züge wurden laufend gespeichert. Öffne es erneut, und falls das öfter passiert, melde diesen Text:

    { $detail }

device-no-driver = { $system ->
    [linux] Karst hat keinen brauchbaren Grafiktreiber gefunden: Installiere einen Vulkan-Treiber (unter Debian und Ubuntu mesa-vulkan-drivers und libvulkan1).
   *[other] Karst hat keinen brauchbaren Grafiktreiber gefunden: Aktualisiere den Treiber deiner Grafikkarte.
}
device-no-display = Karst braucht ein X11- oder XWayland-Display, und DISPLAY ist nicht gesetzt (karst-cli läuft auch ohne).
device-display-unreachable = Karst kann sich nicht mit dem Display { $display } verbinden.
device-missing-libraries = Karst braucht { $files }, um ein Fenster zu öffnen (installiere unter Debian und Ubuntu { $packages }).

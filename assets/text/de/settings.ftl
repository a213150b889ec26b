### Einstellungen.

settings-title = Einstellungen
settings-credits = Karst { $version }. Gesetzt in Inter von Rasmus Andersson und M PLUS 1 vom M+ FONTS Project, mit Symbolen von Phosphor.

settings-theme = Design
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-text-size = Textgröße
settings-text-normal = Normal
settings-text-large = Groß
settings-text-largest = Sehr groß
settings-motion = Bewegung
settings-motion-system = System
settings-motion-full = Voll
settings-motion-reduced = Reduziert
settings-checking = Regelverstöße zeigen
settings-checking-live = Sofort
settings-checking-on-request = Auf Abruf
settings-checking-off = Nie

settings-sound = Ton
settings-vibration = Vibration
settings-clock = Uhr
settings-left-hand = Linke Hand
settings-left-hand-note = Spiegelt die Bedienelemente
settings-right-button = Rechtsklick öffnet Felder
settings-right-button-note = Höhle oder Wasser, wie auf puzz.link. Sonst löscht er
settings-long-press = Halten löscht
settings-long-press-time = { $milliseconds } ms

settings-export = Fortschritt exportieren
settings-export-note = Eine Datei für ein anderes Gerät
settings-import = Fortschritt importieren
settings-import-note = Ergänzt nur, nichts geht verloren

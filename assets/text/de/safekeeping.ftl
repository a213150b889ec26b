### Im Browser: ob der Fortschritt erhalten bleibt.

safekeeping-title = Fortschritt sichern
safekeeping-kept = Dieser Browser behält ihn
safekeeping-at-risk = Dieser Browser könnte ihn löschen
safekeeping-why-kept = Dein Fortschritt ist nur auf diesem Gerät gespeichert. Er bleibt, solange du weder die Websitedaten löschst noch die App entfernst.
safekeeping-why-a-week = Dein Fortschritt ist nur auf diesem Gerät gespeichert, und der Browser kann ihn nach einer Woche ohne Besuch löschen.
safekeeping-why-space = Dein Fortschritt ist nur auf diesem Gerät gespeichert, und der Browser kann ihn löschen, wenn der Platz knapp wird oder ein privates Fenster schließt.
safekeeping-ask = Firefox bitten, ihn zu behalten
safekeeping-refused = Der Browser hat nicht zugesagt, deinen Fortschritt zu behalten. Exportiere ihn sicherheitshalber.

safekeeping-copy-title = Kopie aufbewahren
safekeeping-copy = Eine Datei enthält alles, und in den Einstellungen kannst du sie auf jedem Gerät importieren.

safekeeping-install-title = App installieren
safekeeping-install = Karst installieren
safekeeping-install-note = Startet per Symbol und läuft offline
safekeeping-install-offered = Einmal installiert, behält Karst deinen Fortschritt und läuft offline. Startet es leer, exportiere hier und importiere dort.
safekeeping-install-why = Einmal installiert, behält Karst deinen Fortschritt und läuft offline.
safekeeping-install-firefox = Firefox am Computer kann deinen Fortschritt auch ohne Installation behalten. Willst du eine App, exportiere hier, installiere Karst aus Chrome, Edge oder Safari und importiere dort.
safekeeping-install-needs-https = Installation und Offline-Spiel brauchen eine Adresse, die mit https beginnt. Zum Umziehen exportiere hier und importiere dort.
safekeeping-step-export = Exportiere zuerst deinen Fortschritt, denn die App startet vielleicht leer.
safekeeping-step-ios = Tippe auf „Teilen“, eventuell im Menü des Browsers, dann auf „Zum Home-Bildschirm“.
safekeeping-step-mac = Wähle in Safari im Menü „Ablage“ den Punkt „Zum Dock hinzufügen“.
safekeeping-step-firefox = Wähle im Firefox-Menü „App zum Startbildschirm hinzufügen“ oder „Installieren“.
safekeeping-step-menu = Wähle im Menü oder in der Adressleiste des Browsers „Installieren“ oder „Zum Startbildschirm hinzufügen“.
safekeeping-step-import = Öffne Karst über das neue Symbol und wähle in den Einstellungen „Fortschritt importieren“.

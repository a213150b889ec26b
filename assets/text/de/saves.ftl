### Speichern, Export und Import.

save-reading = Spielstände werden gelesen…

save-trouble = { $cause ->
    [in-use] Karst läuft schon anderswo. Was du hier spielst, wird erst gespeichert, wenn es dort beendet ist.
   *[other] Der Fortschritt lässt sich nicht speichern: { save-cause }.
}
save-cause = { $cause ->
    [in-use] Karst läuft schon anderswo
    [no-folder] Es gibt keinen Benutzerordner, und KARST_DATA_DIR ist nicht gesetzt
    [file-in-the-way] Eine Datei steht dem Speicherordner im Weg
    [disk-full] Der Datenträger ist voll
    [read-only] Der Speicherordner ist schreibgeschützt
    [unexplained] Der Datenträger ist vielleicht voll oder schreibgeschützt
    [browser-blocked] Dieser Browser sperrt den Speicher für die Seite
    [browser-full] Der Speicher des Browsers ist voll
    [too-large-for-browser] Es ist mehr, als der Speicher dieses Browsers fasst
   *[system] { $detail }
}
save-resumed = Der Fortschritt wird wieder gespeichert.
save-no-backup = Der Fortschritt wird gespeichert, seine Sicherung aber nicht: { save-cause }.

save-rebuilt = Die Speicherdatei { $store ->
    [missing] fehlte
   *[damaged] war beschädigt (sie bleibt als { $kept_as } erhalten)
}, { $backup ->
   *[sound] und dein Fortschritt wurde aus der Sicherung wiederhergestellt
    [partly-sound] und ihre Sicherung ist teilweise beschädigt: Alle noch enthaltenen Spielstände wurden wiederhergestellt
    [missing] und es gibt keine Sicherung
    [damaged] und ihre Sicherung ist beschädigt
    [unreadable] und ihre Sicherung ist nicht lesbar ({ $backup_error })
}.
save-unread = Die Speicherdatei { $store ->
    [missing] fehlt
   *[damaged] ist beschädigt
    [unreadable] ist nicht lesbar ({ $store_error })
}, { $backup ->
   *[sound] daher ist dies ihre Sicherung
    [partly-sound] und ihre Sicherung ist teilweise beschädigt, daher fehlen vielleicht Spielstände
    [missing] und es gibt keine Sicherung
    [damaged] und ihre Sicherung ist beschädigt
    [unreadable] und ihre Sicherung ist nicht lesbar ({ $backup_error })
}.

save-newer-records = Ein Teil des Fortschritts stammt von einem neueren Karst: Er bleibt bis zum Update unberührt, und Züge in diesen Rätseln werden nicht gespeichert.
save-games-restored = { $count ->
    [one] { $count } Spielstand war nicht lesbar, daher wurde die Sicherung verwendet.
   *[other] { $count } Spielstände waren nicht lesbar, daher wurde die Sicherung verwendet.
}
save-games-lost = { $count ->
    [one] { $count } Spielstand war nicht lesbar; dein übriger Fortschritt ist sicher.
   *[other] { $count } Spielstände waren nicht lesbar; dein übriger Fortschritt ist sicher.
}
save-draft-restored = Einer deiner Entwürfe war beschädigt und wurde aus der Sicherung wiederhergestellt.
save-draft-lost = Einer deiner Entwürfe war beschädigt und ließ sich nicht wiederherstellen. Eine Kopie seiner Daten wurde aufbewahrt.
save-settings-restored = Die Einstellungen waren nicht lesbar, daher wurde die Sicherung verwendet.
save-settings-lost = Die Einstellungen waren nicht lesbar und wurden zurückgesetzt.

save-imported = { $read ->
    [one] { $read } Spielstand
   *[other] { $read } Spielstände
} importiert: { $added } neu, { $updated } aktualisiert, { $unchanged } schon vorhanden{ $unreadable ->
    [0] { "" }
    [one] ; { $unreadable } weiterer war nicht lesbar
   *[other] ; { $unreadable } weitere waren nicht lesbar
}{ $unreadable_settings ->
    [0] { "" }
   *[other] ; die Einstellungen der Datei waren nicht lesbar
}.{ $displaced ->
    [0] { "" }
    [one] { " " }In { $displaced } Rätsel war die Datei weiter; „Zurück“ führt dort zu deinen Markierungen.
   *[other] { " " }In { $displaced } Rätseln war die Datei weiter; „Zurück“ führt dort zu deinen Markierungen.
}{ $drafts ->
    [0] { "" }
    [one] { " " }{ $drafts } Entwurf ist neu oder geändert.
   *[other] { " " }{ $drafts } Entwürfe sind neu oder geändert.
}

save-file-too-large = das sind über { $mebibytes } MiB, zu viel für eine Fortschrittsdatei: Wähle eine, die aus dem Export stammt
save-file-foreign = das ist keine Fortschrittsdatei: Wähle eine, die aus dem Export stammt
save-file-newer = diese Fortschrittsdatei stammt aus einer neueren Version von Karst: Aktualisiere Karst, um sie zu importieren
save-file-damaged = diese Fortschrittsdatei ist beschädigt oder unvollständig: Zeile { $line } ist nicht lesbar. Exportiere sie noch einmal
save-import-not-stored = nichts wurde importiert: { save-cause }
save-export-too-large = nichts wurde exportiert: Dein Fortschritt umfasst über { $mebibytes } MiB, mehr als der Import lesen kann. Er bleibt auf diesem Gerät

save-cli-totals = Spielstände: { $games }. Gelöst: { $solved }.
save-cli-solved = Gelöst in { $clock }.
save-cli-unfinished = Bei Zug { $moves } nach { $clock }.
save-cli-exported = Nach { $file } exportiert. Spielstände: { $games }.
save-cli-not-exported = nichts wurde exportiert. { $notices }
save-cli-not-imported = nichts wurde importiert. { $notices }
save-cli-bad-file = kann „{ $file }“ nicht importieren: { $refusal }

### Saving, export and import.

save-reading = Reading your saved games…

## Progress is not reaching the store. $detail is the operating system's own message.

save-trouble = { $cause ->
    [in-use] Karst is already running elsewhere, so progress made here is not saved until that one closes.
   *[other] Progress cannot be saved: { save-cause }.
}
# Stands after a colon.
save-cause = { $cause ->
    [in-use] Karst is already running elsewhere
    [no-folder] there is no home folder, and KARST_DATA_DIR is not set
    [file-in-the-way] a file is in the way of the save folder
    [disk-full] the disk is full
    [read-only] the save folder is read-only
    [unexplained] the disk may be full or read-only
    [browser-blocked] this browser blocks storage for the page
    [browser-full] the browser's storage is full
    [too-large-for-browser] it is more than this browser's storage can hold
   *[system] { $detail }
}
save-resumed = Progress is being saved again.
save-no-backup = Progress is being saved, but its backup is not: { save-cause }.

## The save file could not be read. $store and $backup are the conditions of the two files, and each
## error is the system's own message.

# The game has made a new save file.
save-rebuilt = The save file { $store ->
    [missing] was missing
   *[damaged] was damaged (it is kept as { $kept_as })
}, { $backup ->
   *[sound] and your progress was restored from its backup
    [partly-sound] and its backup is damaged in part: every game that it still held was restored
    [missing] and there is no backup
    [damaged] and its backup is damaged
    [unreadable] and its backup cannot be read ({ $backup_error })
}.
# The files have only been looked at.
save-unread = The save file { $store ->
    [missing] is missing
   *[damaged] is damaged
    [unreadable] cannot be read ({ $store_error })
}, { $backup ->
   *[sound] so this is its backup
    [partly-sound] and its backup is damaged in part, so some games may be missing
    [missing] and there is no backup
    [damaged] and its backup is damaged
    [unreadable] and its backup cannot be read ({ $backup_error })
}.

## Single records could not be used.

save-newer-records = Some progress was saved by a newer Karst: it is left as it is until you update, and moves in those puzzles are not saved.
save-games-restored = { $count ->
    [one] { $count } saved game could not be read, so the backup was used.
   *[other] { $count } saved games could not be read, so the backup was used.
}
save-games-lost = { $count ->
    [one] { $count } saved game could not be read; the rest of your progress is safe.
   *[other] { $count } saved games could not be read; the rest of your progress is safe.
}
save-draft-restored = One of your drafts was damaged, and has been restored from the backup.
save-draft-lost = One of your drafts was damaged, and could not be restored. A copy of its record has been kept.
save-settings-restored = The settings could not be read, so the backup was used.
save-settings-lost = The settings could not be read, and are back to their defaults.

## An import has worked. $unreadable_settings is 0 or 1.

save-imported = Imported { $read ->
    [one] { $read } saved game
   *[other] { $read } saved games
}: { $added } new, { $updated } updated, { $unchanged } already here{ $unreadable ->
    [0] { "" }
   *[other] ; { $unreadable } more could not be read
}{ $unreadable_settings ->
    [0] { "" }
   *[other] ; its settings could not be read
}.{ $displaced ->
    [0] { "" }
    [one] { " " }In { $displaced } puzzle the file had gone further; Undo there leads back to your marks.
   *[other] { " " }In { $displaced } puzzles the file had gone further; Undo there leads back to your marks.
}{ $drafts ->
    [0] { "" }
    [one] { " " }{ $drafts } draft is new or has changed.
   *[other] { " " }{ $drafts } drafts are new or have changed.
}

## Refusals. On a terminal they follow "karst-cli:"; the game adds a capital and a full stop.

save-file-too-large = this is over { $mebibytes } MiB, too large for a progress file: choose one made by Export
save-file-foreign = this is not a progress file: choose one made by Export
save-file-newer = this progress file comes from a newer version of Karst: update to import it
save-file-damaged = this progress file is damaged or cut off: line { $line } cannot be read. Export it again
save-import-not-stored = nothing was imported: { save-cause }
save-export-too-large = nothing was exported: your progress is over { $mebibytes } MiB, more than Import can read. It stays on this device

## karst-cli save. $notices are whole sentences from above, and $refusal is one of the refusals.

save-cli-totals = Saved games: { $games }. Solved: { $solved }.
save-cli-solved = Solved in { $clock }.
save-cli-unfinished = At move { $moves } after { $clock }.
save-cli-exported = Exported to { $file }. Saved games: { $games }.
save-cli-not-exported = nothing was exported. { $notices }
save-cli-not-imported = nothing was imported. { $notices }
save-cli-bad-file = cannot import "{ $file }": { $refusal }

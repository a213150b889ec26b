### Saving, export and import.

save-reading = 保存したゲームを読み込み中…

save-trouble = { $cause ->
    [in-use] Karstがすでに別の場所で起動しています。そちらを閉じるまで、ここでの記録は保存されません。
   *[other] 記録を保存できません：{ save-cause }。
}
save-cause = { $cause ->
    [in-use] Karstがすでに別の場所で起動しています
    [no-folder] ホームフォルダーがなく、KARST_DATA_DIRも設定されていません
    [file-in-the-way] 保存フォルダーを作る場所にファイルがあります
    [disk-full] ディスクがいっぱいです
    [read-only] 保存フォルダーが読み取り専用です
    [unexplained] ディスクがいっぱいか、読み取り専用の可能性があります
    [browser-blocked] ブラウザーがこのページのストレージをブロックしています
    [browser-full] ブラウザーのストレージがいっぱいです
    [too-large-for-browser] このブラウザーのストレージの容量を超えています
   *[system] { $detail }
}
save-resumed = 記録の保存を再開しました。
save-no-backup = 記録は保存されていますが、バックアップは保存できません：{ save-cause }。

save-rebuilt = { $store ->
    [missing] 保存ファイルがありませんでした。
   *[damaged] 保存ファイルが壊れていました（「{ $kept_as }」として残してあります）。
}{ $backup ->
   *[sound] 記録はバックアップから復元しました。
    [partly-sound] バックアップも一部壊れていますが、残っていたゲームはすべて復元しました。
    [missing] バックアップはありません。
    [damaged] バックアップは壊れています。
    [unreadable] バックアップは読み込めません（{ $backup_error }）。
}
save-unread = { $store ->
    [missing] 保存ファイルがありません。
   *[damaged] 保存ファイルが壊れています。
    [unreadable] 保存ファイルを読み込めません（{ $store_error }）。
}{ $backup ->
   *[sound] これはバックアップの内容です。
    [partly-sound] バックアップも一部壊れているため、欠けているゲームがあるかもしれません。
    [missing] バックアップはありません。
    [damaged] バックアップは壊れています。
    [unreadable] バックアップは読み込めません（{ $backup_error }）。
}

save-newer-records = 一部の記録は、より新しいKarstで保存されています。アップデートするまでそのまま残し、それらの問題での手順は保存しません。
save-games-restored = 保存したゲーム{ $count }件を読み込めなかったため、バックアップを使いました。
save-games-lost = 保存したゲーム{ $count }件を読み込めませんでした。ほかの記録は無事です。
save-draft-restored = 下書きが1件壊れていたため、バックアップから復元しました。
save-draft-lost = 下書きが1件壊れており、復元できませんでした。データのコピーは残してあります。
save-settings-restored = 設定を読み込めなかったため、バックアップを使いました。
save-settings-lost = 設定を読み込めなかったため、初期設定に戻しました。

save-imported = 保存したゲーム{ $read }件を読み込みました（新規{ $added }件、更新{ $updated }件、既存{ $unchanged }件）。{ $unreadable ->
    [0] { "" }
   *[other] ほかに{ $unreadable }件は読み込めませんでした。
}{ $unreadable_settings ->
    [0] { "" }
   *[other] 設定は読み込めませんでした。
}{ $displaced ->
    [0] { "" }
   *[other] { $displaced }問はファイルのほうが進んでいました。その問題で「元に戻す」を使うと、ここで付けた印に戻れます。
}{ $drafts ->
    [0] { "" }
   *[other] 下書き{ $drafts }件を追加または更新しました。
}

save-file-too-large = { $mebibytes }MiBを超えており、記録ファイルとしては大きすぎます。「記録の書き出し」で作ったファイルを選んでください
save-file-foreign = 記録ファイルではありません。「記録の書き出し」で作ったファイルを選んでください
save-file-newer = この記録ファイルは、より新しいKarstで作られています。読み込むにはアップデートしてください
save-file-damaged = この記録ファイルは壊れているか途切れており、{ $line }行目を読み込めません。もう一度書き出してください
save-import-not-stored = 何も読み込みませんでした：{ save-cause }
save-export-too-large = 何も書き出しませんでした。記録が、読み込める上限の{ $mebibytes }MiBを超えています。記録はこの端末に残ります

save-cli-totals = 保存したゲーム：{ $games }件。クリア：{ $solved }件。
save-cli-solved = { $clock }でクリア。
save-cli-unfinished = { $moves }手目、{ $clock }経過。
save-cli-exported = 「{ $file }」に書き出しました。保存したゲーム：{ $games }件。
save-cli-not-exported = 何も書き出しませんでした。{ $notices }
save-cli-not-imported = 何も読み込みませんでした。{ $notices }
save-cli-bad-file = 「{ $file }」を読み込めません：{ $refusal }

language-name = 日本語
language-first-weekday = Sunday
language-decimal-mark = { "." }
language-sentences = { $first }{ $second }

language-title = 言語
language-system = 自動
language-unavailable = { $language }をダウンロードできませんでした。接続を確認して、再読み込みしてください。

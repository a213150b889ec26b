language-name = Deutsch
language-first-weekday = Monday
language-decimal-mark = { "," }
language-sentences = { $first } { $second }

language-title = Sprache
language-system = System
language-unavailable = { $language } konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.

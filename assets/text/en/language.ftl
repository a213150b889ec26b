### The language itself, and choosing it.

# In the language itself, on one line with no braces.
language-name = English
# The calendar's first column. Never shown, so it stays an English name.
language-first-weekday = Monday
language-decimal-mark = { "." }
# Two whole sentences, one after the other.
language-sentences = { $first } { $second }

## In Settings. "System" follows the device.

language-title = Language
language-system = System
# In a browser. $language is that language's own name.
language-unavailable = { $language } could not be downloaded. Check your connection, then reload.

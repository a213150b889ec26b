language-name = Español
language-first-weekday = Monday
language-decimal-mark = { "," }
language-sentences = { $first } { $second }

language-title = Idioma
language-system = Sistema
language-unavailable = No se pudo descargar el idioma { $language }. Comprueba la conexión y recarga la página.

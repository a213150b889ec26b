### Meldungen, die von selbst verschwinden.

notice-level-locked = Jedes gelöste Level öffnet ein weiteres. Oder löse das Finale eines Kapitels, um es zu überspringen.
notice-corral-tip = Tippe Gitterlinien an oder ziehe sie nach, bis ein geschlossener Zaun die Höhle umgibt. Ein Kreuz schließt eine Linie aus.
notice-no-answer = Dieses Rätsel hat keine Lösung. Spielen kannst du es trotzdem.
notice-several-answers = Dieses Rätsel hat mehr als eine Lösung. Jede davon zählt.
notice-answers-unknown = Karst konnte nicht feststellen, wie viele Lösungen dieses Rätsel hat.
notice-caught-up = Dieses Rätsel wurde in einem anderen Fenster weitergespielt und ist nun auf demselben Stand.
notice-caught-up-and-displaced = { notice-caught-up } „Zurück“ führt zu deinen Markierungen.
notice-draft-unplayable = Dieser Entwurf hat noch keine Vorgaben oder eine Zahl, für die sein Gitter zu klein ist.
notice-printed-unanswered = Dieses Rätsel hat nicht genau eine Lösung, daher zeigt das Blatt keine.

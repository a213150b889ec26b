### Bedienelemente mehrerer Bildschirme.

# Nicht „Zurück“: So heißt tool-undo auf demselben Bildschirm.
control-back = Zurückgehen
control-previous-page = Vorige Seite
control-genre = Rätselart

control-less = Weniger: { $name }
control-more = Mehr: { $name }

front-title = FreeCell online spielen, kostenlos und ohne Werbung
link-to-rules = Regeln und Tipps
link-to-solver = FreeCell-Löser
link-to-languages = Sprachen

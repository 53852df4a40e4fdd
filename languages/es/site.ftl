front-title = Solitario Carta Blanca (FreeCell) gratis y sin anuncios
link-to-rules = Reglas y consejos
link-to-solver = Solucionador
link-to-languages = Idiomas

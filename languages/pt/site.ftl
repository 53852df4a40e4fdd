front-title = Paciência FreeCell online, grátis e sem anúncios
link-to-rules = Regras e dicas
link-to-solver = Solucionador
link-to-languages = Idiomas

front-title = Solitario FreeCell online, gratis e senza pubblicità
link-to-rules = Regole e consigli
link-to-solver = Risolutore
link-to-languages = Lingue

### Refused moves, bad links, and trouble with the browser.

# Refusals take no full stop: they are also quoted inside other messages.
same-pile = La carte est déjà là

home-keeps = Une pile de base ne rend jamais ses cartes
no-such-cell = Cette case n’existe pas dans cette partie
no-such-column = Cette colonne n’existe pas dans cette partie
empty-source = Aucune carte à prendre ici
cell-taken = Cette case est déjà occupée : elle ne contient qu’une carte
one-card-only = Une seule carte à la fois dans une case ou sur une pile de base

# $needed (Card)
not-next = La pile de base monte dans l’ordre : elle attend { CARD($needed, form: "the") }

not-a-run = Ces cartes ne forment pas une série : il faut qu’elles se suivent, en alternant rouge et noir
not-a-run-in-suit = Ces cartes ne forment pas une série : il faut qu’elles se suivent, cœur sur cœur, pique sur pique
kings-only = Seul un roi peut aller dans une colonne vide

# $card (Card)
# $onto (Card)
does-not-fit = { CARD($card, form: "the") } ne va pas sur { CARD($onto, form: "the") }

# $card (Card)
# $onto (Card)
needs-empty-column = { does-not-fit } : il lui faut une colonne vide

# $card (Card)
# $onto (Card)
# $needed (Card)
needs-card = { does-not-fit } : il lui faut { CARD($needed, form: "the") }

# $card (Card)
# $onto (Card)
# $rank (Rank)
needs-red =
    { $rank ->
        [queen] { does-not-fit } : il lui faut une dame rouge
       *[other] { does-not-fit } : il lui faut un { rank } rouge
    }

# $card (Card)
# $onto (Card)
# $rank (Rank)
needs-black =
    { $rank ->
        [queen] { does-not-fit } : il lui faut une dame noire
       *[other] { does-not-fit } : il lui faut un { rank } noir
    }

# $length (Number)
# $limit (Number)
too-long = Série de { $length } cartes : { $limit } au plus à la fois. Libérez une case ou une colonne

# $length (Number)
# $limit (Number)
too-long-for-empty = Série de { $length } cartes : { $limit } au plus vers une colonne vide

# $length (Number)
# $limit (Number)
too-few-cells = Série de { $length } cartes : { $limit } au plus à la fois. Libérez une case

not-allowed = Ce coup n’est pas permis
nowhere-to-go = Cette carte ne peut aller nulle part

## Links

# Puts the player’s own text in quotation marks.
# $text (Text)
quoted = « { $text } »

# $text (Text): the player’s own text, already in quotation marks
bad-deal = { $text } n’est pas un numéro de partie : il en faut un de 1 à 8589934591.

no-deal = Il faut un numéro de partie, de 1 à 8589934591.

# $text (Text): the player’s own text, already in quotation marks
bad-cells = { $text } n’est pas un nombre de cases libres : il en faut de 0 à 7.

no-cell-count = Il faut un nombre de cases libres, de 0 à 7.

# $text (Text): the player’s own text, already in quotation marks
bad-day = { $text } ne désigne aucune donne du jour : il faut une date à partir de 1970, écrite comme 2026-12-25.

# $text (Text): the player’s own text, already in quotation marks
# $names (Text): the names that a link can give, joined by commas
bad-game = { $text } ne désigne aucun jeu. Voici les noms possibles : { $names }.

# $text (Text): the player’s own text, already in quotation marks
bad-columns = { $text } n’est pas un nombre de colonnes : il en faut de 6 à 10.

# $title (Text): the name of a relative of FreeCell
# $columns (Number)
# $cells (Number)
fixed-table = { $title } ne se joue qu’avec { $columns }~colonnes et { cells }.

future-day = La donne de ce jour n’est pas encore sortie.
too-large = Ce texte dépasse la limite de 1 Mo.
damaged-json = Ce JSON n’est pas valide. Cherchez une virgule en trop ou un crochet manquant.
too-much-text = Ce texte est bien trop long pour une position. Collez-en une seule.

# $first (Number)
# $last (Number)
# $found (Number)
# $expected (Number)
wrong-column-count = Lignes { $first } à { $last } : il faut { $expected }~colonnes, et non { $found }. Une colonne vide s’écrit avec un deux-points seul.

# $line (Number)
unclear-top-line = La ligne { $line } donne peut-être les cases libres et les piles de base, sans montrer où est chaque carte. Marquez d’un tiret chaque place vide.

# $line (Number)
# $cards (Number)
# $expected (Number)
uneven-row = Ligne { $line } : { cards }, alors qu’une rangée de la donne en compte { $expected }.

# $number (Number)
# $text (Text): the player’s own text, already in quotation marks
# $why (Text): why the move is refused, with no full stop
replay-illegal = Le coup { $number } du lien, { $text }, est illégal. { $why }. La partie s’arrête juste avant.

# $number (Number)
# $text (Text): the player’s own text, already in quotation marks
replay-unreadable = Le coup { $number } du lien, { $text }, est illisible. La partie s’arrête juste avant.

## The browser

cannot-save = Sauvegarde impossible : le stockage du navigateur est bloqué ou plein. Vous pouvez jouer, mais vos parties risquent de ne pas être conservées.
damaged-save = Une sauvegarde abîmée a été mise de côté, sans être effacée.
newer-save = Une sauvegarde d’une version plus récente du site a été mise de côté, sans être effacée.
update-ready = Une nouvelle version est prête. Votre partie sera conservée.

# A button.
update = Mettre à jour

language-failed = Cette langue n’a pas pu être téléchargée. Vérifiez la connexion, puis réessayez.

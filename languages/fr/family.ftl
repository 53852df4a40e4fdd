### FreeCell’s relatives.

# $variant (Text): the game, as in the keys below
variant-name =
    { $variant ->
        [relaxed] FreeCell souple
        [bakers] Baker’s Game
        [forecell] ForeCell
        [eight-off] Eight Off
        [seahaven] Seahaven Towers
       *[freecell] FreeCell
    }

# How a game differs from FreeCell, in one line.
# $variant (Text)
variant-difference =
    { $variant ->
        [relaxed] Toute série se déplace d’un bloc, quelle que soit la place libre.
        [bakers] On empile cœur sur cœur, pique sur pique.
        [forecell] Les cases partent pleines, et une colonne vide n’accepte qu’un roi.
        [eight-off] Huit cases, cœur sur cœur, et une colonne vide n’accepte qu’un roi.
        [seahaven] Dix colonnes, cœur sur cœur, et une colonne vide n’accepte qu’un roi.
       *[freecell] Le classique : on empile en alternant rouge et noir.
    }

# The title of a game that is not FreeCell.
# $variant (Text)
# $game (Game): the deal’s number, or “custom”
relative-name =
    { $game ->
        [custom] { variant-name }, donne personnalisée
       *[numbered] { variant-name } n° { $game }
    }

# The heading of the list of games.
which-game = Jeu

# The label of a list of numbers.
columns-heading = Colonnes

# $columns (Number): from 6 to 10
so-many-columns = { $columns } colonnes

# A button: deals a game with no number given.
any-deal = Au hasard

## How many cards can move

# In the status bar, in place of a number.
no-limit = Séries sans limite

limits-by-cells = Une série voyage carte par carte, en passant par les cases libres : chacune ajoute une carte. Une colonne vide n’accepte qu’un roi, et n’ajoute donc rien.

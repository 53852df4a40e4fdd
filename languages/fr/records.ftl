### The player’s games, statistics and files.

unfinished-games = Parties en cours
no-unfinished = Aucune partie en cours. Toute partie commencée vous attendra ici.
resume = Reprendre

# $game (Text): the title of a game
abandon = Abandonner : { $game }

# $game (Text): the title of a game
undo-abandon = Annuler l’abandon : { $game }

# Describes a game.
abandoned = Abandonnée

# A heading over games that were abandoned or replaced.
put-away = Mises de côté

kept-line = Vos coups d’origine
games-partial = Le stockage du navigateur ne répond pas : il peut manquer des parties ici.

## Statistics

statistics = Statistiques
no-statistics = Rien à compter pour l’instant : une partie compte dès son premier coup.

# This and the next two are captions under a number of games.
# $count (Number)
played-caption =
    { $count ->
        [one] Jouée
       *[other] Jouées
    }

# $count (Number)
won-caption =
    { $count ->
        [one] Gagnée
       *[other] Gagnées
    }

# $count (Number)
streak-caption =
    { $count ->
        [one] Victoire d’affilée
       *[other] Victoires d’affilée
    }

# Games played: a column’s heading.
played = Jouées

# Games won: a heading.
won = Gagnées

success = Taux de victoire
best-streak = Meilleure suite de victoires
current-streak = D’affilée

# Games won in the fewest moves: a heading.
perfect-games = Parfaites

wins = Victoires

# This and the next describe wins.
alone = Sans aide

assisted = Avec le coach
best-time = Meilleur temps
best-moves = Victoire la plus courte
against-par-heading = Écart à la référence
recent-wins = Dernières victoires : écart à la référence
history = Historique

# A filter on the list of games.
only-not-won = Pas encore gagnées

all-won = Vous avez gagné toutes les donnes que vous avez commencées.
moves-not-kept = coups non conservés

# $game (Text): the title of a game
share-win = Partager cette victoire : { $game }

# $moves (Number)
outcome-won = Gagnée en { moves }

outcome-not-won = Non gagnée
outcome-open = En cours

## Export and import

your-data = Vos données
data-stays = Tout reste dans ce navigateur. Exportez un fichier pour le garder à l’abri ou changer d’appareil ; l’import fusionne sans rien effacer.
export = Exporter
import = Importer

# $count (Number)
exported = Export terminé. Parties : { $count }.

# $count (Number)
imported = Import terminé. Parties ajoutées ou mises à jour : { $count }.

# $count (Number)
already-here = Déjà présentes : { $count }.

learning-imported = Votre progression dans les leçons et les problèmes a été complétée.

# $count (Number)
imported-aside = Sauvegardes illisibles ou incohérentes, mises de côté : { $count }.

reading-file = Lecture du fichier…
writing-file = Préparation du fichier…

# For screen readers: the name of a progress bar.
progress = Avancement

# $names (Text): names of settings, joined by commas
settings-differ = Vos réglages n’ont pas changé. Ceux du fichier sont différents : { $names }.

apply-settings = Prendre les réglages du fichier
settings-applied = Les réglages du fichier sont appliqués.
import-too-large = Ce fichier dépasse la limite de 200 Mo. Rien n’a été importé.
import-not-read = Le navigateur n’a pas pu lire ce fichier. Rien n’a été importé.
import-damaged = Ce fichier est abîmé, ou n’est pas un export de ce site. Rien n’a été importé.
import-newer = Ce fichier vient d’une version plus récente du site : mettez le site à jour, puis réessayez. Rien n’a été importé.
import-refused = L’import n’a pas pu aller au bout : le stockage du navigateur est bloqué ou plein. Gardez ce fichier.
export-partial = Export partiel : le stockage du navigateur est illisible, et le fichier ne contient que vos dernières parties.
export-failed = Le navigateur a refusé de créer le fichier.

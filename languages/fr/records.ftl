### The player’s games, statistics and files.

unfinished-games = En cours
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

# This and the next are captions under a number of games.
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

# Games played: a column’s heading.
played = Jouées

# Games won: a heading.
won = Gagnées

success = Taux de victoire
best-streak = Meilleure suite
current-streak = Suite en cours

# Games won in the fewest moves: a heading.
perfect-games = Parfaites

wins = Victoires

# This and the next describe wins.
alone = Sans aide

assisted = Avec le coach
best-time = Meilleur temps
best-moves = Victoire la plus courte
against-par-heading = Écart à la référence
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

apply-settings = Prendre les réglages du fichier
settings-applied = Les réglages du fichier sont appliqués.
import-too-large = Ce fichier dépasse la limite de 200 Mo. Rien n’a été importé.
import-not-read = Le navigateur n’a pas pu lire ce fichier. Rien n’a été importé.
import-damaged = Ce fichier est abîmé, ou n’est pas un export de ce site. Rien n’a été importé.
import-newer = Ce fichier vient d’une version plus récente du site : mettez le site à jour, puis réessayez. Rien n’a été importé.
import-refused = L’import n’a pas pu aller au bout : le stockage du navigateur est bloqué ou plein. Gardez ce fichier.
export-partial = Export partiel : le stockage du navigateur est illisible, et le fichier ne contient que vos dernières parties.
export-failed = Le navigateur a refusé de créer le fichier.
settings-differ = Ce fichier a d’autres réglages que les vôtres, qui n’ont pas changé.

# For an iPhone or an iPad. “Sauvegarde” is the tab named by “backup”.
home-screen = L’app de l’écran d’accueil ne partage pas les parties de Safari. Pour les y retrouver : exportez-les depuis Safari, installez l’app, puis importez-y le fichier (onglet Sauvegarde).

# $count (Number)
unreadable-kept =
    { $count ->
        [one] Une sauvegarde illisible est gardée de côté, et jointe à vos exports.
       *[other] { $count } sauvegardes illisibles sont gardées de côté, et jointes à vos exports.
    }

# A button, after “unreadable-kept”.
clear-unreadable = Effacer

## The dialog and its tabs, whose names must be short

games-and-statistics = Parties et statistiques

# The tab of export and import.
backup = Sauvegarde

# $game (Text): the title of a game
delete-game = Supprimer : { $game }

## Marks of a win, in a list of facts

perfect-mark = parfaite
no-undo-mark = sans annuler
helped-mark = avec le coach

# For screen readers.
# $count (Number): from 1 to 3
star-count =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }

## Tables and progress

# For screen readers: the name of the list of games of the family.
statistics-of = Jeu et table

easier-tables-apart = Les tables plus faciles comptent dans ces totaux, mais ont leurs propres suites et records.

# Games won: a heading.
no-undo = Sans annuler ni recommencer

# A heading over dates, such as “21 déc.”.
week-of = Semaine du

# $count (Number)
first-deals-won =
    { $count ->
        [0] Les 32~000 premières donnes vous attendent.
        [one] { $count } donne gagnée sur les 32~000 premières.
       *[other] { $count } donnes gagnées sur les 32~000 premières.
    }

# A button, after “first-deals-won”.
# $number (Text): the first deal that is not won
play-first-not-won = Jouer la n° { $number }

## The calendar

# Daily deals won in a row.
# $count (Number): at least 2
days-running = { $count } jours de suite

# Months in which every daily deal was won.
# $count (Number)
full-months =
    { $count ->
        [one] { $count } mois complet
       *[other] { $count } mois complets
    }

# For screen readers: follows the name of such a month.
month-full = mois complet

## Wins opened from a link

# The count of a friend’s win.
# $moves (Number)
to-beat = À battre : { moves }

# $moves (Number)
own-replay = Votre victoire, en { moves }.

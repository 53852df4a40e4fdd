### The player’s games, statistics and files.

unfinished-games = Unfinished
no-unfinished = No unfinished game. Any game that you start will wait for you here.
resume = Resume
abandon = Abandon { $game }
undo-abandon = Undo abandoning { $game }
abandoned = Abandoned
put-away = Put away
kept-line = Your earlier moves
games-partial = The browser’s storage is not answering, so some games may be missing here.

## Statistics

statistics = Statistics
no-statistics = Nothing to count yet: a game counts from its first move.
played-caption = Played
won-caption = Won
played = Played
won = Won
success = Win rate
best-streak = Best streak
current-streak = Current streak
perfect-games = Perfect
wins = Wins
alone = Unaided
assisted = With the coach
best-time = Best time
best-moves = Fewest moves
against-par-heading = Against par
history = History
only-not-won = Not yet won
all-won = You have won every deal that you started.
moves-not-kept = moves not kept
share-win = Share this win: { $game }
outcome-won = Won in { moves }
outcome-not-won = Not won
outcome-open = In progress

## Export and import

data-stays = Everything stays in this browser. Export a file to keep it safe or to change device; importing merges and erases nothing.
export = Export
import = Import
exported = Export done. Games: { $count }.
imported = Import done. Games added or updated: { $count }.
already-here = Already here: { $count }.
learning-imported = Your progress in lessons and puzzles was brought up to date.
imported-aside = Unreadable or inconsistent saves set aside: { $count }.
reading-file = Reading the file…
writing-file = Preparing the file…
progress = Progress
apply-settings = Use the file’s settings
settings-applied = The file’s settings now apply.
import-too-large = This file is over the limit of 200 MB. Nothing was imported.
import-not-read = The browser could not read this file. Nothing was imported.
import-damaged = This file is damaged, or is not an export of this site. Nothing was imported.
import-newer = This file comes from a newer version of the site: update the site, then try again. Nothing was imported.
import-refused = The import could not be completed: the browser’s storage is blocked or full. Keep this file.
export-partial = Partial export: the browser’s storage cannot be read, so the file holds only your latest games.
export-failed = The browser refused to make the file.
settings-differ = This file has other settings than yours, which have not changed.
home-screen = The Home Screen app does not share Safari’s games. To bring them over, export them in Safari, install the app, then import the file there (Backup tab).

unreadable-kept =
    { $count ->
        [one] One unreadable save is kept aside, and added to your exports.
       *[other] { $count } unreadable saves are kept aside, and added to your exports.
    }

clear-unreadable = Delete

## The dialog and its tabs, whose names must be short

games-and-statistics = Games and statistics
backup = Backup
delete-game = Delete { $game }

## Marks of a win, in a list of facts

perfect-mark = perfect
no-undo-mark = no undo
helped-mark = with the coach

star-count =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }

## Tables and progress

statistics-of = Game and table
easier-tables-apart = Easier tables count in these totals, but have streaks and records of their own.
no-undo = No undo or restart
week-of = Week of

first-deals-won =
    { $count ->
        [0] The first 32,000 deals are waiting for you.
       *[other] { $count } of the first 32,000 deals won.
    }

play-first-not-won = Play #{ $number }

## The calendar

days-running = { $count } days in a row

full-months =
    { $count ->
        [one] { $count } full month
       *[other] { $count } full months
    }

month-full = full month

## Wins opened from a link

to-beat = To beat: { moves }
own-replay = Your win, in { moves }.

//! The dialogs: menu, settings, games, statistics, calendar, sharing and keys.

phrases! {
    pub help "Aide" | "Help";
    pub play_heading "Jeu" | "Play";
    pub display_heading "Affichage et sons" | "Display and sound";
    pub other_language "English" | "Français";
    pub loading "Chargement…" | "Loading…";
    pub show_more "Afficher la suite" | "Show more";

    pub choose_game "Choisir une partie" | "Choose a game";
    pub game_number "Numéro de partie" | "Game number";
    pub number_range "De 1 à 8589934591 : les numéros de Microsoft, prolongés par FreeCell Pro."
        | "From 1 to 8589934591: Microsoft’s numbers, as extended by FreeCell Pro.";
    pub open "Ouvrir" | "Open";
    pub paste_board "Coller une donne" | "Paste a board";
    pub board_format "Une colonne par ligne, la carte enterrée d’abord, et un deux-points seul si elle est vide. En cours de partie, ajoutez « Piles de base : 5♥ A♣ » et « Cases libres : 6♠ - D♦ »."
        | "One column a line, buried card first, or a lone colon if it is empty. For a game under way, add “Foundations: 5H AC” and “Freecells: 6S - QD”.";
    pub play_board "Jouer cette donne" | "Play this board";

    pub settings "Réglages" | "Settings";
    pub language "Langue" | "Language";
    pub language_note "Celle des textes et des cartes." | "For the text and the cards.";
    pub theme "Thème" | "Theme";
    pub theme_note "Une table claire ou sombre." | "A light or a dark table.";
    pub system "Système" | "System";
    pub light "Clair" | "Light";
    pub dark "Sombre" | "Dark";
    pub four_colours "Jeu en quatre couleurs" | "Four-colour deck";
    pub four_colours_note "Trèfle en bleu, carreau en orange." | "Blue clubs and orange diamonds.";
    pub one_tap "Jouer d’un seul clic" | "One-tap moves";
    pub one_tap_note "Un clic ou un appui joue le coup le plus naturel." | "A click or tap plays the card’s most sensible move.";
    pub autoplay "Rangement automatique" | "Autoplay";
    pub autoplay_note "Les cartes devenues inutiles montent toutes seules." | "Cards that are no longer needed go home by themselves.";
    pub live_verdict_note "Dit si la partie est encore gagnable." | "Says whether the game can still be won.";
    pub animation "Animations" | "Animation";
    pub animation_note "La vitesse des cartes." | "How fast the cards travel.";
    pub slow "Lentes" | "Slow";
    pub normal "Normales" | "Normal";
    pub fast "Rapides" | "Fast";
    pub off "Aucune" | "Off";
    pub show_clock "Afficher le chronomètre" | "Show the clock";
    pub show_clock_note "Même masqué, il compte le temps." | "Hidden, it still keeps time.";
    pub sounds "Sons" | "Sounds";
    pub sounds_note "Un son discret à chaque coup." | "A quiet sound at each move.";
    pub new_games "Prochaines parties" | "Next games";
    pub free_cells "Cases libres" | "Free cells";
    pub free_cells_note "Quatre d’ordinaire ; moins, c’est plus dur." | "Usually four; fewer is harder.";
    pub difficulty_heading "Difficulté" | "Difficulty";
    pub difficulty_note "Selon le nombre de cases qu’il faut pour gagner." | "By how many cells it takes to win.";
    pub any_difficulty "Au hasard" | "Any";
    pub difficulty_needs_four "La difficulté se choisit avec quatre cases libres." | "Difficulty can be chosen with four free cells.";

    pub unfinished_games "Parties en cours" | "Unfinished games";
    pub no_unfinished "Aucune partie en cours. Toute partie commencée vous attendra ici."
        | "No unfinished game. Any game that you start will wait for you here.";
    pub resume "Reprendre" | "Resume";
    pub abandon(game: &str) "Abandonner : {game}" | "Abandon {game}";

    pub undo_abandon(game: &str) "Annuler l’abandon : {game}" | "Undo abandoning {game}";
    pub abandoned "Abandonnée" | "Abandoned";
    pub put_away "Mises de côté" | "Put away";
    pub kept_line "Vos coups d’origine" | "Your earlier moves";
    pub games_partial "Le stockage du navigateur ne répond pas : il peut manquer des parties ici."
        | "The browser’s storage is not answering, so some games may be missing here.";

    pub statistics "Statistiques" | "Statistics";
    pub no_statistics "Rien à compter pour l’instant : une partie compte dès son premier coup."
        | "Nothing to count yet: a game counts from its first move.";
    pub played "Jouées" | "Played";
    pub won "Gagnées" | "Won";
    pub success "Taux de victoire" | "Win rate";
    pub percent(value: usize) "{value} %" | "{value}%";
    pub best_streak "Meilleure suite de victoires" | "Best streak";
    pub current_streak "D’affilée" | "Current streak";
    pub perfect_games "Parfaites" | "Perfect";
    pub wins "Victoires" | "Wins";
    pub alone "Sans aide" | "Unaided";
    pub assisted "Avec le coach" | "With the coach";
    pub best_time "Meilleur temps" | "Best time";
    pub best_moves "Victoire la plus courte" | "Fewest moves";
    pub against_par_heading "Écart à la référence" | "Against par";
    pub recent_wins "Dernières victoires : écart à la référence" | "Latest wins against par";
    pub history "Historique" | "History";
    pub only_not_won "Pas encore gagnées" | "Not yet won";
    pub all_won "Vous avez gagné toutes les donnes que vous avez commencées." | "You have won every deal that you started.";
    pub moves_not_kept "coups non conservés" | "moves not kept";
    pub share_win(game: &str) "Partager cette victoire : {game}" | "Share this win: {game}";
    pub outcome_won(moves: &str) "Gagnée en {moves}" | "Won in {moves}";
    pub outcome_not_won "Non gagnée" | "Not won";
    pub outcome_open "En cours" | "In progress";
    pub your_data "Vos données" | "Your data";
    pub data_stays "Tout reste dans ce navigateur. Exportez un fichier pour le garder à l’abri ou changer d’appareil ; l’import fusionne sans rien effacer."
        | "Everything stays in this browser. Export a file to keep it safe or to change device; importing merges and erases nothing.";
    pub export "Exporter" | "Export";
    pub import "Importer" | "Import";
    pub exported(count: usize) "Export terminé. Parties : {count}." | "Export done. Games: {count}.";
    pub imported(count: usize) "Import terminé. Parties ajoutées ou mises à jour : {count}." | "Import done. Games added or updated: {count}.";
    pub already_here(count: usize) "Déjà présentes : {count}." | "Already here: {count}.";
    pub learning_imported "Votre progression dans les leçons et les problèmes a été complétée." | "Your progress in lessons and puzzles was brought up to date.";
    pub imported_aside(count: usize) "Sauvegardes illisibles ou incohérentes, mises de côté : {count}." | "Unreadable or inconsistent saves set aside: {count}.";
    pub reading_file "Lecture du fichier…" | "Reading the file…";
    pub writing_file "Préparation du fichier…" | "Preparing the file…";
    pub progress "Avancement" | "Progress";
    pub settings_differ(names: &str) "Vos réglages n’ont pas changé. Ceux du fichier sont différents : {names}."
        | "Your settings have not changed. The file’s are different: {names}.";
    pub apply_settings "Prendre les réglages du fichier" | "Use the file’s settings";
    pub settings_applied "Les réglages du fichier sont appliqués." | "The file’s settings now apply.";

    pub daily_deal "Donne du jour" | "Daily deal";
    pub daily_of(date: &str) "Donne du {date}" | "Daily deal of {date}";
    pub daily_intro "La même donne pour tout le monde, chaque jour. Les jours passés se jouent aussi."
        | "The same deal for everyone, every day. Past days can be played too.";
    pub play_today "Jouer la donne du jour" | "Play today’s deal";
    pub previous_month "Mois précédent" | "Previous month";
    pub next_month "Mois suivant" | "Next month";
    pub day_won "Gagnée" | "Won";
    pub day_started "Commencée" | "Started";

    pub share "Partager" | "Share";
    pub deal_link "Lien vers cette donne" | "Link to this deal";
    pub replay_link "Lien pour revoir vos coups" | "Link to a replay of your moves";
    pub position_text "Position actuelle" | "Current position";
    pub moves_text "Coups joués" | "Moves played";
    pub copy "Copier" | "Copy";
    pub copied "Copié" | "Copied";
    pub copy_by_hand "Texte sélectionné : copiez-le" | "Text selected: copy it";

    pub keyboard "Clavier" | "Keyboard";
    pub bare_keys "Raccourcis à une seule touche" | "Single-key shortcuts";
    pub bare_keys_note "Lettres et chiffres agissent sans Ctrl." | "Letters and digits act without Ctrl.";
    pub enter_key "Entrée" | "Enter";
    pub escape_key "Échap" | "Esc";
    pub key_arrows "Parcourir la table ; vers le haut, prendre plus de cartes d’une série" | "Move about the table; up takes more of a run";
    pub key_enter "Prendre les cartes, puis les poser" | "Pick cards up, then put them down";
    pub key_escape "Reposer les cartes" | "Put the cards back";
    pub key_notation "Départ puis arrivée : colonnes 1 à 8, cases A à G, H pour les piles de base"
        | "Source then destination: columns 1 to 8, cells A to G, H for the foundations";
    pub key_run "Une série de 3 cartes, de la colonne 2 vers la colonne vide 7" | "A run of 3 cards, from column 2 to empty column 7";
    pub key_quick "Jouer le coup le plus naturel pour cette carte" | "Play the card’s most sensible move";
    pub key_pile "Lire la colonne" | "Read out the column";
    pub key_cells "Lire les cases libres" | "Read out the free cells";
    pub key_foundations "Lire les piles de base" | "Read out the foundations";
    pub key_limits "Dire combien de cartes peuvent bouger" | "Say how many cards can move";
    pub key_find "Trouver une carte : T puis sa valeur (A, 2 à 9, 0 pour le 10, V, D, R)" | "Find a card: T then its rank (A, 2 to 9, 0 for ten, J, Q, K)";
    pub key_list "Afficher cette liste" | "Show this list";
}

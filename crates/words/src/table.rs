//! The table, its bars, and the win.

use freecell_game::Origin;
use freecell_protocol::{Difficulty, Rating};
use freecell_rules::Limits;

use crate::Words;

phrases! {
    pub page_title(game: &str) "FreeCell — {game}" | "FreeCell — {game}";
    numbered_game(number: u64) "Partie n° {number}" | "Game #{number}";
    custom_game "Donne personnalisée" | "Custom board";
    pub table "Table de jeu" | "Card table";
    pub table_usage "Flèches et Entrée pour jouer, point d’interrogation pour la liste des touches."
        | "Arrows and Enter to play, question mark for the list of keys.";
    pub controls "Commandes" | "Controls";
    pub new_game "Nouvelle partie" | "New game";
    pub restart "Recommencer" | "Restart";
    pub undo "Annuler" | "Undo";
    pub redo "Rétablir" | "Redo";
    pub hint "Indice" | "Hint";
    pub menu "Menu" | "Menu";
    pub close "Fermer" | "Close";
    pub time "Temps" | "Time";
    pub to_empty_column "vers une colonne vide" | "to an empty column";
    pub longest_run "Série :" | "Run:";
    at_most_said(cards: &str) "{cards} max." | "{cards} max";
    at_once_said(cards: &str) "{cards} à la fois" | "{cards} at once";
    pub previous_deal "Partie précédente" | "Previous game";
    pub next_deal "Partie suivante" | "Next game";
    pub today_short "Du jour" | "Daily";
    pub next_difficulty "Difficulté des prochaines parties" | "Difficulty of new games";
    pub par_best_known(moves: &str) "Référence : {moves}, meilleur résultat connu" | "Par: {moves}, best known";
    pub par_proved(moves: &str) "Référence : {moves}, minimum prouvé" | "Par: {moves}, proved minimum";
    pub won_before(moves: &str) "Déjà gagnée en {moves}" | "Already won in {moves}";
    pub searching "Le solveur cherche…" | "The solver is searching…";
    pub no_win_exists "Aucune victoire possible" | "No win exists";
    pub no_win_found "Le solveur n’a pas pu conclure" | "The solver could not tell";
    at_most_rated(difficulty: &str) "{difficulty} au plus" | "{difficulty} at most";
    pub dealing "Recherche d’une donne gagnable…" | "Looking for a winnable deal…";
    pub turned_down(count: u32) "Donnes écartées : {count}" | "Deals turned down: {count}";
    pub stop "Arrêter" | "Stop";
    pub solver_slow "Le solveur met du temps à se télécharger." | "The solver is taking a while to download.";
    pub cannot_deal "Le solveur ne répond pas, et ne peut donc pas chercher de donne gagnable."
        | "The solver is not answering, so it cannot look for a winnable deal.";
    pub retry "Réessayer" | "Try again";
    pub board_lost(cells: &str) "Cette position est perdue {cells} : le solveur l’a prouvé."
        | "This position is lost {cells}: the solver has proved it.";
    pub given_up(game: &str) "{game} quittée : elle compte comme non gagnée." | "You left {game}: it counts as not won.";
    pub take_back "La reprendre" | "Go back to it";
    pub one_tap_tip "Un seul appui peut suffire à jouer une carte." | "One tap can be enough to play a card.";
    pub switch_on "Activer" | "Switch on";

    pub selected(cards: &str) "En main : {cards}" | "Picked up: {cards}";
    pub put_back "Sélection annulée" | "Selection cleared";
    pub went_home(cards: &str) "Rangement automatique : {cards}" | "Autoplay: {cards}";
    pub restarted "Retour au début de la partie" | "Back to the start of the game";
    pub which_rank "Quelle carte ? Tapez sa valeur." | "Which card? Type its rank.";
    pub stuck "Plus aucun coup possible." | "No move is left.";
    pub circling "Les cartes ne peuvent plus que faire des allers-retours : la partie est bloquée."
        | "The cards can only go back and forth: you are stuck.";

    pub nothing_to_play "Toutes les cartes sont déjà rangées : il n’y a rien à jouer."
        | "Every card of this board is already home: there is nothing to play.";
    pub victory "Gagné !" | "You won!";
    pub perfect_game "Partie parfaite !" | "A perfect game!";
    pub par "Référence" | "Par";
    pub moves_heading "Coups" | "Moves";
    pub over_par(moves: &str) "{moves} de plus que la référence, la plus courte victoire connue."
        | "{moves} over par, the shortest known win.";
    pub over_minimum(moves: &str) "{moves} de plus que la référence, un minimum prouvé."
        | "{moves} over par, a proved minimum.";
    pub on_par "Vous égalez la référence, la plus courte victoire connue !" | "You matched par, the shortest known win!";
    pub at_minimum "Gagné en un minimum de coups : il est prouvé qu’on ne peut pas faire plus court."
        | "You won in the fewest moves: it is proved that no win is shorter.";
    pub under_par(moves: &str) "{moves} de moins que la référence : vous battez le solveur. Chapeau !"
        | "{moves} under par: you beat the solver. Hats off!";
    pub record_beaten(moves: &str) "Vous battez votre record : {moves} de moins." | "You beat your record by {moves}.";
    pub link_beaten(moves: &str) "C’est {moves} de moins que dans le lien reçu." | "That is {moves} fewer than in the link you were sent.";
    one_win "1 victoire d’affilée" | "1 win in a row";
    in_a_row(count: usize) "{count} victoires d’affilée" | "{count} wins in a row";
    all_unaided(streak: &str) "{streak}, sans aide" | "{streak}, unaided";
    last_unaided(streak: &str) "{streak}, la dernière sans aide" | "{streak}, the last unaided";
    latest_unaided(streak: &str, count: usize) "{streak}, les {count} dernières sans aide" | "{streak}, the last {count} unaided";
    pub play_again "Rejouer" | "Play again";
    pub with_help "Avec l’aide du coach." | "With the coach’s help.";

    pub limits_title "Combien de cartes à la fois ?" | "How many cards at once?";
    pub limits_why "Une série voyage carte par carte, en passant par les cases libres et les colonnes vides. Chaque case libre ajoute une carte ; chaque colonne vide double le total."
        | "A run travels one card at a time, through free cells and empty columns. Each free cell adds one card; each empty column doubles the total.";
    pub limits_now(cells: &str, columns: &str) "En ce moment : {cells}, {columns}." | "Right now: {cells}, {columns}.";
    pub towards_occupied "Vers une colonne occupée" | "To an occupied column";
    pub towards_empty "Vers une colonne vide" | "To an empty column";
    pub limits_halved "Quand la colonne d’arrivée est vide, elle ne peut pas servir d’étape : la limite est divisée par deux."
        | "An empty destination cannot also serve as a stop on the way, so the limit is halved.";
}

impl Words {
    /// "Game #617".
    pub fn game_name(self, origin: &Origin) -> String {
        origin.number().map_or_else(
            || self.custom_game(),
            |number| self.numbered_game(number.get()),
        )
    }

    /// "cards max", to follow this number.
    pub fn at_most(self, count: usize) -> String {
        self.at_most_said(self.agree(count, ["carte", "cartes"], ["card", "cards"]))
    }

    /// "10 cards at once, 5 to an empty column".
    pub fn limits(self, limits: Limits) -> String {
        let occupied = self.at_once_said(&self.cards(limits.to_column));
        match limits.to_empty {
            Some(count) => format!("{occupied}, {count} {}", self.to_empty_column()),
            None => occupied,
        }
    }

    /// "Easy".
    pub fn difficulty(self, difficulty: Difficulty) -> String {
        let names = self.pick(
            ["Facile", "Moyen", "Difficile", "Expert"],
            ["Easy", "Medium", "Hard", "Expert"],
        );
        names[difficulty as usize].to_owned()
    }

    /// "Medium", or "Medium at most" where it could be easier.
    pub fn rating(self, rating: Rating) -> String {
        let name = self.difficulty(rating.difficulty());
        if rating.settled || rating.difficulty() == Difficulty::Easy {
            name
        } else {
            self.at_most_rated(&name)
        }
    }

    /// "5 wins in a row, 2 unaided": the streak, and the streak of wins with no help.
    pub fn streaks(self, streak: usize, unaided: usize) -> String {
        let is_whole = unaided >= streak;
        let streak = match streak {
            1 => self.one_win(),
            _ => self.in_a_row(streak),
        };
        match unaided {
            0 => streak,
            _ if is_whole => self.all_unaided(&streak),
            1 => self.last_unaided(&streak),
            _ => self.latest_unaided(&streak, unaided),
        }
    }
}

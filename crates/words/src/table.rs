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
    at_once_said(cards: &str) "{cards} à la fois" | "{cards} at once";
    pub shortest_found(moves: &str) "Plus courte victoire trouvée : {moves}" | "Shortest win found: {moves}";
    pub searching "Le solveur cherche…" | "The solver is searching…";
    pub no_win_exists "Aucune victoire possible" | "No win exists";
    pub no_win_found "Le solveur n’a pas pu conclure" | "The solver could not tell";
    at_most_rated(difficulty: &str) "{difficulty} au plus" | "{difficulty} at most";
    pub dealing "Recherche d’une donne gagnable…" | "Looking for a winnable deal…";
    pub turned_down(count: u32) "Donnes écartées : {count}" | "Deals turned down: {count}";
    pub stop "Arrêter" | "Stop";

    pub selected(cards: &str) "En main : {cards}" | "Picked up: {cards}";
    pub put_back "Sélection annulée" | "Selection cleared";
    pub went_home(cards: &str) "Rangement automatique : {cards}" | "Autoplay: {cards}";
    pub undone "Coup annulé" | "Move undone";
    pub redone "Coup rétabli" | "Move redone";
    pub restarted "Retour au début de la partie" | "Back to the start of the game";
    pub which_rank "Quelle carte ? Tapez sa valeur." | "Which card? Type its rank.";
    pub stuck "Plus aucun coup possible." | "No move is left.";
    pub circling "Les cartes ne peuvent plus que faire des allers-retours : la partie est bloquée."
        | "The cards can only go back and forth: the game is blocked.";

    pub nothing_to_play "Toutes les cartes de cette donne sont déjà rangées : il n’y a rien à jouer."
        | "Every card of this board is already home: there is nothing to play.";
    pub victory "Gagné !" | "You won!";
    pub par "Par (solveur)" | "Par (solver)";
    pub moves_heading "Coups" | "Moves";
    over_par(moves: &str) "{moves} de plus que la plus courte victoire trouvée par le solveur."
        | "{moves} more than the shortest win the solver found.";
    on_par "Aussi court que la plus courte victoire trouvée par le solveur !"
        | "As short as the shortest win the solver found!";
    under_par(moves: &str) "{moves} de moins que la plus courte victoire trouvée par le solveur. Chapeau !"
        | "{moves} fewer than the shortest win the solver found. Hats off!";
    pub with_help "Avec l’aide du coach" | "With the coach’s help";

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

    /// "cards at once", to follow this number.
    pub fn at_once(self, count: usize) -> String {
        self.at_once_said(self.agree(count, ["carte", "cartes"], ["card", "cards"]))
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

    /// How a win compares with par.
    pub fn against_par(self, moves: usize, par: usize) -> String {
        let gap = self.moves(moves.abs_diff(par));
        match moves.cmp(&par) {
            std::cmp::Ordering::Greater => self.over_par(&gap),
            std::cmp::Ordering::Equal => self.on_par(),
            std::cmp::Ordering::Less => self.under_par(&gap),
        }
    }
}

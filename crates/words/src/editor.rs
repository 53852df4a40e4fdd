//! The board editor, and pasted boards and moves.

use freecell_game::{PasteError, Slot};
use freecell_rules::{Card, Pile, text::MovesError};

use crate::{Words, capital};

phrases! {
    pub enter_position "Saisir une position" | "Enter a position";
    pub enter_position_note "Bloqué dans un autre FreeCell ? Recopiez vos cartes ici, et le coach vous dira si la partie est gagnable."
        | "Stuck in another FreeCell? Copy your cards here, and the coach will tell you whether it can be won.";
    pub draft_board "Position à saisir" | "Position being entered";
    pub card_grid "Cartes à placer" | "Cards to place";
    pub play_draft "Jouer" | "Play";
    pub paste "Coller" | "Paste";
    pub copy_table "Partie en cours" | "Current game";
    pub clear_draft "Tout vider" | "Clear all";
    pub insert_blank "Insérer" | "Insert";
    pub remove_card "Retirer" | "Remove";
    pub editor_intro "Choisissez vos cartes, colonne par colonne, de haut en bas. Les piles de base se déduisent du reste."
        | "Choose your cards, column by column, from the top. The foundations follow from what is left.";
    pub editor_keys "Au clavier : le rang, puis T, K, C ou P (trèfle, carreau, cœur, pique)."
        | "By keyboard: the rank, then C, D, H or S.";
    pub choose_for(place: &str) "{place} : choisissez sa carte." | "{place}: choose its card.";
    pub card_was_taken(place: &str) "Cette carte était déjà placée ({place}) : elle a été déplacée."
        | "That card was already placed ({place}), and has been moved.";
    pub repeated_cards(cards: &str) "En double : {cards}." | "Repeated: {cards}.";
    pub they_are_home "Les mettre sur les piles de base" | "Put them on the foundations";
    pub rows_or_columns_pasted "Ce texte se lit en rangées comme en colonnes. Est-ce bien votre position ?"
        | "This text can be read as rows or as columns. Is this your position?";
    pub transpose "Lire dans l’autre sens" | "Read it the other way";
    nth_card(pile: &str, number: usize) "{pile}, carte {number}" | "{pile}, card {number}";
    blank "à compléter" | "to fill in";
    already_placed(card: &str, place: &str) "{card}, déjà en {place}" | "{card}, already in {place}";

    pub board_example "Piles de base : 5♥ A♣\nCases libres : 6♠ - D♦\nV♦ R♦ 2♠ 4♣\n:\n9♥ 9♠ 10♠\n…"
        | "Foundations: 5H AC\nFreecells: 6S - QD\nJD KD 2S 4C\n:\n9H 9S 10S\n…";
    pub fill_editor "Remplir la position" | "Fill in the position";
    pub paste_moves(game: &str) "Coller des coups : {game}" | "Paste moves: {game}";
    pub moves_format "Depuis la donne, le départ puis l’arrivée : colonnes 1 à 8, cases a à g, h pour les piles de base. Par exemple 7a 83 8h."
        | "From the deal, source then destination: columns 1 to 8, cells a to g, h for the foundations. For example 7a 83 8h.";
    pub watch_moves "Regarder ces coups" | "Watch these moves";
    no_moves "Aucun coup trouvé. Un coup s’écrit comme 7a, 83 ou 8h." | "No moves found. A move is written like 7a, 83 or 8h.";
    not_a_move(line: usize, text: &str) "Ligne {line} : {text} n’est pas un coup." | "Line {line}: {text} is not a move.";
    pasted_illegal(number: usize, text: &str, why: &str) "Le coup {number}, {text}, est illégal dans cette partie. {why}."
        | "Move {number}, {text}, is illegal in this game. {why}.";
}

impl Words {
    /// "column 3, card 2", or "free cell A".
    pub fn place_name(self, pile: Pile, index: usize) -> String {
        match pile {
            Pile::Column(column) => self.nth_card(&self.slot(Slot::Column(column)), index + 1),
            Pile::Cell(cell) => self.slot(Slot::Cell(cell)),
            Pile::Home => String::new(),
        }
    }

    /// A place of the editor and what it holds: a card, a blank, or nothing.
    pub fn draft_place(self, pile: Pile, index: usize, content: Option<Option<Card>>) -> String {
        let content = match content {
            Some(Some(card)) => self.card(card),
            Some(None) => self.blank(),
            None => self.empty(),
        };
        capital(self.holding(&self.place_name(pile, index), &content))
    }

    /// "Hearts foundation: 5 of hearts".
    pub fn home_card(self, card: Card) -> String {
        capital(self.holding(&self.slot(Slot::Foundation(card.suit())), &self.card(card)))
    }

    /// A card of the editor's grid, with where it has been placed.
    pub fn grid_card(self, card: Card, place: Option<(Pile, usize)>) -> String {
        match place {
            Some((pile, index)) => {
                self.already_placed(&self.card(card), &self.place_name(pile, index))
            }
            None => self.card(card),
        }
    }

    /// Why pasted moves cannot be watched.
    pub fn paste_error(self, error: &PasteError) -> String {
        match error {
            PasteError::Text(MovesError::TooLarge) => self.too_large(),
            PasteError::Text(MovesError::NotAMove { line, text, .. }) => {
                self.not_a_move(*line, &self.quote(text))
            }
            PasteError::Text(_) => self.no_moves(),
            PasteError::Illegal {
                number,
                written,
                refusal,
            } => self.pasted_illegal(*number, &self.quote(written), &self.refusal(*refusal)),
        }
    }
}

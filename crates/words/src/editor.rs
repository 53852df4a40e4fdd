//! The board editor, and pasted boards and moves.

use freecell_game::{PasteError, Slot};
use freecell_rules::{Card, Pile, text::MovesError};

use crate::{Words, capital};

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
            Some((pile, index)) => self.already_placed(card, &self.place_name(pile, index)),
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

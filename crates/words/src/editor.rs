//! The board editor, and pasted boards and moves.

use freecell_game::{PasteError, Slot};
use freecell_protocol::picture::{MAX_PIXELS, Unreadable};
use freecell_rules::{Card, Move, Pile, Position, Rank, Suit, text::MovesError};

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

    /// A text with this language's cards written in English letters: each word that is a rank and a
    /// suit, and each rank that touches a suit's symbol.
    pub fn in_english_letters(self, text: &str) -> String {
        let is_symbol = |sign: char| ('♠'..='♧').contains(&sign);
        let ranks = Vec::from_iter(self.rank_letters().chars().zip(Rank::all()));
        let suits = Vec::from_iter(self.suit_letters().chars().zip(Suit::ALL));
        let rank = |key| Some(ranks.iter().find(|it| it.0 == key)?.1.letter());
        let suit = |key| Some(suits.iter().find(|it| it.0 == key)?.1.letter());
        let mut english = String::new();
        for piece in text.split_inclusive(|sign: char| !sign.is_alphanumeric()) {
            let word = piece.trim_end_matches(|sign: char| !sign.is_alphanumeric());
            let has_symbol = piece.ends_with(is_symbol) || english.ends_with(is_symbol);
            let card = match Vec::from_iter(word.to_uppercase().chars())[..] {
                [key] if has_symbol => rank(key).map(String::from),
                [key, last] => rank(key).zip(suit(last)).map(|(a, b)| format!("{a}{b}")),
                ['1', '0', last] => suit(last).map(|suit| format!("T{suit}")),
                _ => None,
            };
            english += card.as_deref().unwrap_or(word);
            english += &piece[word.len()..];
        }
        english
    }

    /// Where a step of a solution starts and ends: "column 3", "free cell". Other programs do not
    /// name their cells.
    pub fn step_ends(self, mv: Move) -> [String; 2] {
        [mv.from(), mv.to()].map(|pile| match pile {
            Pile::Column(column) => self.slot(Slot::Column(column)),
            Pile::Cell(_) => self.any_cell(),
            Pile::Home => self.any_foundation(),
        })
    }

    /// "7 of hearts: column 3 to column 5".
    pub fn step(self, before: &Position, mv: Move) -> String {
        let ([from, to], cards) = (self.step_ends(mv), before.check(mv).unwrap_or_default());
        capital(self.holding(&self.hand(cards), &self.route(&from, &to)))
    }

    /// Why a file gives no board.
    pub fn unreadable(self, why: Unreadable) -> String {
        match why {
            Unreadable::NotAPicture => self.not_a_picture(),
            Unreadable::Damaged => self.damaged_picture(),
            Unreadable::TooLarge => self.picture_too_large((MAX_PIXELS / 1_000_000) as usize),
            Unreadable::NoBoard => self.no_board_in_picture(),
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

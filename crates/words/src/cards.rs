//! The spoken names of cards, piles and moves.

use freecell_game::{Lang, Slot};
use freecell_rules::{Card, Move, Pile, Position, Rank, Suit};

use crate::{Words, capital};

phrases! {
    card_of(rank: &str, suit: &str) "{rank} de {suit}" | "{rank} of {suit}";
    column(number: usize) "colonne {number}" | "column {number}";
    cell(letter: char) "case libre {letter}" | "free cell {letter}";
    foundation(suit: &str) "pile de base {suit}" | "{suit} foundation";
    pub(crate) holding(slot: &str, content: &str) "{slot} : {content}" | "{slot}: {content}";
    pub(crate) empty "vide" | "empty";
    run_from(card: &str, cards: &str) "{card} et sa série ({cards} en tout)" | "{card} and its run ({cards} in all)";
    onto(cards: &str, base: &str) "{cards} sur {base}" | "{cards} onto {base}";
    bound_for_column(cards: &str, number: usize) "{cards} vers la colonne vide {number}" | "{cards} to empty column {number}";
    bound_for_cell(cards: &str) "{cards} en case libre" | "{cards} to a free cell";
    bound_for_home(cards: &str) "{cards} sur sa pile de base" | "{cards} to its foundation";
    covered_by(place: &str, cards: &str) "{place}, sous {cards}" | "{place}, under {cards}";
    pub no_cells "Aucune case libre dans cette partie" | "This game has no free cells";
}

impl Words {
    /// The index printed on a card: `A V D R` in French, `A J Q K` in English, and `T` for ten.
    pub fn index(self, rank: Rank) -> char {
        match (self.0, rank.letter()) {
            (Lang::Fr, 'J') => 'V',
            (Lang::Fr, 'Q') => 'D',
            (Lang::Fr, 'K') => 'R',
            (_, letter) => letter,
        }
    }

    fn suit(self, suit: Suit) -> &'static str {
        self.pick(
            ["trèfle", "carreau", "cœur", "pique"],
            ["clubs", "diamonds", "hearts", "spades"],
        )[suit.index()]
    }

    /// "queen", or "7".
    pub(crate) fn rank(self, rank: Rank) -> String {
        match rank.value() {
            1 => self.pick("as", "ace").into(),
            11 => self.pick("valet", "jack").into(),
            12 => self.pick("dame", "queen").into(),
            13 => self.pick("roi", "king").into(),
            number => number.to_string(),
        }
    }

    /// "queen of spades".
    pub fn card(self, card: Card) -> String {
        self.card_of(&self.rank(card.rank()), self.suit(card.suit()))
    }

    /// "the queen of spades".
    pub fn the_card(self, card: Card) -> String {
        let article = match card.rank().value() {
            1 => "l’",
            12 => "la ",
            _ => "le ",
        };
        format!("{}{}", self.pick(article, "the "), self.card(card))
    }

    /// Cards by name, one after the other.
    pub fn card_list(self, cards: &[Card]) -> String {
        cards
            .iter()
            .map(|&card| self.card(card))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// One card by its name, or a run by its first card and its length.
    pub fn hand(self, cards: &[Card]) -> String {
        match *cards {
            [] => self.empty(),
            [card] => self.card(card),
            [first, ..] => self.run_from(&self.card(first), &self.cards(cards.len())),
        }
    }

    pub(crate) fn slot(self, slot: Slot) -> String {
        match slot {
            Slot::Column(column) => self.column(column.index() + 1),
            Slot::Cell(cell) => self.cell((b'A' + cell.index() as u8).into()),
            Slot::Foundation(suit) => self.foundation(self.suit(suit)),
        }
    }

    /// A place and its uncovered card: "Column 3: king of clubs, 7 cards".
    pub fn slot_summary(self, position: &Position, slot: Slot) -> String {
        let content = match (slot.top(position), position.cards(slot.pile()).len()) {
            (None, _) => self.empty(),
            (Some(card), ..=1) => self.card(card),
            (Some(card), count) => format!("{}, {}", self.card(card), self.cards(count)),
        };
        capital(self.holding(&self.slot(slot), &content))
    }

    /// A place and all its cards, buried card first.
    pub fn slot_contents(self, position: &Position, slot: Slot) -> String {
        match position.cards(slot.pile()) {
            [] => self.slot_summary(position, slot),
            cards => capital(self.holding(&self.slot(slot), &self.card_list(cards))),
        }
    }

    /// Where a card is: "Ace of spades: column 7, under 4 cards".
    pub fn whereabouts(self, position: &Position, card: Card) -> String {
        let (pile, index) = position.locate(card);
        let place = self.slot(Slot::of(pile, card));
        let place = match position.cards(pile).len().saturating_sub(index + 1) {
            0 => place,
            covering => self.covered_by(&place, &self.cards(covering)),
        };
        capital(self.holding(&self.card(card), &place))
    }

    /// A legal move, from the position before it: "7 of hearts onto the 8 of spades".
    pub fn play(self, before: &Position, mv: Move) -> String {
        let cards = self.hand(before.check(mv).unwrap_or_default());
        match (mv.to(), before.cards(mv.to()).last()) {
            (Pile::Home, _) => self.bound_for_home(&cards),
            (Pile::Cell(_), _) => self.bound_for_cell(&cards),
            (Pile::Column(_), Some(&base)) => self.onto(&cards, &self.the_card(base)),
            (Pile::Column(column), None) => self.bound_for_column(&cards, column.index() + 1),
        }
    }
}

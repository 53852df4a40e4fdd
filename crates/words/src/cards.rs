//! The spoken names of cards, piles and moves.

use freecell_game::Slot;
use freecell_rules::{Card, Move, Pile, Position, Rank, Suit};

use crate::{Words, capital};

impl Words {
    /// The index printed on a card: `A V D R` in French, `A J Q K` in English, and `T` for ten.
    pub fn index(self, rank: Rank) -> char {
        let place = usize::from(rank.value() - 1);
        let letter = self.rank_letters().chars().nth(place);
        letter.unwrap_or(rank.letter())
    }

    /// The rank that has this index.
    pub fn typed_rank(self, key: char) -> Option<Rank> {
        Rank::all().nth(self.rank_letters().chars().position(|it| it == key)?)
    }

    /// The suit that a capital names.
    pub fn typed_suit(self, key: char) -> Option<Suit> {
        let place = self.suit_letters().chars().position(|it| it == key)?;
        Suit::ALL.get(place).copied()
    }

    /// One card by its name, or a run by its first card and its length.
    pub fn hand(self, cards: &[Card]) -> String {
        match cards.first() {
            Some(&first) => self.moved(first, cards.len()),
            None => self.empty(),
        }
    }

    pub(crate) fn slot(self, slot: Slot) -> String {
        match slot {
            Slot::Column(column) => self.column(column.index() + 1),
            Slot::Cell(_) => self.cell(&slot.to_string().to_ascii_uppercase()),
            Slot::Foundation(suit) => self.foundation(suit),
        }
    }

    /// A place and its uncovered card: "Column 3: king of clubs, 7 cards".
    pub fn slot_summary(self, position: &Position, slot: Slot) -> String {
        let content = match (slot.top(position), position.cards(slot.pile()).len()) {
            (None, _) => self.empty(),
            (Some(card), ..=1) => self.card(card),
            (Some(card), count) => self.top_card(card, count),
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
            covering => self.covered_by(&place, covering),
        };
        capital(self.holding(&self.card(card), &place))
    }

    /// A move that has been made, which names the cell that took its card.
    pub fn played_move(self, before: &Position, mv: Move) -> String {
        match (mv.to(), before.check(mv)) {
            (Pile::Cell(_), Ok(&[card])) => {
                self.put_in_cell(card, &mv.to().to_string().to_ascii_uppercase())
            }
            _ => self.play(before, mv),
        }
    }

    /// A legal move, from the position before it: "7 of hearts onto the 8 of spades".
    pub fn play(self, before: &Position, mv: Move) -> String {
        let Ok(cards @ &[card, ..]) = before.check(mv) else {
            return String::new();
        };
        match (mv.to(), before.cards(mv.to()).last()) {
            (Pile::Home, _) => self.bound_for_home(card),
            (Pile::Cell(_), _) => self.bound_for_cell(card),
            (Pile::Column(_), Some(&base)) => self.onto(card, cards.len(), base),
            (Pile::Column(column), None) => {
                self.bound_for_column(card, cards.len(), column.index() + 1)
            }
        }
    }
}

//! Microsoft's rule for the cards that go home by themselves.

use crate::{Card, Move, Pile, Position, Suit};

impl Position {
    /// Whether no card still in play could need to lie on `card`, by Microsoft's rule: it is an
    /// ace or a two, or both cards one rank lower and of the other colour are home.
    pub fn is_safe(&self, card: Card) -> bool {
        let rank = card.rank().value();
        let mut others = Suit::ALL
            .iter()
            .filter(|suit| suit.is_red() != card.suit().is_red());
        rank <= 2 || others.all(|suit| self.home[suit.index()] >= rank - 1)
    }

    /// The next move of autoplay: the lowest safe card that can go home.
    pub fn safe_move(&self) -> Option<Move> {
        self.sources()
            .filter_map(|pile| Some((*self.cards(pile).last()?, pile)))
            .filter(|&(card, _)| self.needed(card.suit()) == Some(card) && self.is_safe(card))
            .min()
            .map(|(_, pile)| Move::new(pile, Pile::Home))
    }

    /// Plays [`Position::safe_move`] for as long as there is one, and returns those moves.
    pub fn autoplay(&mut self) -> Vec<Move> {
        std::iter::from_fn(|| self.safe_move().filter(|&mv| self.play(mv).is_ok())).collect()
    }
}

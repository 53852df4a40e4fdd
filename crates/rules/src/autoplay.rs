//! The cards that go home by themselves: by Microsoft's rule, and at the end of a game.

use crate::{Building, Card, Move, Pile, Position, Suit};

impl Position {
    /// Whether no card still in play could need to lie on `card`, by Microsoft's rule: it is an
    /// ace or a two, or both cards one rank lower and of the other colour are home. By suit every
    /// card is safe, since the one card that could lie on it goes home first.
    pub fn is_safe(&self, card: Card) -> bool {
        let rank = card.rank().value();
        let mut others = Suit::ALL
            .iter()
            .filter(|suit| suit.is_red() != card.suit().is_red());
        self.rules.building() == Building::BySuit
            || rank <= 2
            || others.all(|suit| self.home[suit.index()] >= rank - 1)
    }

    /// The next move of autoplay: the lowest safe card that can go home.
    pub fn safe_move(&self) -> Option<Move> {
        self.lowest_move_home(true)
    }

    /// Plays [`Position::safe_move`] for as long as there is one, and returns those moves.
    pub fn autoplay(&mut self) -> Vec<Move> {
        std::iter::from_fn(|| self.safe_move().filter(|&mv| self.play(mv).is_ok())).collect()
    }

    /// The foundation moves that win the game, if they alone do. No win is shorter.
    ///
    /// The lowest rank goes first, and autoplay's own moves keep their order.
    pub fn finishing_moves(&self) -> Option<Vec<Move>> {
        let mut position = self.clone();
        let mut moves = position.autoplay();
        while !position.is_won() {
            let mv = position.lowest_move_home(false)?;
            position.play(mv).ok()?;
            moves.push(mv);
            moves.extend(position.autoplay());
        }
        Some(moves)
    }

    /// The move of the lowest card that can go home, or of the lowest safe one.
    fn lowest_move_home(&self, safe_only: bool) -> Option<Move> {
        let mut lowest: Option<(Card, Pile)> = None;
        for pile in self.sources() {
            if let Some(&card) = self.cards(pile).last()
                && self.needed(card.suit()) == Some(card)
                && (!safe_only || self.is_safe(card))
                && lowest.is_none_or(|(other, _)| card < other)
            {
                lowest = Some((card, pile));
            }
        }
        lowest.map(|(_, pile)| Move::new(pile, Pile::Home))
    }
}

//! The cards that go home by themselves: by Microsoft's rule, and at the end of a game.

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
        self.ready_for_home()
            .filter(|&(card, _)| self.is_safe(card))
            .min()
            .map(|(_, pile)| Move::new(pile, Pile::Home))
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
            let (_, pile) = position.ready_for_home().min()?;
            let mv = Move::new(pile, Pile::Home);
            position.play(mv).ok()?;
            moves.push(mv);
            moves.extend(position.autoplay());
        }
        Some(moves)
    }

    /// The uncovered cards that their foundation takes next, each with its pile.
    fn ready_for_home(&self) -> impl Iterator<Item = (Card, Pile)> {
        self.sources()
            .filter_map(|pile| Some((*self.cards(pile).last()?, pile)))
            .filter(|&(card, _)| self.needed(card.suit()) == Some(card))
    }
}

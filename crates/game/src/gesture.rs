//! What picking cards up and putting them down means.

use freecell_rules::{Card, Move, Pile, Position, Refusal};

/// The last `count` cards of a column or cell, in the player's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Where they lie.
    pub pile: Pile,
    /// How many they are.
    pub count: usize,
}

impl Selection {
    /// A card with the cards that cover it, unless it is home.
    pub fn of(position: &Position, card: Card) -> Option<Selection> {
        let (pile, index) = position.locate(card);
        (pile != Pile::Home).then(|| Selection {
            pile,
            count: position.cards(pile).len() - index,
        })
    }

    /// The selected cards, buried card first.
    pub fn cards(self, position: &Position) -> &[Card] {
        let cards = position.cards(self.pile);
        &cards[cards.len().saturating_sub(self.count)..]
    }

    /// Whether the cards could move together.
    pub fn is_run(self, position: &Position) -> bool {
        self.count <= position.run(self.pile).len()
    }

    /// The legal move that putting the cards down on `to` means.
    ///
    /// For an occupied column, the selection shrinks or grows along its run to the card that fits.
    pub fn move_to(self, position: &Position, to: Pile) -> Result<Move, Refusal> {
        let building = position.rules().building();
        if !self.is_run(position) {
            return Err(building.not_a_run());
        }
        let occupied_column = matches!(to, Pile::Column(_)) && !position.cards(to).is_empty();
        let mv = Move::run(
            self.pile,
            to,
            if occupied_column { 1 } else { self.count as u8 },
        );
        match (position.check(mv), self.cards(position).first()) {
            (Ok(_), _) => Ok(mv),
            // Speak of the card that the player took, not of the one that ends its run.
            (
                Err(Refusal::DoesNotFit { onto, .. } | Refusal::DoesNotFitSuit { onto, .. }),
                Some(&card),
            ) => Err(building.does_not_fit(card, onto)),
            (Err(refusal), _) => Err(refusal),
        }
    }

    /// The same for cards that are dragged, which never take along a card that is not held.
    pub fn drag_to(self, position: &Position, to: Pile) -> Result<Move, Refusal> {
        let mv = self.move_to(position, to)?;
        match (self.cards(position).first(), position.cards(to).last()) {
            (Some(&card), Some(&onto)) if position.check(mv)?.len() > self.count => {
                Err(position.rules().building().does_not_fit(card, onto))
            }
            _ => Ok(mv),
        }
    }

    /// Every pile on which the cards may be put down.
    pub fn targets(self, position: &Position) -> Vec<Pile> {
        let piles = position.sources().chain([Pile::Home]);
        piles
            .filter(|&to| self.move_to(position, to).is_ok())
            .collect()
    }
}

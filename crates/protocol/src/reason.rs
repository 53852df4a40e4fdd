//! Why a move lost the game.

use freecell_rules::Card;
use serde::{Deserialize, Serialize};

/// Facts about a losing move that can be checked on the table. It holds at least one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// What the move did, and the winning move does not.
    pub cause: Option<Cause>,
    /// A card that stays covered for ever after it.
    pub trapped: Option<Trapped>,
    /// Whether it leaves no legal move.
    pub no_move_left: bool,
}

/// What a losing move did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// It put cards over a low card, which the win digs out before it puts anything on that
    /// column. That card is lower than all of them, and its foundation needs it next or next but
    /// one.
    Buried {
        /// The low card.
        card: Card,
        /// The cards that were put over it.
        covering: Vec<Card>,
    },
    /// It filled the last free cell with this card.
    LastCell(Card),
    /// It filled the only empty column with these cards.
    LastColumn(Vec<Card>),
}

/// A card that no sequence of moves can uncover, as a search of every position within reach has
/// proved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trapped {
    /// The card.
    pub card: Card,
    /// The cards that cover it after the losing move, from the one that lies on it.
    pub covering: Vec<Card>,
}

impl Reason {
    /// The cards to light: the one that the reason is about, then those that hold it.
    pub fn cards(&self) -> Vec<Card> {
        match (&self.trapped, &self.cause) {
            (Some(Trapped { card, covering }), _)
            | (None, Some(Cause::Buried { card, covering })) => [&[*card], &covering[..]].concat(),
            (None, Some(Cause::LastCell(card))) => vec![*card],
            (None, Some(Cause::LastColumn(cards))) => cards.clone(),
            (None, None) => Vec::new(),
        }
    }
}

//! What the rules of a game mean for sets of cards. No other module knows how the games differ.

use freecell_rules::{Building, EmptyColumn, Rules, RunLimit};

use crate::cards::{CLUBS, Cards, DECK, needed};

const KINGS: Cards = 0b1111 << 48;

/// The three ways in which the games of the family differ once the cards are dealt. Columns and
/// cells are only room, which a board counts for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedRules {
    /// Columns build down by suit, rather than by alternating colour.
    pub by_suit: bool,
    /// An empty column takes only a king.
    pub kings_only: bool,
    /// How long a run may move at once.
    pub run_limit: RunLimit,
}

impl PackedRules {
    /// FreeCell's.
    pub const FREECELL: PackedRules = PackedRules::new(Rules::FREECELL);

    /// Packs the rules of a game.
    pub const fn new(rules: Rules) -> PackedRules {
        PackedRules {
            by_suit: matches!(rules.building(), Building::BySuit),
            kings_only: matches!(rules.empty_column(), EmptyColumn::KingsOnly),
            run_limit: rules.run_limit(),
        }
    }

    /// The cards that may lie on one of `cards`.
    #[inline(always)]
    pub const fn children(self, cards: Cards) -> Cards {
        self.matching(cards) >> 4
    }

    /// The cards on which one of `cards` may lie: two for each, or one by suit.
    #[inline(always)]
    pub const fn parents(self, cards: Cards) -> Cards {
        self.matching(cards << 4)
    }

    /// [`PackedRules::parents`] of one card, which is quicker to look up.
    #[inline(always)]
    pub fn parents_of(self, card: u8) -> Cards {
        PARENTS[usize::from(card & 63)][usize::from(self.by_suit)]
    }

    #[inline(always)]
    const fn matching(self, cards: Cards) -> Cards {
        if self.by_suit {
            cards & DECK
        } else {
            opposites(cards)
        }
    }

    /// The cards that may go to an empty column, with the run that they carry.
    #[inline(always)]
    pub const fn column_starters(self) -> Cards {
        if self.kings_only { KINGS } else { DECK }
    }

    /// The longest run that can move with the help of this many free cells and empty columns. The
    /// destination is no help.
    ///
    /// The proofs rely on three things, which hold in every game: a single card can always move,
    /// more room never lowers the limit, and each free cell adds at least one card to a limit that
    /// binds.
    #[inline(always)]
    pub const fn longest_run(self, free: u32, empty: u32) -> u32 {
        let doublings = match self.run_limit {
            RunLimit::Doubling => empty,
            RunLimit::CellsOnly => 0,
            // Sixteen cards are more than any run.
            RunLimit::Unlimited => 4,
        };
        (free + 1) << doublings
    }

    /// The needed cards that can go home without losing or lengthening any win.
    ///
    /// Take any series of moves, and copy it with such a card, of rank N, sent home first. The card
    /// mattered only as a support for a child. By suit, its one child is home already, so every
    /// needed card is safe.
    ///
    /// By colour, the rule is Raymond's. If both N−1 of the other colour are home, nothing changes.
    /// Otherwise it asks that both N−2 of the other colour be home, and both N−3 of its own. Then
    /// nothing can lie on an N−2 of its own colour, and both that card and the N−1 can go home
    /// whenever they are uncovered. So where the original puts one of them on a card that is gone,
    /// the copy sends it home, after the card that it carries, if any.
    ///
    /// Each position of the copy is the original's, less some cards at the ends of columns or in
    /// cells. It has at least as much room and no longer runs, and sends to an empty column only
    /// what the original does. So in every game, each other move stays legal or is dropped. Each
    /// card still goes home once, and no other move is added: the copy is no longer.
    #[inline(always)]
    pub const fn safe(self, left: Cards) -> Cards {
        if self.by_suit {
            return needed(left);
        }
        let other_colour = opposites(left);
        let same_colour = opposites(other_colour);
        needed(left) & !(other_colour << 4 & (other_colour << 8 | same_colour << 12))
    }
}

/// The parents of each card, by colour and by suit.
static PARENTS: [[Cards; 2]; 64] = {
    let mut parents = [[0; 2]; 64];
    let mut card = 0;
    while card < 48 {
        parents[card] = [opposites(1 << (card + 4)), 1 << (card + 4)];
        card += 1;
    }
    parents
};

/// The cards of the same rank as one of `cards`, and of the other colour.
#[inline(always)]
const fn opposites(cards: Cards) -> Cards {
    let black = (cards | cards >> 3) & CLUBS;
    let red = (cards >> 1 | cards >> 2) & CLUBS;
    (black * 0b0110) | (red * 0b1001)
}

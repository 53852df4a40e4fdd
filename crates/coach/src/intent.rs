//! Moves that name cards instead of piles.
//!
//! They stay meaningful when other cards have gone home early or sit in other cells, so the same
//! list can be replayed with autoplay, in another order, or from a neighbouring position.

use freecell_rules::{Card, Move, Pile, Position, Support};

/// A move, as a player would say it: this card, with whatever lies on it, to that kind of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Intent {
    pub(crate) card: Card,
    pub(crate) onto: Support,
}

impl Intent {
    /// What a move does, if it is legal.
    pub(crate) fn of(position: &Position, mv: Move) -> Option<Intent> {
        Some(Intent {
            card: position.check(mv).ok()?[0],
            onto: position.support(mv.to(), position.cards(mv.to()).len()),
        })
    }

    /// Whether there is nothing to play, because the card is home or already in such a place.
    pub(crate) fn is_done(self, position: &Position) -> bool {
        let support = support_of(position, self.card);
        support == Support::Home || support == self.onto
    }

    /// The legal move that does it, if there is one.
    pub(crate) fn to_move(self, position: &Position) -> Option<Move> {
        let (from, index) = position.locate(self.card);
        let mv = match self.onto {
            Support::Home => Move::new(from, Pile::Home),
            Support::Cell => Move::new(from, Pile::Cell(position.free_cells().next()?)),
            Support::Card(base) => Move::new(from, position.locate(base).0),
            Support::Table => {
                let column = position.empty_columns().next()?;
                let length = position.cards(from).len() - index;
                Move::run(from, Pile::Column(column), length as u8)
            }
        };
        (Intent::of(position, mv)? == self).then_some(mv)
    }
}

/// What a card lies on.
pub(crate) fn support_of(position: &Position, card: Card) -> Support {
    let (pile, index) = position.locate(card);
    position.support(pile, index)
}

/// What each card lies on: a position, but for the order of its columns and cells.
pub(crate) type Supports = [Support; 52];

pub(crate) fn supports(position: &Position) -> Supports {
    let mut supports = [Support::Home; 52];
    for pile in position.sources() {
        for (index, card) in position.cards(pile).iter().enumerate() {
            supports[card.index()] = position.support(pile, index);
        }
    }
    supports
}

/// Whether a move sends home a card that autoplay would.
pub(crate) fn is_safe(position: &Position, mv: Move) -> bool {
    mv.to() == Pile::Home
        && position
            .check(mv)
            .is_ok_and(|cards| position.is_safe(cards[0]))
}

/// What the moves do, up to the first illegal one. Those that autoplay would make are left out.
pub(crate) fn intents(start: &Position, moves: &[Move]) -> Vec<Intent> {
    let mut position = start.clone();
    let mut intents = Vec::new();
    for &mv in moves {
        if !is_safe(&position, mv) {
            intents.extend(Intent::of(&position, mv));
        }
        if position.play(mv).is_err() {
            break;
        }
    }
    intents
}

/// Plays these intents with autoplay before and after each, and returns every move made. `None`
/// if the rules refuse one.
pub(crate) fn play_all(position: &mut Position, intents: &[Intent]) -> Option<Vec<Move>> {
    let mut moves = position.autoplay();
    for intent in intents {
        if !intent.is_done(position) {
            let mv = intent.to_move(position)?;
            position.play(mv).ok()?;
            moves.push(mv);
            moves.extend(position.autoplay());
        }
    }
    Some(moves)
}

/// The win that these intents give from `start`, with autoplay written out, if they give one.
///
/// The intents of a win always do, and in no more moves. Autoplay only takes cards away early,
/// which leaves every later move as much room as it had; and it never takes a card that a later
/// move builds on, unless what would be built on it is home too.
pub(crate) fn replay(start: &Position, intents: &[Intent]) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut moves = play_all(&mut position, intents)?;
    moves.extend(position.finishing_moves()?);
    Some(moves)
}

/// A win from `next`, where `played` and some safe moves have led from `position`, made out of
/// `win`, a win from there: as it stands, without that card's next move, or after moving it back.
pub(crate) fn carry(
    position: &Position,
    win: &[Move],
    played: Move,
    next: &Position,
) -> Option<Vec<Move>> {
    let card = Intent::of(position, played)?.card;
    let onto = support_of(position, card);

    let same = intents(position, win);
    let mut spared = same.clone();
    if let Some(index) = same.iter().position(|intent| intent.card == card) {
        spared.remove(index);
    }
    let undone = [&[Intent { card, onto }], &same[..]].concat();
    let candidates = [same, spared, undone];
    candidates
        .iter()
        .filter_map(|intents| replay(next, intents))
        .min_by_key(Vec::len)
}

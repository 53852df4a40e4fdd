//! Sleep sets (Godefroid, 1990): of two moves that can be played in either order, the optimal search
//! tries only one order.
//!
//! A move is *asleep* in a position once nothing new can come of it: it is over the limit, or it has
//! been searched. It stays asleep after another move if the two could be swapped, for then a win
//! that plays it second could have played it first, at the same cost.
//!
//! This agrees with the transposition table. Of all the shortest wins within the limit, take the
//! first in the order of the search. A sleeping move on it, or a position of it met earlier with as
//! many moves to spend, would give a win that comes earlier still. So it is never cut off.

use crate::{
    board::Board,
    cards::{CELL, Cards, DECK, FIRST_PARENTS, FLOOR, HOME, bit, each},
    compound::Compound,
};

/// Compound moves that are legal in one position, each known by its step.
///
/// For the moves that take no room, then for those that fill a cell or an empty column, it holds
/// the cards that go to their first parent, to their second, to an empty place and home. A card
/// has one kind of empty place: a cell if it lies on the floor, and otherwise a column.
#[derive(Clone, Copy, Default)]
pub(crate) struct SleepSet([[Cards; 4]; 2]);

/// Where a move is recorded, and its bit there.
#[inline(always)]
fn place(Compound { parked, step }: Compound) -> (usize, usize, Cards) {
    let is_to_empty_place = matches!(step.onto, FLOOR | CELL);
    let destination = if step.onto < FLOOR {
        step.onto >> 1 & 1
    } else {
        2 + u8::from(step.onto == HOME)
    };
    (
        (parked != 0 || is_to_empty_place).into(),
        destination.into(),
        bit(step.card),
    )
}

impl SleepSet {
    #[inline(always)]
    pub(crate) fn contains(&self, compound: Compound) -> bool {
        let (room, destination, head) = place(compound);
        self.0[room][destination] & head != 0
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, compound: Compound) {
        let (room, destination, head) = place(compound);
        self.0[room][destination] |= head;
    }

    /// The moves that stay asleep when `played` leads from `before` to `after`: those which, if
    /// they are legal after it, can be swapped with it.
    ///
    /// They must touch neither of its columns, nor that of a card that it lets go home. Then only
    /// room can stop `played` from coming second, and only after a move that takes room. Even so,
    /// there is room for both in either order if it moves a single card and gives back no room
    /// that it has taken, as it might by sending cards home. This holds in every game, since room
    /// never bears on a single card's move onto another, and more of it never forbids a run.
    #[inline(always)]
    pub(crate) fn after(&self, played: Compound, before: &Board, after: &Board) -> SleepSet {
        let Compound { parked, step } = played;
        let gone_home = before.surface.left & !after.surface.left;
        let mut touched = 0;
        for card in each(gone_home | bit(step.card) | bit(step.onto) & DECK) {
            touched |= before.column_of(card) | bit(card);
        }
        let needs_room = if gone_home == 0 {
            let reuses_cell =
                parked != 0 && (before.under(step.card) == CELL || parked & bit(step.card) != 0);
            reuses_cell || after.carried(step) != bit(step.card)
        } else {
            place(played).0 == 1 || before.carried(step) != bit(step.card)
        };
        let children = |cards| before.surface.rules.children(cards);
        let kept = [
            !touched & !children(touched & FIRST_PARENTS),
            !touched & !children(touched & !FIRST_PARENTS),
            !touched,
            !touched,
        ];
        let keep = |heads: [Cards; 4]| std::array::from_fn(|index| heads[index] & kept[index]);
        SleepSet([
            keep(self.0[0]),
            if needs_room { [0; 4] } else { keep(self.0[1]) },
        ])
    }
}

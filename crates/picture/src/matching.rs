//! The most likely way to give each card of the deck one place, and the cards that it leaves in
//! doubt.
//!
//! A cost is minus the natural logarithm of a chance, so that the cheapest board is the likeliest.

use std::array;

use freecell_rules::{Card, Suit};
use pathfinding::{kuhn_munkres::kuhn_munkres_min, matrix::Matrix};

use crate::edges::Edge;

/// A card is sure if every board that has it elsewhere costs this much more.
const MARGIN: f32 = 6.0;
/// Nor is it sure if its own face costs more than this, whatever the other cards say.
const STRANGEST: f32 = 7.0;
/// The cost of a card that should show and does not, and the same where only the columns show.
const UNSEEN: f32 = 12.0;
const CROPPED: f32 = 1.5;
/// An unseen card is likelier on a foundation than in a cell, by this much.
const RATHER_HOME: f32 = 0.5;
/// The cost of the foundations being on the left.
const MIRRORED: f32 = 1.0;
/// The cost of a cell on the foundations' side, and of a foundation on the cells' side.
const STRAY_CELL: f32 = 6.5;
const STRAY_HOME: f32 = 9.0;
/// The cost of an ace left in a cell, which few programs allow.
const IDLE_ACE: f32 = 6.0;
const IMPOSSIBLE: f32 = 1000.0;
/// What shows is no board if more cards than this are unseen.
const MOST_UNSEEN: usize = 10;
/// Nor is it unless a third of the cards cost less than this.
const PLAIN: f32 = 1.0;

/// Somewhere that may show a card.
#[derive(Clone)]
pub(crate) struct Slot {
    pub edge: Edge,
    /// How much of the card shows, downwards.
    pub visible: f32,
    pub place: Place,
    /// The cost of each card being here.
    pub costs: [f32; 52],
    /// The cost of none being here.
    pub vacancy: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Column(usize),
    /// Outside the columns, on that side of the table.
    Left,
    Right,
}

/// The foundations of a board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Homes {
    /// How many cards of each suit are home.
    pub heights: [u8; 4],
    /// Their side of the table.
    pub side: Place,
}

impl Homes {
    pub(crate) fn holds(self, card: Card) -> bool {
        card.rank().value() <= self.heights[card.suit().index()]
    }

    /// The cards that are not under another on a foundation.
    pub(crate) fn showing(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |card| card.rank().value() >= self.heights[card.suit().index()])
    }

    /// These with one height changed, or cards traded between two suits, on either side.
    fn neighbours(self) -> Vec<Homes> {
        let mut all = Vec::new();
        for (suit, height) in
            (0..4).flat_map(|suit| (0..=13).rev().map(move |height| (suit, height)))
        {
            let mut heights = self.heights;
            heights[suit] = height;
            all.push(heights);
            for other in suit + 1..4 {
                let rest = (self.heights[suit] + self.heights[other]).checked_sub(height);
                if let Some(rest @ ..=13) = rest {
                    all.push(array::from_fn(
                        |at| if at == other { rest } else { heights[at] },
                    ));
                }
            }
        }
        all.sort_unstable();
        all.dedup();
        let sides = |heights| [Place::Right, Place::Left].map(|side| Homes { heights, side });
        all.into_iter()
            .flat_map(sides)
            .filter(|&homes| homes != self)
            .collect()
    }

    fn cost(self, slot: &Slot, card: Card) -> f32 {
        let idle = if card.rank().value() == 1 {
            IDLE_ACE
        } else {
            0.0
        };
        let of_place = match (slot.place, self.holds(card)) {
            (Place::Column(_), true) => IMPOSSIBLE,
            (Place::Column(_), false) => 0.0,
            (side, true) if side == self.side => 0.0,
            (_, true) => STRAY_HOME,
            (side, false) if side == self.side => STRAY_CELL + idle,
            (_, false) => idle,
        };
        slot.costs[card.index()] + of_place
    }
}

/// A board, as the card in each slot.
#[derive(Clone)]
pub(crate) struct Board {
    pub homes: Homes,
    pub cards: Vec<Option<Card>>,
    cost: f32,
}

impl Board {
    pub(crate) fn slot_of(&self, card: Card) -> Option<usize> {
        self.cards.iter().position(|&held| held == Some(card))
    }

    /// The cheapest board with these foundations, if it costs less than `limit`.
    fn cheapest(slots: &[Slot], homes: Homes, limit: f32) -> Option<Board> {
        let showing = Vec::from_iter(homes.showing());
        let at_home = if is_cropped(slots) { CROPPED } else { UNSEEN };
        let unseen = |card: Card| at_home + if homes.holds(card) { 0.0 } else { RATHER_HOME };
        let of_side = if homes.side == Place::Left {
            MIRRORED
        } else {
            0.0
        };
        let least = |slot: &Slot| {
            showing
                .iter()
                .map(|&card| homes.cost(slot, card))
                .fold(slot.vacancy, f32::min)
        };
        let too_few = showing.len().saturating_sub(slots.len()) as f32 * at_home;
        if of_side + too_few + slots.iter().map(least).sum::<f32>() >= limit {
            return None;
        }

        // Each slot takes a card, which is then no longer unseen, or else one of the blanks.
        let cost = |slot: usize, choice: usize| match showing.get(choice) {
            Some(&card) => homes.cost(&slots[slot], card) - unseen(card),
            None => slots[slot].vacancy,
        };
        let in_thousandths = |(slot, choice)| (cost(slot, choice) * 1000.0) as i32;
        let (total, choices) = kuhn_munkres_min(&Matrix::from_fn(
            slots.len(),
            showing.len() + slots.len(),
            in_thousandths,
        ));
        let all_unseen: f32 = showing.iter().map(|&card| unseen(card)).sum();
        let board = Board {
            homes,
            cards: choices
                .iter()
                .map(|&choice| showing.get(choice).copied())
                .collect(),
            cost: of_side + all_unseen + total as f32 / 1000.0,
        };
        (board.cost < limit).then_some(board)
    }

    /// The boards nearly as cheap as this one: with other foundations, or one slot read otherwise.
    fn rivals(&self, slots: &[Slot]) -> Vec<Board> {
        let limit = self.cost + MARGIN;
        let neighbours = self.homes.neighbours().into_iter();
        let mut rivals =
            Vec::from_iter(neighbours.filter_map(|homes| Board::cheapest(slots, homes, limit)));
        let mut barred = slots.to_vec();
        for (index, card) in self.cards.iter().enumerate() {
            match card {
                Some(card) => barred[index].costs[card.index()] = IMPOSSIBLE,
                None => barred[index].vacancy = IMPOSSIBLE,
            }
            rivals.extend(Board::cheapest(&barred, self.homes, limit));
            barred[index] = slots[index].clone();
        }
        rivals
    }
}

/// Whether only the columns show, and they lack some cards.
fn is_cropped(slots: &[Slot]) -> bool {
    let (in_columns, loose): (Vec<_>, Vec<_>) = (slots.iter())
        .filter(|slot| slot.edge.is_clear())
        .partition(|slot| matches!(slot.place, Place::Column(_)));
    in_columns.len() < 52 && loose.iter().all(|slot| slot.vacancy < PLAIN)
}

/// The likeliest board, and which cards are sure.
pub(crate) struct Choice {
    pub board: Board,
    sure: [bool; 52],
}

impl Choice {
    pub(crate) fn is_sure(&self, card: Card) -> bool {
        self.sure[card.index()]
    }

    pub(crate) fn has_doubts(&self) -> bool {
        self.board.homes.showing().any(|card| !self.is_sure(card))
    }
}

/// There is no choice if the slots do not look like one deck.
pub(crate) fn choose(slots: &[Slot]) -> Option<Choice> {
    let board = likeliest(slots)?;
    let filled =
        || (slots.iter().zip(&board.cards)).filter_map(|(slot, &card)| Some((slot, card?)));
    let vacant = slots
        .iter()
        .zip(&board.cards)
        .filter(|(_, card)| card.is_none());
    let left_over = Vec::from_iter(
        vacant
            .map(|(slot, _)| slot)
            .filter(|slot| slot.vacancy > MARGIN / 2.0),
    );
    let (seen, unseen) = (
        filled().count(),
        board.homes.showing().count() - filled().count(),
    );
    let plain = filled().filter(|(slot, card)| slot.costs[card.index()] < PLAIN);
    if unseen > MOST_UNSEEN.min(seen / 2) || left_over.len() > seen / 2 || plain.count() <= seen / 3
    {
        return None;
    }

    let rivals = board.rivals(slots);
    let mut sure = [false; 52];
    for (slot, card) in filled() {
        let place = |board: &Board| (board.slot_of(card), board.homes.holds(card));
        // A plain card that has no place in the deck means that something is amiss in its column.
        let is_amiss =
            |other: &&Slot| matches!(slot.place, Place::Column(_)) && other.place == slot.place;
        sure[card.index()] = slot.costs[card.index()] < STRANGEST
            && rivals.iter().all(|rival| place(rival) == place(&board))
            && !left_over.iter().any(is_amiss);
    }
    // Where most of a deck is in doubt, the rest is not to be trusted either.
    if sure.iter().filter(|&&is_sure| is_sure).count() < seen / 2 {
        sure.fill(false);
    }
    Some(Choice { board, sure })
}

/// Starts from the foundations that each suit suggests by itself, and changes them while it pays.
fn likeliest(slots: &[Slot]) -> Option<Board> {
    let in_columns = || {
        slots
            .iter()
            .filter(|slot| matches!(slot.place, Place::Column(_)))
    };
    let is_in_a_column = |card: &Card| in_columns().any(|slot| slot.costs[card.index()] < 1.0);
    let height = |suit: Suit| {
        let cards = Card::all().filter(|card| card.suit() == suit);
        cards.take_while(|card| !is_in_a_column(card)).count() as u8
    };
    let homes = Homes {
        heights: Suit::ALL.map(height),
        side: Place::Right,
    };
    in_columns().next()?;
    let mut best = Board::cheapest(slots, homes, f32::MAX)?;
    loop {
        let before = best.homes;
        for homes in before.neighbours() {
            best = Board::cheapest(slots, homes, best.cost).unwrap_or(best);
        }
        if best.homes == before {
            return Some(best);
        }
    }
}

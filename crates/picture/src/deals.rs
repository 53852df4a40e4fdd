//! The numbered deal that a board comes from, and what that tells of doubtful cards.

use freecell_rules::{Card, CellCount, Column, DealNumber, Pile, Position, Rules, Sighting};

use crate::{
    matching::{Choice, Place, Slot},
    table::Table,
};

/// A match that chance would give more often than this is ignored.
const MOST_CHANCE: f64 = 1e-6;
/// With this many sure cards, the doubtful ones are left out of the search.
const ENOUGH: usize = 12;
/// The cost of a card that was neither dealt where it lies nor could have been played there.
const UNDEALT: f32 = 10.0;

/// A card of a column, as it has been read.
struct Lying {
    slot: usize,
    sighting: Sighting,
    /// The card under it.
    base: Option<Card>,
    /// Whether the cards on it make a run from it.
    heads_a_run: bool,
}

impl Lying {
    /// Whether moves could have brought this card to this place.
    fn may_be_played(&self, card: Card) -> bool {
        self.heads_a_run && self.base.is_none_or(|base| follows(card, base))
    }
}

/// Whether one card goes on another in some game of the family.
fn follows(card: Card, base: Card) -> bool {
    card.rank().value() + 1 == base.rank().value()
}

fn lying(slots: &[Slot], choice: &Choice) -> Vec<Lying> {
    let mut all = Vec::new();
    for column in Column::all() {
        let here =
            (0..slots.len()).filter(|&slot| slots[slot].place == Place::Column(column.index()));
        let (here, cards): (Vec<_>, Vec<_>) = here
            .filter_map(|slot| Some((slot, choice.board.cards[slot]?)))
            .unzip();
        all.extend(here.into_iter().enumerate().map(|(row, slot)| {
            Lying {
                slot,
                sighting: Sighting {
                    column,
                    row,
                    card: cards[row],
                },
                base: cards[..row].last().copied(),
                heads_a_run: cards[row..]
                    .windows(2)
                    .all(|pair| follows(pair[1], pair[0])),
            }
        }));
    }
    all
}

/// The deal that the cards which cannot have moved point to.
pub(crate) fn recognise(table: &Table, slots: &[Slot], choice: &Choice) -> Option<DealNumber> {
    if table.columns.len() != Rules::FREECELL.column_count() {
        return None;
    }
    let unmoved = lying(slots, choice)
        .into_iter()
        .filter(|card| !card.may_be_played(card.sighting.card));
    let unmoved = Vec::from_iter(unmoved.map(|card| card.sighting));
    let sure = Vec::from_iter(
        unmoved
            .iter()
            .copied()
            .filter(|seen| choice.is_sure(seen.card)),
    );
    let found = match sure.len() {
        ENOUGH.. => Rules::FREECELL.find_deal(&sure, sure.len() / 8),
        _ => Rules::FREECELL.find_deal(&unmoved, unmoved.len() / 3),
    };
    found
        .filter(|found| found.chance < MOST_CHANCE)
        .map(|found| found.number)
}

/// Makes the dealt card likelier in each doubtful slot. A card that was read plainly stays as it is.
pub(crate) fn favour(deal: DealNumber, slots: &mut [Slot], choice: &Choice) {
    let start = Position::deal(deal, CellCount::STANDARD);
    for lying in lying(slots, choice) {
        let Sighting { column, row, card } = lying.sighting;
        let Some(&dealt) = start.cards(Pile::Column(column)).get(row) else {
            continue;
        };
        let slot = &mut slots[lying.slot];
        // A slot that looks nothing like the dealt card is rather a sign of a card missed above it.
        let is_like = slot.costs[dealt.index()] < slot.costs[card.index()] + UNDEALT;
        if choice.is_sure(card) || !is_like {
            continue;
        }
        for other in Card::all().filter(|&other| other != dealt && !lying.may_be_played(other)) {
            slot.costs[other.index()] += UNDEALT;
        }
        if !lying.may_be_played(card) || card == dealt {
            slot.costs[dealt.index()] = slot.costs[dealt.index()].min(1.0);
        }
    }
}

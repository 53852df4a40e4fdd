//! A first line with no label that is the top of the table: the cells, then the foundations.
//!
//! The deck tells most of it. A foundation's top is the lowest card of its suit in the text, so
//! any other card is in a cell, and a lowest card that is no ace is home. Only an ace may be
//! either, and it is told by where it stands.

use super::{
    board_line::{Entry, Line},
    header::Foundations,
    rows::Grid,
    tally::Tally,
};
use crate::{Card, Rank, Rules};

/// The cards of a top line, as far as they can be told apart.
pub(super) struct TopLine {
    /// The cards in cells, each with its cell as its field.
    pub cells: Vec<Entry>,
    pub foundations: Foundations,
    /// Whether nothing was guessed.
    pub is_clear: bool,
    /// Whether an empty place shows before one of its cards, as none does in a column.
    pub has_gap: bool,
    /// Whether it writes out every cell and foundation.
    pub is_marked: bool,
    /// Whether its last card stands further right than the last foundation would.
    pub overhangs: bool,
}

impl TopLine {
    /// Reads a line that stands over rows on this grid, if they have one.
    pub(super) fn read(
        line: &Line<'_>,
        grid: Option<Grid>,
        tally: &Tally,
        rules: Rules,
    ) -> Option<TopLine> {
        let cell_count = rules.cell_count().get();
        let cards: Vec<Card> = line.cards().flatten().collect();
        if cards.len() != line.entries.len() || !(1..=cell_count + 4).contains(&cards.len()) {
            return None;
        }
        let may_be_home = |card: &Card| {
            let lower = Rank::all().take_while(|&rank| rank < card.rank());
            !lower
                .into_iter()
                .any(|rank| tally.has(Card::new(rank, card.suit())))
        };
        let may_be_in_cell = |card: &Card| card.rank() == Rank::ACE || !may_be_home(card);
        let marked = marked_places(line, cell_count + 4);
        let aligned = grid.map(|grid| {
            line.entries
                .iter()
                .map(|entry| grid.column_of(entry))
                .collect()
        });
        let places: Vec<usize> =
            (marked.clone().or(aligned)).unwrap_or_else(|| (0..cards.len()).collect());
        let has_gap = places
            .iter()
            .enumerate()
            .any(|(index, &place)| place > index);

        // Whether the cards before `split` can be the cells and the others home, or the reverse.
        let fits = |split: usize, is_mirrored: bool| {
            let (left, right) = cards.split_at(split);
            let (in_cells, at_home) = if is_mirrored {
                (right, left)
            } else {
                (left, right)
            };
            in_cells.len() <= cell_count
                && in_cells.iter().all(may_be_in_cell)
                && at_home.iter().all(may_be_home)
        };
        let before = |place: usize| places.partition_point(|&other| other < place);
        let splits: Vec<usize> = (0..=cards.len())
            .filter(|&split| fits(split, false))
            .collect();
        let beneath: u8 = (cards.iter().filter(|card| may_be_home(card)))
            .map(|card| card.rank().value() - 1)
            .sum();

        // One card beneath the foundations could as well have been left out of the text, so it
        // takes the usual places to vouch for it.
        let (split, is_mirrored, is_clear) = if splits.contains(&before(cell_count)) {
            let split = before(cell_count);
            // Spaces may only part two groups, so an ace that ends the cells must stand well clear.
            let is_apart = places
                .get(split)
                .is_some_and(|next| split > 0 && *next > places[split - 1] + 1);
            (
                split,
                false,
                marked.is_some() || splits[0] == split || is_apart,
            )
        } else if (marked.is_some() || has_gap)
            && fits(before(4), true)
            && (beneath > 1
                || !fits(before(4), false) && !cards[before(4)..].iter().all(may_be_home))
        {
            (
                before(4),
                true,
                marked.is_some() || !cards.iter().any(|card| card.rank() == Rank::ACE),
            )
        } else if marked.is_some() && cards.len() < cell_count + 4 {
            // The deck's check names the cards that these places leave out or repeat.
            (before(cell_count), false, true)
        } else {
            (*splits.first()?, false, splits.len() == 1 && beneath != 1)
        };

        let mut top = TopLine {
            cells: Vec::new(),
            foundations: [None; 4],
            is_clear,
            has_gap,
            is_marked: marked.is_some(),
            overhangs: places[places.len() - 1] >= cell_count + 4,
        };
        for (index, (&entry, card)) in line.entries.iter().zip(cards).enumerate() {
            if (index < split) == is_mirrored {
                let other = top.foundations[card.suit().index()].replace(card.rank());
                if other.is_some() {
                    return None;
                }
            } else {
                let field = places[index] - if is_mirrored { 4 } else { 0 };
                top.cells.push(Entry { field, ..entry });
            }
        }
        Some(top)
    }
}

/// The place of each card, if the line writes out all `count` places, by marks or by fields.
fn marked_places(line: &Line<'_>, count: usize) -> Option<Vec<usize>> {
    let entries = line.entries.iter().enumerate();
    if line.gaps + line.entries.len() == count {
        let gaps_before = |entry: &Entry| {
            line.gap_starts()
                .filter(|&start| start < entry.span[0])
                .count()
        };
        return Some(
            entries
                .map(|(index, entry)| index + gaps_before(entry))
                .collect(),
        );
    }
    let frame = usize::from(line.bars == count + 1);
    let place = |(_, entry): (usize, &Entry)| {
        entry
            .field
            .checked_sub(frame)
            .filter(|&place| place < count)
    };
    (line.fields >= count).then(|| entries.map(place).collect())?
}

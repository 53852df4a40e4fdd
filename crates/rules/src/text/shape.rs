//! What a game says of columns as they were read: whether a deal, or play from one, has them.

use super::rows::Columns;
use crate::{Card, DealMatch, Rules, Sighting};

/// How many cards a deal puts in columns.
pub(super) fn dealt_count(rules: Rules) -> usize {
    52 - rules.dealt_to().len()
}

/// How many cards each column is dealt.
pub(super) fn dealt_heights(rules: Rules) -> impl Iterator<Item = usize> {
    let width = rules.column_count();
    (0..width).map(move |column| (dealt_count(rules) - column).div_ceil(width))
}

pub(super) fn is_dealt(columns: &Columns, rules: Rules) -> bool {
    columns.iter().map(Vec::len).eq(dealt_heights(rules))
}

/// Whether columns could arise from a deal: each card past those dealt goes on the one before it.
pub(super) fn is_playable(columns: &Columns, rules: Rules) -> bool {
    columns
        .iter()
        .zip(dealt_heights(rules))
        .all(|(column, dealt)| {
            column.windows(2).skip(dealt - 1).all(|pair| match *pair {
                [Some(base), Some(card)] => rules.stacks(card, base),
                _ => true,
            })
        })
}

/// The columns that these cards make when dealt in this order.
pub(super) fn deal_out(cards: impl Iterator<Item = Option<Card>>, rules: Rules) -> Columns {
    let mut columns = vec![Vec::new(); rules.column_count()];
    for (card, column) in cards.zip(rules.columns().cycle()) {
        columns[column.index()].push(card);
    }
    columns
}

/// The numbered deal that has these columns, but for a few cards.
pub(super) fn numbered_deal(
    columns: &Columns,
    allowed_wrong: usize,
    rules: Rules,
) -> Option<DealMatch> {
    let mut sightings = Vec::new();
    for (column, cards) in rules.columns().zip(columns) {
        let cards = cards.iter().enumerate();
        sightings.extend(cards.filter_map(|(row, &card)| {
            Some(Sighting {
                column,
                row,
                card: card?,
            })
        }));
    }
    rules.find_deal(&sightings, allowed_wrong)
}

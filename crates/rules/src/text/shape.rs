//! What a game says of columns as they were read: whether a deal, or play from one, has them.

use super::rows::Columns;
use crate::{Card, DealMatch, Pile, Rules, Sighting};

/// The rows of a game under way that are likely to be still as dealt.
const BURIED_ROWS: usize = 3;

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
    let mut columns = columns.iter().zip(dealt_heights(rules));
    columns.all(|(cards, dealt)| is_built(cards.get(dealt - 1..).unwrap_or_default(), rules))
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

/// Whether play could lead to these columns from the deal that their buried cards come from, if
/// that is a numbered one: each card lies where it was dealt, or on a card that takes it.
pub(super) fn follows_its_deal(columns: &Columns, rules: Rules) -> Option<bool> {
    let buried = columns
        .iter()
        .map(|column| column.iter().copied().take(BURIED_ROWS).collect());
    let found = numbered_deal(&buried.collect(), rules.column_count(), rules)?;
    let deal = (found.chance < 1e-4).then(|| rules.deal(found.number))?;
    Some(rules.columns().zip(columns).all(|(column, cards)| {
        let dealt = deal.cards(Pile::Column(column)).iter();
        let unmoved = dealt
            .zip(cards)
            .take_while(|(dealt, card)| Some(**dealt) == **card)
            .count();
        is_built(&cards[unmoved.saturating_sub(1)..], rules)
    }))
}

/// Whether each card goes on the one before it.
fn is_built(cards: &[Option<Card>], rules: Rules) -> bool {
    cards.windows(2).all(|pair| match *pair {
        [Some(base), Some(card)] => rules.stacks(card, base),
        _ => true,
    })
}

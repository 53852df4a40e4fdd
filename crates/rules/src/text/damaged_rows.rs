//! The rows of a deal that were joined, split or cut short on their way here.

use super::{
    BoardError,
    arrange::{Arrangement, Direction, Place, Tableau},
    rows::Columns,
    shape::{deal_out, dealt_count, numbered_deal},
};
use crate::{DealNumber, Pile, Rules};

impl Tableau<'_> {
    /// Reads the rows of a deal of which some were joined, split or cut short, if that explains the
    /// lines better than `other` does. Only a numbered deal is mended without asking.
    pub(super) fn as_damaged_rows(&self, other: &Arrangement) -> Option<Arrangement> {
        let (rules, width) = (self.rules, self.rules.column_count());
        let (total, dealt) = (self.lengths().sum::<usize>(), dealt_count(rules));
        let ends = self.lengths().scan(0, |end, length| {
            *end += length;
            Some(*end)
        });
        let breaks = ends.filter(|&end| end % width == 0 && end < total).count();
        let are_joined_or_split = breaks + 1 >= self.lines.len().min(dealt.div_ceil(width));
        let full = self.lengths().filter(|&length| length == width).count();
        let are_marked = self.lines.len() == width
            && self
                .lines
                .iter()
                .any(|line| line.has_colon || line.entries.is_empty());
        let is_explained =
            other.error.is_none() && (other.direction == Direction::Rows || !are_joined_or_split);
        if self.place != Place::WhereDealt
            || are_marked
            || total.abs_diff(dealt) > 2
            || 2 * full <= self.lines.len()
            || total == dealt && is_explained
        {
            return None;
        }

        let upper = &self.lines[..self.lines.len() - 1];
        let uneven = upper
            .iter()
            .find(|line| line.entries.len() != width)
            .or(self.lines.last())?;
        let mut lacking = dealt.saturating_sub(total);
        let cards = self.lines.iter().flat_map(|line| {
            let gaps = lacking.min(line.entries.len().next_multiple_of(width) - line.entries.len());
            lacking -= gaps;
            line.cards().chain(std::iter::repeat_n(None, gaps))
        });
        let mut arrangement = Direction::Rows.giving(deal_out(cards, rules));
        let found = numbered_deal(
            &arrangement.columns,
            if total < dealt { width } else { 0 },
            rules,
        );
        match found.filter(|_| total <= dealt) {
            Some(found) => {
                arrangement.columns = as_dealt(found.number, &arrangement.columns, rules)
                    .unwrap_or(arrangement.columns)
            }
            None if total == dealt && !are_joined_or_split => return None,
            None => {
                arrangement.error = Some(BoardError::UnevenRow {
                    line: uneven.number,
                    found: uneven.entries.len(),
                    expected: width,
                });
            }
        }
        Some(arrangement)
    }
}

/// The columns of a deal with blanks for the cards that are not written, if it has the others in
/// their order. This puts a blank where a card was left out of its row.
fn as_dealt(number: DealNumber, written: &Columns, rules: Rules) -> Option<Columns> {
    let rows = 0..written[0].len();
    let in_order =
        rows.flat_map(|row| written.iter().filter_map(move |column| *column.get(row)?));
    let (deal, mut written) = (rules.deal(number), in_order.peekable());
    let places = rules
        .places()
        .filter(|(pile, _)| matches!(pile, Pile::Column(_)));
    let columns = deal_out(
        places.map(|(pile, row)| written.next_if_eq(&deal.cards(pile)[row])),
        rules,
    );
    written.next().is_none().then_some(columns)
}

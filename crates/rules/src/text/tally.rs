//! Counting the cards of a text against the deck.

use super::{RepeatedCard, header::Foundations};
use crate::Card;

/// How often each card has been met, and where.
#[derive(Clone)]
pub(super) struct Tally([Option<RepeatedCard>; 52]);

impl Tally {
    pub(super) const EMPTY: Tally = Tally([None; 52]);

    pub(super) fn see(&mut self, card: Card, line: usize) {
        let seen = self.0[card.index()].get_or_insert(RepeatedCard {
            card,
            lines: [line; 2],
            times: 0,
        });
        seen.times += 1;
        if seen.times == 2 {
            seen.lines[1] = line;
        }
    }

    /// Counts the cards that lie under the top of each foundation.
    pub(super) fn see_beneath(&mut self, tops: Foundations, line: usize) {
        for card in Card::all().filter(|card| Some(card.rank()) < tops[card.suit().index()]) {
            self.see(card, line);
        }
    }

    pub(super) fn has(&self, card: Card) -> bool {
        self.0[card.index()].is_some()
    }

    pub(super) fn distinct(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub(super) fn repeated(&self) -> Vec<RepeatedCard> {
        let seen = self.0.into_iter().flatten();
        seen.filter(|seen| seen.times > 1).collect()
    }

    pub(super) fn missing(&self) -> Vec<Card> {
        Card::all().filter(|&card| !self.has(card)).collect()
    }
}

//! Which numbered deal a board, or a few of its cards, come from.

use crate::{Card, Column, DealNumber, Position, Rules, deal::advance};

/// How many numbers are sifted at once.
const BLOCK: usize = 4096;
/// A match is not told if cards laid out at random would give one as good this often.
const MOST_CHANCE: f64 = 0.05;

/// A card seen in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sighting {
    /// Its column.
    pub column: Column,
    /// Its place there, 0 being the most buried.
    pub row: usize,
    /// The card.
    pub card: Card,
}

/// A deal that agrees with the cards that were seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DealMatch {
    /// The deal.
    pub number: DealNumber,
    /// How many of the cards lie where it deals them.
    pub agreeing: usize,
    /// At most how likely it is that cards laid out at random would agree as well with some deal.
    pub chance: f64,
}

impl DealNumber {
    /// Deals are recognised up to this one, the ten millionth.
    pub const LAST_RECOGNISED: DealNumber = DealNumber::new(10_000_000).unwrap();
}

impl Position {
    /// The number of the deal that starts with this position, if it is one of the first ten million.
    pub fn deal_number(&self) -> Option<DealNumber> {
        let places = self.rules.places();
        let dealt = places.map(|(pile, row)| self.cards(pile).get(row).copied());
        let seen: Vec<Option<Card>> = dealt.collect();
        let found = seen.iter().all(Option::is_some).then(|| find(&seen, 0))?;
        found.map(|found| found.number)
    }
}

impl Rules {
    /// The deal, among the first ten million, that agrees best with these cards, of which up to
    /// `allowed_wrong` may have been misread or moved there. A card in a place that no deal fills
    /// counts for nothing.
    ///
    /// There is no answer if two deals agree equally, or if chance could well explain the match:
    /// it takes five right cards, and more beside wrong ones. The search starts from the cards
    /// that are both low and buried, so one in eight of those must be right. It takes a few
    /// milliseconds for each card that may be wrong.
    pub fn find_deal(self, sightings: &[Sighting], allowed_wrong: usize) -> Option<DealMatch> {
        let width = self.column_count();
        let mut seen = vec![None; 52 - self.dealt_to().len()];
        for sighting in sightings {
            let column = sighting.column.index();
            let turn = sighting.row.saturating_mul(width).saturating_add(column);
            if let Some(place) = seen.get_mut(turn).filter(|_| column < width) {
                *place = Some(sighting.card);
            }
        }
        find(&seen, allowed_wrong)
    }
}

/// `seen` holds what is known of each card of the deal, in the order of dealing.
fn find(seen: &[Option<Card>], allowed_wrong: usize) -> Option<DealMatch> {
    let count = seen.iter().flatten().count();
    let is_telling = |&wrong: &usize| chance(count, count - wrong) < MOST_CHANCE;
    let mut allowed_wrong = (0..=allowed_wrong.min(count))
        .take_while(is_telling)
        .last()?;

    let clues = seen.iter().enumerate();
    let clues = clues.filter_map(|(turn, &card)| Clue::new(turn, card?));
    let clues: Vec<Clue> = clues.take(allowed_wrong + 3).collect();
    let quorum = (clues.len().saturating_sub(allowed_wrong)).max(1 + clues.len() / 8);

    let (mut best, mut is_tied): (Option<DealMatch>, _) = (None, false);
    for first in (1..=DealNumber::LAST_RECOGNISED.get()).step_by(BLOCK) {
        for number in sift(&clues, first as u32, quorum) {
            let Some(wrong) = count_wrong(number, seen, allowed_wrong) else {
                continue;
            };
            let agreeing = count - wrong;
            is_tied = best.is_some_and(|best| best.agreeing == agreeing);
            best = Some(DealMatch {
                number,
                agreeing,
                chance: chance(count, agreeing),
            });
            allowed_wrong = wrong;
            // No two of these deals are the same.
            if agreeing == 52 {
                return best;
            }
        }
    }
    best.filter(|_| !is_tied)
}

/// How many deals are expected to agree with `agreeing` of `count` cards laid out at random.
fn chance(count: usize, agreeing: usize) -> f64 {
    let each = |index: usize| (count - index) as f64 / ((index + 1) * (52 - index)) as f64;
    DealNumber::LAST_RECOGNISED.get() as f64 * (0..agreeing).map(each).product::<f64>()
}

/// How many of the cards seen are not those of a deal, unless that is more than `most`.
fn count_wrong(number: DealNumber, seen: &[Option<Card>], most: usize) -> Option<usize> {
    let mut pairs = seen.iter().zip(number.shuffle());
    pairs.try_fold(0, |wrong, (seen, dealt)| {
        Some(wrong + usize::from(seen.is_some_and(|seen| seen != dealt)))
            .filter(|&wrong| wrong <= most)
    })
}

/// The deals of the block that starts at `first` which at least `quorum` clues allow.
fn sift(clues: &[Clue], first: u32, quorum: usize) -> Vec<DealNumber> {
    let (mut votes, mut allowed) = ([0u8; BLOCK], Vec::new());
    for clue in clues {
        clue.for_each_allowed(first, |offset| {
            votes[offset] += 1;
            if usize::from(votes[offset]) == quorum {
                let number = DealNumber::new(u64::from(first) + offset as u64);
                allowed.extend(number.filter(|&number| number <= DealNumber::LAST_RECOGNISED));
            }
        });
    }
    allowed
}

/// A card that tells one draw of the shuffle.
///
/// The shuffle moves only the deck's last card. So a card whose index is below the number of
/// cards left at its turn is still at that index, which is what that turn must draw.
struct Clue {
    index: u32,
    left: u32,
    /// The generator's state at that turn is `factor × number + constant`.
    factor: u32,
    constant: u32,
    /// The offsets in a block, grouped by the draw of what they add to the state.
    offsets: Vec<Vec<u16>>,
}

impl Clue {
    fn new(turn: usize, card: Card) -> Option<Clue> {
        let left = 52 - turn;
        if card.index() >= left {
            return None;
        }
        let state = |number: u32| (0..=turn).fold(number, |state, _| advance(state));
        let mut clue = Clue {
            index: card.index() as u32,
            left: left as u32,
            factor: state(1).wrapping_sub(state(0)),
            constant: state(0),
            offsets: vec![Vec::new(); left],
        };
        for offset in 0..BLOCK as u16 {
            let group = draw(clue.factor.wrapping_mul(offset.into())) % clue.left;
            clue.offsets[group as usize].push(offset);
        }
        Some(clue)
    }

    /// Calls `allowed` with the offset of each number of a block that draws the card's index.
    fn for_each_allowed(&self, first: u32, mut allowed: impl FnMut(usize)) {
        let base = self.factor.wrapping_mul(first).wrapping_add(self.constant);
        // The draw of a sum is the sum of the draws, but for a carry into it and one out of it.
        // So only four groups can hold such a number, each for one value of the two carries.
        for (carry_in, carry_out) in [(0, 0), (1, 0), (0, DRAWS), (1, DRAWS)] {
            let known = draw(base) + carry_in;
            let group = (self.index + carry_out + self.left * DRAWS - known) % self.left;
            for &offset in &self.offsets[group as usize] {
                let added = self.factor.wrapping_mul(offset.into());
                if draw(base.wrapping_add(added)) + carry_out == known + draw(added) {
                    allowed(offset.into());
                }
            }
        }
    }
}

/// How many values a draw of Microsoft's generator takes.
const DRAWS: u32 = 1 << 15;

/// The draw that a state of Microsoft's generator gives.
fn draw(state: u32) -> u32 {
    (state >> 16) % DRAWS
}

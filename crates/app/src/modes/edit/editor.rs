//! The draft with its cursor, and undo. No card moves here unless it is the one asked for, or the
//! one that it replaces.

use freecell_game::Origin;
use freecell_rules::{Card, Pile, Rules, Sighting};
use serde::{Deserialize, Serialize};

use super::draft::{Draft, Entry, Place};

/// How many of the latest changes can still be undone once the editor has been closed.
const STORED_CHANGES: usize = 20;
/// Five cards usually single out a deal, and more than this many would add nothing.
const ENOUGH_TO_IDENTIFY: usize = 7;

/// A draft, and where the player is in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Snapshot {
    draft: Draft,
    /// The place that takes the next card.
    cursor: Place,
    /// The column being filled, which the cursor returns to after a correction.
    column: usize,
}

impl Snapshot {
    /// With the cursor on the first fault, or else in the last column that has a card.
    pub(super) fn of(draft: Draft) -> Snapshot {
        let mut columns = 0..draft.rules().column_count();
        let column = (columns.rfind(|&number| !draft.entries(number).is_empty())).unwrap_or(0);
        Snapshot {
            cursor: draft.first_fault().unwrap_or(draft.end(column)),
            column,
            draft,
        }
    }

    /// Where to go on after adding a card to the end of a pile.
    fn place_after(&mut self, number: usize) -> Place {
        let draft = &self.draft;
        if !draft.is_cell(number) {
            self.column = number;
        }
        let blanks = draft.find(None);
        let mut piles = number..draft.pile_count();
        match (blanks.first(), piles.find(|&it| draft.has_room(it))) {
            (Some(&blank), _) if blanks.len() == draft.unused().len() => blank,
            (_, next) => draft.end(next.unwrap_or(self.column)),
        }
    }

    fn is_sound(&self) -> bool {
        let draft = &self.draft;
        draft.is_sound()
            && !draft.is_cell(self.column)
            && self.cursor.number < draft.pile_count()
            && draft.places(self.cursor.number).any(|it| it == self.cursor)
    }
}

/// A board being entered.
#[derive(Debug)]
pub struct Editor {
    now: Snapshot,
    history: Vec<Snapshot>,
    /// The game that the draft makes, once it is complete.
    origin: Option<Origin>,
    /// The first cards of the draft when a deal was last looked for, and the one that has them.
    searched: (Rules, Vec<Sighting>),
    deal: Option<Origin>,
    /// The card just placed. A second tap on it is a slip.
    last_card: Option<Card>,
}

impl Editor {
    /// Goes on from what [`Editor::to_store`] gave. A draft with no card gets these rules.
    pub(super) fn new(mut history: Vec<Snapshot>, rules: Rules) -> Editor {
        history.retain(Snapshot::is_sound);
        let stored = history.pop().filter(|it| !it.draft.is_empty());
        let mut editor = Editor {
            now: stored.unwrap_or_else(|| Snapshot::of(Draft::new(rules))),
            history,
            origin: None,
            searched: (rules, Vec::new()),
            deal: None,
            last_card: None,
        };
        editor.recognise();
        editor
    }

    /// The latest drafts, so that a slip can be undone after Back or a reload.
    pub(super) fn to_store(&self) -> Vec<&Snapshot> {
        let recent = &self.history[self.history.len().saturating_sub(STORED_CHANGES)..];
        recent.iter().chain([&self.now]).collect()
    }

    /// The cards entered so far.
    pub fn draft(&self) -> &Draft {
        &self.now.draft
    }

    /// The place that takes the next card.
    pub fn cursor(&self) -> Place {
        self.now.cursor
    }

    /// The game that the draft makes, once it is complete.
    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    /// The deal that the cards entered so far identify.
    pub fn deal(&self) -> Option<&Origin> {
        let fits = |deal: &&Origin| self.draft().is_part_of(&deal.position());
        self.deal.as_ref().filter(fits)
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Whether the cursor is on a card or a blank, which can then be removed.
    pub fn can_remove(&self) -> bool {
        self.draft().at(self.cursor()).is_some()
    }

    /// Whether a blank can be inserted at the cursor.
    pub fn can_insert(&self) -> bool {
        self.can_remove() && self.draft().has_room(self.cursor().number)
    }

    pub(super) fn has_just_placed(&self, card: Card) -> bool {
        self.last_card == Some(card)
    }

    pub(super) fn select(&mut self, place: Place) {
        if place.number < self.draft().pile_count() {
            let index = place.index.min(self.draft().end(place.number).index);
            self.now.cursor = Place { index, ..place };
            self.last_card = None;
        }
    }

    /// Moves to the end of the next column, then through the cells, and round again.
    pub(super) fn next_pile(&mut self) {
        let number = (self.cursor().number + 1) % self.draft().pile_count();
        self.now.cursor = self.draft().end(number);
        if !self.draft().is_cell(number) {
            self.now.column = number;
        }
        self.last_card = None;
    }

    /// Puts a card at the cursor. One that was elsewhere changes places with what was there, and
    /// the place that it left is returned, unless it has simply moved.
    pub(super) fn place(&mut self, card: Card) -> Option<Place> {
        let cursor = self.next_column_of_deal(card).unwrap_or(self.cursor());
        let draft = self.draft();
        let is_there = match draft.at(cursor) {
            Some(entry) => entry == Entry::Card(card) && !draft.is_repeated(card),
            None => draft.entries(cursor.number).last() == Some(&Entry::Card(card)),
        };
        if is_there || self.has_just_placed(card) {
            return None;
        }
        let was_complete = self.origin.is_some();
        let mut left = None;
        self.change(|now| {
            let replaced = now.draft.put(cursor, Entry::Blank);
            if let [old] = now.draft.find(Some(card))[..] {
                let other = replaced.and_then(Entry::card).filter(|&it| it != card);
                left = vacate(&mut now.draft, old, other, was_complete);
            }
            now.draft.put(cursor, Entry::Card(card));
            now.cursor = match replaced {
                None => now.place_after(cursor.number),
                Some(_) => (now.draft.first_fault()).unwrap_or(now.draft.end(now.column)),
            };
        });
        self.last_card = Some(card);
        left
    }

    /// A recognised deal can be entered without a pause: once a column of it is whole, the first
    /// card of its next column goes there.
    fn next_column_of_deal(&self, card: Card) -> Option<Place> {
        let (deal, draft, cursor) = (self.deal()?.position(), self.draft(), self.cursor());
        let next = Place {
            number: cursor.number + 1,
            index: 0,
        };
        let is_whole = cursor.index == deal.cards(draft.pile(cursor)).len();
        let begins_next = !draft.is_cell(next.number)
            && draft.at(next).is_none()
            && deal.cards(draft.pile(next)).first() == Some(&card);
        (is_whole && begins_next).then_some(next)
    }

    /// Takes away the card or blank at the cursor. The cards on it move up.
    pub(super) fn remove(&mut self) {
        if self.can_remove() {
            self.change(|now| now.draft.remove(now.cursor));
        }
    }

    /// Makes room at the cursor for a card that was left out.
    pub(super) fn insert(&mut self) {
        if self.can_insert() {
            self.change(|now| now.draft.insert_blank(now.cursor));
        }
    }

    /// Replaces the whole draft, which undo takes back like any other change.
    pub(super) fn replace(&mut self, draft: Draft) {
        if draft != *self.draft() {
            self.change(|now| *now = Snapshot::of(draft));
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.history.pop() {
            (self.now, self.last_card) = (earlier, None);
            self.recognise();
        }
    }

    /// Another picture has come, in which the areas of the last mean nothing.
    pub(super) fn forget_areas(&mut self) {
        for snapshot in self.history.iter_mut().chain([&mut self.now]) {
            snapshot.draft.forget_areas();
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Snapshot)) {
        self.history.push(self.now.clone());
        change(&mut self.now);
        self.last_card = None;
        self.recognise();
    }

    /// Brings `origin` and `deal` up to date. Both are searches, so what still holds is kept.
    fn recognise(&mut self) {
        let draft = &self.now.draft;
        // A first king makes a whole board, with every other card home, but is only a beginning.
        let is_begun = draft.contents().any(|(place, _)| place.number > 0);
        let position = (draft.position()).filter(|it| is_begun || it.finishing_moves().is_none());
        if position != self.origin.as_ref().map(Origin::position) {
            self.origin = position.map(Origin::of);
        }
        let first_cards = (
            draft.rules(),
            Vec::from_iter(sightings(draft).take(ENOUGH_TO_IDENTIFY)),
        );
        if self.searched != first_cards {
            let (rules, sightings) = &first_cards;
            let found = rules.find_deal(sightings, 0);
            self.deal = found.map(|found| Origin::Deal(found.number, *rules));
            self.searched = first_cards;
        }
    }
}

/// Leaves another card, or a blank, at a place whose card is taken, and returns that place. A cell
/// may stay empty, and on a complete board an uncovered card simply moves.
fn vacate(draft: &mut Draft, place: Place, other: Option<Card>, moves: bool) -> Option<Place> {
    let is_uncovered = place.index + 1 == draft.entries(place.number).len();
    if other.is_none() && (draft.is_cell(place.number) || is_uncovered && moves) {
        draft.remove(place);
        return None;
    }
    draft.put(place, other.into());
    Some(place)
}

/// The cards of the columns, in order.
fn sightings(draft: &Draft) -> impl Iterator<Item = Sighting> {
    draft
        .contents()
        .filter_map(|(place, entry)| match draft.pile(place) {
            Pile::Column(column) => Some(Sighting {
                column,
                row: place.index,
                card: entry.card()?,
            }),
            _ => None,
        })
}

//! The board editor: a draft, the place that takes the next card, and undo.

use freecell_game::Origin;
use freecell_rules::{
    Card, CellCount, Position, Rank, Suit,
    text::{BoardError, WrittenBoard},
};

use super::draft::{Draft, Place};

/// How many of the latest changes can still be undone once the editor has been closed.
const STORED_CHANGES: usize = 20;

/// A board being entered.
#[derive(Debug)]
pub struct Editor {
    /// The cards entered so far.
    pub draft: Draft,
    /// The place that takes the next card.
    pub cursor: Place,
    /// The card of the grid that the keyboard is on.
    pub grid_cursor: Card,
    /// The game that the draft makes, once it is complete.
    pub origin: Option<Origin>,
    /// What could not be read in the text just pasted.
    pub unread: Option<BoardError>,
    /// The text just pasted with its rows and columns exchanged, if it may mean that.
    pub transposed: Option<Draft>,
    /// The place from which the card just placed was taken, if that now awaits another.
    pub vacated: Option<Place>,
    /// The position that was on the table.
    pub table: Option<Position>,
    /// The column being filled, which the cursor returns to after a correction.
    column: usize,
    /// The card just placed. A second tap on it is a slip.
    last_card: Option<Card>,
    /// A rank that has been typed, and awaits its suit.
    pub(super) typed_rank: Option<Rank>,
    history: Vec<(Draft, Place, usize)>,
}

impl Editor {
    /// Goes on from what [`Editor::to_store`] gave. A draft with no card gets these cells.
    pub(crate) fn new(stored: &str, cells: CellCount, table: Option<Position>) -> Editor {
        let mut drafts = stored.split('\n').filter_map(Draft::read);
        let mut editor = Editor {
            draft: drafts.next().unwrap_or_else(|| Draft::new(cells)),
            cursor: Place::default(),
            grid_cursor: Card::new(Rank::ACE, Suit::Clubs),
            origin: None,
            unread: None,
            transposed: None,
            vacated: None,
            table,
            column: 0,
            last_card: None,
            typed_rank: None,
            history: Vec::new(),
        };
        editor.start_over();
        for draft in drafts {
            editor.replace(draft);
        }
        if editor.draft.is_empty() {
            editor.draft = Draft::new(cells);
        }
        editor
    }

    /// The latest drafts, one a line, so that a slip can be undone after Back or a reload.
    pub(crate) fn to_store(&self) -> String {
        let recent = &self.history[self.history.len().saturating_sub(STORED_CHANGES)..];
        let mut lines = String::new();
        for (draft, ..) in recent {
            lines += &format!("{draft}\n");
        }
        lines + &self.draft.to_string()
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Whether the cursor is on a card or a blank, which can then be removed.
    pub fn can_remove(&self) -> bool {
        self.draft.at(self.cursor).is_some()
    }

    /// Whether a blank can be inserted at the cursor.
    pub fn can_insert(&self) -> bool {
        let number = self.cursor.number;
        self.can_remove() && self.draft.piles[number].len() < Draft::room(number)
    }

    pub(crate) fn select(&mut self, place: Place) {
        if place.number < self.draft.piles.len() {
            let index = place.index.min(self.draft.end(place.number).index);
            self.cursor = Place { index, ..place };
            self.last_card = None;
        }
    }

    /// Puts a card at the cursor. One that was elsewhere changes places with what was there.
    ///
    /// Returns the cards placed: none, that one, or that one and the last of the board.
    pub(crate) fn place(&mut self, card: Card) -> Vec<Card> {
        let (cursor, there) = (self.cursor, self.draft.at(self.cursor));
        let pile = &self.draft.piles[cursor.number];
        // That is where the last card of a deal has just placed itself.
        let ends_pile = there.is_none() && pile.last() == Some(&Some(card));
        if self.last_card == Some(card) || there == Some(Some(card)) || ends_pile {
            return Vec::new();
        }
        self.begin_change();
        let replaced = self.draft.put(cursor, None);
        if let [old] = self.draft.find(Some(card))[..] {
            self.draft.put(old, replaced);
            // A cell may stay empty, and on a complete board an uncovered card simply moves.
            let pile = &mut self.draft.piles[old.number];
            let is_uncovered = old.index + 1 == pile.len();
            if replaced.is_none() && (old.is_cell() || is_uncovered && self.origin.is_some()) {
                pile.pop();
            } else if replaced.is_none() {
                self.vacated = Some(old);
            }
        }
        self.draft.put(cursor, Some(card));
        (self.last_card, self.grid_cursor) = (Some(card), card);

        let mut placed = vec![card];
        if let Some((place, last)) = self.draft.last_card() {
            self.draft.put(place, Some(last));
            placed.push(last);
        }
        self.cursor = match there {
            None => self.place_after(cursor),
            Some(_) => self.draft.first_fault().unwrap_or_else(|| self.open_end()),
        };
        placed
    }

    /// Where to go on after adding a card to the end of a pile.
    fn place_after(&mut self, place: Place) -> Place {
        if place.is_cell() {
            let mut cells = place.number..self.draft.piles.len();
            let free = cells.find(|&number| self.draft.piles[number].is_empty());
            return free.map_or_else(|| self.open_end(), |number| self.draft.end(number));
        }
        self.column = place.number;
        self.open_end()
    }

    /// The end of the column being filled or, once that has as many cards as a deal, of the next.
    fn open_end(&self) -> Place {
        let draft = &self.draft;
        let next = draft
            .short_column(self.column)
            .or_else(|| draft.first_fault());
        (next.filter(|_| draft.has_dealt_length(self.column))).unwrap_or(draft.end(self.column))
    }

    /// Takes away the card or blank at the cursor. The cards on it move up.
    pub(crate) fn remove(&mut self) {
        if self.can_remove() {
            self.begin_change();
            self.draft.piles[self.cursor.number].remove(self.cursor.index);
        }
    }

    /// Makes room at the cursor for a card that was left out.
    pub(crate) fn insert(&mut self) {
        if self.can_insert() {
            self.begin_change();
            self.draft.piles[self.cursor.number].insert(self.cursor.index, None);
        }
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.history.pop() {
            (self.draft, self.cursor, self.column) = earlier;
            self.forget_last_change();
        }
    }

    /// Replaces the whole draft, which undo takes back like any other change.
    pub(crate) fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.begin_change();
            self.draft = draft;
            self.start_over();
        }
    }

    /// Takes the cards of pasted text where they were written.
    pub(crate) fn paste(&mut self, board: WrittenBoard, cells: CellCount) {
        let draft = |columns: [Vec<Option<Card>>; 8]| {
            let mut piles = Vec::from(columns);
            for pile in &mut piles {
                pile.truncate(Draft::room(0));
            }
            let cells = board.cells[..cells.get()].iter();
            piles.extend(cells.map(|cell| cell.iter().copied().map(Some).collect()));
            Draft {
                piles,
                ceilings: board.foundations,
            }
        };
        self.replace(draft(board.columns));
        self.transposed = board.transposed.map(draft);
        // The draft itself shows repeated and missing cards, and the doubt about rows.
        self.unread = board.error.filter(|error| match error {
            BoardError::NotACard { .. } => true,
            BoardError::ColumnCount { .. } => {
                self.transposed.is_none() && self.draft.position().is_none()
            }
            _ => false,
        });
    }

    /// Reads the pasted text the other way, which can be done again.
    pub(crate) fn transpose(&mut self) {
        if let Some(other) = self.transposed.take() {
            let first = self.draft.clone();
            self.replace(other);
            self.transposed = Some(first);
        }
    }

    /// Lets the foundations hold the cards that pasted text left out.
    pub(crate) fn send_missing_home(&mut self) {
        self.begin_change();
        self.draft.ceilings = Draft::NO_CEILINGS;
    }

    /// Changes the number of cells, unless that would drop a card.
    pub(crate) fn set_cells(&mut self, cells: CellCount) {
        let mut draft = self.draft.clone();
        if draft.piles.iter().skip(8 + cells.get()).all(Vec::is_empty) {
            draft.piles.resize(8 + cells.get(), Vec::new());
            self.replace(draft);
        }
    }

    /// Brings [`Editor::origin`] up to date, and returns whether it changed.
    pub(crate) fn update_origin(&mut self) -> bool {
        // A first king makes a whole board, with every other card home, but is only a beginning.
        let is_begun = self.draft.piles[1..].iter().any(|pile| !pile.is_empty());
        let position =
            (self.draft.position()).filter(|it| is_begun || it.finishing_moves().is_none());
        let has_changed = position != self.origin.as_ref().map(Origin::position);
        if has_changed {
            self.origin = position.map(Origin::of);
        }
        has_changed
    }

    fn begin_change(&mut self) {
        self.history
            .push((self.draft.clone(), self.cursor, self.column));
        self.forget_last_change();
    }

    fn forget_last_change(&mut self) {
        (self.unread, self.transposed, self.vacated) = (None, None, None);
        self.last_card = None;
    }

    /// Puts the cursor on a new draft's first fault, or else in the last column that has a card.
    fn start_over(&mut self) {
        let last = self.draft.piles[..8]
            .iter()
            .rposition(|pile| !pile.is_empty());
        self.column = last.unwrap_or(0);
        self.cursor = self.draft.first_fault().unwrap_or_else(|| self.open_end());
    }
}

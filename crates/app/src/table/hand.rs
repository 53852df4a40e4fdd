//! The player's hand: from presses, drags and keys to the move that they mean.

use freecell_game::{Cursor, Direction, Hit, Millis, QuickMoves, Selection, Slot};
use freecell_rules::{Card, Move, Pile, Position, Refusal, Suit};

/// The longest wait between the two clicks of a double click.
const DOUBLE_CLICK_MS: Millis = 450;

/// What a gesture comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    PickUp(Selection),
    PutBack,
    /// A legal move.
    Play(Move),
    /// A legal move whose cards have been dragged to their place.
    Drop(Move),
    Refuse(Refusal),
    /// A card was asked for its most sensible move, and has none.
    Nowhere,
}

#[derive(Default)]
pub(crate) struct Hand {
    selection: Option<Selection>,
    /// The card just clicked, and when, if a second click would make a double click.
    first_click: Option<(Card, Millis)>,
    quick_moves: QuickMoves,
    /// The quick move just chosen. Any other move ends that card's tour of the table.
    quick_move: Option<Move>,
    cursor: Cursor,
    /// Whether the player last used the keyboard, and so sees the cursor.
    is_cursor_shown: bool,
}

impl Hand {
    /// The cards that have been picked up.
    pub(crate) fn selection(&self) -> Option<Selection> {
        self.selection
    }

    /// Lets go of everything, since the position has changed, by this move if by any.
    pub(crate) fn position_changed(&mut self, played: Option<Move>) {
        if played.is_none() || played != self.quick_move.take() {
            self.quick_moves.forget();
        }
        self.first_click = None;
        self.put_back();
    }

    /// Puts back any cards.
    pub(crate) fn put_back(&mut self) -> Option<Intent> {
        self.selection.take().map(|_| Intent::PutBack)
    }

    /// A pointer has gone down, so the keyboard's cursor is out of sight.
    pub(crate) fn hide_cursor(&mut self) {
        self.is_cursor_shown = false;
    }

    /// A click or a tap, on a place or on the bare table.
    pub(crate) fn click(
        &mut self,
        position: &Position,
        hit: Option<Hit>,
        one_tap: bool,
        now: Millis,
    ) -> Option<Intent> {
        let first_click = self.first_click.take();
        let Some(Hit { slot, card }) = hit else {
            return self.put_back();
        };
        if let Some(held) = self.selection.filter(|held| held.pile != slot.pile()) {
            return Some(self.put_down(position, held, slot.pile()));
        }
        let Some(card) = card else {
            return self.put_back();
        };
        let is_double =
            first_click.is_some_and(|(first, at)| first == card && now < at + DOUBLE_CLICK_MS);
        match Selection::of(position, card) {
            None => Some(Intent::Refuse(Refusal::FromHome)),
            Some(_) if is_double || one_tap && self.selection.is_none() => {
                Some(self.quick_move(position, card))
            }
            Some(clicked) => {
                self.first_click = Some((card, now));
                if self.selection == Some(clicked) {
                    self.put_back()
                } else {
                    Some(self.pick_up(clicked))
                }
            }
        }
    }

    /// A card's most sensible move.
    pub(crate) fn quick_move(&mut self, position: &Position, card: Card) -> Intent {
        self.selection = None;
        let choice = self.quick_moves.choose(position, card);
        self.quick_move = choice.ok();
        match choice {
            Ok(mv) => Intent::Play(mv),
            Err(Some(refusal)) => Intent::Refuse(refusal),
            Err(None) => Intent::Nowhere,
        }
    }

    /// Puts cards down on a pile.
    pub(crate) fn put_down(&mut self, position: &Position, held: Selection, to: Pile) -> Intent {
        self.selection = None;
        held.move_to(position, to)
            .map_or_else(Intent::Refuse, Intent::Play)
    }

    /// Lets go of dragged cards, over a pile or over none.
    pub(crate) fn drop_on(
        &mut self,
        position: &Position,
        held: Selection,
        pile: Option<Pile>,
    ) -> Option<Intent> {
        self.selection = None;
        Some(
            held.drag_to(position, pile?)
                .map_or_else(Intent::Refuse, Intent::Drop),
        )
    }

    /// Holds these cards again, or none.
    pub(crate) fn restore(&mut self, selection: Option<Selection>) {
        self.selection = selection;
    }

    fn pick_up(&mut self, selection: Selection) -> Intent {
        self.selection = Some(selection);
        Intent::PickUp(selection)
    }

    /// The keyboard's cursor. The first column stands in for a place that this game does not have.
    pub(crate) fn cursor(&self, position: &Position) -> Cursor {
        let exists = Slot::all(position.rules()).any(|slot| slot == self.cursor.slot);
        if exists {
            self.cursor
        } else {
            Cursor::default()
        }
    }

    pub(crate) fn is_cursor_shown(&self) -> bool {
        self.is_cursor_shown
    }

    /// Shows the cursor on a slot, keeping its depth if it is there already.
    pub(crate) fn show_cursor(&mut self, slot: Slot) {
        self.follow_focus(slot);
        self.is_cursor_shown = true;
    }

    /// A slot has taken the focus, by whatever means.
    pub(crate) fn follow_focus(&mut self, slot: Slot) {
        if self.cursor.slot != slot {
            self.cursor = Cursor::at(slot);
        }
    }

    pub(crate) fn move_cursor(&mut self, position: &Position, direction: Direction) {
        let cursor = self.cursor(position);
        self.cursor = cursor.moved(direction, position, self.selection.is_some());
    }

    /// Enter on a slot: picks up the cards under the cursor, or puts those in hand down.
    pub(crate) fn activate(&mut self, position: &Position, slot: Slot) -> Option<Intent> {
        self.follow_focus(slot);
        Some(match (self.selection, self.cursor.selection(position)) {
            (Some(held), _) if held.pile == slot.pile() => return self.put_back(),
            (Some(held), _) => self.put_down(position, held, slot.pile()),
            (None, Some(selection)) => self.pick_up(selection),
            (None, None) if slot.pile() == Pile::Home => Intent::Refuse(Refusal::FromHome),
            (None, None) => Intent::Refuse(Refusal::EmptySource),
        })
    }

    /// Half of a move in notation, which means the same as Enter on that pile's uncovered card.
    pub(crate) fn type_pile(&mut self, position: &Position, pile: Pile) -> Option<Intent> {
        let slot = match pile {
            _ if !position.rules().has(pile) => {
                self.selection = None;
                return Some(Intent::Refuse(match pile {
                    Pile::Column(_) => Refusal::NoSuchColumn,
                    Pile::Cell(_) | Pile::Home => Refusal::NoSuchCell,
                }));
            }
            Pile::Cell(cell) => Slot::Cell(cell),
            Pile::Column(column) => Slot::Column(column),
            Pile::Home => {
                let top = self.selection.and_then(|held| held.cards(position).last());
                Slot::Foundation(top.map_or(Suit::Clubs, |card| card.suit()))
            }
        };
        (self.cursor, self.is_cursor_shown) = (Cursor::at(slot), true);
        self.activate(position, slot)
    }
}

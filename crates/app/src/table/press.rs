//! One press of a pointer, which turns out to be a click, a hold or a drag.

use freecell_game::{Geometry, Hit, Millis, Point, Selection, Slot};
use freecell_rules::{Card, Pile, Position, Refusal};

use super::drop::landing;
use crate::input::Pointer;

/// How far a mouse, and a finger, may slip during a click.
const MOUSE_SLIP: i32 = 5;
const FINGER_SLIP: i32 = 9;
/// A press that lasts this long without moving is a hold.
const HOLD_MS: Millis = 400;

pub(crate) struct Press {
    pointer: Pointer,
    /// What was drawn under it.
    hit: Option<Hit>,
    /// How far it is from where it went down.
    offset: Point,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// It becomes a hold at this time, if it can.
    Pressed(Option<Millis>),
    /// Held still, showing this card whole.
    Showing(Card),
    Dragging(Selection),
    /// It can no longer become anything.
    Spent,
}

/// What a press turned out to be.
pub(crate) enum Release {
    Click(Option<Hit>),
    RightClick(Card),
    /// A drag, and the pile that it ended on unless it was called off.
    Drop(Selection, Option<Pile>),
}

impl Press {
    pub(crate) fn new(pointer: Pointer, hit: Option<Hit>, now: Millis) -> Press {
        Press {
            state: State::Pressed((pointer.button == 0).then_some(now + HOLD_MS)),
            pointer,
            hit,
            offset: Point::default(),
        }
    }

    pub(crate) fn is_of(&self, pointer: &Pointer) -> bool {
        self.pointer.id == pointer.id
    }

    pub(crate) fn dragged(&self) -> Option<Selection> {
        match self.state {
            State::Dragging(selection) => Some(selection),
            _ => None,
        }
    }

    pub(crate) fn offset(&self) -> Point {
        self.offset
    }

    pub(crate) fn shown_card(&self) -> Option<Card> {
        match self.state {
            State::Showing(card) => Some(card),
            _ => None,
        }
    }

    /// When it becomes a hold.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        match self.state {
            State::Pressed(hold) => hold,
            _ => None,
        }
    }

    /// Shows a covered card whole, or the card that a foundation needs next. With cards `in_hand`,
    /// a slow click elsewhere is still a move.
    pub(crate) fn hold(&mut self, position: &Position, in_hand: Option<Selection>) {
        let hit = (self.hit).filter(|hit| in_hand.is_none_or(|held| held.pile == hit.slot.pile()));
        let shown = hit.and_then(|Hit { slot, card }| match slot {
            Slot::Foundation(suit) => position.needed(suit),
            _ => card.filter(|&card| slot.top(position) != Some(card)),
        });
        self.state = shown.map_or(State::Pressed(None), State::Showing);
    }

    /// The pointer has moved. It is refused if it tries to drag cards that are not a run.
    pub(crate) fn move_to(&mut self, at: Point, position: &Position) -> Result<(), Refusal> {
        self.offset = Point {
            x: at.x - self.pointer.at.x,
            y: at.y - self.pointer.at.y,
        };
        let may_drag = matches!(self.state, State::Pressed(_) | State::Showing(_))
            && self.pointer.button == 0
            && self.has_slipped();
        let pulled = (self.hit).and_then(|hit| Selection::of(position, hit.card?));
        match (pulled.filter(|_| may_drag), self.state) {
            (Some(selection), _) if selection.is_run(position) => {
                self.state = State::Dragging(selection);
            }
            (Some(_), State::Pressed(_)) => {
                self.state = State::Spent;
                return Err(Refusal::NotARun);
            }
            _ => {}
        }
        Ok(())
    }

    /// The pointer was lifted at `at`, which is `None` outside the table.
    pub(crate) fn release(
        mut self,
        at: Option<Point>,
        position: &Position,
        geometry: &Geometry,
    ) -> Option<Release> {
        if let Some(at) = at {
            (self.offset.x, self.offset.y) = (at.x - self.pointer.at.x, at.y - self.pointer.at.y);
        }
        let slot_under = |point| geometry.hit(position, point).map(|hit| hit.slot);
        // Sliding off before letting go calls a click off.
        let has_slid_off =
            self.has_slipped() && at.and_then(slot_under) != slot_under(self.pointer.at);
        match self.state {
            State::Pressed(_) if has_slid_off => None,
            State::Pressed(_) if self.pointer.button == 0 => Some(Release::Click(self.hit)),
            State::Pressed(_) => Some(Release::RightClick(self.hit?.card?)),
            State::Dragging(held) => {
                let pile = at.and_then(|_| landing(position, geometry, held, self.offset));
                Some(Release::Drop(held, pile))
            }
            State::Showing(_) | State::Spent => None,
        }
    }

    fn has_slipped(&self) -> bool {
        let slip = if self.pointer.is_mouse {
            MOUSE_SLIP
        } else {
            FINGER_SLIP
        };
        self.offset.x.abs().max(self.offset.y.abs()) > slip
    }
}

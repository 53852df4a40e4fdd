//! One press of a pointer, which turns out to be a click, a hold or a drag.

use freecell_game::{Geometry, Hit, Millis, Point, Selection, Slot};
use freecell_rules::{Card, Pile, Position, Refusal};

use super::drop::landing;
use crate::input::Pointer;

/// How far a mouse, and a finger, go before the cards follow.
const MOUSE_PULL: i32 = 5;
const FINGER_PULL: i32 = 9;
/// How far each may slip during a click, even off its card.
const MOUSE_SLIP: i32 = 10;
const FINGER_SLIP: i32 = 15;
/// A press that lasts this long without moving is a hold.
const HOLD_MS: Millis = 400;

pub(crate) struct Press {
    pointer: Pointer,
    /// What was drawn under it.
    hit: Option<Hit>,
    /// How far it is from where it went down.
    offset: Point,
    strayed: Strayed,
    state: State,
}

/// The farthest that a press has gone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strayed {
    Barely,
    WithinItsCard,
    Away,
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
    /// A right click on an uncovered card.
    RightClick(Card),
    /// One on a covered card, which it has been showing.
    Look(Card),
    /// A drag, and the pile that it ended on unless it was called off.
    Drop(Selection, Option<Pile>),
}

impl Press {
    pub(crate) fn new(
        pointer: Pointer,
        hit: Option<Hit>,
        position: &Position,
        now: Millis,
    ) -> Press {
        Press {
            state: match pointer.button {
                0 => State::Pressed(Some(now + HOLD_MS)),
                _ => (hit.and_then(|hit| covered(hit, position)))
                    .map_or(State::Pressed(None), State::Showing),
            },
            pointer,
            hit,
            offset: Point::default(),
            strayed: Strayed::Barely,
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
        let shown = hit.and_then(|hit| match hit.slot {
            Slot::Foundation(suit) => position.needed(suit),
            _ => covered(hit, position),
        });
        self.state = shown.map_or(State::Pressed(None), State::Showing);
    }

    /// The pointer has moved. It is refused if it pulls at cards that cannot move.
    pub(crate) fn move_to(
        &mut self,
        at: Point,
        position: &Position,
        geometry: &Geometry,
    ) -> Result<(), Refusal> {
        self.follow(at, position, geometry);
        let is_pulling = matches!(self.state, State::Pressed(_) | State::Showing(_))
            && self.pointer.button == 0
            && self.is_beyond(MOUSE_PULL, FINGER_PULL);
        let Some(card) = self.hit.and_then(|hit| hit.card).filter(|_| is_pulling) else {
            return Ok(());
        };
        let refusal = match Selection::of(position, card) {
            Some(selection) if selection.is_run(position) => {
                self.state = State::Dragging(selection);
                return Ok(());
            }
            Some(_) => position.rules().building().not_a_run(),
            None => Refusal::FromHome,
        };
        // A finger that shows a card may well wander off it.
        if self.strayed == Strayed::Away && self.shown_card() != Some(card) {
            self.state = State::Spent;
            return Err(refusal);
        }
        Ok(())
    }

    /// The pointer was lifted, within the table or outside it.
    pub(crate) fn release(
        mut self,
        lifted: &Pointer,
        is_inside: bool,
        position: &Position,
        geometry: &Geometry,
    ) -> Option<Release> {
        self.follow(lifted.at, position, geometry);
        let slot_under = |point| geometry.hit(position, point).map(|hit| hit.slot);
        // Sliding off before letting go calls a click off.
        let has_slid_off = self.strayed == Strayed::Away
            && (!is_inside || slot_under(lifted.at) != slot_under(self.pointer.at));
        // On a busy page, the time for a hold can come before the news that the press had ended.
        let was_brief = lifted.time < self.pointer.time + HOLD_MS;
        match (self.state, self.pointer.button) {
            (State::Dragging(held), _) => {
                let pile = landing(position, geometry, held, self.offset).filter(|_| is_inside);
                Some(match (self.strayed, pile) {
                    (Strayed::Barely, _) | (Strayed::WithinItsCard, None) => {
                        Release::Click(self.hit)
                    }
                    _ => Release::Drop(held, pile),
                })
            }
            _ if has_slid_off => None,
            (State::Pressed(_), 0) => Some(Release::Click(self.hit)),
            (State::Showing(_), 0) => was_brief.then_some(Release::Click(self.hit)),
            (State::Pressed(_), _) => Some(Release::RightClick(self.hit?.card?)),
            (State::Showing(card), _) => was_brief.then_some(Release::Look(card)),
            (State::Spent, _) => None,
        }
    }

    fn follow(&mut self, at: Point, position: &Position, geometry: &Geometry) {
        (self.offset.x, self.offset.y) = (at.x - self.pointer.at.x, at.y - self.pointer.at.y);
        let is_on_its_card =
            self.hit.is_some_and(|it| it.card.is_some()) && geometry.hit(position, at) == self.hit;
        self.strayed = self
            .strayed
            .max(match self.is_beyond(MOUSE_SLIP, FINGER_SLIP) {
                false => Strayed::Barely,
                true if is_on_its_card => Strayed::WithinItsCard,
                true => Strayed::Away,
            });
    }

    fn is_beyond(&self, mouse: i32, finger: i32) -> bool {
        let reach = if self.pointer.is_mouse { mouse } else { finger };
        self.offset.x.abs().max(self.offset.y.abs()) > reach
    }
}

/// The card that was hit, if another covers it.
fn covered(hit: Hit, position: &Position) -> Option<Card> {
    hit.card
        .filter(|&card| hit.slot.top(position) != Some(card))
}

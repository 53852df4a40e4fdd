//! The rest of a gesture that has already acted.
//!
//! People double-click what needs one click. By the second click, something else lies under the
//! pointer: another card, a dialog's backdrop, the next row of a list. That click is a *leftover*, and
//! does nothing.

use freecell_game::{Millis, Point};

use crate::{event::Target, input::Pointer};

/// The longest wait between the two presses of a finger or of the right button, whose clicks the
/// system does not count.
const DOUBLE_TAP_MS: Millis = 350;
/// The same after a one-tap move, where a slower second tap is meant for the next card.
const ONE_TAP_MS: Millis = 250;
/// How far apart the two presses may land.
const MOUSE_REACH: i32 = 8;
const FINGER_REACH: i32 = 24;

/// Tells a leftover from a new press.
#[derive(Default)]
pub(crate) struct SecondClick {
    /// Where in the window the latest press landed, and whether the system counts its clicks.
    press: (Point, bool),
    /// When it went down, or came up.
    time: Millis,
    /// How many `click`s are still to come. A busy phone sends a tap's after the next has begun.
    awaited_clicks: u32,
    is_leftover: bool,
    last_action: Option<Action>,
}

/// A press that did something.
struct Action {
    at: Point,
    /// Until when a press at that spot is a leftover, unless that is for the system to say.
    lasts_until: Option<Millis>,
    target: Target,
}

impl SecondClick {
    /// A pointer went down.
    pub(crate) fn pressed(&mut self, pointer: &Pointer) {
        let reach = if pointer.is_mouse {
            MOUSE_REACH
        } else {
            FINGER_REACH
        };
        let here = pointer.in_window;
        let is_near = |at: Point| (at.x - here.x).abs().max((at.y - here.y).abs()) <= reach;
        if pointer.is_mouse || !is_near(self.press.0) || pointer.time >= self.time + DOUBLE_TAP_MS {
            self.awaited_clicks = 0;
        }
        self.awaited_clicks += u32::from(pointer.button == 0);
        self.press = (here, pointer.is_mouse && pointer.button == 0);
        self.time = pointer.time;
        self.last_action.take_if(|action| !is_near(action.at));
        let until = (self.last_action.as_ref()).and_then(|action| action.lasts_until);
        self.is_leftover = until.is_some_and(|until| pointer.time < until);
    }

    /// A pointer came up.
    pub(crate) fn released(&mut self, pointer: &Pointer) {
        self.time = pointer.time;
    }

    /// The system says that the mouse press just made is this many in a row.
    pub(crate) fn counted(&mut self, count: u32) {
        let is_counted = |action: &mut Action| action.lasts_until.is_none();
        if count > 1 {
            self.is_leftover |= self.last_action.as_mut().is_some_and(is_counted);
        } else {
            self.last_action.take_if(is_counted);
        }
    }

    /// A `click` has come. Returns whether it ends a press.
    pub(crate) fn clicked(&mut self) -> bool {
        let is_awaited = self.awaited_clicks > 0;
        self.awaited_clicks -= u32::from(is_awaited);
        is_awaited
    }

    /// Whether the latest press, which is on `target`, is to be ignored.
    pub(crate) fn ignores(&self, target: &Target) -> bool {
        let last = self.last_action.as_ref().map(|action| &action.target);
        let is_meant = match (last, target) {
            (Some(Target::Control(last)), Target::Control(control)) => control.may_follow(last),
            _ => false,
        };
        self.is_leftover && !is_meant
    }

    /// The latest press has done something to `target`, and what is left of it does nothing.
    pub(crate) fn acted(&mut self, target: Target) {
        let (_, is_counted) = self.press;
        self.note(target, (!is_counted).then_some(DOUBLE_TAP_MS));
    }

    /// The latest press has made a one-tap move.
    pub(crate) fn tapped(&mut self) {
        self.note(Target::Other, Some(ONE_TAP_MS));
    }

    fn note(&mut self, target: Target, wait: Option<Millis>) {
        self.is_leftover = true;
        self.last_action = Some(Action {
            at: self.press.0,
            lasts_until: wait.map(|wait| self.time + wait),
            target,
        });
    }
}

//! The rest of a gesture that has already acted.
//!
//! People double-click what needs one click. By the second click, something else lies under the
//! pointer: another card, a dialog's backdrop, the next row of a list. That click is a *leftover*,
//! and does nothing.

use freecell_game::{Millis, Point};

use crate::{event::Target, input::Pointer};

/// The longest wait between the two presses of a finger, of the right button, or of a mouse that
/// slipped. The system does not count these.
const DOUBLE_TAP_MS: Millis = 350;
/// The same after a one-tap move, which people who are used to double clicks make with two.
const ONE_TAP_MS: Millis = 450;
/// The same for clicks that the system counts, so that a long row of them is not all one gesture.
const DOUBLE_CLICK_MS: Millis = 600;
/// How far apart the two presses may land.
const MOUSE_REACH: i32 = 16;
const FINGER_REACH: i32 = 28;
/// How far apart they may land for the system to count them.
const COUNTED_REACH: i32 = 2;
/// How long after a pointer's last event its `click` may come. A busy phone sends the clicks of
/// several taps after all their presses.
const CLICK_LAG_MS: Millis = 2000;

/// Tells a leftover from a new press.
#[derive(Default)]
pub(crate) struct SecondClick {
    /// The latest press, with the time at which it went down or came up.
    press: Option<Pointer>,
    /// Until when a `click` is taken to end a press.
    clicks_until: Millis,
    is_leftover: bool,
    last_action: Option<Action>,
}

/// A press that did something.
struct Action {
    press: Pointer,
    target: Target,
    is_one_tap: bool,
}

impl SecondClick {
    /// A pointer went down.
    pub(crate) fn pressed(&mut self, pointer: &Pointer, now: Millis) {
        (self.press, self.clicks_until) = (Some(*pointer), now + CLICK_LAG_MS);
        let reach = if pointer.is_mouse {
            MOUSE_REACH
        } else {
            FINGER_REACH
        };
        (self.last_action).take_if(|it| distance(it.press.in_window, pointer.in_window) > reach);
        self.is_leftover = self.last_action.as_ref().is_some_and(|action| {
            let is_counted = is_main_mouse_button(pointer)
                && distance(action.press.in_window, pointer.in_window) <= COUNTED_REACH;
            match action.is_one_tap {
                true => pointer.time < action.press.time + ONE_TAP_MS,
                false => !is_counted && pointer.time < action.press.time + DOUBLE_TAP_MS,
            }
        });
    }

    /// A pointer came up.
    pub(crate) fn released(&mut self, pointer: &Pointer, now: Millis) {
        self.clicks_until = now + CLICK_LAG_MS;
        if let Some(press) = &mut self.press {
            press.time = pointer.time;
        }
    }

    /// An assistive tool has imitated a press, so the next `click` stands alone.
    pub(crate) fn imitated(&mut self) {
        self.clicks_until = 0;
    }

    /// The system says that the mouse press just made is this many in a row.
    pub(crate) fn counted(&mut self, count: u32) {
        if let (Some(press), Some(action)) = (&self.press, &self.last_action) {
            self.is_leftover |= count > 1
                && is_main_mouse_button(press)
                && press.time < action.press.time + DOUBLE_CLICK_MS;
        }
    }

    /// Whether a `click` that comes now ends a press.
    pub(crate) fn awaits_click(&self, now: Millis) -> bool {
        now < self.clicks_until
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
        self.is_leftover = true;
        self.last_action = (self.press).map(|press| Action {
            press,
            target,
            is_one_tap: false,
        });
    }

    /// The latest press has made a one-tap move.
    pub(crate) fn tapped(&mut self) {
        self.acted(Target::Other);
        if let Some(action) = &mut self.last_action {
            action.is_one_tap = true;
        }
    }
}

fn is_main_mouse_button(pointer: &Pointer) -> bool {
    pointer.is_mouse && pointer.button == 0
}

fn distance(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

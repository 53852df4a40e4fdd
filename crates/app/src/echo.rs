//! The rest of a gesture that has already acted.
//!
//! People double-click what needs one click. By the second click, something else lies under the
//! pointer: another card, a dialog's backdrop, the next row of a list. That click is an *echo*, and
//! does nothing.

use freecell_game::{Millis, Point};

use crate::{
    control::Control,
    event::{Pointer, Target},
};

/// The longest wait between the two clicks of a double click.
pub(crate) const DOUBLE_CLICK_MS: Millis = 450;
/// The same for a finger and for the right button, where the system does not count clicks.
const DOUBLE_TAP_MS: Millis = 350;
/// The same after a one-tap move, where a slower second tap is meant for the next card.
const ONE_TAP_MS: Millis = 250;
/// How far apart the two presses may land.
const MOUSE_REACH: i32 = 8;
const FINGER_REACH: i32 = 24;

/// Tells an echo from a new press.
#[derive(Default)]
pub(crate) struct Echo {
    /// Where the latest press landed, and whether the system counts its clicks.
    press: (Point, bool),
    last_action: Option<Action>,
    is_echo: bool,
}

/// A press that did something.
struct Action {
    at: Point,
    time: Millis,
    /// Until when a press at that spot is an echo, whatever the system says.
    echoes_until: Millis,
    target: Target,
}

impl Echo {
    /// A pointer went down.
    pub(crate) fn pressed(&mut self, pointer: &Pointer, now: Millis) {
        let reach = if pointer.is_mouse {
            MOUSE_REACH
        } else {
            FINGER_REACH
        };
        self.press = (pointer.at, pointer.is_mouse && pointer.button == 0);
        self.last_action.take_if(|action| {
            let distance = (action.at.x - pointer.at.x)
                .abs()
                .max((action.at.y - pointer.at.y).abs());
            distance > reach || now >= action.time + DOUBLE_CLICK_MS
        });
        self.is_echo = (self.last_action.as_ref()).is_some_and(|action| now < action.echoes_until);
    }

    /// The system says that the mouse press just made is this many in a row.
    pub(crate) fn counted(&mut self, count: u32) {
        let is_counted = |action: &Action| action.echoes_until == action.time;
        self.is_echo |= count > 1 && self.last_action.as_ref().is_some_and(is_counted);
    }

    /// Whether the latest press, which is on `target`, is to be ignored.
    pub(crate) fn ignores(&self, target: &Target) -> bool {
        let is_repeated = matches!(target, Target::Control(control, _) if control.repeats())
            && (self.last_action.as_ref()).is_some_and(|action| action.target == *target);
        // The cards of the editor's grid stay where they are, so a tap on a neighbour is meant.
        let is_card = |target: &Target| matches!(target, Target::Control(Control::PlaceCard, _));
        let is_next_card =
            (self.last_action.as_ref()).is_some_and(|action| is_card(&action.target));
        self.is_echo && !is_repeated && !(is_next_card && is_card(target))
    }

    /// The latest press has done something to `target`.
    pub(crate) fn acted(&mut self, target: Target, now: Millis) {
        let (_, is_counted) = self.press;
        self.note(target, now, if is_counted { 0 } else { DOUBLE_TAP_MS });
    }

    /// The latest press has made a one-tap move.
    pub(crate) fn tapped(&mut self, now: Millis) {
        self.note(Target::Other, now, ONE_TAP_MS);
    }

    fn note(&mut self, target: Target, now: Millis, wait: Millis) {
        self.last_action = Some(Action {
            at: self.press.0,
            time: now,
            echoes_until: now + wait,
            target,
        });
    }
}

//! The effects of one event, as the parts gather them.

use freecell_game::Millis;
use freecell_saves::Now;

use crate::effect::{Effect, Focus};

/// The time of the event being handled, and what has been asked for so far.
pub(crate) struct Outbox {
    now: Now,
    effects: Vec<Effect>,
}

impl Outbox {
    pub(crate) fn new(now: Now) -> Outbox {
        Outbox {
            now,
            effects: Vec::new(),
        }
    }

    /// Another event has come.
    pub(crate) fn set_time(&mut self, now: Now) {
        self.now = now;
    }

    pub(crate) fn now(&self) -> Now {
        self.now
    }

    /// The time on a clock that never jumps.
    pub(crate) fn time(&self) -> Millis {
        self.now.steady
    }

    /// Whether this deadline has come.
    pub(crate) fn is_due(&self, deadline: Option<Millis>) -> bool {
        deadline.is_some_and(|deadline| deadline <= self.time())
    }

    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The effects, with those last that need the drawing and the storage requests to be done.
    pub(crate) fn take(&mut self) -> Vec<Effect> {
        let is_last =
            |effect: &mut Effect| matches!(effect, Effect::Focus(_) | Effect::AcceptUpdate);
        let last: Vec<Effect> = self.effects.extract_if(.., is_last).collect();
        self.effects.extend(last);
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn focus(&mut self, focus: Focus) {
        self.push(Effect::Focus(focus));
    }

    pub(crate) fn say(&mut self, text: String) {
        self.push(Effect::Say(text));
    }
}

//! The address bar, and the browser's history.
//!
//! Each game is a step. A dialog or a panel adds an *overlay step* above its game's, so that Back
//! closes it. Closing it any other way leaves that step in place, since going back takes a moment
//! during which the player may do something else. The next overlay or the next game takes it over,
//! and Back passes through it.

use crate::{
    effect::{Effect, Step},
    services::Outbox,
};

pub(super) struct Address {
    /// The query in the address bar, without its `?`.
    query: String,
    /// On an overlay step, the query of the step below it.
    below: Option<String>,
    /// What the next change of query does.
    next: History,
}

/// What a change of game does to the browser's history.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum History {
    /// It is a step of its own, which Back undoes.
    NewStep,
    #[default]
    SameStep,
}

/// What Back or Forward means.
pub(super) enum Travel {
    /// Back from an overlay step.
    CloseOverlay,
    /// To another game's step.
    Open(String),
}

impl Address {
    pub(super) fn new(query: &str, on_overlay_step: bool) -> Address {
        let query = query.trim_start_matches('?').to_owned();
        Address {
            below: on_overlay_step.then(|| query.clone()),
            query,
            next: History::SameStep,
        }
    }

    /// Something else is about to be shown.
    pub(super) fn advance(&mut self, history: History) {
        if history == History::NewStep {
            self.next = history;
        }
    }

    /// Makes the address bar name what is on screen.
    pub(super) fn show(&mut self, query: String, has_overlay: bool, out: &mut Outbox) {
        let history = std::mem::take(&mut self.next);
        // A panel that has an address of its own leaves the game's on the step below.
        let opens_overlay = has_overlay && self.below.is_none() && history == History::SameStep;
        if opens_overlay {
            self.below = Some(std::mem::replace(&mut self.query, query));
            return self.write(true, out);
        }
        if query != self.query {
            // A new game takes the place of an overlay step.
            let is_new = history == History::NewStep && self.below.take().is_none();
            self.query = query;
            self.write(is_new, out);
        }
        if has_overlay && self.below.is_none() {
            self.below = Some(self.query.clone());
            self.write(true, out);
        }
    }

    /// The player went Back or Forward.
    pub(super) fn travelled(&mut self, query: &str, on_overlay_step: bool) -> Travel {
        let below = self.below.take();
        *self = Address::new(query, on_overlay_step);
        if !on_overlay_step && below.as_ref() == Some(&self.query) {
            Travel::CloseOverlay
        } else {
            Travel::Open(self.query.clone())
        }
    }

    fn write(&self, is_new: bool, out: &mut Outbox) {
        out.push(Effect::SetAddress(Step {
            query: self.query.clone(),
            is_new,
            is_overlay: self.below.is_some(),
        }));
    }
}

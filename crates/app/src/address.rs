//! The address bar, and the browser's history.
//!
//! Each game is a step. A dialog or a panel adds an *overlay step* above its game's, so that Back
//! closes it. Closing it any other way leaves that step in place, since going back takes a moment
//! during which the player may do something else. The next overlay or the next game takes it over,
//! and Back passes through it.

use crate::{
    effect::{Effect, Step},
    outbox::Outbox,
};

pub(crate) struct Address {
    /// The query in the address bar, without its `?`.
    query: String,
    /// On an overlay step, the query of the step below it.
    below: Option<String>,
    /// Whether the next change of query is a new step.
    is_step_due: bool,
}

/// What Back or Forward means.
pub(crate) enum Travel {
    /// Back from an overlay step.
    CloseOverlay,
    /// To another game's step.
    Open(String),
}

impl Address {
    pub(crate) fn new(query: &str, on_overlay_step: bool) -> Address {
        let query = query.trim_start_matches('?').to_owned();
        Address {
            below: on_overlay_step.then(|| query.clone()),
            query,
            is_step_due: false,
        }
    }

    /// Makes what is about to be shown a step of its own.
    pub(crate) fn begin_step(&mut self) {
        self.is_step_due = true;
    }

    /// Makes the address bar name what is on screen.
    pub(crate) fn show(&mut self, query: String, has_overlay: bool, out: &mut Outbox) {
        let is_step = std::mem::take(&mut self.is_step_due);
        if query != self.query {
            // A new game takes the place of an overlay step.
            let is_new = is_step && self.below.take().is_none();
            self.query = query;
            self.write(is_new, out);
        }
        if has_overlay && self.below.is_none() {
            self.below = Some(self.query.clone());
            self.write(true, out);
        }
    }

    /// The player went Back or Forward.
    pub(crate) fn travelled(&mut self, query: &str, on_overlay_step: bool) -> Travel {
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

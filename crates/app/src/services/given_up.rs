//! The game that New game gave up.

use freecell_game::Origin;
use freecell_saves::Library;

/// The stored value that holds a [`GivenUp`], so that the offer outlasts a reload.
const GIVEN_UP: &str = "given-up";

/// The game that New game gave up, which is offered back until the next one has a move.
pub(crate) struct GivenUp {
    /// Its record's id.
    pub(crate) id: String,
    pub(crate) origin: Origin,
    /// The deal that took its place.
    pub(crate) replaced_by: Origin,
}

impl GivenUp {
    pub(crate) fn stored(library: &Library) -> Option<GivenUp> {
        let mut fields = library.value(GIVEN_UP)?.splitn(3, ' ').map(str::to_owned);
        Some(GivenUp {
            origin: fields.next()?.try_into().ok()?,
            replaced_by: fields.next()?.try_into().ok()?,
            id: fields.next()?,
        })
    }

    pub(crate) fn store(&self, library: &mut Library) {
        let text = format!("{} {} {}", self.origin, self.replaced_by, self.id);
        library.set_value(GIVEN_UP, &text);
    }

    pub(crate) fn forget(library: &mut Library) {
        library.set_value(GIVEN_UP, "");
    }
}

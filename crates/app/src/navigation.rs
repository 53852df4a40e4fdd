//! Changing game: the one on its way to the table, and those that the player may come back to.

use freecell_game::{Day, Origin, Replay};
use freecell_protocol::Dealt;
use freecell_saves::{Library, Session};

/// The stored value that holds a [`GivenUp`], so that the offer outlasts a reload.
const GIVEN_UP: &str = "given-up";

/// What comes with a game as it is put on the table.
#[derive(Default)]
pub(crate) struct Arrival {
    /// Whether it is a new step for the Back button.
    pub(crate) is_step: bool,
    pub(crate) replay: Option<Replay>,
    /// Whether it joins the player's games even if no move is made.
    pub(crate) is_kept: bool,
    /// Its vetting, if the site picked it.
    pub(crate) dealt: Option<Dealt>,
    /// The date whose daily deal it is known to be.
    pub(crate) daily: Option<Day>,
    /// The date whose daily deal a link says it is.
    pub(crate) claimed_daily: Option<Day>,
}

impl Arrival {
    /// A game that the player has asked for.
    pub(crate) fn step() -> Arrival {
        Arrival {
            is_step: true,
            ..Arrival::default()
        }
    }
}

#[derive(Default)]
pub(crate) struct Navigation {
    /// A game that waits, for a moment at most, to hear whether it was begun before.
    pub(crate) opening: Option<(Origin, Arrival)>,
    /// Whether the deal being waited for is a new step for the Back button.
    pub(crate) deal_is_step: bool,
    /// The last visit's game, if storage has yet to say that it is unfinished.
    pub(crate) sought: Option<Origin>,
    /// The game that was on the table when a replay took it.
    pub(crate) before_replay: Option<Session>,
}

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

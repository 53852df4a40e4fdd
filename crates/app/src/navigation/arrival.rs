//! What comes with a game or a mode as it is put on the table.

use freecell_game::{AnalysisLink, Day, Replay};
use freecell_protocol::Dealt;

use super::address::History;

/// What comes with a game.
#[derive(Default)]
pub(super) struct Arrival {
    pub(super) history: History,
    pub(super) replay: Option<Replay>,
    /// What the analysis board is to show, if it opens there.
    pub(super) analysis: Option<AnalysisLink>,
    /// Whether that replay is a solution, or the moves that a solution is to go on from.
    pub(super) is_solution: bool,
    /// The count that a link gives of a friend's win.
    pub(super) beat: Option<usize>,
    /// Whether it joins the player's games even if no move is made.
    pub(super) is_kept: bool,
    /// Its vetting, if the site picked it.
    pub(super) dealt: Option<Dealt>,
    /// The date whose daily deal it is known to be.
    pub(super) daily: Option<Day>,
    /// The date whose daily deal a link says it is.
    pub(super) claimed_daily: Option<Day>,
}

impl Arrival {
    /// A game that the player has asked for.
    pub(super) fn asked_for() -> Arrival {
        Arrival {
            history: History::NewStep,
            ..Arrival::default()
        }
    }
}

/// How the cards of another mode or game come to the table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entrance {
    Dealt,
    Plain,
}

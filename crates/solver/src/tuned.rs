//! Every learned or tuned number. None of them bears on a proof.
//!
//! All were chosen on deals above 2,000,000. `crates/tune` regenerates the weights, with the
//! greedy search's numbers below in force.

use std::sync::OnceLock;

use crate::{network::Network, rules::PackedRules};

/// What steers the searches in one kind of game.
pub(crate) struct Guidance {
    /// The network's weights.
    pub(crate) weights: &'static [u8],
    /// The network, once a search has needed it.
    network: OnceLock<Network>,
    /// The positions after which the greedy search gives up.
    pub(crate) greedy_positions: u32,
    /// The width of the first beam after a failed greedy search.
    pub(crate) first_win_width: u64,
    /// The positions that the exhaustive search gets after a beam, for each unit of that beam's
    /// width.
    pub(crate) exhaustive_share: u64,
}

/// FreeCell, with any table, and Relaxed FreeCell.
static FREECELL: Guidance = Guidance {
    weights: include_bytes!("weights/freecell.bin"),
    network: OnceLock::new(),
    greedy_positions: 4_000,
    first_win_width: 64,
    exhaustive_share: 200,
};

/// Baker's Game, with any table.
static BAKERS: Guidance = Guidance {
    weights: include_bytes!("weights/bakers.bin"),
    network: OnceLock::new(),
    greedy_positions: 300,
    first_win_width: 1,
    exhaustive_share: 10_000,
};

/// ForeCell.
static FORECELL: Guidance = Guidance {
    weights: include_bytes!("weights/forecell.bin"),
    network: OnceLock::new(),
    greedy_positions: 300,
    first_win_width: 16,
    exhaustive_share: 50,
};

/// Seahaven Towers and Eight Off.
static SEAHAVEN: Guidance = Guidance {
    weights: include_bytes!("weights/seahaven.bin"),
    network: OnceLock::new(),
    greedy_positions: 300,
    first_win_width: 1,
    exhaustive_share: 10_000,
};

/// The guidance for these rules.
pub(crate) fn guidance(rules: PackedRules) -> &'static Guidance {
    match (rules.by_suit, rules.kings_only) {
        (false, false) => &FREECELL,
        (false, true) => &FORECELL,
        (true, false) => &BAKERS,
        (true, true) => &SEAHAVEN,
    }
}

/// The trained network for these rules.
pub(crate) fn network(rules: PackedRules) -> &'static Network {
    let Guidance {
        weights, network, ..
    } = guidance(rules);
    network.get_or_init(|| Network::new(weights, rules))
}

/// What the greedy search takes off a score for each step made, where a move costs
/// [`MOVE`](crate::network::MOVE). More goes deeper sooner, and is slower to turn back.
pub(crate) const DEPTH_BONUS: i32 = 11;
/// What the greedy search adds to a score for each position already searched with the same
/// cards buried.
pub(crate) const REPEAT_PENALTY: i32 = 6;

/// The width of the first beam against a win that is too long.
pub(crate) const FITTING_WIDTH: u64 = 4;
/// How many times wider each further beam is.
pub(crate) const WIDENING: u64 = 4;
/// No beam follows a path that costs more.
pub(crate) const MAX_COST: u32 = 120;
/// How many levels a beam is expected to need beyond one for each costly step.
pub(crate) const SPARE_LEVELS: u64 = 3;
/// The positions that an optimal search spends for each unit of the width of its next beam.
pub(crate) const OPTIMAL_SHARE: u64 = 200;
/// What each move of the lower bound adds to a score in the beam.
pub(crate) const BOUND_WEIGHT: i32 = 12;

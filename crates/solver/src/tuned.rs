//! Every learned or tuned number. None of them bears on a proof.
//!
//! All were chosen on deals above 2,000,000. `crates/tune` regenerates the weights, with the
//! greedy search's numbers below in force.

/// The network's weights.
pub(crate) const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// What the greedy search takes off a score for each step made, where a move costs
/// [`MOVE`](crate::network::MOVE). More goes deeper sooner, and is slower to turn back.
pub(crate) const DEPTH_BONUS: i32 = 11;
/// What the greedy search adds to a score for each position already searched with the same
/// cards buried.
pub(crate) const REPEAT_PENALTY: i32 = 6;
/// The positions after which the greedy search gives up.
pub(crate) const GREEDY_POSITIONS: u32 = 4_000;

/// The width of the first beam after a failed greedy search.
pub(crate) const FIRST_WIN_WIDTH: u64 = 64;
/// The width of the first beam against a win that is too long.
pub(crate) const FITTING_WIDTH: u64 = 4;
/// How many times wider each further beam is.
pub(crate) const WIDENING: u64 = 4;
/// The positions that the exhaustive search gets after a beam, for each unit of that beam's width.
pub(crate) const EXHAUSTIVE_SHARE: u64 = 200;
/// No beam follows a path that costs more.
pub(crate) const MAX_COST: u32 = 120;
/// How many levels a beam is expected to need beyond one for each costly step.
pub(crate) const SPARE_LEVELS: u64 = 3;
/// The positions that an optimal search spends for each unit of the width of its next beam.
pub(crate) const OPTIMAL_SHARE: u64 = 200;
/// What each move of the lower bound adds to a score in the beam.
pub(crate) const BOUND_WEIGHT: i32 = 12;

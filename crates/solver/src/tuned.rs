//! Every learned or tuned number. None of them bears on a proof.
//!
//! All were chosen on deals above 2,000,000. `crates/tune` regenerates the weights, with the
//! sprint's numbers below in force.

/// The network's weights.
pub(crate) const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// What the sprint takes off a score for each step made, where a move costs
/// [`MOVE`](crate::network::MOVE). More goes deeper sooner, and is slower to turn back.
pub(crate) const HASTE: i32 = 11;
/// What the sprint adds to a score for each position of the same family already searched.
pub(crate) const BOREDOM: i32 = 6;
/// The positions after which the sprint gives up.
pub(crate) const SPRINT_LENGTH: u32 = 4_000;

/// The width of the first beam after a failed sprint.
pub(crate) const RESCUE_WIDTH: u64 = 64;
/// The width of the first beam against a win that is too long.
pub(crate) const FITTING_WIDTH: u64 = 4;
/// How many times wider each further beam is.
pub(crate) const WIDENING: u64 = 4;
/// The positions that the sweep gets after a beam, for each unit of that beam's width.
pub(crate) const SWEEP_SHARE: u64 = 200;
/// No beam follows a line that costs more.
pub(crate) const MAX_COST: u32 = 120;
/// How many levels a beam is expected to need beyond one for each costly step.
pub(crate) const SPARE_LEVELS: u64 = 3;

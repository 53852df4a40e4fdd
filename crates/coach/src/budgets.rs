//! Every limit on the coach's effort. They count positions, never time, so that a request gets the
//! same answer on every machine.
//!
//! A search cannot be resumed, so one search is one step, and the largest budget of a background
//! job is the longest that a hint can wait. A *ladder* is a list of budgets tried in turn until
//! one settles the question: most end on the first rung, and a job can be cancelled between rungs.

/// Whether a position can be won, when the player is waiting for the answer.
pub(crate) const VERDICT: &[u64] = &[20_000, 200_000, 1_000_000];

/// Where a game was lost: the budgets of [`VERDICT`], each with the number of positions that it
/// may leave unknown before the next one takes over.
pub(crate) const WAY_BACK: &[(u64, usize)] = &[(VERDICT[0], 8), (VERDICT[1], 2), (VERDICT[2], 1)];

/// Shortening a line that the player will follow.
pub(crate) const HINT: u64 = 10_000;

/// Shortening the line that sets a game's par.
pub(crate) const PAR: u64 = 30_000;

/// In a tight position, [`HINT`] and [`PAR`] grow to this many times the cost of the first win.
pub(crate) const TIGHT_FACTOR: u64 = 4;

/// The most that they grow to.
pub(crate) const TIGHT_MOST: u64 = 400_000;

/// A win within the move limit for a drawn board. Drawing again is cheaper than insisting.
pub(crate) const VETTING: &[u64] = &[20_000];

/// The same for the daily deal, where giving up would change a date's deal: it begins as
/// [`VETTING`] does, and ends far above what any board is known to need.
pub(crate) const DAILY: &[u64] = &[VETTING[0], 200_000, 5_000_000];

/// Whether a game can be won with some other number of cells.
pub(crate) const RATING: &[u64] = &[20_000, 200_000];

/// The same for a drawn board, which is turned down if it resists. It is the start of [`RATING`],
/// so that the deal is rated alike later.
pub(crate) const SORTING: &[u64] = &[RATING[0]];

/// A short line from one point of a review.
pub(crate) const REVIEW: u64 = 5_000;

/// The most points of a review that get that search. Those between take their neighbours' lines.
pub(crate) const REVIEW_POINTS: usize = 128;

/// The most rises in a review, steepest first, that are searched again with the budget of [`PAR`].
pub(crate) const SECOND_LOOKS: usize = 16;

/// How many times a line is carried from one point to the next in a single step.
pub(crate) const CARRIES_A_STEP: usize = 64;

/// The longest line worth carrying, in moves. Each aimless move of the player's adds one to it.
pub(crate) const LONGEST_CARRIED: usize = 200;

/// How far a background job may get ahead of one with a lower priority.
pub(crate) const TURN: u64 = 100_000;

/// What a step counts for on top of its search, so that tiny searches also use up a turn.
pub(crate) const STEP: u64 = 100;

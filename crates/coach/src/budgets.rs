//! Every limit on the coach's effort. They count positions, never time, so that a request gets the
//! same answer on every machine.

/// One step of a job. A new request waits no longer than this.
pub(crate) const SLICE: u64 = 1_000;

/// The bytes that a search for any win may take. It is the same natively, so that the answers are.
pub(crate) const SEARCH_MEMORY: usize = 256 << 20;

/// The bytes that a search for the shortest win may take, and those that a game's proofs share.
pub(crate) const PROOF_MEMORY: usize = 48 << 20;

/// Whether a position can be won. It is the budget of `freecell solve`.
pub(crate) const VERDICT: u64 = 10_000_000;

/// Where a game was lost: budgets tried in turn, each with the number of positions that it may
/// leave unknown before the next one takes over.
pub(crate) const WAY_BACK: &[(u64, usize)] = &[(20_000, 8), (200_000, 2), (VERDICT, 1)];

/// Shortening a win that the player will follow.
pub(crate) const HINT: u64 = 10_000;

/// Proving that win the shortest, or finding the one that is.
pub(crate) const HINT_PROOF: u64 = 5_000;

/// Shortening the win that first sets a game's par.
pub(crate) const PAR: u64 = 30_000;

/// Proving a game's par.
pub(crate) const PAR_PROOF: u64 = 2_000_000;

/// In a tight position, [`HINT`] and [`PAR`] grow to this many times the cost of the first win.
pub(crate) const TIGHT_FACTOR: u64 = 4;

/// The most that they grow to.
pub(crate) const TIGHT_MOST: u64 = 400_000;

/// A win within the move limit for a drawn board. Drawing again is cheaper than insisting.
pub(crate) const VETTING: u64 = 20_000;

/// How many boards are drawn before giving up. On the most cramped tables, none may be winnable.
pub(crate) const DRAWS: u32 = 200_000;

/// [`VETTING`] for the daily deal, where giving up would change a date's deal. It is far above what
/// any board is known to need.
pub(crate) const DAILY: u64 = 5_000_000;

/// Whether a game can be won with some other number of cells.
pub(crate) const RATING: u64 = 200_000;

/// The same for a drawn board, which is turned down if it resists.
pub(crate) const SORTING: u64 = 20_000;

/// Each search that goes into making a puzzle. Drawing again is cheaper than insisting.
pub(crate) const PUZZLE: u64 = 3_000;

/// A position is tried as a puzzle only if the win that led to it has fewer moves than this to
/// spare.
pub(crate) const PUZZLE_SLACK: usize = 4;

/// How many points of a review get a short search before its first picture is shown.
pub(crate) const FIRST_POINTS: usize = 24;

/// That search.
pub(crate) const FIRST_LOOK: u64 = 3_000;

/// Proving one point of a review. Every point gets one budget before any gets the next.
pub(crate) const REVIEW_PROOFS: [u64; 3] = [10_000, 200_000, PAR_PROOF];

/// All the proofs of a review together.
pub(crate) const REVIEW: u64 = 12_000_000;

/// Proving one move of an analysis. Every move gets one budget before any gets the next.
pub(crate) const ANALYSIS_PROOFS: [u64; 4] = [2_000, 20_000, 200_000, PAR_PROOF];

/// All the proofs of an analysis together.
pub(crate) const ANALYSIS: u64 = 20_000_000;

/// How many positions of one game are remembered. Beyond that, a new job starts afresh.
pub(crate) const NOTEBOOK: usize = 20_000;

/// How many times a win is carried from one point of a review to the next in a single step.
pub(crate) const CARRIES_A_STEP: usize = 8;

/// How many such steps may go to what earlier jobs have found of a game's points.
pub(crate) const RECALLING_STEPS: usize = 25;

/// Beyond this many moves, a carried win may not grow. Each aimless move of the player's would
/// add one to it.
pub(crate) const LONGEST_CARRIED: usize = 200;

/// How far a background job may get ahead of one with a lower priority.
pub(crate) const TURN: u64 = 100_000;

/// What a step counts for on top of its search, so that tiny searches also use up a turn.
pub(crate) const STEP: u64 = 100;

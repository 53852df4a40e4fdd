//! What a caller asks for, and what comes back.

use freecell_rules::Move;

/// What to look for. The default is the first win found, within the default budget.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) max_moves: Option<usize>,
    pub(crate) short: bool,
    pub(crate) optimal: bool,
    pub(crate) budget: Option<u64>,
    pub(crate) memory: Option<usize>,
}

impl Options {
    /// Looks for a win of at most this many moves, counting each card that goes home.
    ///
    /// With no [`Options::budget`], it gives up 500,000 positions after the first win.
    #[must_use]
    pub fn max_moves(mut self, moves: usize) -> Options {
        self.max_moves = Some(moves);
        self
    }

    /// Spends more to find the shortest win it can.
    ///
    /// The effort follows [`Options::budget`], up to about 600,000 positions; with none, it is
    /// about 22,000. A budget of 1,000 already gives a short win, and losses are still proved.
    #[must_use]
    pub fn short(mut self) -> Options {
        self.short = true;
        self
    }

    /// Goes on until the win is proved the shortest, or the budget runs out.
    ///
    /// [`Report::lower_bound`] says how far the proof got.
    #[must_use]
    pub fn optimal(mut self) -> Options {
        self.optimal = true;
        self
    }

    /// Keeps the search's memory under this many bytes, instead of 1 GB, or 256 MB in WebAssembly.
    ///
    /// A search that needs more gives [`Verdict::Unknown`] or a weaker result, as it does when the
    /// system refuses it memory. Whatever the cap, it may take 8 MB.
    #[must_use]
    pub fn memory(mut self, bytes: usize) -> Options {
        self.memory = Some(bytes);
        self
    }

    /// Searches at most this many positions, instead of 10,000,000.
    ///
    /// A position counts each time a search lists its moves. That takes about half a microsecond,
    /// or twice that with [`Options::short`] or [`Options::optimal`].
    #[must_use]
    pub fn budget(mut self, positions: u64) -> Options {
        self.budget = Some(positions);
        self
    }
}

/// The outcome of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What was found.
    pub verdict: Verdict,
    /// How many positions were searched.
    pub positions: u64,
    /// With [`Options::optimal`] and a win: it is proved that no win has fewer moves than this.
    pub lower_bound: Option<usize>,
}

impl Report {
    /// Whether it holds a win that is proved the shortest.
    pub fn is_shortest(&self) -> bool {
        self.verdict
            .solution()
            .is_some_and(|moves| self.lower_bound == Some(moves.len()))
    }
}

/// What a search found. Every win has been replayed through the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, within [`Options::max_moves`] if it was given.
    Solved(Vec<Move>),
    /// These moves win, but no win within [`Options::max_moves`] was found.
    TooLong(Vec<Move>),
    /// It is proved that no win exists.
    Unsolvable,
    /// The budget or the memory ran out, or the caller stopped the search.
    Unknown,
}

impl Verdict {
    /// The winning moves, if there are any.
    pub fn solution(&self) -> Option<&[Move]> {
        match self {
            Verdict::Solved(moves) | Verdict::TooLong(moves) => Some(moves),
            Verdict::Unsolvable | Verdict::Unknown => None,
        }
    }
}

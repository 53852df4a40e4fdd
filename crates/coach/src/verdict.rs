//! The verdict on one position, and short wins from it.

use freecell_protocol::{Solution, Standing};
use freecell_rules::{Move, Position};
use freecell_solver::{Options, Verdict, sliced::Search};

use crate::{budgets, context::Context, goals::stages, tidy::tidy};

/// A [`Solution`] whose goals have yet to be named.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Win {
    pub(crate) moves: Vec<Move>,
    /// Whether it is proved that no win is shorter.
    pub(crate) shortest: bool,
}

/// A [`Standing`] that holds a [`Win`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    Won(Win),
    Lost,
    Unknown,
}

impl From<&Solution> for Win {
    fn from(solution: &Solution) -> Win {
        Win {
            moves: solution.moves.clone(),
            shortest: solution.shortest,
        }
    }
}

impl Win {
    /// Moves from elsewhere, tidied, if they win from this position.
    pub(crate) fn tidied(position: &Position, moves: &[Move]) -> Option<Win> {
        position.after(moves).ok().filter(Position::is_won)?;
        let moves = tidy(position, moves, 0)?;
        let shortest = false;
        Some(Win { moves, shortest })
    }

    /// The best win that a search from this position holds, tidied.
    pub(crate) fn found_by(search: &Search, position: &Position) -> Option<Win> {
        let (win, lower_bound) = (search.win()?, search.lower_bound());
        let moves = tidy(position, win, lower_bound)?;
        let shortest = moves.len() <= lower_bound;
        Some(Win { moves, shortest })
    }

    /// Takes whatever a search from the same position has added: a shorter win, or a proof.
    /// Returns whether it had either.
    pub(crate) fn improve(&mut self, search: &Search, position: &Position) -> bool {
        let is_shorter = search.win().is_some_and(|win| win.len() < self.moves.len());
        if is_shorter && let Some(shorter) = Win::found_by(search, position) {
            *self = shorter;
            return true;
        }
        let is_newly_proved = !self.shortest && self.moves.len() <= search.lower_bound();
        self.shortest |= is_newly_proved;
        is_newly_proved
    }

    /// The win from this position, with its goals.
    pub(crate) fn explained(&self, position: &Position) -> Solution {
        Solution {
            stages: stages(position, &self.moves, None),
            moves: self.moves.clone(),
            shortest: self.shortest,
        }
    }
}

impl Finding {
    /// The finding on this position, as the page is told it.
    pub(crate) fn explained(&self, position: &Position) -> Standing {
        match self {
            Finding::Won(win) => Standing::Winnable(win.explained(position)),
            Finding::Lost => Standing::Lost,
            Finding::Unknown => Standing::Unknown,
        }
    }
}

/// The verdict on a position, with a win that is short if the player is to follow it.
pub(crate) async fn judge(context: &Context, position: &Position, short: bool) -> Standing {
    let mut finding = settle(context, position, budgets::VERDICT).await;
    if short && let Finding::Won(win) = &mut finding {
        shorten_for_hint(context, position, win).await;
    }
    finding.explained(position)
}

/// Whether a position can be won, with the first win found.
pub(crate) async fn settle(context: &Context, position: &Position, budget: u64) -> Finding {
    if let Some(moves) = position.finishing_moves() {
        let shortest = true;
        return Finding::Won(Win { moves, shortest });
    }
    let options = Options::default().budget(budget);
    let search = context.search(position, options).await;
    match search.report().verdict {
        Verdict::Unsolvable => Finding::Lost,
        _ => Win::found_by(&search, position).map_or(Finding::Unknown, Finding::Won),
    }
}

/// Makes a win short, and the shortest if that is quickly proved. Returns the budget that
/// shortening it was given.
pub(crate) async fn shorten_for_hint(context: &Context, position: &Position, win: &mut Win) -> u64 {
    if win.shortest {
        return 0;
    }
    // Where even the first win is hard to find, the usual budget would shorten nothing.
    let probe = Options::default().budget(budgets::TIGHT_MOST / budgets::TIGHT_FACTOR);
    let probe = context.search(position, probe).await;
    let budget = budgets::HINT.max(probe.positions() * budgets::TIGHT_FACTOR);
    let mut search = shortening(position, budget);
    if probe.win().is_none() {
        // It would spend its whole budget on finding a first win again.
        search = search.knowing(&win.moves);
    }
    win.improve(&context.finish(search).await, position);
    if !win.shortest {
        let proof = proof(position, &win.moves, budgets::HINT_PROOF);
        win.improve(&context.finish(proof).await, position);
    }
    budget
}

/// A search for a short win.
pub(crate) fn shortening(position: &Position, budget: u64) -> Search {
    let options = Options::default().short().budget(budget);
    Search::new(position, options.memory(budgets::SEARCH_MEMORY))
}

/// A search for the shortest win, given one that is known.
pub(crate) fn proof(position: &Position, known: &[Move], budget: u64) -> Search {
    let options = Options::default().optimal().budget(budget);
    Search::new(position, options.memory(budgets::PROOF_MEMORY)).knowing(known)
}

//! What every legal move of a position would cost.
//!
//! Neighbours bound one another. Where one move leads from a position to another, a win from the
//! second gives the first a win one move longer, and a bound or a loss proved for the first holds,
//! one move shorter, for the second. So a best move needs no proof of its own, and a move that can
//! be taken back costs at most two.

use std::cell::RefCell;

use freecell_protocol::{
    Analysis, Candidate, Outlook, Point, Reason, Solution, distinct_moves, stand_in,
};
use freecell_rules::{IllegalMove, Move, Position};
use freecell_solver::Options;
use futures_lite::future::{block_on, yield_now};

use crate::{
    budgets,
    context::Context,
    intent::carry,
    notebook::{Notebook, Spot},
    reason,
    tidy::tidy,
    verdict::{self, Finding, Win},
};

/// The position after these moves, and every legal move in it, best first.
///
/// ```
/// use freecell_coach::{Outlook, analyse_position};
/// use freecell_rules::{CellCount, DealNumber, Position};
///
/// let start = Position::deal(DealNumber::new(23).unwrap(), CellCount::STANDARD);
/// let analysis = analyse_position(&start, &["7a".parse()?, "7b".parse()?])?;
/// assert_eq!(analysis.moves[0].outlook, Outlook::Total(81));
/// assert_eq!(analysis.moves.last().unwrap().outlook, Outlook::Lost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyse_position(start: &Position, moves: &[Move]) -> Result<Analysis, IllegalMove> {
    let last = RefCell::new(None);
    let keep = |analysis| *last.borrow_mut() = Some(analysis);
    block_on(analyse(&Context::default(), start, moves, None, &keep))?;
    Ok(last.take().expect("an analysis is told at least once"))
}

/// Tells the analysis as soon as the position has a verdict, then whenever a figure changes or is
/// proved. `known` is a win from the position.
pub(crate) async fn analyse(
    context: &Context,
    start: &Position,
    moves: &[Move],
    known: Option<&Solution>,
    tell: &dyn Fn(Analysis),
) -> Result<(), IllegalMove> {
    let notebook = context.notebook(start);
    let mut ranking = Ranking::new(context, &notebook, start.after(moves)?, moves.len(), tell);
    let root = ranking.root.clone();
    if let Some(known) = known {
        notebook.note(&root, &Finding::Won(Win::from(known)));
    }
    if notebook.outlook(&root, 0) == Outlook::Unknown {
        let options = Options::default().budget(budgets::VERDICT);
        notebook.learn(&root, &context.search(&root.position, options).await);
    }
    if notebook.outlook(&root, 0) != Outlook::Unknown && !notebook.is_proved(&root) {
        let search = verdict::shortening(&root.position, budgets::FIRST_LOOK);
        notebook.learn(&root, &context.finish(search).await);
    }
    ranking.update().await;

    for (round, budget) in budgets::ANALYSIS_PROOFS.into_iter().enumerate() {
        // The position's own proof bounds every move, so it is a round ahead of theirs.
        if let Some(&larger) = budgets::ANALYSIS_PROOFS.get(round + 1) {
            ranking.prove(&root, larger).await;
        }
        for branch in ranking.best_first() {
            ranking.prove(&branch.after, budget).await;
        }
    }
    if notebook.outlook(&root, 0) == Outlook::Lost {
        ranking.reason = why_lost(context, &notebook, start, moves).await;
        ranking.update().await;
    }
    Ok(())
}

/// Why the position after these moves is lost, with what the last of them did if it is to blame.
async fn why_lost(
    context: &Context,
    notebook: &Notebook,
    start: &Position,
    moves: &[Move],
) -> Option<Reason> {
    if let Some((&last, earlier)) = moves.split_last()
        && let before = Spot::new(start.after(earlier).ok()?)
        && let Some(win) = notebook.win(&before)
    {
        return reason::reason(context, &before.position, last, &win).await;
    }
    reason::of_position(context, &start.after(moves).ok()?).await
}

/// A move, and the position that it leads to.
#[derive(Clone)]
struct Branch {
    mv: Move,
    after: Spot,
}

/// The [`distinct_moves`] of a position that `keep` accepts.
fn branches(position: &Position, keep: impl Fn(&Move) -> bool) -> Vec<Branch> {
    let branch = |mv| {
        let after = Spot::new(position.after(&[mv]).ok()?);
        Some(Branch { mv, after })
    };
    let moves = distinct_moves(position).into_iter().filter(keep);
    moves.filter_map(branch).collect()
}

/// An analysis under way. Its figures are in the notebook.
struct Ranking<'a> {
    context: &'a Context,
    notebook: &'a Notebook,
    root: Spot,
    /// How many moves lead to the root.
    played: usize,
    branches: Vec<Branch>,
    /// Every known move between two of these positions: the branches, and the moves that take their
    /// cards back or on to where another branch puts them.
    links: Vec<(Spot, Branch)>,
    /// The root's shortest known win, once it has been tried after every branch.
    best: Option<Solution>,
    reason: Option<Reason>,
    work_left: u64,
    told: Option<Analysis>,
    tell: &'a dyn Fn(Analysis),
}

impl<'a> Ranking<'a> {
    fn new(
        context: &'a Context,
        notebook: &'a Notebook,
        position: Position,
        played: usize,
        tell: &'a dyn Fn(Analysis),
    ) -> Ranking<'a> {
        let first = branches(&position, |_| true);
        let root = Spot::new(position);
        let is_near = |spot: &Spot| {
            root.is_like(spot) || first.iter().any(|branch| branch.after.is_like(spot))
        };
        let mut links = Vec::new();
        for branch in &first {
            links.push((root.clone(), branch.clone()));
            let onward = branches(&branch.after.position, |mv| mv.from() == branch.mv.to());
            let onward = onward.into_iter().filter(|next| is_near(&next.after));
            links.extend(onward.map(|next| (branch.after.clone(), next)));
        }
        Ranking {
            context,
            notebook,
            root,
            played,
            branches: first,
            links,
            best: None,
            reason: None,
            work_left: budgets::ANALYSIS,
            told: None,
            tell,
        }
    }

    /// Spends up to this budget on a position's shortest win, or on its loss.
    async fn prove(&mut self, spot: &Spot, budget: u64) {
        if !self.notebook.is_proved(spot) && self.work_left > 0 {
            let proof = self.notebook.proof(spot, budget.min(self.work_left));
            let search = self.context.prove(self.notebook, proof).await;
            self.work_left = self.work_left.saturating_sub(search.positions());
            self.notebook.learn(spot, &search);
            self.update().await;
        }
    }

    /// Draws the consequences of what has been found, and tells them.
    async fn update(&mut self) {
        self.bound_neighbours();
        while self.carry_best_win() {
            self.bound_neighbours();
            yield_now().await;
        }
        let analysis = self.analysis();
        if self.told.as_ref() != Some(&analysis) {
            self.told = Some(analysis.clone());
            (self.tell)(analysis);
        }
    }

    /// Passes wins, bounds and losses along the links until they have nothing more to give.
    fn bound_neighbours(&self) {
        let notebook = self.notebook;
        let mut is_stable = false;
        while !is_stable {
            is_stable = true;
            for (from, Branch { mv, after }) in &self.links {
                let known = |spot| (notebook.outlook(spot, 0), notebook.lower_bound(spot));
                let before = (known(from), known(after));
                let (outlook, bound) = before.0;
                if outlook == Outlook::Lost {
                    notebook.note_loss(after);
                } else if notebook.outlook(after, 1) < outlook
                    && let Some(rest) = notebook.win(after)
                {
                    notebook.note_win(from, &[&[*mv], &rest[..]].concat());
                }
                notebook.note_bound(after, bound.saturating_sub(1));
                is_stable &= before == (known(from), known(after));
            }
            is_stable &= !self.bound_root();
        }
    }

    /// Any win begins with one of the branches. Returns whether that says more than was known.
    fn bound_root(&self) -> bool {
        let (notebook, root) = (self.notebook, &self.root);
        if notebook.is_proved(root) {
            return false;
        }
        let known = notebook.lower_bound(root);
        let open = (self.branches.iter().map(|branch| &branch.after))
            .filter(|after| notebook.outlook(after, 0) != Outlook::Lost);
        match open.map(|after| 1 + notebook.lower_bound(after)).min() {
            Some(bound) => notebook.note_bound(root, bound),
            None if root.position.is_won() => notebook.note_win(root, &[]),
            None => notebook.note_loss(root),
        }
        notebook.is_proved(root) || notebook.lower_bound(root) > known
    }

    /// Adapts the root's win to every branch, if it is a new one. Returns whether it is.
    fn carry_best_win(&mut self) -> bool {
        let (notebook, position) = (self.notebook, &self.root.position);
        let carried = self.best.as_ref().map(|best| best.moves.len());
        if notebook.outlook(&self.root, 0).total() == carried {
            return false;
        }
        let bound = notebook.lower_bound(&self.root);
        let Some(moves) = (notebook.win(&self.root)).and_then(|win| tidy(position, &win, bound))
        else {
            return false;
        };
        for Branch { mv, after } in &self.branches {
            if !notebook.is_proved(after)
                && let Some(win) = carry(position, &moves, *mv, &after.position)
            {
                notebook.note_win(after, &win);
            }
        }
        notebook.note_win(&self.root, &moves);
        let shortest = false;
        self.best = Some(Win { moves, shortest }.explained(position));
        true
    }

    /// Of equal moves, the one that begins the best win comes first.
    fn best_first(&self) -> Vec<Branch> {
        let first = self.best.as_ref().and_then(|best| best.moves.first());
        let first = first.map(|&mv| stand_in(&self.root.position, mv));
        let mut branches = self.branches.clone();
        branches.sort_by_cached_key(|Branch { mv, after }| {
            (self.notebook.outlook(after, 0), Some(*mv) != first)
        });
        branches
    }

    fn analysis(&self) -> Analysis {
        let notebook = self.notebook;
        let proved = notebook.is_proved(&self.root);
        let candidate = |Branch { mv, after }| Candidate {
            mv,
            outlook: notebook.outlook(&after, self.played + 1),
            proved: notebook.is_proved(&after),
        };
        Analysis {
            point: Point {
                played: self.played,
                outlook: notebook.outlook(&self.root, self.played),
                proved,
                solution: self.best.clone().map(|best| Solution {
                    shortest: proved,
                    ..best
                }),
                reason: self.reason.clone(),
            },
            moves: self.best_first().into_iter().map(candidate).collect(),
        }
    }
}

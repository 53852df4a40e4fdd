//! What each move of a game cost: which of its points are searched, and in what order.

mod totals;

use std::cell::RefCell;

use freecell_protocol::{MOST_REVIEWED_MOVES, Point, Solution};
use freecell_rules::{IllegalMove, Move, Position};
use futures_lite::future::block_on;

use self::totals::Totals;
use crate::{
    budgets,
    context::Context,
    history,
    notebook::Spot,
    par, reason,
    verdict::{self, Finding, Win},
};

/// Why a game is not reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    /// One of its moves is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// It has this many moves, which is too many.
    #[error("the game has {0} moves, and a review takes at most {MOST_REVIEWED_MOVES}")]
    TooLong(usize),
}

/// The review of a game: one point for each number of moves played, from none to all.
///
/// ```
/// use freecell_coach::{Outlook, review_game};
/// use freecell_rules::{CellCount, DealNumber, Position};
///
/// let start = Position::deal(DealNumber::new(23).unwrap(), CellCount::STANDARD);
/// let points = review_game(&start, &["7a".parse()?, "7b".parse()?, "5c".parse()?])?;
/// assert_eq!(points[3].outlook, Outlook::Lost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_game(start: &Position, moves: &[Move]) -> Result<Vec<Point>, ReviewError> {
    let points = RefCell::new(Vec::new());
    // The first picture tells every point, in order.
    let keep = |point: Point| {
        let mut points = points.borrow_mut();
        match points.get_mut(point.played) {
            Some(known) => *known = point,
            None => points.push(point),
        }
    };
    let par = Solution::default();
    block_on(review(&Context::default(), start, moves, &par, &keep))?;
    Ok(points.take())
}

/// Tells every point as soon as there is a first picture of the game, then again whenever its
/// total falls or is proved.
pub(crate) async fn review(
    context: &Context,
    start: &Position,
    moves: &[Move],
    par: &Solution,
    tell: &dyn Fn(Point),
) -> Result<(), ReviewError> {
    if moves.len() > MOST_REVIEWED_MOVES {
        return Err(ReviewError::TooLong(moves.len()));
    }
    let mut checkpoints = history::checkpoints(start, moves)?;
    let (notebook, deal) = (context.notebook(start), Spot::new(start.clone()));
    notebook.note(&deal, &Finding::Won(Win::from(par)));
    if !notebook.is_proved(&deal) {
        notebook.note(&deal, &par::quick(context, start).await);
    }
    history::recall(&mut checkpoints, &notebook).await;

    let doubt = history::doubtful(context, &mut checkpoints, moves, budgets::WAY_BACK).await;
    let winnable = doubt.start;
    let mut reason = None;
    if doubt.is_empty()
        && let [.., last] = &mut checkpoints[..winnable]
        && let (Finding::Won(win), Some(&losing)) = (&mut last.finding, moves.get(last.played))
    {
        // As the way back does, so that both name the same card.
        verdict::shorten_for_hint(context, &last.position, win).await;
        reason = reason::reason(context, &last.position, losing, &win.moves).await;
    }
    let mut totals = Totals::new(start, moves, &notebook, checkpoints, doubt.end, reason);

    let stride = winnable.div_ceil(budgets::FIRST_POINTS).max(1);
    for index in (1..winnable).rev().step_by(stride) {
        if !totals.is_proved(index) {
            let search = verdict::shortening(totals.position(index), budgets::FIRST_LOOK);
            totals.learn(index, &context.finish(search).await);
        }
    }
    totals.tell_changes(tell).await;

    // The start comes first: it sets the par, and its bound holds for every later point.
    if let Some(proof) = totals.proof(0, budgets::PAR_PROOF) {
        totals.learn(0, &context.prove(&notebook, proof).await);
    }
    totals.tell_changes(tell).await;

    let mut work_left = budgets::REVIEW;
    for budget in budgets::REVIEW_PROOFS {
        let mut tried = vec![false; winnable];
        while let Some(index) = totals.next_to_prove(&tried)
            && work_left > 0
        {
            tried[index] = true;
            if let Some(proof) = totals.proof(index, budget.min(work_left)) {
                let search = context.prove(&notebook, proof).await;
                work_left = work_left.saturating_sub(search.positions().max(budgets::SLICE));
                totals.learn(index, &search);
            }
            totals.tell_changes(tell).await;
        }
    }
    Ok(())
}

//! What each move of a game cost.
//!
//! The *total* at a point is the moves played plus the shortest win from there, and a move costs
//! what it adds to the total. True totals never decrease along a game. So a win found at one point
//! serves all earlier ones, through the player's own moves, and a lower bound proved at one point
//! holds for all later ones. A total is exact once the two meet.

use std::cell::RefCell;

use freecell_protocol::{Outlook, Point, Reason, Solution};
use freecell_rules::{IllegalMove, Move, Position};
use freecell_solver::{Options, sliced::Search};

use crate::{
    budgets,
    context::{Context, complete, pause},
    history::{self, Checkpoint},
    intent::{self, intents, replay},
    par, reason,
    tidy::{one_goal_at_a_time, tidy},
    verdict::{self, Finding, Win},
};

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
pub fn review_game(start: &Position, moves: &[Move]) -> Result<Vec<Point>, IllegalMove> {
    let points = RefCell::new(vec![None; moves.len() + 1]);
    let keep = |point: Point| {
        let played = point.played;
        points.borrow_mut()[played] = Some(point);
    };
    complete(review(
        &Context::default(),
        start,
        moves,
        &Solution::default(),
        &keep,
    ))?;
    Ok(points.take().into_iter().flatten().collect())
}

/// Tells every point as soon as there is a first picture of the game, then again whenever its
/// total falls or is proved.
pub(crate) async fn review(
    context: &Context,
    start: &Position,
    moves: &[Move],
    par: &Solution,
    tell: &dyn Fn(Point),
) -> Result<(), IllegalMove> {
    let mut checkpoints = history::checkpoints(start, moves)?;
    checkpoints[0].finding = first_finding(context, start, par, &checkpoints[0].position).await;
    let doubt = history::doubtful(context, &mut checkpoints, budgets::WAY_BACK).await;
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
    let mut review = Review::new(start, moves, checkpoints, doubt.end, reason);

    let stride = winnable.div_ceil(budgets::FIRST_POINTS).max(1);
    for index in (1..winnable).rev().step_by(stride) {
        if !review.is_proved(index) {
            let options = Options::default().short().budget(budgets::FIRST_LOOK);
            let search = context.search(&review.checkpoints[index].position, options);
            let search = search.await;
            review.learn(index, &search);
        }
    }
    review.spread_wins().await;
    review.tell_changes(tell);

    let mut work_left = budgets::REVIEW;
    for budget in budgets::REVIEW_PROOFS {
        let mut tried = vec![false; review.totals.len()];
        while let Some(index) = review.next_to_prove(&tried)
            && work_left > 0
        {
            tried[index] = true;
            let position = &review.checkpoints[index].position;
            let proof = verdict::proof(position, &review.win_from(index), budget.min(work_left));
            let at_least = review.bounds[index] - review.checkpoints[index].played;
            let search = context.finish(proof.at_least(at_least)).await;
            work_left = work_left.saturating_sub(search.positions().max(budgets::SLICE));
            review.learn(index, &search);
            review.spread_wins().await;
            review.tell_changes(tell);
        }
    }
    Ok(())
}

/// The finding on the first checkpoint, which only safe moves part from the start. `par` is a win
/// from the start, if one is known.
async fn first_finding(
    context: &Context,
    start: &Position,
    par: &Solution,
    first: &Position,
) -> Finding {
    let known = replay(first, &intents(start, &par.moves)).map(|moves| Win {
        shortest: par.shortest,
        moves,
    });
    if let Some(proved) = known.clone().filter(|known| known.shortest) {
        return Finding::Won(proved);
    }
    match (par::quick(context, first).await, known) {
        (Finding::Won(found), Some(known)) if found.moves.len() <= known.moves.len() => {
            Finding::Won(found)
        }
        (finding, known) => known.map_or(finding, Finding::Won),
    }
}

/// What is known at each checkpoint of a game.
struct Review<'a> {
    start: &'a Position,
    moves: &'a [Move],
    checkpoints: Vec<Checkpoint>,
    /// The shortest known total at each checkpoint that is not proved lost. They never decrease,
    /// and [`NO_WIN`] stands for none.
    totals: Vec<usize>,
    /// The proved lower bound of each total. They never decrease either.
    bounds: Vec<usize>,
    /// Whether the win of each checkpoint has yet to be carried to the next.
    to_carry: Vec<bool>,
    /// Why the game was lost.
    reason: Option<Reason>,
    /// The outlook last told of each checkpoint, and whether it was proved.
    told: Vec<Option<(Outlook, bool)>>,
}

const NO_WIN: usize = usize::MAX;

impl<'a> Review<'a> {
    fn new(
        start: &'a Position,
        moves: &'a [Move],
        checkpoints: Vec<Checkpoint>,
        first_lost: usize,
        reason: Option<Reason>,
    ) -> Review<'a> {
        let not_lost = checkpoints[..first_lost].iter();
        let mut review = Review {
            start,
            moves,
            totals: vec![NO_WIN; first_lost],
            bounds: not_lost
                .map(|at| at.played + at.position.cards_left())
                .collect(),
            to_carry: vec![false; first_lost],
            reason,
            told: vec![None; checkpoints.len()],
            checkpoints,
        };
        for index in 0..first_lost {
            if let Finding::Won(Win { moves, shortest }) = review.checkpoints[index].finding.clone()
            {
                if shortest {
                    review.raise_bound(index, moves.len());
                }
                review.offer(index, moves);
            }
        }
        review
    }

    fn outlook(&self, index: usize) -> Outlook {
        match self.totals.get(index) {
            None => Outlook::Lost,
            Some(&NO_WIN) => Outlook::Unknown,
            Some(&total) => Outlook::Total(total),
        }
    }

    fn is_proved(&self, index: usize) -> bool {
        self.totals
            .get(index)
            .is_none_or(|&total| total <= self.bounds[index])
    }

    /// The win found from this very checkpoint, if it gives the total there.
    fn own_win(&self, index: usize) -> Option<&[Move]> {
        match &self.checkpoints[index] {
            Checkpoint {
                played,
                finding: Finding::Won(win),
                ..
            } if played + win.moves.len() == self.totals[index] => Some(&win.moves),
            _ => None,
        }
    }

    /// A win in the total of a checkpoint that has one: the player's moves up to the checkpoint
    /// where it was found, then the rest.
    fn win_from(&self, index: usize) -> Vec<Move> {
        let (source, rest) = (index..self.totals.len())
            .find_map(|source| Some((source, self.own_win(source)?)))
            .expect("a total comes from a win");
        let played = self.checkpoints[index].played..self.checkpoints[source].played;
        [&self.moves[played], rest].concat()
    }

    /// Takes the win and the lower bound of a search from a checkpoint.
    fn learn(&mut self, index: usize, search: &Search) {
        let Checkpoint {
            played, position, ..
        } = &self.checkpoints[index];
        if search
            .win()
            .is_some_and(|win| played + win.len() < self.totals[index])
            && let Some(win) = Win::found_by(search, position)
        {
            self.offer(index, win.moves);
        }
        self.raise_bound(index, search.lower_bound());
    }

    /// Notes that no win from a checkpoint is shorter than `length`.
    fn raise_bound(&mut self, index: usize, length: usize) {
        let total = self.checkpoints[index].played + length;
        for bound in self.bounds[index..]
            .iter_mut()
            .take_while(|bound| **bound < total)
        {
            *bound = total;
        }
    }

    /// Keeps a win from a checkpoint, unless a shorter one is known.
    fn offer(&mut self, index: usize, moves: Vec<Move>) {
        let total = self.checkpoints[index].played + moves.len();
        if total > self.totals[index] {
            return;
        }
        self.checkpoints[index].finding = Finding::Won(Win {
            moves,
            shortest: false,
        });
        self.to_carry[index] = true;
        for known in self.totals[..=index]
            .iter_mut()
            .rev()
            .take_while(|known| **known > total)
        {
            *known = total;
        }
    }

    /// Gives the start a win of its own, then adapts each new win to the checkpoints after it.
    /// Without that, one lucky search would show as the player's mistake, and the better move
    /// could be the very one that was played.
    async fn spread_wins(&mut self) {
        if matches!(self.outlook(0), Outlook::Total(_))
            && self.own_win(0).is_none()
            && let Some(win) = tidy(&self.checkpoints[0].position, &self.win_from(0), 0)
        {
            self.offer(0, win);
        }
        let mut carries = 0usize;
        for index in 1..self.totals.len() {
            let is_new = std::mem::take(&mut self.to_carry[index - 1]);
            if is_new && self.totals[index] > self.totals[index - 1] {
                self.carry_to(index);
                carries += 1;
                if carries.is_multiple_of(budgets::CARRIES_A_STEP) {
                    pause().await;
                }
            }
        }
    }

    fn carry_to(&mut self, index: usize) {
        let (before, here) = (&self.checkpoints[index - 1], &self.checkpoints[index]);
        if let Some(win) = self.own_win(index - 1)
            && let Some(carried) = intent::carry(
                &before.position,
                win,
                self.moves[before.played],
                &here.position,
            )
            && carried.len() <= win.len().max(budgets::LONGEST_CARRIED)
            && here.played + carried.len() < self.totals[index]
        {
            self.offer(index, one_goal_at_a_time(&here.position, &carried, None));
        }
    }

    /// The checkpoint to search next. Late ones are the cheapest, and of several with one total,
    /// a proof for the first holds for all.
    fn next_to_prove(&self, tried: &[bool]) -> Option<usize> {
        let open = (0..self.totals.len())
            .filter(|&index| !tried[index] && !self.is_proved(index))
            .filter(|&index| self.totals[index] != NO_WIN);
        let total = self.totals[open.clone().next_back()?];
        open.into_iter().find(|&index| self.totals[index] == total)
    }

    /// Tells the points that have changed. Going from the left keeps the page's totals in order
    /// after every message, since a correction only lowers one.
    fn tell_changes(&mut self, tell: &dyn Fn(Point)) {
        let mut first = 0;
        for index in 0..self.checkpoints.len() {
            let (outlook, proved) = (self.outlook(index), self.is_proved(index));
            let last = self.checkpoints[index].played;
            if self.told[index].replace((outlook, proved)) != Some((outlook, proved)) {
                for played in first..=last {
                    let is_first_lost = index == self.totals.len() && played == first;
                    tell(Point {
                        played,
                        outlook,
                        proved,
                        solution: self.solution(index, played),
                        reason: self.reason.clone().filter(|_| is_first_lost),
                    });
                }
            }
            first = last + 1;
        }
    }

    /// The solution that goes with a point, if it needs one. `index` is its checkpoint.
    fn solution(&self, index: usize, played: usize) -> Option<Solution> {
        let Outlook::Total(_) = self.outlook(index) else {
            return None;
        };
        let (checkpoint, shortest) = (&self.checkpoints[index], self.is_proved(index));
        let (position, moves) = (&checkpoint.position, self.own_win(index)?);
        let is_last = played == self.moves.len();
        let next = self.outlook(index + 1);
        if played == checkpoint.played && !is_last && next != self.outlook(index) {
            let win = Win {
                moves: moves.to_vec(),
                shortest,
            };
            let reason = self.reason.as_ref().filter(|_| next == Outlook::Lost);
            Some(reason::alternative(position, &win, reason))
        } else if played == 0 {
            let moves = replay(self.start, &intents(position, moves))?;
            Some(Win { moves, shortest }.explained(self.start))
        } else if is_last {
            let moves = moves.to_vec();
            Some(Win { moves, shortest }.explained(position))
        } else {
            None
        }
    }
}

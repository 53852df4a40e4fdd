//! The shortest known total after each move of a game.
//!
//! A rise from one point to the next is shown to the player as a detour, so both sides of it must
//! be known equally well. Every line found therefore also serves the earlier points, through the
//! player's own moves, and is carried to the later ones; and where a rise remains, its higher side
//! is searched again as hard as the par was.

use freecell_protocol::{Answer, Outlook, Standing};
use freecell_rules::{IllegalMove, Move, Position};

use crate::{
    budgets,
    desk::{Desk, pause},
    history::{self, Stage},
    judge, line,
};

/// Says a point for every number of moves played, a few far apart first.
pub(crate) async fn review(
    desk: &Desk,
    start: &Position,
    moves: &[Move],
) -> Result<(), IllegalMove> {
    let mut stages = history::stages(start, moves)?;
    stages[0].standing = match judge::par(desk, start).await {
        Standing::Winnable(par) => line::replay(&stages[0].position, &line::intents(start, &par))
            .map_or(Standing::Unknown, Standing::Winnable),
        standing => standing,
    };
    let doubt = history::doubtful(desk, &mut stages, budgets::WAY_BACK).await;
    let mut graph = Graph::new(desk, moves, stages, doubt.end);
    let winnable = doubt.start;

    for index in coarse_first(winnable).take(budgets::REVIEW_POINTS) {
        graph.search(index, budgets::REVIEW).await;
        graph.show(|other| other == index || other == 0 || other >= doubt.end);
    }
    for index in 1..winnable {
        graph.carry_to(index);
        if index.is_multiple_of(budgets::CARRIES_A_STEP) {
            pause().await;
        }
    }
    graph.show(|_| true);

    let mut doubted: Vec<usize> = (1..winnable).collect();
    for _ in 0..budgets::SECOND_LOOKS {
        let steepest = doubted
            .iter()
            .copied()
            .max_by_key(|&index| graph.rise(index));
        let Some(index) = steepest.filter(|&index| graph.rise(index) > 0) else {
            break;
        };
        doubted.retain(|&other| other != index);
        let budget = judge::allowance(desk, &graph.stages[index].position, budgets::PAR).await;
        graph.search(index, budget).await;
        for next in (index + 1..winnable).take(budgets::CARRIES_A_STEP) {
            if !graph.carry_to(next) {
                break;
            }
        }
        graph.show(|_| true);
    }
    Ok(())
}

/// The indices from 1 to below `count`: the last, then ever closer together.
fn coarse_first(count: usize) -> impl Iterator<Item = usize> {
    let last = count.saturating_sub(1);
    let strides = (0..usize::BITS - last.leading_zeros())
        .rev()
        .map(|power| 1 << power);
    let between = strides.flat_map(move |stride| (stride..last).step_by(2 * stride));
    (last..count).filter(|&last| last > 0).chain(between)
}

/// The outlook at each stage of a game. Totals never decrease from one stage to the next.
struct Graph<'a> {
    desk: &'a Desk,
    moves: &'a [Move],
    stages: Vec<Stage>,
    outlooks: Vec<Outlook>,
    /// What the page was last told of each stage.
    shown: Vec<Option<Outlook>>,
}

impl<'a> Graph<'a> {
    fn new(desk: &'a Desk, moves: &'a [Move], stages: Vec<Stage>, first_lost: usize) -> Graph<'a> {
        let mut outlooks = vec![Outlook::Unknown; stages.len()];
        outlooks[first_lost..].fill(Outlook::Lost);
        let shown = vec![None; stages.len()];
        let mut graph = Graph {
            desk,
            moves,
            stages,
            outlooks,
            shown,
        };
        for index in 0..first_lost {
            if let Standing::Winnable(line) = &graph.stages[index].standing {
                graph.offer(index, line.clone());
            }
        }
        graph.show(|index| index == 0);
        graph
    }

    fn total(&self, index: usize) -> usize {
        match self.outlooks[index] {
            Outlook::Total(total) => total,
            Outlook::Lost | Outlook::Unknown => usize::MAX,
        }
    }

    /// How many moves the move that led to this stage seems to have cost.
    fn rise(&self, index: usize) -> usize {
        self.total(index) - self.total(index - 1)
    }

    /// Keeps a line from a stage if it lowers the total there, and says whether it does. The
    /// earlier stages reach the same total by the player's own moves.
    fn offer(&mut self, index: usize, line: Vec<Move>) -> bool {
        let total = self.stages[index].played + line.len();
        let lowers = total < self.total(index);
        if lowers {
            self.stages[index].standing = Standing::Winnable(line);
        }
        for earlier in (0..=index).rev() {
            if self.total(earlier) <= total {
                break;
            }
            self.outlooks[earlier] = Outlook::Total(total);
        }
        lowers
    }

    /// Searches a stage, unless only foundation moves are left of its best known win.
    async fn search(&mut self, index: usize, budget: u64) {
        let Stage {
            played, position, ..
        } = &self.stages[index];
        if self.total(index) > played + position.cards_left()
            && let Some(line) = judge::short_line(self.desk, position, budget).await
        {
            self.offer(index, line);
        }
    }

    /// Adapts the line of the stage before to this one, and says whether that lowers its total.
    fn carry_to(&mut self, index: usize) -> bool {
        let Stage {
            played,
            position,
            standing: Standing::Winnable(line),
        } = &self.stages[index - 1]
        else {
            return false;
        };
        if self.rise(index) == 0 || line.len() > budgets::LONGEST_CARRIED {
            return false;
        }
        let next = &self.stages[index].position;
        let carried = line::carry(position, line, self.moves[*played], next);
        carried.is_some_and(|line| self.offer(index, line))
    }

    /// Says the points of these stages, and corrects those already said. Going from the left
    /// keeps the page's totals in order after every message, since a correction only lowers one.
    fn show(&mut self, wanted: impl Fn(usize) -> bool) {
        let mut first = 0;
        for (index, stage) in self.stages.iter().enumerate() {
            let (outlook, shown) = (self.outlooks[index], &mut self.shown[index]);
            if shown.map_or_else(|| wanted(index), |shown| shown != outlook) {
                *shown = Some(outlook);
                for played in first..=stage.played {
                    self.desk.say(Answer::Point { played, outlook });
                }
            }
            first = stage.played + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coarse_first_visits_each_stage_but_the_start_once() {
        assert!(coarse_first(10).eq([9, 8, 4, 2, 6, 1, 3, 5, 7]));
        for count in 0..70 {
            let mut order: Vec<usize> = coarse_first(count).collect();
            order.sort();
            assert!(order.into_iter().eq(1..count), "{count}");
        }
    }
}

//! A FreeCell solver that finds short wins and proves losses.
//!
//! ```
//! use freecell_rules::{CellCount, DealNumber, Position};
//! use freecell_solver::{Options, Solver};
//!
//! let deal = Position::deal(DealNumber::new(617).unwrap(), CellCount::STANDARD);
//! let report = Solver::new().solve(&deal, Options::default().max_moves(100));
//! assert!(deal.after(report.verdict.solution().unwrap())?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod options;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    ops::ControlFlow,
};

use freecell_rules::{Column, Move, Pile, Position};
pub use options::{Options, Report, Verdict};

/// A solver and its reusable memory. Its answers never depend on earlier solves.
#[derive(Default)]
pub struct Solver {
    seen: HashSet<[u8; 52]>,
}

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Searches for a win from `position`.
    pub fn solve(&mut self, position: &Position, options: Options) -> Report {
        self.solve_watched(position, options, |_| ControlFlow::Continue(()))
    }

    /// [`Solver::solve`], telling `watch` the positions searched every thousand or so.
    ///
    /// `Break` stops the search, with the best verdict so far.
    pub fn solve_watched(
        &mut self,
        position: &Position,
        options: Options,
        mut watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Report {
        let budget = options.budget.unwrap_or(500_000);
        let limit = options.max_moves.unwrap_or(usize::MAX);
        let mut positions = 0;
        let mut tick = || {
            positions += 1;
            positions < budget && (positions % 1024 != 0 || watch(positions).is_continue())
        };
        let mut verdict = self.search(position, 2, &mut tick);
        for cost in [3, 4, 5, 6] {
            let Some(best) = verdict.solution().map(<[Move]>::len) else {
                break;
            };
            if best <= limit && !(options.short && cost < 5) {
                break;
            }
            let mut left = 0..20_000;
            let next = self.search(position, cost, &mut || left.next().is_some() && tick());
            if next.solution().is_some_and(|moves| moves.len() < best) {
                verdict = next;
            }
        }
        let verdict = match verdict {
            Verdict::Solved(moves) if !position.after(&moves).is_ok_and(|end| end.is_won()) => {
                Verdict::Unknown
            }
            Verdict::Solved(moves) if moves.len() > limit => Verdict::TooLong(moves),
            verdict => verdict,
        };
        let positions = positions.min(budget);
        Report { verdict, positions }
    }

    fn search(&mut self, start: &Position, cost: usize, tick: &mut dyn FnMut() -> bool) -> Verdict {
        self.seen.clear();
        let mut start = start.clone();
        let opening = start.autoplay();
        let mut nodes = vec![(start, opening)];
        let mut queue = BinaryHeap::from([(Reverse(0), 0, None)]);
        while let Some((_, parent, mv)) = queue.pop() {
            let (mut position, mut line) = nodes[parent].clone();
            if let Some(mv) = mv.map(|index: usize| position.legal_moves()[index]) {
                line.extend(position.play(mv).map(|()| mv));
                line.extend(position.autoplay());
            }
            if position.is_won() {
                return Verdict::Solved(line);
            } else if !tick() {
                return Verdict::Unknown;
            }
            let spent = line.len() + position.cards_left();
            for (index, mv) in position.legal_moves().into_iter().enumerate() {
                let mut child = position.clone();
                if child.play(mv).is_ok() {
                    child.autoplay();
                    if self.seen.insert(key(&child)) {
                        let spent = spent + usize::from(mv.to() != Pile::Home);
                        let score = Reverse(estimate(&child) + cost * spent);
                        queue.push((score, nodes.len(), Some(index)));
                    }
                }
            }
            nodes.push((position, line));
        }
        Verdict::Unsolvable
    }
}

/// What each card lies on, which is the same whatever the order of columns and cells.
fn key(position: &Position) -> [u8; 52] {
    let mut key = [54; 52];
    for pile in position.sources() {
        let mut under = if let Pile::Cell(_) = pile { 53 } else { 52 };
        for card in position.cards(pile) {
            key[card.index()] = under;
            under = card.index() as u8;
        }
    }
    key
}

fn estimate(position: &Position) -> usize {
    let mut score = position.cards_left() + 4 * (7 - position.free_cells().count());
    for column in Column::all() {
        let cards = position.cards(Pile::Column(column));
        score += 5 * usize::from(!cards.is_empty());
        for index in 1..cards.len() {
            let blocks = cards[..index]
                .iter()
                .any(|c| c.rank() < cards[index].rank());
            let stacked = cards[index].stacks_on(cards[index - 1]);
            score += usize::from(blocks) * if stacked { 2 } else { 6 } + 2 * usize::from(!stacked);
        }
    }
    score
}

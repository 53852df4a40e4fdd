//! A round of training: play new deals with the network as it stands, then learn from them.

use std::collections::VecDeque;

use fastrand::Rng;
use freecell_rules::{CellCount, DealNumber, Position};
use freecell_solver::internals::{Board, Judge, Network};

use crate::{
    drill::{Drill, MAX_TURNS},
    lesson::Lesson,
    model::Model,
    teacher::Teacher,
};

/// Figures are reported on deals up to 1,000,000, so none of those is ever learned from.
const FIRST_DEAL: u64 = 3_000_001;
/// The cells of the teacher's games and of the sprints, in turn.
const TEACHER_CELLS: [usize; 7] = [1, 2, 3, 4, 4, 4, 4];
const DRILL_CELLS: [usize; 4] = [4, 4, 4, 3];
const TEACHER_WIDTH: usize = 48;
const BATCH: usize = 256;
/// How many times a lesson is studied, on average.
const REUSE: usize = 2;
/// The most lessons remembered, at about 1 KB each.
const MEMORY: usize = 600_000;

pub(crate) struct School {
    rng: Rng,
    model: Model,
    teacher: Teacher,
    drill: Drill,
    lessons: VecDeque<Lesson>,
    deals: std::ops::RangeFrom<u64>,
    rounds: usize,
}

/// The means of one round. Games and sprints count if they start from a deal with four cells.
#[derive(Default)]
pub(crate) struct Marks {
    /// The length of the teacher's wins.
    pub(crate) length: Mean,
    /// The positions searched by a sprint.
    pub(crate) turns: Mean,
    pub(crate) loss: Mean,
}

#[derive(Default)]
pub(crate) struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: impl Into<f64>) {
        self.sum += value.into();
        self.count += 1;
    }

    pub(crate) fn get(&self) -> f64 {
        self.sum / f64::from(self.count)
    }
}

impl School {
    pub(crate) fn new() -> School {
        let mut rng = Rng::with_seed(1);
        School {
            model: Model::new(&mut rng),
            rng,
            teacher: Teacher::default(),
            drill: Drill::default(),
            lessons: VecDeque::new(),
            deals: FIRST_DEAL..,
            rounds: 0,
        }
    }

    pub(crate) fn weights(&self) -> Vec<u8> {
        self.model.weights()
    }

    /// Plays `sets` of eight teacher's games and twenty sprints, then learns at this rate.
    pub(crate) fn round(&mut self, sets: usize, rate: f32) -> Marks {
        let network = Network::new(&self.weights());
        let mut judge = Judge::new(&network);
        let mut marks = Marks::default();
        let mut fresh = Vec::new();
        for _ in 0..sets {
            self.teach(&mut judge, &mut fresh, &mut marks);
            for _ in 0..5 {
                self.drill(&mut judge, &mut fresh, &mut marks);
            }
        }

        // The first lessons come from a poor player, so they are soon forgotten.
        self.rounds += 1;
        let (batches, keep) = (
            fresh.len() * REUSE / BATCH,
            fresh.len() * (2 + self.rounds / 3),
        );
        self.lessons.extend(fresh);
        self.lessons
            .drain(..self.lessons.len().saturating_sub(keep.min(MEMORY)));
        for _ in 0..batches {
            for _ in 0..BATCH {
                let lesson = &self.lessons[self.rng.usize(..self.lessons.len())];
                marks.loss.add(self.model.study(lesson));
            }
            self.model.step(rate);
        }
        marks
    }

    fn deal(&mut self, cells: usize) -> Board {
        let number = self
            .deals
            .next()
            .and_then(DealNumber::new)
            .expect("there are billions of deals");
        let cells = CellCount::new(cells).expect("the tables have at most four cells");
        let mut board = Board::new(&Position::deal(number, cells));
        board.settle();
        board
    }

    /// A game for each of [`TEACHER_CELLS`], and one from a position reached by imperfect play.
    fn teach(&mut self, judge: &mut Judge, lessons: &mut Vec<Lesson>, marks: &mut Marks) {
        let roots = TEACHER_CELLS.map(|cells| (cells, self.deal(cells)));
        for root in roots.into_iter().map(Some).chain([None]) {
            let board = root.map_or_else(|| self.teacher.sample(&mut self.rng), |(_, board)| board);
            if let Some(best) = self.teacher.search(judge, &board, TEACHER_WIDTH) {
                self.teacher.lessons(best, &mut self.rng, lessons);
                if let Some((4, _)) = root {
                    marks.length.add(52 + best);
                }
            }
        }
    }

    fn drill(&mut self, judge: &mut Judge, lessons: &mut Vec<Lesson>, marks: &mut Marks) {
        for cells in DRILL_CELLS {
            let root = self.deal(cells);
            let turns = self.drill.search(judge, &root);
            if turns.is_some() {
                self.drill.lessons(&mut self.rng, lessons);
            }
            if cells == 4 {
                marks.turns.add(turns.unwrap_or(MAX_TURNS) as u32);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_schooling_beats_the_first_guess() {
        let (mut schooled, mut novice) = (School::new(), School::new());
        for _ in 0..6 {
            schooled.round(6, 0.002);
        }
        // A round is marked before it is learned from, so these deals are new to both.
        novice.deals = schooled.deals.clone();
        let (after, before) = (schooled.round(8, 0.0), novice.round(8, 0.0));
        assert!(after.turns.get() < 0.7 * before.turns.get());
        assert!(after.length.get() < before.length.get());
    }
}

//! A round of training: play new deals with the network as it stands, then learn from them.

use std::collections::VecDeque;

use fastrand::Rng;
use freecell_rules::{DealNumber, Rules};
use freecell_solver::internals::{Board, Evaluator, Network};

use crate::{
    beam_examples::BeamExamples,
    example::Example,
    greedy_examples::{GreedyExamples, MAX_POSITIONS},
    kind::Kind,
    model::Model,
};

/// Figures are reported on deals up to 1,000,000, so none of those is ever learned from.
const FIRST_DEAL: u64 = 3_000_001;
const BEAM_WIDTH: usize = 48;
const BATCH: usize = 256;
/// How many times an example is trained on, on average.
const REUSE: usize = 2;
/// The most examples remembered, at about 1 KB each.
const MAX_EXAMPLES: usize = 600_000;

pub(crate) struct Trainer {
    kind: Kind,
    rng: Rng,
    model: Model,
    beam: BeamExamples,
    greedy: GreedyExamples,
    examples: VecDeque<Example>,
    deals: std::ops::RangeFrom<u64>,
    rounds: usize,
}

/// The means of one round. Searches count if they start from a deal on a game's own table.
#[derive(Default)]
pub(crate) struct Metrics {
    /// The length of the beam's wins.
    pub(crate) length: Mean,
    /// The positions searched by a greedy search.
    pub(crate) positions: Mean,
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

impl Trainer {
    pub(crate) fn new(kind: Kind) -> Trainer {
        let mut rng = Rng::with_seed(1);
        Trainer {
            model: Model::new(kind.rules(), &mut rng),
            kind,
            rng,
            beam: BeamExamples::default(),
            greedy: GreedyExamples::default(),
            examples: VecDeque::new(),
            deals: FIRST_DEAL..,
            rounds: 0,
        }
    }

    pub(crate) fn weights(&self) -> Vec<u8> {
        self.model.weights()
    }

    /// Plays `sets` of eight beam searches and twenty greedy ones, then learns at this rate.
    pub(crate) fn round(&mut self, sets: usize, rate: f32) -> Metrics {
        let network = Network::new(&self.weights(), self.kind.rules());
        let mut evaluator = Evaluator::new(&network, self.kind.rules());
        let mut metrics = Metrics::default();
        let mut fresh = Vec::new();
        for _ in 0..sets {
            self.run_beams(&mut evaluator, &mut fresh, &mut metrics);
            for _ in 0..5 {
                self.run_greedy(&mut evaluator, &mut fresh, &mut metrics);
            }
        }

        // The first examples come from an untrained network, so few are kept at first.
        self.rounds += 1;
        let (batches, keep) = (
            fresh.len() * REUSE / BATCH,
            fresh.len() * (2 + self.rounds / 3),
        );
        self.examples.extend(fresh);
        self.examples
            .drain(..self.examples.len().saturating_sub(keep.min(MAX_EXAMPLES)));
        for _ in 0..batches {
            for _ in 0..BATCH {
                let example = &self.examples[self.rng.usize(..self.examples.len())];
                metrics.loss.add(self.model.add_gradient(example));
            }
            self.model.step(rate);
        }
        metrics
    }

    fn deal(&mut self, rules: Rules) -> Board {
        let number = self
            .deals
            .next()
            .and_then(DealNumber::new)
            .expect("there are billions of deals");
        let mut board = Board::new(&rules.deal(number));
        board.settle();
        board
    }

    /// A search for each of [`Kind::beam_tables`], and one from a position reached by imperfect play.
    fn run_beams(
        &mut self,
        evaluator: &mut Evaluator,
        examples: &mut Vec<Example>,
        metrics: &mut Metrics,
    ) {
        let roots = self
            .kind
            .beam_tables()
            .map(|rules| (rules, self.deal(rules)));
        for root in roots.into_iter().map(Some).chain([None]) {
            let board = root.map_or_else(|| self.beam.sample(&mut self.rng), |(_, board)| board);
            if let Some(best) = self.beam.search(evaluator, &board, BEAM_WIDTH) {
                self.beam.examples(best, &mut self.rng, examples);
                if root.is_some_and(|(rules, _)| is_own_table(rules)) {
                    metrics.length.add(52 + best);
                }
            }
        }
    }

    fn run_greedy(
        &mut self,
        evaluator: &mut Evaluator,
        examples: &mut Vec<Example>,
        metrics: &mut Metrics,
    ) {
        for rules in self.kind.greedy_tables() {
            let root = self.deal(rules);
            let turns = self.greedy.search(evaluator, &root);
            if turns.is_some() {
                self.greedy.examples(&mut self.rng, examples);
            }
            if is_own_table(rules) {
                metrics.positions.add(turns.unwrap_or(MAX_POSITIONS) as u32);
            }
        }
    }
}

fn is_own_table(rules: Rules) -> bool {
    rules == rules.variant().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_training_beats_the_first_guess() {
        let [mut trained, mut untrained] = [Kind::Freecell; 2].map(Trainer::new);
        for _ in 0..6 {
            trained.round(6, 0.002);
        }
        // A round is measured before it is learned from, so these deals are new to both.
        untrained.deals = trained.deals.clone();
        let (after, before) = (trained.round(8, 0.0), untrained.round(8, 0.0));
        assert!(after.positions.get() < 0.7 * before.positions.get());
        assert!(after.length.get() < before.length.get());
    }
}

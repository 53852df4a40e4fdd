//! The network in floating point, and its gradient descent.

use fastrand::Rng;
use freecell_solver::internals::{
    CARD_ROWS, CELL, CELL_COUNTS, FLOOR, IN_COLUMN, LANES, MOBILITIES, OUTPUTS, PackedRules, ROOMS,
    card_row, scale, sharing,
};

use crate::example::Example;

type Row = [f32; LANES];

/// Each stored weight is trained as the sum of this many parameters; see [`shared_parameters`].
const FACTORS: usize = 4;
const WEIGHT_DECAY: f32 = 0.06;
/// A wrong choice that scores this many moves worse than the best one adds no gradient.
const HOPELESS: f32 = 6.0;

pub(crate) struct Model {
    /// For each row, the stored row that it copies.
    sharing: Vec<usize>,
    stored: Vec<Stored>,
    parameters: Vec<Parameter>,
    /// The weights and the batch's gradient, by stored row.
    rows: Vec<Row>,
    gradient: Vec<Row>,
}

/// How a row of the solver's file is made.
#[derive(Clone, Default)]
struct Stored {
    /// The parameters whose sum it is.
    factors: [usize; FACTORS],
    /// The byte that stands for 1.
    scale: f32,
}

#[derive(Clone, Default)]
struct Parameter {
    value: Row,
    /// Whether it is a factor of any row.
    used: bool,
    /// Adam's running means of the slope and of its square.
    mean: Row,
    square: Row,
}

#[inline(always)]
fn add(sum: &mut Row, scale: f32, term: &Row) {
    for lane in 0..LANES {
        sum[lane] += scale * term[lane];
    }
}

/// A row, then one name for each of three families of like rows. A family shares a parameter, so
/// that what is learned of a nine above a two also serves for a ten above a three.
fn shared_parameters(row: usize) -> [usize; FACTORS] {
    let (card, fact) = ((row / CARD_ROWS) as u8, (row % CARD_ROWS) as u8);
    if let Some(index) = row.checked_sub(OUTPUTS) {
        [
            row,
            OUTPUTS,
            OUTPUTS + index % ROOMS,
            OUTPUTS + index / ROOMS,
        ]
    } else if let Some(index) = row.checked_sub(MOBILITIES) {
        [
            row,
            CELL_COUNTS + index % ROOMS,
            CELL_COUNTS + index / ROOMS,
            CELL_COUNTS,
        ]
    } else if row >= CELL_COUNTS {
        [row; FACTORS]
    } else if fact < FLOOR {
        let lowest = card.min(fact) & !3;
        [
            row,
            card_row(card, FLOOR),
            card_row(fact, FLOOR),
            card_row(card - lowest, fact - lowest),
        ]
    } else {
        [
            row,
            card_row(card % 4, fact),
            card_row(card / 16 * 4 + card % 4, fact),
            row,
        ]
    }
}

/// Small random weights, and in every eighth lane a rule of thumb that is enough to win some games:
/// cards in play are bad, and worse in a cell, out of sequence or above lower cards.
fn first_guess(row: usize, rng: &mut Rng) -> Row {
    let thumb = match (row % CARD_ROWS) as u8 {
        _ if row >= CELL_COUNTS => 0.0,
        FLOOR => 0.4,
        CELL => 0.6,
        fact @ IN_COLUMN.. => {
            let kind = fact - IN_COLUMN;
            let (blocks, out_of_sequence) = (kind >= 4, kind.is_multiple_of(2));
            0.1 + 0.3 * f32::from(blocks) + 0.4 * f32::from(out_of_sequence)
        }
        _ => 0.0,
    };
    std::array::from_fn(|lane| match (row, lane % 8) {
        (OUTPUTS.., 0) => 0.5,
        (OUTPUTS.., 1) => 0.2,
        (OUTPUTS.., _) => -0.2,
        (_, 0) => thumb,
        _ => (rng.f32() - 0.5) / 20.0,
    })
}

/// One board's way through the network.
struct Pass<'a> {
    added: &'a [u16],
    removed: &'a [u16],
    sum: Row,
    score: f32,
}

impl Model {
    pub(crate) fn new(rules: PackedRules, rng: &mut Rng) -> Model {
        let sharing = sharing(rules);
        let count = sharing.iter().max().map_or(0, |last| last + 1);
        let mut stored = vec![Stored::default(); count];
        let mut parameters = vec![
            Parameter {
                square: [0.01; LANES],
                ..Parameter::default()
            };
            count * FACTORS
        ];
        for (row, &own) in sharing.iter().enumerate() {
            stored[own].scale = scale(row) as f32;
            parameters[own].value = first_guess(row, rng);
            for (factor, cousin) in shared_parameters(row).into_iter().enumerate() {
                let index = factor * count + sharing[cousin];
                stored[own].factors[factor] = index;
                parameters[index].used = true;
            }
        }
        let zeros = vec![[0.0; LANES]; count];
        let mut model = Model {
            sharing,
            stored,
            parameters,
            rows: zeros.clone(),
            gradient: zeros,
        };
        model.sum_factors();
        model
    }

    /// Brings the rows up to date with the parameters.
    fn sum_factors(&mut self) {
        for (row, Stored { factors, scale }) in self.rows.iter_mut().zip(&self.stored) {
            *row = [0.0; LANES];
            for &factor in factors {
                add(row, 1.0, &self.parameters[factor].value);
            }
            // What does not fit a byte comes off the row's own parameter, so it cannot pile up.
            let limit = f32::from(i8::MAX) / scale;
            for (weight, own) in row.iter_mut().zip(&mut self.parameters[factors[0]].value) {
                let excess = *weight - weight.max(-limit).min(limit);
                (*weight, *own) = (*weight - excess, *own - excess);
            }
        }
    }

    /// The weights as the solver stores them.
    pub(crate) fn weights(&self) -> Vec<u8> {
        let bytes = |(row, stored): (&Row, &Stored)| {
            row.map(|weight| ((weight * stored.scale).round() as i8).cast_unsigned())
        };
        let rows: Vec<_> = self.rows.iter().zip(&self.stored).map(bytes).collect();
        let lane = |lane: usize| rows.iter().map(move |row| row[lane]);
        (0..LANES).flat_map(lane).collect()
    }

    fn gather(&self, mut sum: Row, sign: f32, rows: &[u16]) -> Row {
        for &row in rows {
            add(&mut sum, sign, &self.rows[self.sharing[usize::from(row)]]);
        }
        sum
    }

    fn scatter(&mut self, slope: &Row, sign: f32, rows: &[u16]) {
        for &row in rows {
            add(
                &mut self.gradient[self.sharing[usize::from(row)]],
                sign,
                slope,
            );
        }
    }

    fn forward<'a>(&self, example: &'a Example) -> Vec<Pass<'a>> {
        let (shared, mut rest) = example.rows.split_at(example.shared);
        let base = self.gather([0.0; LANES], 1.0, shared);
        let mut passes = Vec::with_capacity(example.entries.len());
        for entry in &example.entries {
            let (added, removed);
            (added, rest) = rest.split_at(entry.added.into());
            (removed, rest) = rest.split_at(entry.removed.into());
            let sum = self.gather(self.gather(base, 1.0, added), -1.0, removed);
            let output = &self.rows[self.sharing[usize::from(entry.output)]];
            let mut partial = [0.0; 8];
            for lane in 0..LANES {
                partial[lane % 8] += sum[lane].abs() * output[lane];
            }
            let score = entry.cost + partial.iter().sum::<f32>();
            passes.push(Pass {
                added,
                removed,
                sum,
                score,
            });
        }
        passes
    }

    /// Adds an example's gradient to the batch, and returns its loss: minus the logarithm of the
    /// chance of picking a good choice, when each is picked with odds of e^−score.
    pub(crate) fn add_gradient(&mut self, example: &Example) -> f32 {
        let passes = self.forward(example);
        let lowest = passes
            .iter()
            .map(|pass| pass.score)
            .fold(f32::MAX, f32::min);
        let (mut all, mut good) = (0.0, 0.0);
        let mut weighed = Vec::with_capacity(passes.len());
        for (pass, entry) in passes.iter().zip(&example.entries) {
            if entry.good || pass.score < lowest + HOPELESS {
                let odds = (lowest - pass.score).max(-30.0).exp();
                all += odds;
                good += odds * f32::from(entry.good);
                weighed.push((pass, entry, odds));
            }
        }

        let mut total = [0.0; LANES];
        for (pass, entry, odds) in weighed {
            let slope = odds * (f32::from(entry.good) / good - 1.0 / all);
            let output = self.sharing[usize::from(entry.output)];
            let mut back = [0.0; LANES];
            for (lane, sum) in pass.sum.iter().enumerate() {
                self.gradient[output][lane] += slope * sum.abs();
                back[lane] = slope.copysign(slope * sum) * self.rows[output][lane];
            }
            self.scatter(&back, 1.0, pass.added);
            self.scatter(&back, -1.0, pass.removed);
            add(&mut total, 1.0, &back);
        }
        self.scatter(&total, 1.0, &example.rows[..example.shared]);
        (all / good).ln()
    }

    /// Takes one step of AdamW down the batch's gradient, and starts a new batch.
    pub(crate) fn step(&mut self, rate: f32) {
        let mut slopes = vec![[0.0; LANES]; self.parameters.len()];
        for (slope, stored) in self.gradient.iter_mut().zip(&self.stored) {
            for factor in stored.factors {
                add(&mut slopes[factor], 1.0, slope);
            }
            *slope = [0.0; LANES];
        }
        for (
            Parameter {
                value,
                used,
                mean,
                square,
            },
            slope,
        ) in self.parameters.iter_mut().zip(slopes)
        {
            if !*used {
                continue;
            }
            for lane in 0..LANES {
                // The tiny terms keep the means out of the slow subnormal range.
                mean[lane] += 0.1 * (slope[lane] + 1e-12 - mean[lane]);
                square[lane] += 0.005 * (slope[lane] * slope[lane] + 1e-12 - square[lane]);
                value[lane] -=
                    rate * (mean[lane] / (square[lane].sqrt() + 1e-3) + WEIGHT_DECAY * value[lane]);
            }
        }
        self.sum_factors();
    }
}

//! Which search runs when.

use crate::{
    beam::{self, Beam},
    board::Board,
    bound::Bound,
    cards::Cards,
    cpu::accelerated,
    evaluator::Evaluator,
    exhaustive::{Exhaustive, Outcome},
    greedy::Greedy,
    memory::Shares,
    meter::{Meter, Pause},
    optimal::{Memory, Optimal},
    precedent::Precedent,
    proofs::Proofs,
    rules::PackedRules,
    step::Path,
    tuned::{self, MAX_COST, WIDENING},
};

/// How much shorter than the first win the caller wants it.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// The highest [`Path::cost`] that will do.
    pub(crate) max_cost: u32,
    /// The positions to spend on getting within `max_cost`.
    pub(crate) fitting_effort: u64,
    /// The positions to spend on shortening a win that is within it.
    pub(crate) shortening_effort: u64,
    /// Whether to go on and prove the win the shortest.
    pub(crate) optimal: bool,
    /// A cost such that it is enough to know whether some win is within it.
    pub(crate) deciding: Option<u32>,
}

/// The searches whose memory is worth keeping from one position to the next.
pub(crate) struct Searches {
    evaluator: Evaluator<'static>,
    greedy: Greedy,
    beam: Beam,
    exhaustive: Exhaustive,
}

impl Searches {
    fn new(rules: PackedRules) -> Searches {
        Searches {
            evaluator: Evaluator::new(tuned::network(rules), rules),
            greedy: Greedy::default(),
            beam: Beam::default(),
            exhaustive: Exhaustive::default(),
        }
    }
}

/// What runs next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Start,
    Greedy,
    Beam,
    Exhaustive { turn_end: u64 },
    Optimal,
    Lost,
    Finished,
}

/// The searches of one position, and what they have found.
pub(crate) struct Plan {
    searches: Box<Searches>,
    optimal: Option<Box<Optimal>>,
    /// What the passes have proved, unless they share it.
    memory: Option<Memory>,
    /// A board with no safe move.
    root: Board,
    pub(crate) goal: Goal,
    shares: Shares,
    stage: Stage,
    /// The best win of the stages that have ended.
    best: Option<Path>,
    /// Its cost, or that of a win that the caller holds.
    pub(crate) best_cost: Option<u32>,
    /// It is proved that no win costs less.
    pub(crate) min_cost: u32,
    /// The meter's reading when a win was first known.
    first_win_at: u64,
    /// The width of the last beam.
    width: u64,
    exhaustive_has_memory: bool,
    /// Whether to use AVX2 where the processor has it. The answers are the same.
    pub(crate) uses_avx2: bool,
}

impl Plan {
    /// A plan that has not begun. It takes over `spare` if that was made for the same rules.
    pub(crate) fn new(
        spare: Option<Box<Searches>>,
        root: Board,
        goal: Goal,
        shares: Shares,
    ) -> Plan {
        let rules = root.surface.rules;
        let spare = spare.filter(|searches| searches.evaluator.rules == rules);
        Plan {
            searches: spare.unwrap_or_else(|| Box::new(Searches::new(rules))),
            optimal: None,
            memory: None,
            root,
            goal,
            shares,
            stage: Stage::Start,
            best: None,
            best_cost: None,
            min_cost: 0,
            first_win_at: 0,
            width: 0,
            exhaustive_has_memory: true,
            uses_avx2: true,
        }
    }

    pub(crate) fn into_searches(self) -> Box<Searches> {
        self.searches
    }

    /// The best win that the searches have found.
    pub(crate) fn found(&self) -> Option<&Path> {
        match (self.stage, &self.searches.beam.win) {
            (Stage::Beam, Some(win)) => Some(win),
            _ => self.best.as_ref(),
        }
    }

    /// If the root is proved lost, the cards that can never be uncovered.
    pub(crate) fn loss(&self) -> Option<Cards> {
        (self.stage == Stage::Lost).then_some(self.searches.exhaustive.always_covered)
    }

    /// Goes on until nothing is left to do, or the meter says to pause.
    pub(crate) fn resume(
        &mut self,
        mut shared: Option<&mut Proofs>,
        meter: &mut Meter,
    ) -> Result<(), Pause> {
        if let Some(proofs) = &mut shared {
            proofs.admit(&self.root);
        }
        let (avx2, shares) = (self.uses_avx2, self.shares);
        let guidance = tuned::guidance(self.root.surface.rules);
        loop {
            let searches = &mut *self.searches;
            let win = match self.stage {
                Stage::Start => {
                    if self.goal.optimal {
                        self.min_cost = self.min_cost.max(Bound::of(&self.root));
                    }
                    None
                }
                Stage::Greedy => accelerated(
                    avx2,
                    searches,
                    meter,
                    #[inline(always)]
                    |searches, meter| {
                        searches.greedy.resume(
                            &mut searches.evaluator,
                            guidance.greedy_positions,
                            meter,
                        )
                    },
                )?,
                Stage::Beam => {
                    accelerated(
                        avx2,
                        searches,
                        meter,
                        #[inline(always)]
                        |Searches {
                             beam, evaluator, ..
                         },
                         meter| {
                            beam.resume(evaluator, meter, shares.beam_width)
                        },
                    )?;
                    searches.beam.win.take()
                }
                Stage::Exhaustive { turn_end } => {
                    let outcome = accelerated(
                        avx2,
                        &mut searches.exhaustive,
                        meter,
                        #[inline(always)]
                        |exhaustive, meter| exhaustive.resume(turn_end, shares, meter),
                    )?;
                    match outcome {
                        Outcome::Won(win) => Some(win),
                        Outcome::Undecided => None,
                        Outcome::OutOfMemory => {
                            searches.exhaustive = Exhaustive::default();
                            self.exhaustive_has_memory = false;
                            None
                        }
                        Outcome::Lost => {
                            self.stage = Stage::Lost;
                            return Ok(());
                        }
                    }
                }
                Stage::Optimal => {
                    let win = self.resume_pass(shared.as_deref_mut(), meter)?;
                    self.min_cost += u32::from(win.is_none());
                    win
                }
                Stage::Lost | Stage::Finished => return Ok(()),
            };
            if let Some(win) = win {
                if self.best_cost.replace(win.cost()).is_none() {
                    self.first_win_at = meter.positions();
                }
                self.best = Some(win);
            }
            if let Some(proofs) = &mut shared {
                self.exchange(proofs);
            }
            self.stage = self.start_next_stage(shared.as_deref_mut(), meter);
        }
    }

    fn resume_pass(
        &mut self,
        shared: Option<&mut Proofs>,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Pause> {
        let optimal = self.optimal.as_deref_mut().expect("this stage made it");
        let is_shared = shared.is_some();
        let memory = memory_in_use(&mut self.memory, shared, self.shares);
        if is_shared {
            optimal.restore_path(&mut memory.table);
        }
        let result = accelerated(
            self.uses_avx2,
            optimal,
            meter,
            #[inline(always)]
            |optimal, meter| optimal.resume(memory, meter),
        );
        if is_shared {
            optimal.withdraw_path(&mut memory.table);
        }
        result
    }

    /// Takes what other searches have proved of the root, and gives what this one has.
    fn exchange(&mut self, proofs: &mut Proofs) {
        let proved = proofs.min_cost(&self.root);
        if self.min_cost > proved {
            proofs.note_min_cost(&self.root, self.min_cost);
        }
        self.min_cost = self.min_cost.max(proved);
        if let Some(win) = self.best.as_ref().filter(|win| win.cost() == self.min_cost) {
            proofs.note_shortest_win(&self.root, win);
        }
    }

    /// Chooses what follows the stage that has just ended, and makes it ready.
    fn start_next_stage(&mut self, shared: Option<&mut Proofs>, meter: &Meter) -> Stage {
        if self.is_settled() {
            return Stage::Finished;
        }
        let searches = &mut *self.searches;
        let guidance = tuned::guidance(self.root.surface.rules);
        let width = match (self.best_cost, self.stage) {
            (None, Stage::Start) => {
                searches.greedy.start(&mut searches.evaluator, &self.root);
                return Stage::Greedy;
            }
            // While no win is known, ever wider beams take turns with the exhaustive search.
            (None, Stage::Greedy) => {
                searches.exhaustive.start(&self.root);
                guidance.first_win_width
            }
            (None, stage) => {
                let is_widest = self.width == self.shares.beam_width;
                if self.exhaustive_has_memory && (stage == Stage::Beam || is_widest) {
                    let turn_end = meter.positions() + self.width * guidance.exhaustive_share;
                    return Stage::Exhaustive { turn_end };
                }
                self.width * WIDENING
            }
            (Some(_), _) if self.goal.optimal => self.width_before_pass(meter),
            (Some(cost), _) => {
                let spent = meter.positions() - self.first_win_at;
                shortening_width(cost, self.width, self.goal, spent, meter)
            }
        }
        .min(self.shares.beam_width);

        let searches = &mut *self.searches;
        if width > self.width {
            self.width = width;
            let wants_short = self.goal.optimal || self.goal.shortening_effort > 0;
            let settings = beam::Settings {
                width,
                cost_to_beat: self.best_cost.unwrap_or(MAX_COST).min(MAX_COST),
                uses_bound: wants_short && self.best_cost.is_some(),
            };
            let Searches {
                beam, evaluator, ..
            } = searches;
            beam.start(evaluator, &self.root, settings);
            Stage::Beam
        } else if self.goal.optimal && self.best_cost.is_some() {
            let optimal = self.optimal.get_or_insert_with(|| {
                searches.exhaustive = Exhaustive::default();
                Box::new(Optimal::new(&self.root))
            });
            let precedent = shared
                .as_ref()
                .map_or(Precedent::NONE, |proofs| proofs.precedent);
            optimal.start_pass(self.min_cost, precedent);
            memory_in_use(&mut self.memory, shared, self.shares).grow_cache();
            Stage::Optimal
        } else {
            Stage::Finished
        }
    }

    /// Whether the best win is proved the shortest, or the caller's question is answered.
    fn is_settled(&self) -> bool {
        let within = |limit| self.best_cost.is_some_and(|cost| cost <= limit);
        let decided = |limit| within(limit) || self.min_cost > limit;
        within(self.min_cost) || self.goal.deciding.is_some_and(decided)
    }

    /// The width of the beam to try before the next pass of the optimal search. A beam that finds
    /// a shortest win saves the last and dearest pass, and leaves a good win if the budget runs
    /// out, so the beams get a steady share of the effort.
    fn width_before_pass(&self, meter: &Meter) -> u64 {
        let width = (meter.positions() / tuned::OPTIMAL_SHARE).max(tuned::FITTING_WIDTH);
        if width >= self.width * WIDENING {
            width
        } else {
            0
        }
    }
}

/// The shared memory, or else the plan's own, which is made when it is first needed.
fn memory_in_use<'a>(
    own: &'a mut Option<Memory>,
    shared: Option<&'a mut Proofs>,
    shares: Shares,
) -> &'a mut Memory {
    match shared {
        Some(proofs) => &mut proofs.memory,
        None => own.get_or_insert_with(|| Memory::new(shares.table_bytes)),
    }
}

/// The width of the beam to try against a win of this cost, after one of width `last` and with
/// `spent` positions gone on it already. Anything up to `last` means that it is time to stop.
fn shortening_width(cost: u32, last: u64, goal: Goal, spent: u64, meter: &Meter) -> u64 {
    let fits = cost <= goal.max_cost;
    let effort = if fits {
        goal.shortening_effort
    } else {
        goal.fitting_effort
    };
    let levels = u64::from(cost.min(MAX_COST)) + tuned::SPARE_LEVELS;
    let affordable = effort.saturating_sub(spent).min(meter.left()) / levels;
    let wanted = match (fits, last) {
        _ if cost == 0 => 0,
        (false, _) => (last * WIDENING).max(tuned::FITTING_WIDTH),
        // A narrow beam first, for a tight bound, and a good answer if the caller stops the search.
        (true, 0) => (affordable / 16).clamp(4, 64),
        (true, _) => affordable,
    };
    wanted.min(affordable)
}

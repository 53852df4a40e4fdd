//! Which search runs when.

use std::sync::LazyLock;

use crate::{
    beam::{Beam, MAX_WIDTH},
    board::Board,
    judge::Judge,
    meter::{Meter, Stop},
    network::Network,
    sprint::Sprint,
    step::Line,
    sweep::{Sweep, Swept},
    tuned::{self, MAX_COST, WIDENING},
};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(tuned::WEIGHTS));

/// How much shorter than the first win the caller wants it.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// The highest [`Line::cost`] that will do.
    pub(crate) max_cost: u32,
    /// The positions to spend on getting within `max_cost`.
    pub(crate) fitting_effort: u64,
    /// The positions to spend on shortening a win that is within it.
    pub(crate) shortening_effort: u64,
}

/// The three searches and their memory.
pub(crate) struct Searches {
    judge: Judge<'static>,
    sprint: Sprint,
    beam: Beam,
    sweep: Sweep,
}

impl Searches {
    pub(crate) fn new() -> Searches {
        Searches {
            judge: Judge::new(&NETWORK),
            sprint: Sprint::default(),
            beam: Beam::default(),
            sweep: Sweep::default(),
        }
    }

    /// The best win found from a board with no safe move, or `None` if it is proved lost.
    pub(crate) fn run(
        &mut self,
        root: &Board,
        goal: Goal,
        meter: &mut Meter,
    ) -> Result<Option<Line>, Stop> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has just reported every feature that the function enables.
            #[allow(unsafe_code)]
            return unsafe { self.stages_with_avx2(root, goal, meter) };
        }
        self.stages(root, goal, meter)
    }

    /// The same code compiled for newer processors, which is why the hot path is always inlined.
    ///
    /// In WebAssembly its larger parts stay apart instead: a browser optimises a function only for
    /// its next call, and takes long over a large one.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn stages_with_avx2(
        &mut self,
        root: &Board,
        goal: Goal,
        meter: &mut Meter,
    ) -> Result<Option<Line>, Stop> {
        self.stages(root, goal, meter)
    }

    #[inline(always)]
    pub(crate) fn stages(
        &mut self,
        root: &Board,
        goal: Goal,
        meter: &mut Meter,
    ) -> Result<Option<Line>, Stop> {
        // 1. Sprint. Nearly every position that can be won ends here.
        let mut best = self
            .sprint
            .run(&mut self.judge, root, tuned::SPRINT_LENGTH, meter)?;
        if best.is_none() {
            self.sweep.start(root);
        }

        let (mut width, mut sweeping) = (0, true);
        let mut first_win_at = meter.positions();
        loop {
            // 2. Choose a beam: a wider one to find a win at all, or one that can shorten it.
            let next = match &best {
                None => (width * WIDENING).clamp(tuned::RESCUE_WIDTH, MAX_WIDTH),
                Some(win) => shortening_width(
                    win.cost(),
                    width,
                    goal,
                    meter.positions() - first_win_at,
                    meter,
                ),
            };
            if next > width {
                // 3. Run it. A stop leaves standing any win found so far.
                width = next;
                let bound = best
                    .as_ref()
                    .map_or(MAX_COST, |win| win.cost().min(MAX_COST));
                let outcome = self.beam.run(&mut self.judge, root, width, bound, meter);
                if let Some(win) = self.beam.win.take()
                    && best.replace(win).is_none()
                {
                    first_win_at = meter.positions();
                }
                if let Err(stop) = outcome {
                    return best.map(Some).ok_or(stop);
                }
            } else if best.is_some() {
                return Ok(best);
            } else if !sweeping {
                return Err(Stop);
            }

            // 4. While no win is known, give the sweep its turn. Only it can prove a loss.
            if best.is_none() && sweeping {
                match self.sweep.resume(width * tuned::SWEEP_SHARE, meter)? {
                    Swept::Won(win) => (best, first_win_at) = (Some(win), meter.positions()),
                    Swept::Lost => return Ok(None),
                    Swept::Paused => {}
                    Swept::Full => sweeping = false,
                }
            }
        }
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
        (true, _) => MAX_WIDTH,
    };
    wanted.min(affordable).min(MAX_WIDTH)
}

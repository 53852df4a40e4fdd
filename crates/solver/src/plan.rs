//! Which search runs when.

use std::sync::LazyLock;

use crate::{
    beam::Beam,
    board::{Board, Line},
    judge::Judge,
    meter::{Meter, Stop},
    network::Network,
    sprint::Sprint,
    sweep::{Sweep, Swept},
};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("weights.bin")));

/// No beam is wider, which keeps its memory near 100 MB.
const MAX_WIDTH: u64 = 1 << 15;
/// No beam follows a line that costs more.
const MAX_COST: u32 = 120;

/// How much shorter than the first win the caller wants it.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// The highest [`Line::cost`] that will do.
    pub(crate) max_cost: u32,
    /// The positions to spend on getting within `max_cost`.
    pub(crate) fitting_effort: u64,
    /// The positions to spend on going on from there.
    pub(crate) shortening_effort: u64,
}

/// The searches and their memory.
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
    fn stages(
        &mut self,
        root: &Board,
        goal: Goal,
        meter: &mut Meter,
    ) -> Result<Option<Line>, Stop> {
        let first = match self.sprint.run(&mut self.judge, root, 1500, meter)? {
            None => self.settle_doubt(root, meter)?,
            win => win,
        };
        let Some(mut best) = first else {
            return Ok(None);
        };
        // From here on a stop only ends the polishing: `best` stands.
        let (Ok(()) | Err(Stop)) = self.shorten(root, goal, meter, &mut best);
        Ok(Some(best))
    }

    /// Ever wider beams look for a win, in turn with the sweep, which ends by settling the matter.
    #[inline(always)]
    fn settle_doubt(&mut self, root: &Board, meter: &mut Meter) -> Result<Option<Line>, Stop> {
        self.sweep.start(root);
        let mut width = 32;
        loop {
            match self.sweep.resume(width * 100, meter)? {
                Swept::Won(line) => return Ok(Some(line)),
                Swept::Lost => return Ok(None),
                Swept::Unfinished if width > MAX_WIDTH => continue,
                Swept::Unfinished => {}
            }
            let mut win = None;
            let outcome = self
                .beam
                .run(&mut self.judge, root, width, MAX_COST, meter, &mut win);
            if win.is_some() {
                return Ok(win);
            }
            outcome?;
            width *= 4;
        }
    }

    /// Replaces `best` with cheaper wins until the goal is met or its effort is spent.
    #[inline(always)]
    fn shorten(
        &mut self,
        root: &Board,
        goal: Goal,
        meter: &mut Meter,
        best: &mut Line,
    ) -> Result<(), Stop> {
        let start = meter.positions();
        let mut width = 1;
        while best.cost() > 0 && width < MAX_WIDTH {
            let spent = meter.positions() - start;
            let effort = if best.cost() > goal.max_cost {
                goal.fitting_effort
            } else {
                goal.shortening_effort
            };
            let affordable = effort.saturating_sub(spent).min(meter.left())
                / u64::from(best.cost().min(MAX_COST) + 4);
            let wanted = match width {
                _ if best.cost() > goal.max_cost => width * 4,
                // A narrow beam first, for a good bound and a good answer if the caller stops us.
                1 => (affordable / 16).clamp(4, 64),
                _ => MAX_WIDTH,
            };
            let next = wanted.min(affordable).min(MAX_WIDTH);
            if next <= width {
                break;
            }
            width = next;
            let mut win = None;
            let outcome = self.beam.run(
                &mut self.judge,
                root,
                width,
                best.cost().min(MAX_COST),
                meter,
                &mut win,
            );
            if let Some(win) = win {
                *best = win;
            }
            outcome?;
        }
        Ok(())
    }
}

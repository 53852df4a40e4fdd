//! Requests as jobs, and which of them takes the next step.

use std::{pin::Pin, rc::Rc};

use freecell_protocol::{Answer, Request, Tagged};
use freecell_rules::IllegalMove;

use crate::{
    budgets, dealing,
    desk::{Desk, advance},
    judge, rating,
    review::review,
    way_back::way_back,
};

/// Answers requests a step at a time, the most urgent first. A step is at most one search.
///
/// ```
/// use freecell_coach::Coach;
/// use freecell_protocol::{Answer, Request, Tagged};
///
/// let mut coach = Coach::new();
/// coach.ask(Tagged { id: 1, body: Request::Daily { day: 20_454 } });
/// let mut answers = Vec::new();
/// while coach.is_busy() {
///     answers.extend(coach.step());
/// }
/// assert!(matches!(answers[..], [Tagged { id: 1, body: Answer::Dealt(_) }]));
/// ```
#[derive(Default)]
pub struct Coach {
    desk: Rc<Desk>,
    /// Oldest first.
    jobs: Vec<Job>,
}

struct Job {
    id: u32,
    kind: Kind,
    /// The work done so far, in positions.
    spent: u64,
    work: Pin<Box<dyn Future<Output = Answer>>>,
}

/// The kinds of job, most urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Judge,
    WayBack,
    Daily,
    Deal,
    Assess,
    Review,
}

impl Job {
    /// The job with the lowest rank goes next. A verdict or a way back always comes first. The
    /// others go by kind too, but one that has used up a turn waits for the rest to have theirs.
    fn rank(&self) -> (u64, Kind) {
        match self.kind {
            Kind::Judge | Kind::WayBack => (0, self.kind),
            _ => (self.spent / budgets::TURN, self.kind),
        }
    }
}

impl Coach {
    /// A coach with nothing to do.
    pub fn new() -> Coach {
        Coach::default()
    }

    /// Takes a request. It replaces any unfinished one that has the same id.
    pub fn ask(&mut self, Tagged { id, body }: Tagged<Request>) {
        self.jobs.retain(|job| job.id != id);
        let desk = Rc::clone(&self.desk);
        match body {
            Request::Cancel => {}
            Request::Judge { position, short } => self.start(id, Kind::Judge, async move {
                Answer::Standing(judge::judge(&desk, &position, short).await)
            }),
            Request::WayBack { start, moves } => self.start(id, Kind::WayBack, async move {
                let found = way_back(&desk, &start, &moves, budgets::WAY_BACK).await;
                found.map_or_else(failed, Answer::WayBack)
            }),
            Request::Daily { day } => self.start(id, Kind::Daily, async move {
                Answer::Dealt(dealing::daily(&desk, day).await)
            }),
            Request::Deal {
                seed,
                cells,
                difficulty,
            } => self.start(id, Kind::Deal, async move {
                // With no cells, hundreds of boards go by in a blink.
                let progress = |count: u32| {
                    if count < 10 || count.is_multiple_of(10) {
                        desk.say(Answer::Drawn(count));
                    }
                };
                Answer::Dealt(dealing::deal(&desk, seed, cells, difficulty, progress).await)
            }),
            Request::Assess { start } => self.start(id, Kind::Assess, async move {
                let standing = judge::par(&desk, &start).await;
                desk.say(Answer::Par(standing.clone()));
                Answer::Rated(rating::rate(&desk, &start, &standing).await)
            }),
            Request::Review { start, moves } => self.start(id, Kind::Review, async move {
                let done = review(&desk, &start, &moves).await;
                done.map_or_else(failed, |()| Answer::Reviewed)
            }),
        }
    }

    /// Whether a request still awaits its last answer.
    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Advances the most urgent request by one step, and returns what that step has to say.
    pub fn step(&mut self) -> Vec<Tagged<Answer>> {
        let Some(index) = self.next_job() else {
            return Vec::new();
        };
        let job = &mut self.jobs[index];
        let (id, before) = (job.id, self.desk.searched());
        let last = advance(job.work.as_mut());
        job.spent += budgets::STEP + self.desk.searched() - before;
        if last.is_some() {
            self.jobs.remove(index);
        }
        let answers = self.desk.take_said().into_iter().chain(last);
        answers.map(|body| Tagged { id, body }).collect()
    }

    fn start(&mut self, id: u32, kind: Kind, work: impl Future<Output = Answer> + 'static) {
        let work = Box::pin(work);
        self.jobs.push(Job {
            id,
            kind,
            spent: 0,
            work,
        });
    }

    /// Of several deals, only the newest runs: the player is not waiting for the others.
    fn next_job(&self) -> Option<usize> {
        let newest_deal = self.jobs.iter().rposition(|job| job.kind == Kind::Deal);
        (0..self.jobs.len())
            .filter(|&index| self.jobs[index].kind != Kind::Deal || Some(index) == newest_deal)
            .min_by_key(|&index| self.jobs[index].rank())
    }
}

fn failed(illegal: IllegalMove) -> Answer {
    Answer::Failed(illegal.to_string())
}

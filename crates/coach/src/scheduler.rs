//! Requests as jobs, and which of them takes the next step.

use std::{
    error::Error,
    pin::Pin,
    rc::Rc,
    task::{self, Poll, Waker},
};

use freecell_protocol::{Answer, Request, Tagged};

use crate::{
    analysis::analyse,
    budgets,
    context::Context,
    dealing,
    notebook::Spot,
    par, puzzles, rating,
    review::review,
    verdict::{self, Finding, Win},
    way_back::way_back,
};

/// Answers requests a step at a time, the most urgent first. A step is a slice of a search,
/// and takes a few milliseconds.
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
    context: Rc<Context>,
    /// Oldest first.
    jobs: Vec<Job>,
}

struct Job {
    id: u32,
    kind: Kind,
    /// The work done so far, in positions.
    spent: u64,
    paused: bool,
    work: Pin<Box<dyn Future<Output = Answer>>>,
}

/// The kinds of job, most urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Verdict,
    WayBack,
    Puzzle,
    Daily,
    Deal,
    Assess,
    Analyse,
    Review,
    Prove,
}

/// When a job's turn comes, soonest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// The player is waiting for it.
    AtOnce,
    /// Once the others have had this many turns too.
    After(u64),
    /// When nothing else is asked.
    Last,
}

impl Job {
    /// The job with the lowest rank goes next.
    fn rank(&self) -> (Turn, Kind) {
        let turn = match self.kind {
            Kind::Verdict | Kind::WayBack | Kind::Puzzle => Turn::AtOnce,
            Kind::Daily | Kind::Deal | Kind::Assess | Kind::Analyse | Kind::Review => {
                Turn::After(self.spent / budgets::TURN)
            }
            Kind::Prove => Turn::Last,
        };
        (turn, self.kind)
    }

    /// Runs one step, and gives the last answer if that was the last step.
    fn advance(&mut self) -> Option<Answer> {
        let mut unwatched = task::Context::from_waker(Waker::noop());
        match self.work.as_mut().poll(&mut unwatched) {
            Poll::Ready(answer) => Some(answer),
            Poll::Pending => None,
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
        let context = Rc::clone(&self.context);
        match body {
            Request::Cancel => self.cancel(id),
            Request::Pause => self.set_paused(id, true),
            Request::Resume => self.set_paused(id, false),
            Request::Verdict { position, short } => self.start(id, Kind::Verdict, async move {
                Answer::Standing(verdict::judge(&context, &position, short).await)
            }),
            Request::Explain { start, moves } => self.start(id, Kind::Verdict, async move {
                let win = Win::tidied(&start, &moves);
                Answer::Standing(win.map_or(Finding::Unknown, Finding::Won).explained(&start))
            }),
            Request::Check { position, within } => self.start(id, Kind::Verdict, async move {
                Answer::Checked(puzzles::check(&context, &position, within).await)
            }),
            Request::Puzzle { seed, length } => self.start(id, Kind::Puzzle, async move {
                Answer::Puzzle(puzzles::puzzle(&context, seed, length).await)
            }),
            Request::WayBack { start, moves } => self.start(id, Kind::WayBack, async move {
                let found = way_back(&context, &start, &moves, budgets::WAY_BACK).await;
                found.map_or_else(failed, Answer::WayBack)
            }),
            Request::Daily { day } => self.start(id, Kind::Daily, async move {
                Answer::Dealt(dealing::daily(&context, day).await)
            }),
            Request::Deal {
                seed,
                rules,
                difficulty,
            } => self.start(id, Kind::Deal, async move {
                // With no cells, hundreds of boards go by in a blink.
                let progress = |count: u32| {
                    if count.is_multiple_of(10u32.pow(count.ilog10().min(2))) {
                        context.say(Answer::Drawn(count));
                    }
                };
                let dealt = dealing::deal(&context, seed, rules, difficulty, progress).await;
                dealt.map_or(Answer::NoDeal, Answer::Dealt)
            }),
            Request::Assess { start } => self.start(id, Kind::Assess, async move {
                let notebook = context.notebook(&start);
                let finding = par::quick(&context, &start).await;
                notebook.note(&Spot::new(start.clone()), &finding);
                let standing = finding.explained(&start);
                context.say(Answer::Par(standing.clone()));
                Answer::Rated(rating::rate(&context, &start, &standing).await)
            }),
            Request::Analyse {
                start,
                moves,
                known,
            } => self.start(id, Kind::Analyse, async move {
                let tell = |analysis| context.say(Answer::Analysis(Box::new(analysis)));
                let done = analyse(&context, &start, &moves, known.as_ref(), &tell).await;
                done.map_or_else(failed, |()| Answer::Analysed)
            }),
            Request::Review { start, moves, par } => self.start(id, Kind::Review, async move {
                let tell = |point| context.say(Answer::Point(point));
                let done = review(&context, &start, &moves, &par, &tell).await;
                done.map_or_else(failed, |()| Answer::Reviewed)
            }),
            Request::Prove { start, known } => self.start(id, Kind::Prove, async move {
                par::prove(&context, &start, &known).await;
                Answer::ProofEnded
            }),
        }
    }

    /// Whether a request that is not paused still awaits its last answer.
    pub fn is_busy(&self) -> bool {
        self.jobs.iter().any(|job| !job.paused)
    }

    /// Advances the most urgent request by one step, and returns what that step has to say.
    pub fn step(&mut self) -> Vec<Tagged<Answer>> {
        let Some(index) = self.next_job() else {
            return Vec::new();
        };
        let job = &mut self.jobs[index];
        let (id, before) = (job.id, self.context.searched());
        let last = job.advance();
        job.spent += budgets::STEP + self.context.searched() - before;
        if last.is_some() {
            self.jobs.remove(index);
        }
        let answers = self.context.take_said().into_iter().chain(last);
        answers.map(|body| Tagged { id, body }).collect()
    }

    fn start(&mut self, id: u32, kind: Kind, work: impl Future<Output = Answer> + 'static) {
        self.cancel(id);
        let work = Box::pin(work);
        self.jobs.push(Job {
            id,
            kind,
            spent: 0,
            paused: false,
            work,
        });
    }

    fn cancel(&mut self, id: u32) {
        self.jobs.retain(|job| job.id != id);
    }

    fn set_paused(&mut self, id: u32, paused: bool) {
        if let Some(job) = self.jobs.iter_mut().find(|job| job.id == id) {
            job.paused = paused;
        }
    }

    /// Of several deals, only the newest runs: the player is not waiting for the others.
    fn next_job(&self) -> Option<usize> {
        let is_active_deal = |job: &Job| job.kind == Kind::Deal && !job.paused;
        let newest_deal = self.jobs.iter().rposition(is_active_deal);
        (0..self.jobs.len())
            .filter(|&index| !self.jobs[index].paused)
            .filter(|&index| self.jobs[index].kind != Kind::Deal || Some(index) == newest_deal)
            .min_by_key(|&index| self.jobs[index].rank())
    }
}

fn failed(error: impl Error) -> Answer {
    Answer::Failed(error.to_string())
}

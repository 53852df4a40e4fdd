//! What a job works with: the solver, and a way to speak before it has finished.
//!
//! Jobs are `async` only so that the compiler writes their state machines. They wait for nothing:
//! each one pauses before every search, and goes on when it is next polled.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

use freecell_protocol::Answer;
use freecell_rules::Position;
use freecell_solver::{Options, Report, Solver, Verdict};

/// The one solver that all jobs share, and the answers of the step under way.
#[derive(Default)]
pub(crate) struct Desk {
    solver: RefCell<Solver>,
    searched: Cell<u64>,
    said: RefCell<Vec<Answer>>,
}

impl Desk {
    /// Ends the current step, and begins the next with a search.
    pub(crate) async fn search(&self, position: &Position, options: Options) -> Verdict {
        self.report(position, options).await.verdict
    }

    /// The same, with what it cost.
    pub(crate) async fn report(&self, position: &Position, options: Options) -> Report {
        pause().await;
        let report = self.solver.borrow_mut().solve(position, options);
        self.searched.set(self.searched.get() + report.positions);
        report
    }

    /// Searches with each budget in turn, until one gives what was asked for or proves a loss.
    pub(crate) async fn climb(
        &self,
        position: &Position,
        options: Options,
        ladder: &[u64],
    ) -> Verdict {
        let mut verdict = Verdict::Unknown;
        for &budget in ladder {
            verdict = self.search(position, options.budget(budget)).await;
            if matches!(verdict, Verdict::Solved(_) | Verdict::Unsolvable) {
                break;
            }
        }
        verdict
    }

    /// The positions searched so far, by all jobs together.
    pub(crate) fn searched(&self) -> u64 {
        self.searched.get()
    }

    /// Gives an answer that is not the job's last.
    pub(crate) fn say(&self, answer: Answer) {
        self.said.borrow_mut().push(answer);
    }

    /// What was said since the last call.
    pub(crate) fn take_said(&self) -> Vec<Answer> {
        self.said.take()
    }
}

/// Ends the current step.
pub(crate) async fn pause() {
    let mut paused = false;
    poll_fn(|_| match std::mem::replace(&mut paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}

/// Runs one step of a job, and gives its result if that was the last.
pub(crate) fn advance<T>(job: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match job.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs a job to its end.
pub(crate) fn complete<T>(job: impl Future<Output = T>) -> T {
    let mut job = pin!(job);
    loop {
        if let Some(result) = advance(job.as_mut()) {
            return result;
        }
    }
}

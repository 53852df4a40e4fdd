//! What a job works with: searches that run in slices, and a way to answer before it has finished.
//!
//! Jobs are `async` only so that the compiler writes their state machines. They wait for nothing:
//! each one pauses before every slice of a search, and goes on when it is next polled.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    pin::{Pin, pin},
    task::{self, Poll, Waker},
};

use freecell_protocol::Answer;
use freecell_rules::Position;
use freecell_solver::{Options, sliced::Search};

use crate::budgets;

/// The work done by all jobs, and the answers of the step under way.
#[derive(Default)]
pub(crate) struct Context {
    searched: Cell<u64>,
    said: RefCell<Vec<Answer>>,
}

impl Context {
    /// Runs a search of this position to its end, over as many steps as that takes.
    pub(crate) async fn search(&self, position: &Position, options: Options) -> Search {
        let options = options.memory(budgets::SEARCH_MEMORY);
        self.finish(Search::new(position, options)).await
    }

    /// The same for a search that is already set up.
    pub(crate) async fn finish(&self, mut search: Search) -> Search {
        while !self.slice(&mut search).await {}
        search
    }

    /// Ends the current step, and begins the next with a slice of this search. Returns whether the
    /// search is finished.
    pub(crate) async fn slice(&self, search: &mut Search) -> bool {
        pause().await;
        let before = search.positions();
        let finished = search.advance(budgets::SLICE);
        self.searched
            .set(self.searched() + search.positions() - before);
        finished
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
    match job.poll(&mut task::Context::from_waker(Waker::noop())) {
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

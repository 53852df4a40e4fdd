//! Numbered jobs done on several threads, whose results are handed on in order.
//!
//! Each thread takes one job at a time, and whichever completes the oldest hands on all that are
//! ready. So a slow job holds up one thread only, and a quick one wakes no other thread.

use std::{
    collections::VecDeque,
    io,
    sync::{
        Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// Receives the results, in order.
pub(crate) trait Sink {
    type Item;

    fn accept(&mut self, item: Self::Item) -> io::Result<()>;

    /// Called at intervals, and at the end.
    fn tick(&mut self) -> io::Result<()>;
}

/// Jobs numbered from 0.
pub(crate) struct Queue<S: Sink> {
    jobs: u64,
    /// How far threads may run ahead of the oldest unfinished job. It bounds the memory.
    window: usize,
    state: Mutex<State<S>>,
    has_room: Condvar,
    has_ended: Condvar,
    stopped: AtomicBool,
}

struct State<S: Sink> {
    sink: S,
    handed_on: u64,
    /// An entry for each job taken since then, filled when it is done.
    pending: VecDeque<Option<S::Item>>,
    error: Option<io::Error>,
}

impl<S: Sink> Queue<S> {
    pub(crate) fn new(jobs: u64, window: usize, sink: S) -> Queue<S> {
        Queue {
            jobs,
            window,
            state: Mutex::new(State {
                sink,
                handed_on: 0,
                pending: VecDeque::new(),
                error: None,
            }),
            has_room: Condvar::new(),
            has_ended: Condvar::new(),
            stopped: AtomicBool::new(false),
        }
    }

    /// Does jobs on this thread until none is left.
    pub(crate) fn work(&self, mut run: impl FnMut(u64) -> S::Item) {
        let mut state = self.lock();
        loop {
            let is_full =
                |state: &mut State<S>| state.pending.len() >= self.window && !self.is_stopped();
            state = self
                .has_room
                .wait_while(state, is_full)
                .unwrap_or_else(PoisonError::into_inner);
            let job = state.handed_on + state.pending.len() as u64;
            if job == self.jobs || self.is_stopped() {
                return self.has_ended.notify_all();
            }
            state.pending.push_back(None);
            drop(state);

            let item = run(job);

            state = self.lock();
            let was_full = state.pending.len() >= self.window;
            let index = (job - state.handed_on) as usize;
            state.pending[index] = Some(item);
            while !self.is_stopped()
                && let Some(item) = state.pending.front_mut().and_then(Option::take)
            {
                state.pending.pop_front();
                state.handed_on += 1;
                if let Err(error) = state.sink.accept(item) {
                    self.fail(&mut state, error);
                }
            }
            if was_full {
                self.has_room.notify_all();
            }
        }
    }

    /// Ticks the sink until every result is handed on, or something fails.
    pub(crate) fn watch(&self, interval: Duration) {
        let mut state = self.lock();
        while !self.is_stopped() {
            if let Err(error) = state.sink.tick() {
                return self.fail(&mut state, error);
            } else if state.handed_on == self.jobs {
                return;
            }
            let waited = self.has_ended.wait_timeout(state, interval);
            state = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    /// Whether the sink has failed, so that a job under way may as well give up.
    pub(crate) fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    /// The sink, or its first error.
    pub(crate) fn finish(self) -> io::Result<S> {
        let state = self
            .state
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        state.error.map_or(Ok(state.sink), Err)
    }

    fn fail(&self, state: &mut State<S>, error: io::Error) {
        state.error = Some(error);
        self.stopped.store(true, Ordering::Relaxed);
        self.has_room.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, State<S>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::atomic::AtomicU64, thread};

    use super::*;

    /// Keeps results until it has this many, then fails.
    struct Keep(Vec<u64>, usize);

    impl Sink for Keep {
        type Item = u64;

        fn accept(&mut self, item: u64) -> io::Result<()> {
            self.0.push(item);
            if self.0.len() > self.1 {
                Err(io::ErrorKind::BrokenPipe.into())
            } else {
                Ok(())
            }
        }

        fn tick(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    fn run(queue: Queue<Keep>, job: impl Fn(u64) -> u64 + Sync) -> io::Result<Vec<u64>> {
        thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| queue.work(&job));
            }
            queue.watch(Duration::from_millis(1));
        });
        queue.finish().map(|keep| keep.0)
    }

    #[test]
    fn others_run_ahead_of_a_slow_job_as_far_as_the_window() {
        let started = AtomicU64::new(0);
        let results = run(Queue::new(1000, 50, Keep(Vec::new(), usize::MAX)), |job| {
            started.fetch_add(1, Ordering::SeqCst);
            if job > 0 {
                return job;
            }
            while started.load(Ordering::SeqCst) < 50 {
                thread::yield_now();
            }
            thread::sleep(Duration::from_millis(20));
            started.load(Ordering::SeqCst)
        });
        let expected: Vec<u64> = [50].into_iter().chain(1..1000).collect();
        assert_eq!(results.unwrap(), expected);
    }

    #[test]
    fn a_failing_sink_ends_an_endless_run() {
        let error = run(Queue::new(u64::MAX, 2, Keep(Vec::new(), 100)), |job| job).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::BrokenPipe);
    }
}

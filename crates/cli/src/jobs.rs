//! Jobs done on several threads, whose results are printed in order as they are found.

use std::{
    io::{self, BufWriter, Write},
    sync::mpsc::{Receiver, sync_channel},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use rayon::{ThreadPoolBuilder, prelude::*};

use crate::output::CANNOT_WRITE;

/// How many results may wait behind a slow job: seconds of work, in a few tens of megabytes.
const WINDOW: usize = 1 << 15;
/// Lines are flushed when the next is this slow to come, and at least every `LONGEST_HOLD`.
const PAUSE: Duration = Duration::from_millis(2);
const LONGEST_HOLD: Duration = Duration::from_millis(100);

/// Does each job on one of `threads` threads, by default one for each core, and prints what
/// `line` makes of each result, in the order of the jobs.
///
/// It returns as soon as printing or a job fails, and leaves the threads to end by themselves.
pub(crate) fn print_in_order<J: Send + 'static, R: Send + 'static>(
    jobs: impl Iterator<Item = J> + Send + 'static,
    threads: Option<u16>,
    work: impl Fn(J) -> R + Send + Sync + 'static,
    mut line: impl FnMut(R) -> Result<Vec<u8>>,
) -> Result<()> {
    let pool = ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    let pool = pool
        .panic_handler(drop)
        .build()
        .context("cannot start the threads")?;
    // Each job has a channel for its one result, and those channels queue in the jobs' order.
    let (enqueue, queue) = sync_channel(WINDOW);
    pool.spawn(move || {
        let queued = jobs.map_while(move |job| {
            let (send, result) = sync_channel(1);
            enqueue.send(result).ok().map(|()| (job, send))
        });
        queued
            .par_bridge()
            .for_each(|(job, send)| drop(send.send(work(job))));
    });

    let mut printer = Printer {
        stdout: BufWriter::with_capacity(1 << 16, io::stdout()),
        flushed: Instant::now(),
    };
    while let Some(result) = printer.wait_for(&queue)? {
        let line = line(printer.wait_for(&result)?.context("a job has failed")?)?;
        printer.stdout.write_all(&line).context(CANNOT_WRITE)?;
    }
    printer.stdout.flush().context(CANNOT_WRITE)
}

struct Printer {
    stdout: BufWriter<io::Stdout>,
    flushed: Instant,
}

impl Printer {
    /// The next message, unless its sender is gone. No line is held back meanwhile.
    fn wait_for<T>(&mut self, receiver: &Receiver<T>) -> Result<Option<T>> {
        // Sleeping lets results gather. Being woken for each would cost half as much as a quick job.
        let soon = receiver.try_recv().ok().or_else(|| {
            thread::sleep(PAUSE);
            receiver.try_recv().ok()
        });
        if soon.is_none() || self.flushed.elapsed() > LONGEST_HOLD {
            self.stdout.flush().context(CANNOT_WRITE)?;
            self.flushed = Instant::now();
        }
        Ok(soon.or_else(|| receiver.recv().ok()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(work: fn(u64) -> u64) -> (Vec<u64>, Result<()>) {
        let mut results = Vec::new();
        let end = print_in_order(0..200, Some(4), work, |result| {
            results.push(result);
            Ok(Vec::new())
        });
        (results, end)
    }

    #[test]
    fn results_come_in_order_whichever_job_is_slow() {
        let (results, end) = results(|job| {
            std::thread::sleep(Duration::from_micros(job * 7919 % 500));
            job
        });
        assert!(end.is_ok() && results.into_iter().eq(0..200));
    }

    #[test]
    fn a_job_that_panics_ends_the_run_after_those_before_it() {
        let (results, end) = results(|job| if job == 50 { panic!("on purpose") } else { job });
        assert!(end.is_err() && results.into_iter().eq(0..50));
    }
}

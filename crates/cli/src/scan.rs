//! `freecell scan`.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    num::NonZero,
    ops::ControlFlow,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use freecell_rules::DealNumber;
use freecell_solver::Solver;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    args,
    input::Game,
    ordered::{Queue, Sink},
    output::{self, counted},
    record::json_line,
    summary::{Outcome, Summary},
};

/// How many results may wait behind a slow deal: seconds of work, in at most about 30 MB.
const WINDOW: usize = 1 << 16;

/// How often lines are flushed and progress is drawn.
const TICK: Duration = Duration::from_millis(100);

pub(crate) fn run(args: &args::Scan) -> Result<()> {
    let args::Scan {
        from,
        to,
        search,
        jobs,
    } = args;
    ensure!(
        from <= to,
        "the first deal, {from}, comes after the last, {to}"
    );
    let deals = to.get() - from.get() + 1;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let threads = jobs.map_or_else(cores, u64::from).min(deals);

    let started = Instant::now();
    let queue = Queue::new(deals, WINDOW, Printer::new(deals, search.json)?);
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, || solve_deals(&queue, args));
        // If the system grants fewer threads than were asked for, those do all the work.
        let running = (0..threads).map(spawn).take_while(Result::is_ok).count();
        ensure!(running > 0, "cannot start a thread");
        queue.watch(TICK);
        Ok(())
    })?;
    let summary = queue.finish().context(output::CANNOT_WRITE)?.into_summary();

    let (cells, lines) = (
        counted(search.cells, "cell"),
        summary.lines(started.elapsed()),
    );
    let text = format!("Deals {from} to {to} with {cells}\n{lines}");
    if search.json {
        output::note(text);
        return Ok(());
    }
    output::print(text + "\n")
}

fn solve_deals(queue: &Queue<Printer>, args: &args::Scan) {
    let (mut solver, options) = (Solver::new(), args.search.options());
    queue.work(|index| {
        let deal = DealNumber::new(args.from.get() + index).expect("it lies between two deals");
        let game = Game::deal(deal, args.search.cells);
        let report = solver.solve_watched(&game.start, options, |_| match queue.is_stopped() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        let line = if args.search.json {
            json_line(&game, &report, args.search.optimal)
        } else {
            Vec::new()
        };
        (Outcome::new(deal, &report), line)
    });
}

struct Printer {
    stdout: BufWriter<Stdout>,
    progress: ProgressBar,
    summary: Summary,
}

impl Printer {
    fn new(deals: u64, json: bool) -> Result<Printer> {
        // Lines that stream to the terminal are their own progress, and a bar would garble them.
        let progress = match json && io::stdout().is_terminal() {
            true => ProgressBar::hidden(),
            false => ProgressBar::new(deals),
        };
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?;
        Ok(Printer {
            stdout: BufWriter::with_capacity(1 << 16, io::stdout()),
            progress: progress
                .with_style(style)
                .with_finish(ProgressFinish::AndClear),
            summary: Summary::default(),
        })
    }

    /// Clears the progress bar, by dropping it.
    fn into_summary(self) -> Summary {
        self.summary
    }
}

impl Sink for Printer {
    type Item = (Outcome, Vec<u8>);

    fn accept(&mut self, (outcome, line): Self::Item) -> io::Result<()> {
        self.summary.add(outcome);
        self.stdout.write_all(&line)
    }

    fn tick(&mut self) -> io::Result<()> {
        self.progress.set_position(self.summary.deals());
        self.stdout.flush()
    }
}

//! Times the analysis of a position ten moves into a game, beside `solve --optimal` on each of its
//! moves alone, and fails if two proved figures differ.
//!
//! The arguments are the first deal and how many deals. The ten moves are those of the solver's
//! first win, which are as good as a fair player's.

use std::time::Duration;

use cpu_time::ThreadTime;
use freecell_coach::{Outlook, analyse_position};
use freecell_rules::{CellCount, DealNumber, Position};
use freecell_solver::{Options, Solver, Verdict};

const PLAYED: usize = 10;

/// The work of one method.
#[derive(Default)]
struct Tally {
    time: Duration,
    proved: usize,
}

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u64>().ok();
    let (first, count) = (argument(1).unwrap_or(1), argument(2).unwrap_or(20));
    let mut solver = Solver::new();
    let (mut together, mut alone, mut moves) = (Tally::default(), Tally::default(), 0);
    for number in (first..first + count).filter_map(DealNumber::new) {
        let start = Position::deal(number, CellCount::STANDARD);
        let Verdict::Solved(win) = solver.solve(&start, Options::default()).verdict else {
            continue;
        };
        let began = ThreadTime::now();
        let analysis = analyse_position(&start, &win[..PLAYED]).expect("a win is legal");
        together.time += began.elapsed();

        let began = ThreadTime::now();
        for candidate in &analysis.moves {
            let line = [&win[..PLAYED], &[candidate.mv]].concat();
            let position = start.after(&line).expect("a candidate is legal");
            let report = solver.solve(&position, Options::default().optimal());
            let exact = match &report.verdict {
                Verdict::Unsolvable => Some(Outlook::Lost),
                Verdict::Solved(win) if report.is_shortest() => {
                    Some(Outlook::Total(line.len() + win.len()))
                }
                _ => None,
            };
            if candidate.proved && exact.is_some() {
                assert_eq!(Some(candidate.outlook), exact, "{line:?} in deal {number}");
            }
            together.proved += usize::from(candidate.proved);
            alone.proved += usize::from(exact.is_some());
        }
        alone.time += began.elapsed();
        moves += analysis.moves.len();
        eprintln!(
            "{number}: {:.1?} and {:.1?} so far",
            together.time, alone.time
        );
    }
    println!("| {moves} moves | Processor time | Proved |\n|---|---|---|");
    for (name, Tally { time, proved }) in [("Analysis", &together), ("Each alone", &alone)] {
        let share = 100.0 * *proved as f64 / moves as f64;
        println!("| {name} | {time:.1?} | {share:.1}% |");
    }
    println!("\nRatio: {:.2}", together.time.div_duration_f64(alone.time));
}

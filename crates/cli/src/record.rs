//! The line of JSON that `solve` and `scan` print for a game.

use std::fmt::Write;

use freecell_rules::{DealNumber, Move, Variant};
use freecell_solver::{Report, Verdict};
use serde::Serialize;

use crate::input::Game;

#[derive(Serialize)]
struct Record {
    deal: Option<u64>,
    cells: usize,
    verdict: &'static str,
    length: Option<usize>,
    solution: Option<String>,
    positions: u64,
    game: Variant,
    columns: usize,
    /// Present with `--optimal`, and then null when there is no win.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<Option<usize>>,
}

pub(crate) fn json_line(game: &Game, report: &Report, optimal: bool) -> Vec<u8> {
    let solution = report.verdict.solution();
    let record = Record {
        deal: game.deal.map(DealNumber::get),
        game: game.start.rules().variant(),
        columns: game.start.rules().column_count(),
        cells: game.start.cell_count().get(),
        verdict: verdict_name(&report.verdict),
        length: solution.map(<[Move]>::len),
        solution: solution.map(notation),
        positions: report.positions,
        lower_bound: optimal.then_some(report.lower_bound),
    };
    let mut line = Vec::with_capacity(128 + record.solution.as_ref().map_or(0, String::len));
    serde_json::to_writer(&mut line, &record).expect("numbers and strings always serialize");
    line.push(b'\n');
    line
}

pub(crate) fn verdict_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Solved(_) => "solved",
        Verdict::TooLong(_) => "too-long",
        Verdict::Unsolvable => "unsolvable",
        Verdict::Unknown => "unknown",
    }
}

pub(crate) fn notation(moves: &[Move]) -> String {
    let mut text = String::with_capacity(4 * moves.len());
    for mv in moves {
        let _ = write!(text, "{mv} ");
    }
    text.pop();
    text
}

//! What `bench/coach.js` needs of the worker. The site ships without it.

use std::fmt::Write;

use freecell_protocol::{Answer, Request, Tagged, decode, encode};
use freecell_rules::{CellCount, DealNumber, Position};
use freecell_solver::{Options, Solver, Verdict};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

/// The message for a `Tagged<Request>` written in JSON.
#[wasm_bindgen]
pub fn request_from_json(json: &str) -> Result<Vec<u8>, String> {
    let request: Tagged<Request> = serde_json::from_str(json).map_err(|error| error.to_string())?;
    Ok(encode(&request))
}

/// The `Tagged<Answer>` of a message in JSON, with `last` for [`Answer::is_last`].
#[wasm_bindgen]
pub fn answer_to_json(message: &[u8]) -> Result<String, String> {
    let Tagged { id, body } = decode::<Answer>(message).map_err(|error| error.to_string())?;
    Ok(json!({ "id": id, "last": body.is_last(), "body": body }).to_string())
}

/// What `freecell scan` does with four cells, for the benchmark to compare with it: one line a
/// deal, holding the verdict, the positions searched and the moves.
#[wasm_bindgen]
pub fn scan(from: u32, to: u32, max_moves: Option<usize>, short: bool) -> String {
    let mut options = Options::default();
    if let Some(moves) = max_moves {
        options = options.max_moves(moves);
    }
    if short {
        options = options.short();
    }
    let mut solver = Solver::new();
    let mut lines = String::new();
    for number in (from..=to).filter_map(|number| DealNumber::new(number.into())) {
        let report = solver.solve(&Position::deal(number, CellCount::STANDARD), options);
        let verdict = match report.verdict {
            Verdict::Solved(_) => "solved",
            Verdict::TooLong(_) => "too-long",
            Verdict::Unsolvable => "unsolvable",
            Verdict::Unknown => "unknown",
        };
        write!(lines, "{verdict} {}", report.positions).ok();
        for mv in report.verdict.solution().unwrap_or_default() {
            write!(lines, " {mv}").ok();
        }
        lines.push('\n');
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scan_writes_one_win_a_line() {
        let lines = scan(5, 6, Some(100), false);
        assert_eq!(lines.lines().count(), 2);
        for (number, line) in (5..).zip(lines.lines()) {
            let moves: Vec<_> = line
                .split(' ')
                .skip(2)
                .map(|mv| mv.parse().unwrap())
                .collect();
            let deal = Position::deal(DealNumber::new(number).unwrap(), CellCount::STANDARD);
            assert!(line.starts_with("solved ") && deal.after(&moves).unwrap().is_won());
        }
    }
}

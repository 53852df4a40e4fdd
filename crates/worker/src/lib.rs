//! The coach behind JSON messages, for `worker.js` to run in a Web Worker.
//!
//! ```js
//! const inbox = new wasm_bindgen.Inbox();
//! inbox.receive('{"id":1,"body":{"Daily":{"day":20454}}}');
//! while (inbox.is_busy()) for (const answer of inbox.step()) postMessage(answer);
//! ```

use std::fmt::Write;

use freecell_coach::Coach;
use freecell_protocol::{Answer, Request, Tagged};
use freecell_rules::{CellCount, DealNumber, Position};
use freecell_solver::{Options, Solver, Verdict};
use serde::de::IgnoredAny;
use wasm_bindgen::prelude::wasm_bindgen;

/// A [`Coach`] that reads and writes JSON.
#[wasm_bindgen]
#[derive(Default)]
pub struct Inbox {
    coach: Coach,
    refusals: Vec<Tagged<Answer>>,
}

#[wasm_bindgen]
impl Inbox {
    /// An inbox with no request.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Inbox {
        Inbox::default()
    }

    /// Takes a `Tagged<Request>`. One that cannot be read is answered by [`Answer::Failed`], with
    /// the id 0 if even that is unreadable.
    pub fn receive(&mut self, message: &str) {
        match serde_json_wasm::from_str::<Tagged<Request>>(message) {
            Ok(request) => self.coach.ask(request),
            Err(error) => self.refusals.push(Tagged {
                id: serde_json_wasm::from_str::<Tagged<IgnoredAny>>(message).map_or(0, |m| m.id),
                body: Answer::Failed(format!("unreadable request: {error}")),
            }),
        }
    }

    /// Whether [`Inbox::step`] has anything left to do.
    pub fn is_busy(&self) -> bool {
        self.coach.is_busy() || !self.refusals.is_empty()
    }

    /// Works for one step, and returns each `Tagged<Answer>` that came of it.
    pub fn step(&mut self) -> Vec<String> {
        let mut answers = std::mem::take(&mut self.refusals);
        answers.extend(self.coach.step());
        let write = |answer| serde_json_wasm::to_string(answer).expect("an answer holds no map");
        answers.iter().map(write).collect()
    }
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

    fn answers(message: &str) -> Vec<Tagged<Answer>> {
        let mut inbox = Inbox::new();
        inbox.receive(message);
        let mut answers = Vec::new();
        while inbox.is_busy() {
            answers.extend(inbox.step());
        }
        let read = |answer: &String| serde_json::from_str(answer).unwrap();
        answers.iter().map(read).collect()
    }

    #[test]
    fn a_request_is_answered_under_its_id() {
        let answers = answers(r#"{"id":9,"body":{"Daily":{"day":20454}}}"#);
        assert!(matches!(
            answers[..],
            [Tagged {
                id: 9,
                body: Answer::Dealt(_)
            }]
        ));
    }

    /// The page writes and reads with another JSON library.
    #[test]
    fn every_kind_of_message_survives_the_trip() {
        let start = Position::deal(DealNumber::MAX, CellCount::STANDARD);
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while moves.len() < 30
            && let Some(&mv) = position.legal_moves().last()
        {
            position.play(mv).unwrap();
            moves.push(mv);
        }
        let (cells, difficulty) = (CellCount::STANDARD, Some(freecell_coach::Difficulty::Hard));
        for body in [
            Request::Cancel,
            Request::Judge {
                position,
                short: true,
            },
            Request::WayBack {
                start: start.clone(),
                moves: moves.clone(),
            },
            Request::WayBack {
                start: start.clone(),
                moves: vec!["1h".parse().unwrap(); 9],
            },
            Request::Daily { day: i32::MIN },
            Request::Deal {
                seed: u32::MAX,
                cells,
                difficulty,
            },
            Request::Deal {
                seed: 0,
                cells,
                difficulty: None,
            },
            Request::Assess {
                start: start.clone(),
            },
            Request::Review { start, moves },
        ] {
            let request = Tagged { id: u32::MAX, body };
            let received = answers(&serde_json::to_string(&request).unwrap());
            let mut coach = Coach::new();
            coach.ask(request);
            let steps = std::iter::from_fn(|| coach.is_busy().then(|| coach.step()));
            assert_eq!(received, steps.flatten().collect::<Vec<_>>());
        }
    }

    #[test]
    fn an_unreadable_request_is_told_why() {
        for (message, id, cause) in [
            (
                r#"{"id":3,"body":{"Deal":{"seed":1,"cells":8}}}"#,
                3,
                "0 to 7 cells",
            ),
            (r#"{"id":4,"body":"Shuffle"}"#, 4, "Shuffle"),
            ("", 0, "EOF"),
        ] {
            let answers = answers(message);
            let [
                Tagged {
                    id: tag,
                    body: Answer::Failed(why),
                },
            ] = &answers[..]
            else {
                panic!("{message}: {answers:?}");
            };
            assert_eq!(*tag, id);
            assert!(why.contains(cause), "{why}");
        }
    }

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

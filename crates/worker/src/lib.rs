//! The coach behind the messages of `freecell-protocol`, for `worker.js` to run in a Web Worker.
//!
//! ```js
//! const inbox = new wasm_bindgen.Inbox();
//! inbox.receive(request);
//! while (inbox.is_busy()) {
//!   inbox.step();
//!   for (let answer = inbox.next_answer(); answer; answer = inbox.next_answer()) postMessage(answer);
//! }
//! ```

#[cfg(any(test, feature = "bench"))]
pub mod bench;

use std::collections::VecDeque;

use freecell_coach::Coach;
use freecell_protocol::{Answer, Tagged, decode, encode};
use wasm_bindgen::prelude::wasm_bindgen;

/// A [`Coach`] that reads and writes bytes.
#[wasm_bindgen]
#[derive(Default)]
pub struct Inbox {
    coach: Coach,
    answers: VecDeque<Tagged<Answer>>,
}

#[wasm_bindgen]
impl Inbox {
    /// An inbox with no request.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Inbox {
        console_error_panic_hook::set_once();
        Inbox::default()
    }

    /// Takes a `Tagged<Request>`. One that cannot be read is answered by [`Answer::Failed`], with
    /// the id 0 if even that is unreadable.
    pub fn receive(&mut self, message: &[u8]) {
        match decode(message) {
            Ok(request) => self.coach.ask(request),
            Err(_) => self.answers.push_back(Tagged {
                id: decode::<()>(message).map_or(0, |tagged| tagged.id),
                body: Answer::Failed("unreadable request".to_owned()),
            }),
        }
    }

    /// Whether there is work to do, or an answer to take.
    pub fn is_busy(&self) -> bool {
        self.coach.is_busy() || !self.answers.is_empty()
    }

    /// Works for one step.
    pub fn step(&mut self) {
        self.answers.extend(self.coach.step());
    }

    /// Takes the oldest `Tagged<Answer>` that has yet to be sent.
    pub fn next_answer(&mut self) -> Option<Vec<u8>> {
        self.answers.pop_front().as_ref().map(encode)
    }
}

#[cfg(test)]
mod tests {
    use freecell_protocol::{Request, Solution};
    use freecell_rules::{CellCount, DealNumber, Position, Rules, Variant, text::read_board};

    use super::*;

    fn answers(message: &[u8]) -> Vec<Tagged<Answer>> {
        let mut inbox = Inbox::new();
        inbox.receive(message);
        let mut answers = Vec::new();
        while inbox.is_busy() {
            inbox.step();
            while let Some(answer) = inbox.next_answer() {
                answers.push(decode(&answer).unwrap());
            }
        }
        answers
    }

    #[test]
    fn a_request_is_answered_under_its_id() {
        let body = Request::Daily { day: 20_454 };
        let answers = answers(&encode(&Tagged { id: 9, body }));
        assert!(matches!(
            answers[..],
            [Tagged {
                id: 9,
                body: Answer::Dealt(_)
            }]
        ));
    }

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
        let ending = "Foundations: H-K C-J D-K S-T\nJS KS\nQS\nKC QC\n:\n:\n:\n:\n:";
        let ending = read_board(ending, CellCount::STANDARD).unwrap();
        let lost_game = Position::deal(DealNumber::new(23).unwrap(), CellCount::STANDARD);
        let losing = ["7a", "7b", "5c"].map(|mv| mv.parse().unwrap()).to_vec();
        let difficulty = Some(freecell_coach::Difficulty::Hard);
        for body in [
            Request::Cancel,
            Request::Pause,
            Request::Resume,
            Request::Verdict {
                position,
                short: true,
            },
            Request::WayBack {
                start: start.clone(),
                moves,
            },
            Request::WayBack {
                start: start.clone(),
                moves: vec!["1h".parse().unwrap(); 9],
            },
            Request::Daily { day: i32::MIN },
            Request::Deal {
                seed: u32::MAX,
                rules: Rules::FREECELL,
                difficulty,
            },
            Request::Deal {
                seed: 0,
                rules: Variant::Seahaven.into(),
                difficulty: None,
            },
            Request::Assess {
                start: start.clone(),
            },
            Request::Prove {
                start: ending,
                known: Vec::new(),
            },
            Request::Analyse {
                start: lost_game.clone(),
                moves: losing.clone(),
                known: None,
            },
            Request::Review {
                start: lost_game,
                moves: losing,
                par: Solution::default(),
            },
        ] {
            let request = Tagged { id: u32::MAX, body };
            let received = answers(&encode(&request));
            let mut coach = Coach::new();
            coach.ask(request);
            let steps = std::iter::from_fn(|| coach.is_busy().then(|| coach.step()));
            assert_eq!(received, steps.flatten().collect::<Vec<_>>());
        }
    }

    #[test]
    fn an_unreadable_request_is_told_so() {
        let body = Request::Daily { day: 20_454 };
        let whole = encode(&Tagged { id: 3, body });
        let no_such_request = [4, 99];
        for (message, id) in [
            (&whole[..whole.len() - 1], 3),
            (&no_such_request, 4),
            (&[], 0),
        ] {
            let body = Answer::Failed("unreadable request".to_owned());
            assert_eq!(answers(message), [Tagged { id, body }]);
        }
    }
}

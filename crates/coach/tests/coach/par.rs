//! Proving a game's par.

use freecell_protocol::{Answer, Request, Solution, Standing};
use freecell_rules::{Move, Position};
use freecell_solver::{Options, Solver};

use crate::common::{ask, assert_line, deal, moves};

/// The wins that a proof gives, in order.
fn prove(start: &Position, known: &[Move]) -> Vec<Solution> {
    let mut answers = ask(Request::Prove {
        start: start.clone(),
        known: known.to_vec(),
    });
    assert_eq!(answers.pop(), Some(Answer::ProofEnded));
    let win = |answer| match answer {
        Answer::Par(Standing::Winnable(solution)) => solution,
        answer => panic!("{answer:?}"),
    };
    answers.into_iter().map(win).collect()
}

#[test]
fn each_answer_is_shorter_until_one_is_proved_the_shortest() {
    for (number, shortest) in [(2, 73), (3, 70), (7, 76)] {
        let start = deal(number, 4);
        let first = Solver::new().solve(&start, Options::default()).verdict;
        let known = first.solution().unwrap();
        let wins = prove(&start, known);
        let mut length = known.len();
        for win in &wins {
            assert_line(&start, &win.moves);
            assert!(win.moves.len() < length || (win.shortest && win.moves.len() == length));
            length = win.moves.len();
        }
        assert_eq!(length, shortest);
        assert_eq!(
            wins.iter().position(|win| win.shortest),
            Some(wins.len() - 1)
        );

        let again = prove(&start, &wins[wins.len() - 1].moves);
        assert!(matches!(&again[..], [win] if win.shortest && win.moves.len() == shortest));
    }
}

#[test]
fn moves_that_do_not_win_count_for_nothing() {
    for known in [Vec::new(), moves("1a"), moves("1a 1a")] {
        let last = prove(&deal(3, 4), &known).pop().unwrap();
        assert_eq!((last.moves.len(), last.shortest), (70, true));
    }
}

#[test]
fn a_lost_deal_has_no_par() {
    let request = Request::Prove {
        start: deal(11982, 4),
        known: Vec::new(),
    };
    assert_eq!(
        ask(request),
        [Answer::Par(Standing::Lost), Answer::ProofEnded]
    );
}

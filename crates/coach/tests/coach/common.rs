//! Asking the coach, and games to ask it about.

use fastrand::Rng;
use freecell_coach::Coach;
use freecell_protocol::{Answer, Request, Solution, Standing, Tagged};
use freecell_rules::{CellCount, DealNumber, Move, Position};
use freecell_solver::{Options, Solver, Verdict};

pub(crate) fn deal(number: u64, cells: usize) -> Position {
    Position::deal(
        DealNumber::new(number).unwrap(),
        CellCount::new(cells).unwrap(),
    )
}

/// Every answer to one request, and the number of steps it took.
pub(crate) fn ask_counting(body: Request) -> (Vec<Answer>, usize) {
    let mut coach = Coach::new();
    coach.ask(Tagged { id: 7, body });
    let (mut answers, mut steps) = (Vec::<Answer>::new(), 0);
    while coach.is_busy() {
        steps += 1;
        for Tagged { id, body } in coach.step() {
            assert_eq!(id, 7);
            assert!(!answers.last().is_some_and(Answer::is_last));
            answers.push(body);
        }
    }
    assert!(answers.last().is_some_and(Answer::is_last));
    (answers, steps)
}

pub(crate) fn ask(body: Request) -> Vec<Answer> {
    ask_counting(body).0
}

pub(crate) fn judge(position: &Position, short: bool) -> Standing {
    let position = position.clone();
    match &ask(Request::Verdict { position, short })[..] {
        [Answer::Standing(standing)] => standing.clone(),
        answers => panic!("{answers:?}"),
    }
}

pub(crate) fn par(start: &Position) -> Vec<Move> {
    match &ask(Request::Assess {
        start: start.clone(),
    })[..]
    {
        [Answer::Par(Standing::Winnable(par)), Answer::Rated(_)] => par.moves.clone(),
        answers => panic!("{answers:?}"),
    }
}

/// The solution that a hint follows, from a position that can be won.
pub(crate) fn hint(position: &Position) -> Solution {
    match judge(position, true) {
        Standing::Winnable(solution) => solution,
        standing => panic!("{standing:?} for\n{position}"),
    }
}

pub(crate) fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

/// The solver's own verdict, with no coach in between.
pub(crate) fn can_win(position: &Position) -> bool {
    match Solver::new().solve(position, Options::default()).verdict {
        Verdict::Unknown => panic!("no verdict on\n{position}"),
        verdict => verdict.solution().is_some(),
    }
}

/// Up to `count` random moves, each followed by autoplay if it is on.
pub(crate) fn careless(start: &Position, count: usize, autoplay: bool, rng: &mut Rng) -> Vec<Move> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    for _ in 0..count {
        let Some(mv) = rng.choice(position.legal_moves()) else {
            break;
        };
        position.play(mv).unwrap();
        moves.push(mv);
        if autoplay {
            moves.extend(position.autoplay());
        }
    }
    moves
}

/// Checks that a line wins, and that the moves of autoplay follow each of its moves.
pub(crate) fn assert_line(start: &Position, line: &[Move]) {
    let mut position = start.clone();
    for (index, &mv) in line.iter().enumerate() {
        position.play(mv).unwrap();
        let automatic = position.clone().autoplay();
        assert!(
            line[index + 1..].starts_with(&automatic),
            "{line:?} from\n{start}"
        );
    }
    assert!(position.is_won(), "{line:?} from\n{start}");
}

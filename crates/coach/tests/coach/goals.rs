//! What hints say they are for.

use fastrand::Rng;
use freecell_protocol::{Answer, Goal, Request, Solution, Standing};
use freecell_rules::{Move, Pile, Position};
use freecell_solver::{Options, Solver};

use crate::common::{ask, careless, deal, judge};

/// Whether a goal is reached, as a player would see it.
fn holds(goal: Goal, position: &Position) -> bool {
    let from = |card| {
        let (pile, index) = position.locate(card);
        position.cards(pile).get(index..).unwrap_or_default()
    };
    match goal {
        Goal::Uncover(card) => from(card).len() <= 1,
        Goal::ClearSafeCards => position.safe_move().is_none(),
        Goal::EmptyColumn(column) => position.cards(Pile::Column(column)).is_empty(),
        Goal::FreeCell(card) => !matches!(position.locate(card).0, Pile::Cell(_)),
        Goal::BuildRun { head, length } => {
            let run = from(head)
                .windows(2)
                .take_while(|pair| position.rules().stacks(pair[1], pair[0]));
            1 + run.count() >= length
        }
        Goal::Win => position.is_won(),
    }
}

/// Plays every hint of a solution, and checks each promise. Returns how many hints there were,
/// and how many had a goal.
pub(crate) fn follow(
    mut position: Position,
    solution: &Solution,
    autoplay: bool,
) -> (usize, usize) {
    let (mut index, mut hints, mut with_goal) = (0, 0, 0);
    let mut promised = None;
    while index < solution.moves.len() {
        let said = solution.goal_at(index, autoplay);
        assert!(
            promised.is_none() || said == promised,
            "{said:?} after {promised:?}"
        );
        if let (Some((goal, _)), None) = (said, promised) {
            assert!(
                !holds(goal, &position),
                "{goal:?} holds already in\n{position}"
            );
        }
        hints += 1;
        with_goal += usize::from(said.is_some());

        // The player sees each position of a turn, and autoplay may go on past the goal.
        let mut reached = false;
        let mut next = Some(solution.moves[index]);
        while let Some(mv) = next {
            position.play(mv).unwrap();
            index += 1;
            reached |= said.is_some_and(|(goal, _)| holds(goal, &position));
            next = position.safe_move().filter(|_| autoplay);
        }
        promised = match said {
            Some((goal, 1)) => {
                assert!(reached, "{goal:?} is not reached in\n{position}");
                None
            }
            said => said.map(|(goal, moves)| (goal, moves - 1)),
        };
    }
    assert!(position.is_won() && promised.is_none());
    (hints, with_goal)
}

#[test]
fn any_win_can_be_explained() {
    let start = deal(5, 4);
    let explain = |moves: &[Move]| {
        ask(Request::Explain {
            start: start.clone(),
            moves: moves.to_vec(),
        })
    };
    let verdict = Solver::new().solve(&start, Options::default()).verdict;
    let win = verdict.solution().unwrap();
    let [Answer::Standing(Standing::Winnable(solution))] = &explain(win)[..] else {
        panic!("a win is explained");
    };
    assert!(solution.moves.len() <= win.len() && !solution.shortest);
    let (hints, with_goal) = follow(start.clone(), solution, true);
    assert_eq!(hints, with_goal);
    assert_eq!(explain(&win[..20]), [Answer::Standing(Standing::Unknown)]);
}

#[test]
fn nine_hints_in_ten_have_a_goal_and_each_comes_true_when_promised() {
    let mut rng = Rng::with_seed(14);
    let (mut games, mut hints, mut with_goal) = (0, 0, 0);
    while games < 200 {
        let autoplay = games % 2 == 0;
        let start = deal(rng.u64(1..=1_000_000), rng.usize(3..=5));
        let opening = careless(&start, rng.usize(0..8), autoplay, &mut rng);
        let position = start.after(&opening).unwrap();
        if let Standing::Winnable(solution) = judge(&position, true) {
            let counts = follow(position, &solution, autoplay);
            games += 1;
            hints += counts.0;
            with_goal += counts.1;
        }
    }
    println!("{with_goal} of {hints} hints have a goal");
    assert!(with_goal * 10 >= hints * 9, "{with_goal} of {hints}");
}

//! The cost of every move of a position.

use std::collections::HashSet;

use fastrand::Rng;
use freecell_coach::{Coach, analyse_position};
use freecell_protocol::{
    Analysis, Answer, Outlook, Request, Solution, Tagged, distinct_moves, stand_in,
};
use freecell_rules::{Card, Move, Position, Support};
use freecell_solver::{Options, Solver, Verdict};

use crate::common::{ask, assert_line, careless, deal, moves};

fn request(start: &Position, moves: &[Move], known: Option<Solution>) -> Request {
    Request::Analyse {
        start: start.clone(),
        moves: moves.to_vec(),
        known,
    }
}

/// Every state of an analysis, and the steps that it took this coach.
fn follow(coach: &mut Coach, body: Request) -> (Vec<Analysis>, usize) {
    coach.ask(Tagged { id: 1, body });
    let steps: Vec<_> = std::iter::from_fn(|| coach.is_busy().then(|| coach.step())).collect();
    let count = steps.len();
    let mut answers: Vec<Answer> = steps.into_iter().flatten().map(|it| it.body).collect();
    assert_eq!(answers.pop(), Some(Answer::Analysed));
    let state = |answer| match answer {
        Answer::Analysis(analysis) => *analysis,
        other => panic!("{other:?}"),
    };
    (answers.into_iter().map(state).collect(), count)
}

/// The solver's first win but for its last `left` moves, then some random ones.
pub(crate) fn late_game(start: &Position, left: usize, rng: &mut Rng) -> Option<Vec<Move>> {
    let options = Options::default().budget(20_000);
    let verdict = Solver::new().solve(start, options).verdict;
    let win = verdict.solution()?;
    let good = &win[..win.len() - left];
    let random = careless(&start.after(good).unwrap(), rng.usize(0..5), false, rng);
    Some([good, &random].concat())
}

/// How a game stands after these moves, by the solver alone.
pub(crate) fn exact(start: &Position, moves: &[Move]) -> Outlook {
    let position = start.after(moves).unwrap();
    let report = Solver::new().solve(&position, Options::default().optimal());
    match &report.verdict {
        Verdict::Unsolvable => Outlook::Lost,
        Verdict::Solved(win) if report.is_shortest() => Outlook::Total(moves.len() + win.len()),
        _ => panic!("no proof for\n{position}"),
    }
}

/// Checks every state of an analysis against separate proofs, and returns the last.
pub(crate) fn assert_analysis(coach: &mut Coach, start: &Position, moves: &[Move]) -> Analysis {
    let position = start.after(moves).unwrap();
    let truths: Vec<(Move, Outlook)> = (distinct_moves(&position).into_iter())
        .map(|mv| (mv, exact(start, &[moves, &[mv]].concat())))
        .collect();
    let truth = exact(start, moves);
    let agrees = |said: Outlook, proved: bool, truth: Outlook| match said {
        _ if proved => said == truth,
        Outlook::Total(_) => said >= truth,
        Outlook::Unknown => true,
        Outlook::Lost => false,
    };
    let mut states = follow(coach, request(start, moves, None)).0;
    for Analysis { point, moves: all } in &states {
        assert!(agrees(point.outlook, point.proved, truth), "{position}");
        assert!(all.len() == truths.len() && all.is_sorted_by_key(|it| it.outlook));
        for &(mv, truth) in &truths {
            let said = all.iter().find(|it| it.mv == mv).unwrap();
            assert!(agrees(said.outlook, said.proved, truth), "{mv}\n{position}");
        }
        if let (Outlook::Total(total), Some(best)) = (point.outlook, all.first()) {
            let win = &point.solution.as_ref().unwrap().moves;
            assert_line(&position, win);
            assert_eq!((win[0], moves.len() + win.len()), (best.mv, total));
            assert_eq!(best.outlook, point.outlook);
        }
    }
    let last = states.pop().unwrap();
    assert!(last.point.proved && last.moves.iter().all(|it| it.proved));
    last
}

#[test]
fn shared_proofs_agree_with_those_made_alone() {
    let mut rng = Rng::with_seed(20);
    let mut seen = HashSet::new();
    for _ in 0..6 {
        let start = deal(rng.u64(1..=1_000_000), rng.usize(2..=4));
        let Some(mut moves) = late_game(&start, 55, &mut rng) else {
            continue;
        };
        // One coach goes through a variation, as on the page.
        let mut coach = Coach::new();
        for _ in 0..3 {
            let analysis = assert_analysis(&mut coach, &start, &moves);
            let best = analysis.point.outlook.total().unwrap_or(0);
            let costs = analysis.moves.iter().map(|it| it.outlook.total());
            seen.extend(costs.map(|total| total.map(|total| total - best)));
            moves.extend(rng.choice(analysis.moves).map(|it| it.mv));
        }
    }
    let kinds = [Some(0), Some(1), Some(2), None];
    assert!(kinds.iter().all(|kind| seen.contains(kind)), "{seen:?}");
}

/// The length of the shortest win, by a search that knows only the rules.
pub(crate) fn plain_shortest(start: &Position) -> Option<usize> {
    let shape = |position: &Position| -> Vec<Support> {
        let places = Card::all().map(|card| position.locate(card));
        (places.map(|(pile, index)| position.support(pile, index))).collect()
    };
    let (mut seen, mut level) = (HashSet::from([shape(start)]), vec![start.clone()]);
    let mut length = 0;
    while !level.iter().any(Position::is_won) {
        let next = level.iter().flat_map(|position| {
            let moves = position.legal_moves().into_iter();
            moves.map(|mv| position.after(&[mv]).unwrap())
        });
        level = next.filter(|next| seen.insert(shape(next))).collect();
        level.first()?;
        length += 1;
    }
    Some(length)
}

#[test]
fn endgames_agree_with_a_plain_search() {
    let mut rng = Rng::with_seed(21);
    let mut costly = 0;
    for number in 1..=10 {
        let start = deal(number, 4);
        let moves = late_game(&start, 6, &mut rng).unwrap();
        let analysis = analyse_position(&start, &moves).unwrap();
        for candidate in &analysis.moves {
            let line = [&moves[..], &[candidate.mv]].concat();
            let shortest = plain_shortest(&start.after(&line).unwrap());
            let total = shortest.map(|length| line.len() + length);
            assert_eq!((candidate.outlook.total(), candidate.proved), (total, true));
            costly += usize::from(candidate.outlook > analysis.point.outlook);
        }
    }
    assert!(costly > 20, "{costly}");
}

#[test]
fn one_free_cell_or_empty_column_stands_for_all() {
    let mut rng = Rng::with_seed(22);
    let start = deal(5, 4);
    let position = start
        .after(&late_game(&start, 14, &mut rng).unwrap())
        .unwrap();
    assert!(position.empty_columns().count() > 1 && position.free_cells().count() > 1);
    let distinct = distinct_moves(&position);
    assert!(distinct.len() < position.legal_moves().len());
    for mv in position.legal_moves() {
        let stand_in = stand_in(&position, mv);
        assert!(distinct.contains(&stand_in));
        assert_eq!(position.check(stand_in), position.check(mv));
    }
}

#[test]
fn a_lost_position_says_why_and_every_move_of_it_loses() {
    let (start, moves) = (deal(23, 4), moves("7a 7b 5c"));
    let Analysis { point, moves } = analyse_position(&start, &moves).unwrap();
    assert_eq!((point.outlook, point.proved), (Outlook::Lost, true));
    assert_eq!(
        point.reason.unwrap().trapped.unwrap().card.to_string(),
        "AC"
    );
    assert!(
        !moves.is_empty()
            && moves
                .iter()
                .all(|it| it.outlook == Outlook::Lost && it.proved)
    );
}

#[test]
fn a_won_game_has_its_length_and_no_move() {
    let start = deal(1, 4);
    let win = late_game(&start, 0, &mut Rng::with_seed(1)).unwrap();
    let Analysis { point, moves } = analyse_position(&start, &win).unwrap();
    assert_eq!(
        (point.outlook, point.proved),
        (Outlook::Total(win.len()), true)
    );
    assert_eq!(moves, []);
}

#[test]
fn a_known_win_gives_the_first_figures_without_a_search() {
    let start = deal(19, 4);
    let verdict = Solver::new()
        .solve(&start, Options::default().optimal())
        .verdict;
    let mut known = Solution::plain(verdict.solution().unwrap().to_vec());
    known.shortest = true;
    let mut coach = Coach::new();
    let body = request(&start, &[], Some(known));
    coach.ask(Tagged { id: 1, body });
    let first = (0..2).flat_map(|_| coach.step()).next().unwrap();
    let Answer::Analysis(analysis) = first.body else {
        panic!("{first:?}");
    };
    let best = analysis.moves[0];
    assert_eq!((best.outlook, best.proved), (Outlook::Total(77), true));
}

#[test]
fn what_was_proved_is_not_searched_again() {
    let start = deal(19, 4);
    let mut moves = late_game(&start, 65, &mut Rng::with_seed(2)).unwrap();
    let mut coach = Coach::new();
    let (states, steps) = follow(&mut coach, request(&start, &moves, None));
    let (again, few) = follow(&mut coach, request(&start, &moves, None));
    assert!(steps > 20 && few <= 2, "{steps}, then {few}");
    let outlooks = |state: &Analysis| state.moves.iter().map(|it| it.outlook).collect::<Vec<_>>();
    assert_eq!(outlooks(&again[0]), outlooks(states.last().unwrap()));

    // The next position starts from its own figure.
    let chosen = states.last().unwrap().moves[3];
    moves.push(chosen.mv);
    let next = &follow(&mut coach, request(&start, &moves, None)).0[0].point;
    assert_eq!((next.outlook, next.proved), (chosen.outlook, true));
}

#[test]
fn a_known_win_that_does_not_win_is_passed_over() {
    let (start, played) = (deal(23, 4), moves("7a 7b 5c"));
    let known = Some(Solution::plain(moves("1d")));
    let answers = ask(request(&start, &played, known));
    assert_eq!(answers, ask(request(&start, &played, None)));
}

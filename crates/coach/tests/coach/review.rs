//! The graph of a game.

use fastrand::Rng;
use freecell_coach::{Coach, ReviewError, review_game};
use freecell_protocol::{
    Answer, MOST_REVIEWED_MOVES, Outlook, Point, Request, Solution, Standing, Tagged, WayBack,
};
use freecell_rules::{Column, Move, Pile, Position};
use freecell_solver::{Options, Solver};

use crate::common::{ask, ask_counting, assert_line, careless, deal, judge, moves, par};

fn request(start: &Position, moves: &[Move]) -> Request {
    Request::Review {
        start: start.clone(),
        moves: moves.to_vec(),
        par: Solution::default(),
    }
}

/// The final graph, checking that it has every point and was in order while it filled in.
fn graph(answers: &[Answer], moves: &[Move]) -> Vec<Outlook> {
    let mut points = vec![None; moves.len() + 1];
    for answer in answers {
        if let &Answer::Point(Point {
            played, outlook, ..
        }) = answer
        {
            points[played] = Some(outlook);
            let left = points[..played].iter().rev().flatten().take(1);
            assert!(
                left.chain(points[played..].iter().flatten().take(2))
                    .is_sorted()
            );
        }
    }
    assert_eq!(answers.last(), Some(&Answer::Reviewed));
    points.into_iter().map(Option::unwrap).collect()
}

fn totals(start: &Position, moves: &[Move]) -> Vec<usize> {
    graph(&ask(request(start, moves)), moves)
        .into_iter()
        .map(|outlook| outlook.total().unwrap())
        .collect()
}

/// A card to a cell and back, if one can go with no other effect.
fn there_and_back(position: &Position) -> Option<[Move; 2]> {
    let cell = Pile::Cell(position.free_cells().next()?);
    Column::all().map(Pile::Column).find_map(|column| {
        let detour = [Move::new(column, cell), Move::new(cell, column)];
        let quiet = position.after(&detour[..1]).ok()?.safe_move().is_none();
        (quiet && position.after(&detour).is_ok_and(|back| back == *position)).then_some(detour)
    })
}

/// The par's line, with `times` needless returns at the first chance after ten moves.
fn dawdling(start: &Position, times: usize) -> (Vec<Move>, usize) {
    let line = par(start);
    let chance = |played| Some((played, there_and_back(&start.after(&line[..played]).ok()?)?));
    let (played, detour) = (10..line.len()).find_map(chance).unwrap();
    (
        [&line[..played], &detour.repeat(times), &line[played..]].concat(),
        played,
    )
}

#[test]
fn a_won_game_goes_from_par_or_better_to_its_own_length() {
    let start = deal(2, 4);
    let Standing::Winnable(Solution { moves, .. }) = judge(&start, false) else {
        panic!("deal 2 can be won");
    };
    let answers = ask(request(&start, &moves));
    let totals: Vec<usize> = graph(&answers, &moves)
        .into_iter()
        .map(|outlook| outlook.total().unwrap())
        .collect();
    assert!(totals[0] <= par(&start).len());
    assert_eq!(totals.last(), Some(&moves.len()));
}

#[test]
fn following_the_par_never_shows_a_total_above_it() {
    // The game stops early, so the later points do no worse only if the par is carried to them.
    for number in 1..=5 {
        let start = deal(number, 4);
        let line = par(&start);
        let totals = totals(&start, &line[..12]);
        assert!(
            totals.iter().all(|&total| total <= line.len()),
            "{totals:?}"
        );
    }
}

#[test]
fn a_needless_return_costs_two_moves_where_it_was_made() {
    let start = deal(3, 4);
    let (moves, played) = dawdling(&start, 1);
    let totals = totals(&start, &moves);
    assert_eq!(
        totals[played + 2],
        totals[played] + 2,
        "{played} in {totals:?}"
    );
}

#[test]
fn a_lost_game_turns_at_the_move_that_the_way_back_names() {
    let mut rng = Rng::with_seed(8);
    let start = deal(4, 4);
    let games = std::iter::repeat_with(|| careless(&start, 30, true, &mut rng));
    let is_lost = |moves: &Vec<Move>| judge(&start.after(moves).unwrap(), false) == Standing::Lost;
    let moves = games.take(100).find(is_lost).unwrap();

    let way = ask(Request::WayBack {
        start: start.clone(),
        moves: moves.clone(),
    });
    let [
        Answer::WayBack(WayBack::Found {
            played, ref reason, ..
        }),
    ] = way[..]
    else {
        panic!("{way:?}");
    };
    let points = graph(&ask(request(&start, &moves)), &moves);
    assert!(matches!(points[played], Outlook::Total(_)));
    assert_eq!(points[played + 1], Outlook::Lost);

    let points = review_game(&start, &moves).unwrap();
    let explained = points.iter().filter(|point| point.reason.is_some());
    assert!(explained.map(|point| point.played).eq([played + 1]));
    assert_eq!(points[played + 1].reason, *reason);
}

/// Checks that wherever a move did worse, the point before it has a win in its own total that
/// begins otherwise. Returns how many such moves there are.
pub(crate) fn assert_better_wins(start: &Position, moves: &[Move], points: &[Point]) -> usize {
    let mistakes = points
        .windows(2)
        .filter(|pair| pair[0].outlook != pair[1].outlook);
    let check = |pair: &[Point]| {
        let Point {
            played,
            outlook,
            solution,
            ..
        } = &pair[0];
        let better = &solution.as_ref().unwrap().moves;
        assert_line(&start.after(&moves[..*played]).unwrap(), better);
        assert_eq!(*outlook, Outlook::Total(played + better.len()));
        assert_ne!(better[0], moves[*played], "move {}", played + 1);
    };
    mistakes.map(check).count()
}

#[test]
fn a_better_win_never_begins_with_the_move_that_it_replaces() {
    let mut rng = Rng::with_seed(13);
    let mut mistakes = 0;
    for game in 0..6 {
        let whole = deal(19 + game, 4);
        let start = whole.after(&par(&whole)[..15]).unwrap();
        let moves = careless(&start, 12, game % 2 == 0, &mut rng);
        let answers = ask(request(&start, &moves));
        let mut points = vec![None; moves.len() + 1];
        for answer in answers {
            if let Answer::Point(point) = answer {
                let played = point.played;
                points[played] = Some(point);
            }
        }
        let points: Vec<Point> = points.into_iter().map(Option::unwrap).collect();
        mistakes += assert_better_wins(&start, &moves, &points);
    }
    assert!(mistakes >= 20, "{mistakes}");
}

#[test]
fn the_costs_of_a_win_are_exact_and_add_up_to_its_moves_over_par() {
    let start = deal(19, 4);
    let mut solver = Solver::new();
    let first_win = solver.solve(&start, Options::default()).verdict;
    let moves = first_win.solution().unwrap();
    let points = review_game(&start, moves).unwrap();
    assert!(assert_better_wins(&start, moves, &points) > 0);
    assert_eq!(
        (points[0].outlook, points[0].proved),
        (Outlook::Total(77), true)
    );
    assert_line(&start, &points[0].solution.as_ref().unwrap().moves);
    assert_eq!(points[moves.len()].outlook, Outlook::Total(moves.len()));

    for point in points.iter().skip(20).step_by(3) {
        let position = start.after(&moves[..point.played]).unwrap();
        let shortest = solver.solve(&position, Options::default().optimal());
        assert!(point.proved && shortest.is_shortest());
        assert_eq!(
            point.outlook,
            Outlook::Total(point.played + shortest.lower_bound.unwrap())
        );
    }
}

#[test]
fn the_first_picture_starts_from_a_par_that_is_already_known() {
    let start = deal(7, 4);
    let shortest = Solver::new()
        .solve(&start, Options::default().optimal())
        .verdict;
    let mut par = Solution::plain(shortest.solution().unwrap().to_vec());
    par.shortest = true;
    let answers = ask(Request::Review {
        start,
        moves: Vec::new(),
        par,
    });
    let [Answer::Point(point), Answer::Reviewed] = &answers[..] else {
        panic!("{answers:?}");
    };
    assert_eq!((point.outlook, point.proved), (Outlook::Total(76), true));
}

#[test]
fn a_game_with_no_move_has_one_point() {
    let start = deal(1, 4);
    assert_eq!(totals(&start, &[]), [81]);
    assert_eq!(
        graph(&ask(request(&deal(11982, 4), &[])), &[]),
        [Outlook::Lost]
    );
}

#[test]
fn ten_thousand_moves_take_few_messages_and_invent_no_detour() {
    let start = deal(3, 4);
    let (moves, played) = dawdling(&start, 5_000);
    let answers = ask(request(&start, &moves));
    assert!(answers.len() < 3 * moves.len(), "{} answers", answers.len());

    let totals: Vec<usize> = graph(&answers, &moves)
        .into_iter()
        .map(|outlook| outlook.total().unwrap())
        .collect();
    let dawdled = &totals[played..=played + 10_000];
    assert!(dawdled.windows(2).all(|pair| pair[1] - pair[0] <= 2));
    assert_eq!(totals.last(), Some(&moves.len()));
}

#[test]
fn a_position_that_is_hard_to_win_still_gets_a_short_line() {
    let start = deal(617, 4);
    let moves = ["1a", "1b"].map(|mv| mv.parse().unwrap());
    let tight = start.after(&moves).unwrap();
    let (Standing::Winnable(first), Standing::Winnable(hint)) =
        (judge(&tight, false), judge(&tight, true))
    else {
        panic!("it can be won");
    };
    assert!(
        first.moves.len() > 105,
        "its first win is no longer a long one"
    );
    assert!(hint.moves.len() <= 92, "{}", hint.moves.len());

    let totals = totals(&start, &moves);
    assert!(totals[2] <= totals[0] + 5, "{totals:?}");
}

#[test]
fn a_game_beyond_the_limit_is_refused_without_a_search() {
    let start = deal(3, 4);
    let (moves, _) = dawdling(&start, MOST_REVIEWED_MOVES / 2);
    let refusal = ReviewError::TooLong(moves.len());
    assert_eq!(review_game(&start, &moves), Err(refusal));
    let failed = vec![Answer::Failed(refusal.to_string())];
    assert_eq!(ask_counting(request(&start, &moves)), (failed, 1));
}

/// In this game the points after the start are dear enough to use up a whole review.
#[test]
fn the_par_is_proved_before_any_other_point() {
    let moves = moves("58 8d d8 83 4c 7a 3b 2d 46 42 b3 6b b6 ab 3a a3 da 3d d3 2d d2 2d 21");
    let mut coach = Coach::new();
    let body = request(&deal(617, 4), &moves);
    coach.ask(Tagged { id: 1, body });
    let steps = std::iter::from_fn(|| coach.is_busy().then(|| coach.step()));
    let first_proved = steps.flatten().find_map(|answer| match answer.body {
        Answer::Point(point) if point.proved => Some((point.played, point.outlook)),
        _ => None,
    });
    assert_eq!(first_proved, Some((0, Outlook::Total(86))));
}

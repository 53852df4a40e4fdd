//! Shortest wins, slices and memory caps, as callers see them.

use freecell_rules::{CellCount, DealNumber, Position};
use freecell_solver::{
    Options, Solver, Verdict,
    sliced::{Search, lower_bound},
};

const BROWSER_MEMORY: usize = 256 << 20;

fn deal(number: u64, cells: usize) -> Position {
    Position::deal(
        DealNumber::new(number).unwrap(),
        CellCount::new(cells).unwrap(),
    )
}

fn optimal() -> Options {
    Options::default().optimal()
}

fn finish(mut search: Search) -> Search {
    assert!(search.advance(u64::MAX));
    search
}

/// Paul and Helmert published the lengths of deals 1 to 10. Deal 1 saves a move with a run.
#[test]
fn the_known_shortest_wins_are_found_and_proved() {
    for (number, length) in [
        (1, 81),
        (2, 73),
        (3, 70),
        (6, 75),
        (7, 76),
        (8, 74),
        (9, 81),
        (10, 80),
    ] {
        let report = Solver::new().solve(&deal(number, 4), optimal());
        assert!(report.is_shortest(), "{number}");
        assert_eq!(report.lower_bound, Some(length));
        let moves = report.verdict.solution().unwrap();
        assert!(deal(number, 4).after(moves).unwrap().is_won());
    }
}

#[test]
fn an_unfinished_proof_gives_its_best_win_and_its_bound() {
    let start = deal(1, 4);
    let mut last = (lower_bound(&start), usize::MAX);
    for budget in [500, 5_000, 20_000] {
        let report = Solver::new().solve(&start, optimal().budget(budget));
        let (bound, length) = (
            report.lower_bound.unwrap(),
            report.verdict.solution().unwrap().len(),
        );
        assert!(!report.is_shortest() && report.positions == budget);
        assert!(
            last.0 < bound && bound <= 81 && 81 <= length && length <= last.1,
            "{bound} {length}"
        );
        last = (bound, length);
    }
}

#[test]
fn only_an_optimal_search_with_a_win_reports_a_bound() {
    let mut solver = Solver::new();
    assert_eq!(
        solver
            .solve(&deal(3, 4), Options::default().short())
            .lower_bound,
        None
    );
    assert_eq!(
        solver.solve(&deal(3, 4), optimal().budget(1)).lower_bound,
        None
    );
    let lost = solver.solve(&deal(3, 0), optimal());
    assert_eq!(
        (lost.verdict, lost.lower_bound),
        (Verdict::Unsolvable, None)
    );
    let long = solver.solve(&deal(3, 4), optimal().max_moves(69));
    assert!(matches!(long.verdict, Verdict::TooLong(_)) && long.lower_bound == Some(70));
}

#[test]
fn the_answer_is_the_same_however_a_search_is_sliced() {
    let any = Options::default();
    let mut rng = fastrand::Rng::with_seed(1);
    let questions = [
        (1, 4, any),
        (1, 4, any.max_moves(83)),
        (2, 4, any.short()),
        (2, 4, optimal()),
        (1, 4, optimal().budget(9_000)),
        (1941, 4, any),
        (11982, 4, any),
        (11982, 4, any.budget(10_000)),
        (11982, 4, any.memory(0)),
    ];
    for (number, cells, options) in questions
        .into_iter()
        .chain((1..=12).map(|number| (number, 1, optimal().budget(30_000))))
    {
        let start = deal(number, cells);
        let whole = finish(Search::new(&start, options));
        assert_eq!(whole.report(), Solver::new().solve(&start, options));
        for longest in [1, 700] {
            let mut search = Search::new(&start, options);
            loop {
                let (before, slice) = (search.positions(), rng.u64(0..=longest));
                let (bound, length) = (
                    search.lower_bound(),
                    search.win().map_or(usize::MAX, <[_]>::len),
                );
                let finished = search.advance(slice);
                assert!(search.positions() <= before + slice && search.lower_bound() >= bound);
                assert!(search.win().map_or(usize::MAX, <[_]>::len) <= length);
                if finished {
                    break;
                }
            }
            assert_eq!(
                search.report(),
                whole.report(),
                "deal {number}, {options:?}"
            );
            assert_eq!(search.never_uncovered(), whole.never_uncovered());
        }
    }
}

#[test]
fn what_the_caller_knows_saves_work() {
    let start = deal(7, 4);
    let first = finish(Search::new(&start, optimal()));
    let win = first.win().unwrap();
    let knowing = finish(Search::new(&start, optimal()).knowing(win));
    assert_eq!((knowing.win(), knowing.lower_bound()), (Some(win), 76));
    assert!(knowing.positions() < first.positions());
    let both = finish(Search::new(&start, optimal()).knowing(win).at_least(76));
    assert!(both.report().is_shortest() && both.positions() == 0);
    let misled = finish(Search::new(&start, optimal()).knowing(&win[..70]));
    assert_eq!(misled.report(), first.report());
}

#[test]
fn a_limit_is_decided_either_way() {
    let decide = |moves| finish(Search::new(&deal(7, 4), Options::default()).deciding(moves));
    for moves in [0, 60, 74, 75] {
        assert!(decide(moves).lower_bound() > moves);
    }
    assert_eq!(decide(60).positions(), 0);
    for moves in [76, 80, 200] {
        assert!(decide(moves).win().unwrap().len() <= moves);
    }
}

#[test]
fn hard_questions_are_answered_in_the_memory_of_a_browser() {
    let options = Options::default().memory(BROWSER_MEMORY);
    for number in [57148, 739671, 94717719] {
        let start = deal(number, 4);
        let report = Solver::new().solve(&start, options);
        assert!(report.verdict.solution().is_some(), "{number}");
    }
    let moves = "1h 13 41 7a 76 1b 8c b1 71 17 31 73 75 4b 84 42 58 38 35";
    let moves: Vec<_> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
    let lost = deal(43, 4).after(&moves).unwrap();
    assert_eq!(
        Solver::new().solve(&lost, options).verdict,
        Verdict::Unsolvable
    );
}

#[test]
fn too_little_memory_costs_time_or_the_verdict_but_never_the_truth() {
    let starved = Solver::new().solve(&deal(11982, 4), Options::default().memory(0));
    assert_eq!(starved.verdict, Verdict::Unknown);
    let (small, large) = (
        Solver::new().solve(&deal(10, 4), optimal().memory(0)),
        Solver::new().solve(&deal(10, 4), optimal()),
    );
    assert!(small.is_shortest() && small.lower_bound == large.lower_bound);
}

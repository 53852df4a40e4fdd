//! The solver as its callers see it.

use std::ops::ControlFlow;

use freecell_rules::{CellCount, DealNumber, Position};
use freecell_solver::{Options, Solver, Verdict};

fn deal(number: u64, cells: usize) -> Position {
    Position::deal(
        DealNumber::new(number).unwrap(),
        CellCount::new(cells).unwrap(),
    )
}

fn solve(position: &Position, options: Options) -> Verdict {
    Solver::new().solve(position, options).verdict
}

/// The length of a verdict's moves, which must win.
fn length(position: &Position, verdict: &Verdict) -> usize {
    let moves = verdict
        .solution()
        .unwrap_or_else(|| panic!("{verdict:?} for\n{position}"));
    assert!(position.after(moves).unwrap().is_won());
    moves.len()
}

/// A refactor leaves these totals alone. A change to the search or the weights states new ones.
#[test]
fn the_positions_searched_are_pinned() {
    let mut solver = Solver::new();
    let mut totals = |deals: u64, cells, options| {
        (1..=deals).fold((0, 0), |(positions, moves), number| {
            let report = solver.solve(&deal(number, cells), options);
            (
                positions + report.positions,
                moves + report.verdict.solution().map_or(0, <[_]>::len),
            )
        })
    };
    let any = Options::default();
    let found = [
        totals(1_000, 4, any),
        totals(1_000, 4, any.max_moves(100)),
        totals(10, 4, any.short()),
        totals(100, 1, any.budget(20_000)),
    ];
    assert_eq!(
        found,
        [
            (87_884, 88_753),
            (125_940, 88_192),
            (174_518, 779),
            (341_079, 1_926)
        ]
    );
}

#[test]
fn the_known_losses_are_proved_and_won_with_five_cells() {
    for number in [
        11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948,
    ] {
        assert_eq!(
            solve(&deal(number, 4), Options::default()),
            Verdict::Unsolvable
        );
        assert!(matches!(
            solve(&deal(number, 5), Options::default()),
            Verdict::Solved(_)
        ));
    }
    let short = Options::default().short().max_moves(100);
    assert_eq!(solve(&deal(11982, 4), short), Verdict::Unsolvable);
}

#[test]
fn deals_that_are_hard_for_solvers_are_won() {
    for number in [1941, 31465, 57148, 98714, 739671, 94717719] {
        assert!(
            matches!(
                solve(&deal(number, 4), Options::default()),
                Verdict::Solved(_)
            ),
            "{number}"
        );
    }
}

#[test]
fn sixty_nine_of_the_original_deals_need_no_cell() {
    let mut solver = Solver::new();
    let mut won = 0;
    for number in 1..=32_000 {
        let report = solver.solve(&deal(number, 0), Options::default());
        assert_ne!(report.verdict, Verdict::Unknown, "{number}");
        won += usize::from(report.verdict.solution().is_some());
    }
    assert_eq!(won, 69);
}

#[test]
fn every_position_along_a_win_is_won_with_any_number_of_cells() {
    for cells in 0..=7 {
        let mut won = (1..)
            .map(|number| deal(number, cells))
            .filter_map(|position| {
                Some((
                    solve(&position, Options::default().budget(5_000))
                        .solution()?
                        .to_vec(),
                    position,
                ))
            });
        let (moves, start) = won.next().unwrap();
        for played in 0..=moves.len() {
            let position = start.after(&moves[..played]).unwrap();
            let verdict = solve(&position, Options::default().short().budget(5_000));
            assert!(length(&position, &verdict) >= position.cards_left());
        }
    }
}

#[test]
fn a_limit_is_met_or_reported() {
    let position = deal(1, 4);
    let first = length(&position, &solve(&position, Options::default()));
    let within = solve(&position, Options::default().max_moves(first - 1));
    assert!(matches!(&within, Verdict::Solved(moves) if moves.len() < first));
    for limit in [0, 51, 60] {
        let verdict = solve(&position, Options::default().max_moves(limit).budget(5_000));
        assert!(matches!(verdict, Verdict::TooLong(_)) && length(&position, &verdict) > limit);
    }
    assert_eq!(
        solve(&position, Options::default().max_moves(usize::MAX)),
        solve(&position, Options::default())
    );
}

#[test]
fn a_larger_budget_gives_shorter_wins() {
    let totals = [None, Some(1_000), Some(20_000)].map(|budget| {
        let options = budget.map_or(Options::default(), |budget| {
            Options::default().short().budget(budget)
        });
        let lengths = (1..=20)
            .map(|number| deal(number, 4))
            .map(|position| length(&position, &solve(&position, options)));
        lengths.sum::<usize>()
    });
    assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
    assert!(totals[2] <= 80 * 20, "{totals:?}");
}

#[test]
fn a_budget_is_never_exceeded_and_never_makes_a_loss() {
    let mut solver = Solver::new();
    for budget in [0, 1, 10, 3_999, 4_000, 4_001, 20_000] {
        let report = solver.solve(&deal(11982, 4), Options::default().budget(budget));
        assert_eq!(
            (report.verdict, report.positions),
            (Verdict::Unknown, budget)
        );
        let report = solver.solve(&deal(1, 4), Options::default().short().budget(budget));
        assert!(report.positions <= budget && report.verdict != Verdict::Unsolvable);
    }
}

#[test]
fn a_watcher_sees_progress_and_stops_the_search() {
    for (number, won) in [(11982, false), (1, true)] {
        let mut seen = Vec::new();
        let report = Solver::new().solve_watched(
            &deal(number, 4),
            Options::default().short(),
            |positions| {
                seen.push(positions);
                if seen.len() < 3 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        assert_eq!((seen, report.positions), (vec![1024, 2048, 3072], 3072));
        assert_eq!(report.verdict.solution().is_some(), won);
        assert_ne!(report.verdict, Verdict::Unsolvable);
    }
}

#[test]
fn answers_do_not_depend_on_earlier_solves() {
    let mut used = Solver::new();
    for number in 1..=80 {
        let position = deal(number, number as usize % 5);
        let options = Options::default().short().budget(number * 100);
        assert_eq!(
            used.solve(&position, options),
            Solver::new().solve(&position, options)
        );
    }
}

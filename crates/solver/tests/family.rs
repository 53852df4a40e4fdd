//! The known answers of FreeCell's relatives, which come from fc-solve's complete search.

use freecell_rules::{DealNumber, Position, Rules, Variant};
use freecell_solver::{Options, Solver, Verdict};

fn deal(rules: impl Into<Rules>, number: u64) -> Position {
    rules.into().deal(DealNumber::new(number).unwrap())
}

/// The deals that are proved lost. All the others must be won.
fn losses(game: Variant, numbers: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut solver = Solver::new();
    let is_lost = |&number: &u64| {
        let start = deal(game, number);
        match solver.solve(&start, Options::default()).verdict {
            Verdict::Unsolvable => true,
            Verdict::Solved(moves) if start.after(&moves).unwrap().is_won() => false,
            verdict => panic!("{verdict:?} for deal {number} of {game}"),
        }
    };
    numbers.into_iter().filter(is_lost).collect()
}

#[test]
fn the_known_losses_are_proved_and_the_other_deals_won() {
    let bakers = losses(Variant::Bakers, 1..=1_000);
    assert_eq!(bakers.len(), 234);
    assert_eq!(bakers[..6], [10, 14, 22, 23, 26, 28]);
    assert_eq!(
        losses(Variant::ForeCell, 1..=47),
        [1, 9, 10, 19, 21, 29, 46, 47]
    );
    assert_eq!(
        losses(Variant::Seahaven, 1..=100),
        [21, 34, 68, 70, 73, 75, 80, 89, 91, 92, 100]
    );
    assert_eq!(losses(Variant::EightOff, 1..=300), []);
    assert_eq!(losses(Variant::Relaxed, (1..=100).chain([11982])), []);
}

/// A refactor leaves these totals alone. A change to the search or the weights states new ones.
#[test]
fn the_positions_searched_are_pinned() {
    let mut solver = Solver::new();
    let totals = Variant::ALL[1..].iter().map(|&game| {
        let mut positions = |number| {
            solver
                .solve(&deal(game, number), Options::default())
                .positions
        };
        (1..=100).map(&mut positions).sum()
    });
    assert_eq!(
        totals.collect::<Vec<u64>>(),
        [4524, 69291, 263500, 9739, 81573]
    );
}

#[test]
fn deals_that_an_incomplete_search_gives_up_are_won() {
    assert_eq!(losses(Variant::Bakers, [276, 278, 761, 860, 915, 937]), []);
}

#[test]
fn every_width_is_shortened_and_proved_by_a_solver_that_has_played_other_games() {
    let mut used = Solver::new();
    let widths = Rules::COLUMN_COUNTS.flat_map(|columns| {
        let tables = Variant::ALL.iter();
        tables.filter_map(move |&game| Rules::new(game, Some(columns), None).ok())
    });
    for rules in widths {
        let is_easy = |start: &Position| {
            let report = Solver::new().solve(start, Options::default().optimal().budget(20_000));
            report.is_shortest()
        };
        let start = (1..)
            .map(|number| deal(rules, number))
            .find(is_easy)
            .unwrap();
        let any = Options::default();
        let lengths = [any, any.short(), any.optimal()].map(|options| {
            let report = used.solve(&start, options);
            assert_eq!(report, Solver::new().solve(&start, options), "{rules}");
            report.verdict.solution().unwrap().len()
        });
        assert!(lengths.is_sorted_by(|a, b| a >= b), "{rules}: {lengths:?}");
    }
}

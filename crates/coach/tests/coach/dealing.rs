//! Vetted deals and the daily deal.

use freecell_coach::{Dealt, Difficulty, vetted_deal};
use freecell_protocol::{Answer, Request};
use freecell_rules::{CellCount, Position};

use crate::common::{ask, assert_line, deal, par};

fn assert_vetted(dealt: &Dealt, cells: CellCount) {
    assert!(dealt.number.get() <= 1_000_000 && dealt.solution.moves.len() <= 100);
    assert_line(&Position::deal(dealt.number, cells), &dealt.solution.moves);
}

fn daily(day: i32) -> Dealt {
    match &ask(Request::Daily { day })[..] {
        [Answer::Dealt(dealt)] => dealt.clone(),
        answers => panic!("{answers:?}"),
    }
}

#[test]
fn vetting_ends_with_any_number_of_cells() {
    for cells in (0..=7).filter_map(CellCount::new) {
        for seed in [0, 1, u32::MAX] {
            assert_vetted(
                &vetted_deal(seed, cells.into(), None, |_| {}).unwrap(),
                cells,
            );
        }
    }
}

#[test]
fn vetting_turns_a_board_down_and_draws_again() {
    // The draws depend on the seed alone, and seven cells win the first of them.
    let (seed, cells) = (1, CellCount::new(0).unwrap());
    let first = vetted_deal(seed, CellCount::MAX.into(), None, |_| panic!("turned down")).unwrap();
    assert!(!crate::common::can_win(&Position::deal(
        first.number,
        cells
    )));

    let mut counts = Vec::new();
    let dealt = vetted_deal(seed, cells.into(), None, |count| counts.push(count)).unwrap();
    assert_ne!(dealt.number, first.number);
    assert!(counts.iter().copied().eq(1..=counts.len() as u32));

    let answers = ask(Request::Deal {
        seed,
        rules: cells.into(),
        difficulty: None,
    });
    assert_eq!(answers.first(), Some(&Answer::Drawn(1)));
    assert_eq!(answers.last(), Some(&Answer::Dealt(dealt)));
}

#[test]
fn a_chosen_difficulty_is_settled_and_rated_alike_later() {
    for difficulty in Difficulty::ALL {
        let dealt = vetted_deal(3, CellCount::STANDARD.into(), Some(difficulty), |_| {}).unwrap();
        assert_vetted(&dealt, CellCount::STANDARD);
        let rating = dealt.rating.unwrap();
        assert!(rating.settled);
        assert_eq!(rating.difficulty(), difficulty);

        let start = deal(dealt.number.get(), 4);
        assert!(par(&start).len() <= dealt.solution.moves.len());
        assert_eq!(
            ask(Request::Assess { start })[1],
            Answer::Rated(Some(rating))
        );
    }
}

#[test]
fn a_difficulty_is_ignored_without_four_cells() {
    let cells = CellCount::new(2).unwrap();
    let dealt = vetted_deal(1, cells.into(), Some(Difficulty::Expert), |_| {}).unwrap();
    assert_eq!(dealt, vetted_deal(1, cells.into(), None, |_| {}).unwrap());
}

#[test]
fn any_date_has_a_daily_deal() {
    for day in [i32::MIN, -1, 0, i32::MAX] {
        assert_vetted(&daily(day), CellCount::STANDARD);
    }
}

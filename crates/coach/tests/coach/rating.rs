//! The fewest cells with which a game can be won.

use freecell_protocol::{Answer, Rating, Request, Standing};
use freecell_rules::{CellCount, Position};

use crate::common::{ask, can_win, deal, par};

fn assess(start: Position) -> (Standing, Option<Rating>) {
    match &ask(Request::Assess { start })[..] {
        [Answer::Par(standing), Answer::Rated(rating)] => (standing.clone(), *rating),
        answers => panic!("{answers:?}"),
    }
}

fn settled(cells: usize) -> Option<Rating> {
    Some(Rating {
        cells: cells as u8,
        settled: true,
    })
}

#[test]
fn a_rating_agrees_with_trying_each_number_of_cells() {
    let mut unsettled = 0;
    for number in 1..=20 {
        let fewest = (0..=7)
            .find(|&cells| can_win(&deal(number, cells)))
            .unwrap();
        let rating = assess(deal(number, number as usize % 2 * 4)).1.unwrap();
        if rating.settled {
            assert_eq!(Some(rating), settled(fewest), "{number}");
        } else {
            assert!(usize::from(rating.cells) >= fewest, "{number}");
            unsettled += 1;
        }
    }
    assert!(unsettled <= 2);
}

#[test]
fn a_deal_that_needs_no_cell_is_rated_zero() {
    let none = CellCount::new(0).unwrap();
    let number = freecell_coach::vetted_deal(1, none.into(), None, |_| {})
        .unwrap()
        .number;
    assert_eq!(assess(deal(number.get(), 4)).1, settled(0));
}

#[test]
fn a_lost_deal_is_rated_by_the_cells_it_lacks() {
    assert_eq!(assess(deal(11982, 4)), (Standing::Lost, settled(5)));
}

#[test]
fn a_custom_board_needs_at_least_the_cells_it_fills() {
    let start = deal(1, 4);
    let line = par(&start);
    let filled = |position: &Position| 4 - position.free_cells().count();
    let boards = (0..line.len()).map(|played| start.after(&line[..played]).unwrap());
    let board = boards.max_by_key(filled).unwrap();
    assert!(filled(&board) >= 3);

    let wins = |&cells: &usize| {
        board
            .with_cells(CellCount::new(cells).unwrap())
            .is_some_and(|table| can_win(&table))
    };
    let fewest = (0..=4).find(wins).unwrap();
    assert_eq!(assess(board).1, settled(fewest));
}

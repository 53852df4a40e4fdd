//! The move that lost a game.

use fastrand::Rng;
use freecell_protocol::{Answer, Reason, Request, WayBack};
use freecell_rules::{Move, Position};

use crate::common::{ask, assert_line, can_win, careless, deal};

fn way_back(start: &Position, moves: &[Move]) -> WayBack {
    let (start, moves) = (start.clone(), moves.to_vec());
    match &ask(Request::WayBack { start, moves })[..] {
        [Answer::WayBack(way)] => way.clone(),
        answers => panic!("{answers:?}"),
    }
}

/// Checks a reason as the player would: true after the losing move, false after the other.
fn assert_true(reason: &Reason, position: &Position, losing: Move, keeping: Move) {
    let (lost, kept) = (
        position.after(&[losing]).unwrap(),
        position.after(&[keeping]).unwrap(),
    );
    let holds = |table: &Position| match reason {
        Reason::LastCell(card) => {
            table.free_cells().count() == 0 && table.cards(losing.to()) == [*card]
        }
        Reason::LastColumn(cards) => {
            table.empty_columns().count() == 0 && table.cards(losing.to()).starts_with(cards)
        }
        Reason::Buried { card, under } => under.iter().all(|over| {
            let (low, high) = (table.locate(*card), table.locate(*over));
            card.rank() < over.rank() && low.0 == losing.to() && high.0 == low.0 && low.1 < high.1
        }),
    };
    assert!(
        holds(&lost) && !holds(position) && !holds(&kept),
        "{reason:?} for {losing} in\n{position}"
    );
}

#[test]
fn the_losing_move_agrees_with_solving_each_position_in_turn() {
    let mut rng = Rng::with_seed(6);
    let (mut lost, mut reasons) = (0, 0);
    for game in 0..40 {
        let start = deal(rng.u64(1..=1_000_000), 4);
        let moves = careless(&start, 25, game % 2 == 0, &mut rng);
        let after = |played| start.after(&moves[..played]).unwrap();
        let winnable = (0..=moves.len()).take_while(|&played| can_win(&after(played)));

        let WayBack::Found {
            played,
            line,
            proved,
            reason,
        } = way_back(&start, &moves)
        else {
            panic!("game {game}");
        };
        assert_eq!(Some(played), winnable.last());
        assert_eq!(proved, played < moves.len());
        assert_line(&after(played), &line);
        lost += usize::from(proved);
        if let Some(reason) = reason {
            assert_true(&reason, &after(played), moves[played], line[0]);
            reasons += 1;
        }
    }
    assert!(lost >= 10 && reasons >= 3, "{lost} lost, {reasons} reasons");
}

#[test]
fn no_move_is_blamed_for_a_lost_deal() {
    let start = deal(11982, 4);
    let moves = careless(&start, 5, true, &mut Rng::with_seed(1));
    assert_eq!(way_back(&start, &moves), WayBack::LostFromStart);
    assert_eq!(way_back(&start, &[]), WayBack::LostFromStart);
}

#[test]
fn an_illegal_move_is_named() {
    let (start, moves) = (
        deal(1, 4),
        vec!["1a".parse().unwrap(), "2a".parse().unwrap()],
    );
    let failed = [Answer::Failed(
        "move 2 (2a) is illegal: that cell already holds a card".into(),
    )];
    assert_eq!(
        ask(Request::WayBack {
            start: start.clone(),
            moves: moves.clone()
        }),
        failed
    );
    assert_eq!(ask(Request::Review { start, moves }), failed);
}

use std::collections::BTreeSet;

use freecell_game::{QuickMoves, Selection, carry};
use freecell_rules::{Position, Refusal};

use crate::support::*;

/// A run of four on column 1, which fits in part on columns 2 and 3; column 8 is empty.
const RUN: &str = "Foundations: H-7 C-7 D-7 S-7\n8C QS JH TC 9D\nKD\n8D JD\n8H 9C KC\n8S 9H KS\n9S TD QC\nTH TS JC JS QD QH KH\n:";

fn select(position: &Position, name: &str) -> Selection {
    Selection::of(position, card(name)).unwrap()
}

#[test]
fn a_selection_shrinks_or_grows_to_the_card_that_fits() {
    let position = board(RUN, 4);
    for clicked in ["QS", "JH", "TC", "9D"] {
        let carried = |to| {
            position
                .check(
                    select(&position, clicked)
                        .move_to(&position, pile(to))
                        .unwrap(),
                )
                .unwrap()
                .len()
        };
        assert_eq!((carried('2'), carried('3')), (4, 2));
    }
}

#[test]
fn an_empty_column_takes_exactly_what_was_selected() {
    let position = board(RUN, 2);
    assert_eq!(
        select(&position, "JH").move_to(&position, pile('8')),
        Ok(mv("18v3"))
    );
    let refusal = Refusal::RunTooLong {
        length: 4,
        limit: 3,
        to_empty: true,
    };
    assert_eq!(
        select(&position, "QS").move_to(&position, pile('8')),
        Err(refusal)
    );
}

#[test]
fn refusals_name_the_cards_that_the_player_took() {
    let position = board(RUN, 4);
    let refusal = |name, to| {
        select(&position, name)
            .move_to(&position, pile(to))
            .unwrap_err()
    };
    assert_eq!(refusal("8C", '2'), Refusal::NotARun);
    assert_eq!(refusal("TC", 'a'), Refusal::OneCardOnly);
    assert_eq!(
        refusal("JH", '4'),
        Refusal::DoesNotFit {
            card: card("JH"),
            onto: card("KC")
        }
    );
}

#[test]
fn the_selections_targets_are_exactly_the_legal_moves() {
    for position in random_positions(20) {
        let selections =
            freecell_rules::Card::all().filter_map(|card| Selection::of(&position, card));
        let by_gesture: BTreeSet<String> = selections
            .flat_map(|held| {
                held.targets(&position)
                    .into_iter()
                    .map(move |to| (held, to))
            })
            .map(|(held, to)| held.move_to(&position, to).unwrap().to_string())
            .collect();
        assert_eq!(
            by_gesture,
            position
                .legal_moves()
                .iter()
                .map(ToString::to_string)
                .collect()
        );
    }
}

#[test]
fn a_run_is_carried_by_legal_single_moves_to_the_same_position() {
    let full_run = "Foundations: C-A\nKS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS\nAD AH 2C 2D 2S 3C 3D 3H 4C 4D 4S 5C 5D 5H 6C 6D 6S 7C 7D 7H 8C 8D 8S 9C 9D 9H TC TD TS JC JD JH QC QD QS KD KH KC\n:\n:\n:\n:\n:\n:";
    let mut longest = 0;
    for position in random_positions(60)
        .into_iter()
        .chain((0..=7).map(|cells| board(full_run, cells)))
    {
        for mv in position.legal_moves() {
            longest = longest.max(position.check(mv).unwrap().len());
            let mut table = position.clone();
            for step in carry(&position, mv) {
                assert_eq!(
                    table.check(step).unwrap().len(),
                    1,
                    "{step} of {mv} in\n{position}"
                );
                table.play(step).unwrap();
            }
            assert_eq!(table, position.after(&[mv]).unwrap());
        }
    }
    assert_eq!(longest, 13);
}

#[test]
fn fault_a_quick_move_goes_home_only_when_that_is_safe_or_the_card_fits_on_no_other() {
    let choose = |text: &str| QuickMoves::default().choose(&board(text, 4), card("JH"));
    let rest = "QD QH KC\nKD KH\nKS\nJD QC";
    assert_eq!(
        choose(&format!(
            "Foundations: H-T C-J D-T S-J\nJH\nQS\n{rest}\n:\n:"
        )),
        Ok(mv("1h"))
    );
    assert_eq!(
        choose(&format!(
            "Foundations: H-T C-9 D-T S-J\nTC JC JH\nQS\n{rest}\n:\n:"
        )),
        Ok(mv("12"))
    );
    let no_queen =
        "Foundations: H-T C-9 D-T S-J\nTC JC JH\nQS QD QH KC\nQC KD KH\nKS JD\n:\n:\n:\n:";
    assert_eq!(choose(no_queen), Ok(mv("1h")));
}

#[test]
fn fault_a_repeated_quick_move_reaches_every_legal_column_and_a_cell() {
    let mut position = board(
        "Foundations: H-9 C-9 D-9 S-9\nTC TH JH\nTD QS\nTS QC\nJC QD KC\nJD QH KD\nJS KH KS\n:\n:",
        4,
    );
    let mut quick = QuickMoves::default();
    let visited: String = (0..7)
        .map(|_| {
            let mv = quick.choose(&position, card("JH")).unwrap();
            position.play(mv).unwrap();
            mv.to().to_string()
        })
        .collect();
    assert_eq!(visited, "23a7823");
}

#[test]
fn a_quick_move_with_nowhere_to_go_says_why() {
    let position = board(RUN, 0);
    let choose = |name| QuickMoves::default().choose(&position, card(name));
    assert_eq!(choose("8C"), Err(Some(Refusal::NotARun)));
    assert!(matches!(
        choose("QS"),
        Err(Some(Refusal::RunTooLong { length: 4, .. }))
    ));
    assert_eq!(choose("AC"), Err(Some(Refusal::FromHome)));
    assert_eq!(choose("KD"), Err(None));
}

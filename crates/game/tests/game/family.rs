//! FreeCell's relatives, in links and in the player's hand.

use freecell_game::{Link, LinkError, Origin, QuickMoves, Replay, Selection, carry, single_cards};
use freecell_rules::{Card, DealNumber, Refusal, Rules, RunLimit, Variant, text};

use crate::support::*;

#[test]
fn a_link_states_only_what_is_not_standard() {
    for (query, game, columns, cells) in [
        ("deal=5&cells=3", Variant::FreeCell, 8, 3),
        ("deal=5&columns=10", Variant::FreeCell, 10, 4),
        (
            "deal=5&game=bakers&columns=6&cells=7",
            Variant::Bakers,
            6,
            7,
        ),
        ("deal=5&game=eight-off", Variant::EightOff, 8, 8),
        ("deal=5&game=seahaven", Variant::Seahaven, 10, 4),
    ] {
        let rules = Rules::new(game, Some(columns), Some(cells)).unwrap();
        let origin = Origin::Deal(DealNumber::new(5).unwrap(), rules);
        assert_eq!(origin.to_string(), query);
        let whole = format!("game={game}&columns={columns}&cells={cells}&deal=5");
        for query in [query, &whole] {
            assert_eq!(Link::parse(query).origin, Ok(Some(origin.clone())));
        }
    }
    assert_eq!(Link::parse("deal=5").rules, None);
    assert_eq!(
        Link::parse("game=Bakers_Game").rules,
        Some(Variant::Bakers.into())
    );
}

#[test]
fn a_board_of_any_game_reads_back_from_its_link() {
    for &variant in Variant::ALL {
        for position in random_positions_of(variant, 5) {
            let origin = Origin::Board(Box::new(position));
            assert_eq!(Link::parse(&origin.to_string()).origin, Ok(Some(origin)));
        }
    }
}

#[test]
fn a_link_to_no_such_table_says_which_part_is_bad() {
    for (query, error) in [
        ("game=spider", LinkError::Game("spider".into())),
        ("columns=11", LinkError::Columns("11".into())),
        ("columns=ten", LinkError::Columns("ten".into())),
        (
            "game=seahaven&cells=5",
            LinkError::FixedTable(Variant::Seahaven),
        ),
    ] {
        assert_eq!(Link::parse(&format!("deal=1&{query}")).origin, Err(error));
    }
}

#[test]
fn a_link_to_a_solution_holds_all_of_it() {
    let origin = Origin::Deal(DealNumber::new(1).unwrap(), Variant::Seahaven.into());
    let moves = ["10a", "9d"].map(mv);
    let link = Link::parse(&origin.solution_query(&moves));
    assert!(link.solution);
    assert_eq!(link.replay.unwrap().moves, moves);
    assert_eq!(
        Replay::pasted(&origin.position(), "10a 9d").unwrap().moves,
        moves
    );
    for query in [&origin.solution_query(&[]), "deal=617&solution="] {
        let link = Link::parse(query);
        assert_eq!((link.solution, link.replay), (true, None));
    }
    assert!(!Link::parse(&origin.replay_query(&moves)).solution);
}

#[test]
fn a_run_is_carried_card_by_card_wherever_there_is_room() {
    for &variant in Variant::ALL {
        let (mut carried, mut whole) = (0, 0);
        for position in random_positions_of(variant, 60) {
            for mv in position.legal_moves() {
                let steps = carry(&position, mv);
                assert_eq!(position.after(&steps), position.after(&[mv]));
                assert_eq!(single_cards(&position, &[mv]), steps);
                let mut table = position.clone();
                for &step in &steps {
                    whole += usize::from(table.check(step).unwrap().len() > 1);
                    table.play(step).unwrap();
                }
                carried += usize::from(steps.len() > 1);
            }
        }
        assert!(carried > 0, "{variant}");
        assert_eq!(
            whole > 0,
            Rules::of(variant).run_limit() == RunLimit::Unlimited
        );
    }
}

#[test]
fn a_quick_move_is_legal_in_every_game() {
    for &variant in Variant::ALL {
        for position in random_positions_of(variant, 3) {
            for card in Card::all() {
                if let Ok(mv) = QuickMoves::default().choose(&position, card) {
                    assert_eq!(position.check(mv).map(|cards| cards[0]), Ok(card));
                }
            }
        }
    }
}

#[test]
fn a_gesture_is_refused_by_the_rule_of_its_game() {
    let board = "Foundations: H-T C-T D-T S-T\nQC JC\nKD\nKH QS\nKS JH JD\nKC JS QD QH\n:\n:\n:";
    let position = text::read_board_for(board, Variant::EightOff.into()).unwrap();
    let refusal = |name, to| {
        let selection = Selection::of(&position, card(name)).unwrap();
        selection.move_to(&position, pile(to)).unwrap_err()
    };
    let (card, onto) = (card("QC"), card("KD"));
    assert_eq!(refusal("QC", '2'), Refusal::DoesNotFitSuit { card, onto });
    assert_eq!(refusal("QC", '6'), Refusal::KingsOnly { card });
    assert_eq!(refusal("KH", '6'), Refusal::NotARunInSuit);
}

//! Microsoft's rule for the cards that go home by themselves.

use freecell_rules::{Card, CellCount, Move, Pile, Position, text::read_board};

use crate::{moves, random_positions};

/// The rule as it is told to players.
fn goes_home(position: &Position, card: Card) -> bool {
    let is_home = |card| position.locate(card).0 == Pile::Home;
    card.rank().value() <= 2
        || Card::all()
            .filter(|lower| lower.stacks_on(card))
            .all(is_home)
}

#[test]
fn it_plays_every_safe_card_and_no_other() {
    let mut played = 0;
    for start in random_positions(2000) {
        let (mut end, mut replay) = (start.clone(), start);
        for mv in end.autoplay() {
            assert!(mv.to() == Pile::Home && goes_home(&replay, replay.check(mv).unwrap()[0]));
            replay.play(mv).unwrap();
            played += 1;
        }
        assert_eq!(replay, end);
        let playable = end
            .sources()
            .filter_map(|from| end.check(Move::new(from, Pile::Home)).ok());
        assert!(
            !playable.flatten().any(|&card| goes_home(&end, card)),
            "{end}"
        );
    }
    assert!(played > 500);
}

#[test]
fn a_card_waits_for_both_lower_cards_of_the_other_colour() {
    let board = "Founds: H-Q C-Q D-K S-J\nFC: KH\nQS KS\nKC\n:\n:\n:\n:\n:\n:";
    let mut position = read_board(board, CellCount::STANDARD).unwrap();
    assert_eq!(position.autoplay(), moves("2h"));
    position.play("1b".parse().unwrap()).unwrap();
    assert_eq!(position.autoplay(), moves("1h ah bh"));
    assert!(position.is_won());
}

//! Microsoft's rule for the cards that go home by themselves.

use freecell_rules::{Card, CellCount, Move, Pile, Position, Support, text::read_board};

use crate::{card, deal, moves, random_positions};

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

#[test]
fn a_game_is_finished_exactly_when_foundation_moves_alone_win() {
    let mut finished = 0;
    for start in random_positions(2000) {
        let mut end = start.clone();
        while (end.sources()).any(|from| end.play(Move::new(from, Pile::Home)).is_ok()) {}
        let finish = start.finishing_moves();
        assert_eq!(finish.is_some(), end.is_won(), "{start}");

        let Some(finish) = finish else { continue };
        finished += usize::from(finish.len() > 4);
        let mut position = start;
        for mv in finish {
            assert!(position.safe_move().is_none_or(|safe| safe == mv));
            position.play(mv).unwrap();
        }
        assert!(position.is_won());
    }
    assert!(finished > 20, "{finished}");
}

#[test]
fn a_card_lies_on_the_one_before_it_or_on_its_place() {
    let position = deal(617, 4).after(&moves("7a")).unwrap();
    let pile = |name| Pile::from_char(name).unwrap();
    assert_eq!(position.support(pile('1'), 0), Support::Table);
    assert_eq!(position.support(pile('1'), 1), Support::Card(card("7D")));
    assert_eq!(position.support(pile('1'), 7), Support::Card(card("JD")));
    assert_eq!(position.support(pile('a'), 0), Support::Cell);
    assert_eq!(position.support(Pile::Home, 3), Support::Home);
}

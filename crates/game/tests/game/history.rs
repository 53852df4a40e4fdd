use freecell_game::{Game, Mobility};

use crate::support::*;

#[test]
fn fault_any_mix_of_moves_undo_and_redo_equals_a_fresh_replay() {
    let mut rng = fastrand::Rng::with_seed(1);
    for number in 1..=30 {
        let start = origin(number).position();
        let mut game = Game::new(start.clone());
        // The positions after each turn, kept the naive way.
        let (mut model, mut place) = (vec![start.clone()], 0);
        for _ in 0..200 {
            match (rng.u8(0..10), rng.choice(game.position().legal_moves())) {
                (0..6, Some(mv)) => {
                    game.play(mv, rng.bool()).unwrap();
                    model.truncate(place + 1);
                    model.push(game.position().clone());
                    place += 1;
                }
                (..8, _) => {
                    game.undo();
                    place = place.saturating_sub(1);
                }
                _ => {
                    game.go_to(game.place() + 1);
                    place = (place + 1).min(model.len() - 1);
                }
            }
            assert_eq!(game.position(), &model[place]);
            assert_eq!(game.position(), &start.after(game.played()).unwrap());
        }
        assert_eq!(
            Game::from_history(start, &game.history(), game.place()),
            Some(game)
        );
    }
}

#[test]
fn fault_one_undo_takes_back_a_move_and_its_autoplay() {
    let mut game = Game::new(board(
        "Foundations: H-9 C-9 D-9 S-9\nTC JC\nTD JD KC\nTH JH KD\nTS JS KH\nQC KS\nQD\nQH\nQS",
        4,
    ));
    game.play(mv("1a"), true).unwrap();
    assert_eq!(game.history(), "1a+1h");
    assert_eq!(game.played().len(), 2);
    game.undo();
    assert_eq!((game.position(), game.played().len()), (game.start(), 0));
    game.go_to(game.place() + 1);
    assert_eq!(game.played().len(), 2);
}

#[test]
fn fault_a_game_finishes_by_itself_even_without_autoplay_but_never_before_the_first_move() {
    let mut game = Game::new(board(ENDGAME, 4));
    game.play(mv("2a"), false).unwrap();
    assert_eq!(game.played().len(), 1);
    game.play(mv("1b"), false).unwrap();
    assert!(game.position().is_won());
    assert_eq!((game.played().len(), game.turns()), (10, 2));
}

#[test]
fn a_refused_move_keeps_what_redo_would_play() {
    let mut game = Game::new(origin(617).position());
    game.play(mv("7a"), true).unwrap();
    game.undo();
    assert!(game.play(mv("1h"), true).is_err());
    assert_eq!(game.history(), "7a");
}

#[test]
fn fault_stuck_means_exactly_that_no_legal_move_exists() {
    let positions = random_positions(150);
    let stuck = positions
        .iter()
        .filter(|position| Mobility::of(position) == Mobility::Stuck);
    let without_moves = positions
        .iter()
        .filter(|position| position.legal_moves().is_empty() && !position.is_won());
    assert!(stuck.clone().count() > 0);
    assert!(stuck.eq(without_moves));
}

#[test]
fn fault_cards_that_can_only_shuttle_are_noticed() {
    // With no cell, the red ten can only go from one black jack to the other.
    let columns = "9C JC TD\n9D JS\n9H TC KC\n9S TS KD\nTH JD KH\nJH QC KS\nQD QH\nQS";
    let mut position = board(&format!("Foundations: H-8 C-8 D-8 S-8\n{columns}"), 0);
    assert_eq!(Mobility::of(&position), Mobility::Open);
    let columns = "8C 8D JC TD\n8H 8S JS\n9C QC KC\n9D QD KD\n9H QH KH\n9S QS KS\nTC TS JD\nTH JH";
    position = board(&format!("Foundations: H-7 C-7 D-7 S-7\n{columns}"), 0);
    assert_eq!(position.legal_moves(), [mv("12")]);
    assert_eq!(Mobility::of(&position), Mobility::Circling);
}

#[test]
fn a_history_with_an_illegal_move_or_a_place_past_its_end_is_refused() {
    let start = origin(617).position();
    assert!(Game::from_history(start.clone(), "7a 7b", 2).is_some());
    assert!(Game::from_history(start.clone(), "7a 7a", 0).is_none());
    assert!(Game::from_history(start.clone(), "7a 7b", 3).is_none());
    assert!(Game::from_history(start, "7a+", 0).is_none());
}

#[test]
fn moves_taken_over_are_grouped_as_autoplay_would_have() {
    let start = board(ENDGAME, 4);
    let moves = ["1a", "1h", "2h"].map(mv);
    let mut game = Game::new(start.clone());
    game.extend(&moves, true);
    assert_eq!(game.history(), "1a+1h+2h");
    assert_eq!(Game::stepwise(start, &moves).history(), "1a 1h 2h");
}

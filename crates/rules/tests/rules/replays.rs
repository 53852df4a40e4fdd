//! Solutions that leave out automatic moves and the lengths of runs.

use fastrand::Rng;
use freecell_rules::{CellCount, Move, Notation, Pile, Position, Refusal, text::read_board};

use crate::{deal, moves, random_positions};

/// Plays at random as a catalogue's author might, and returns what they would write.
fn play_as_an_author(position: &mut Position, rng: &mut Rng) -> Vec<Move> {
    let mut written = Vec::new();
    while written.len() < 40
        && let Some(mv) = rng.choice(position.legal_moves())
    {
        let (from, to) = (mv.from(), mv.to());
        let mut meant = mv;
        if matches!(to, Pile::Column(_)) && position.cards(to).is_empty() {
            let limits = position.limits();
            let most = [1, limits.free_cells + 1, limits.to_empty.unwrap()][rng.usize(..3)];
            meant = Move::run(from, to, position.run(from).len().min(most) as u8);
        }
        position.play(meant).unwrap();
        position.autoplay();
        written.push(Move::new(from, to));
    }
    written
}

#[test]
fn a_catalogue_solution_is_a_win_whichever_length_each_move_meant() {
    let (mut rng, mut wins) = (Rng::with_seed(14), 0);
    for start in random_positions(2000) {
        let mut end = start.clone();
        let written = play_as_an_author(&mut end, &mut rng);
        let replay = start.replay(&written, Notation::Catalogue);
        assert_eq!(start.after(&replay.moves).as_ref(), Ok(&replay.end));
        assert_eq!(replay.illegal, None, "{start}{written:?}");
        assert!(replay.end.is_won() || !end.is_won(), "{start}{written:?}");
        wins += usize::from(end.is_won() && written.len() > 3);
    }
    assert!(wins > 30, "{wins}");
}

#[test]
fn the_illegal_move_named_is_that_of_the_reading_that_goes_furthest() {
    let board = "Founds: H-9 C-K D-K S-8\nKS 9S TH QS JH TS\nKH QH JS\n:\n:\n:\n:\n:\n:\n";
    let start = read_board(board, CellCount::STANDARD).unwrap();
    // The third move is legal only if the first carried one card.
    let replay = start.replay(&moves("23 2a 2b 1a"), Notation::Catalogue);
    assert_eq!(replay.moves, moves("23 2a 2b"));
    let illegal = replay.illegal.unwrap();
    assert_eq!((illegal.index, illegal.refusal), (3, Refusal::CellTaken));
}

#[test]
fn explicit_moves_are_played_as_written() {
    let replay = deal(77, 4).replay(&moves("2h 5a 8h"), Notation::Explicit);
    assert_eq!(replay.moves, moves("2h 5a"));
    assert_eq!(replay.illegal.map(|illegal| illegal.index), Some(2));
}

#[test]
fn countless_readings_take_a_bounded_time() {
    let board = "Founds: H-0 C-0 D-K S-K\nAH AC 2H 2C\n\
                 KH QC JH TC 9H 8C 7H 6C 5H 4C 3H\nKC QH JC TH 9C 8H 7C 6H 5C 4H 3C\n:\n:\n:\n:\n:";
    let start = read_board(board, CellCount::STANDARD).unwrap();
    let written = moves("24 42 35 53").repeat(80_000);
    let replay = start.replay(&written, Notation::NoLengths);
    assert_eq!((replay.illegal, replay.moves.len()), (None, written.len()));
    assert!(!replay.exhaustive);
}

//! Whatever game an address names, its own link names the same one, and its replay is legal.

#![no_main]

use freecell_game::{Game, Link};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let link = Link::parse(query);
    let Ok(Some(origin)) = link.origin else {
        return;
    };
    let moves = link.replay.map(|replay| replay.moves).unwrap_or_default();
    assert_eq!(Game::stepwise(origin.position(), &moves).moves(), moves);

    let again = Link::parse(&origin.solution_query(&moves));
    assert!(again.solution);
    assert_eq!(again.origin, Ok(Some(origin)));
    assert_eq!(
        again.replay.map(|replay| replay.moves).unwrap_or_default(),
        moves
    );
});

//! Telling the ear what the eye sees.

use freecell_game::{Command, Game, Selection, Slot};
use freecell_rules::{Card, Move, Pile, Position, Suit};
use freecell_words::{Words, capital};

/// Cards that have just been picked up.
pub(crate) fn picked_up(words: Words, position: &Position, selection: Selection) -> String {
    let cards = selection.cards(position);
    match *cards {
        [first, ..] if selection.is_run(position) => words.picked_up_run(first, cards.len()),
        _ => words.picked_up(cards),
    }
}

/// A move, its autoplay, and the new limits or the win.
pub(crate) fn turn(words: Words, before: &Position, moves: &[Move]) -> String {
    let (Some(&mv), Ok(after)) = (moves.first(), before.after(moves)) else {
        return String::new();
    };
    let mut sentences = vec![capital(words.played_move(before, mv))];
    if after.is_won() {
        sentences.push(words.victory());
    } else {
        let automatic = sent_home(before, moves);
        if !automatic.is_empty() {
            sentences.push(words.went_home(&automatic));
        }
        if words.limits(after.limits()) != words.limits(before.limits()) {
            sentences.push(words.limits(after.limits()));
        }
    }
    words.statements(sentences)
}

/// What undo, redo or a restart has changed from `old`.
pub(crate) fn travelled(words: Words, old: &Game, game: &Game) -> String {
    if game.place() > old.place() {
        let moves = &game.played()[old.played().len()..];
        words.redone_move(&turn(words, old.position(), moves))
    } else if game.place() + 1 == old.place() {
        undone(words, game, &old.played()[game.played().len()..])
    } else {
        let limits = words.limits(game.position().limits());
        words.statements([words.restarted(), limits])
    }
}

/// The turn that `game` has just taken back, the cards that left the foundations, and the limits.
fn undone(words: Words, game: &Game, moves: &[Move]) -> String {
    let position = game.position();
    let mut sentences =
        Vec::from_iter((moves.first()).map(|&mv| words.undone_move(&words.play(position, mv))));
    let returned = sent_home(position, moves);
    if !returned.is_empty() {
        sentences.push(words.came_back(&returned));
    }
    sentences.push(words.limits(position.limits()));
    words.statements(sentences)
}

/// The cards that the moves after the first send home.
fn sent_home(before: &Position, moves: &[Move]) -> Vec<Card> {
    let is_home = |played: &[Move]| {
        let position = before.after(played).unwrap_or_else(|_| before.clone());
        move |card: &Card| position.locate(*card).0 == Pile::Home
    };
    let (at_first, at_last) = (is_home(&moves[..moves.len().min(1)]), is_home(moves));
    Card::all()
        .filter(|card| at_last(card) && !at_first(card))
        .collect()
}

/// The answer to a key that asks about the table, with the cursor on `slot`.
pub(crate) fn reading(
    words: Words,
    position: &Position,
    slot: Slot,
    command: Command,
) -> Option<String> {
    let summary = |slot| words.slot_summary(position, slot);
    let cells = position.cell_count().cells().map(Slot::Cell);
    Some(match command {
        Command::AskRank => words.which_rank(),
        Command::Find(rank) => words
            .statements(Suit::ALL.map(|suit| words.whereabouts(position, Card::new(rank, suit)))),
        Command::ReadPile => words.slot_contents(position, slot),
        Command::ReadCells if position.cell_count().get() == 0 => words.no_cells(),
        Command::ReadCells => words.statements(cells.map(summary)),
        Command::ReadFoundations => words.statements(Suit::ALL.map(Slot::Foundation).map(summary)),
        Command::ReadLimits => words.limits(position.limits()),
        _ => return None,
    })
}

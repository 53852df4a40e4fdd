//! The analysis board's list: the game's moves, with the variation where it leaves them.

use freecell_app::{AnalyseControl, Analysing, Control, Cost, Line, PlaybackControl, Row};
use freecell_rules::Move;
use freecell_words::Words;
use maud::{Markup, html};

use super::{Room, cost_label};
use crate::{
    move_list::{self, PAGE},
    widgets::{encoded, icon},
};

/// An entry of the list, and the place of the game's own line that it follows.
type Entry = (usize, Markup);

pub(super) fn draw(words: Words, board: &Analysing) -> Markup {
    let lines = board.lines();
    let seek = |place| PlaybackControl::Seek(place).into();
    let own = rows(words, board, lines.own(), 0, lines.own_place(), seek);
    let mut entries = Vec::new();
    if let Some((line, fork)) = lines.variation() {
        let seek = |place| AnalyseControl::SeekVariation(place).into();
        let varied = rows(words, board, line, fork, line.game().place(), seek);
        entries.extend(varied.into_iter().map(|(_, row)| (fork, row)));
    }
    let varied = lines.variation().map(|(line, _)| line.game().moves());
    for (index, (fork, moves)) in board.undone_losses().enumerate() {
        if varied != Some(moves) {
            entries.push((fork, undone_loss(words, lines.own(), index, moves)));
        }
    }
    // What leaves the game at a place comes just before the move that the game made there.
    entries.extend(own);
    entries.sort_by_key(|&(place, _)| place);
    move_list::list(words, html! { @for (_, entry) in entries { (entry) } })
}

/// The page of a line's rows, from its place `first`, that holds the place `shown`. A press on a
/// mistake shows the position before it, and on any other move the position after.
fn rows(
    words: Words,
    board: &Analysing,
    line: &Line,
    first: usize,
    shown: usize,
    seek: impl Fn(usize) -> Control,
) -> Vec<Entry> {
    let (game, lines) = (line.game(), board.lines());
    let earlier = line.rows_from(first).take_while(|row| row.after < shown);
    let page = line.rows_from(first).skip(earlier.count() / PAGE * PAGE);
    let is_on_table = std::ptr::eq(line, lines.shown());
    let is_current = |row: &Row| match board.mistake() {
        Some(mistake) => mistake.number == row.before + 1,
        None => (row.before + 1..=row.after).contains(&shown),
    };
    let (mut position, mut played) = (game.start().clone(), 0);
    let entry = |row: Row| {
        position = position.after(&game.moves()[played..row.before]).ok()?;
        played = row.before;
        let control = seek(if row.is_mistake() {
            row.before
        } else {
            row.after
        });
        let (is_current, automatic) = (is_on_table && is_current(&row), row.after - row.before - 1);
        let item = html! {
            li.varied[!std::ptr::eq(line, lines.own())].chosen[is_current && shown == row.before]
                data-action=(control.name()) data-control=(encoded(&control)) data-number=(row.before + 1)
                aria-current=[is_current.then_some("step")]
            {
                (move_list::describe(words, row.before + 1, &position, game.moves()[row.before]))
                @if automatic > 0 {
                    span.folded title=(words.then_home(automatic)) {
                        span aria-hidden="true" { (icon("upload")) (automatic) }
                        span.unseen { (words.then_home(automatic)) }
                    }
                }
                @match row.cost {
                    Some(Cost::Game) => (cost_label(words, Cost::Game, Room::Words)),
                    Some(cost) => (cost_label(words, cost, Room::Sign)),
                    None => {}
                }
            }
        };
        Some((row.before, item))
    };
    page.take(PAGE + 1).map_while(entry).collect()
}

/// A losing move that was taken back. It is the last of `moves`.
fn undone_loss(words: Words, own: &Line, index: usize, moves: &[Move]) -> Markup {
    let control = Control::from(AnalyseControl::UndoneLoss(index));
    html! {
        @if let Some((&losing, earlier)) = moves.split_last() {
            @if let Ok(before) = own.game().start().after(earlier) {
                li.varied.undone data-action=(control.name()) data-control=(encoded(&control)) {
                    (move_list::describe(words, moves.len(), &before, losing))
                    span.cost.losing { (words.losing_undone()) }
                }
            }
        }
    }
}

//! The unfinished games, and those that were put away.

use freecell_app::{Control, GameRow, Navigate, Records, RecordsControl};
use freecell_rules::CellCount;
use freecell_saves::LineState;
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::{Button, encoded, icon};

pub(super) fn draw(words: Words, records: &Records) -> Markup {
    if !records.is_ready() {
        return empty_state(&words.loading());
    }
    html! {
        .paged {
            (warn_if_partial(words, records.is_partial))
            @if records.rows.is_empty() {
                (empty_state(&words.no_unfinished()))
            } @else {
                ul.rows #unfinished {
                    @for row in &records.rows { li { (resume(words, row)) (bin(words, row)) } }
                }
            }
            @if !records.put_away.is_empty() {
                h3 { (words.put_away()) }
                ul.rows #put-away { @for row in &records.put_away { li { (resume(words, row)) } } }
            }
            (show_more(words, records))
        }
    }
}

fn resume(words: Words, row: &GameRow) -> Markup {
    let is_open = row.state == LineState::Open;
    let mut detail = format!(
        "{} · {}",
        words.moves(row.moves),
        words.duration(row.elapsed)
    );
    if !is_open {
        let state = match row.state {
            LineState::Kept => words.kept_line(),
            _ => words.abandoned(),
        };
        detail = format!("{state} · {detail}");
    }
    let control = Control::from(Navigate::Resume(row.id.clone()));
    html! {
        button.row.closed[!is_open] type="button" data-action=(control.name()) data-control=(encoded(&control)) {
            (caption(words, row, &detail))
            span.verb { span.label { (words.resume()) } (icon("play")) }
        }
    }
}

/// The same button abandons a game and takes that back, so that it keeps the focus.
fn bin(words: Words, row: &GameRow) -> Button {
    let name = name(words, row);
    let control = RecordsControl::Abandon(row.id.clone());
    match row.state {
        LineState::Open => Button::round("trash", control, words.abandon(&name)),
        _ => Button::round("undo", control, words.undo_abandon(&name)),
    }
}

pub(super) fn name(words: Words, row: &GameRow) -> String {
    let name = match row.daily {
        Some(day) => words.daily_of(&words.date(day)),
        None => words.game_name(&row.origin),
    };
    match row.origin.cells() {
        CellCount::STANDARD => name,
        cells => format!("{name} · {}", words.cells(cells.get())),
    }
}

/// A game's name over a line of detail. A daily deal has its own date in its name, and no other.
pub(super) fn caption(words: Words, row: &GameRow, detail: &str) -> Markup {
    html! {
        span.what {
            span.name { (name(words, row)) }
            span.detail.muted {
                span { (detail) }
                @if row.daily.is_none() { " " span { (words.date(row.day)) } }
            }
        }
    }
}

pub(super) fn empty_state(text: &str) -> Markup {
    html! { p.empty-state { (text) } }
}

pub(super) fn show_more(words: Words, records: &Records) -> Markup {
    html! {
        @if records.has_more { (Button::new("button", RecordsControl::ShowMore, words.show_more())) }
    }
}

pub(super) fn warn_if_partial(words: Words, is_partial: bool) -> Markup {
    html! {
        @if is_partial {
            p.partial { (words.games_partial()) }
        }
    }
}

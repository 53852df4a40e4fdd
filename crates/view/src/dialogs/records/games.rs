//! The unfinished games, those that were put aside, and the history.

use freecell_app::{Control, GameList, GameRow, Navigate, RecordsControl};
use freecell_saves::{LineState, Win};
use freecell_words::Words;
use maud::{Markup, html};

use super::{empty_state, stars};
use crate::widgets::{Button, encoded, icon};

pub(super) fn unfinished(words: Words, list: &GameList) -> Markup {
    html! {
        .paged {
            @if list.rows.is_empty() {
                (empty_state(&words.no_unfinished()))
            } @else {
                ul.rows #unfinished {
                    @for row in &list.rows { li { (resume(words, row)) (abandon(words, row)) } }
                }
            }
            @if !list.put_away.is_empty() {
                h3 { (words.put_away()) }
                ul.rows #put-away {
                    @for row in &list.put_away {
                        li {
                            (resume(words, row))
                            (Button::round("trash", RecordsControl::Delete(row.id.clone()), words.delete_game(&name(words, row))))
                        }
                    }
                }
            }
            (show_more(words, list))
        }
    }
}

pub(super) fn history(words: Words, list: &GameList) -> Markup {
    if list.rows.is_empty() && !list.only_not_won {
        return empty_state(&words.no_statistics());
    }
    let narrow = Control::from(RecordsControl::OnlyNotWon);
    html! {
        .paged {
            label.list-filter {
                (words.only_not_won())
                input type="checkbox" role="switch" data-action=(narrow.name()) data-control=(encoded(&narrow))
                    checked[list.only_not_won];
            }
            @if list.rows.is_empty() { (empty_state(&words.all_won())) }
            ul.rows {
                @for row in &list.rows {
                    li {
                        @match row.state {
                            LineState::Won(win) => (won(words, row, win)),
                            _ => (not_won(words, row)),
                        }
                    }
                }
            }
            (show_more(words, list))
        }
    }
}

fn resume(words: Words, row: &GameRow) -> Markup {
    let mut facts = Vec::from_iter(match row.state {
        LineState::Open => None,
        LineState::Kept => Some(words.kept_line()),
        _ => Some(words.abandoned()),
    });
    facts.extend([words.moves(row.moves), words.duration(row.elapsed)]);
    let control = Control::from(Navigate::Resume(row.id.clone()));
    html! {
        button.row.closed[row.state != LineState::Open] type="button" data-action=(control.name()) data-control=(encoded(&control)) {
            (caption(words, row, &facts))
            span.verb { span.label { (words.resume()) } (icon("play")) }
        }
    }
}

/// The same button abandons a game and takes that back, so that it keeps the focus.
fn abandon(words: Words, row: &GameRow) -> Button {
    let name = name(words, row);
    let control = RecordsControl::Abandon(row.id.clone());
    match row.state {
        LineState::Open => Button::round("cross", control, words.abandon(&name)),
        _ => Button::round("undo", control, words.undo_abandon(&name)),
    }
}

/// It opens to be played.
fn not_won(words: Words, row: &GameRow) -> Markup {
    let (symbol, outcome) = match row.is_given_up {
        true => ("cross", words.outcome_not_won()),
        false => ("clock", words.outcome_open()),
    };
    let control = Control::from(Navigate::Resume(row.id.clone()));
    html! {
        button.row type="button" data-action=(control.name()) data-control=(encoded(&control)) {
            span.outcome-mark { (icon(symbol)) }
            (caption(words, row, &[outcome]))
        }
    }
}

/// It opens as a replay.
fn won(words: Words, row: &GameRow, win: Win) -> Markup {
    let mut facts = vec![words.outcome_won(row.moves), words.duration(row.elapsed)];
    facts.extend(row.is_perfect.then(|| words.perfect_mark()));
    facts.extend(win.no_undo.then(|| words.no_undo_mark()));
    facts.extend(win.assisted.then(|| words.helped_mark()));
    facts.extend(row.replay.is_none().then(|| words.moves_not_kept()));
    html! {
        a.row href={ "?" (row.replay.clone().unwrap_or_else(|| row.origin.to_string())) } {
            span.outcome-mark { (row.stars.map_or_else(|| icon("check"), stars)) }
            (caption(words, row, &facts))
            @if let Some(count) = row.stars { span.unseen { (words.star_count(count.into())) } }
        }
        @if row.replay.is_some() {
            (Button::round("share", RecordsControl::ShareWin(row.id.clone()), words.share_win(&name(words, row))))
        }
    }
}

fn name(words: Words, row: &GameRow) -> String {
    let mut parts = vec![match row.daily {
        Some(day) => words.daily_of(&words.date(day)),
        None => words.game_name(&row.origin),
    }];
    parts.extend(words.table_facts(row.origin.rules()));
    parts.join(" · ")
}

/// A game's name over a line of detail. A daily deal has its own date in its name, and no other.
fn caption(words: Words, row: &GameRow, facts: &[String]) -> Markup {
    html! {
        span.what {
            span.name { (name(words, row)) }
            span.detail.muted {
                span {
                    @for (index, fact) in facts.iter().enumerate() {
                        @if index > 0 { "\u{a0}· " }
                        span.fact-of-game { (fact) }
                    }
                }
                @if row.daily.is_none() { " " span { (words.date(row.day)) } }
            }
        }
    }
}

fn show_more(words: Words, list: &GameList) -> Markup {
    html! {
        @if list.has_more { (Button::new("button", RecordsControl::ShowMore, words.show_more())) }
    }
}

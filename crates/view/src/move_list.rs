//! The panel's list of moves.

use freecell_app::{Control, Playback, PlaybackControl};
use freecell_rules::{Move, Pile, Position};
use freecell_words::Words;
use maud::{Markup, html};

use crate::{face::chip, widgets::encoded};

/// How many moves are listed at a time, so that a game of any length draws quickly.
pub(crate) const PAGE: usize = 200;

/// Every move of a playback, from its first place.
pub(crate) fn draw(words: Words, playback: &Playback) -> Markup {
    let (game, first) = (playback.game(), playback.first());
    let start = first + game.place().saturating_sub(first + 1) / PAGE * PAGE;
    let (earlier, listed) = game.moves().split_at(start);
    let mut items = html! {};
    if let Ok(mut position) = game.start().after(earlier) {
        for (number, &mv) in (start + 1..).zip(listed).take(PAGE + 1) {
            items.0 += &item(words, number, &position, mv, number == game.place()).0;
            if position.play(mv).is_err() {
                break;
            }
        }
    }
    list(words, items)
}

/// The list is a single tab stop, and the arrow keys step through it.
pub(crate) fn list(words: Words, items: Markup) -> Markup {
    html! { ol.moves tabindex="0" aria-label=(words.move_list()) { (items) } }
}

fn item(words: Words, number: usize, before: &Position, mv: Move, is_current: bool) -> Markup {
    let control = Control::from(PlaybackControl::Seek(number));
    html! {
        li data-action=(control.name()) data-control=(encoded(&control)) data-number=(number) aria-current=[is_current.then_some("step")] {
            (describe(words, number, before, mv))
        }
    }
}

/// A move's number, and the move in small cards and in words.
pub(crate) fn describe(words: Words, number: usize, before: &Position, mv: Move) -> Markup {
    html! { span.number { (number) } (play(words, before, mv)) }
}

/// A move in small cards and in words.
pub(crate) fn play(words: Words, before: &Position, mv: Move) -> Markup {
    let cards = before.check(mv).unwrap_or_default();
    html! {
        span.play aria-hidden="true" {
            @if let Some(&card) = cards.first() { (chip(words, card)) }
            i {}
            @match (mv.to(), before.cards(mv.to()).last()) {
                (Pile::Home, _) => (words.home_short()),
                (Pile::Cell(_), _) => (words.cell_short()),
                (Pile::Column(_), Some(&base)) => (chip(words, base)),
                (Pile::Column(column), None) => (words.column_short(column.index() + 1)),
            }
        }
        span.unseen { (words.play(before, mv)) }
    }
}

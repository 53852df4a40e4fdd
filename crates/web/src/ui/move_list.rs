//! The viewer's numbered moves.

use freecell_rules::{Move, Pile, Position};
use freecell_words::Words;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::widgets::{drawing, live, span};
use crate::{app::App, browser::dom, table::chip};

/// How many moves are listed at a time, so that a game of any length draws quickly.
const PAGE: usize = 200;

pub(super) fn view(app: &'static App) -> AnyView {
    let place = Memo::new(move |_| app.with_shown(|game| game.place()).unwrap_or(0));
    // The moves listed, with their first index and the position before them.
    let page = Memo::new(move |_| {
        let viewer = app.viewer.read();
        let viewer = viewer.as_ref()?;
        let past = viewer.game.place().saturating_sub(viewer.first + 1);
        let start = viewer.first + past / PAGE * PAGE;
        let (before, rest) = viewer.game.moves().split_at(start);
        Some((
            start,
            viewer.game.start().after(before).ok()?,
            rest[..rest.len().min(PAGE + 1)].to_vec(),
        ))
    });
    dom::effect(move || {
        page.track();
        let current = place.get();
        request_animation_frame(move || mark_current(current));
    });

    // One listener for the whole list; it is a single tab stop, and the arrow keys step through it.
    let clicked = move |event: web_sys::MouseEvent| {
        let number = dom::closest(&event, "[data-number]")
            .and_then(|item| item.get_attribute("data-number"));
        number
            .and_then(|number| number.parse().ok())
            .inspect(|&number| app.seek(number));
    };
    let items = move || {
        let (words, (start, mut position, moves)) = (app.words(), page.get()?);
        let items = (start + 1..).zip(moves).map(|(number, mv)| {
            let item = item(words, number, &position, mv);
            let _ = position.play(mv);
            item
        });
        Some(items.collect::<Vec<_>>().into_any())
    };
    view! {
        <ol class="moves" tabindex="0" aria-label=move || app.words().move_list() on:click=clicked>{live(items)}</ol>
    }
    .into_any()
}

fn item(words: Words, number: usize, before: &Position, mv: Move) -> AnyView {
    let cards = before.check(mv).unwrap_or_default();
    let carried = cards
        .first()
        .map(|&card| chip(card, words))
        .unwrap_or_default();
    let more = if cards.len() > 1 {
        format!("<small>+{}</small>", cards.len() - 1)
    } else {
        String::new()
    };
    let destination = match (mv.to(), before.cards(mv.to()).last()) {
        (Pile::Home, _) => words.home_short(),
        (Pile::Cell(_), _) => words.cell_short(),
        (Pile::Column(_), Some(&base)) => chip(base, words),
        (Pile::Column(column), None) => words.column_short(column.index() + 1),
    };
    view! {
        <li data-number=number.to_string()>
            {span("number", number.to_string())}
            {drawing("play", format!("{carried}{more}<i></i>{destination}"))}
            {span("unseen", words.play(before, mv))}
        </li>
    }
    .into_any()
}

/// Marks the move just played, and scrolls the list alone to keep it in the middle.
fn mark_current(number: usize) {
    if let Some(old) = dom::find::<HtmlElement>(".moves [aria-current]") {
        let _ = old.remove_attribute("aria-current");
    }
    let Some(list) = dom::find::<HtmlElement>(".moves") else {
        return;
    };
    let (left, top) = dom::find::<HtmlElement>(&format!(".moves [data-number='{number}']")).map_or(
        (0, 0),
        |item| {
            dom::set_attribute(&item, "aria-current", "step");
            (
                item.offset_left() + item.offset_width() / 2,
                item.offset_top() + item.offset_height() / 2,
            )
        },
    );
    list.scroll_to_with_x_and_y(
        (left - list.client_width() / 2).into(),
        (top - list.client_height() / 2).into(),
    );
}

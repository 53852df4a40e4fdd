//! The editor's picture: the ways to give one, the picture itself, and the pieces that are unsure.

use freecell_app::{Control, EditControl, Editing, PictureState};
use freecell_protocol::picture::{Area, Reading};
use freecell_rules::Card;
use freecell_words::Words;
use maud::{Markup, html};

use super::place_label;
use crate::widgets::{Button, encoded, icon};

/// How many unsure cards show their piece of the picture at a time.
const DOUBTS_SHOWN: usize = 12;

/// What an empty board offers first.
pub(super) fn invitation(words: Words) -> Markup {
    html! {
        label.drop-zone {
            input.unseen type="file" accept="image/*" data-action="choose-picture";
            span.button.solve-draft { (icon("picture")) (words.choose_picture()) }
            span.with-keys { (words.drop_picture()) }
            small { (words.picture_stays()) }
        }
    }
}

pub(super) fn tool(words: Words) -> Markup {
    html! {
        label.tool {
            input.unseen type="file" accept="image/*" data-same-as="choose-picture";
            (icon("picture")) span.label { (words.picture()) }
        }
    }
}

/// The picture, if there is one: closed in on its board if that was found, and
/// otherwise whole, to scroll through.
pub(super) fn draw(words: Words, editing: &Editing) -> Option<Markup> {
    let (picture, editor) = (editing.picture()?, editing.editor());
    let shown = match &picture.state {
        PictureState::Read(reading) => html! {
            svg viewBox=(view_box(board_area(reading))) role="img" aria-label=(words.your_picture()) {
                (image(&picture.url, reading))
                @for (place, _, area) in editor.draft().unsure() {
                    @if let Some(area) = area {
                        rect.current[place == editor.cursor()] x=(area.x) y=(area.y) width=(area.width) height=(area.height) {}
                    }
                }
            }
        },
        PictureState::Unread => html! {
            .whole tabindex="0" role="group" aria-label=(words.your_picture()) { img src=(picture.url) alt=""; }
        },
        PictureState::Awaited(_) => html! { .awaited { (icon("picture")) } },
    };
    Some(html! {
        figure.screenshot {
            (shown)
            (Button::round("close", EditControl::ClosePicture, words.close_picture()))
        }
    })
}

/// Each unsure card's piece of the picture, which leads to its place.
pub(super) fn doubts(words: Words, editing: &Editing) -> Markup {
    let (editor, Some((url, reading))) = (editing.editor(), reading(editing)) else {
        return html! {};
    };
    let pieces = (editor.draft().unsure()).filter_map(|(place, _, area)| Some((place, area?)));
    html! {
        .doubts {
            @for (place, area) in pieces.take(DOUBTS_SHOWN) {
                @let control = Control::from(EditControl::SelectPlace(place));
                button.current[place == editor.cursor()] type="button" data-same-as=(control.name())
                    data-control=(encoded(&control)) aria-label=(place_label(words, editing, place))
                {
                    // The top of the card, which is where its rank and suit are.
                    svg viewBox=(view_box(Area { height: area.width / 2, ..area })) aria-hidden="true" { (image(url, reading)) }
                }
            }
        }
    }
}

/// Whether the reader doubts that this card is the top of its foundation.
pub(super) fn doubts_top(editing: &Editing, card: Card) -> bool {
    let top = reading(editing).and_then(|(_, it)| it.foundations[card.suit().index()]);
    top.is_some_and(|seen| seen.card == card && !seen.is_sure)
}

fn reading(editing: &Editing) -> Option<(&str, &Reading)> {
    let picture = editing.picture()?;
    match &picture.state {
        PictureState::Read(reading) => Some((&picture.url, reading)),
        _ => None,
    }
}

fn image(url: &str, reading: &Reading) -> Markup {
    html! { image href=(url) width=(reading.width) height=(reading.height) preserveAspectRatio="none" {} }
}

fn view_box(area: Area) -> String {
    format!("{} {} {} {}", area.x, area.y, area.width, area.height)
}

/// What holds every card, with a margin, and with room above the columns for an empty top row.
fn board_area(reading: &Reading) -> Area {
    let areas = || reading.cards().filter_map(|seen| seen.area);
    let card = areas().map(|it| it.width).max().unwrap_or(0);
    let first_cards = reading.columns.iter().filter_map(|it| it.first()?.area);
    let tops = first_cards.map(|it| it.y.saturating_sub(card * 7 / 4));
    let start = |edge: Option<u32>| edge.unwrap_or(0).saturating_sub(card / 4);
    let end = |edge: Option<u32>, most: u32| edge.map_or(most, |it| most.min(it + card / 4));
    let x = start(areas().map(|it| it.x).min());
    let y = start(areas().map(|it| it.y).chain(tops).min());
    Area {
        x,
        y,
        width: end(areas().map(|it| it.x + it.width).max(), reading.width).saturating_sub(x),
        height: end(areas().map(|it| it.y + it.height).max(), reading.height).saturating_sub(y),
    }
}

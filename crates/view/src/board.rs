//! The table under the cards: its attributes, its trays and slots, and the arrows over it.

use freecell_app::{Board, CardScene, Cost, Mark, Par, Scene};
use freecell_game::{Area, Geometry, Mobility, Point, Slot};
use freecell_rules::{Card, EmptyColumn, Move, Position, Rank};
use freecell_words::Words;
use maud::{Markup, html};

use crate::{
    analysis::{Room, cost_label},
    face::{self, Deck},
};

/// The attributes of the table, which scripts rely on. `None` is an absent one.
pub fn attributes(scene: &Scene) -> Vec<(&'static str, Option<String>)> {
    let Some(table) = &scene.table else {
        return vec![("aria-label", Some(scene.words.table()))];
    };
    let state = match table.mobility {
        Mobility::Won => "won",
        Mobility::Stuck => "stuck",
        Mobility::Circling | Mobility::Open => "playing",
    };
    vec![
        ("aria-label", Some(scene.words.table())),
        ("aria-description", Some(scene.words.table_usage())),
        (
            "data-deal",
            table.origin.number().map(|number| number.to_string()),
        ),
        (
            "data-game",
            Some(table.origin.rules().variant().name().into()),
        ),
        ("data-state", Some(state.into())),
        ("data-moves", Some(table.game.played().len().to_string())),
        ("data-hint", table.hint.map(|mv| mv.to_string())),
        ("data-par", table.par.moves().map(|moves| moves.to_string())),
        (
            "data-par-proved",
            matches!(table.par, Par::Proved(_)).then(String::new),
        ),
    ]
}

/// The table's measurements, as declarations for the style sheet.
pub fn measurements(geometry: &Geometry) -> String {
    let (left, right) = geometry.columns_span();
    format!(
        "--card-width:{}px;--card-height:{}px;--gap:{}px;\
         --columns-left:{left}px;--columns-right:{right}px;--columns-top:{}px;\
         --strip:{}px",
        geometry.card_width,
        geometry.card_height,
        geometry.gap,
        geometry.columns_top(),
        geometry.strip(1)
    )
}

/// The CSS transform that puts a card or a slot at a point.
pub fn translation(point: Point) -> String {
    format!("translate({}px,{}px)", point.x, point.y)
}

/// The 52 cards in deck order, not yet placed, and without their pictures.
pub fn cards(deck: Deck) -> Markup {
    html! {
        @for card in Card::all() {
            div id=(card_id(card)) class=(card_class(card, &[])) role="img" aria-label=(deck.words.card(card)) {
                (deck.face(card, false))
            }
        }
    }
}

fn card_id(card: Card) -> String {
    format!("card-{card}")
}

fn card_class(card: Card, marks: &[Mark]) -> String {
    with_marks(format!("card {}", face::suit_symbol(card.suit())), marks)
}

/// The attributes of a card on the table, which scripts rely on.
pub fn card_attributes(scene: &CardScene) -> [(&'static str, String); 4] {
    [
        ("class", card_class(scene.card, &scene.marks)),
        ("data-card", scene.card.to_string()),
        ("data-pile", scene.pile.to_string()),
        ("data-index", scene.index.to_string()),
    ]
}

/// The declarations that put a card in its place, with its index at this percentage of full size.
pub fn card_style(scene: &CardScene, index_scale: i32) -> String {
    let place = translation(scene.at);
    format!(
        "transform:{place};z-index:{};--fit:{index_scale}%",
        scene.layer
    )
}

/// The trays, the slots and the arrows.
pub fn places(words: Words, board: &Board) -> Markup {
    let (cells, foundations) = board.geometry.trays();
    html! {
        @if let Some(area) = cells { (tray("tray", area)) }
        (tray("tray foundations", foundations))
        @for slot in Slot::all(board.position.rules()) { (place(words, board, slot)) }
        @for &(slot, cost) in &board.costs { (price(words, board, slot, cost)) }
        .arrow aria-hidden="true" {
            @for (number, &(mv, mark)) in board.arrows.iter().enumerate() {
                @if let Some(path) = arrow(board.position, &board.geometry, mv) {
                    @let mask = format!("around-indices-{number}");
                    svg class=(<&str>::from(mark)) {
                        (around_indices(&mask, words, board))
                        g mask={ "url(#" (mask) ")" } { path d=(path) {} path d=(path) {} }
                    }
                }
            }
        }
    }
}

/// What putting the cards in hand on a place would cost, low on its top card.
fn price(words: Words, board: &Board, slot: Slot, cost: Option<Cost>) -> Markup {
    let corner = match slot.top(board.position) {
        Some(card) => board.geometry.card(board.position, card),
        None => board.geometry.slot(slot),
    };
    html! {
        .price data-place=(slot) data-style={ "transform:" (translation(corner)) } {
            @match cost {
                Some(cost) => (cost_label(words, cost, Room::Sign)),
                None => span.cost.unsure title=(words.unknown_here()) { "?" },
            }
        }
    }
}

fn tray(class: &str, area: Area) -> Markup {
    html! {
        div class=(class) data-style={
            "transform:" (translation(area.corner)) ";width:" (area.width) "px;height:" (area.height) "px"
        } {}
    }
}

/// A slot, in a group that gives screen readers its cards in order, the most buried first.
fn place(words: Words, board: &Board, slot: Slot) -> Markup {
    let Board {
        geometry, position, ..
    } = board;
    let cards = match slot {
        Slot::Foundation(suit) => Card::all()
            .filter(|card| card.suit() == suit && Some(card.rank()) <= position.foundation(suit))
            .collect(),
        Slot::Cell(_) | Slot::Column(_) => position.cards(slot.pile()).to_vec(),
    };
    let ids: Vec<String> = cards.iter().map(|&card| card_id(card)).collect();
    let marks = board.slots.iter().filter(|(marked, _)| *marked == slot);
    let marks: Vec<Mark> = marks.map(|&(_, mark)| mark).collect();
    let class = if cards.is_empty() {
        "slot empty"
    } else {
        "slot"
    };

    // A column's slot is as tall as its cards, so that the focus ring goes round them all.
    let covered = position.cards(slot.pile()).len().saturating_sub(1);
    let height = geometry.card_height + geometry.strip(covered + 1) * covered as i32;
    // From thirteen on, any run fits and the number would be noise.
    let limit = position.limits().to_empty.filter(|&limit| limit < 13);
    let takes_only_kings = position.rules().empty_column() == EmptyColumn::KingsOnly;
    html! {
        div id={ "place-" (slot) } role="group" aria-owns=[(!ids.is_empty()).then(|| ids.join(" "))] {
            button class=(with_marks(class.into(), &marks)) data-slot=(slot)
                aria-label=(words.slot_summary(position, slot))
                aria-description=[(covered > 0).then(|| words.card_list(&cards))]
                tabindex=(if slot == board.tab_stop { "0" } else { "-1" })
                data-style={ "transform:" (translation(geometry.slot(slot))) ";height:" (height) "px" }
            {
                span aria-hidden="true" {
                    @match (slot, limit) {
                        (Slot::Foundation(suit), _) => (face::suit(suit)),
                        (Slot::Column(_), _) if takes_only_kings => (face::rank(words, Rank::KING)),
                        (Slot::Column(_), Some(limit)) if cards.is_empty() => { b { (limit) } "max" }
                        _ => {}
                    }
                }
            }
        }
    }
}

fn with_marks(mut class: String, marks: &[Mark]) -> String {
    for &mark in marks {
        class.push(' ');
        class.push_str(mark.into());
    }
    class
}

/// A mask that lets an arrow pass under every index.
fn around_indices(id: &str, words: Words, board: &Board) -> Markup {
    let deck = Deck::new(words, &board.geometry);
    html! {
        mask id=(id) maskUnits="userSpaceOnUse" stroke="none" {
            rect width="100%" height="100%" fill="white" {}
            path fill="black" d={
                @for card in &board.cards {
                    @let (width, height) = deck.index_size(&board.geometry, card.visible);
                    "M" (card.at.x) " " (card.at.y) "h" (width) "v" (height) "h-" (width) "z"
                }
            } {}
        }
    }
}

/// The path of an arrow from the cards of a move to its destination.
fn arrow(position: &Position, geometry: &Geometry, mv: Move) -> Option<String> {
    let cards = position.check(mv).ok()?;
    let slot = Slot::of(mv.to(), *cards.first()?);
    let (width, height) = (geometry.card_width, geometry.card_height);
    // Low on the card, clear of its index and of the limit written in an empty column.
    let anchor = |corner: Point| Point {
        x: corner.x + width / 2,
        y: corner.y + height * 8 / 10,
    };
    let from = anchor(geometry.card(position, *cards.last()?));
    let to = anchor(match slot.top(position) {
        Some(card) => geometry.card(position, card),
        None => geometry.slot(slot),
    });

    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let bow = if dx < 0 { -5 } else { 5 };
    let bend = Point {
        x: from.x + dx / 2 - dy / bow,
        y: from.y + dy / 2 + dx / bow,
    };
    // The two barbs lie back along the curve's last tangent.
    let (back_x, back_y) = (bend.x - to.x, bend.y - to.y);
    let length = (back_x * back_x + back_y * back_y).isqrt().max(1);
    let barb = width / 7 + 4;
    let mut path = format!(
        "M{} {}Q{} {} {} {}",
        from.x, from.y, bend.x, bend.y, to.x, to.y
    );
    for side in [-1, 1] {
        let x = (back_x * 3 + side * back_y * 2) * barb / (3 * length);
        let y = (back_y * 3 - side * back_x * 2) * barb / (3 * length);
        path += &format!("M{} {}l{x} {y}", to.x, to.y);
    }
    Some(path)
}

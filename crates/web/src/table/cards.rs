//! The 52 lasting card elements, moved by transforms.

use freecell_game::{Geometry, Point, Speed};
use freecell_rules::{Card, Pile, Position};
use freecell_words::Words;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, AnimationPlayState, HtmlElement};

use super::{
    face,
    marks::{self, Marks},
    motion::{self, Hop, Motion},
};
use crate::browser::dom;

#[wasm_bindgen]
extern "C" {
    /// An element, for `animate`, which `web-sys` still keeps behind its unstable flag.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, duration: i32) -> Animation;
}

struct CardElement {
    card: Card,
    element: HtmlElement,
    /// Where its style puts it, which is where any animation ends.
    at: Point,
    /// Its pile and index when it was last drawn, unless it has been dragged from there.
    place: Option<(Pile, usize)>,
    layer: i32,
    /// The percentage to which its index is shrunk.
    fit: i32,
    animations: Vec<Animation>,
}

pub(super) struct Cards {
    cards: Vec<CardElement>,
    /// The language and size class that the faces are drawn in.
    dressed: Option<(Words, bool)>,
    drawn: Option<(Position, Geometry)>,
}

impl Cards {
    pub(super) fn new() -> Cards {
        let cards = Card::all().filter_map(|card| {
            let element = dom::create("div")?;
            element.set_class_name(&format!("card suit-{}", card.suit().letter()));
            dom::set_attribute(&element, "role", "img");
            element.set_hidden(true);
            Some(CardElement {
                card,
                element,
                at: Point { x: i32::MIN, y: 0 },
                place: None,
                layer: 0,
                fit: 100,
                animations: Vec::new(),
            })
        });
        Cards {
            cards: cards.collect(),
            dressed: None,
            drawn: None,
        }
    }

    pub(super) fn append_to(&self, table: &HtmlElement) {
        for card in &self.cards {
            let _ = table.append_child(&card.element);
        }
    }

    /// Draws the faces, if the language or the size class has changed.
    pub(super) fn dress(&mut self, geometry: &Geometry, words: Words) {
        let large = geometry.has_large_cards();
        if self.dressed.replace((words, large)) != Some((words, large)) {
            for CardElement { card, element, .. } in &self.cards {
                element.set_inner_html(&face::face(*card, words, large));
                dom::set_attribute(element, "aria-label", &words.card(*card));
                dom::set_attribute(element, "data-card", &card.to_string());
                element.set_hidden(false);
            }
        }
    }

    /// Whether drawing this would pull the table from under a drag.
    pub(super) fn would_disturb(&self, position: &Position, geometry: &Geometry) -> bool {
        self.drawn
            .as_ref()
            .is_none_or(|(drawn, _)| drawn != position)
            || self.is_resized(geometry)
    }

    fn is_resized(&self, geometry: &Geometry) -> bool {
        let frame = |geometry: &Geometry| (geometry.card_width, geometry.columns_span());
        self.drawn
            .as_ref()
            .is_none_or(|(_, drawn)| frame(drawn) != frame(geometry))
    }

    /// Sends every card but those `held` to its place. Returns how long they take to get there.
    pub(super) fn draw(
        &mut self,
        position: &Position,
        geometry: &Geometry,
        motion: &Motion,
        speed: Speed,
        held: &[Card],
    ) -> i32 {
        let resized = self.is_resized(geometry);
        let changed = self
            .drawn
            .as_ref()
            .is_some_and(|(drawn, _)| drawn != position);
        let percent = match speed {
            _ if resized || matches!(motion, Motion::None) => 0,
            Speed::Off => 0,
            Speed::Fast => 55,
            Speed::Normal => 100,
            Speed::Slow => 180,
        };
        let dealt_from = matches!(motion, Motion::Deal).then(|| {
            let (left, right) = geometry.columns_span();
            Point {
                x: (left + right - geometry.card_width) / 2,
                y: -2 * geometry.card_height,
            }
        });
        let full_strip =
            (geometry.card_width * face::index_strip(geometry.has_large_cards())).max(1);

        let mut longest = 0;
        for (card, mut hops) in self
            .cards
            .iter_mut()
            .zip(motion::plan(motion, position, geometry))
        {
            if held.contains(&card.card) {
                continue;
            }
            let (pile, index) = position.locate(card.card);
            let (to, layer) = (geometry.card(position, card.card), index as i32 + 1);
            let length = position.cards(pile).len();
            let fit = if index + 1 < length {
                (geometry.strip(length) * 10_000 / full_strip).min(100)
            } else {
                100
            };
            let relocated = card.place != Some((pile, index));
            if changed {
                // With motion off, this mark is what shows where the cards went.
                dom::set_class(
                    &card.element,
                    "moved",
                    relocated && speed == Speed::Off && matches!(motion, Motion::Turn { .. }),
                );
            }

            if percent == 0 {
                card.stop();
            } else if to != card.at || !hops.is_empty() {
                let in_flight = card.is_in_flight();
                match hops.last_mut() {
                    Some(last) => last.to = to,
                    None => {
                        let layer = if relocated || in_flight {
                            100 + layer
                        } else {
                            layer
                        };
                        hops.push(Hop {
                            start: 0,
                            end: motion::GLIDE,
                            to,
                            layer,
                        });
                    }
                }
                let from = match dealt_from {
                    Some(point) => motion::translation(point),
                    None if in_flight => dom::computed(&card.element, "transform"),
                    None => motion::translation(card.at),
                };
                longest = longest.max(card.travel(&from, &hops, percent));
            }
            card.put(to, layer);
            card.describe(pile, index, fit);
        }
        self.drawn = Some((position.clone(), *geometry));
        longest
    }

    /// Holds cards under the pointer, this far from their places.
    pub(super) fn drag(&mut self, held: &[Card], offset: Point) {
        let Some((position, geometry)) = &self.drawn else {
            return;
        };
        for (layer, &card) in (1000..).zip(held) {
            let home = geometry.card(position, card);
            let card = &mut self.cards[card.index()];
            card.stop();
            card.place = None;
            card.put(
                Point {
                    x: home.x + offset.x,
                    y: home.y + offset.y,
                },
                layer,
            );
        }
    }

    pub(super) fn set_class(&self, card: Card, class: &str, on: bool) {
        dom::set_class(&self.cards[card.index()].element, class, on);
    }

    pub(super) fn mark(&self, marks: &Marks) {
        for card in Card::all() {
            for class in marks::CLASSES {
                self.set_class(card, class, marks.has(card, class));
            }
        }
    }
}

impl CardElement {
    fn is_in_flight(&self) -> bool {
        self.animations
            .first()
            .is_some_and(|animation| animation.play_state() == AnimationPlayState::Running)
    }

    fn stop(&mut self) {
        self.animations
            .drain(..)
            .for_each(|animation| animation.cancel());
    }

    fn travel(&mut self, from: &str, hops: &[Hop], percent: i32) -> i32 {
        self.stop();
        let duration = hops.last().map_or(0, |hop| hop.end) * percent / 100;
        for json in motion::keyframes(from, self.layer, hops) {
            if let Ok(keyframes) = js_sys::JSON::parse(&json) {
                self.animations.push(
                    self.element
                        .unchecked_ref::<Animatable>()
                        .animate(&keyframes, duration),
                );
            }
        }
        duration
    }

    fn put(&mut self, at: Point, layer: i32) {
        if std::mem::replace(&mut self.at, at) != at {
            dom::set_style(&self.element, "transform", &motion::translation(at));
        }
        if std::mem::replace(&mut self.layer, layer) != layer {
            dom::set_style(&self.element, "z-index", &layer.to_string());
        }
    }

    fn describe(&mut self, pile: Pile, index: usize, fit: i32) {
        if self.place.replace((pile, index)) != Some((pile, index)) {
            dom::set_attribute(&self.element, "data-pile", &pile.to_string());
            dom::set_attribute(&self.element, "data-index", &index.to_string());
        }
        if std::mem::replace(&mut self.fit, fit) != fit {
            dom::set_style(&self.element, "--fit", &format!("{fit}%"));
        }
    }
}

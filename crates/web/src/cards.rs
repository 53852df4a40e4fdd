//! The 52 lasting card elements, moved by transforms.

use std::{cell::RefCell, iter::successors, rc::Rc};

use freecell_app::{Board, CardScene, Flight};
use freecell_rules::Card;
use freecell_view::{board, face::Deck, journey::Journey};
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

use crate::{browser, dom};

/// How many pictures are drawn between two frames, once the table is on screen.
const PICTURES_AT_ONCE: usize = 6;

#[wasm_bindgen]
extern "C" {
    /// An element, for `animate`, which `web-sys` still keeps behind its unstable flag.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, duration: i32) -> Animation;
}

pub(crate) struct Cards {
    parent: Element,
    /// In deck order, once there is a deck.
    cards: Vec<CardElement>,
    deck: Option<Deck>,
    /// Cards whose pictures have yet to be drawn. They are most of the cost of a first frame,
    /// in which nearly all are covered.
    unfinished: Rc<RefCell<Vec<Face>>>,
}

struct CardElement {
    element: Element,
    /// What it was last drawn from, and the scale of its index.
    drawn: Option<(CardScene, i32)>,
    animations: Vec<Animation>,
}

struct Face {
    element: Element,
    card: Card,
    deck: Deck,
}

impl Cards {
    pub(crate) fn new(parent: Element) -> Cards {
        Cards {
            parent,
            cards: Vec::new(),
            deck: None,
            unfinished: Rc::default(),
        }
    }

    /// Draws the faces, if the language or the shape of the cards has changed.
    pub(crate) fn use_deck(&mut self, deck: Deck) {
        if self.deck.replace(deck) == Some(deck) {
            return;
        }
        if deck.is_large {
            dom::unpack("#pictures");
        } else {
            // A phone's first frame does without its few portraits.
            browser::when_drawn(|| dom::unpack("#pictures"));
        }
        if self.cards.is_empty() {
            return self.create(deck);
        }
        self.unfinished.take();
        for (card, CardElement { element, .. }) in Card::all().zip(&self.cards) {
            element.set_inner_html(&deck.face(card, true).0);
            dom::set_attribute(element, "aria-label", Some(&deck.words.card(card)));
        }
    }

    fn create(&mut self, deck: Deck) {
        self.parent.set_inner_html(&board::cards(deck).0);
        let first = self.parent.first_element_child();
        for (card, element) in Card::all().zip(successors(first, Element::next_element_sibling)) {
            self.unfinished.borrow_mut().push(Face {
                element: element.clone(),
                card,
                deck,
            });
            self.cards.push(CardElement {
                element,
                drawn: None,
                animations: Vec::new(),
            });
        }
        finish_later(Rc::clone(&self.unfinished));
    }

    pub(crate) fn draw(&mut self, board: &Board, deck: Deck) {
        self.use_deck(deck);
        let is_uncovered =
            |face: &mut Face| board.cards[face.card.index()].visible >= board.geometry.card_height;
        for face in self.unfinished.borrow_mut().extract_if(.., is_uncovered) {
            face.finish();
        }
        for (card, scene) in self.cards.iter_mut().zip(&board.cards) {
            card.draw(scene, deck.index_scale(&board.geometry, scene.visible));
        }
    }

    pub(crate) fn animate(&mut self, flights: &[Flight]) {
        // Every card is read before any is written to, so that styles are computed once.
        let start = |flight: &Flight| match flight.from {
            Some(point) => board::translation(point),
            None if flight.hops.is_empty() => String::new(),
            None => dom::computed(&self.cards[flight.card.index()].element, "transform"),
        };
        let starts: Vec<String> = flights.iter().map(start).collect();
        for (flight, start) in flights.iter().zip(starts) {
            self.cards[flight.card.index()].travel(start, flight);
        }
    }
}

impl CardElement {
    fn draw(&mut self, scene: &CardScene, scale: i32) {
        if self
            .drawn
            .as_ref()
            .is_some_and(|drawn| drawn.0 == *scene && drawn.1 == scale)
        {
            return;
        }
        let before = self
            .drawn
            .as_ref()
            .map(|drawn| board::card_attributes(&drawn.0));
        for attribute in board::card_attributes(scene) {
            if before
                .as_ref()
                .is_none_or(|before| !before.contains(&attribute))
            {
                let _ = self.element.set_attribute(attribute.0, &attribute.1);
            }
        }
        dom::set_style(&self.element, &board::card_style(scene, scale));
        self.drawn = Some((scene.clone(), scale));
    }

    fn travel(&mut self, start: String, flight: &Flight) {
        for animation in self.animations.drain(..) {
            animation.cancel();
        }
        let Some(journey) = Journey::new(start, flight) else {
            return;
        };
        let element: &Animatable = self.element.unchecked_ref();
        for keyframes in [journey.places, journey.layers] {
            if let Ok(keyframes) = JSON::parse(&keyframes) {
                self.animations
                    .push(element.animate(&keyframes, journey.duration));
            }
        }
    }
}

impl Face {
    fn finish(&self) {
        if let Some(face) = self.element.first_element_child() {
            let _ = face.insert_adjacent_html("beforeend", &self.deck.picture(self.card).0);
        }
    }
}

fn finish_later(unfinished: Rc<RefCell<Vec<Face>>>) {
    if unfinished.borrow().is_empty() {
        return;
    }
    browser::when_drawn(move || {
        let kept = unfinished.borrow().len().saturating_sub(PICTURES_AT_ONCE);
        for face in unfinished.borrow_mut().drain(kept..) {
            face.finish();
        }
        finish_later(unfinished);
    });
}

//! The cards that leap from the foundations after a win, as prints to leave on a canvas.

use freecell_game::{Geometry, Point, Slot};
use freecell_rules::{Card, Suit};
use maud::{PreEscaped, html};

use crate::face::Deck;

/// How long after the first card the last one leaps, in milliseconds.
const LAUNCHES_MS: f32 = 5000.0;
/// When the fountain of a perfect game starts, and the time between its cards.
const FOUNTAIN_MS: f32 = 1200.0;
const FOUNTAIN_STEP_MS: f32 = 80.0;
/// The time between two prints of a card.
const STEP_MS: f32 = 14.0;
/// In heights of the table for each second squared.
const GRAVITY: f32 = 3.2;
/// The share of its speed that a card keeps as it bounces.
const BOUNCE: f32 = 0.76;
/// The paper of a perfect game's cards.
const GOLD: &str = "#ffe08a";

/// A card, where it is at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Print {
    /// Milliseconds since the first leap.
    pub time: i32,
    /// The card.
    pub card: Card,
    /// Its top left corner.
    pub at: Point,
}

/// A table on which a game has just been won.
pub struct Cascade {
    /// Its measurements.
    pub geometry: Geometry,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// Whether the game was perfect, which turns the cards to gold and adds a fountain of them.
    pub is_perfect: bool,
}

impl Cascade {
    /// Every print, earliest first. The kings go first and slowly, and the rest ever faster.
    pub fn prints(&self) -> Vec<Print> {
        let mut prints = Vec::new();
        for card in Card::all() {
            let order = (51 - card.index()) as i32;
            // Multiples of primes scatter the cards well enough.
            let scatter = |prime: i32| ((order + 1) * prime % 100) as f32 / 100.0;
            let from = self.geometry.slot(Slot::Foundation(card.suit()));
            let is_leftward = (2 * from.x > self.width) == (order % 5 != 4);
            let across = (0.3 + 0.4 * scatter(37)) * if is_leftward { -1.0 } else { 1.0 };
            let time = LAUNCHES_MS * (order as f32 / 51.0).powf(0.6);
            self.leap(card, time, from, (across, 0.55 * scatter(53)), &mut prints);
            if self.is_perfect {
                let from = Point {
                    x: (self.width - self.geometry.card_width) / 2,
                    y: self.floor(),
                };
                let across = (0.2 + 0.35 * scatter(71)) * [1.0, -1.0][card.index() % 2];
                let time = FOUNTAIN_MS + FOUNTAIN_STEP_MS * order as f32;
                self.leap(
                    card,
                    time,
                    from,
                    (across, 1.8 + 0.6 * scatter(29)),
                    &mut prints,
                );
            }
        }
        prints.sort_by_key(|print| print.time);
        prints
    }

    /// Follows a card until it is off the table. Its speeds are in widths and heights of the table
    /// for each second, rightwards and upwards.
    fn leap(
        &self,
        card: Card,
        mut time: f32,
        from: Point,
        (across, mut up): (f32, f32),
        prints: &mut Vec<Print>,
    ) {
        let (width, height) = (self.width.max(1) as f32, self.height.max(1) as f32);
        let (mut x, mut y, floor) = (from.x as f32, from.y as f32, self.floor() as f32);
        let step = STEP_MS / 1000.0;
        while (-self.geometry.card_width as f32..width).contains(&x) {
            let at = Point {
                x: x as i32,
                y: y as i32,
            };
            prints.push(Print {
                time: time as i32,
                card,
                at,
            });
            up -= GRAVITY * step;
            (time, x, y) = (
                time + STEP_MS,
                x + across * width * step,
                y - up * height * step,
            );
            if y > floor {
                (y, up) = (floor, up.abs() * BOUNCE);
            }
        }
    }

    fn floor(&self) -> i32 {
        self.height - self.geometry.card_height
    }

    /// An SVG file of the 52 cards, a row for each suit. It takes the page's symbols and colours,
    /// since a picture cannot see them.
    pub fn sheet(
        &self,
        deck: Deck,
        symbols: &str,
        paper: &str,
        ink: impl Fn(Suit) -> String,
    ) -> String {
        let paper = if self.is_perfect { GOLD } else { paper };
        let (width, height) = (13 * self.geometry.card_width, 4 * self.geometry.card_height);
        let sheet = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
                viewBox={ "0 0 1300 " (4 * deck.height()) } preserveAspectRatio="none"
            {
                (PreEscaped(symbols))
                @for card in Card::all() {
                    @let (column, row) = place_on_sheet(card);
                    g color=(ink(card.suit())) transform={ "translate(" (100 * column) " " (deck.height() * row) ")" } {
                        (deck.on_paper(card, paper))
                    }
                }
            }
        };
        sheet.0
    }
}

/// A card's column and row on the [sheet](Cascade::sheet).
pub fn place_on_sheet(card: Card) -> (i32, i32) {
    (card.index() as i32 / 4, card.index() as i32 % 4)
}

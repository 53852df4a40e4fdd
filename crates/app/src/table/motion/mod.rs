//! Where each card is drawn, which lags behind the game while cards travel.

mod plan;

use freecell_game::{Geometry, Hit, Millis, Point, Selection, Slot};
use freecell_rules::{Card, Pile, Position};
use freecell_saves::Speed;

pub(crate) use self::plan::Cue;
use crate::{
    effect::{Effect, Flight, Hop},
    services::Outbox,
};

/// The z-index of the first card being dragged.
const DRAGGED: i32 = 1000;
/// How long a press may still be meant for a card that autoplay has carried halfway home.
const REACTION_MS: Millis = 400;

/// The table's size, and whether it is laid out sideways.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Size {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) sideways: bool,
}

/// Cards under the pointer, and how far they are from their places.
#[derive(Clone, Copy)]
pub(crate) struct Drag {
    pub(crate) held: Selection,
    pub(crate) offset: Point,
}

/// What the player sees at a point.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Seen {
    /// A place, and the card drawn there.
    Place(Hit),
    /// A card that has gone home, though it is still drawn, or was just now, over this place.
    Departing(Option<Hit>),
    BareTable,
}

/// One card as it was last drawn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Drawn {
    /// Where it is, or will be once it stops.
    pub(crate) at: Point,
    pub(crate) layer: i32,
    /// Whether the last turn moved it with motion off.
    pub(crate) has_jumped: bool,
    /// Its pile and index, and whether it has been dragged from there.
    place: Option<(Pile, usize)>,
    is_dragged: bool,
    /// Where it was before its last journey, and until when the player sees it there.
    from: Point,
    leaves: Millis,
    /// From when the player sees it in its new place, and when it stops.
    arrives: Millis,
    stops: Millis,
}

#[derive(Default)]
pub(crate) struct Motion {
    size: Option<Size>,
    cue: Cue,
    shown: Option<(Position, Geometry)>,
    cards: Vec<Drawn>,
    duration: i32,
}

impl Motion {
    /// Returns whether the size has changed.
    pub(crate) fn resize(&mut self, size: Size) -> bool {
        self.size.replace(size) != Some(size)
    }

    /// Says how the cards get to the next position shown.
    pub(crate) fn cue(&mut self, cue: Cue) {
        self.cue = cue;
    }

    /// The table's measurements, as it was last drawn.
    pub(crate) fn geometry(&self) -> Option<Geometry> {
        self.shown.as_ref().map(|&(_, geometry)| geometry)
    }

    pub(crate) fn card(&self, card: Card) -> Drawn {
        self.cards.get(card.index()).copied().unwrap_or_default()
    }

    /// How long the cards took, or will take, to reach the position shown.
    pub(crate) fn duration(&self) -> i32 {
        self.duration
    }

    /// Whether a point is within the table.
    pub(crate) fn contains(&self, Point { x, y }: Point) -> bool {
        (self.size)
            .is_some_and(|size| (0..size.width).contains(&x) && (0..size.height).contains(&y))
    }

    /// Sends every card to its place in `position`, or under the pointer.
    pub(crate) fn show(
        &mut self,
        position: &Position,
        drag: Option<Drag>,
        is_left_handed: bool,
        speed: Speed,
        out: &mut Outbox,
    ) {
        let (cue, now) = (std::mem::take(&mut self.cue), out.time());
        let Some(size) = self.size else {
            return;
        };
        let lay_out = if size.sideways {
            Geometry::sideways
        } else {
            Geometry::upright
        };
        let geometry = lay_out(size.width, size.height, position.rules());
        let geometry = if is_left_handed {
            geometry.mirrored()
        } else {
            geometry
        };
        let before = self.shown.replace((position.clone(), geometry));
        let is_same_table = (before.as_ref()).is_some_and(|(_, old)| *old == geometry);
        let has_changed = before.is_none_or(|(old, _)| old != *position);
        let percent = match speed {
            Speed::Slow if is_same_table => 180,
            Speed::Normal if is_same_table => 100,
            Speed::Fast if is_same_table => 55,
            _ => 0,
        };

        self.cards.resize(52, Drawn::default());
        let mut flights = Vec::new();
        let planned = plan::hops(&cue, position, &geometry);
        for ((card, drawn), mut hops) in Card::all().zip(&mut self.cards).zip(planned) {
            let (pile, index) = position.locate(card);
            let (mut at, mut layer) = (geometry.card(position, card), index as i32 + 1);
            let (place, mut is_dragged) = (Some((pile, index)), false);
            if let Some(drag) = drag.filter(|drag| drag.held.cards(position).contains(&card)) {
                (at.x, at.y) = (at.x + drag.offset.x, at.y + drag.offset.y);
                (layer, is_dragged) = (DRAGGED + layer, true);
            }
            let is_relocated = drawn.place != place;
            if has_changed {
                drawn.has_jumped =
                    is_relocated && speed == Speed::Off && matches!(cue, Cue::Turn { .. });
            }

            if percent == 0 || is_dragged {
                flights.extend(drawn.stop(card, now));
            } else if at != drawn.at || !hops.is_empty() {
                if let Cue::Deal = cue {
                    (drawn.at, drawn.stops) = (dealer_point(&geometry), 0);
                }
                let is_lifted = is_relocated || drawn.is_dragged || drawn.stops > now;
                match hops.last_mut() {
                    Some(last) => last.to = at,
                    None => hops.push(Hop {
                        start: 0,
                        end: plan::GLIDE,
                        to: at,
                        layer: layer + if is_lifted { plan::IN_FLIGHT } else { 0 },
                    }),
                }
                for hop in &mut hops {
                    (hop.start, hop.end) = (hop.start * percent / 100, hop.end * percent / 100);
                }
                flights.push(drawn.travel(card, hops, is_relocated, now));
                if pile == Pile::Home && is_relocated && drawn.leaves > now {
                    drawn.leaves += REACTION_MS;
                }
            }
            (drawn.at, drawn.layer) = (at, layer);
            (drawn.place, drawn.is_dragged) = (place, is_dragged);
        }
        if has_changed {
            let stops = self.cards.iter().map(|card| card.lands_in(now));
            self.duration = stops.max().unwrap_or(0);
        }
        if !flights.is_empty() {
            out.push(Effect::Animate(flights));
        }
    }

    /// What the player sees under a point. A card in mid-air is under none.
    pub(crate) fn seen_at(&self, point: Point, now: Millis) -> Seen {
        let Some((position, geometry)) = &self.shown else {
            return Seen::BareTable;
        };
        let covers = |corner: Point| {
            (0..geometry.card_width).contains(&(point.x - corner.x))
                && (0..geometry.card_height).contains(&(point.y - corner.y))
        };
        let mut hit = geometry.hit(position, point);
        if let Some(Hit { slot, card }) = &mut hit
            && card.is_some_and(|card| self.card(card).arrives > now)
        {
            let beneath = position.cards(slot.pile()).iter().copied();
            *card = beneath
                .rev()
                .find(|&card| self.card(card).arrives <= now && covers(self.card(card).at));
        }

        let resting_top = hit.and_then(|hit| Some(self.card(hit.card?).at.y));
        let lingering = Card::all()
            .map(|card| (card, self.card(card)))
            .filter(|(_, drawn)| drawn.leaves > now && covers(drawn.from))
            .filter(|(_, drawn)| resting_top.is_none_or(|top| top < drawn.from.y))
            .max_by_key(|(_, drawn)| drawn.from.y);
        match lingering.map(|(card, _)| (card, position.locate(card).0)) {
            Some((_, Pile::Home)) => Seen::Departing(hit),
            Some((card, pile)) => Seen::Place(Hit {
                slot: Slot::of(pile, card),
                card: Some(card),
            }),
            None => hit.map_or(Seen::BareTable, Seen::Place),
        }
    }
}

impl Drawn {
    /// How long it has yet to travel, in milliseconds.
    pub(crate) fn lands_in(self, now: Millis) -> i32 {
        self.stops.saturating_sub(now) as i32
    }

    /// Ends any journey at once.
    fn stop(&mut self, card: Card, now: Millis) -> Option<Flight> {
        let was_travelling = self.stops > now;
        (self.leaves, self.arrives, self.stops) = (0, 0, 0);
        was_travelling.then(|| Flight {
            card,
            from: None,
            resting_layer: self.layer,
            hops: Vec::new(),
        })
    }

    fn travel(&mut self, card: Card, hops: Vec<Hop>, is_relocated: bool, now: Millis) -> Flight {
        let from = (self.stops <= now).then_some(self.at);
        if let (Some(first), Some(last)) = (hops.first(), hops.last()) {
            let halfway = |hop: &Hop| now + (hop.start + hop.end) as Millis / 2;
            self.stops = now + last.end as Millis;
            // A card that slides within its column, or back from a drag, can be pressed at once.
            if is_relocated {
                // The player knows that the card just played has gone. One that waits its turn
                // is still aimed at for as long as it takes to notice that it has left.
                let waits = first.start > 0 && from.is_some();
                (self.from, self.arrives) = (self.at, halfway(last));
                self.leaves = if waits { halfway(first) } else { now };
            }
        }
        Flight {
            card,
            from,
            resting_layer: self.layer,
            hops,
        }
    }
}

/// The point, above the table, from which cards are dealt.
fn dealer_point(geometry: &Geometry) -> Point {
    let (left, right) = geometry.columns_span();
    Point {
        x: (left + right - geometry.card_width) / 2,
        y: -2 * geometry.card_height,
    }
}

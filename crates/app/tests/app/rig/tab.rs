//! One tab: what it has drawn and said, its history, and what it is waiting for.

use freecell_app::{App, Effect, Event, Flight, Focus, Sound};
use freecell_game::{Millis, Point};
use freecell_rules::{Card, Move, Position};

use super::worker::{Conduct, Worker};

const FRAME_MS: Millis = 16;

pub(crate) struct Tab {
    pub(crate) app: App,
    pub(crate) storage_id: usize,
    pub(crate) is_hidden: bool,
    /// Each step's query, and whether it is an overlay step.
    pub(crate) history: Vec<(String, bool)>,
    pub(crate) step: usize,
    pub(crate) worker: Worker,
    pub(crate) said: Vec<String>,
    /// Each sound, with its delay.
    pub(crate) sounds: Vec<(Sound, i32)>,
    pub(crate) focus: Option<Focus>,
    pub(crate) copied: Option<String>,
    /// Whether the last event's default was prevented.
    pub(crate) was_prevented: bool,
    /// The position and the hint as they were last drawn.
    pub(crate) drawn: Option<(Position, Option<Move>)>,
    /// The last journey of each card that has made one, and when it began.
    flights: Vec<(Millis, Flight)>,
    wakes_at: Option<Millis>,
    frame_at: Option<Millis>,
    goes_back_at: Option<Millis>,
}

impl Tab {
    pub(super) fn new(
        app: App,
        storage_id: usize,
        history: Vec<(String, bool)>,
        step: usize,
        now: Millis,
    ) -> Tab {
        Tab {
            app,
            storage_id,
            is_hidden: false,
            history,
            step,
            worker: Worker::default(),
            said: Vec::new(),
            sounds: Vec::new(),
            focus: None,
            copied: None,
            was_prevented: false,
            drawn: None,
            flights: Vec::new(),
            wakes_at: None,
            frame_at: Some(now + FRAME_MS),
            goes_back_at: None,
        }
    }

    pub(super) fn run(&mut self, effect: Effect, now: Millis, conduct: Conduct) {
        match effect {
            Effect::Draw | Effect::DrawBoard => {
                let table = self.app.scene().table;
                self.drawn = table.map(|table| (table.game.position().clone(), table.hint));
            }
            Effect::Animate(flights) => {
                for flight in flights {
                    self.flights.retain(|(_, old)| old.card != flight.card);
                    self.flights.push((now, flight));
                }
            }
            Effect::Focus(focus) => self.focus = Some(focus),
            Effect::PreventDefault => self.was_prevented = true,
            Effect::Say(text) => self.said.push(text),
            Effect::Sound(sound, delay) => self.sounds.push((sound, delay)),
            Effect::Wake(delay) => self.wakes_at = Some(now + Millis::from(delay)),
            Effect::AwaitFrame => self.frame_at = Some(now + FRAME_MS),
            Effect::SetAddress(step) => {
                if step.is_new {
                    self.step += 1;
                    self.history.resize(self.step + 1, Default::default());
                }
                self.history[self.step] = (step.query, step.is_overlay);
            }
            Effect::GoBack => self.goes_back_at = Some(now + FRAME_MS),
            Effect::RestartWorker => self.worker.restart(now, conduct),
            Effect::Ask(message) => self.worker.receive(&message, now, conduct),
            Effect::Copy(text) => self.copied = Some(text),
            _ => {}
        }
    }

    pub(super) fn travel(&mut self, steps: isize) -> Option<Event> {
        let step = self.step.checked_add_signed(steps)?;
        let (query, on_overlay_step) = self.history.get(step)?.clone();
        self.step = step;
        Some(Event::Navigated {
            query: format!("?{query}"),
            on_overlay_step,
        })
    }

    pub(super) fn next_due(&self) -> Option<Millis> {
        let worker = self.worker.next_due();
        let all = [self.wakes_at, self.frame_at, self.goes_back_at, worker];
        all.into_iter().flatten().min()
    }

    /// Something that has come due by `now`.
    pub(super) fn due(&mut self, now: Millis) -> Option<Event> {
        let has_come = |time: &mut Option<Millis>| time.take_if(|time| *time <= now).is_some();
        if has_come(&mut self.frame_at) {
            Some(Event::FrameDrawn)
        } else if has_come(&mut self.wakes_at) {
            Some(Event::Woke)
        } else if has_come(&mut self.goes_back_at) {
            self.travel(-1)
        } else {
            self.worker.due(now)
        }
    }

    /// Where a card is on screen, unless it is in mid-air.
    pub(crate) fn drawn_at(&self, card: Card, now: Millis) -> Option<Point> {
        let resting = self.app.board()?.cards[card.index()].at;
        let Some((began, flight)) = self.flights.iter().find(|(_, it)| it.card == card) else {
            return Some(resting);
        };
        let time = (now - began).min(i32::MAX as Millis) as i32;
        match (flight.hops.first(), flight.hops.last()) {
            (Some(first), _) if time < first.start => flight.from,
            (_, Some(last)) if time < last.end => None,
            _ => Some(resting),
        }
    }

    /// Every point from which, or through which, a card in mid-air is travelling.
    pub(crate) fn busy_points(&self, now: Millis) -> Vec<Point> {
        let flights = self.flights.iter().map(|(_, flight)| flight);
        let in_air = flights.filter(|flight| self.drawn_at(flight.card, now).is_none());
        let stops = |flight: &Flight| {
            Vec::from_iter(flight.hops.iter().map(|hop| hop.to).chain(flight.from))
        };
        in_air.flat_map(stops).collect()
    }
}

//! What a player does, as the events that a browser sends for it.

use freecell_app::{
    Control, Event, Focus, Focused, KeyPress, PageControl, Phase, Pointer, Show, Target, Tool,
};
use freecell_game::{Millis, Point, Slot};
use freecell_rules::Card;
use freecell_saves::Stats;

use super::{Browser, card};

/// The main button of a mouse, on the table.
pub(crate) const MOUSE: Pointer = Pointer {
    phase: Phase::Down,
    time: 0,
    id: 1,
    is_mouse: true,
    button: 0,
    is_primary: true,
    at: Point { x: 0, y: 0 },
    in_window: Point { x: 0, y: 0 },
    on_table: true,
};

impl Browser {
    pub(crate) const MOUSE: Pointer = MOUSE;
    pub(crate) const RIGHT_BUTTON: Pointer = Pointer { button: 2, ..MOUSE };
    pub(crate) const FINGER: Pointer = Pointer {
        id: 2,
        is_mouse: false,
        ..MOUSE
    };

    /// A point on the part of a card that always shows, or on a slot, where the game has it.
    pub(crate) fn point_on(&self, name: &str) -> Point {
        let board = self.tab().app.board().unwrap();
        let mut slots = Slot::all(board.position.rules());
        let corner = match slots.find(|slot| slot.to_string() == name) {
            Some(slot) => board.geometry.slot(slot),
            None => board.geometry.card(board.position, card(name)),
        };
        Point {
            x: corner.x + board.geometry.card_width / 2,
            y: corner.y + 7,
        }
    }

    pub(crate) fn point(&mut self, pointer: Pointer, phase: Phase, at: Point) {
        self.send(Event::Pointer(Pointer {
            phase,
            time: self.now.steady,
            at,
            in_window: at,
            ..pointer
        }));
    }

    /// A press and its release, the `count`th in a row, on `target` or else on the table.
    pub(crate) fn press(
        &mut self,
        pointer: Pointer,
        at: Point,
        count: u32,
        target: Option<Target>,
    ) {
        let pointer = Pointer {
            on_table: target.is_none(),
            ..pointer
        };
        let target = target.unwrap_or(Target::Other);
        let mouse_down = Event::MouseDown {
            count,
            target: target.clone(),
        };
        self.point(pointer, Phase::Down, at);
        // For a finger, the browser makes up its mouse events once the tap is over.
        if pointer.is_mouse {
            self.send(mouse_down);
            self.point(pointer, Phase::Up, at);
        } else {
            self.point(pointer, Phase::Up, at);
            self.send(mouse_down);
        }
        if pointer.button == 0 {
            let by_pointer = true;
            self.send(Event::Click { target, by_pointer });
        }
    }

    /// The same on the table, with a hand that slips by this much and takes this long.
    pub(crate) fn slip(&mut self, pointer: Pointer, at: Point, (dx, dy): (i32, i32), time: Millis) {
        let to = Point {
            x: at.x + dx,
            y: at.y + dy,
        };
        let (count, target) = (1, Target::Other);
        self.point(pointer, Phase::Down, at);
        self.send(Event::MouseDown { count, target });
        self.point(pointer, Phase::Move, to);
        self.wait(time);
        self.point(pointer, Phase::Up, to);
        self.send(Event::Click {
            target: Target::Other,
            by_pointer: true,
        });
    }

    /// Taps that a blocked page hears of late: all their presses first, then all their clicks.
    pub(crate) fn tap_while_busy(&mut self, cards: &[Card]) {
        let points = Vec::from_iter(cards.iter().map(|card| self.point_on(&card.to_string())));
        let began = self.now.steady;
        self.wait(600);
        for (time, at) in (began..).step_by(200).zip(points) {
            for (phase, time) in [(Phase::Down, time), (Phase::Up, time + 60)] {
                self.send(Event::Pointer(Pointer {
                    phase,
                    time,
                    at,
                    in_window: at,
                    ..Browser::FINGER
                }));
            }
        }
        for &card in cards {
            let target = Target::Card(card);
            self.send(Event::MouseDown {
                count: 1,
                target: target.clone(),
            });
            self.send(Event::Click {
                target,
                by_pointer: true,
            });
        }
    }

    pub(crate) fn click(&mut self, name: &str) {
        self.press(MOUSE, self.point_on(name), 1, None);
    }

    pub(crate) fn double_click(&mut self, pointer: Pointer, at: Point) {
        self.press(pointer, at, 1, None);
        self.wait(120);
        self.press(pointer, at, 2, None);
    }

    pub(crate) fn drag(&mut self, pointer: Pointer, from: Point, to: Point) {
        self.point(pointer, Phase::Down, from);
        self.point(
            pointer,
            Phase::Move,
            Point {
                y: from.y + 20,
                ..from
            },
        );
        self.point(pointer, Phase::Move, to);
        self.point(pointer, Phase::Up, to);
    }

    /// Uses a control, from the keyboard.
    pub(crate) fn act(&mut self, control: impl Into<Control>) {
        self.send(Event::Click {
            target: Target::Control(control.into()),
            by_pointer: false,
        });
    }

    pub(crate) fn key(&mut self, key: &str) {
        let focus = match self.tab().focus {
            Some(Focus::Slot(_)) => Focused::Slot,
            Some(Focus::Cursor("select-place")) => Focused::Draft,
            _ => Focused::Other,
        };
        self.send(Event::Key(KeyPress {
            key: key.into(),
            focus,
            ..KeyPress::default()
        }));
    }

    /// Types each character but spaces, briskly, then waits for the cards to land.
    pub(crate) fn type_keys(&mut self, keys: &str) {
        for key in keys.chars().filter(|&key| key != ' ') {
            self.key(&key.to_string());
            self.wait(100);
        }
        self.wait(3000);
    }

    /// Presses Hint until the game is won.
    pub(crate) fn follow_hints(&mut self) {
        for _ in 0..400 {
            if self.table().game.position().is_won() {
                return self.wait(3000);
            }
            self.act(Tool::Hint);
            self.wait(50);
        }
        panic!("the hints do not win: {}", self.played());
    }

    /// The statistics, as their dialog shows them.
    pub(crate) fn stats(&mut self) -> Stats {
        self.act(Show::Statistics);
        self.wait(1000);
        self.act(PageControl::Close);
        self.library()
            .games()
            .stats(freecell_rules::Rules::FREECELL)
    }
}

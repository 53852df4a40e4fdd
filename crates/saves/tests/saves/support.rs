use freecell_game::{Day, Origin};
use freecell_rules::{CellCount, Move, Rules, text};
use freecell_saves::{
    Completeness, GameLine, Imported, Library, Now, Record, SaveEvent, Saves, Session, Stats,
    Transfer,
    testing::{FakeStorage, Tab},
};

/// Queens and kings alone are left, with a king on a queen so that it does not finish by itself.
const ENDGAME: &str = "Foundations: H-J C-J D-J S-J\nQC KC\nKD QD\nKH QH\nKS QS\n:\n:\n:\n:";

/// Wins deal 617 in 88 moves, with four cells or more.
pub(crate) const WIN: &str = "4a 46 4b 2c 27 72 83 4d 42 4h 7h 47 dh 74v2 7d 7h 8h 74 83 b8 17 87 \
    16 8b 8h 1h d6 21 b8 2b 28 2d 2h 4h 6h 4h 4h 78 32v3 3h 6h 6h 34 37 3h ah bh 5a 3b 3h 6h 6h 5h 53 \
    56 5h 5h 6h 6h dh 3h 7h 13v5 1d 12 1h 6h 6h 6h 4h 3h 8h 8h 2h dh 3h ah 8h 3h 2h 8h bh 2h 3h 2h 3h \
    8h ch";

/// An export of format 1. Every later version must open it, whole.
pub(crate) const EXPORT_V1: &str = include_str!("../fixtures/export-v1.json");

pub(crate) const YEAR: u64 = 365 * 24 * 3_600_000;

pub(crate) fn origin(query: &str) -> Origin {
    Origin::try_from(query.to_owned()).unwrap()
}

pub(crate) fn deal(number: u64) -> Origin {
    origin(&format!("deal={number}"))
}

pub(crate) fn endgame() -> Origin {
    Origin::Board(Box::new(
        text::read_board(ENDGAME, CellCount::STANDARD).unwrap(),
    ))
}

pub(crate) fn moves(notation: &str) -> Vec<Move> {
    notation
        .split_whitespace()
        .map(|mv| mv.parse().unwrap())
        .collect()
}

pub(crate) fn christmas() -> Day {
    Day::parse("2026-12-25").unwrap()
}

pub(crate) fn counts(lines: &[GameLine<'_>]) -> Vec<usize> {
    lines.iter().map(|found| found.line.move_count()).collect()
}

pub(crate) fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

/// An export of these games and nothing else.
pub(crate) fn file_of(games: &[serde_json::Value]) -> String {
    serde_json::json!({ "version": 1, "games": games }).to_string()
}

/// A browser with its tabs. It stands for the library of the tab in front.
pub(crate) struct Device {
    pub(crate) storage: FakeStorage,
    pub(crate) now: Now,
    pub(crate) front: Tab,
    tabs: Vec<Option<(Saves, Vec<SaveEvent>)>>,
    seed: u64,
}

impl std::ops::Deref for Device {
    type Target = Library;

    fn deref(&self) -> &Library {
        &self.tabs[self.front].as_ref().unwrap().0.library
    }
}

impl std::ops::DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Library {
        &mut self.saves().library
    }
}

impl Device {
    pub(crate) fn new(seed: u64) -> Device {
        Device::with(seed, FakeStorage::default())
    }

    pub(crate) fn with(seed: u64, storage: FakeStorage) -> Device {
        let mut device = Device {
            storage,
            now: Now {
                wall: 57 * YEAR,
                steady: 0,
            },
            front: 0,
            tabs: Vec::new(),
            seed,
        };
        device.open_tab();
        device
    }

    pub(crate) fn saves(&mut self) -> &mut Saves {
        &mut self.tabs[self.front].as_mut().unwrap().0
    }

    pub(crate) fn stats(&self) -> Stats {
        self.games().stats(Rules::FREECELL)
    }

    pub(crate) fn open_tab(&mut self) -> Tab {
        let (tab, local) = self.storage.open_tab();
        let saves = Saves::start(self.seed << 32 | tab as u64, local);
        self.tabs.push(Some((saves, Vec::new())));
        self.front = tab;
        tab
    }

    /// Closes the tab at once, whatever the database is doing, and opens another.
    pub(crate) fn reload(&mut self) {
        self.run_requests();
        self.storage.close_tab(self.front);
        self.tabs[self.front] = None;
        self.open_tab();
    }

    pub(crate) fn run_requests(&mut self) {
        for (tab, open) in self.tabs.iter_mut().enumerate() {
            if let Some((saves, events)) = open {
                for request in saves.take_requests() {
                    self.storage.run(self.now.steady, tab, request);
                }
                events.extend(saves.take_events());
            }
        }
    }

    /// Delivers one reply that is due by a steady time. Returns whether there was one.
    pub(crate) fn step(&mut self, until: u64) -> bool {
        self.run_requests();
        let Some(due) = self.storage.next_due().filter(|&due| due <= until) else {
            return false;
        };
        self.now.steady = self.now.steady.max(due);
        let (tab, reply) = self.storage.next_reply(due).unwrap();
        self.tabs[tab].as_mut().unwrap().0.receive(reply);
        true
    }

    pub(crate) fn wait(&mut self, duration: u64) {
        let until = self.now.steady + duration;
        while self.step(until) {}
        self.now = Now {
            wall: self.now.wall + duration,
            steady: until,
        };
    }

    pub(crate) fn events(&mut self) -> Vec<SaveEvent> {
        self.run_requests();
        std::mem::take(&mut self.tabs[self.front].as_mut().unwrap().1)
    }

    /// Opens a game as the page does.
    pub(crate) fn visit(&mut self, origin: Origin) -> Session {
        self.look_up(origin.clone());
        self.wait(300);
        let session = self.open(origin);
        self.note_on_table(&session);
        session
    }

    /// Plays exactly these moves, one a second.
    pub(crate) fn play(&mut self, session: &mut Session, notation: &str) {
        for mv in moves(notation) {
            self.wait(1000);
            let before = session.game().played().len();
            session.change(self.now, |game| game.extend(&[mv], false));
            assert_eq!(session.game().played().len(), before + 1, "{mv} is illegal");
            self.save(session);
        }
    }

    pub(crate) fn go_to(&mut self, session: &mut Session, place: usize) {
        session.change(self.now, |game| game.go_to(place));
        self.save(session);
    }

    pub(crate) fn played(&mut self, origin: Origin, notation: &str) -> Session {
        let mut session = self.new_session(origin);
        self.note_on_table(&session);
        self.play(&mut session, notation);
        session
    }

    pub(crate) fn win(&mut self) -> Session {
        self.played(deal(617), WIN)
    }

    pub(crate) fn give_up(&mut self, session: &mut Session) {
        let now = self.now;
        self.saves().library.give_up(now, session);
    }

    pub(crate) fn load(&mut self) {
        self.load_all();
        self.wait(100);
        assert_eq!(self.completeness(), Completeness::Complete);
    }

    /// Played, won, the streak and the best streak.
    pub(crate) fn summary(&mut self) -> [usize; 4] {
        self.load();
        let stats = self.stats();
        [
            stats.all.played,
            stats.all.wins.count,
            stats.streaks.all.current,
            stats.streaks.all.best,
        ]
    }

    pub(crate) fn sorted_records(&mut self) -> Vec<Record> {
        self.load();
        let mut records = self.games().records().to_vec();
        records.sort_by(|a, b| a.id.cmp(&b.id));
        records
    }

    pub(crate) fn exported(&mut self) -> String {
        self.saves().export(christmas());
        self.wait(5000);
        self.storage.downloads.pop().unwrap().1
    }

    pub(crate) fn try_import(&mut self, text: &str) -> Transfer {
        self.storage.choose_file(self.now.steady, self.front, text);
        self.wait(5000);
        self.saves().transfer().unwrap()
    }

    pub(crate) fn import(&mut self, text: &str) -> Imported {
        match self.try_import(text) {
            Transfer::Imported(imported) => imported,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn set_aside(&mut self) -> Vec<String> {
        serde_json::from_value(json(&self.exported())["set_aside"].take()).unwrap()
    }
}

//! A browser in memory: tabs on one store, each with its history, its timer and its worker.

pub(crate) mod editing;
mod player;
mod tab;
mod worker;

use freecell_app::{
    App, Device, Dialog, Effect, Event, GameList, Notice, RecordsTab, Scene, Start, TableScene,
};
use freecell_game::{Day, Millis, Origin};
use freecell_rules::{Card, CellCount, Move, text};
use freecell_saves::{Library, Now, Profile, testing::FakeStorage};
use freecell_words::testing;

pub(crate) use self::{
    tab::Tab,
    worker::{Conduct, answers_to},
};

/// Moving the king of clubs anywhere wins.
pub(crate) const ONE_MOVE: &str =
    "Foundations: H-J C-J D-J S-J\nQC KC\nKD QD\nKH QH\nKS QS\n:\n:\n:\n:";
/// Column 1 ends with a run of six, which fits on column 2; column 8 is empty.
pub(crate) const RUN: &str = "Foundations: H-5 C-5 D-5 S-5\n6C QS JH TC 9D 8C 7H\n6D KD\n6H 8D JD\n\
    6S 8H 9C KC\n7C 8S 9H KS\n7D 9S TD QC\n7S TH TS JC JS QD QH KH\n:";

/// The query of a custom board with this many cells.
pub(crate) fn board(text: &str, cells: usize) -> String {
    let position = text::read_board(text, CellCount::new(cells).unwrap()).unwrap();
    Origin::Board(Box::new(position)).to_string()
}

pub(crate) fn card(name: &str) -> Card {
    name.parse().unwrap()
}

/// Called after every event, with the tab that handled it.
pub(crate) type Observer = Box<dyn FnMut(usize, &Tab, &Event)>;

pub(crate) struct Browser {
    pub(crate) storage: FakeStorage,
    pub(crate) now: Now,
    pub(crate) device: Device,
    pub(crate) size: (i32, i32),
    pub(crate) tabs: Vec<Tab>,
    /// The tab that the player is using.
    pub(crate) current: usize,
    /// How workers behave from now on.
    pub(crate) conduct: Conduct,
    /// Whether languages fail to download.
    pub(crate) is_offline: bool,
    /// The language whose folder pages are opened in.
    pub(crate) page_lang: Option<freecell_game::Lang>,
    /// The deal that comes with each page.
    pub(crate) first_deal: String,
    pub(crate) observer: Option<Observer>,
    pub(crate) seed: u64,
}

impl Browser {
    /// A browser with no tab.
    pub(crate) fn new() -> Browser {
        Browser {
            storage: FakeStorage::default(),
            now: Now {
                wall: 1_798_200_000_000,
                steady: 1000,
            },
            device: Device {
                today: Day::new(2026, 12, 25).unwrap(),
                ..Device::default()
            },
            size: (1440, 760),
            tabs: Vec::new(),
            current: 0,
            conduct: Conduct::default(),
            is_offline: false,
            page_lang: None,
            first_deal: String::new(),
            observer: None,
            seed: 0,
        }
    }

    /// A browser with one tab, which has had a second to load.
    pub(crate) fn at(query: &str) -> Browser {
        let mut browser = Browser::new();
        browser.open_tab(query);
        browser.wait(1000);
        browser
    }

    /// The same, with a worker that makes every search in full.
    pub(crate) fn thorough(query: &str) -> Browser {
        let mut browser = Browser::new();
        browser.conduct.is_thorough = true;
        browser.open_tab(query);
        browser.wait(1000);
        browser
    }

    pub(crate) fn open_tab(&mut self, query: &str) {
        self.current = self.tabs.len();
        self.load(vec![(query.to_owned(), false)], 0, false);
    }

    /// Loads an address in the current tab, as a step of its history.
    pub(crate) fn go_to(&mut self, query: &str) {
        let (mut history, step) = self.unload();
        history.truncate(step + 1);
        history.push((query.to_owned(), false));
        self.load(history, step + 1, false);
    }

    pub(crate) fn reload(&mut self) {
        let (history, step) = self.unload();
        self.load(history, step, true);
    }

    /// Leaves the page of the current tab, and gives the tab's history.
    pub(crate) fn unload(&mut self) -> (Vec<(String, bool)>, usize) {
        self.set_hidden(true);
        self.storage.close_tab(self.tab().storage_id);
        (self.tab().history.clone(), self.tab().step)
    }

    fn load(&mut self, history: Vec<(String, bool)>, step: usize, is_reload: bool) {
        let (storage_id, local) = self.storage.open_tab();
        self.seed += 1;
        let french = testing::words("fr");
        let start = Start {
            seed: self.seed,
            site: "https://example.org/".into(),
            query: format!("?{}", history[step].0),
            on_overlay_step: history[step].1,
            is_reload,
            device: self.device,
            local: Some(local),
            page_lang: self.page_lang,
            first_deal: self.first_deal.clone(),
            browser_langs: vec![french.lang()],
            words: french,
        };
        let (app, effects) = App::new(self.now, start);
        let tab = Tab::new(app, storage_id, history, step, self.now.steady);
        match self.tabs.get_mut(self.current) {
            Some(old) => *old = tab,
            None => self.tabs.push(tab),
        }
        self.run(self.current, effects);
        self.resize(self.size.0, self.size.1);
    }

    pub(crate) fn resize(&mut self, width: i32, height: i32) {
        self.size = (width, height);
        self.send(Event::Resized {
            width,
            height,
            sideways: height < 400,
        });
    }

    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        self.tabs[self.current].is_hidden = is_hidden;
        self.send(Event::Device(Device {
            is_hidden,
            ..self.device
        }));
    }

    /// Goes Back (-1) or Forward (1), if the history goes that far.
    pub(crate) fn travel(&mut self, steps: isize) {
        if let Some(event) = self.tabs[self.current].travel(steps) {
            self.send(event);
        }
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.send_to(self.current, event);
    }

    fn send_to(&mut self, index: usize, event: Event) {
        let effects = self.tabs[index].app.update(self.now, event.clone());
        self.run(index, effects);
        if let Some(observer) = &mut self.observer {
            observer(index, &self.tabs[index], &event);
        }
    }

    fn run(&mut self, index: usize, effects: Vec<Effect>) {
        let (tab, now) = (&mut self.tabs[index], self.now.steady);
        tab.was_prevented = false;
        let mut language = None;
        for effect in effects {
            match effect {
                Effect::LoadLanguage(lang) => language = Some(lang),
                Effect::Storage(request) => self.storage.run(now, tab.storage_id, request),
                effect => tab.run(effect, now, self.conduct),
            }
        }
        if let Some(lang) = language {
            let words = (!self.is_offline).then(|| testing::words(lang.tag()));
            self.send_to(index, Event::Language(lang, words));
        }
    }

    /// Lets time pass, during which timers ring and storage and workers answer.
    pub(crate) fn wait(&mut self, duration: Millis) {
        let end = self.now.steady + duration;
        for _ in 0..100_000 {
            let tabs = self.tabs.iter().filter_map(Tab::next_due);
            let due = tabs.chain(self.storage.next_due()).min();
            let next = due.map_or(end, |due| due.clamp(self.now.steady, end));
            self.now.wall += next - self.now.steady;
            self.now.steady = next;
            if !self.deliver_one() && next == end {
                return;
            }
        }
        panic!("the page never comes to rest");
    }

    fn deliver_one(&mut self) -> bool {
        let now = self.now.steady;
        if let Some((id, reply)) = self.storage.next_reply(now) {
            let index = self.tabs.iter().position(|tab| tab.storage_id == id);
            self.send_to(index.unwrap(), Event::Storage(reply));
            return true;
        }
        let mut tabs = self.tabs.iter_mut().enumerate();
        let Some((index, event)) = tabs.find_map(|(index, tab)| Some((index, tab.due(now)?)))
        else {
            return false;
        };
        if let Event::Woke = event {
            let is_hidden = self.tabs[index].is_hidden;
            let device = Device {
                is_hidden,
                ..self.device
            };
            self.send_to(index, Event::Device(device));
        }
        self.send_to(index, event);
        true
    }

    pub(crate) fn tab(&self) -> &Tab {
        &self.tabs[self.current]
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.tab().app.scene()
    }

    pub(crate) fn table(&self) -> TableScene<'_> {
        self.scene().table.expect("a game is on the table")
    }

    /// The moves that lead to the position on the table, in notation.
    pub(crate) fn played(&self) -> String {
        let table = self.table();
        let moves = table.game.played().iter().map(Move::to_string);
        Vec::from_iter(moves).join(" ")
    }

    /// The pile that a card is in.
    pub(crate) fn pile_of(&self, name: &str) -> String {
        self.table()
            .game
            .position()
            .locate(card(name))
            .0
            .to_string()
    }

    pub(crate) fn library(&self) -> &Library {
        &self.tab().app.saves().library
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.tab().app.saves().profile
    }

    /// The open tab of the games and statistics.
    pub(crate) fn records(&self) -> &RecordsTab {
        match self.scene().dialog {
            Some(Dialog::Records(records)) => &records.tab,
            dialog => panic!("{dialog:?} lists no games"),
        }
    }

    pub(crate) fn list(&self) -> &GameList {
        match self.records() {
            RecordsTab::Unfinished(list) | RecordsTab::History(list) => list,
            tab => panic!("{tab:?} lists no games"),
        }
    }

    pub(crate) fn address(&self) -> &str {
        &self.tab().history[self.tab().step].0
    }

    pub(crate) fn toast(&self) -> String {
        let toast = self.scene().toast.map_or("", |(_, text)| text);
        toast.replace('\u{a0}', " ")
    }

    /// The last thing said to screen readers.
    pub(crate) fn said(&self) -> String {
        self.tab().said.last().unwrap().replace('\u{a0}', " ")
    }

    pub(crate) fn notices(&self) -> Vec<Notice> {
        self.scene().notices.into_iter().cloned().collect()
    }
}

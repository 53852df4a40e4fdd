//! What a random player does, and what happens to them.

use std::{cell::RefCell, rc::Rc};

use fastrand::Rng;
use freecell_app::{
    AnalyseControl, AskCoach, Control, FollowControl, LearnControl, Mark, Navigate, Notice,
    PageControl, Phase, PlaybackControl, Setting, Show, Tool,
};
use freecell_game::{Point, Selection, Slot};
use freecell_rules::{Card, Move, Pile, Variant};
use freecell_saves::testing::Faults;

use super::checks::Witness;
use crate::gestures::marked;
use crate::rig::{Browser, Conduct, ONE_MOVE, board};

pub(super) const ENDGAME: &str = "Foundations: H-8 C-8 D-8 S-8\n9C KH QS JH\n9D TC KS\n9H TD QC\n\
    9S KD TH\nTS JC QH\nJD JS\nQD KC\n:";
/// With one cell, putting the king of clubs there leaves no move.
const DEAD_END: &str = "Foundations: H-7 C-7 D-7 S-7\n8C TD JC\n8H TH JS\n9C QC KS KC\n9D QD KD\n\
    9H QH KH\nQS TS JD\n8D TC JH\n8S 9S";

const CONTROLS: &[Control] = &[
    Control::Tool(Tool::Undo),
    Control::Tool(Tool::Undo),
    Control::Tool(Tool::Redo),
    Control::Tool(Tool::Restart),
    Control::Tool(Tool::Hint),
    Control::Tool(Tool::Hint),
    Control::Tool(Tool::Hint),
    Control::Tool(Tool::Hint),
    Control::Navigate(Navigate::New),
    Control::Navigate(Navigate::PlayAgain),
    Control::Navigate(Navigate::ResumeGivenUp),
    Control::Navigate(Navigate::StopDealing),
    Control::Coach(AskCoach::WayBack),
    Control::Coach(AskCoach::WatchFromHere),
    Control::Coach(AskCoach::WatchFromDeal),
    Control::Coach(AskCoach::Review),
    Control::Playback(PlaybackControl::Toggle),
    Control::Playback(PlaybackControl::NextMove),
    Control::Follow(FollowControl::SingleCards),
    Control::Follow(FollowControl::SkipAutomatic),
    Control::Navigate(Navigate::Edit),
    Control::Analyse(AnalyseControl::NextMistake),
    Control::Analyse(AnalyseControl::PreviousMistake),
    Control::Analyse(AnalyseControl::RetryMistake),
    Control::Analyse(AnalyseControl::ShowAnswer),
    Control::Analyse(AnalyseControl::BackToGame),
    Control::Analyse(AnalyseControl::SeekVariation(2)),
    Control::Analyse(AnalyseControl::UndoneLoss(0)),
    Control::Coach(AskCoach::Review),
    Control::Playback(PlaybackControl::TakeOver),
    Control::Playback(PlaybackControl::TakeOver),
    Control::Coach(AskCoach::RestoreMoves),
    Control::Navigate(Navigate::Leave),
    Control::Navigate(Navigate::PlayThisDeal),
    Control::Learn(LearnControl::NextExercise),
    Control::Learn(LearnControl::TryAgain),
    Control::Show(Show::Menu),
    Control::Show(Show::Statistics),
    Control::Show(Show::History),
    Control::Show(Show::Share),
    Control::Setting(Setting::LiveVerdict),
    Control::Setting(Setting::Autoplay),
    Control::Setting(Setting::OneTap),
    Control::Page(PageControl::Retry),
];

pub(super) struct Visit {
    pub(super) browser: Browser,
    pub(super) presses_during_motion: usize,
    random: Rng,
    witness: Rc<RefCell<Witness>>,
    /// Few enough that two tabs often have the same game.
    queries: [String; 2],
    has_mishaps: bool,
}

impl Visit {
    pub(super) fn new(mut browser: Browser, seed: u64, witness: Rc<RefCell<Witness>>) -> Visit {
        let mut random = Rng::with_seed(seed);
        let games = [
            board(ENDGAME, 2),
            board(ENDGAME, 4),
            board(DEAD_END, 1),
            board(ONE_MOVE, 4),
            board(ENDGAME, 4) + "&moves=1a-2b",
            board(ENDGAME, 2) + "&moves=1a-2b&analyse=1&variation=3b",
            board(ENDGAME, 2) + "&solution",
            board(DEAD_END, 0) + "&solution",
            "edit".into(),
            "deal=20".into(),
            "daily=2026-12-24".into(),
            "deal=0".into(),
            "learn=low-cards".into(),
            "learn=puzzle".into(),
            String::new(),
        ];
        let relatives = Variant::ALL[1..]
            .iter()
            .map(|game| format!("deal=2&game={game}"));
        let mut games = games.to_vec();
        if random.u32(..4) == 0 {
            games = relatives
                .chain(["deal=2&columns=6&cells=7".into()])
                .collect();
        }
        let queries = [(); 2].map(|()| games[random.usize(..games.len())].clone());
        browser.seed = seed << 8;
        browser.open_tab(&queries[0]);
        Visit {
            browser,
            presses_during_motion: 0,
            has_mishaps: random.bool(),
            random,
            witness,
            queries,
        }
    }

    /// Does one thing, lets some time pass, and says what it was.
    pub(super) fn step(&mut self) -> String {
        let is_editing = self.browser.scene().mode.editing().is_some();
        let what = match self.random.u32(..100) {
            0..76 if is_editing => super::editing::step(&mut self.browser, &mut self.random),
            0..15 => self.press_a_card(),
            15..22 => self.click_clumsily(),
            22..42 => self.type_a_move(),
            42..76 => self.use_a_control(),
            76..80 => self.fumble(),
            80..92 => self.navigate(),
            _ if self.has_mishaps => self.mishap(),
            _ => "wait".into(),
        };
        let pause = self.pick(&[0, 5, 40, 120, 300, 700, 4000]);
        self.browser.wait(pause);
        format!("{what}, then {pause} ms")
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.random.usize(..among.len())].clone()
    }

    /// Right-clicks or drags a card that shows, wherever it is drawn. No other card may move.
    fn press_a_card(&mut self) -> String {
        self.browser.act(PageControl::Close);
        let Some((card, at)) = self.visible_card() else {
            return "no card to press".into();
        };
        let before = self.browser.table().game.clone();
        let slots = Vec::from_iter(Slot::all(before.position().rules()));
        let to = self.pick(&slots).to_string();
        if self.random.bool() {
            self.browser.press(Browser::RIGHT_BUTTON, at, 1, None);
        } else {
            (self.browser).drag(Browser::FINGER, at, self.browser.point_on(&to));
        }
        let table = self.browser.table();
        let (pile, _) = before.position().locate(card);
        if let Some(mv) = table.game.played().get(before.played().len()) {
            let moved = before.position().check(*mv).unwrap();
            let held = Selection::of(before.position(), card).map_or(0, |held| held.count);
            assert!(moved.len() <= held, "pressing {card} took {moved:?} along");
            let is_of_its_run = before.position().run(pile).contains(&card) && mv.from() == pile;
            assert!(
                is_of_its_run && pile != Pile::Home,
                "pressing {card} moved {moved:?}"
            );
        }
        format!("press {card}, perhaps to {to}")
    }

    /// Plays a card onto another by two clicks that slip, linger or meet a busy page. That move is
    /// made, and nothing more.
    fn click_clumsily(&mut self) -> String {
        self.browser.act(PageControl::Close);
        self.browser.key("Escape");
        // The cards land, and whatever was on its way from a quick worker arrives.
        self.browser.wait(3000);
        let scene = self.browser.scene();
        let is_at_rest = scene.mode.is_playing()
            && !scene.settings.one_tap
            && !self.has_mishaps
            && self.browser.tabs.len() == 1;
        let Some(game) = scene
            .table
            .filter(|_| is_at_rest)
            .map(|table| table.game.clone())
        else {
            return "no game to click in".into();
        };
        let position = game.position();
        let cards = |mv: Move| {
            Some((
                mv,
                [
                    *position.cards(mv.from()).last()?,
                    *position.cards(mv.to()).last()?,
                ],
            ))
        };
        let choices = Vec::from_iter(position.legal_moves().into_iter().filter_map(cards));
        let Some((mv, cards)) = self.random.choice(choices) else {
            return "no card to click".into();
        };
        if self.random.u32(..3) == 0 {
            self.browser.tap_while_busy(&cards);
        } else {
            let (pointer, far) = self.pick(&[(Browser::MOUSE, 8), (Browser::FINGER, 13)]);
            for card in cards {
                let slip = (self.random.i32(-far..=far), self.random.i32(-far..=far));
                let (at, time) = (
                    self.browser.point_on(&card.to_string()),
                    self.pick(&[30, 250, 900]),
                );
                self.browser.slip(pointer, at, slip, time);
            }
        }
        let after = self.browser.table().game;
        assert_eq!(
            (after.place(), after.played().get(game.played().len())),
            (game.place() + 1, Some(&mv))
        );
        assert!(marked(&self.browser, Mark::Selected).is_empty());
        format!("click {mv} clumsily")
    }

    /// A card that is plainly on top at some point of the screen, and that point.
    fn visible_card(&mut self) -> Option<(Card, Point)> {
        let (tab, now) = (self.browser.tab(), self.browser.now.steady);
        let geometry = tab.app.board()?.geometry;
        let drawn =
            Vec::from_iter(Card::all().filter_map(|card| Some((card, tab.drawn_at(card, now)?))));
        let in_columns = drawn
            .iter()
            .filter(|(_, at)| at.y >= geometry.columns_top());
        let (_, corner) = *self.random.choice(Vec::from_iter(in_columns))?;
        let point = Point {
            x: corner.x + geometry.card_width / 2,
            y: corner.y + geometry.card_height * 3 / 4,
        };
        let covers = |corner: &Point| {
            (0..geometry.card_width).contains(&(point.x - corner.x))
                && (0..geometry.card_height).contains(&(point.y - corner.y))
        };
        let busy = tab.busy_points(now);
        let under = drawn.iter().filter(|(_, at)| covers(at));
        let &(card, _) = under.max_by_key(|(_, at)| at.y)?;
        let is_in_column = geometry
            .hit(tab.app.board()?.position, point)
            .is_some_and(|hit| matches!(hit.slot, Slot::Column(_)));
        let is_plain = is_in_column && !busy.iter().any(covers);
        self.presses_during_motion += usize::from(is_plain && !busy.is_empty());
        is_plain.then_some((card, point))
    }

    /// Types a legal move, which is then the one that is played.
    fn type_a_move(&mut self) -> String {
        self.browser.act(PageControl::Close);
        let scene = self.browser.scene();
        let is_analysing = scene.mode.analysing().is_some();
        let Some(table) = scene
            .table
            .filter(|_| scene.mode.is_playing() || is_analysing)
        else {
            return "no game to type in".into();
        };
        let played = table.game.played().len();
        let Some(mv): Option<Move> = self.random.choice(table.game.position().legal_moves()) else {
            return "no move to type".into();
        };
        // With no card in hand, Escape closes the analysis board.
        let board = self.browser.tab().app.board();
        let holds_cards = board.is_some_and(|it| {
            it.cards
                .iter()
                .any(|card| card.marks.contains(&Mark::Selected))
        });
        // A key with no meaning ends a half-typed command as well.
        let is_escape_safe = holds_cards || !is_analysing;
        (self.browser).key(if is_escape_safe { "Escape" } else { "." });
        for key in mv.to_string().chars() {
            self.browser.key(&key.to_string());
        }
        assert_eq!(self.browser.table().game.played().get(played), Some(&mv));
        format!("type {mv}")
    }

    fn use_a_control(&mut self) -> String {
        let mut controls = CONTROLS.to_vec();
        for notice in self.browser.notices() {
            if let Notice::Found(_, line) = notice {
                controls.push(Navigate::Resume(line).into());
            }
        }
        let control = self.pick(&controls);
        if control == PlaybackControl::TakeOver.into() {
            let place = self.random.usize(..8);
            if self.browser.scene().mode.has_steps() {
                self.browser.act(PlaybackControl::Seek(place));
            }
        }
        self.browser.act(control.clone());
        format!("{control:?}")
    }

    /// Events in no sensible order, at no sensible place.
    fn fumble(&mut self) -> String {
        for _ in 0..4 {
            let pointer = self.pick(&[Browser::MOUSE, Browser::RIGHT_BUTTON, Browser::FINGER]);
            let phase = self.pick(&[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]);
            let (width, height) = self.browser.size;
            let at = Point {
                x: self.random.i32(-20..width + 20),
                y: self.random.i32(-20..height + 20),
            };
            self.browser.point(pointer, phase, at);
            let key = self.pick(&["", "", "", "v", "2", "p", "ArrowUp", "Escape", "h", "t"]);
            self.browser.key(key);
        }
        "fumble".into()
    }

    fn navigate(&mut self) -> String {
        let query = self.pick(&self.queries.clone());
        let choice = self.random.u32(..7);
        let browser = &mut self.browser;
        if matches!(choice, 0 | 1) {
            self.witness.borrow_mut().note_unload();
        }
        match choice {
            0 => browser.reload(),
            1 => browser.go_to(&query),
            2 => browser.act(Navigate::Link(query)),
            3 => browser.travel(-1),
            4 => browser.travel(1),
            _ => {
                // Two windows side by side are both visible.
                browser.set_hidden(self.random.bool());
                if browser.tabs.len() == 1 {
                    browser.open_tab(&query);
                } else {
                    browser.current = 1 - browser.current;
                    browser.set_hidden(false);
                }
            }
        }
        let names = [
            "reload",
            "load",
            "link",
            "back",
            "forward",
            "other tab",
            "other tab",
        ];
        names[choice as usize].into()
    }

    fn mishap(&mut self) -> String {
        let (browser, random) = (&mut self.browser, &mut self.random);
        let mut rarely = || random.u32(..4) == 0;
        let conduct = Conduct {
            delay: if rarely() { 6000 } else { 150 },
            is_late: rarely(),
            is_broken: rarely(),
            is_silent: rarely(),
            is_thorough: false,
        };
        let faults = Faults {
            local_full: rarely(),
            database_full: rarely(),
            database_fails: rarely(),
            database_hangs: rarely(),
            database_delay: if rarely() { 3500 } else { 30 },
            event_delay: if rarely() { 800 } else { 0 },
        };
        match random.u32(..5) {
            0 => {
                browser.conduct = conduct;
                browser.tabs[browser.current].worker.kill();
                format!("the worker dies, then {conduct:?}")
            }
            1 => {
                browser.conduct = conduct;
                format!("{conduct:?}")
            }
            2 => {
                browser.storage.faults = faults;
                self.witness.borrow_mut().note_faults(faults);
                format!("{faults:?}")
            }
            3 => {
                browser.now.wall = random.u64(1_700_000_000_000..1_900_000_000_000);
                "the clock jumps".into()
            }
            _ => {
                let sizes = [(390, 640), (780, 380), (1440, 760)];
                let (width, height) = sizes[random.usize(..3)];
                browser.resize(width, height);
                "resize".into()
            }
        }
    }
}

//! What every mode and dialog may use.

mod alarm;
mod dealer;
mod game;
mod mistakes;
mod notices;
mod outbox;
mod picture;
pub(crate) mod speech;
mod visit;
mod worker;

use freecell_game::{Game, Millis, Origin, learning::Progress};
use freecell_protocol::Answer;
use freecell_rules::Rules;
use freecell_saves::{Now, SaveEvent, Saves, Settings, Speed};
use freecell_words::{LanguageSwitch, Words};

pub(crate) use self::{
    alarm::{Alarm, Redraw},
    dealer::{DealSearch, Delivery, Order},
    game::{ChosenBy, CurrentGame, daily_query},
    mistakes::keep_mistakes,
    notices::{Notices, Subject},
    outbox::Outbox,
    visit::Visit,
    worker::{Question, Reply, Urgency},
};
use self::{
    dealer::Dealer,
    mistakes::MistakeFinder,
    worker::{Health, Worker},
};
pub use self::{
    notices::{Mistake, Notice},
    picture::{Picture, PictureState},
};
use crate::{
    effect::{Effect, Sound},
    input::Device,
};

pub(crate) struct Services {
    pub(crate) visit: Visit,
    pub(crate) language: LanguageSwitch,
    pub(crate) saves: Saves,
    /// The player's game, which waits untouched behind every mode but play. It is `None` until the
    /// first is dealt.
    pub(crate) game: Option<CurrentGame>,
    pub(crate) worker: Worker,
    pub(crate) dealer: Dealer,
    pub(crate) mistakes: MistakeFinder,
    /// The editor's picture, while the editor is closed.
    pub(crate) picture: Option<Picture>,
    pub(crate) notices: Notices,
    pub(crate) out: Outbox,
    /// The settings that the mode last followed.
    followed_settings: Settings,
}

impl Services {
    pub(crate) fn new(
        now: Now,
        visit: Visit,
        words: Words,
        saves: Saves,
        seed: u64,
        first_deal: &str,
    ) -> Services {
        let mut services = Services {
            visit,
            language: LanguageSwitch::new(words),
            followed_settings: saves.profile.settings(),
            saves,
            game: None,
            worker: Worker::new(),
            dealer: Dealer::new(seed),
            mistakes: MistakeFinder::default(),
            picture: None,
            notices: Notices::default(),
            out: Outbox::new(now),
        };
        // The build's deals are few, so only a new player is given one.
        if services.saves.library.last_origin().is_none() {
            services.dealer.offer_first(first_deal);
        }
        services
    }

    /// The lessons are offered once, to a player who has never had a game on the table.
    pub(crate) fn offer_lessons(&mut self) {
        if self.saves.library.last_origin().is_none() && !self.saves.profile.learning().offered {
            self.visit.offer_lessons();
            self.change_progress(|progress| progress.offered = true);
        }
    }

    pub(crate) fn words(&self) -> Words {
        self.language.words()
    }

    /// Turns to the language most wanted, or sends for it. Returns whether the words have changed.
    pub(crate) fn follow_language(&mut self) -> bool {
        let before = self.words();
        let wishes = self.visit.langs(self.saves.profile.settings().lang);
        if let Some(lang) = self.language.prefer(wishes) {
            self.out.push(Effect::LoadLanguage(lang));
        }
        self.words() != before
    }

    /// How fast cards travel, which the system's wish for reduced motion overrides.
    pub(crate) fn speed(&self) -> Speed {
        match self.visit.device().reduces_motion {
            true => Speed::Off,
            false => self.saves.profile.settings().speed,
        }
    }

    /// The rules of a new game: the game and the columns last played, with the cells of the settings.
    pub(crate) fn usual_rules(&self) -> Rules {
        let current = self.game.as_ref().map(|game| game.session().origin());
        let last = current.or(self.saves.library.last_origin());
        let rules = last.map_or(Rules::FREECELL, Origin::rules);
        let cells = self.saves.profile.settings().cells;
        rules.with_cells(cells).unwrap_or(rules)
    }

    /// What to ask the dealer for, with these rules or else the usual ones.
    pub(crate) fn order(&self, rules: Option<Rules>) -> Order {
        Order::of(
            rules.unwrap_or_else(|| self.usual_rules()),
            self.saves.profile.settings(),
        )
    }

    fn prepare_next_deal(&mut self) {
        let order = self.order(None);
        self.dealer
            .prepare(order, &self.saves.profile, &mut self.worker);
    }

    /// Shows a passing message.
    pub(crate) fn tell(&mut self, text: String) {
        self.notices.pass(text, self.out.time());
    }

    /// Says whether a text has reached the clipboard.
    pub(crate) fn tell_copied(&mut self, worked: bool) {
        let words = self.words();
        self.tell(if worked {
            words.copied()
        } else {
            words.copy_refused()
        });
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.saves.profile.settings().sounds {
            self.out.push(Effect::Sound(sound, 0));
        }
    }

    /// The moves of the player's game.
    pub(crate) fn own_game(&self) -> Option<&Game> {
        Some(self.game.as_ref()?.session().game())
    }

    pub(crate) fn leave_front_page_once_played(&mut self) {
        if self.own_game().is_some_and(|game| game.turns() > 0) {
            self.visit.leave_front_page();
        }
    }

    /// Saves the player's game, with its clock up to date.
    pub(crate) fn save(&mut self) {
        if let Some(game) = &mut self.game {
            game.save(self.out.now(), &mut self.saves.library);
        }
    }

    /// Notes that the coach has told the player something about their game.
    pub(crate) fn note_help(&mut self) {
        if let Some(game) = &mut self.game
            && !game.session().record().assisted
        {
            game.session_mut().note_help(self.out.now());
            self.save();
        }
    }

    /// The clock runs whenever the player's game is visible and can be played.
    pub(crate) fn run_clock(&mut self, is_playable: bool) {
        if let Some(game) = &mut self.game {
            game.run_clock(
                self.out.now(),
                is_playable && !self.visit.device().is_hidden,
            );
        }
    }

    pub(crate) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.saves.profile.learning().clone();
        change(&mut progress);
        self.saves.profile.save_learning(progress);
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        if settings.lang != self.saves.profile.settings().lang {
            self.visit.forget_link_lang();
        }
        self.saves.profile.set_settings(settings);
    }

    /// Whether the settings have changed, here or in another tab, since this was last asked.
    pub(crate) fn take_change_of_settings(&mut self) -> bool {
        let settings = self.saves.profile.settings();
        if std::mem::replace(&mut self.followed_settings, settings) == settings {
            return false;
        }
        if settings.one_tap {
            self.notices.withdraw(|it| matches!(it, Notice::OneTapTip));
        }
        self.prepare_next_deal();
        true
    }

    /// Returns what the device was like before.
    pub(crate) fn set_device(&mut self, device: Device) -> Device {
        let before = self.visit.set_device(device);
        if device.is_hidden != before.is_hidden {
            self.saves.library.set_hidden(device.is_hidden);
        }
        before
    }

    /// Starts what had to wait for the cards to be on screen.
    pub(crate) fn frame_drawn(&mut self) {
        self.saves.library.merge_earlier_formats();
        if let Some(game) = &mut self.game {
            game.assess(&mut self.worker);
        }
    }

    /// Reads a message from the worker, and says how soon it must show.
    pub(crate) fn receive(&mut self, message: &[u8]) -> (Option<Reply>, Redraw) {
        let was_fine = self.worker.health() == Health::Fine;
        let reply = self.worker.receive(message, &self.out);
        if !was_fine {
            self.report_health();
        }
        let redraw = match reply.as_ref().map(Reply::is_progress) {
            None if was_fine => Redraw::Never,
            Some(true) if was_fine => Redraw::Soon,
            _ => Redraw::Now,
        };
        (reply, redraw)
    }

    /// Takes an answer, if it is to a question that outlasts the modes.
    pub(crate) fn hear(&mut self, reply: &Reply) {
        if reply.is_failure() {
            self.notices.show(Notice::SolverFailed);
        }
        self.dealer.hear(reply, &mut self.saves.profile);
        let today = self.visit.device().today;
        self.mistakes.hear(reply, today, &mut self.saves.profile);
        let answer = (self.game.as_mut()).and_then(|game| game.hear(reply, &mut self.worker));
        if let Some(answer) = answer {
            if let Answer::Rated(_) = answer {
                self.prepare_next_deal();
            }
            self.save();
        }
    }

    /// Returns whether the player's game now has other moves on the table.
    pub(crate) fn hear_from_storage(&mut self, event: &SaveEvent) -> bool {
        match event {
            SaveEvent::GamesChanged => {
                let (now, library, worker) =
                    (self.out.now(), &mut self.saves.library, &mut self.worker);
                return (self.game.as_mut()).is_some_and(|game| game.follow(now, library, worker));
            }
            SaveEvent::FoundLate(id) => {
                let own = self.game.as_ref().map(|game| game.session().record());
                if let Some(found) = self.saves.library.games().line(id)
                    && own.is_some_and(|own| own.started.is_some() && own.id != found.record.id)
                {
                    let origin = found.record.game.clone();
                    self.notices.show(Notice::Found(origin, id.clone()));
                }
            }
            SaveEvent::CannotSave => self.notices.show(Notice::CannotSave),
            SaveEvent::CanSaveAgain => self.notices.withdraw(|it| matches!(it, Notice::CannotSave)),
            SaveEvent::SetAside(why) => self.notices.show(Notice::SetAside(*why)),
            SaveEvent::LookedUp(_) | SaveEvent::SettingsChanged | SaveEvent::LearningChanged => {}
        }
        false
    }

    /// Returns a failure for each question that the player should no longer wait for.
    pub(crate) fn worker_died(&mut self) -> Vec<Reply> {
        self.watch_worker(Worker::died)
    }

    /// Acts on the deadlines that have come. It returns the same.
    pub(crate) fn wake(&mut self) -> Vec<Reply> {
        self.notices.wake(self.out.time());
        match self.out.is_due(self.worker.deadline()) {
            true => self.watch_worker(Worker::wake),
            false => Vec::new(),
        }
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        let deadlines = [self.notices.deadline(), self.worker.deadline()];
        deadlines.into_iter().flatten().min()
    }

    pub(crate) fn restart_worker(&mut self) {
        self.worker.start_over(&mut self.out);
        self.report_health();
    }

    /// Whether the coach is answering, or about to.
    pub(crate) fn is_worker_fine(&self) -> bool {
        self.worker.health() == Health::Fine
    }

    /// A worker that has failed is not searching, though some questions are kept for it.
    pub(crate) fn has_worker_failed(&self) -> bool {
        self.worker.health() == Health::Failed
    }

    /// Sends what has been asked of the worker and of storage.
    pub(crate) fn send_requests(&mut self) {
        self.worker
            .send(self.visit.device().is_hidden, &mut self.out);
        for request in self.saves.take_requests() {
            self.out.push(Effect::Storage(request));
        }
    }

    fn watch_worker(&mut self, act: fn(&mut Worker, &mut Outbox)) -> Vec<Reply> {
        let before = self.worker.health();
        act(&mut self.worker, &mut self.out);
        if self.worker.health() != before {
            self.report_health();
        }
        self.worker.take_failures()
    }

    fn report_health(&mut self) {
        (self.notices).withdraw(|it| matches!(it, Notice::SolverSlow | Notice::SolverFailed));
        match self.worker.health() {
            Health::Fine => {}
            Health::Slow => self.notices.show(Notice::SolverSlow),
            Health::Failed => self.notices.show(Notice::SolverFailed),
        }
    }
}

//! Routes each event to the table, the open dialog or the mode, and applies what they return.

use freecell_game::Link;
use freecell_rules::Rules;
use freecell_saves::{Now, SaveEvent, Saves, Settings, Speed, Theme};
use freecell_words::Words;

use crate::{
    control::{Control, PageControl},
    dialogs::{Dialog, Dialogs},
    effect::Effect,
    event::{Event, Start, Target},
    input::{Device, KeyPress},
    modes::{ActiveMode, Mode, PictureEvent, Role, Transition},
    navigation::{Navigate, Navigator},
    scene::{Board, Enabled, TableScene},
    services::{Alarm, Notice, Redraw, Reply, Services, Visit},
    table::{Size, Table},
};

/// The page. There is one for each tab.
pub struct App {
    services: Services,
    mode: ActiveMode,
    navigator: Navigator,
    table: Table,
    dialogs: Dialogs,
    alarm: Alarm,
}

/// Everything that there is to draw around the cards.
pub struct Scene<'a> {
    /// The phrases of the current language.
    pub words: Words,
    /// The player's preferences.
    pub settings: Settings,
    /// What the device is like.
    pub device: Device,
    /// Whether the dark theme applies.
    pub is_dark: bool,
    /// Whether nothing may be animated.
    pub is_still: bool,
    /// What the table is being used for.
    pub mode: &'a Mode,
    /// The game on the table; `None` until the first is dealt.
    pub table: Option<TableScene<'a>>,
    /// How long the cards took to reach its position, in milliseconds.
    pub travel_time: i32,
    /// Whether the last move has won, and the player has not cut the celebration short.
    pub is_celebrating: bool,
    /// Which controls would do something. The others are disabled.
    pub enabled: Enabled,
    /// Whether the player is waiting for the coach.
    pub is_thinking: bool,
    /// Whether the coach is answering, or about to.
    pub can_search: bool,
    /// The messages that stay, most pressing last.
    pub notices: Vec<&'a Notice>,
    /// The passing message, with a number that changes whenever it is said anew.
    pub toast: Option<(u32, &'a str)>,
    /// The open dialog.
    pub dialog: Option<&'a Dialog>,
    /// The rules under which New game would deal.
    pub next_rules: Rules,
    /// Whether today's deal is known to be still to win.
    pub daily_awaits: bool,
    /// Whether the lessons are being offered, as they are on a first visit.
    pub offers_lessons: bool,
    /// The site's own address.
    pub site: &'a str,
    /// Whether the visit began with no query, and its first game is still untouched.
    pub is_front_page: bool,
}

impl App {
    /// Starts the page, and opens what its address names.
    pub fn new(now: Now, start: Start) -> (App, Vec<Effect>) {
        let link = Link::parse(&start.query);
        let visit = Visit::new(&start, link.lang);
        let saves = Saves::start(start.seed, start.local.unwrap_or_default());
        let mut app = App {
            services: Services::new(
                now,
                visit,
                start.words,
                saves,
                !start.seed,
                &start.first_deal,
            ),
            mode: ActiveMode::default(),
            navigator: Navigator::new(&start.query, start.on_overlay_step, start.is_reload),
            table: Table::default(),
            dialogs: Dialogs::default(),
            alarm: Alarm::default(),
        };
        // Someone who comes for a certain deal has come to play it.
        if link.origin == Ok(None) && link.daily.is_none() {
            app.services.offer_lessons();
        }
        app.navigator.start(link, &mut app.mode, &mut app.services);
        let effects = app.conclude(Redraw::Now);
        (app, effects)
    }

    /// Takes in something that happened, and returns what is to be done about it.
    pub fn update(&mut self, now: Now, event: Event) -> Vec<Effect> {
        self.services.out.set_time(now);
        let redraw = self.route(event);
        self.conclude(redraw)
    }

    fn route(&mut self, event: Event) -> Redraw {
        let (mode, services) = (&mut self.mode, &mut self.services);
        match event {
            Event::Pointer(mut pointer) => {
                pointer.on_table &= self.dialogs.shown().is_none();
                return self.table.pointer(pointer, mode, services);
            }
            Event::MouseDown { count, target } => return self.mouse_down(count, target),
            Event::Click { target, by_pointer } => return self.click(target, by_pointer),
            Event::Input(control) => self.use_control(control),
            Event::Key(press) => self.key(&press),
            Event::SlotFocused(slot) => self.table.follow_focus(slot),
            Event::Blurred => self.table.end_press(),
            Event::Resized {
                width,
                height,
                sideways,
            } => {
                return self.table.resize(Size {
                    width,
                    height,
                    sideways,
                });
            }
            Event::Device(device) => return self.device_changed(device),
            Event::FrameDrawn => {
                services.frame_drawn();
                return Redraw::Never;
            }
            Event::Woke => self.wake(),
            Event::Navigated {
                query,
                on_overlay_step,
            } => {
                self.table.finish_typed_move(mode, services);
                let had_dialog = self.dialogs.close();
                self.navigator
                    .travelled(&query, on_overlay_step, had_dialog, mode, services);
            }
            Event::Answer(message) => {
                let (reply, redraw) = services.receive(&message);
                self.hear(reply);
                return redraw;
            }
            Event::WorkerFailed => {
                let failures = services.worker_died();
                self.hear(failures);
            }
            Event::Storage(reply) => {
                services.saves.receive(reply);
                return self.dialogs.follow(services).max(Redraw::Soon);
            }
            Event::Picture(event) => self.hear_of_picture(event),
            Event::Copied(worked) if self.dialogs.shown().is_none() => services.tell_copied(worked),
            Event::Copied(worked) => self.dialogs.note_copy(worked, services),
            Event::Language(lang, words) => {
                if services.language.arrived(lang, words) {
                    // A dialog would hide the message, and its list would name the wrong language.
                    self.dialogs.close();
                    services.tell(services.words().language_failed());
                }
            }
            Event::UpdateReady => services.notices.show(Notice::Update),
        }
        Redraw::Now
    }

    fn mouse_down(&mut self, count: u32, target: Target) -> Redraw {
        let is_meant = self.table.mouse_down(count, &target);
        // A list of choices opens on the press, and a field takes the focus.
        if !is_meant || target == Target::Backdrop {
            self.services.out.push(Effect::PreventDefault);
        }
        if is_meant && target == Target::Backdrop && self.dialogs.close_by_stray_press() {
            self.table.note_acted(target);
            return Redraw::Now;
        }
        Redraw::Never
    }

    fn click(&mut self, target: Target, by_pointer: bool) -> Redraw {
        let is_covered = self.dialogs.shown().is_some();
        let (mode, services) = (&mut self.mode, &mut self.services);
        match (
            self.table.click(target, by_pointer, &mut services.out),
            is_covered,
        ) {
            (Some(Target::Control(control)), _) => self.use_control(control),
            (Some(target), false) => self.table.activate(&target, mode, services),
            (Some(_), true) | (None, _) => return Redraw::Never,
        }
        Redraw::Now
    }

    fn key(&mut self, press: &KeyPress) {
        if press.is_the_browsers() || self.dialogs.shown().is_some() {
            return;
        }
        if let Some(editing) = self.mode.editing_mut() {
            let transition = editing.key(press, &mut self.services);
            self.apply(transition);
        } else if let Some(control) = self.table.key(press, &mut self.mode, &mut self.services) {
            self.use_control(control);
        }
    }

    /// A picture opens the editor, wherever it is given.
    fn hear_of_picture(&mut self, event: PictureEvent) {
        if let PictureEvent::Given(_) = event {
            self.use_control(Navigate::Edit.into());
        }
        if let Some(editing) = self.mode.editing_mut() {
            editing.hear_of_picture(event, &mut self.services);
        }
    }

    fn use_control(&mut self, control: Control) {
        let (mode, services, dialogs) = (&mut self.mode, &mut self.services, &mut self.dialogs);
        self.table.finish_typed_move(mode, services);
        match control {
            Control::Page(control) => self.use_page_control(control),
            Control::Setting(setting) => setting.apply(services),
            Control::Show(dialog) => dialogs.open(dialog, mode, services),
            Control::Calendar(control) => dialogs.use_calendar(control),
            Control::Records(control) => dialogs.use_records(control, services),
            Control::Share(control) => dialogs.use_share(control, services),
            Control::Choose(control) => {
                let transition = dialogs.use_choice(control, services);
                self.apply(transition);
            }
            Control::Navigate(control) => {
                dialogs.close();
                self.navigator.use_control(control, mode, services);
            }
            Control::Tool(tool) => {
                dialogs.close();
                self.table.use_tool(tool, mode, services);
            }
            Control::Coach(question) => self.ask_mode(|mode, it| mode.ask_coach(question, it)),
            Control::Playback(control) => self.ask_mode(|mode, it| mode.use_playback(control, it)),
            Control::Follow(control) => self.ask_mode(|mode, it| mode.use_follow(control, it)),
            Control::Analyse(control) => self.ask_mode(|mode, it| mode.use_analyse(control, it)),
            Control::Learn(control) => self.ask_mode(|mode, it| mode.use_learn(control, it)),
            Control::Edit(control) => self.ask_mode(|mode, it| mode.use_edit(control, it)),
        }
    }

    /// Hands a control to the mode, from under any dialog.
    fn ask_mode(&mut self, act: impl FnOnce(&mut ActiveMode, &mut Services) -> Option<Transition>) {
        self.dialogs.close();
        let transition = act(&mut self.mode, &mut self.services);
        self.apply(transition);
    }

    fn use_page_control(&mut self, control: PageControl) {
        let (mode, services) = (&mut self.mode, &mut self.services);
        match control {
            PageControl::Close => _ = self.dialogs.close(),
            PageControl::Dismiss(index) => {
                if let Some(Notice::Dealing(_)) = services.notices.dismiss(index) {
                    self.navigator.stop_dealing(mode, services);
                }
            }
            PageControl::DeclineLessons => services.visit.stop_offering_lessons(),
            PageControl::Retry => {
                services.restart_worker();
                self.navigator.deal_if_empty(mode, services);
            }
            PageControl::Update => {
                services.save();
                services.out.push(Effect::AcceptUpdate);
            }
        }
    }

    fn apply(&mut self, transition: Option<Transition>) {
        if let Some(transition) = transition {
            self.navigator
                .go(transition, &mut self.mode, &mut self.services);
        }
    }

    /// Offers the coach's answers to every part. Only the one that asked can read each.
    fn hear(&mut self, replies: impl IntoIterator<Item = Reply>) {
        for reply in replies {
            let (mode, services) = (&mut self.mode, &mut self.services);
            if self.navigator.is_awaiting(&reply) {
                self.table.finish_typed_move(mode, services);
            }
            services.hear(&reply);
            self.navigator.hear(&reply, mode, services);
            let transition = mode.hear(&reply, services);
            self.apply(transition);
        }
    }

    fn device_changed(&mut self, device: Device) -> Redraw {
        let before = self.services.set_device(device);
        if device.is_hidden != before.is_hidden {
            self.table.end_press();
            self.table
                .finish_typed_move(&mut self.mode, &mut self.services);
            self.services.save();
        }
        match device == before {
            true => Redraw::Never,
            false => Redraw::Now,
        }
    }

    /// Lets each part act on its deadline, if that has come.
    fn wake(&mut self) {
        let (mode, services) = (&mut self.mode, &mut self.services);
        self.alarm.rang();
        self.table.wake(mode, services);
        if services.out.is_due(mode.deadline(services)) {
            mode.wake(services);
        }
        let failures = services.wake();
        self.hear(failures);
    }

    /// Acts on what storage has found, until that brings no more.
    fn hear_from_storage(&mut self) -> Redraw {
        let (mode, services) = (&mut self.mode, &mut self.services);
        let mut redraw = Redraw::Never;
        // The table may change, so this waits until a move on screen has joined the game.
        while self.table.preview().is_none()
            && let events @ [_, ..] = &services.saves.take_events()[..]
        {
            for item in events {
                let is_urgent = self.navigator.hear_from_storage(item, mode, services);
                let has_moved = services.hear_from_storage(item);
                if has_moved {
                    mode.follow_game(services);
                }
                let is_routine = *item == SaveEvent::GamesChanged && !is_urgent && !has_moved;
                redraw = redraw.max(if is_routine {
                    Redraw::Soon
                } else {
                    Redraw::Now
                });
            }
        }
        redraw
    }

    /// Brings everything that follows from the state into line with it, and gives the effects.
    fn conclude(&mut self, redraw: Redraw) -> Vec<Effect> {
        let redraw = redraw.max(self.hear_from_storage());
        let (mode, services) = (&mut self.mode, &mut self.services);
        let is_covered = self.dialogs.shown().is_some();
        if services.follow_language() {
            // What is being said was put into words when it was asked for.
            mode.drop_advice(services);
            services.notices.drop_toast();
        }
        if services.take_change_of_settings() {
            mode.follow_settings(services);
        }
        services.leave_front_page_once_played();
        if is_covered {
            self.table.end_celebration();
            self.table.end_press();
            mode.pause();
        }
        services.run_clock(mode.role() == Role::OwnGame && !is_covered);
        self.dialogs.follow(services);
        let entrance = self.navigator.take_entrance();
        let redraw = redraw.max(self.table.follow(entrance, mode, services));
        self.navigator.report(is_covered, mode, services);
        services.send_requests();

        if self.alarm.should_draw(redraw, services.out.time()) {
            self.table.draw(mode, services);
        }
        let deadlines = [
            self.table.deadline(),
            self.dialogs.deadline(services),
            self.navigator.deadline(services),
            mode.deadline(services),
            services.deadline(),
        ];
        self.alarm.set(&deadlines, &mut services.out);
        services.out.take()
    }

    /// Everything that there is to draw around the cards.
    pub fn scene(&self) -> Scene<'_> {
        let (mode, services) = (&self.mode, &self.services);
        let (settings, device) = (services.saves.profile.settings(), services.visit.device());
        let game = self.table.shown(mode, services);
        Scene {
            words: services.words(),
            settings,
            device,
            is_dark: settings.theme == Theme::Dark
                || settings.theme == Theme::System && device.prefers_dark,
            is_still: services.speed() == Speed::Off,
            mode: mode.get(),
            table: game.and_then(|game| mode.table(game, services)),
            travel_time: self.table.travel_time(),
            is_celebrating: self.table.is_celebrating(),
            enabled: game.map_or_else(Enabled::default, |game| mode.enabled(game, services)),
            is_thinking: mode.is_thinking(),
            can_search: !services.has_worker_failed(),
            notices: services.notices.shown().iter().collect(),
            toast: services.notices.toast(),
            dialog: self.dialogs.shown(),
            next_rules: services.usual_rules(),
            daily_awaits: !services.saves.library.is_day_won(device.today),
            offers_lessons: services.visit.offers_lessons() && mode.role() == Role::OwnGame,
            site: services.visit.site(),
            is_front_page: services.visit.is_on_front_page() && mode.role() == Role::OwnGame,
        }
    }

    /// The cards and their places, once there is a game and the table has a size.
    pub fn board(&self) -> Option<Board<'_>> {
        let mut board = self.table.board(&self.mode, &self.services)?;
        self.mode.mark(&mut board, &self.services);
        Some(board)
    }

    /// Everything that the player has, for tests to look into.
    pub fn saves(&self) -> &Saves {
        &self.services.saves
    }
}

//! The parts, wired together. Each file here routes one kind of event.
//!
//! The largest handlers are never inlined, so that a browser compiles none before it is needed.

mod answers;
mod coaching;
mod controls;
mod drawing;
mod editing;
mod keys;
mod learning;
mod listing;
mod opening;
mod playing;
mod pointer;
mod reviewing;
mod storing;
mod watching;

use freecell_game::{Game, Lang, Link, Millis};
use freecell_saves::{Library, Now, Speed};
use freecell_words::Words;

use crate::{
    address::Address,
    advice::Advice,
    alarm::{Alarm, Redraw},
    dealer::Dealer,
    dialog::Dialog,
    echo::Echo,
    effect::Effect,
    event::{Device, Event, Start},
    hand::{Hand, Press},
    mode::Mode,
    motion::{Drag, Motion, Size},
    navigation::Navigation,
    notices::{Notice, Notices},
    outbox::Outbox,
    playback::Playback,
    records::Records,
    sitting::Sitting,
    study::Tutor,
    typing::Typing,
    worker::{Topic, Worker},
};

/// The page. There is one for each tab.
pub struct App {
    visit: Visit,
    library: Library,
    /// The player's game; `None` until the first is dealt.
    sitting: Option<Sitting>,
    mode: Mode,
    dialog: Option<Dialog>,
    records: Records,
    notices: Notices,

    hand: Hand,
    typing: Typing,
    echo: Echo,
    motion: Motion,

    advice: Advice,
    tutor: Tutor,
    dealer: Dealer,
    worker: Worker,

    navigation: Navigation,
    address: Address,
    alarm: Alarm,
    out: Outbox,
}

/// Where the page is running.
struct Visit {
    site: String,
    device: Device,
    browser_lang: Option<Lang>,
    /// The language that the address asked for, until the player picks one.
    link_lang: Option<Lang>,
}

impl App {
    /// Starts the page, and opens what its address names.
    pub fn new(now: Now, start: Start) -> (App, Vec<Effect>) {
        let link = Link::parse(&start.query);
        let mut app = App {
            visit: Visit {
                site: start.site,
                device: start.device,
                browser_lang: start.browser_lang,
                link_lang: link.lang,
            },
            library: Library::start(start.seed, start.local.unwrap_or_default()),
            sitting: None,
            mode: Mode::Playing,
            dialog: None,
            records: Records::default(),
            notices: Notices::default(),
            hand: Hand::default(),
            typing: Typing::default(),
            echo: Echo::default(),
            motion: Motion::default(),
            advice: Advice::default(),
            tutor: Tutor::default(),
            dealer: Dealer::new(!start.seed),
            worker: Worker::new(start.has_worker),
            navigation: Navigation::default(),
            address: Address::new(&start.query, start.on_overlay_step),
            alarm: Alarm::default(),
            out: Outbox::new(now),
        };
        app.offer_lessons();
        app.follow(link, false);
        let effects = app.conclude(Redraw::Now);
        (app, effects)
    }

    /// Takes in something that happened, and returns what is to be done about it.
    pub fn update(&mut self, now: Now, event: Event) -> Vec<Effect> {
        self.out.now = now;
        let redraw = self.handle(event);
        self.conclude(redraw)
    }

    fn handle(&mut self, event: Event) -> Redraw {
        match event {
            Event::Pointer(pointer) => return self.pointer(pointer),
            Event::MouseDown { count, target } => return self.mouse_down(count, &target),
            Event::Click { target, by_pointer } => return self.click(target, by_pointer),
            Event::Answer(message) => return self.message_from_worker(&message),
            Event::Storage(reply) => return self.storage_replied(reply),
            Event::Device(device) => return self.device_changed(device),
            Event::Input(control, value) => self.use_control(control, &value),
            Event::Key(press) => self.key(&press),
            Event::SlotFocused(slot) => self.hand.follow_focus(slot),
            Event::Blurred => self.hand.press = None,
            Event::Resized {
                width,
                height,
                sideways,
            } => {
                let size = Size {
                    width,
                    height,
                    sideways,
                };
                if !self.motion.resize(size) {
                    return Redraw::Never;
                }
                self.hand.press = None;
            }
            Event::FrameDrawn => {
                self.library.migrate();
                if let Some(sitting) = &mut self.sitting {
                    sitting.assessment.begin(&mut self.worker, &mut self.out);
                }
                return Redraw::Never;
            }
            Event::Woke => self.wake(),
            Event::Navigated {
                query,
                on_overlay_step,
            } => self.travelled(&query, on_overlay_step),
            Event::WorkerFailed => self.watch_worker(Worker::died),
            Event::Copied(worked) => self.copied(worked),
            Event::UpdateReady => self.notices.show(Notice::Update),
        }
        Redraw::Now
    }

    fn device_changed(&mut self, device: Device) -> Redraw {
        let before = std::mem::replace(&mut self.visit.device, device);
        if device.is_hidden != before.is_hidden {
            self.library.set_hidden(device.is_hidden);
            self.hand.press = None;
            self.finish_typed_move();
            self.save();
        }
        self.follow_date(before.today);
        if device == before {
            Redraw::Never
        } else {
            Redraw::Now
        }
    }

    /// Acts on each deadline that has come.
    fn wake(&mut self) {
        self.alarm.rang();
        if self.out.is_due(self.typing.deadline()) {
            self.finish_typed_move();
        }
        if self.out.is_due(self.hold_deadline()) {
            self.hold();
        }
        if self.out.is_due(self.playback_deadline()) {
            self.step_playback(Playback::advance);
        }
        if self.out.is_due(self.notices.deadline()) {
            self.notices.drop_toast();
        }
        if self.out.is_due(self.dealer.deadline()) {
            self.dealer.wake();
        }
        if self.out.is_due(self.worker.deadline()) {
            self.watch_worker(Worker::wake);
        }
    }

    fn hold_deadline(&self) -> Option<Millis> {
        self.hand.press.as_ref().and_then(Press::deadline)
    }

    fn playback_deadline(&self) -> Option<Millis> {
        self.mode.playback().and_then(Playback::deadline)
    }

    /// Brings everything that follows from the state into line with it, and gives the effects.
    fn conclude(&mut self, redraw: Redraw) -> Vec<Effect> {
        let redraw = redraw.max(self.hear_from_library());
        self.run_clock();
        self.report_dealing();
        self.records
            .follow(self.dialog.as_ref(), &self.library, self.visit.device);
        let is_hidden = self.visit.device.is_hidden;
        (self.worker).set_paused(Topic::Proof, is_hidden, &mut self.out);
        self.show_address();
        let requests = self.library.take_requests();
        (self.out.effects).extend(requests.into_iter().map(Effect::Storage));

        if self.alarm.should_draw(redraw, self.out.time()) {
            self.draw();
        }
        let deadlines = [
            self.typing.deadline(),
            self.hold_deadline(),
            self.playback_deadline(),
            self.notices.deadline(),
            self.dealer.deadline(),
            self.worker.deadline(),
            self.next_second(),
            self.next_date_check(),
        ];
        self.alarm.set(&deadlines, &mut self.out);
        self.out.take()
    }

    fn draw(&mut self) {
        let drag = (self.hand.press.as_ref()).and_then(|press| {
            let (held, offset) = (press.dragged()?, press.offset());
            Some(Drag { held, offset })
        });
        if let Some(position) = self.shown().map(|game| game.position().clone()) {
            let speed = self.speed();
            self.motion.show(&position, drag, speed, &mut self.out);
        }
        self.out.push(match drag {
            Some(_) => Effect::DrawBoard,
            None => Effect::Draw,
        });
    }

    /// The game on the table: the one being watched, or else the player's.
    fn shown(&self) -> Option<&Game> {
        match &self.mode {
            Mode::Playing => self.typing.preview().or(self.own_game()),
            Mode::Learning(study) => self.typing.preview().or(Some(study.exercise.game())),
            Mode::Editing(_) => None,
            Mode::Watching(_) | Mode::Reviewing(_) => Some(&self.mode.playback()?.game),
        }
    }

    fn own_game(&self) -> Option<&Game> {
        Some(self.sitting.as_ref()?.session.game())
    }

    fn words(&self) -> Words {
        let chosen = self.visit.link_lang.or(self.library.settings().lang);
        Words(chosen.or(self.visit.browser_lang).unwrap_or_default())
    }

    /// How fast cards travel, which the system's wish for reduced motion overrides.
    fn speed(&self) -> Speed {
        if self.visit.device.reduces_motion {
            Speed::Off
        } else {
            self.library.settings().speed
        }
    }

    /// Shows a passing message.
    fn tell(&mut self, text: String) {
        self.notices.pass(text, self.out.time());
    }
}

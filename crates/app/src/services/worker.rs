//! Questions to the coach's worker, which is watched and restarted if it dies.

use std::rc::{Rc, Weak};

use freecell_game::Millis;
use freecell_protocol::{Answer, Request, Tagged, decode, encode};

use super::outbox::Outbox;
use crate::effect::Effect;

/// How long a worker may stay silent before it is taken for dead. It doubles at each restart, in
/// case the device is only slow.
const SILENCE_MS: Millis = 4000;
/// The same before its first message, when it may still be downloading.
const FIRST_SILENCE_MS: Millis = 15_000;
/// After this many restarts with no question settled, the worker has failed.
const RESTARTS: u32 = 3;
/// How long a failed worker is left before it is tried again unasked.
const RETRY_MS: Millis = 20_000;

/// A question to the coach. Whoever asked holds it, and dropping it cancels it, so that a late
/// answer goes unheard. The default is no question.
#[derive(Debug, Default)]
pub(crate) struct Question(Rc<u32>);

impl Question {
    /// Whether answers are still to come.
    pub(crate) fn is_open(&self) -> bool {
        Rc::weak_count(&self.0) > 0
    }

    /// What the reply says, if it is to this question.
    pub(crate) fn answer(&self, reply: &Reply) -> Option<Answer> {
        (reply.0.id == *self.0).then(|| reply.0.body.clone())
    }
}

/// An answer, which only its [`Question`] can read.
pub(crate) struct Reply(Tagged<Answer>);

impl Reply {
    /// Whether it is one of a stream, which need not be drawn one by one.
    pub(super) fn is_progress(&self) -> bool {
        !self.0.body.is_last() && !matches!(self.0.body, Answer::Par(_))
    }

    pub(super) fn is_failure(&self) -> bool {
        matches!(self.0.body, Answer::Failed(_))
    }
}

/// How the worker is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Fine,
    /// It has been starting for some time.
    Slow,
    /// Restarting it has not helped. The questions are kept for when it comes back.
    Failed,
}

/// What becomes of a question that cannot be answered at once.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Urgency {
    /// The player is waiting. If the worker fails, so does the question, whose answer would come as
    /// a surprise later.
    Awaited,
    /// It is kept through any failure of the worker.
    Ordinary,
    /// It is kept too, and its long search waits while the tab is hidden.
    Background,
}

/// What the current worker has been told of a question.
#[derive(Clone, Copy, PartialEq)]
enum Told {
    Nothing,
    ToAnswer,
    ToPause,
}

struct Asked {
    id: u32,
    holder: Weak<u32>,
    message: Vec<u8>,
    urgency: Urgency,
    told: Told,
}

pub(crate) struct Worker {
    asked: Vec<Asked>,
    last_id: u32,
    is_running: bool,
    has_spoken: bool,
    /// Since when an answer has been awaited with no sign of life.
    silent_since: Millis,
    restarts: u32,
    health: Health,
}

impl Worker {
    pub(crate) fn new() -> Worker {
        Worker {
            asked: Vec::new(),
            last_id: 0,
            is_running: false,
            has_spoken: false,
            silent_since: 0,
            restarts: 0,
            health: Health::Fine,
        }
    }

    pub(crate) fn health(&self) -> Health {
        self.health
    }

    pub(crate) fn ask(&mut self, body: Request, urgency: Urgency) -> Question {
        self.last_id += 1;
        let (id, question) = (self.last_id, Question(Rc::new(self.last_id)));
        self.asked.push(Asked {
            id,
            holder: Rc::downgrade(&question.0),
            message: encode(&Tagged { id, body }),
            urgency,
            told: Told::Nothing,
        });
        question
    }

    /// Tells the worker which questions have been dropped, asked, paused or taken up again.
    pub(super) fn send(&mut self, is_hidden: bool, out: &mut Outbox) {
        let post = |id, body| Effect::Ask(encode(&Tagged { id, body }));
        for dropped in self
            .asked
            .extract_if(.., |it| it.holder.strong_count() == 0)
        {
            if self.is_running && dropped.told != Told::Nothing {
                out.push(post(dropped.id, Request::Cancel));
            }
        }
        // An idle worker says nothing, so its silence counts from its next question.
        if !self.is_waiting() {
            self.silent_since = out.time();
        }
        if !self.is_running && self.asked.iter().any(|it| it.told == Told::Nothing) {
            self.retry(out);
        }
        for asked in &mut self.asked {
            let (wanted, request) = match is_hidden && asked.urgency == Urgency::Background {
                true => (Told::ToPause, Request::Pause),
                false => (Told::ToAnswer, Request::Resume),
            };
            if asked.told == Told::Nothing {
                out.push(Effect::Ask(asked.message.clone()));
                asked.told = Told::ToAnswer;
            }
            if std::mem::replace(&mut asked.told, wanted) != wanted && self.is_running {
                out.push(post(asked.id, request));
            }
        }
    }

    /// Reads a message. Any is a sign of life; only an answer to a live question is returned.
    pub(super) fn receive(&mut self, message: &[u8], out: &Outbox) -> Option<Reply> {
        (self.has_spoken, self.silent_since) = (true, out.time());
        self.health = Health::Fine;
        let reply: Tagged<Answer> = decode(message).ok()?;
        let index = self.asked.iter().position(|asked| asked.id == reply.id)?;
        if reply.body.is_last() {
            self.asked.remove(index);
            self.restarts = 0;
        }
        Some(Reply(reply))
    }

    /// Once it has failed and is not being tried again, ends what the player was waiting for.
    pub(super) fn take_failures(&mut self) -> Vec<Reply> {
        let has_given_up = self.health == Health::Failed && !self.is_running;
        let failed =
            (self.asked).extract_if(.., |it| has_given_up && it.urgency == Urgency::Awaited);
        let body = Answer::Failed("the worker does not answer".into());
        failed
            .map(|Asked { id, .. }| {
                Reply(Tagged {
                    id,
                    body: body.clone(),
                })
            })
            .collect()
    }

    /// The worker threw an error, or could not be loaded.
    pub(super) fn died(&mut self, out: &mut Outbox) {
        self.is_running = false;
        if self.restarts >= RESTARTS {
            (self.health, self.silent_since) = (Health::Failed, out.time());
        } else if self.is_waiting() {
            self.restarts += 1;
            self.restart(out);
        }
    }

    /// The player asks to try again, so the next failure is news.
    pub(super) fn start_over(&mut self, out: &mut Outbox) {
        self.health = Health::Fine;
        self.retry(out);
    }

    /// Starts the worker afresh, with all its chances.
    fn retry(&mut self, out: &mut Outbox) {
        self.restarts = 0;
        self.restart(out);
    }

    /// A worker that the browser kills sends no event, so silence is the only sign.
    pub(super) fn deadline(&self) -> Option<Millis> {
        let wait = match (self.is_running, self.has_spoken, self.health) {
            (false, ..) => RETRY_MS,
            (true, true, _) => SILENCE_MS << self.restarts,
            (true, false, Health::Fine) => SILENCE_MS,
            (true, false, _) => FIRST_SILENCE_MS << self.restarts,
        };
        self.is_waiting().then_some(self.silent_since + wait)
    }

    /// The deadline has come.
    pub(super) fn wake(&mut self, out: &mut Outbox) {
        match (self.is_running, self.has_spoken, self.health) {
            (false, ..) => self.retry(out),
            (true, false, Health::Fine) => self.health = Health::Slow,
            (true, ..) => self.died(out),
        }
    }

    fn restart(&mut self, out: &mut Outbox) {
        (self.is_running, self.has_spoken) = (true, false);
        self.silent_since = out.time();
        out.push(Effect::RestartWorker);
        for asked in &mut self.asked {
            asked.told = Told::Nothing;
        }
    }

    /// A worker that the player has been warned about is waited for, so that the warning can end.
    fn is_waiting(&self) -> bool {
        self.health != Health::Fine || self.asked.iter().any(|it| it.told == Told::ToAnswer)
    }
}

//! Questions to the coach's worker, which is watched and restarted if it dies.

use freecell_game::Millis;
use freecell_protocol::{Answer, Request, Tagged, decode, encode};

use crate::{effect::Effect, outbox::Outbox};

/// How long a worker may stay silent before it is taken for dead. It doubles at each restart, in
/// case the device is only slow.
const SILENCE_MS: Millis = 4000;
/// The same before its first message, when it may still be downloading.
const FIRST_SILENCE_MS: Millis = 15_000;
/// After this many restarts with no question settled, the worker has failed.
const RESTARTS: u32 = 3;
/// How long a failed worker is left before it is tried again unasked.
const RETRY_MS: Millis = 20_000;

/// What a question is about. A new question replaces the last one on its topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The deal that the player is waiting for.
    Deal,
    /// The deal after this one.
    NextDeal,
    /// Whether a link is really a daily deal.
    Daily,
    /// A first par, and the rating.
    Assessment,
    /// The shortest win.
    Proof,
    /// The goals along the par's win.
    Goals,
    /// The live verdict.
    Verdict,
    /// A hint, the way back, or a solution to watch.
    Advice,
    /// The points of a review.
    Review,
    /// Whether moves that were taken back had lost the game, for a review.
    UndoneLoss,
    /// The puzzle that the player is waiting for.
    Puzzle,
    /// The position of a lesson or a puzzle.
    Check,
    /// The board in the editor.
    Draft,
    /// The move that lost a game, to bring back as a puzzle.
    LosingMove,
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

struct Question {
    id: u32,
    topic: Topic,
    message: Vec<u8>,
    is_paused: bool,
}

pub(crate) struct Worker {
    questions: Vec<Question>,
    last_id: u32,
    is_running: bool,
    has_spoken: bool,
    /// Since when an answer has been awaited with no sign of life.
    silent_since: Millis,
    restarts: u32,
    health: Health,
}

impl Worker {
    pub(crate) fn new(is_running: bool) -> Worker {
        Worker {
            questions: Vec::new(),
            last_id: 0,
            is_running,
            has_spoken: false,
            silent_since: 0,
            restarts: 0,
            health: Health::Fine,
        }
    }

    pub(crate) fn health(&self) -> Health {
        self.health
    }

    /// Whether it has failed, and is not being tried again just now.
    pub(crate) fn has_given_up(&self) -> bool {
        self.health == Health::Failed && !self.is_running
    }

    pub(crate) fn is_asking(&self, topic: Topic) -> bool {
        self.questions.iter().any(|asked| asked.topic == topic)
    }

    pub(crate) fn ask(&mut self, topic: Topic, body: Request, out: &mut Outbox) {
        self.cancel(topic, out);
        self.begin_waiting(out);
        self.last_id += 1;
        let message = encode(&Tagged {
            id: self.last_id,
            body,
        });
        self.questions.push(Question {
            id: self.last_id,
            topic,
            message: message.clone(),
            is_paused: false,
        });
        if self.is_running {
            out.push(Effect::Ask(message));
        } else {
            self.retry(out);
        }
    }

    /// Drops the question on a topic, so that a late answer goes unheard.
    pub(crate) fn cancel(&mut self, topic: Topic, out: &mut Outbox) {
        if let Some(index) = self.questions.iter().position(|asked| asked.topic == topic) {
            let id = self.questions.remove(index).id;
            self.post(id, Request::Cancel, out);
        }
    }

    /// Sets the question on a topic aside, or takes it up again.
    pub(crate) fn set_paused(&mut self, topic: Topic, is_paused: bool, out: &mut Outbox) {
        let differs = |asked: &Question| asked.topic == topic && asked.is_paused != is_paused;
        let Some(index) = self.questions.iter().position(differs) else {
            return;
        };
        self.begin_waiting(out);
        self.questions[index].is_paused = is_paused;
        let request = if is_paused {
            Request::Pause
        } else {
            Request::Resume
        };
        self.post(self.questions[index].id, request, out);
    }

    /// Reads a message. Any is a sign of life; only an answer to a live question is returned.
    pub(crate) fn receive(&mut self, message: &[u8], out: &Outbox) -> Option<(Topic, Answer)> {
        (self.has_spoken, self.silent_since) = (true, out.time());
        self.health = Health::Fine;
        let Tagged::<Answer> { id, body } = decode(message).ok()?;
        let index = self.questions.iter().position(|asked| asked.id == id)?;
        let topic = self.questions[index].topic;
        if body.is_last() {
            self.questions.remove(index);
            self.restarts = 0;
        }
        Some((topic, body))
    }

    /// The worker threw an error, or could not be loaded.
    pub(crate) fn died(&mut self, out: &mut Outbox) {
        self.is_running = false;
        if self.restarts >= RESTARTS {
            (self.health, self.silent_since) = (Health::Failed, out.time());
        } else if self.is_waiting() {
            self.restarts += 1;
            self.restart(out);
        }
    }

    /// The player asks to try again, so the next failure is news.
    pub(crate) fn start_over(&mut self, out: &mut Outbox) {
        self.health = Health::Fine;
        self.retry(out);
    }

    /// Starts the worker afresh, with all its chances.
    fn retry(&mut self, out: &mut Outbox) {
        self.restarts = 0;
        self.restart(out);
    }

    /// A worker that the browser kills sends no event, so silence is the only sign.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        let wait = match (self.is_running, self.has_spoken, self.health) {
            (false, ..) => RETRY_MS,
            (true, true, _) => SILENCE_MS << self.restarts,
            (true, false, Health::Fine) => SILENCE_MS,
            (true, false, _) => FIRST_SILENCE_MS << self.restarts,
        };
        self.is_waiting().then_some(self.silent_since + wait)
    }

    /// The deadline has come.
    pub(crate) fn wake(&mut self, out: &mut Outbox) {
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
        for question in &self.questions {
            out.push(Effect::Ask(question.message.clone()));
            if question.is_paused {
                self.post(question.id, Request::Pause, out);
            }
        }
    }

    /// A worker that the player has been warned about is waited for, so that the warning can end.
    fn is_waiting(&self) -> bool {
        self.health != Health::Fine || self.questions.iter().any(|asked| !asked.is_paused)
    }

    /// An idle worker says nothing, so its silence counts from its next question.
    fn begin_waiting(&mut self, out: &Outbox) {
        if !self.is_waiting() {
            self.silent_since = out.time();
        }
    }

    fn post(&self, id: u32, body: Request, out: &mut Outbox) {
        if self.is_running {
            out.push(Effect::Ask(encode(&Tagged { id, body })));
        }
    }
}

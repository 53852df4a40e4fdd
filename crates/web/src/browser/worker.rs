//! The line to the coach's Web Worker, which is restarted if it dies.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use freecell_protocol::{Answer, Request, Tagged};
use web_sys::{Element, Event, MessageEvent, Worker};

use super::{dom, time};

/// How long a worker may stay silent before it is taken for dead. It doubles at each restart, in
/// case the device is only slow.
const SILENCE_MS: i32 = 4000;
/// The same before its first answer, when it may still be downloading.
const FIRST_SILENCE_MS: i32 = 15_000;
/// After this many restarts with no question settled, the questions fail.
const RESTARTS: u32 = 3;

/// What a question is about. A new question replaces the last one on its topic.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Topic {
    /// The deal that the player is waiting for.
    Deal,
    /// The deal after this one.
    NextDeal,
    /// Whether a link is really a daily deal.
    Daily,
    Assess,
    Verdict,
    /// A hint, the way back, or a solution to watch.
    Advice,
    Review,
}

struct Question {
    id: u32,
    topic: Topic,
    message: String,
    on_answer: Rc<dyn Fn(Answer)>,
}

#[derive(Default)]
pub(crate) struct Coach {
    worker: RefCell<Option<Worker>>,
    questions: RefCell<Vec<Question>>,
    last_id: Cell<u32>,
    has_answered: Cell<bool>,
    restarts: Cell<u32>,
    /// Counts signs of life, so that a timer can tell whether there has been one since it was set.
    pulse: Cell<u32>,
}

impl Coach {
    /// Takes charge of a worker.
    pub(crate) fn adopt(&'static self, worker: Worker) {
        dom::listen(&worker, "message", |event: MessageEvent| {
            self.receive(&event)
        });
        let failing = worker.clone();
        dom::listen(&worker, "error", move |event: Event| {
            event.prevent_default();
            if self.worker.borrow().as_ref() == Some(&failing) {
                self.restart();
            }
        });
        *self.worker.borrow_mut() = Some(worker);
        self.has_answered.set(false);
    }

    /// Asks a question. `on_answer` gets each answer, unless the question is replaced or cancelled.
    pub(crate) fn ask(
        &'static self,
        topic: Topic,
        request: Request,
        on_answer: impl Fn(Answer) + 'static,
    ) {
        self.send(topic, request, Rc::new(on_answer));
    }

    pub(crate) fn is_asking(&self, topic: Topic) -> bool {
        self.questions
            .borrow()
            .iter()
            .any(|question| question.topic == topic)
    }

    /// Drops the question on a topic, so that a late answer goes unheard.
    pub(crate) fn cancel(&self, topic: Topic) {
        let index = self
            .questions
            .borrow()
            .iter()
            .position(|question| question.topic == topic);
        if let Some(index) = index {
            let question = self.questions.borrow_mut().remove(index);
            self.post(&encode(question.id, Request::Cancel));
        }
    }

    fn send(&'static self, topic: Topic, request: Request, on_answer: Rc<dyn Fn(Answer)>) {
        self.cancel(topic);
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        let message = encode(id, request);
        self.post(&message);
        self.questions.borrow_mut().push(Question {
            id,
            topic,
            message,
            on_answer,
        });
        if self.worker.borrow().is_none() {
            self.restart();
        } else if self.questions.borrow().len() == 1 {
            self.watch();
        }
    }

    fn post(&self, message: &str) {
        if let Some(worker) = &*self.worker.borrow() {
            // A message that is lost is sent again when the silence is noticed.
            let _ = worker.post_message(&message.into());
        }
    }

    fn receive(&'static self, event: &MessageEvent) {
        // Any message is a sign of life; some are nothing more.
        self.has_answered.set(true);
        self.watch();
        let text = event.data().as_string().unwrap_or_default();
        let Ok(Tagged::<Answer> { id, body }) = serde_json::from_str(&text) else {
            return;
        };

        let mut questions = self.questions.borrow_mut();
        let Some(index) = questions.iter().position(|question| question.id == id) else {
            return;
        };
        let on_answer = Rc::clone(&questions[index].on_answer);
        if body.is_last() {
            questions.remove(index);
            self.restarts.set(0);
        }
        drop(questions);
        on_answer(body);
    }

    /// A worker that the browser kills sends no event, so silence is the only sign.
    fn watch(&'static self) {
        let pulse = self.pulse.get().wrapping_add(1);
        self.pulse.set(pulse);
        let silence = if self.has_answered.get() {
            SILENCE_MS
        } else {
            FIRST_SILENCE_MS
        };
        time::after(silence << self.restarts.get(), move || {
            if self.pulse.get() == pulse && !self.questions.borrow().is_empty() {
                self.restart();
            }
        });
    }

    fn restart(&'static self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
        if self.questions.borrow().is_empty() {
            return;
        }
        let restarts = self.restarts.get() + 1;
        match script_url()
            .filter(|_| restarts <= RESTARTS)
            .map(|url| Worker::new(&url))
        {
            Some(Ok(worker)) => {
                self.restarts.set(restarts);
                self.adopt(worker);
                self.questions
                    .borrow()
                    .iter()
                    .for_each(|question| self.post(&question.message));
                self.watch();
            }
            _ => {
                self.restarts.set(0);
                for question in self.questions.take() {
                    (question.on_answer)(Answer::Failed("the worker does not start".into()));
                }
            }
        }
    }
}

fn script_url() -> Option<String> {
    dom::find::<Element>("meta[name=worker]")?.get_attribute("content")
}

fn encode(id: u32, body: Request) -> String {
    serde_json::to_string(&Tagged { id, body }).unwrap_or_default()
}

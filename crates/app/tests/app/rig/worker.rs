//! The real coach behind a worker that can be slow, late or dead.

use std::{collections::BTreeMap, sync::Mutex};

use freecell_app::Event;
use freecell_coach::Coach;
use freecell_game::Millis;
use freecell_protocol::{Answer, Request, Tagged, WayBack, decode, encode};

const HEARTBEAT_MS: Millis = 1000;
/// Where searches are kept short, a position with more cards than this counts as large.
const SMALL: usize = 24;

/// How a worker behaves.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Conduct {
    /// How long each request takes.
    pub(crate) delay: Millis,
    /// Whether it answers requests that have been cancelled.
    pub(crate) is_late: bool,
    /// Whether it fails to load.
    pub(crate) is_broken: bool,
    /// Whether it says nothing at all, as one that is killed or still downloading.
    pub(crate) is_silent: bool,
    /// Whether it does all that it is asked. If not, it draws from a few deals only, and makes no
    /// long search on a large position.
    pub(crate) is_thorough: bool,
}

#[derive(Default)]
pub(crate) struct Worker {
    /// Every request that it has been sent.
    pub(crate) requests: Vec<Request>,
    /// When each event is due, and the request that it answers.
    queue: Vec<(Millis, u32, Event)>,
    is_dead: bool,
}

impl Worker {
    /// It stops for good, with no event.
    pub(crate) fn kill(&mut self) {
        self.is_dead = true;
        self.queue.clear();
    }

    pub(super) fn restart(&mut self, now: Millis, conduct: Conduct) {
        self.kill();
        self.is_dead = conduct.is_broken || conduct.is_silent;
        if conduct.is_broken {
            self.queue.push((now + 20, 0, Event::WorkerFailed));
        } else if !conduct.is_silent {
            self.queue.push((now + 1, 0, Event::Answer(Vec::new())));
        }
    }

    pub(super) fn receive(&mut self, message: &[u8], now: Millis, conduct: Conduct) {
        let Tagged::<Request> { id, body } = decode(message).unwrap();
        self.requests.push(body.clone());
        if body == Request::Cancel && !conduct.is_late {
            self.queue.retain(|&(_, asked, _)| asked != id);
        }
        if self.is_dead || matches!(body, Request::Cancel | Request::Pause | Request::Resume) {
            return;
        }
        let due = now + 2 + conduct.delay;
        for beat in (now + HEARTBEAT_MS..due).step_by(HEARTBEAT_MS as usize) {
            self.queue.push((beat, id, Event::Answer(Vec::new())));
        }
        let deals = (self.requests.iter()).filter(|it| matches!(it, Request::Deal { .. }));
        let answers = match conduct.is_thorough {
            true => answers_to(body),
            false => frugal_answers_to(body, deals.count()),
        };
        for body in answers {
            let message = encode(&Tagged { id, body });
            self.queue.push((due, id, Event::Answer(message)));
        }
    }

    pub(super) fn next_due(&self) -> Option<Millis> {
        self.queue.iter().map(|&(due, ..)| due).min()
    }

    pub(super) fn due(&mut self, now: Millis) -> Option<Event> {
        let earliest = self.next_due().filter(|&due| due <= now)?;
        let index = self.queue.iter().position(|&(due, ..)| due == earliest)?;
        Some(self.queue.remove(index).2)
    }
}

/// All that the coach says to a request. It always says the same, so it is asked once.
pub(crate) fn answers_to(body: Request) -> Vec<Answer> {
    static KNOWN: Mutex<BTreeMap<Vec<u8>, Vec<Answer>>> = Mutex::new(BTreeMap::new());
    let request = Tagged { id: 1, body };
    let key = encode(&request);
    if let Some(answers) = KNOWN.lock().unwrap().get(&key) {
        return answers.clone();
    }
    let mut coach = Coach::new();
    coach.ask(request);
    let steps = std::iter::from_fn(|| coach.is_busy().then(|| coach.step()));
    let answers = Vec::from_iter(steps.flatten().map(|answer| answer.body));
    KNOWN.lock().unwrap().insert(key, answers.clone());
    answers
}

fn frugal_answers_to(mut request: Request, deals_asked: usize) -> Vec<Answer> {
    match &mut request {
        Request::Deal { rules, .. }
            if rules.cell_count().get() == 0 && rules.column_count() == 6 =>
        {
            return vec![Answer::NoDeal];
        }
        Request::Deal { seed, .. } => *seed = deals_asked as u32 % 4,
        Request::Puzzle { seed, .. } => *seed %= 5,
        Request::Verdict { position, short } => *short &= position.cards_left() <= SMALL,
        Request::Prove { start, .. } if start.cards_left() > SMALL => {
            return vec![Answer::ProofEnded];
        }
        Request::Review { start, .. } if start.cards_left() > SMALL => {
            return vec![Answer::Reviewed];
        }
        Request::Analyse { start, .. } if start.cards_left() > SMALL => {
            return vec![Answer::Analysed];
        }
        Request::WayBack { start, .. } if start.cards_left() > SMALL => {
            return vec![Answer::WayBack(WayBack::Unknown)];
        }
        _ => {}
    }
    answers_to(request)
}

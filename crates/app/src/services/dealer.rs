//! Getting vetted deals: the one that the player waits for, and the one after it.

use freecell_game::{Day, Link, Millis, Origin};
use freecell_protocol::{Answer, Dealt, Difficulty, Request, Solution};
use freecell_rules::{DealNumber, Move, Rules};
use freecell_saves::{Profile, Settings};
use serde::{Deserialize, Serialize};

use super::worker::{Question, Reply, Urgency, Worker};

/// A search for a deal shows its progress once it has taken this long.
const SHOW_PROGRESS_MS: Millis = 300;
/// The stored value that holds a [`ReadyDeal`], so that neither New game nor the next visit waits
/// for the solver.
const NEXT_DEAL: &str = "next-deal";
/// The longest win that vets a deal.
const VETTED_MOVES: usize = 100;

/// The kind of deal wanted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    Random(Rules, Option<Difficulty>),
    Daily(Day),
}

impl Order {
    /// A game with these rules, of the difficulty that the settings ask for if it has any.
    pub(crate) fn of(rules: Rules, settings: Settings) -> Order {
        Order::Random(
            rules,
            settings
                .difficulty
                .filter(|_| Difficulty::is_offered(rules)),
        )
    }

    pub(crate) fn origin(self, number: DealNumber) -> Origin {
        match self {
            Order::Random(rules, _) => Origin::Deal(number, rules),
            Order::Daily(_) => Origin::Deal(number, Rules::FREECELL),
        }
    }
}

/// A vetted deal, and what it was vetted for.
pub(crate) struct Delivery {
    pub(crate) order: Order,
    pub(crate) dealt: Dealt,
}

/// A deal that was vetted ahead of time, with its win.
#[derive(Serialize, Deserialize)]
struct ReadyDeal {
    order: Order,
    number: DealNumber,
    win: Vec<Move>,
}

impl ReadyDeal {
    /// The deal of a replay's query, which is for the usual order of a new player.
    fn of_replay(query: &str) -> Option<ReadyDeal> {
        let link = Link::parse(query);
        Some(ReadyDeal {
            order: Order::of(Rules::FREECELL, Settings::default()),
            number: link.origin.ok()??.number()?,
            win: link.replay?.moves,
        })
    }

    /// The deal that was stored for this order.
    fn stored(order: Order, profile: &Profile) -> Option<ReadyDeal> {
        (profile.note(NEXT_DEAL)).filter(|ready: &ReadyDeal| ready.serves(order))
    }

    /// Whether it was vetted for this order, and the rules replay its win.
    fn serves(&self, order: Order) -> bool {
        let end = order.origin(self.number).position().after(&self.win);
        self.order == order && end.is_ok_and(|end| end.is_won()) && self.win.len() <= VETTED_MOVES
    }
}

/// The search for the deal that the player is waiting for.
pub(crate) struct DealSearch {
    order: Order,
    question: Question,
    /// Until when the wait is too short to mention.
    quiet_until: Millis,
    turned_down: u32,
}

impl DealSearch {
    pub(crate) fn question(&self) -> &Question {
        &self.question
    }

    /// Returns the deal, once it is found.
    pub(crate) fn hear(&mut self, answer: Answer) -> Option<Delivery> {
        match answer {
            Answer::Drawn(count) => self.turned_down = count,
            Answer::Dealt(dealt) => {
                return Some(Delivery {
                    order: self.order,
                    dealt,
                });
            }
            _ => {}
        }
        None
    }

    /// How many boards have been turned down, once the wait is long enough to mention.
    pub(crate) fn progress(&self, now: Millis) -> Option<u32> {
        (now >= self.quiet_until).then_some(self.turned_down)
    }

    pub(crate) fn deadline(&self, now: Millis) -> Option<Millis> {
        (now < self.quiet_until).then_some(self.quiet_until)
    }
}

pub(crate) struct Dealer {
    random: fastrand::Rng,
    /// A deal that the site's build vetted, until it is dealt.
    first: Option<ReadyDeal>,
    /// The deal after this one, while it is being vetted.
    preparing: Option<(Order, Question)>,
}

impl Dealer {
    pub(super) fn new(seed: u64) -> Dealer {
        Dealer {
            random: fastrand::Rng::with_seed(seed),
            first: None,
            preparing: None,
        }
    }

    /// Makes ready the deal that came with the page, as the query of its win's replay.
    pub(super) fn offer_first(&mut self, query: &str) {
        self.first = ReadyDeal::of_replay(query);
    }

    /// Takes the deal that was made ready for this order, if there is one.
    pub(crate) fn take_ready(&mut self, order: Order, profile: &mut Profile) -> Option<Delivery> {
        let ReadyDeal { number, win, .. } = ReadyDeal::stored(order, profile)
            .inspect(|_| profile.set_value(NEXT_DEAL, ""))
            .or_else(|| self.first.take_if(|first| first.serves(order)))?;
        let dealt = Dealt {
            number,
            solution: Solution::plain(win),
            rating: None,
        };
        Some(Delivery { order, dealt })
    }

    /// Looks for a deal, ahead of the one being made ready.
    pub(crate) fn search(
        &mut self,
        order: Order,
        urgency: Urgency,
        now: Millis,
        worker: &mut Worker,
    ) -> DealSearch {
        self.preparing = None;
        DealSearch {
            order,
            question: worker.ask(self.request(order), urgency),
            quiet_until: now + SHOW_PROGRESS_MS,
            turned_down: 0,
        }
    }

    /// Has the next deal vetted ahead of time, unless one is ready.
    pub(super) fn prepare(&mut self, order: Order, profile: &Profile, worker: &mut Worker) {
        let is_under_way =
            (self.preparing.as_ref()).is_some_and(|it| it.0 == order && it.1.is_open());
        if !is_under_way && ReadyDeal::stored(order, profile).is_none() {
            self.preparing = Some((order, worker.ask(self.request(order), Urgency::Ordinary)));
        }
    }

    pub(super) fn hear(&mut self, reply: &Reply, profile: &mut Profile) {
        if let Some((order, question)) = &self.preparing
            && let Some(Answer::Dealt(Dealt {
                number, solution, ..
            })) = question.answer(reply)
        {
            let (order, win) = (*order, solution.moves);
            profile.set_note(NEXT_DEAL, Some(&ReadyDeal { order, number, win }));
        }
    }

    /// A number for the coach to draw deals by.
    pub(crate) fn seed(&mut self) -> u32 {
        self.random.u32(..)
    }

    fn request(&mut self, order: Order) -> Request {
        match order {
            Order::Random(rules, difficulty) => Request::Deal {
                seed: self.seed(),
                rules,
                difficulty,
            },
            Order::Daily(day) => Request::Daily { day: day.number() },
        }
    }
}

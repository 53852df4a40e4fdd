//! Getting vetted deals: the one that the player waits for, and the one after it.

use freecell_game::{Day, Link, Millis, Origin};
use freecell_protocol::{Dealt, Difficulty, Request, Solution};
use freecell_rules::CellCount;
use freecell_saves::Library;

use crate::{
    outbox::Outbox,
    worker::{Topic, Worker},
};

/// A search for a deal shows its progress once it has taken this long.
const SHOW_PROGRESS_MS: Millis = 300;
/// The stored value that holds the next deal with its win, so that neither New game nor the next
/// visit waits for the solver.
const NEXT_DEAL: &str = "next-deal";
/// The longest win that vets a deal.
const VETTED_MOVES: usize = 100;

/// The kind of deal wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Random(CellCount, Option<Difficulty>),
    Daily(Day),
}

impl Order {
    /// What a stored deal begins with if it was vetted for this order.
    fn label(self) -> String {
        match self {
            Order::Random(cells, level) => {
                format!("{cells} {} ", level.map_or(0, |level| level as usize + 1))
            }
            Order::Daily(day) => format!("{day} "),
        }
    }
}

/// A vetted deal, and what it was vetted for.
pub(crate) struct Delivery {
    pub(crate) order: Order,
    pub(crate) dealt: Dealt,
}

impl Delivery {
    pub(crate) fn origin(&self) -> Origin {
        let cells = match self.order {
            Order::Random(cells, _) => cells,
            Order::Daily(_) => CellCount::STANDARD,
        };
        Origin::Deal(self.dealt.number, cells.into())
    }

    /// The deal that was stored for this order, if the rules replay its win.
    fn stored(order: Order, library: &Library) -> Option<Delivery> {
        let link = Link::parse(library.value(NEXT_DEAL)?.strip_prefix(&order.label())?);
        let (number, moves) = (link.origin.ok()??.number()?, link.replay?.moves);
        let delivery = Delivery {
            order,
            dealt: Dealt {
                number,
                solution: Solution::plain(moves),
                rating: None,
            },
        };
        let moves = &delivery.dealt.solution.moves;
        let end = delivery.origin().position().after(moves).ok()?;
        (end.is_won() && moves.len() <= VETTED_MOVES).then_some(delivery)
    }

    fn store(&self, library: &mut Library) {
        let query = self.origin().replay_query(&self.dealt.solution.moves);
        library.set_value(NEXT_DEAL, &(self.order.label() + &query));
    }
}

pub(crate) struct Dealer {
    random: fastrand::Rng,
    wanted: Option<Wanted>,
    /// What the deal after this one is being vetted for.
    preparing: Option<Order>,
    /// The date that a link claims for its deal.
    claimed: Option<Day>,
}

struct Wanted {
    order: Order,
    /// Until when the wait is too short to mention.
    quiet_until: Option<Millis>,
    turned_down: u32,
}

impl Dealer {
    pub(crate) fn new(seed: u64) -> Dealer {
        Dealer {
            random: fastrand::Rng::with_seed(seed),
            wanted: None,
            preparing: None,
            claimed: None,
        }
    }

    /// Asks for a deal, which comes at once if it was made ready.
    pub(crate) fn order(
        &mut self,
        order: Order,
        library: &mut Library,
        worker: &mut Worker,
        out: &mut Outbox,
    ) -> Option<Delivery> {
        if let Some(delivery) = Delivery::stored(order, library) {
            library.set_value(NEXT_DEAL, "");
            return Some(delivery);
        }
        // The deal that the player is waiting for comes first.
        worker.cancel(Topic::NextDeal, out);
        worker.ask(Topic::Deal, self.request(order), out);
        self.wanted = Some(Wanted {
            order,
            quiet_until: Some(out.time() + SHOW_PROGRESS_MS),
            turned_down: 0,
        });
        None
    }

    /// Whether the player is waiting for a deal.
    pub(crate) fn is_dealing(&self) -> bool {
        self.wanted.is_some()
    }

    /// Calls off the deal being waited for.
    pub(crate) fn cancel(&mut self, worker: &mut Worker, out: &mut Outbox) {
        self.wanted = None;
        worker.cancel(Topic::Deal, out);
    }

    /// Has a deal vetted ahead of time, unless one is ready.
    pub(crate) fn prepare(
        &mut self,
        order: Order,
        library: &Library,
        worker: &mut Worker,
        out: &mut Outbox,
    ) {
        let is_under_way = self.preparing == Some(order) && worker.is_asking(Topic::NextDeal);
        if self.wanted.is_none() && !is_under_way && Delivery::stored(order, library).is_none() {
            self.preparing = Some(order);
            worker.ask(Topic::NextDeal, self.request(order), out);
        }
    }

    /// A link may claim any date, so the calendar takes the coach's word and not the link's.
    pub(crate) fn check_claim(&mut self, day: Day, worker: &mut Worker, out: &mut Outbox) {
        self.claimed = Some(day);
        worker.ask(Topic::Daily, self.request(Order::Daily(day)), out);
    }

    /// Takes a deal from the coach. It is returned unless it was only being made ready.
    pub(crate) fn receive(
        &mut self,
        topic: Topic,
        dealt: Dealt,
        library: &mut Library,
    ) -> Option<Delivery> {
        let order = match topic {
            Topic::Deal => self.wanted.take()?.order,
            Topic::Daily => Order::Daily(self.claimed.take()?),
            _ => {
                let order = self.preparing.take()?;
                Delivery { order, dealt }.store(library);
                return None;
            }
        };
        Some(Delivery { order, dealt })
    }

    pub(crate) fn note_turned_down(&mut self, count: u32) {
        if let Some(wanted) = &mut self.wanted {
            wanted.turned_down = count;
        }
    }

    /// How many boards have been turned down, once the wait is long enough to mention.
    pub(crate) fn progress(&self) -> Option<u32> {
        let wanted = self.wanted.as_ref()?;
        wanted.quiet_until.is_none().then_some(wanted.turned_down)
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.wanted.as_ref()?.quiet_until
    }

    /// The deadline has come.
    pub(crate) fn wake(&mut self) {
        if let Some(wanted) = &mut self.wanted {
            wanted.quiet_until = None;
        }
    }

    /// A number for the coach to draw deals by.
    pub(crate) fn seed(&mut self) -> u32 {
        self.random.u32(..)
    }

    fn request(&mut self, order: Order) -> Request {
        match order {
            Order::Random(cells, difficulty) => Request::Deal {
                seed: self.seed(),
                cells,
                difficulty,
            },
            Order::Daily(day) => Request::Daily { day: day.number() },
        }
    }
}

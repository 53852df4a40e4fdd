//! What a scan found, in a few lines.

use std::{fmt, time::Duration};

use freecell_rules::DealNumber;
use freecell_solver::{Report, Verdict};

use crate::output::counted;

/// How many deals are named for each verdict other than `solved`.
const NAMED: usize = 20;

/// What a summary needs to know of one deal.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    deal: DealNumber,
    kind: Kind,
    /// Whether its win is proved the shortest, if that was asked and it has a win.
    is_shortest: Option<bool>,
    positions: u64,
}

#[derive(Clone, Copy)]
enum Kind {
    Solved { length: usize },
    TooLong,
    Unsolvable,
    Unknown,
}

impl Outcome {
    pub(crate) fn new(deal: DealNumber, report: &Report) -> Outcome {
        let kind = match &report.verdict {
            Verdict::Solved(moves) => Kind::Solved {
                length: moves.len(),
            },
            Verdict::TooLong(_) => Kind::TooLong,
            Verdict::Unsolvable => Kind::Unsolvable,
            Verdict::Unknown => Kind::Unknown,
        };
        Outcome {
            deal,
            kind,
            is_shortest: report.lower_bound.map(|_| report.is_shortest()),
            positions: report.positions,
        }
    }
}

#[derive(Default)]
pub(crate) struct Summary {
    deals: u64,
    positions: u64,
    solved: u64,
    total_length: u64,
    shortest_and_longest: Option<(usize, usize)>,
    too_long: Exceptions,
    unsolvable: Exceptions,
    unknown: Exceptions,
    shortest: u64,
    unproved: Exceptions,
}

impl Summary {
    pub(crate) fn add(&mut self, outcome: Outcome) {
        self.deals += 1;
        self.positions += outcome.positions;
        match outcome.is_shortest {
            Some(true) => self.shortest += 1,
            Some(false) => self.unproved.add(outcome.deal),
            None => {}
        }
        match outcome.kind {
            Kind::Solved { length } => {
                self.solved += 1;
                self.total_length += length as u64;
                let (shortest, longest) = self.shortest_and_longest.unwrap_or((length, length));
                self.shortest_and_longest = Some((shortest.min(length), longest.max(length)));
            }
            Kind::TooLong => self.too_long.add(outcome.deal),
            Kind::Unsolvable => self.unsolvable.add(outcome.deal),
            Kind::Unknown => self.unknown.add(outcome.deal),
        }
    }

    pub(crate) fn lines(&self, elapsed: Duration) -> String {
        let lengths = self
            .shortest_and_longest
            .map_or(String::new(), |(shortest, longest)| {
                let mean = self.total_length as f64 / self.solved as f64;
                format!(" (mean {mean:.2} moves, shortest {shortest}, longest {longest})")
            });
        let Summary {
            solved,
            too_long,
            unsolvable,
            unknown,
            shortest,
            unproved,
            ..
        } = self;
        let proofs = match shortest + unproved.count {
            0 => String::new(),
            _ => format!("wins proved the shortest: {shortest}; not proved: {unproved}\n"),
        };
        let seconds = elapsed.as_secs_f64();
        format!(
            "solved      {solved}{lengths}\n\
             too-long    {too_long}\n\
             unsolvable  {unsolvable}\n\
             unknown     {unknown}\n\
             {proofs}{} and {} in {seconds:.2} s: {:.1} deals a second",
            counted(self.deals, "deal"),
            counted(self.positions, "position"),
            self.deals as f64 / seconds,
        )
    }
}

/// The deals of one verdict: their count, and the first few.
#[derive(Default)]
struct Exceptions {
    count: u64,
    first: Vec<String>,
}

impl Exceptions {
    fn add(&mut self, deal: DealNumber) {
        self.count += 1;
        if self.first.len() < NAMED {
            self.first.push(deal.to_string());
        }
    }
}

impl fmt::Display for Exceptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.first.join(", ");
        match self.count {
            0 => write!(f, "0"),
            1 => write!(f, "1 (deal {first})"),
            count if count > NAMED as u64 => write!(f, "{count} (deals {first}, ...)"),
            count => write!(f, "{count} (deals {first})"),
        }
    }
}

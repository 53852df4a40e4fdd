//! What has been found of a game's positions, kept so that the next question starts from it.
//!
//! Every card goes home once, so wins differ only by their other moves, their *detours*. Neither
//! the order of the piles nor autoplay changes how many a position needs, so positions that differ
//! only in those ways share one entry.

use std::{cell::RefCell, collections::HashMap};

use freecell_protocol::Outlook;
use freecell_rules::{Move, Position};
use freecell_solver::{
    Verdict,
    sliced::{Proofs, Search},
};

use crate::{
    budgets,
    intent::{Intent, Supports, intents, replay, supports},
    tidy::one_goal_at_a_time,
    verdict::{self, Finding, Win},
};

/// A position, ready to be looked up.
#[derive(Clone)]
pub(crate) struct Spot {
    pub(crate) position: Position,
    key: Supports,
}

impl Spot {
    pub(crate) fn new(position: Position) -> Spot {
        let mut settled = position.clone();
        settled.autoplay();
        let key = supports(&settled);
        Spot { position, key }
    }

    /// Whether the two share their entry.
    pub(crate) fn is_like(&self, other: &Spot) -> bool {
        self.key == other.key
    }
}

#[derive(Default)]
struct Entry {
    best: Best,
    /// It is proved that no win has fewer.
    least_detours: usize,
}

#[derive(Default)]
enum Best {
    #[default]
    Unknown,
    Win {
        intents: Vec<Intent>,
        detours: usize,
    },
    Lost,
}

/// What is known of the positions that can be reached from one start. Nothing in it gets worse:
/// wins shorten, and bounds rise.
pub(crate) struct Notebook {
    start: Position,
    entries: RefCell<HashMap<Supports, Entry>>,
    /// The bounds of all the positions that searches for shortest wins have met on their way.
    proofs: RefCell<Proofs>,
}

impl Notebook {
    pub(crate) fn new(start: &Position) -> Notebook {
        Notebook {
            start: start.clone(),
            entries: RefCell::default(),
            proofs: RefCell::new(Proofs::new(budgets::PROOF_MEMORY)),
        }
    }

    /// Whether a new job about this game can go on with it.
    pub(crate) fn serves(&self, start: &Position) -> bool {
        self.start == *start && self.entries.borrow().len() < budgets::NOTEBOOK
    }

    fn read<T>(&self, spot: &Spot, read: impl FnOnce(&Entry) -> T) -> T {
        let entries = self.entries.borrow();
        read(entries.get(&spot.key).unwrap_or(&Entry::default()))
    }

    fn write(&self, spot: &Spot, write: impl FnOnce(&mut Entry)) {
        write(self.entries.borrow_mut().entry(spot.key).or_default());
    }

    /// How a game stands at this position, once `played` moves have led to it.
    pub(crate) fn outlook(&self, spot: &Spot, played: usize) -> Outlook {
        self.read(spot, |entry| match entry.best {
            Best::Unknown => Outlook::Unknown,
            Best::Win { detours, .. } => {
                Outlook::Total(played + spot.position.cards_left() + detours)
            }
            Best::Lost => Outlook::Lost,
        })
    }

    /// It is proved that no win from this position has fewer moves.
    pub(crate) fn lower_bound(&self, spot: &Spot) -> usize {
        spot.position.cards_left() + self.read(spot, |entry| entry.least_detours)
    }

    /// Whether the position is proved lost, or its win the shortest.
    pub(crate) fn is_proved(&self, spot: &Spot) -> bool {
        self.read(spot, |entry| match entry.best {
            Best::Unknown => false,
            Best::Win { detours, .. } => detours <= entry.least_detours,
            Best::Lost => true,
        })
    }

    /// The shortest known win, with autoplay written out.
    pub(crate) fn win(&self, spot: &Spot) -> Option<Vec<Move>> {
        self.read(spot, |entry| match &entry.best {
            Best::Win { intents, .. } => replay(&spot.position, intents),
            Best::Unknown | Best::Lost => None,
        })
    }

    /// The verdict, with a win that pursues one goal at a time.
    pub(crate) fn finding(&self, spot: &Spot) -> Finding {
        match self.win(spot) {
            Some(win) => Finding::Won(Win {
                moves: one_goal_at_a_time(&spot.position, &win, None),
                shortest: self.is_proved(spot),
            }),
            None if self.is_proved(spot) => Finding::Lost,
            None => Finding::Unknown,
        }
    }

    /// Keeps these moves if they win, unless a win as short is known.
    pub(crate) fn note_win(&self, spot: &Spot, moves: &[Move]) {
        let position = &spot.position;
        if Outlook::Total(moves.len()) < self.outlook(spot, 0)
            && let Some(win) = replay(position, &intents(position, moves))
            && win.len() <= moves.len()
        {
            let best = Best::Win {
                intents: intents(position, &win),
                detours: win.len() - position.cards_left(),
            };
            self.write(spot, |entry| entry.best = best);
        }
    }

    /// Notes a proof that no win has fewer moves than `length`.
    pub(crate) fn note_bound(&self, spot: &Spot, length: usize) {
        if length > self.lower_bound(spot) {
            let detours = length - spot.position.cards_left();
            self.write(spot, |entry| entry.least_detours = detours);
        }
    }

    /// Notes a proof that no win exists.
    pub(crate) fn note_loss(&self, spot: &Spot) {
        self.write(spot, |entry| entry.best = Best::Lost);
    }

    /// Notes a verdict. A win holds for every position along it, and so does its proof.
    pub(crate) fn note(&self, spot: &Spot, finding: &Finding) {
        match finding {
            Finding::Won(win) => self.note_line(spot, win),
            Finding::Lost => self.note_loss(spot),
            Finding::Unknown => {}
        }
    }

    fn note_line(&self, spot: &Spot, Win { moves, shortest }: &Win) {
        let mut position = spot.position.clone();
        if !position.after(moves).is_ok_and(|end| end.is_won()) {
            return;
        }
        for (index, &mv) in moves.iter().enumerate().take(budgets::LONGEST_CARRIED) {
            let (spot, rest) = (Spot::new(position.clone()), &moves[index..]);
            self.note_win(&spot, rest);
            if *shortest {
                self.note_bound(&spot, rest.len());
            }
            position.play(mv).expect("the win has just been replayed");
        }
    }

    /// A search for the shortest win, which starts from what is known.
    pub(crate) fn proof(&self, spot: &Spot, budget: u64) -> Search {
        let known = self.win(spot).unwrap_or_default();
        verdict::proof(&spot.position, &known, budget).at_least(self.lower_bound(spot))
    }

    /// Searches this many more positions of a proof, and says whether it has finished.
    pub(crate) fn advance(&self, proof: &mut Search, positions: u64) -> bool {
        proof.advance_sharing(&mut self.proofs.borrow_mut(), positions)
    }

    /// Notes what a search from this position has found.
    pub(crate) fn learn(&self, spot: &Spot, search: &Search) {
        match search.report().verdict {
            Verdict::Solved(win) | Verdict::TooLong(win) => self.note_win(spot, &win),
            Verdict::Unsolvable => self.note_loss(spot),
            Verdict::Unknown => {}
        }
        self.note_bound(spot, search.lower_bound());
    }
}

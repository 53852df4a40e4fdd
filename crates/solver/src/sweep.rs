//! The complete search: the only one that may say that no win exists.
//!
//! It visits every position that can be reached. Its three shortcuts each carry their proof: safe
//! cards go home ([`crate::cards::safe`]), moves that only reorder piles are left out
//! ([`Board::steps`]), and a position is visited once ([`crate::key`]).

use std::collections::VecDeque;

use crate::{
    board::{Board, Line, Steps},
    meter::{Meter, Stop},
    tree::{Edge, Tree},
};

const MEMORY: usize = if cfg!(target_family = "wasm") {
    256 << 20
} else {
    1 << 30
};

pub(crate) enum Swept {
    Won(Line),
    Lost,
    Unfinished,
}

#[derive(Default)]
pub(crate) struct Sweep {
    tree: Tree,
    /// The positions whose moves are yet to be tried, by [`disorder`], oldest first.
    open: Vec<VecDeque<(Board, u32)>>,
    steps: Steps,
}

fn disorder(board: &Board) -> usize {
    let s = &board.surface;
    (s.left.count_ones() + (s.left & !s.stacked).count_ones() + s.cells.count_ones()) as usize
        + 2 * usize::from(8 - s.empty)
}

impl Sweep {
    pub(crate) fn start(&mut self, root: &Board) {
        self.tree.reset(root.key);
        self.open.iter_mut().for_each(VecDeque::clear);
        self.open.resize_with(128, VecDeque::new);
        self.open[disorder(root)].push_back((*root, 0));
    }

    /// Goes on for at most this many positions.
    #[inline(always)]
    pub(crate) fn resume(&mut self, positions: u64, meter: &mut Meter) -> Result<Swept, Stop> {
        let mut lowest = 0;
        let mut waiting: usize = self.open.iter().map(VecDeque::len).sum();
        for _ in 0..positions {
            let (board, parent) = loop {
                match self.open.get_mut(lowest).map(VecDeque::pop_front) {
                    None => return Ok(Swept::Lost),
                    Some(None) => lowest += 1,
                    Some(Some(next)) => break next,
                }
            };
            meter.tick()?;
            waiting -= 1;
            if self.tree.size() as usize * 40 + waiting * size_of::<(Board, u32)>() > MEMORY / 2 {
                return Err(Stop);
            }
            for &step in board.steps(&mut self.steps) {
                if self.tree.find(board.key_after(step)).is_ok() {
                    continue;
                }
                let mut child = board;
                child.play(step);
                if let Some(number) = self.tree.insert(child.key, Edge { parent, step }) {
                    if child.is_won() {
                        return Ok(Swept::Won(self.tree.line(number)));
                    }
                    let disorder = disorder(&child);
                    self.open[disorder].push_back((child, number));
                    lowest = lowest.min(disorder);
                    waiting += 1;
                }
            }
        }
        Ok(Swept::Unfinished)
    }
}

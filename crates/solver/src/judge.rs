//! Scores boards with a network, redoing only what a move changes.

use crate::{
    board::{Board, Step, Surface},
    cards::{Cards, bit},
    features,
    network::{Lanes, Network},
};

/// A board with the sum of its cards' rows.
#[derive(Clone, Copy)]
pub struct Node {
    sum: Lanes,
    /// The board.
    pub board: Board,
}

const PLACES: usize = 512;

/// A network, and the sums of the rows of the places where cards were last seen.
pub struct Judge<'a> {
    rows: &'a [Lanes],
    names: Box<[u64; PLACES]>,
    sums: Box<[Lanes; PLACES]>,
}

impl<'a> Judge<'a> {
    /// A judge that has seen nothing yet. What it has seen changes its speed, never its scores.
    pub fn new(network: &'a Network) -> Judge<'a> {
        Judge {
            rows: &network.rows,
            names: Box::new([u64::MAX; PLACES]),
            sums: Box::new([Lanes::ZERO; PLACES]),
        }
    }

    /// The sum of the rows of one card.
    #[inline(always)]
    fn place(&mut self, card: u8, support: u8, beneath: Cards) -> &Lanes {
        let name = beneath << 12 | u64::from(support) << 6 | u64::from(card);
        let slot = (name.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - PLACES.ilog2())) as usize;
        if self.names[slot] != name {
            let mut sum = Lanes::ZERO;
            features::place_rows(
                card,
                support,
                beneath,
                #[inline(always)]
                |row| sum.add(&self.rows[row]),
            );
            (self.names[slot], self.sums[slot]) = (name, sum);
        }
        &self.sums[slot]
    }

    /// Sums a board from nothing.
    #[inline(always)]
    pub fn node(&mut self, board: &Board) -> Node {
        let mut sum = self.rows[features::cell_count_row(&board.surface)];
        board.for_each_card(
            #[inline(always)]
            |card, support, beneath| sum.add(self.place(card, support, beneath)),
        );
        Node { sum, board: *board }
    }

    /// The sum after a step, before any safe move.
    #[inline(always)]
    fn sum_after(&mut self, Node { sum, board }: &Node, step: Step) -> Lanes {
        let mut sum = *sum;
        let mut carried = board.carried(step.card, step.from);
        let (mut old, mut old_beneath) =
            (board.under(step.card), board.column(step.from) & !carried);
        let (mut new, mut new_beneath) = (step.onto, board.column(step.to));
        let mut card = step.card;
        loop {
            sum.subtract(self.place(card, old, old_beneath));
            sum.add(self.place(card, new, new_beneath));
            carried ^= bit(card);
            if carried == 0 {
                return sum;
            }
            (old, old_beneath) = (card, old_beneath | bit(card));
            (new, new_beneath) = (card, new_beneath | bit(card));
            card = carried.ilog2() as u8;
        }
    }

    /// Plays a legal step, then the safe moves.
    #[inline(always)]
    pub fn play(&mut self, node: &mut Node, step: Step) {
        let mut next = Some(step);
        while let Some(step) = next {
            node.sum = self.sum_after(node, step);
            node.board.shift(step);
            next = node.board.safe_step();
        }
    }

    /// The estimate for the board that [`Judge::play`] would make, which is seldom built.
    #[inline(always)]
    pub fn score(&mut self, node: &Node, step: Step) -> i32 {
        if node.board.is_quiet(step) {
            let sum = self.sum_after(node, step);
            self.estimate(sum, &node.board.surface_after(step))
        } else {
            let mut child = *node;
            self.play(&mut child, step);
            if child.board.is_won() {
                return -100;
            }
            self.estimate(child.sum, &child.board.surface)
        }
    }

    #[inline(always)]
    fn estimate(&self, mut sum: Lanes, surface: &Surface) -> i32 {
        let (row, output) = features::surface_rows(surface);
        sum.add(&self.rows[row]);
        sum.output(&self.rows[output])
    }
}

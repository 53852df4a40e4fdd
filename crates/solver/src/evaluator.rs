//! Scores boards with a network, redoing only what a move changes.

use crate::{
    board::{Allowed, Board, Surface},
    cards::{CELL, Cards, FLOOR, HOME, bit},
    features::{self, Aim},
    lanes::Lanes,
    network::{self, Network},
    rules::PackedRules,
    step::Step,
};

/// A board with the sum of its cards' rows.
#[derive(Clone, Copy)]
pub struct Node {
    sum: Lanes,
    /// The board.
    pub board: Board,
    /// The card that the last step moved, unless a safe move followed.
    pub just_moved: Cards,
}

impl Node {
    /// A copy, field by field. The compiler would call `memcpy` for the whole, which is slower.
    #[inline(always)]
    pub fn copy(&self) -> Node {
        Node {
            sum: self.sum,
            board: self.board,
            just_moved: self.just_moved,
        }
    }
}

/// An estimate below any other.
const WON: i32 = i32::MIN / 2;
const PLACES: usize = 1024;

/// A network, and the sums of the rows of the places where cards were last seen.
pub struct Evaluator<'a> {
    /// The rules of the boards that it scores.
    pub(crate) rules: PackedRules,
    rows: &'a [Lanes; features::ROWS],
    names: Box<[u64; PLACES]>,
    sums: Box<[Lanes; PLACES]>,
    to_build: Vec<Step>,
}

impl<'a> Evaluator<'a> {
    /// An evaluator that has seen nothing yet. What it has seen changes its speed, never its scores.
    pub fn new(network: &'a Network, rules: PackedRules) -> Evaluator<'a> {
        Evaluator {
            rules,
            rows: &network.rows,
            names: Box::new([u64::MAX; PLACES]),
            sums: Box::new([Lanes::ZERO; PLACES]),
            to_build: Vec::new(),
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
                self.rules,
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
    pub fn node(&mut self, board: &Board) -> Node {
        let mut sum = self.rows[features::cell_count_row(&board.surface)];
        board.for_each_card(
            #[inline(always)]
            |card, support, beneath| sum.add(self.place(card, support, beneath)),
        );
        Node {
            sum,
            board: *board,
            just_moved: 0,
        }
    }

    /// The sum after a step, before any safe move.
    #[inline(always)]
    fn sum_after(&mut self, Node { sum, board, .. }: &Node, step: Step) -> Lanes {
        let Step { mut card, onto } = step;
        let carried = board.carried(step);
        let (mut old, mut new) = (
            board.column_of(card) & !carried,
            if onto < FLOOR {
                board.column_of(onto)
            } else {
                0
            },
        );
        let mut sum = *sum;
        sum.subtract(self.place(card, board.under(card), old));
        match onto {
            HOME => {}
            FLOOR | CELL => sum.add(&self.rows[features::card_row(card, onto)]),
            _ => sum.add(self.place(card, onto, new)),
        }
        let mut rest = carried ^ bit(card);
        while rest != 0 {
            let support = std::mem::replace(&mut card, rest.ilog2() as u8);
            (old, new, rest) = (old | bit(support), new | bit(support), rest ^ bit(card));
            sum.subtract(self.place(card, support, old));
            sum.add(self.place(card, support, new));
        }
        sum
    }

    /// Plays a legal step, then the safe moves.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub fn play(&mut self, node: &mut Node, step: Step) {
        node.just_moved = u64::from(node.board.is_quiet(step)) << step.card;
        node.sum = self.sum_after(node, step);
        node.board.shift(step);
        while let Some(step) = node.board.safe_step() {
            node.sum = self.sum_after(node, step);
            node.board.shift(step);
        }
    }

    /// Calls `visit` with each step of [`Board::for_each_step`], the estimate for the board that
    /// it leads to, and that board's surface. Only a step that sends cards home has it built.
    #[inline(always)]
    pub fn score_steps(
        &mut self,
        aim: Aim,
        node: &Node,
        allowed: Allowed,
        mut visit: impl FnMut(Step, i32, &Surface),
    ) {
        node.board.for_each_step(
            allowed,
            #[inline(always)]
            |step| {
                if node.board.is_quiet(step) {
                    let (sum, surface) =
                        (self.sum_after(node, step), node.board.surface_after(step));
                    visit(step, self.estimate(aim, sum, &surface), &surface);
                } else {
                    self.to_build.push(step);
                }
            },
        );
        while let Some(step) = self.to_build.pop() {
            let mut child = node.copy();
            self.play(&mut child, step);
            visit(step, self.score(aim, &child), &child.board.surface);
        }
    }

    /// The estimate for a node. Lower is better, and only differences have a meaning.
    #[inline(always)]
    pub fn score(&self, aim: Aim, Node { sum, board, .. }: &Node) -> i32 {
        if board.is_won() {
            WON
        } else {
            self.estimate(aim, *sum, &board.surface)
        }
    }

    #[inline(always)]
    fn estimate(&self, aim: Aim, mut sum: Lanes, surface: &Surface) -> i32 {
        let (row, output) = features::surface_rows(aim, surface);
        sum.add(&self.rows[row]);
        network::output(&sum, &self.rows[output])
    }
}

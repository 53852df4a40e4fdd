//! What related searches for shortest wins share.
//!
//! A key ([`crate::key`]) and a graph of the bound ([`crate::graph`]) leave out one thing: where the
//! cards lie that are still as they were dealt. They mean the same in any two searches whose roots
//! agree on that, and on the table. The positions of one game all do.

use freecell_rules::Position;

use crate::{
    board::{Allowed, Board},
    bound::Bound,
    cards::Cards,
    key,
    optimal::Memory,
    precedent::Precedent,
    rules::PackedRules,
    step::Path,
};

/// What has been proved about the positions of one game, for [`Search::advance_sharing`].
///
/// All that it holds is true between two slices, so searches may take turns, or be dropped
/// unfinished. A search from an unrelated position empties it.
///
/// [`Search::advance_sharing`]: crate::sliced::Search::advance_sharing
pub struct Proofs {
    bytes: usize,
    /// What the roots of its searches have in common.
    origin: Option<Origin>,
    pub(crate) memory: Memory,
    /// The last win that was proved the shortest.
    pub(crate) precedent: Precedent,
}

impl Proofs {
    /// An empty store. It grows to at most this many bytes, or 1 MB, and then forgets what is
    /// quickest to prove again.
    pub fn new(bytes: usize) -> Proofs {
        Proofs {
            bytes,
            origin: None,
            memory: Memory::within(bytes),
            precedent: Precedent::NONE,
        }
    }

    /// A number of moves that no win from `position` goes below, found without searching.
    pub fn lower_bound(&self, position: &Position) -> usize {
        let mut board = Board::new(position);
        board.settle();
        let proved = self.joined(&board).map_or(0, |_| self.min_cost(&board));
        position.cards_left() + proved.max(Bound::of(&board)) as usize
    }

    /// Gets ready for a search from a board with no safe move.
    pub(crate) fn admit(&mut self, root: &Board) {
        let joined = self.joined(root);
        if joined.is_none() {
            *self = Proofs::new(self.bytes);
        }
        self.origin = joined.or_else(|| Some(Origin::of(root)));
    }

    /// The origin with one more root, unless they disagree.
    fn joined(&self, root: &Board) -> Option<Origin> {
        let origin = Origin::of(root);
        self.origin
            .as_ref()
            .map_or(Some(origin), |known| origin.join(known))
    }

    /// It is proved that no win from an admitted board costs less.
    pub(crate) fn min_cost(&self, board: &Board) -> u32 {
        self.memory.table.get(board.key)
    }

    /// Notes that no win from an admitted board costs less than `cost`. After any step, the rest of
    /// that cost remains. The passes never meet most of those positions, since they park late.
    pub(crate) fn note_min_cost(&mut self, board: &Board, cost: u32) {
        let mut note = |board: &Board, cost| cost > 0 && self.memory.table.raise(board.key, cost);
        note(board, cost);
        board.for_each_step(Allowed::ALL, |step| {
            let mut next = *board;
            next.play(step);
            note(&next, cost.saturating_sub(step.cost()));
        });
    }

    /// Notes a shortest win from an admitted board. What is left of it at each point is one too.
    pub(crate) fn note_shortest_win(&mut self, root: &Board, win: &Path) {
        let (mut board, mut cost) = (*root, win.cost());
        for &step in &win.0 {
            self.note_min_cost(&board, cost);
            board.play(step);
            cost -= step.cost();
        }
        self.precedent = Precedent::new(win);
    }
}

/// What gives keys and graphs their meaning.
#[derive(Clone, Copy)]
struct Origin {
    rules: PackedRules,
    cells: usize,
    columns: usize,
    /// For each card that has been seen as it was dealt, what it lay on and all that was beneath it.
    dealt: [Option<(u8, Cards)>; 52],
}

impl Origin {
    fn of(board: &Board) -> Origin {
        let (surface, rules) = (&board.surface, board.surface.rules);
        let mut dealt = [None; 52];
        board.for_each_card(|card, support, beneath| {
            if key::term(rules, card, support) == 0 {
                dealt[usize::from(card)] = Some((support, beneath));
            }
        });
        Origin {
            rules,
            cells: surface.cell_count(),
            columns: surface.column_count(),
            dealt,
        }
    }

    fn join(mut self, other: &Origin) -> Option<Origin> {
        for (own, other) in self.dealt.iter_mut().zip(other.dealt) {
            if other.is_some_and(|other| *own.get_or_insert(other) != other) {
                return None;
            }
        }
        let table = |origin: &Origin| (origin.rules, origin.cells, origin.columns);
        (table(&self) == table(other)).then_some(self)
    }
}

//! The kinds of game that have a network of their own, and the tables on which each is trained.

use freecell_rules::{Rules, Variant};
use freecell_solver::internals::PackedRules;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Kind {
    /// FreeCell and Relaxed FreeCell
    Freecell,
    /// Baker's Game
    Bakers,
    /// ForeCell
    Forecell,
    /// Seahaven Towers and Eight Off
    Seahaven,
}

impl Kind {
    pub(crate) fn rules(self) -> PackedRules {
        PackedRules::new(self.greedy_tables()[0])
    }

    /// The tables of the beam searches, in turn.
    pub(crate) fn beam_tables(self) -> [Rules; 7] {
        use Variant::*;
        match self {
            Kind::Freecell => [1, 2, 3, 4, 4, 4, 4].map(|cells| with_cells(FreeCell, cells)),
            Kind::Bakers => [3, 5, 4, 4, 4, 4, 4].map(|cells| with_cells(Bakers, cells)),
            Kind::Forecell => [ForeCell.into(); 7],
            Kind::Seahaven => std::array::from_fn(|turn| [Seahaven, EightOff][turn % 2].into()),
        }
    }

    /// The tables of the greedy searches, in turn.
    pub(crate) fn greedy_tables(self) -> [Rules; 4] {
        use Variant::*;
        match self {
            Kind::Freecell => [4, 4, 4, 3].map(|cells| with_cells(FreeCell, cells)),
            Kind::Bakers => [Bakers.into(); 4],
            Kind::Forecell => [ForeCell.into(); 4],
            Kind::Seahaven => [Seahaven, EightOff, Seahaven, EightOff].map(Rules::of),
        }
    }
}

fn with_cells(game: Variant, cells: usize) -> Rules {
    Rules::new(game, None, Some(cells)).expect("these games take up to seven cells")
}

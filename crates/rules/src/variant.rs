//! FreeCell and its relatives, by name.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A game of the family. It prints as its name, and parses from that or from fc-solve's.
///
/// What a game means is told by its [`Rules`](crate::Rules); this is only for naming it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
#[strum(parse_err_ty = ParseVariantError, parse_err_fn = ParseVariantError::new)]
pub enum Variant {
    /// FreeCell itself.
    #[default]
    #[strum(to_string = "freecell")]
    FreeCell,
    /// FreeCell in which a run of any length moves.
    #[strum(to_string = "relaxed")]
    #[strum(serialize = "relaxed_freecell", serialize = "relaxed-freecell")]
    Relaxed,
    /// FreeCell built by suit.
    #[strum(to_string = "bakers")]
    #[strum(serialize = "bakers_game", serialize = "bakers-game")]
    Bakers,
    /// The cells start full, and only a king goes to an empty column.
    #[strum(to_string = "forecell")]
    ForeCell,
    /// Eight cells, half of them full; by suit, and only a king goes to an empty column.
    #[strum(to_string = "eight-off", serialize = "eight_off")]
    EightOff,
    /// Ten columns, and two cells full; by suit, and only a king goes to an empty column.
    #[strum(to_string = "seahaven")]
    #[strum(serialize = "seahaven_towers", serialize = "seahaven-towers")]
    Seahaven,
}

impl Variant {
    /// Every game, FreeCell first.
    pub const ALL: &[Variant] = Variant::VARIANTS;

    /// Its name in commands and links, such as `eight-off`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its English title, such as "Baker's Game".
    pub const fn title(self) -> &'static str {
        match self {
            Variant::FreeCell => "FreeCell",
            Variant::Relaxed => "Relaxed FreeCell",
            Variant::Bakers => "Baker's Game",
            Variant::ForeCell => "ForeCell",
            Variant::EightOff => "Eight Off",
            Variant::Seahaven => "Seahaven Towers",
        }
    }

    /// Whether it is played only with its own numbers of columns and cells.
    pub const fn has_fixed_table(self) -> bool {
        matches!(
            self,
            Variant::ForeCell | Variant::EightOff | Variant::Seahaven
        )
    }
}

/// Text that names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game is one of {}", Variant::ALL.iter().map(|game| game.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseVariantError;

impl ParseVariantError {
    fn new(_text: &str) -> ParseVariantError {
        ParseVariantError
    }
}

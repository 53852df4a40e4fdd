//! Where a game begins, and the query that names it.

use std::fmt;

use freecell_rules::{CellCount, DealNumber, Move, Position, Rules, Variant};
use serde::{Deserialize, Serialize};

/// Where a game begins. It prints as the query that names it, which is also its key in a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Origin {
    /// A numbered deal.
    Deal(DealNumber, Rules),
    /// A custom board.
    Board(Box<Position>),
}

impl Origin {
    /// The game that starts from a position: its deal, if that is one of the first ten million.
    pub fn of(position: Position) -> Origin {
        match position.deal_number() {
            Some(number) => Origin::Deal(number, position.rules()),
            None => Origin::Board(Box::new(position)),
        }
    }

    /// The starting position.
    pub fn position(&self) -> Position {
        match self {
            Origin::Deal(number, rules) => rules.deal(*number),
            Origin::Board(position) => (**position).clone(),
        }
    }

    /// The deal's number, unless it is a custom board.
    pub fn number(&self) -> Option<DealNumber> {
        match self {
            Origin::Deal(number, _) => Some(*number),
            Origin::Board(_) => None,
        }
    }

    /// The game, and its table.
    pub fn rules(&self) -> Rules {
        match self {
            Origin::Deal(_, rules) => *rules,
            Origin::Board(position) => position.rules(),
        }
    }

    /// How many cells the table has.
    pub fn cells(&self) -> CellCount {
        self.rules().cell_count()
    }

    /// The same cards with another number of cells, unless they or the game do not allow it.
    pub fn with_cells(&self, cells: CellCount) -> Option<Origin> {
        match self {
            Origin::Deal(number, rules) => Some(Origin::Deal(*number, rules.with_cells(cells)?)),
            Origin::Board(position) => position.with_cells(cells).map(Box::new).map(Origin::Board),
        }
    }

    /// The deal whose number is this much greater, under the same rules.
    pub fn neighbour(&self, step: i64) -> Option<Origin> {
        let number = DealNumber::new(self.number()?.get().checked_add_signed(step)?)?;
        Some(Origin::Deal(number, self.rules()))
    }

    /// The query that opens a replay of these moves.
    pub fn replay_query(&self, moves: &[Move]) -> String {
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        format!("{self}&moves={}", moves.join("-"))
    }

    /// The query that opens a solution, paused: these moves or, with none, the solver's.
    pub fn solution_query(&self, moves: &[Move]) -> String {
        match moves {
            [] => format!("{self}&solution"),
            _ => format!("{}&solution", self.replay_query(moves)),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Origin::Deal(number, _) => write!(f, "deal={number}")?,
            Origin::Board(position) => {
                f.write_str("board=")?;
                for part in form_urlencoded::byte_serialize(position.to_string().as_bytes()) {
                    f.write_str(if part == "+" { "%20" } else { part })?;
                }
            }
        }
        let (rules, game) = (self.rules(), self.rules().variant());
        if game != Variant::default() {
            write!(f, "&game={game}")?;
        }
        if rules.column_count() != Rules::of(game).column_count() {
            write!(f, "&columns={}", rules.column_count())?;
        }
        if rules.cell_count() != Rules::of(game).cell_count() {
            write!(f, "&cells={}", rules.cell_count())?;
        }
        Ok(())
    }
}

impl From<Origin> for String {
    fn from(origin: Origin) -> String {
        origin.to_string()
    }
}

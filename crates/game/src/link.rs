//! Addresses: which game a link names, and the link that names a game.

use std::fmt;

use freecell_rules::{CellCount, DealNumber, Move, Position, text};
use serde::{Deserialize, Serialize};

use crate::{Day, Lang, Replay, task::Task};

/// Where a game begins. It prints as the query that names it, which is also its key in a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Origin {
    /// A numbered deal.
    Deal(DealNumber, CellCount),
    /// A custom board.
    Board(Box<Position>),
}

impl Origin {
    /// The game that starts from a position: its deal, if that is one of the first million.
    pub fn of(position: Position) -> Origin {
        match position.deal_number() {
            Some(number) => Origin::Deal(number, position.cell_count()),
            None => Origin::Board(Box::new(position)),
        }
    }

    /// The starting position.
    pub fn position(&self) -> Position {
        match self {
            Origin::Deal(number, cells) => Position::deal(*number, *cells),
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

    /// How many cells the table has.
    pub fn cells(&self) -> CellCount {
        match self {
            Origin::Deal(_, cells) => *cells,
            Origin::Board(position) => position.cell_count(),
        }
    }

    /// The same cards with another number of cells, unless they do not fit.
    pub fn with_cells(&self, cells: CellCount) -> Option<Origin> {
        match self {
            Origin::Deal(number, _) => Some(Origin::Deal(*number, cells)),
            Origin::Board(position) => position.with_cells(cells).map(Box::new).map(Origin::Board),
        }
    }

    /// The deal whose number is this much greater, with the same cells.
    pub fn neighbour(&self, step: i64) -> Option<Origin> {
        let number = DealNumber::new(self.number()?.get().checked_add_signed(step)?)?;
        Some(Origin::Deal(number, self.cells()))
    }

    /// The query that opens a replay of these moves.
    pub fn replay_query(&self, moves: &[Move]) -> String {
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        format!("{self}&moves={}", moves.join("-"))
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
        match self.cells() {
            CellCount::STANDARD => Ok(()),
            cells => write!(f, "&cells={cells}"),
        }
    }
}

impl From<Origin> for String {
    fn from(origin: Origin) -> String {
        origin.to_string()
    }
}

impl TryFrom<String> for Origin {
    type Error = &'static str;

    fn try_from(query: String) -> Result<Origin, Self::Error> {
        Link::parse(&query)
            .origin
            .ok()
            .flatten()
            .ok_or("names no game")
    }
}

/// What an address asks for. Parameters that mean nothing here are ignored.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The game, if it names one.
    pub origin: Result<Option<Origin>, LinkError>,
    /// The cells that it states, which also apply to a new deal when it names no game.
    pub cells: Option<CellCount>,
    /// The replay to open on that game.
    pub replay: Option<Replay>,
    /// The date whose daily deal it claims to be, or asks for.
    pub daily: Option<Day>,
    /// The lesson or puzzle to open. A puzzle is played on the game's cards, if it names one.
    pub learn: Option<Task>,
    /// Whether it opens the board editor.
    pub edit: bool,
    /// The language to show it in.
    pub lang: Option<Lang>,
}

/// Why an address names no game.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    /// `deal=` holds this text.
    Deal(String),
    /// `cells=` holds this text.
    Cells(String),
    /// `daily=` holds this text.
    Daily(String),
    /// `learn=` holds this text.
    Learn(String),
    /// `board=` is not a board.
    Board(text::BoardError),
    /// The address is longer than a board and its moves may be.
    TooLong,
}

impl Link {
    /// Reads a query, with or without its `?`.
    pub fn parse(query: &str) -> Link {
        if query.len() > text::MAX_BYTES {
            return Link {
                origin: Err(LinkError::TooLong),
                ..Link::parse("")
            };
        }
        let query = query.strip_prefix('?').unwrap_or(query).as_bytes();
        let value = |name: &str| {
            let mut pairs = form_urlencoded::parse(query);
            pairs
                .find(|(key, _)| key == name)
                .map(|(_, value)| value.into_owned())
        };
        let cells = value("cells").map(|text| {
            text.trim()
                .parse()
                .ok()
                .and_then(CellCount::new)
                .ok_or(LinkError::Cells(text))
        });
        let daily = value("daily").map(|text| Day::parse(&text).ok_or(LinkError::Daily(text)));
        let learn = value("learn").map(|text| Task::named(&text).ok_or(LinkError::Learn(text)));
        let (cells, daily, learn) = (cells.transpose(), daily.transpose(), learn.transpose());
        let origin = learn
            .clone()
            .and(daily.clone())
            .and(cells.clone())
            .and_then(|cells| {
                read_origin(value("deal"), value("board"), cells.unwrap_or_default())
            });
        let replay = match (&origin, value("moves")) {
            (Ok(Some(origin)), Some(moves)) => Some(Replay::read(&origin.position(), &moves)),
            _ => None,
        };
        Link {
            origin,
            cells: cells.ok().flatten(),
            replay: replay.filter(|replay| !replay.moves.is_empty() || replay.fault.is_some()),
            daily: daily.ok().flatten(),
            learn: learn.ok().flatten(),
            edit: value("edit").is_some(),
            lang: value("lang").and_then(|tag| Lang::from_tag(&tag)),
        }
    }
}

fn read_origin(
    deal: Option<String>,
    board: Option<String>,
    cells: CellCount,
) -> Result<Option<Origin>, LinkError> {
    Ok(match (board, deal) {
        (Some(board), _) => Some(Origin::Board(Box::new(
            read_board(&board, cells).map_err(LinkError::Board)?,
        ))),
        (None, Some(deal)) => match text::read_deal_number(&deal) {
            Ok(number) => Some(Origin::Deal(number, cells)),
            Err(_) => return Err(LinkError::Deal(deal)),
        },
        (None, None) => None,
    })
}

/// Reads a board. One in the very form that [`Origin`] prints has a column on each line, even if
/// pasted text of that shape could be rows.
fn read_board(board: &str, cells: CellCount) -> Result<Position, text::BoardError> {
    text::read_board(board, cells).or_else(|error| {
        let mark = |line: &str| match line.contains(':') {
            true => line.to_owned(),
            false => format!(": {line}"),
        };
        let marked: String = board.split_inclusive('\n').map(mark).collect();
        let position = text::read_board(&marked, cells).ok();
        position
            .filter(|position| position.to_string() == board)
            .ok_or(error)
    })
}

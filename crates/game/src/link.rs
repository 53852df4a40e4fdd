//! Addresses: which game a link names, and what to do with it.

use std::str::FromStr;

use freecell_rules::{Position, Rules, RulesError, Variant, text};

use crate::{AnalysisLink, Day, Lang, Origin, Replay, task::Task};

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
    /// The rules, if it states a game, columns or cells. They also apply to a new deal.
    pub rules: Option<Rules>,
    /// The replay to open on that game.
    pub replay: Option<Replay>,
    /// Whether it opens a solution, paused: its replay or, with none, the solver's.
    pub solution: bool,
    /// What the analysis board is to show of that game, if it opens there.
    pub analysis: Option<AnalysisLink>,
    /// The count of a win of that game, for the reader to beat.
    pub beat: Option<usize>,
    /// The date whose daily deal it claims to be, or asks for.
    pub daily: Option<Day>,
    /// The lesson or puzzle to open. A puzzle is played on the game's cards, if it names one.
    pub learn: Option<Task>,
    /// How it opens the board editor, if it does.
    pub edit: Option<WayIn>,
    /// The language to show it in.
    pub lang: Option<Lang>,
}

/// What the editor opens on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    /// The reader's own draft: `edit`.
    Draft,
    /// An empty board, ready for a screenshot: `edit=picture`.
    Picture,
    /// An empty board, to fill by hand: `edit=cards`.
    Cards,
}

/// Why an address names no game.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    /// `deal=` holds this text.
    Deal(String),
    /// `game=` holds this text.
    Game(String),
    /// `columns=` holds this text.
    Columns(String),
    /// It gives other columns or cells to this game, which has only its own table.
    FixedTable(Variant),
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
        let rules = read_rules(value("game"), value("columns"), value("cells"));
        let daily = value("daily").map(|text| Day::parse(&text).ok_or(LinkError::Daily(text)));
        let learn = value("learn").map(|text| Task::named(&text).ok_or(LinkError::Learn(text)));
        let (daily, learn) = (daily.transpose(), learn.transpose());
        let origin = learn
            .clone()
            .and(daily.clone())
            .and(rules.clone())
            .and_then(|rules| {
                read_origin(value("deal"), value("board"), rules.unwrap_or_default())
            });
        let replay = match (&origin, value("moves")) {
            (Ok(Some(origin)), Some(moves)) => Some(Replay::read(&origin.position(), &moves)),
            _ => None,
        };
        let analysis = origin.as_ref().ok().and_then(|origin| {
            let moves = replay.as_ref().map_or(&[][..], |replay| &replay.moves);
            AnalysisLink::read(origin.as_ref()?, moves, value)
        });
        Link {
            origin,
            analysis,
            rules: rules.ok().flatten(),
            solution: value("solution").is_some(),
            replay: replay.filter(|replay| !replay.moves.is_empty() || replay.fault.is_some()),
            beat: value("beat").and_then(|count| count.parse().ok()),
            daily: daily.ok().flatten(),
            learn: learn.ok().flatten(),
            edit: value("edit").map(|way| match way.as_str() {
                "picture" => WayIn::Picture,
                "cards" => WayIn::Cards,
                _ => WayIn::Draft,
            }),
            lang: value("lang").and_then(|tag| Lang::from_tag(&tag)),
        }
    }
}

/// What is left out is the standard of the game, which is FreeCell unless another is named.
fn read_rules(
    game: Option<String>,
    columns: Option<String>,
    cells: Option<String>,
) -> Result<Option<Rules>, LinkError> {
    if game.is_none() && columns.is_none() && cells.is_none() {
        return Ok(None);
    }
    let variant = parse(&game, LinkError::Game)?.unwrap_or_default();
    let rules = Rules::new(
        variant,
        parse(&columns, LinkError::Columns)?,
        parse(&cells, LinkError::Cells)?,
    );
    rules.map(Some).map_err(|error| match error {
        RulesError::Columns(_) => LinkError::Columns(columns.unwrap_or_default()),
        RulesError::Cells(_) => LinkError::Cells(cells.unwrap_or_default()),
        _ => LinkError::FixedTable(variant),
    })
}

fn parse<T: FromStr>(
    text: &Option<String>,
    error: fn(String) -> LinkError,
) -> Result<Option<T>, LinkError> {
    let parse = |text: &String| text.trim().parse().map_err(|_| error(text.clone()));
    text.as_ref().map(parse).transpose()
}

fn read_origin(
    deal: Option<String>,
    board: Option<String>,
    rules: Rules,
) -> Result<Option<Origin>, LinkError> {
    Ok(match (board, deal) {
        (Some(board), _) => Some(Origin::Board(Box::new(
            read_board(&board, rules).map_err(LinkError::Board)?,
        ))),
        (None, Some(deal)) => match text::read_deal_number(&deal) {
            Ok(number) => Some(Origin::Deal(number, rules)),
            Err(_) => return Err(LinkError::Deal(deal)),
        },
        (None, None) => None,
    })
}

/// Reads a board. One in the very form that [`Origin`] prints has a column on each line, even if
/// pasted text of that shape could be rows, or start with the cells.
fn read_board(board: &str, rules: Rules) -> Result<Position, text::BoardError> {
    let mark = |line: &str| match line.contains(':') {
        true => line.to_owned(),
        false => format!(": {line}"),
    };
    let marked: String = board.split_inclusive('\n').map(mark).collect();
    match text::read_board_for(&marked, rules) {
        Ok(position) if position.to_string() == board => Ok(position),
        _ => text::read_board_for(board, rules),
    }
}

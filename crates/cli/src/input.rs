//! Games and text, from arguments, files and standard input.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, bail};
use freecell_rules::{
    DealNumber, Position, Rules, Variant,
    text::{self, BoardError, DealNumberError},
};

use crate::{output::counted, read};

/// A starting position, and its number if it has one.
pub(crate) struct Game {
    pub deal: Option<DealNumber>,
    pub start: Position,
}

impl Game {
    pub(crate) fn deal(number: DealNumber, rules: Rules) -> Game {
        Game {
            deal: Some(number),
            start: rules.deal(number),
        }
    }

    /// Reads a GAME argument. A number is a deal even if a file has that name.
    pub(crate) fn read(argument: &Path, rules: Rules) -> Result<Game> {
        let is_absent = !is_stdin(argument) && matches!(argument.try_exists(), Ok(false));
        match text::read_deal_number(&argument.to_string_lossy()) {
            Ok(number) => return Ok(Game::deal(number, rules)),
            Err(error @ DealNumberError::OutOfRange) if is_absent => {
                bail!("{}: {error}", name(argument))
            }
            Err(error) if is_absent => bail!("{}: no such file, and {error}", name(argument)),
            Err(_) => {}
        }
        let read = || {
            let mut file = open(argument)?;
            let start = first_bytes(&mut file)?;
            match freecell_picture::is_picture(&start) {
                true => Game::of_text(&read::sure_board(start.chain(file))?, rules),
                false => Game::of_text(&text::decode(&start)?, rules),
            }
        };
        read().with_context(|| name(argument))
    }

    /// Reads a deal number or a board.
    pub(crate) fn of_text(text: &str, rules: Rules) -> Result<Game> {
        match text::read_deal_number(text) {
            Ok(number) => return Ok(Game::deal(number, rules)),
            Err(error @ DealNumberError::OutOfRange) => bail!(error),
            Err(_) => {}
        }
        match text::read_board_for(text, rules) {
            Ok(start) => Ok(Game {
                deal: start.deal_number(),
                start,
            }),
            Err(error) => bail!(
                "{error}{}",
                flag_for(text, &error, rules).unwrap_or_default()
            ),
        }
    }
}

/// The flag with which a refused board would be read, as the end of a sentence.
fn flag_for(text: &str, error: &BoardError, rules: Rules) -> Option<String> {
    if let BoardError::TooManyInCells { .. } = error {
        return Some("; set their number with --cells, or the game with --game".to_owned());
    }
    let mut games = Variant::ALL.iter().map(|&game| Rules::of(game));
    let mut widths = Rules::COLUMN_COUNTS
        .filter_map(|count| Rules::new(rules.variant(), Some(count), None).ok());
    let reads = |other: &Rules| {
        other.column_count() != rules.column_count() && text::read_board_for(text, *other).is_ok()
    };
    let by_game = games
        .find(reads)
        .map(|other| format!("--game {}", other.variant()));
    let by_width = widths
        .find(reads)
        .map(|other| format!("--columns {}", other.column_count()));
    let flags: Vec<String> = by_game.into_iter().chain(by_width).collect();
    (!flags.is_empty()).then(|| format!("; it reads as a board with {}", flags.join(" or ")))
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = described(self.start.rules());
        match self.deal {
            Some(number) => write!(f, "Deal {number} {rules}"),
            None => write!(f, "Board {rules}"),
        }
    }
}

/// What follows a deal in a title: "with 4 cells", or "of Baker's Game with 9 columns and 4 cells".
pub(crate) fn described(rules: Rules) -> String {
    let game = match rules.variant() {
        game if game == Variant::default() => String::new(),
        game => format!("of {} ", game.title()),
    };
    let columns = match rules.column_count() {
        count if count == Rules::default().column_count() => String::new(),
        count => format!("{count} columns and "),
    };
    format!(
        "{game}with {columns}{}",
        counted(rules.cell_count(), "cell")
    )
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call an input.
pub(crate) fn name(path: &Path) -> String {
    match is_stdin(path) {
        true => "standard input".to_owned(),
        false => path.display().to_string(),
    }
}

/// Opens a file, or standard input.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(match is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path)?),
    })
}

/// Stops one byte past the limit of a text.
fn first_bytes(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(text::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file or standard input.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let read = || -> Result<String> { Ok(text::decode(&first_bytes(open(path)?)?)?) };
    read().with_context(|| name(path))
}

//! Games and text, from arguments, files and standard input.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, bail};
use freecell_rules::{
    CellCount, DealNumber, Position,
    text::{self, BoardError, DealNumberError},
};

use crate::output::counted;

/// A starting position, and its number if it has one.
pub(crate) struct Game {
    pub deal: Option<DealNumber>,
    pub start: Position,
}

impl Game {
    pub(crate) fn deal(number: DealNumber, cells: CellCount) -> Game {
        Game {
            deal: Some(number),
            start: Position::deal(number, cells),
        }
    }

    /// Reads a GAME argument. A number is a deal even if a file has that name.
    pub(crate) fn read(argument: &Path, cells: CellCount) -> Result<Game> {
        let is_absent = !is_stdin(argument) && matches!(argument.try_exists(), Ok(false));
        match text::read_deal_number(&argument.to_string_lossy()) {
            Ok(number) => return Ok(Game::deal(number, cells)),
            Err(error @ DealNumberError::OutOfRange) if is_absent => {
                bail!("{}: {error}", name(argument))
            }
            Err(error) if is_absent => bail!("{}: no such file, and {error}", name(argument)),
            Err(_) => {}
        }
        match text::read_board(&read_text(argument)?, cells) {
            Ok(start) => Ok(Game {
                deal: start.deal_number(),
                start,
            }),
            Err(error @ BoardError::TooManyInCells { .. }) => {
                bail!("{}: {error}; set their number with --cells", name(argument))
            }
            Err(error) => Err(error).context(name(argument)),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = counted(self.start.cell_count(), "cell");
        match self.deal {
            Some(number) => write!(f, "Deal {number} with {cells}"),
            None => write!(f, "Board with {cells}"),
        }
    }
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

/// Reads a file or standard input, stopping one byte past the limit.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let read = || -> Result<String> {
        let source: Box<dyn Read> = match is_stdin(path) {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path)?),
        };
        let mut bytes = Vec::new();
        source
            .take(text::MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(text::decode(&bytes)?)
    };
    read().with_context(|| name(path))
}

//! Writing to a reader who may have left.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Context, Result};

pub(crate) const CANNOT_WRITE: &str = "cannot write to standard output";

pub(crate) fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Writes a command's whole result. A closed pipe is no error, so the exit status still tells
/// the verdict.
pub(crate) fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_ref())
        .and_then(|()| stdout.flush())
    {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        written => written.context(CANNOT_WRITE),
    }
}

/// Writes a line to standard error, if anyone is there to read it.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// A count and its noun, as in "1 move" or "84 moves".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

//! `freecell solve --each`.

use std::{
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;
use freecell_rules::text::{self, DecodeError};

use crate::{
    Status, args,
    input::{self, Game},
    jobs::print_in_order,
    record::json_line,
    solve,
};

pub(crate) fn run(file: &Path, search: args::Search, jobs: Option<u16>) -> Result<Status> {
    let rules = search.table.rules()?;
    let name = || input::name(file);
    let lines = Lines::open(file).with_context(name)?;
    let solve = move |line: Line| -> Result<Vec<u8>> {
        let game = Game::of_text(&line?, rules)?;
        let report = solve::search(&game.start, search, drop);
        Ok(json_line(&game, &report, search.optimal))
    };
    let mut status = Status::Success;
    let work = move |line: io::Result<Line>| line.map(solve);
    print_in_order(lines.written(), jobs, work, |solved| {
        Ok(solved.with_context(name)?.unwrap_or_else(|error| {
            status = Status::Failure;
            let record = serde_json::json!({ "error": format!("{error:#}") });
            format!("{record}\n").into_bytes()
        }))
    })?;
    Ok(status)
}

type Line = Result<String, DecodeError>;

/// The lines of an input, each read only when it is asked for, in bounded memory.
struct Lines {
    source: Box<dyn BufRead + Send>,
    /// Whether the last line was too long, and the rest of it is still to be passed over.
    is_cut: bool,
}

impl Lines {
    fn open(path: &Path) -> io::Result<Lines> {
        let mut source = BufReader::new(input::open(path)?);
        // The decoder waits for three bytes, which is more than a first line may have.
        let source: Box<dyn BufRead + Send> = match Encoding::for_bom(source.fill_buf()?) {
            Some(_) => Box::new(BufReader::new(DecodeReaderBytes::new(source))),
            None => Box::new(source),
        };
        Ok(Lines {
            source,
            is_cut: false,
        })
    }

    /// The bytes up to the next line feed, of which there are none only at the end.
    fn read(&mut self) -> io::Result<Vec<u8>> {
        if self.is_cut {
            self.source.skip_until(b'\n')?;
        }
        let (mut bytes, limit) = (Vec::new(), text::MAX_BYTES + 1);
        self.source
            .by_ref()
            .take(limit as u64)
            .read_until(b'\n', &mut bytes)?;
        self.is_cut = bytes.len() == limit && !bytes.ends_with(b"\n");
        Ok(bytes)
    }

    /// The lines that are not blank.
    fn written(mut self) -> impl Iterator<Item = io::Result<Line>> + Send {
        let reads = std::iter::repeat_with(move || self.read());
        let reads = reads.take_while(|read| !read.as_ref().is_ok_and(Vec::is_empty));
        reads.flat_map(|read| match read.map(|bytes| text::decode(&bytes)) {
            Ok(Ok(text)) => (text.split(['\r', '\n']).map(str::trim))
                .filter(|line| !line.is_empty())
                .map(|line| Ok(Ok(line.to_owned())))
                .collect(),
            unread => vec![unread],
        })
    }
}

//! The commands, their arguments and their help.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use freecell_coach::Difficulty;
use freecell_rules::{DealNumber, Rules, Variant, text::read_deal_number};
use freecell_solver::Options;

/// FreeCell in the browser, with Microsoft's deals and a solver.
///
/// With no command, it serves the site.
#[derive(Parser)]
#[command(name = "freecell", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "\
Examples:
  freecell                              Play at http://127.0.0.1:8052/
  freecell deal 617                     Print Microsoft's deal 617
  freecell solve 617 --short            Find a short win
  freecell scan 1 32000                 Find the one deal that cannot be won
  freecell verify 617 moves.txt         Check a solution
  freecell review 617 moves.txt         See what each move cost
  freecell export /var/www/freecell     Write the site for a static host")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[cfg(feature = "site")]
    #[command(flatten)]
    pub serve: Serve,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Serve the site, and print its URL
    #[command(after_help = "\
Examples:
  freecell serve --port 0               Take any free port
  freecell serve --host 0.0.0.0         Let phones on the same network play")]
    #[cfg(feature = "site")]
    Serve(Serve),

    /// Write the site as static files
    #[command(after_help = "\
It replaces or removes only files that an earlier export wrote.

Example:
  freecell export /var/www/jeux/freecell")]
    #[cfg(feature = "site")]
    Export(Export),

    /// Print a deal, one column a line
    #[command(after_help = "\
Examples:
  freecell deal 617
  freecell deal 617 --game seahaven
  freecell deal --difficulty hard > board.txt")]
    Deal(Deal),

    /// Solve one game
    #[command(after_help = "\
Exit status: 0 solved, 1 unsolvable, 3 too-long or unknown, 2 bad input.

Examples:
  freecell solve 617 --short
  freecell solve 617 --optimal
  freecell solve 11982 --cells 5
  freecell solve 617 --game bakers --single-cards
  freecell solve board.txt --max-moves 100 --json
  freecell solve --each boards.txt --short")]
    Solve(Solve),

    /// Solve a range of deals
    #[command(after_help = "\
Examples:
  freecell scan 1 32000
  freecell scan 1 1000 --max-moves 100 --json > wins.jsonl")]
    Scan(Scan),

    /// Replay moves, and name the first illegal one
    #[command(after_help = "\
Exit status: 0 won, 1 illegal move or unfinished game, 2 bad input.

Examples:
  freecell solve 617 | freecell verify 617 -
  freecell deal 617 | fc-solve -m -snx | freecell verify 617 -
  freecell verify 617 catalogue.txt --autoplay")]
    Verify(Moves),

    /// Say what each move cost, and what was better
    #[command(after_help = "\
Exit status: 0 reviewed, 1 illegal move, 2 bad input or more than 20,000 moves.

Examples:
  freecell solve 19 | freecell review 19 -
  echo 7a 7b 5c | freecell review 23 - --json")]
    Review(Review),

    /// Rank every legal move of a position, best first
    #[command(
        alias = "analyze",
        after_help = "\
One free cell or empty column stands for all.

Exit status: 0 analysed, 1 illegal move, 2 bad input.

Examples:
  freecell analyse 19
  echo 7a 7b | freecell analyse 23 - --json"
    )]
    Analyse(Analyse),

    /// Print the board in a screenshot of any FreeCell
    #[command(after_help = "\
Exit status: 0 sure of every card, 3 unsure of those named on standard error, 2 no board.

Examples:
  freecell read screenshot.png > board.txt
  freecell solve screenshot.png")]
    Read(Read),

    /// Print a completion script for a shell
    #[command(after_help = "\
Examples:
  source <(freecell completions bash)
  freecell completions fish > ~/.config/fish/completions/freecell.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[cfg(feature = "site")]
#[derive(Args)]
pub(crate) struct Serve {
    /// The address to listen on
    #[arg(long, value_name = "H", default_value = "127.0.0.1", value_hint = ValueHint::Hostname)]
    pub host: String,
    /// The port to listen on; 0 takes a free one
    #[arg(
        long,
        value_name = "P",
        default_value_t = 8052,
        allow_negative_numbers = true
    )]
    pub port: u16,
    #[command(flatten)]
    pub site: Site,
}

#[cfg(feature = "site")]
#[derive(Args)]
pub(crate) struct Export {
    /// The folder to write to, created if need be
    #[arg(value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// Also write .br and .gz files, for a host that can send them
    #[arg(long)]
    pub precompressed: bool,
    #[command(flatten)]
    pub site: Site,
}

#[cfg(feature = "site")]
#[derive(Args)]
pub(crate) struct Site {
    /// The site's public address, for search engines and link previews; it adds a sitemap
    #[arg(long, value_name = "URL", value_parser = read_site_url)]
    url: Option<String>,
}

#[cfg(feature = "site")]
impl Site {
    pub(crate) fn files(&self) -> Vec<freecell_site::File> {
        match &self.url {
            Some(url) => freecell_site::files_at(url),
            None => freecell_site::files().to_vec(),
        }
    }
}

/// The address of a folder, ending with `/`, in characters that need no escaping in HTML.
#[cfg(feature = "site")]
fn read_site_url(text: &str) -> Result<String, &'static str> {
    let rest = text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://"));
    let is_plain = |c: char| c.is_alphanumeric() || "-._~:/%[]".contains(c);
    match rest {
        Some(rest) if !rest.is_empty() && rest.chars().all(is_plain) => {
            Ok(format!("{}/", text.trim_end_matches('/')))
        }
        _ => Err("write it as https://example.org/freecell/"),
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Deal {
    /// The deal's number; without it, a deal that the solver has just won within 100 moves, whose
    /// number goes to standard error
    #[arg(value_name = "N", value_parser = read_deal_number)]
    pub number: Option<DealNumber>,
    /// Draw a deal of this difficulty, rated by the fewest cells that win it
    #[arg(long, conflicts_with = "number", ignore_case = true)]
    pub difficulty: Option<Level>,
    #[command(flatten)]
    pub table: Table,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Level {
    /// One cell or none
    Easy,
    /// Two cells
    Medium,
    /// Three cells
    Hard,
    /// Four cells
    Expert,
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Difficulty {
        match level {
            Level::Easy => Difficulty::Easy,
            Level::Medium => Difficulty::Medium,
            Level::Hard => Difficulty::Hard,
            Level::Expert => Difficulty::Expert,
        }
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Solve {
    /// A deal number, a board file, a screenshot, or - for a board on standard input
    #[arg(value_hint = ValueHint::FilePath, required_unless_present = "each")]
    pub game: Option<PathBuf>,
    /// Solve the deal number or one-line board on each line of a file, or of standard input with
    /// -, and print one line of JSON for each
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "game")]
    pub each: Option<PathBuf>,
    #[command(flatten)]
    pub search: Search,
    /// With --each, how many games to solve at once [default: the number of cores]
    #[arg(long, value_name = "J", conflicts_with = "game", value_parser = job_count())]
    pub jobs: Option<u16>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Scan {
    /// The first deal
    #[arg(value_parser = read_deal_number)]
    pub from: DealNumber,
    /// The last deal, included
    #[arg(value_parser = read_deal_number)]
    pub to: DealNumber,
    #[command(flatten)]
    pub search: Search,
    /// How many deals to solve at once [default: the number of cores]
    #[arg(long, value_name = "J", value_parser = job_count())]
    pub jobs: Option<u16>,
}

/// The flags that choose the rules.
#[derive(Args, Clone, Copy)]
pub(crate) struct Table {
    /// The game: freecell, relaxed, bakers, forecell, eight-off or seahaven
    #[arg(long = "game", value_name = "NAME", default_value_t)]
    variant: Variant,
    /// The number of columns, from 6 to 10 [default: the game's own]
    #[arg(long, value_name = "N", value_parser = |text: &str| count(text, "6 to 10 columns"))]
    columns: Option<usize>,
    /// The number of cells, from 0 to 7 [default: the game's own]
    #[arg(long, value_name = "K", value_parser = |text: &str| count(text, "0 to 7 cells"))]
    cells: Option<usize>,
}

impl Table {
    pub(crate) fn rules(self) -> Result<Rules> {
        Ok(Rules::new(self.variant, self.columns, self.cells)?)
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Search {
    #[command(flatten)]
    pub table: Table,
    /// Look for a win of at most this many moves
    #[arg(long, value_name = "M")]
    pub max_moves: Option<usize>,
    /// Spend more to find the shortest win it can
    #[arg(long)]
    short: bool,
    /// Go on until the win is proved the shortest, or the budget runs out
    #[arg(long)]
    pub optimal: bool,
    /// Search at most this many positions in a game
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// Spell each run out as the moves of one card that carry it
    #[arg(long)]
    pub single_cards: bool,
    /// Print one line of JSON for each game
    #[arg(long)]
    pub json: bool,
}

impl Search {
    pub(crate) fn options(&self) -> Options {
        let options = Options::default();
        let options = self
            .max_moves
            .map_or(options, |moves| options.max_moves(moves));
        let options = self
            .budget
            .map_or(options, |positions| options.budget(positions));
        let options = if self.short { options.short() } else { options };
        if self.optimal {
            options.optimal()
        } else {
            options
        }
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Moves {
    /// A deal number, a board file, a screenshot, or - for a board on standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub game: PathBuf,
    /// A file of moves, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub moves_file: PathBuf,
    #[command(flatten)]
    pub table: Table,
    /// Read a catalogue solution, which leaves out Microsoft's automatic moves and the length
    /// of a run to an empty column
    #[arg(long)]
    pub autoplay: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Review {
    #[command(flatten)]
    pub moves: Moves,
    /// Print one line of JSON for the start, and one for each move
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Analyse {
    /// A deal number, a board file, a screenshot, or - for a board on standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub game: PathBuf,
    /// A file of the moves played so far, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub moves_file: Option<PathBuf>,
    #[command(flatten)]
    pub table: Table,
    /// Read the moves as a catalogue writes them, as `verify` does
    #[arg(long, requires = "moves_file")]
    pub autoplay: bool,
    /// Print one line of JSON for each move
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct Read {
    /// A PNG or JPEG file, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub picture: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

fn count(text: &str, range: &str) -> Result<usize, String> {
    text.trim()
        .parse()
        .map_err(|_| format!("a table has from {range}"))
}

fn job_count() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=1024)
}

/// Clap's message and its tips on one line, without the usage that follows them.
pub(crate) fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraphs = text
        .trim_start_matches("error: ")
        .split("\n\n")
        .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"))
        .map(|part| part.lines().map(str::trim).collect::<Vec<_>>().join(" "));
    paragraphs.collect::<Vec<_>>().join("; ")
}

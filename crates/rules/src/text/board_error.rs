//! Why text is not a board.

use std::fmt;

use crate::{Card, CellCount};

/// Why text is not a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// It is longer than [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// It holds no card.
    NoCards,
    /// Something among the cards is not one.
    NotACard {
        /// Its line.
        line: usize,
        /// What is written.
        text: String,
    },
    /// Something on the foundations' line is not a suit and its rank, or names a suit again.
    NotAFoundation {
        /// Its line.
        line: usize,
        /// What is written.
        text: String,
    },
    /// The cells or the foundations are given a second time.
    RepeatedHeader {
        /// The second line that gives them.
        line: usize,
    },
    /// The cells hold more cards than the table has cells.
    TooManyInCells {
        /// The cells' line.
        line: usize,
        /// How many cards it holds.
        cards: usize,
        /// How many cells the table has.
        cells: CellCount,
    },
    /// The lines are neither eight columns nor the rows of eight columns.
    ColumnCount {
        /// How many columns there would be, at one a line.
        found: usize,
        /// The line of the first.
        first_line: usize,
        /// The line of the last.
        last_line: usize,
    },
    /// Eight lines could be columns or rows, depending on whether an indentation is a gap.
    RowsOrColumns {
        /// The first indented line.
        line: usize,
    },
    /// The lines could be columns or rows, and nothing in their alignment tells which.
    EitherWay {
        /// The first of them.
        first_line: usize,
        /// The last of them.
        last_line: usize,
    },
    /// The lines look like rows, but their spacing does not put each card in one column.
    UnclearGaps {
        /// The first of them.
        first_line: usize,
        /// The last of them.
        last_line: usize,
    },
    /// It does not hold each card exactly once.
    NotADeck {
        /// The cards that appear more than once.
        repeated: Vec<RepeatedCard>,
        /// The cards that do not appear.
        missing: Vec<Card>,
    },
    /// It holds far more text than any board.
    TooMuchText,
    /// It begins as JSON, and is not valid.
    DamagedJson,
    /// [`BoardError::ColumnCount`], for a table that does not have eight columns.
    WrongColumnCount {
        /// How many columns there would be, at one a line.
        found: usize,
        /// How many the table has.
        expected: usize,
        /// The line of the first.
        first_line: usize,
        /// The line of the last.
        last_line: usize,
    },
    /// A line with no label may give the cells and the foundations, but does not show that it
    /// does, or which of its cards is where.
    UnclearTopLine {
        /// That line.
        line: usize,
    },
    /// The lines look like the rows of a deal, but one has too many cards or too few.
    UnevenRow {
        /// That line.
        line: usize,
        /// How many cards it holds.
        found: usize,
        /// How many a full row holds.
        expected: usize,
    },
}

/// A card that a board holds more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RepeatedCard {
    /// The card.
    pub card: Card,
    /// The lines of its first two appearances, which may be the same line.
    pub lines: [usize; 2],
    /// How many times it appears.
    pub times: usize,
}

impl std::error::Error for BoardError {}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("larger than the limit of 1 MB"),
            Self::NoCards => {
                f.write_str("no cards found; write one column a line, as in \"JD KD 2S 4C\"")
            }
            Self::NotACard { line, text } => write!(f, "line {line}: \"{text}\" is not a card"),
            Self::NotAFoundation { line, text } => write!(
                f,
                "line {line}: \"{text}\" is not a foundation; give each suit once, as in \"H-5 C-A\""
            ),
            Self::RepeatedHeader { line } => {
                write!(
                    f,
                    "line {line}: the cells or foundations were already given"
                )
            }
            Self::TooManyInCells { line, cards, cells } => write!(
                f,
                "line {line}: {cards} card{} in cells, but the table has {cells} cell{}",
                plural(*cards),
                plural(cells.get())
            ),
            &Self::ColumnCount {
                found,
                first_line,
                last_line,
            } => column_count(f, [first_line, last_line], found, 8),
            &Self::WrongColumnCount {
                found,
                expected,
                first_line,
                last_line,
            } => column_count(f, [first_line, last_line], found, expected),
            Self::DamagedJson => {
                f.write_str("not valid JSON; look for a stray comma or a missing bracket")
            }
            Self::TooMuchText => {
                f.write_str("far more text than a board takes; give one board alone")
            }
            Self::UnclearTopLine { line } => write!(
                f,
                "line {line} may be the cells and the foundations, but does not show which card is \
                 where; write \"-\" for each empty place, or use \"Freecells:\" and \"Foundations:\" \
                 lines or, if it is a column, start each with \":\""
            ),
            Self::UnevenRow {
                line,
                found,
                expected,
            } => write!(
                f,
                "line {line} has {found} card{}, but the lines look like the rows of a deal, with \
                 {expected} in each; if they are columns, start each with \":\"",
                plural(*found)
            ),
            Self::RowsOrColumns { line } => write!(
                f,
                "line {line} is indented, so the lines could be rows or columns; start each \
                 column with \":\", or write \"-\" for each gap in a row"
            ),
            Self::EitherWay {
                first_line,
                last_line,
            } => write!(
                f,
                "lines {first_line} to {last_line} could be rows or columns; start each column \
                 with \":\", or write \"-\" for each gap in a row"
            ),
            Self::UnclearGaps {
                first_line,
                last_line,
            } => write!(
                f,
                "lines {first_line} to {last_line} look like rows, but their spacing does not \
                 show each card's column; write \"-\" for each gap or, if they are columns, \
                 start each with \":\""
            ),
            Self::NotADeck { repeated, missing } => {
                let mut separator = "";
                for card in repeated {
                    write!(f, "{separator}{card}")?;
                    separator = "; ";
                }
                for card in missing {
                    write!(f, "{separator}{card}")?;
                    separator = ", ";
                }
                match missing.len() {
                    0 => Ok(()),
                    1 => f.write_str(" is missing"),
                    _ => f.write_str(" are missing"),
                }
            }
        }
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

fn column_count(
    f: &mut fmt::Formatter<'_>,
    lines: [usize; 2],
    found: usize,
    expected: usize,
) -> fmt::Result {
    match lines {
        [first, last] if first == last => write!(f, "line {first}")?,
        [first, last] => write!(f, "lines {first} to {last}")?,
    }
    write!(
        f,
        ": {found} column{}, but a board has {expected}; write \":\" for an empty column or, if the \
         lines are rows, \"-\" for each gap",
        plural(found)
    )
}

impl fmt::Display for RepeatedCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.times {
            2 => write!(f, "{} appears twice (", self.card)?,
            times => write!(f, "{} appears {times} times (first on ", self.card)?,
        }
        match self.lines {
            [first, second] if first == second => write!(f, "line {first})"),
            [first, second] => write!(f, "lines {first} and {second})"),
        }
    }
}

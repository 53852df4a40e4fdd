//! The readings of a board's lines, each checked against the deck, and the choice between them.

use super::{
    BoardError, WrittenGame,
    arrange::{Arrangement, Direction, Place, Tableau, arrange},
    board_line::Entry,
    header::Foundations,
    rows::{Grid, has_holes},
    shape::{is_dealt, is_playable},
    sheet::Sheet,
    tally::Tally,
    top_line::TopLine,
};

/// With this many cards wrong, a column left out or a board pasted twice is the likelier fault.
const MANY_FAULTS: usize = 6;

/// One way to place the cards of a text.
pub(super) struct Reading {
    board: WrittenGame,
    /// How many cards it lacks or repeats.
    faults: usize,
    /// Whether play from a deal could lead to its columns, or to their transposition.
    is_playable: bool,
    /// Whether its columns are as long as a deal's.
    is_dealt: bool,
    direction: Direction,
}

/// A reading whose first line is the top of the table.
pub(super) struct UnderTopLine {
    reading: Reading,
    line: usize,
    evidence: Evidence,
}

/// What shows, apart from the deck, that a first line is the top of the table.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Evidence {
    None,
    /// Rows follow it.
    Rows,
    /// It has marks or wide spaces, or a blank line follows it and no other line.
    SetApart,
    /// It or the rows beneath it have gaps between cards, as columns never do.
    Gaps,
    /// It marks every cell and foundation, which are more than a row has places.
    Places,
}

impl Reading {
    /// Every line that is no header gives columns or rows.
    pub(super) fn plain(sheet: &Sheet<'_>) -> Reading {
        let is_start = sheet.cards_in_headers() == sheet.rules.dealt_to().len();
        let place = if is_start {
            Place::WhereDealt
        } else {
            Place::UnderWay
        };
        let arrangement = arrange(&Tableau::of(sheet, place));
        let cells = sheet
            .cells
            .as_ref()
            .map_or((0, &[][..]), |line| (line.number, &line.entries));
        Reading::check(
            sheet,
            arrangement,
            cells,
            sheet.foundations.unwrap_or_default(),
            &sheet.tally,
        )
    }

    /// The first line gives the cells and the foundations, if it can and no header does.
    pub(super) fn under_top_line(sheet: &Sheet<'_>) -> Option<UnderTopLine> {
        let (line, others) = sheet.lines.split_first()?;
        // Where columns are marked or numbered, the top of the table is not.
        if sheet.cards_in_headers() > 0 || others.is_empty() || line.label_end.is_some() {
            return None;
        }
        // Only spaces need the rows' grid, so other lines are ruled out before the rows are read.
        if !line.has_wide_space() {
            TopLine::read(line, None, &sheet.tally, sheet.rules)?;
        }
        let is_spaced = line.is_spaced();
        let whole = Tableau::of(sheet, Place::UnderTopLine { is_spaced });
        let arrangement = arrange(&Tableau {
            lines: others,
            blanks: &sheet.blanks[1..],
            guides: whole.guides.with_top_line(line),
            ..whole
        });
        let are_rows = arrangement.direction == Direction::Rows;
        let grid = Grid::of(&others[0], &arrangement.columns).filter(|_| are_rows);
        let top = TopLine::read(line, grid, &sheet.tally, sheet.rules)?;

        let is_set_apart = sheet.blanks[2..sheet.lines.len()]
            .iter()
            .all(|&blanks| blanks < sheet.blanks[1])
            && sheet.blanks[1] > 0;
        let is_unclear = matches!(arrangement.error, Some(BoardError::UnclearGaps { .. }));
        let evidence = if line.gaps > 0
            && line.gaps + line.entries.len() > sheet.rules.column_count()
            && top.is_marked
        {
            Evidence::Places
        } else if top.has_gap || are_rows && has_holes(&arrangement.columns) {
            Evidence::Gaps
        } else if is_set_apart || line.gaps > 0 || line.has_wide_space() {
            Evidence::SetApart
        } else if are_rows || is_unclear {
            Evidence::Rows
        } else {
            Evidence::None
        };

        // Rows under a line that ends past the table may be indented, not short of a first column.
        let may_be_indented = top.overhangs && arrangement.columns[0].is_empty();

        let mut tally = sheet.tally.clone();
        tally.see_beneath(top.foundations, line.number);
        let cells = (line.number, &top.cells[..]);
        let mut reading = Reading::check(sheet, arrangement, cells, top.foundations, &tally);
        let line = line.number;
        if !top.is_clear || may_be_indented {
            reading
                .board
                .error
                .get_or_insert(BoardError::UnclearTopLine { line });
        }
        Some(UnderTopLine {
            reading,
            line,
            evidence,
        })
    }

    /// Puts the parts together, and names the fault that best explains why they are no position.
    fn check(
        sheet: &Sheet<'_>,
        arrangement: Arrangement,
        (line, in_cells): (usize, &[Entry]),
        foundations: Foundations,
        tally: &Tally,
    ) -> Reading {
        let (rules, repeated, missing) = (sheet.rules, tally.repeated(), tally.missing());
        let faults = repeated.len() + missing.len();
        let of_deck = match (faults, arrangement.error) {
            _ if tally.distinct() == 0 => Some(BoardError::NoCards),
            (0 | MANY_FAULTS.., Some(error)) => Some(error),
            (0, None) => None,
            _ => Some(BoardError::NotADeck { repeated, missing }),
        };
        let mut board = WrittenGame {
            columns: arrangement.columns,
            transposed: arrangement.transposed,
            cells: vec![None; rules.cell_count().get()],
            foundations,
            left_over: arrangement.left_over,
            error: sheet.error.clone().or(of_deck),
        };
        // Each card goes to the cell where it is written or, if the table lacks that one, a free one.
        for entry in in_cells {
            let index = match board.cells.get(entry.field) {
                Some(None) => Some(entry.field),
                _ => board.cells.iter().position(Option::is_none),
            };
            if let Some(index) = index {
                board.cells[index] = entry.card;
            } else {
                board.left_over.extend(entry.card);
                board.error.get_or_insert(BoardError::TooManyInCells {
                    line,
                    cards: in_cells.len(),
                    cells: rules.cell_count(),
                });
            }
        }
        let is_playable = |columns| is_playable(columns, rules);
        Reading {
            faults,
            direction: arrangement.direction,
            is_playable: is_playable(&board.columns)
                || board.transposed.as_ref().is_some_and(is_playable),
            is_dealt: is_dealt(&board.columns, rules),
            board,
        }
    }
}

/// Takes the reading that accounts for every card. If both do, it takes the one that the layout
/// shows or that a game could lead to, and asks if that leaves both or neither.
pub(super) fn weigh(plain: Reading, other: Option<UnderTopLine>) -> WrittenGame {
    let Some(UnderTopLine {
        reading: top,
        line,
        evidence,
    }) = other
    else {
        return plain.board;
    };
    let has_columns = |reading: &Reading| {
        !matches!(
            reading.board.error,
            Some(BoardError::ColumnCount { .. } | BoardError::WrongColumnCount { .. })
        )
    };
    let ask = |board: WrittenGame| WrittenGame {
        error: Some(BoardError::UnclearTopLine { line }),
        ..board
    };
    if top.faults < plain.faults {
        // One card that only a top line explains may as well be missing from a column.
        let is_forced = evidence > Evidence::None || plain.faults > 1;
        return if is_forced { top.board } else { plain.board };
    }
    if top.faults > plain.faults {
        let explains = plain.board.error.is_some() && evidence >= Evidence::Gaps;
        return if explains && top.faults < MANY_FAULTS {
            top.board
        } else {
            plain.board
        };
    }
    let is_plain_sound = plain.board.error.is_none() && plain.is_playable;
    match evidence {
        Evidence::None => plain.board,
        Evidence::Gaps if is_plain_sound && plain.direction == Direction::Rows => ask(plain.board),
        Evidence::Gaps | Evidence::Places => top.board,
        _ if !has_columns(&top) => plain.board,
        Evidence::Rows if plain.is_dealt || plain.faults > 0 => plain.board,
        _ if is_plain_sound && top.is_playable => ask(plain.board),
        _ if is_plain_sound => plain.board,
        _ if top.is_playable || plain.board.error.is_some() => top.board,
        _ => ask(top.board),
    }
}

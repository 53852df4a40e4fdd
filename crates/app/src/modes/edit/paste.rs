//! Pasted text: a board or a deal's number, moves, or both.

use freecell_game::{Origin, PasteError, Replay};
use freecell_rules::{
    Card, Rules,
    text::{self, BoardError, WrittenGame},
};
use freecell_words::Words;

use super::draft::{Draft, Entry, Foundations};

/// What a text holds.
pub(super) struct Pasted {
    pub(super) board: Option<PastedBoard>,
    pub(super) moves: Option<String>,
}

/// A board's cards, where they were written.
pub(super) struct PastedBoard {
    pub(super) draft: Draft,
    /// The same with rows and columns exchanged, if the text may mean that.
    pub(super) transposed: Option<Draft>,
    /// What is wrong with the text, where the draft does not show it by itself.
    pub(super) error: Option<BoardError>,
}

impl Pasted {
    /// Fails if the table cannot hold what is written, since a card would be lost from sight.
    pub(super) fn read(text: &str, rules: Rules, words: Words) -> Result<Pasted, BoardError> {
        if text.len() > text::MAX_BYTES {
            return Err(BoardError::TooLarge);
        }
        // A lone `24` is a deal, though it is also a move.
        let (board, moves) = match text.trim().parse::<u64>() {
            Ok(_) => (text, None),
            Err(_) => text::split_board_and_moves(text, rules),
        };
        let board = match text::read_deal_number(board) {
            _ if moves.is_some() && board.trim().is_empty() => None,
            Ok(number) => Some(PastedBoard {
                draft: Draft::of(&rules.deal(number)),
                transposed: None,
                error: None,
            }),
            Err(_) => match PastedBoard::of(read_in_any_letters(board, rules, words), rules) {
                Err(BoardError::NoCards)
                    if moves.is_some() && !board.contains(char::is_numeric) =>
                {
                    None
                }
                board => Some(board?),
            },
        };
        Ok(Pasted {
            board,
            moves: moves.map(str::to_owned),
        })
    }
}

impl PastedBoard {
    fn of(game: WrittenGame, rules: Rules) -> Result<PastedBoard, BoardError> {
        let lay_out = |columns: &Vec<Vec<Option<Card>>>| {
            let entries = |cards: &Vec<_>| cards.iter().copied().map(Entry::from).collect();
            let cells = game.cells.iter().map(|cell| cell.map(Entry::Card));
            let (columns, cells) = (columns.iter().map(entries).collect(), cells.collect());
            Draft::laid_out(rules, columns, cells, Foundations::Stated(game.foundations))
        };
        let drafts =
            (lay_out(&game.columns)).filter(|it| game.left_over.is_empty() && !it.is_empty());
        let transposed = game.transposed.as_ref().and_then(lay_out);
        match (drafts, game.error) {
            (None, error) => Err(error.unwrap_or(BoardError::NoCards)),
            (_, Some(error)) if is_about_a_header(&error) => Err(error),
            (Some(draft), error) => Ok(PastedBoard {
                error: error.filter(|error| match error {
                    BoardError::NotADeck { .. } => false,
                    BoardError::RowsOrColumns { .. } | BoardError::EitherWay { .. } => {
                        transposed.is_none()
                    }
                    BoardError::ColumnCount { .. } | BoardError::WrongColumnCount { .. } => {
                        transposed.is_none() && draft.position().is_none()
                    }
                    _ => true,
                }),
                draft,
                transposed,
            }),
        }
    }
}

/// Such a line is mended in the text, where it can be seen.
fn is_about_a_header(error: &BoardError) -> bool {
    use BoardError::{NotAFoundation, RepeatedHeader, TooManyInCells};
    matches!(
        error,
        NotAFoundation { .. } | RepeatedHeader { .. } | TooManyInCells { .. }
    )
}

/// Reads a board as it is written or, if that fails and this finds more cards, in the page's letters.
fn read_in_any_letters(board: &str, rules: Rules, words: Words) -> WrittenGame {
    let plain = text::read_written_game(board, rules);
    if matches!(plain.error, None | Some(BoardError::TooMuchText)) {
        return plain;
    }
    let translated = text::read_written_game(&words.in_english_letters(board), rules);
    let distinct = |game: &WrittenGame| {
        let cards = game.columns.iter().flatten().chain(&game.cells).flatten();
        std::collections::BTreeSet::from_iter(cards.map(|card| card.index())).len()
    };
    match translated.error.is_none() || distinct(&translated) > distinct(&plain) {
        true => translated,
        false => plain,
    }
}

/// The replay of these moves in the first of these games that allows them all. If none does, it
/// gives what is wrong in the first.
pub(super) fn replay<'a>(
    moves: &str,
    games: impl IntoIterator<Item = &'a Origin>,
) -> Option<(Origin, Result<Replay, PasteError>)> {
    let tried = |game: &Origin| (game.clone(), Replay::pasted(&game.position(), moves));
    (games.into_iter().map(tried)).min_by_key(|(_, replay)| replay.is_err())
}

//! Refused moves and bad input.

use freecell_game::{LinkError, ReplayFault};
use freecell_rules::{Card, Refusal, Rules, Variant, text::BoardError};

use crate::{Words, capital};

impl Words {
    /// Why a move is refused, in a few words.
    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::SamePile => self.same_pile(),
            Refusal::FromHome => self.home_keeps(),
            Refusal::NoSuchCell => self.no_such_cell(),
            Refusal::EmptySource => self.empty_source(),
            Refusal::CellTaken => self.cell_taken(),
            Refusal::OneCardOnly => self.one_card_only(),
            Refusal::NotNext { needed, .. } => self.not_next(needed),
            Refusal::NotARun => self.not_a_run(),
            Refusal::DoesNotFit { card, onto } => self.misfit(Rules::FREECELL, card, onto),
            Refusal::DoesNotFitSuit { card, onto } => {
                self.misfit(Variant::Bakers.into(), card, onto)
            }
            Refusal::NoSuchColumn => self.no_such_column(),
            Refusal::NotARunInSuit => self.not_a_run_in_suit(),
            Refusal::KingsOnly { .. } => self.kings_only(),
            Refusal::TooFewCells { length, limit } => self.too_few_cells(length, limit),
            Refusal::RunTooLong {
                length,
                limit,
                to_empty: true,
            } => self.too_long_for_empty(length, limit),
            Refusal::RunTooLong {
                length,
                limit,
                to_empty: false,
            } => self.too_long(length, limit),
            _ => self.not_allowed(),
        }
    }

    /// Says that a card does not go on another, and what it could lie on under rules that
    /// build as the refusal says.
    fn misfit(self, rules: Rules, card: Card, onto: Card) -> String {
        let bases = Vec::from_iter(Card::all().filter(|&base| rules.stacks(card, base)));
        capital(match bases[..] {
            [] => self.needs_empty_column(card, onto),
            [base] => self.needs_card(card, onto, base),
            [base, ..] if base.suit().is_red() => self.needs_red(card, onto, base.rank()),
            [base, ..] => self.needs_black(card, onto, base.rank()),
        })
    }

    /// Why an address, or what was typed in its place, names no game.
    pub fn link_error(self, error: &LinkError) -> String {
        match error {
            LinkError::Deal(text) if text.trim().is_empty() => self.no_deal(),
            LinkError::Deal(text) => self.bad_deal(&self.quote(text)),
            LinkError::Cells(text) if text.trim().is_empty() => self.no_cell_count(),
            LinkError::Cells(text) => self.bad_cells(&self.quote(text)),
            LinkError::Daily(text) => self.bad_day(&self.quote(text)),
            LinkError::Learn(text) => self.no_such_lesson(&self.quote(text)),
            LinkError::Board(error) => self.board_error(error),
            LinkError::Game(text) => {
                let names = self.listed(Variant::ALL.iter().map(|it| it.name().to_owned()));
                self.bad_game(&self.quote(text), &names)
            }
            LinkError::Columns(text) => self.bad_columns(&self.quote(text)),
            LinkError::FixedTable(variant) => {
                let rules = Rules::from(*variant);
                let (columns, cells) = (rules.column_count(), rules.cell_count().get());
                self.fixed_table(variant.title(), columns, cells)
            }
            LinkError::TooLong => self.too_large(),
        }
    }

    /// Why a replay stops short.
    pub fn replay_fault(self, fault: &ReplayFault) -> String {
        let (number, written) = (fault.number, self.quote(&fault.written));
        match fault.refusal {
            Some(refusal) => self.replay_illegal(number, &written, &self.refusal(refusal)),
            None => self.replay_unreadable(number, &written),
        }
    }

    /// Why text is not a board.
    pub fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::TooLarge => self.too_large(),
            BoardError::NoCards => self.no_cards(),
            BoardError::NotACard { line, text } => self.not_a_card(*line, &self.quote(text)),
            BoardError::NotAFoundation { line, text } => {
                self.not_a_foundation(*line, &self.quote(text))
            }
            BoardError::RepeatedHeader { line } => self.repeated_header(*line),
            BoardError::TooManyInCells { line, cards, cells } => {
                self.too_many_in_cells(*line, *cards, cells.get())
            }
            BoardError::ColumnCount {
                found,
                first_line,
                last_line,
            } => {
                let expected = Rules::FREECELL.column_count();
                self.wrong_column_count(*first_line, *last_line, *found, expected)
            }
            BoardError::RowsOrColumns { line } => self.rows_or_columns(*line),
            BoardError::EitherWay {
                first_line,
                last_line,
            } => self.either_way(*first_line, *last_line),
            BoardError::UnclearGaps {
                first_line,
                last_line,
            } => self.unclear_gaps(*first_line, *last_line),
            BoardError::NotADeck { repeated, missing } => {
                let repeated = repeated.iter().map(|found| match found.lines {
                    [first, second] if first == second => self.repeated_on_line(found.card, first),
                    [first, second] => self.repeated_card(found.card, first, second),
                });
                // A handful is enough to find what went wrong.
                let mut sentences: Vec<String> = repeated.take(4).collect();
                sentences.extend(self.missing(missing));
                self.sentences(sentences)
            }
            BoardError::DamagedJson => self.damaged_json(),
            BoardError::TooMuchText => self.too_much_text(),
            BoardError::WrongColumnCount {
                found,
                expected,
                first_line,
                last_line,
            } => self.wrong_column_count(*first_line, *last_line, *found, *expected),
            BoardError::UnclearTopLine { line } => self.unclear_top_line(*line),
            BoardError::UnevenRow {
                line,
                found,
                expected,
            } => self.uneven_row(*line, *found, *expected),
            _ => self.not_a_board(),
        }
    }

    /// Names the cards that a board lacks, or counts them if they are many.
    pub fn missing(self, cards: &[Card]) -> Option<String> {
        match cards.len() {
            0 => None,
            1..=6 => Some(self.missing_cards(cards)),
            count => Some(self.missing_count(count)),
        }
    }

    /// The player's own text, cut short.
    pub(crate) fn quote(self, text: &str) -> String {
        let mut chars = text.chars();
        let mut start: String = chars.by_ref().take(40).collect();
        start.extend(chars.next().map(|_| '…'));
        self.quoted(&start)
    }
}

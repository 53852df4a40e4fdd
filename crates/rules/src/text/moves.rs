//! Reading a list of moves from among titles, numbering and a solver's remarks.

use super::{
    MAX_BYTES, after_any, excerpt, header::display_top, is_dash, is_number, is_one_of, is_space,
    is_wrapping, json, lines,
};
use crate::{Cell, CellCount, Column, Move, Pile, Rules};

/// A move, and where and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// The move.
    pub mv: Move,
    /// Its text, as written.
    pub text: String,
    /// Its line.
    pub line: usize,
}

/// Why text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// It is longer than [`MAX_BYTES`].
    #[error("larger than the limit of 1 MB")]
    TooLarge,
    /// It holds no move.
    #[error("no moves found; a move is a source and a destination, as in 3a, 5h or 37v3")]
    NoMoves,
    /// Something among the moves is not one.
    #[error(
        "line {line}: \"{text}\" (move {number}) is not a move; write a source (1-8, a-g) and a \
         destination (1-8, a-g, h), as in 3a, 5h or 37v3"
    )]
    NotAMove {
        /// Its line.
        line: usize,
        /// Its place among the moves, from 1.
        number: usize,
        /// What is written.
        text: String,
    },
}

/// Reads FreeCell's moves in fc-solve's notation or in its sentences, bare or numbered.
///
/// Prose may come before the first move and after the last, and `# ` starts a comment. Anything
/// else that is not a move is an error. Of a JSON object, the `solution` field is read.
pub fn read_moves(text: &str) -> Result<Vec<WrittenMove>, MovesError> {
    read_moves_for(text, Rules::FREECELL)
}

/// [`read_moves`] for any game: `9`, `10` and `k` are piles where its table has them.
pub fn read_moves_for(text: &str, rules: Rules) -> Result<Vec<WrittenMove>, MovesError> {
    if text.len() > MAX_BYTES {
        return Err(MovesError::TooLarge);
    }
    let mut list = List {
        rules,
        ..List::default()
    };
    let records = json_solutions(text);
    for (number, solution) in &records {
        list.read_line(*number, solution)?;
        list.closing.get_or_insert((*number, SOLUTION));
    }
    if records.is_empty() {
        for (number, line) in lines(text) {
            list.read_line(number, without_comment(line).trim_matches(is_space))?;
        }
    }
    match list.moves.is_empty() {
        true => Err(MovesError::NoMoves),
        false => Ok(list.moves),
    }
}

/// The `solution` of the first two JSON objects of a text that have one, and the line of each.
fn json_solutions(text: &str) -> Vec<(usize, String)> {
    let places = lines(text)
        .filter(|(_, line)| line.contains(SOLUTION))
        .map(|(number, _)| number);
    places
        .chain(std::iter::repeat(1))
        .zip(json::solutions(text))
        .take(2)
        .collect()
}

/// Words after which a lone number is a figure, as in "Game 12", and not a move.
const BEFORE_A_FIGURE: &[&str] = &[
    "game", "deal", "freecell", "solution", "moves", "length", "total", "partie", "donne", "coups",
    "n°", "№",
];

const SOLUTION: &str = "\"solution\"";

#[derive(Default)]
struct List<'a> {
    rules: Rules,
    moves: Vec<WrittenMove>,
    /// Whether lines start with a bare number, which past 10 looks like a move.
    bare_numbers: bool,
    /// Whether the lines are those of a position in fc-solve's default display.
    in_display: bool,
    /// The line and first word of prose that came after moves. No move may follow it.
    closing: Option<(usize, &'a str)>,
}

impl<'a> List<'a> {
    fn read_line(&mut self, line: usize, text: &'a str) -> Result<(), MovesError> {
        // The positions that fc-solve shows between moves hold cards such as 5C, which is no move.
        self.in_display = match self.in_display {
            true => after_any(text, &["====", "Move"]).is_none(),
            false => display_top(line, text).is_some(),
        };
        if self.in_display || after_any(text, &[":", "Foundations:", "Freecells:"]).is_some() {
            return Ok(());
        }
        let text = match text.rsplit_once(':') {
            Some((title, moves))
                if is_prose(&words(title, self.rules)) && is_list(&words(moves, self.rules)) =>
            {
                // "Moves 11 to 20:" carries on, but another title starts another solution.
                if !self.moves.is_empty() && after_any(title, &["move", "coup"]).is_none() {
                    return Err(self.not_a_move(line, title));
                }
                moves
            }
            _ => text,
        };
        let mut words = &words(text, self.rules)[..];
        if let Some(mv) = sentence(words, self.rules) {
            return self.push(mv, text, line);
        }
        if let [first, _, ..] = words
            && is_one_of(first.text, &["move", "coup"])
            && (words[1].is_move() || is_number(words[1].text))
        {
            words = &words[1..];
        } else if is_prose(words) && (self.moves.is_empty() || words.len() > 1) {
            if !self.moves.is_empty() {
                self.closing.get_or_insert((line, words[0].text));
            }
            return Ok(());
        }

        if let [first, _, ..] = words
            && self.moves.is_empty()
        {
            self.bare_numbers = first.text.trim_start_matches(['#', '0']) == "1" && !first.marked;
        }
        let is_label = |word: &Word<'_>| is_number(word.text.trim_start_matches('#'));
        let numbered =
            words.len() > 1 && is_label(&words[0]) && (words[0].marked || self.bare_numbers);
        for (index, word) in words.iter().enumerate() {
            if numbered && is_label(word) && (index == 0 || word.marked && index + 1 < words.len())
            {
                continue;
            }
            let mv = word.mv.ok_or_else(|| self.not_a_move(line, word.text))?;
            self.push(mv, word.text, line)?;
        }
        Ok(())
    }

    fn push(&mut self, mv: Move, text: &str, line: usize) -> Result<(), MovesError> {
        if let Some((line, word)) = self.closing {
            return Err(self.not_a_move(line, word));
        }
        self.moves.push(WrittenMove {
            mv,
            text: text.to_owned(),
            line,
        });
        Ok(())
    }

    fn not_a_move(&self, line: usize, text: &str) -> MovesError {
        MovesError::NotAMove {
            line,
            number: self.moves.len() + 1,
            text: excerpt(text),
        }
    }
}

struct Word<'a> {
    text: &'a str,
    /// It is followed by `.`, `:` or a closing bracket, as the number of a line is.
    marked: bool,
    mv: Option<Move>,
}

impl Word<'_> {
    fn is_move(&self) -> bool {
        self.mv.is_some()
    }
}

fn words(mut text: &str, rules: Rules) -> Vec<Word<'_>> {
    let is_separator = |c| is_space(c) || is_wrapping(c) || is_dash(c) || ",;.:|/=*•>".contains(c);
    let mut words = Vec::new();
    loop {
        text = text.trim_start_matches(is_separator);
        if text.is_empty() {
            return words;
        }
        let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        let marked = rest
            .trim_start_matches(is_space)
            .starts_with(['.', ':', ')']);
        let mv = word.parse::<Move>().ok();
        let mv = mv.filter(|mv| is_named(mv.from(), rules) && is_named(mv.to(), rules));
        words.push(Word {
            text: word,
            marked,
            mv,
        });
        text = rest;
    }
}

/// Whether a list of moves for this game can name the pile. FreeCell's always can, and it is for
/// the rules to say that the table lacks one.
fn is_named(pile: Pile, rules: Rules) -> bool {
    rules.has(pile) || Rules::from(CellCount::MAX).has(pile)
}

/// Whether the text after a colon is moves, and not a figure, as in "Moves: 84".
fn is_list(words: &[Word<'_>]) -> bool {
    match words {
        [] => false,
        [word] if is_number(word.text) => false,
        words => words.iter().all(Word::is_move),
    }
}

/// `#617` is a deal's number, but any other `#` starts a comment.
fn without_comment(line: &str) -> &str {
    let is_comment = |at: &usize| !line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let start = line.match_indices('#').map(|(at, _)| at).find(is_comment);
    &line[..start.unwrap_or(line.len())]
}

/// Whether a line is a title or a remark, and cannot be moves with a slip among them.
///
/// Prose may hold what spells a move by chance, such as "84" or "de", but not "7a", nor three in
/// a row, nor at its start.
fn is_prose(words: &[Word<'_>]) -> bool {
    let is_word = |word: &Word<'_>| {
        let letters = word.text.bytes().filter(u8::is_ascii_alphabetic);
        let is_foreign = |letter: u8| !b"abcdefghv".contains(&letter.to_ascii_lowercase());
        letters.clone().count() >= 3 && letters.clone().any(is_foreign)
            || after_any(word.text, &["#", "n°", "№"]).is_some()
    };
    let is_surely_move = |word: &Word<'_>| {
        word.is_move() && !is_number(word.text) && word.text.bytes().any(|b| b.is_ascii_digit())
    };
    let opens_as_moves = match words {
        [_, unit, ..] if is_one_of(unit.text, &["moves", "coups"]) => false,
        [first, next, ..] if is_number(first.text) && next.is_move() => true,
        [first, next] if next.is_move() => !is_one_of(first.text, BEFORE_A_FIGURE),
        [first, ..] => first.is_move() || first.marked && is_number(first.text),
        [] => false,
    };
    words.iter().any(is_word)
        && !opens_as_moves
        && !words.iter().any(is_surely_move)
        && !words
            .windows(3)
            .any(|three| three.iter().all(Word::is_move))
        && !words.iter().any(|word| is_one_of(word.text, &["stack"]))
}

/// Reads fc-solve's "Move 3 cards from stack 7 to stack 0", which counts piles from 0.
fn sentence(words: &[Word<'_>], rules: Rules) -> Option<Move> {
    let pile = |kind: &str, index: &str| match kind {
        "stack" => Some(Pile::Column(Column(index.parse().ok()?))),
        "freecell" => Some(Pile::Cell(Cell(index.parse().ok()?))),
        _ => (index == "foundations").then_some(Pile::Home),
    };
    let pile = |kind, index| pile(kind, index).filter(|&pile| is_named(pile, rules));
    let words: &[Word<'_>; 9] = words.try_into().ok()?;
    let ["Move", count, _, "from", from, source, "to", to, target] =
        words.each_ref().map(|word| word.text)
    else {
        return None;
    };
    let length = if count == "a" { 1 } else { count.parse().ok()? };
    (1..=13)
        .contains(&length)
        .then_some(Move::run(pile(from, source)?, pile(to, target)?, length))
}

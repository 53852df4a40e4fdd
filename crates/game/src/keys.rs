//! What a key means, on any keyboard layout.

use freecell_rules::{Pile, Rank};

use crate::Direction;

/// A key press, as the browser reports it.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// What was typed: `KeyboardEvent.key`.
    pub key: &'a str,
    /// The physical key: `KeyboardEvent.code`.
    pub code: &'a str,
    /// Whether Control or Command is held.
    pub control: bool,
    /// Whether Shift is held.
    pub shift: bool,
}

/// What the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Half of a move in notation.
    Pile(Pile),
    /// The `0` of `10`: the `1` just typed was not the first column, but began this one.
    Tenth(Pile),
    /// `v` was typed, and a length comes next.
    AskLength,
    /// The end of `37v3`: the move just made was meant for this many cards.
    Length(u8),
    /// A rank to find comes next.
    AskRank,
    /// Say where the cards of this rank are.
    Find(Rank),
    /// Move the cursor.
    Arrow(Direction),
    /// Play the most sensible move of the cards under the cursor.
    Quick,
    /// Put the selected cards back.
    Cancel,
    /// Take back a turn.
    Undo,
    /// Play it again.
    Redo,
    /// Show a hint, or play it.
    Hint,
    /// Deal a new game.
    New,
    /// Choose a game.
    Choose,
    /// Show the statistics.
    Statistics,
    /// List the keys.
    Keys,
    /// Read out the pile under the cursor.
    ReadPile,
    /// Read out the cells.
    ReadCells,
    /// Read out the foundations.
    ReadFoundations,
    /// Read out how many cards can move.
    ReadLimits,
}

/// Reads keys, some of which take a second one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keyboard {
    last: Option<Command>,
}

impl Keyboard {
    /// What a key means. Without `bare_keys`, letters and digits alone mean nothing.
    pub fn press(&mut self, key: Key<'_>, bare_keys: bool) -> Option<Command> {
        // AZERTY players hold Shift for digits, in the middle of a sequence too.
        if key.key == "Shift" {
            return None;
        }
        self.last = match (key.key, typed(key)) {
            (_, Some('z')) if key.control => Some(if key.shift {
                Command::Redo
            } else {
                Command::Undo
            }),
            (_, Some('y')) if key.control => Some(Command::Redo),
            _ if key.control => None,
            ("ArrowLeft", _) => Some(Command::Arrow(Direction::Left)),
            ("ArrowRight", _) => Some(Command::Arrow(Direction::Right)),
            ("ArrowUp", _) => Some(Command::Arrow(Direction::Up)),
            ("ArrowDown", _) => Some(Command::Arrow(Direction::Down)),
            ("Escape", _) => Some(Command::Cancel),
            // As in Windows.
            ("F2", _) => Some(Command::New),
            ("F3", _) => Some(Command::Choose),
            ("F4", _) => Some(Command::Statistics),
            (_, Some(typed)) if bare_keys => self.character(typed),
            _ => None,
        };
        self.last
    }

    fn character(&self, typed: char) -> Option<Command> {
        match (self.last, typed) {
            (Some(Command::AskLength), _) => typed.to_digit(14).map(|n| Command::Length(n as u8)),
            (Some(Command::AskRank), _) => rank(typed).map(Command::Find),
            (Some(Command::Pile(first)), '0') => {
                format!("{first}0").parse().ok().map(Command::Tenth)
            }
            (Some(Command::Pile(_) | Command::Tenth(_)), 'v') => Some(Command::AskLength),
            (_, 't') => Some(Command::AskRank),
            (_, 'p') => Some(Command::Quick),
            (_, 'u' | 'z') => Some(Command::Undo),
            (_, 'r' | 'y') => Some(Command::Redo),
            (_, 'i') => Some(Command::Hint),
            (_, 'n') => Some(Command::New),
            (_, '?') => Some(Command::Keys),
            (_, 'l') => Some(Command::ReadPile),
            (_, 's') => Some(Command::ReadCells),
            (_, 'o') => Some(Command::ReadFoundations),
            (_, 'm') => Some(Command::ReadLimits),
            _ => typed.to_string().parse().ok().map(Command::Pile),
        }
    }
}

/// Digits go by the physical key, since AZERTY's top row types `&é"'`; letters by what is printed.
fn typed(key: Key<'_>) -> Option<char> {
    match (
        key.code.strip_prefix("Digit").map(str::as_bytes),
        key.key.as_bytes(),
    ) {
        (_, b"?") => Some('?'),
        (Some(&[byte]), _) | (_, &[byte]) => Some(byte.to_ascii_lowercase().into()),
        _ => None,
    }
}

/// A rank by its English or French index; ten is `0` or `t`.
fn rank(typed: char) -> Option<Rank> {
    Rank::new(match typed {
        'a' => 1,
        '0' | 't' => 10,
        'j' | 'v' => 11,
        'q' | 'd' => 12,
        'k' | 'r' => 13,
        _ => typed.to_digit(10)? as u8,
    })
}

//! The editor's keys: arrows over the board and the grid, and cards typed by name.

use freecell_rules::{Card, Rank, Suit};
use freecell_words::Words;

use super::{Editing, Remark, control::EditControl, draft::Place};
use crate::{
    effect::{Effect, Focus},
    input::{Focused, KeyPress},
    modes::{Behaviour, Tool, Transition},
    services::Services,
};

/// Whose letters cards are typed in. `4c` is a heart in French and a club in English, so the last
/// card that only one of them reads decides.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Letters {
    #[default]
    Page,
    English,
}

impl Letters {
    fn other(self) -> Letters {
        match self {
            Letters::Page => Letters::English,
            Letters::English => Letters::Page,
        }
    }

    /// An ace is also `1`, and a ten `0`, which ends `10`.
    fn rank(self, key: char, words: Words) -> Option<Rank> {
        match (key, self) {
            ('1', _) => Some(Rank::ACE),
            ('0', _) => Rank::new(10),
            (_, Letters::Page) => words.typed_rank(key),
            (_, Letters::English) => Rank::all().find(|rank| rank.letter() == key),
        }
    }

    fn card(self, rank: char, suit: char, words: Words) -> Option<Card> {
        let suit = match self {
            Letters::Page => words.typed_suit(suit),
            Letters::English => Suit::ALL.into_iter().find(|it| it.letter() == suit),
        };
        Some(Card::new(self.rank(rank, words)?, suit?))
    }
}

/// Cards being typed, each as its rank and then its suit.
#[derive(Debug, Default)]
pub(super) struct Typing {
    letters: Letters,
    /// The key of a rank that awaits its suit.
    rank: Option<char>,
}

enum Typed {
    Card(Card),
    Rank,
    /// The key is no part of a card, or leaves a rank with no suit.
    Nonsense,
}

impl Typing {
    pub(super) fn is_english(&self) -> bool {
        self.letters == Letters::English
    }

    fn read(&mut self, key: char, words: Words) -> Typed {
        let (earlier, both) = (self.rank.take(), [self.letters, self.letters.other()]);
        for letters in both {
            if let Some(card) = earlier.and_then(|rank| letters.card(rank, key, words)) {
                self.letters = letters;
                return Typed::Card(card);
            }
        }
        self.rank = Some(key).filter(|_| both.iter().any(|it| it.rank(key, words).is_some()));
        match (earlier, self.rank) {
            (None, Some(_)) | (Some('1'), Some('0')) => Typed::Rank,
            _ => Typed::Nonsense,
        }
    }
}

impl Editing {
    /// Typing takes the focus to the board, where Space parts cards and Enter ends a column. On
    /// any other button they are the browser's.
    pub(crate) fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Transition> {
        let is_on_board = press.focus == Focused::Draft
            || press.focus == Focused::CardGrid && self.editor.has_just_placed(self.grid_cursor);
        let is_arrow = press.key.starts_with("Arrow");
        let mut act = |editing: &mut Editing, control| _ = editing.use_control(control, services);
        match (press.key.as_str(), press.control) {
            ("z" | "Z", true) if !press.shift => self.use_tool(Tool::Undo, services),
            (_, true) => return None,
            (" " | "Enter", _) if !is_on_board => return None,
            _ if press.repeat && !is_arrow => {}
            ("Escape", _) => match self.tray {
                Some(tray) => act(self, EditControl::ToggleTray(tray)),
                None => return Some(Transition::Leave),
            },
            _ if self.tray.is_some() => return None,
            (" ", _) => {}
            ("Enter", _) => self.end_pile(services),
            ("Backspace", _) if self.typing.rank.take().is_some() => {}
            ("Backspace", _) if !self.editor.can_remove() => self.use_tool(Tool::Undo, services),
            ("Backspace" | "Delete", _) => act(self, EditControl::RemoveCard),
            ("Insert", _) => act(self, EditControl::InsertBlank),
            ("ArrowLeft", _) => self.arrow(press.focus, -1, 0, services),
            ("ArrowRight", _) => self.arrow(press.focus, 1, 0, services),
            ("ArrowUp", _) => self.arrow(press.focus, 0, -1, services),
            ("ArrowDown", _) => self.arrow(press.focus, 0, 1, services),
            _ if services.saves.profile.settings().bare_keys => {
                self.spell(letter(press)?, services)
            }
            _ => return None,
        }
        services.out.push(Effect::PreventDefault);
        None
    }

    /// After the last pile, or the last card, the focus goes to the button that confirms the board.
    fn end_pile(&mut self, services: &mut Services) {
        let draft = self.editor.draft();
        let is_last = self.editor.cursor().number + 1 == draft.pile_count();
        if self.typing.rank.take().is_some() {
            self.remark = Some(Remark::Letters);
        } else if self.editor.origin().is_some() && (is_last || !draft.is_being_filled()) {
            services
                .out
                .focus(Focus::Control(EditControl::SolveDraft.into()));
        } else {
            self.use_control(EditControl::NextPile, services);
            self.focus_board(services);
        }
    }

    fn spell(&mut self, key: char, services: &mut Services) {
        match self.typing.read(key, services.words()) {
            Typed::Card(card) => _ = self.use_control(EditControl::PlaceCard(card), services),
            Typed::Rank => {}
            Typed::Nonsense => self.remark = Some(Remark::Letters),
        }
        self.focus_board(services);
    }

    fn arrow(&mut self, focus: Focused, across: isize, down: isize, services: &mut Services) {
        let step =
            |from: usize, by: isize, count: usize| (from + count).wrapping_add_signed(by) % count;
        self.typing.rank = None;
        if focus == Focused::CardGrid {
            let index = self.grid_cursor.index();
            let index = step(index / 4, across, 13) * 4 + step(index % 4, down, 4);
            self.grid_cursor = Card::all().nth(index).unwrap_or(self.grid_cursor);
            let grid = EditControl::PlaceCard(self.grid_cursor);
            return services.out.focus(Focus::Cursor(grid.into()));
        }
        let (Place { number, index }, draft) = (self.editor.cursor(), self.editor.draft());
        self.editor.select(match across {
            0 => Place {
                number,
                index: index.saturating_add_signed(down),
            },
            _ => draft.end(step(number, across, draft.pile_count())),
        });
        self.focus_board(services);
    }
}

/// A letter or a digit, as a capital. The digits of a French keyboard work without Shift.
fn letter(press: &KeyPress) -> Option<char> {
    let key = press.code.strip_prefix("Digit").unwrap_or(&press.key);
    let key = key.to_uppercase().parse::<char>().ok()?;
    key.is_alphanumeric().then_some(key)
}

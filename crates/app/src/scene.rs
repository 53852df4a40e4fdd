//! What there is to draw, as plain values.

use freecell_game::{Day, Game, Geometry, Millis, Mobility, Origin, Point, Slot};
use freecell_protocol::{Rating, Solution};
use freecell_rules::{Card, Move, Pile, Position};
use freecell_saves::{Library, Settings};
use freecell_words::Words;

use crate::{
    dialog::Dialog,
    event::Device,
    findings::{Par, Verdict},
    mode::Mode,
    notices::Notice,
    records::Records,
};

/// The z-index of a card that is shown whole.
const SHOWN_LAYER: i32 = 900;

/// Everything around the cards.
pub struct Scene<'a> {
    /// The phrases of the current language.
    pub words: Words,
    /// The player's preferences.
    pub settings: Settings,
    /// What the device is like.
    pub device: Device,
    /// Whether the dark theme applies.
    pub is_dark: bool,
    /// Whether nothing may be animated.
    pub is_still: bool,
    /// What the table is being used for.
    pub mode: &'a Mode,
    /// The game on the table; `None` until the first is dealt.
    pub table: Option<Table<'a>>,
    /// Which controls would do something. The others are disabled.
    pub enabled: Enabled,
    /// Whether the player is waiting for the coach.
    pub is_thinking: bool,
    /// The messages that stay, most pressing last.
    pub notices: Vec<&'a Notice>,
    /// The passing message, with a number that changes whenever it is said anew.
    pub toast: Option<(u32, &'a str)>,
    /// The open dialog.
    pub dialog: Option<&'a Dialog>,
    /// Every game that the player has, for the dialogs that list them.
    pub library: &'a Library,
    /// What the list of games or the statistics show, while one is open.
    pub records: &'a Records,
    /// Whether today's deal is known to be still to win.
    pub daily_awaits: bool,
    /// Whether the lessons are being offered, as they are on a first visit.
    pub offers_lessons: bool,
}

/// The game on the table.
pub struct Table<'a> {
    /// Where it begins.
    pub origin: &'a Origin,
    /// The moves and the position shown: the player's, or those being watched.
    pub game: &'a Game,
    /// Whether that position is won, or has no legal move.
    pub mobility: Mobility,
    /// The date whose daily deal it is.
    pub daily: Option<Day>,
    /// The shortest known win from the start.
    pub par: Par,
    /// Its difficulty, where that says something about a game with these cells.
    pub rating: Option<Rating>,
    /// The player's fewest moves in an earlier win of this deal.
    pub record: Option<usize>,
    /// The time on the clock, unless it is not to be shown.
    pub clock: Option<Millis>,
    /// The live verdict, if it is on and the game is in play.
    pub verdict: Option<Verdict>,
    /// The hinted move, while a hint shows.
    pub hint: Option<Move>,
    /// The win card, once the player has won.
    pub victory: Option<Victory>,
}

/// What the win card says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Victory {
    /// The move counter at this win.
    pub moves: usize,
    /// The clock at this win.
    pub elapsed: Millis,
    /// Whether the coach had helped.
    pub assisted: bool,
    /// Whether it matches a proved minimum.
    pub is_perfect: bool,
    /// The par that it beat, if it beat the solver.
    pub beaten_par: Option<usize>,
    /// The player's earlier record on this deal, if this win beats it.
    pub beaten_record: Option<usize>,
    /// The count in a friend's link, if this win beats it.
    pub beaten_link: Option<usize>,
    /// The streak, and the streak of wins with no help, once every game has been read.
    pub streaks: Option<(usize, usize)>,
    /// Whether the deal was chosen by number, so that the card leads to the next.
    pub leads_to_next: bool,
    /// How long the last cards take to get home, in milliseconds. The card fades in after them.
    pub wait: i32,
}

/// Which controls would do something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Enabled {
    /// Undo, Restart, and the panel's step back.
    pub undo: bool,
    /// Redo, and the panel's step on.
    pub redo: bool,
    /// Hint.
    pub hint: bool,
    /// The way back.
    pub way_back: bool,
    /// Watching a solution from the position shown.
    pub watch_from_here: bool,
    /// Watching a solution from the deal.
    pub watch_from_deal: bool,
    /// The review.
    pub review: bool,
    /// Taking over from the position shown.
    pub take_over: bool,
    /// Bringing back moves that taking over replaced. It lasts over a reload.
    pub restore_moves: bool,
    /// The deal numbered one less.
    pub previous_deal: bool,
    /// The deal numbered one more.
    pub next_deal: bool,
    /// Sharing.
    pub share: bool,
}

/// The cards and their places. It exists once there is a game and the table has a size.
pub struct Board<'a> {
    /// The table's measurements.
    pub geometry: Geometry,
    /// The position shown.
    pub position: &'a Position,
    /// Each card, in deck order.
    pub cards: Vec<CardScene>,
    /// The marks on empty slots.
    pub slots: Vec<(Slot, Mark)>,
    /// The one slot that Tab stops at.
    pub tab_stop: Slot,
    /// The moves to draw as arrows: [`Mark::Hinted`] in gold, [`Mark::Mistake`] in red.
    pub arrows: Vec<(Move, Mark)>,
}

/// One card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardScene {
    /// Which it is.
    pub card: Card,
    /// Its pile.
    pub pile: Pile,
    /// Its place in that pile, 0 for the most buried.
    pub index: usize,
    /// Its top left corner once at rest, or under the pointer.
    pub at: Point,
    /// Its z-index there.
    pub layer: i32,
    /// How much of it shows from the top, in pixels.
    pub visible: i32,
    /// How it is marked.
    pub marks: Vec<Mark>,
}

/// A mark on a card or an empty slot. Its name is the class that draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    /// In the player's hand.
    Selected,
    /// A legal place for the cards in hand.
    Target,
    /// The cards of the move that the coach suggests.
    Hinted,
    /// Where they would go.
    HintTarget,
    /// The cards of a move that was a mistake.
    Mistake,
    /// Pointed at by the coach or by a search.
    Lit,
    /// Under the keyboard's cursor.
    Cursor,
    /// Being dragged.
    Dragged,
    /// Shown whole while it is held.
    Shown,
    /// Just moved, with motion off.
    Moved,
}

impl Board<'_> {
    pub(crate) fn mark(&mut self, cards: &[Card], mark: Mark) {
        for scene in self.cards.iter_mut().filter(|it| cards.contains(&it.card)) {
            scene.marks.push(mark);
        }
    }

    /// Brings a card in front of all that are at rest.
    pub(crate) fn show_whole(&mut self, card: Card) {
        for scene in self.cards.iter_mut().filter(|it| it.card == card) {
            (scene.layer, scene.visible) = (SHOWN_LAYER, self.geometry.card_height);
            scene.marks.push(Mark::Shown);
        }
    }

    /// Marks a destination: its top card, or its slot when it is empty.
    pub(crate) fn mark_place(&mut self, slot: Slot, mark: Mark) {
        match slot.top(self.position) {
            Some(card) => self.mark(&[card], mark),
            None => self.slots.push((slot, mark)),
        }
    }

    /// Marks a move that was played in red, and the first move of a better win in gold.
    pub(crate) fn mark_mistake(&mut self, played: Option<Move>, better: &Solution) {
        if let Some(mv) = played {
            self.mark_move(mv, Mark::Mistake);
        }
        if let Some(&mv) = better.moves.first() {
            self.mark_move(mv, Mark::Hinted);
        }
    }

    /// Marks the cards of a legal move and gives it an arrow; a hinted one has its target marked.
    pub(crate) fn mark_move(&mut self, mv: Move, mark: Mark) {
        if let Ok(cards @ [first, ..]) = self.position.check(mv) {
            self.mark(cards, mark);
            if mark == Mark::Hinted {
                self.mark_place(Slot::of(mv.to(), *first), Mark::HintTarget);
            }
            self.arrows.push((mv, mark));
        }
    }
}

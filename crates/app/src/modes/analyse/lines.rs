//! The game's own line, the variation beside it, and which of them is on the table.

use freecell_game::Viewpoint;
use freecell_rules::Move;

use super::line::{Figure, Line};

/// The game's moves, which never change, and at most one variation.
#[derive(Debug)]
pub struct Lines {
    own: Line,
    /// It stays in the list after a return to the game, until another replaces it.
    variation: Option<Line>,
    shown: Shown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shown {
    Own,
    Variation,
}

impl Lines {
    pub(super) fn new(own: Line) -> Lines {
        Lines {
            own,
            variation: None,
            shown: Shown::Own,
        }
    }

    /// The game's own moves.
    pub fn own(&self) -> &Line {
        &self.own
    }

    /// The variation, and how many of the game's moves it begins with.
    pub fn variation(&self) -> Option<(&Line, usize)> {
        let line = self.variation.as_ref()?;
        Some((line, self.own.shared_with(line.moves())))
    }

    /// Whether the variation is on the table.
    pub fn shows_variation(&self) -> bool {
        self.shown == Shown::Variation
    }

    /// The line on the table.
    pub fn shown(&self) -> &Line {
        let variation = self.variation.as_ref().filter(|_| self.shows_variation());
        variation.unwrap_or(&self.own)
    }

    fn shown_mut(&mut self) -> &mut Line {
        match (&mut self.variation, self.shown) {
            (Some(variation), Shown::Variation) => variation,
            _ => &mut self.own,
        }
    }

    /// The last place of the game's own that the table has passed through.
    pub fn own_place(&self) -> usize {
        self.own.shared_with(self.shown().game().played())
    }

    pub(super) fn viewpoint(&self) -> Viewpoint {
        let game = self.shown().game();
        Viewpoint {
            moves: game.moves().to_vec(),
            place: game.place(),
        }
    }

    /// Shows a place among these moves, which become the variation unless a line begins with them.
    pub(super) fn show(&mut self, moves: &[Move], place: usize) {
        let has_them = |line: &Line| line.moves().starts_with(moves);
        if has_them(&self.own) {
            return self.show_own(place);
        }
        if !self.variation.as_ref().is_some_and(has_them) {
            self.variation = Some(self.shown().branch(moves));
            self.share_fork();
        }
        self.show_variation(place);
    }

    pub(super) fn show_own(&mut self, place: usize) {
        self.shown = Shown::Own;
        self.own.go_to(place);
    }

    /// Before its fork, a variation is the game.
    pub(super) fn show_variation(&mut self, place: usize) {
        match self.variation() {
            Some((_, fork)) if place >= fork => {
                self.shown = Shown::Variation;
                self.shown_mut().go_to(place);
            }
            _ => self.show_own(place),
        }
    }

    /// Shows another place of the line on the table.
    pub(super) fn go_to(&mut self, place: usize) {
        match self.shown {
            Shown::Own => self.show_own(place),
            Shown::Variation => self.show_variation(place),
        }
    }

    pub(super) fn note_own(&mut self, place: usize, figure: Figure) {
        self.own.note(place, figure);
        self.share_fork();
    }

    pub(super) fn note_shown(&mut self, place: usize, figure: Figure) {
        self.shown_mut().note(place, figure);
        self.share_fork();
    }

    /// Gives both lines the same figure where they part.
    fn share_fork(&mut self) {
        if let Some(variation) = &mut self.variation {
            let fork = self.own.shared_with(variation.moves());
            self.own.note(fork, variation.figures()[fork]);
            variation.note(fork, self.own.figures()[fork]);
        }
    }
}

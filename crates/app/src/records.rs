//! What the list of games and the statistics show. With years of games it takes a moment to work
//! out, so it is kept until the library changes.

use freecell_game::{Day, Millis, Origin};
use freecell_saves::{Completeness, GameLine, Games, Library, LineId, LineState, Stats};

use crate::{dialog::Dialog, event::Device, sharing};

/// How many rows a list gains at a time.
const PAGE: usize = 20;
/// How many wins the chart shows.
const CHARTED: usize = 20;

/// The contents of [`Dialog::Games`] or [`Dialog::Statistics`], whichever is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// The unfinished games, or the history.
    pub rows: Vec<GameRow>,
    /// In the list of games, the lines that were abandoned earlier or kept at a take-over.
    pub put_away: Vec<GameRow>,
    /// Whether a list goes on beyond the rows given.
    pub has_more: bool,
    /// Whether the history is narrowed to deals not yet won.
    pub only_not_won: bool,
    /// The statistics.
    pub stats: Stats,
    /// The latest wins, earliest first: the moves over par, and whether the coach had helped.
    pub recent_wins: Vec<(i64, bool)>,
    /// The library's revision that all this is of; `None` until its games have been read.
    revision: Option<u64>,
    pages: usize,
    /// The rows that were abandoned or restored since the dialog opened, which keep their places.
    /// In the order of those places.
    pinned: Vec<(usize, LineId)>,
}

/// One line of a game, in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    /// What controls name it by, through [`LineId::key`].
    pub id: LineId,
    /// Where the game begins.
    pub origin: Origin,
    /// The date whose daily deal it is.
    pub daily: Option<Day>,
    /// The day on which it was last played.
    pub day: Day,
    /// What became of the line.
    pub state: LineState,
    /// Whether the game was given up.
    pub is_given_up: bool,
    /// The move counter.
    pub moves: usize,
    /// The time on the clock.
    pub elapsed: Millis,
    /// Whether it won in as few moves as is proved possible.
    pub is_perfect: bool,
    /// The query that replays it, if it won and its moves are known.
    pub replay: Option<String>,
}

impl GameRow {
    fn new(found: GameLine<'_>, device: Device) -> GameRow {
        let GameLine { record, line } = found;
        let (win, moves) = (line.win(), line.moves());
        let minutes = (line.at / 60_000) as i64 + i64::from(device.utc_offset);
        GameRow {
            id: found.id(),
            origin: record.game.clone(),
            daily: record.daily,
            day: Day::default().plus((minutes / (24 * 60)) as i32),
            state: line.state,
            is_given_up: record.is_given_up(),
            moves: win.map_or(moves.len(), |win| win.moves as usize),
            elapsed: win.map_or(record.elapsed, |win| win.elapsed),
            is_perfect: win.is_some_and(|win| record.is_perfect(win)),
            replay: (win.is_some() && !moves.is_empty())
                .then(|| sharing::query(record.game.replay_query(&moves), record.daily)),
        }
    }
}

impl Records {
    /// Whether the games have been read, as far as storage allows.
    pub fn is_ready(&self) -> bool {
        self.revision.is_some()
    }

    /// Brings the open dialog's contents into step with the library.
    pub(crate) fn follow(&mut self, dialog: Option<&Dialog>, library: &Library, device: Device) {
        if self.revision != Some(library.revision()) {
            self.work_out(dialog, library, device);
        }
    }

    pub(crate) fn work_out(&mut self, dialog: Option<&Dialog>, library: &Library, device: Device) {
        if library.completeness() == Completeness::Loading {
            return;
        }
        let games = library.games();
        let (lines, put_away) = match dialog {
            Some(Dialog::Games) => self.unfinished(games),
            Some(Dialog::Statistics) => (self.history(games), Vec::new()),
            _ => return,
        };
        let limit = PAGE * (1 + self.pages);
        let rows = |lines: &[GameLine<'_>], limit| {
            let shown = lines.iter().take(limit);
            shown.map(|&found| GameRow::new(found, device)).collect()
        };
        self.rows = rows(&lines, limit);
        self.put_away = rows(&put_away, limit - self.rows.len());
        self.has_more = lines.len() + put_away.len() > limit;
        self.revision = Some(library.revision());
    }

    fn unfinished<'a>(&self, games: &'a Games) -> (Vec<GameLine<'a>>, Vec<GameLine<'a>>) {
        let (mut lines, mut put_away) = (games.unfinished(), games.put_away());
        let pinned = self.pinned.iter();
        let pinned =
            Vec::from_iter(pinned.filter_map(|(place, id)| Some((*place, games.line(id)?))));
        for list in [&mut lines, &mut put_away] {
            list.retain(|found| pinned.iter().all(|(_, own)| own.line != found.line));
        }
        for (place, found) in pinned {
            lines.insert(place.min(lines.len()), found);
        }
        (lines, put_away)
    }

    fn history<'a>(&mut self, games: &'a Games) -> Vec<GameLine<'a>> {
        let history = games.history();
        let against_par = |found: &GameLine<'_>| {
            let (win, par) = (found.line.win()?, found.record.par.as_ref()?);
            Some((i64::from(win.moves) - i64::from(par.length), win.assisted))
        };
        self.recent_wins = history
            .iter()
            .filter_map(against_par)
            .take(CHARTED)
            .collect();
        self.recent_wins.reverse();
        self.stats = games.stats().clone();
        match self.only_not_won {
            true => games.history_not_won(),
            false => history,
        }
    }

    pub(crate) fn show_more(&mut self) {
        self.pages += 1;
    }

    pub(crate) fn toggle_only_not_won(&mut self) {
        (self.only_not_won, self.pages) = (!self.only_not_won, 0);
    }

    /// The line that a control's value names.
    pub(crate) fn line(&self, key: &str) -> Option<LineId> {
        let mut ids = self.rows.iter().chain(&self.put_away).map(|row| &row.id);
        ids.find(|id| id.key() == key).cloned()
    }

    /// Keeps a row in its place, though its line has changed.
    pub(crate) fn pin(&mut self, old: &LineId, new: LineId) {
        self.pinned.retain(|(_, id)| id != old);
        if let Some(place) = self.rows.iter().position(|row| row.id == *old) {
            let index = self.pinned.partition_point(|&(other, _)| other < place);
            self.pinned.insert(index, (place, new));
        }
    }
}

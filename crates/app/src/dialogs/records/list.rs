//! The unfinished games and the history, a page at a time.

use freecell_game::{Day, Millis, Origin};
use freecell_saves::{GameLine, Games, Library, LineId, LineState, Now};

use crate::{input::Device, services::daily_query};

/// How many rows a list gains at a time.
const PAGE: usize = 20;

/// A list of games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameList {
    /// The unfinished games, or the history.
    pub rows: Vec<GameRow>,
    /// After the unfinished games, the lines that were abandoned earlier or kept at a take-over.
    pub put_away: Vec<GameRow>,
    /// Whether it goes on beyond the rows given.
    pub has_more: bool,
    /// Whether the history is narrowed to deals not yet won.
    pub only_not_won: bool,
    pages: usize,
    /// The rows that were abandoned or restored since the list opened, which keep their places.
    /// In the order of those places.
    pinned: Vec<(usize, LineId)>,
}

/// One line of a game, in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    /// What controls name it by.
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
    /// Its stars, if it won and the par is known.
    pub stars: Option<u8>,
    /// Whether it won in as few moves as is proved possible, with no help.
    pub is_perfect: bool,
    /// The query that replays it, if it won and its moves are known.
    pub replay: Option<String>,
}

impl GameRow {
    fn new(found: GameLine<'_>, device: Device) -> GameRow {
        let GameLine { record, line } = found;
        let (win, moves) = (line.win(), line.moves());
        GameRow {
            id: found.id(),
            origin: record.game.clone(),
            daily: record.daily,
            day: Day::at(line.at, device.utc_offset),
            state: line.state,
            is_given_up: record.is_given_up(),
            moves: win.map_or(moves.len(), |win| win.moves as usize),
            elapsed: win.map_or(record.elapsed, |win| win.elapsed),
            stars: win.and_then(|win| record.stars(win)),
            is_perfect: win.is_some_and(|win| record.is_perfect(win)),
            replay: (win.is_some() && !moves.is_empty())
                .then(|| daily_query(record.game.replay_query(&moves), record.daily)),
        }
    }
}

impl GameList {
    pub(super) fn list_unfinished(&mut self, games: &Games, device: Device) {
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
        self.fill(&lines, &put_away, device);
    }

    pub(super) fn list_history(&mut self, games: &Games, device: Device) {
        let lines = match self.only_not_won {
            true => games.history_not_won(),
            false => games.history(),
        };
        self.fill(&lines, &[], device);
    }

    pub(super) fn show_more(&mut self) {
        self.pages += 1;
    }

    pub(super) fn toggle_only_not_won(&mut self) {
        (self.only_not_won, self.pages) = (!self.only_not_won, 0);
    }

    /// Abandons a line or restores it. Its row keeps its place.
    pub(super) fn abandon(&mut self, now: Now, old: &LineId, library: &mut Library) {
        let changed = (library.abandon(now, old)).or_else(|| library.restore(now, old));
        let place = self.rows.iter().position(|row| row.id == *old);
        if let (Some(new), Some(place)) = (changed, place) {
            self.pinned.retain(|(_, id)| id != old);
            let index = self.pinned.partition_point(|&(other, _)| other < place);
            self.pinned.insert(index, (place, new));
        }
    }

    fn fill(&mut self, lines: &[GameLine<'_>], put_away: &[GameLine<'_>], device: Device) {
        let limit = PAGE * (1 + self.pages);
        let rows = |lines: &[GameLine<'_>], limit| {
            let shown = lines.iter().take(limit);
            shown.map(|&found| GameRow::new(found, device)).collect()
        };
        self.rows = rows(lines, limit);
        self.put_away = rows(put_away, limit - self.rows.len());
        self.has_more = lines.len() + put_away.len() > limit;
    }
}

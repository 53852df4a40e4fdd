//! What the list of games and the statistics show. With years of games it takes a moment to work
//! out, so it is kept until the library changes.

use std::mem::discriminant;

use freecell_game::{Day, Millis, Origin};
use freecell_saves::{Completeness, GameLine, Games, Library, LineId, LineState, Stats, Transfer};

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::share::{self, Author, Sharing, Subject};
use crate::{
    effect::Focus,
    input::Device,
    scene::Par,
    services::{Redraw, Services, daily_query},
};

/// How many rows a list gains at a time.
const PAGE: usize = 20;
/// How many wins the chart shows.
const CHARTED: usize = 20;

/// A control of the list of games or of the statistics.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecordsControl {
    /// Abandons a line of the list of games, or takes that back.
    Abandon(LineId),
    /// Opens the texts to share of a past win.
    ShareWin(LineId),
    /// Lengthens a list.
    ShowMore,
    /// Narrows the history to deals not yet won, or widens it again.
    OnlyNotWon,
    /// Writes everything to a file.
    Export,
    /// Takes the settings of the file that was just imported.
    ApplySettings,
}

/// Which games a dialog lists.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum List {
    #[default]
    Unfinished,
    History,
}

/// The contents of the list of games, or of the statistics.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    list: List,
    /// Whether storage has kept some games back.
    pub is_partial: bool,
    /// How the last import or export stands.
    pub transfer: Option<Transfer>,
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
                .then(|| daily_query(record.game.replay_query(&moves), record.daily)),
        }
    }
}

impl Records {
    /// Whether the games have been read, as far as storage allows.
    pub fn is_ready(&self) -> bool {
        self.revision.is_some()
    }

    pub(super) fn new(list: List) -> Records {
        Records {
            list,
            ..Records::default()
        }
    }

    /// Brings the contents into step with the library, and says how soon that must show.
    pub(super) fn follow(&mut self, services: &mut Services) -> Redraw {
        let library = &services.saves.library;
        self.is_partial = library.completeness() == Completeness::Partial;
        if self.revision != Some(library.revision()) {
            self.work_out(library, services.visit.device());
        }
        let before = std::mem::replace(&mut self.transfer, services.saves.transfer());
        if before.as_ref().map(discriminant) == self.transfer.as_ref().map(discriminant) {
            return Redraw::Never;
        }
        // The games that have come in push the result down the dialog.
        if let Some(Transfer::Imported(_) | Transfer::ImportFailed(_)) = self.transfer {
            services.out.focus(Focus::ImportResult);
        }
        Redraw::Now
    }

    /// Returns the texts to share, if that is what the control asks for.
    pub(super) fn use_control(
        &mut self,
        control: RecordsControl,
        services: &mut Services,
    ) -> Option<Sharing> {
        let (now, device) = (services.out.now(), services.visit.device());
        let library = &mut services.saves.library;
        match control {
            RecordsControl::Abandon(line) => {
                let changed = library
                    .abandon(now, &line)
                    .or_else(|| library.restore(now, &line));
                self.pin(&line, changed?);
            }
            RecordsControl::ShareWin(line) => return share_win(&line, services),
            RecordsControl::ShowMore => self.pages += 1,
            RecordsControl::OnlyNotWon => (self.only_not_won, self.pages) = (!self.only_not_won, 0),
            RecordsControl::Export => services.saves.export(device.today),
            RecordsControl::ApplySettings => {
                if let Some(Transfer::Imported(imported)) = services.saves.transfer() {
                    services.set_settings(imported.settings?);
                }
            }
        }
        self.work_out(&services.saves.library, device);
        None
    }

    fn work_out(&mut self, library: &Library, device: Device) {
        if library.completeness() == Completeness::Loading {
            return;
        }
        let games = library.games();
        let (lines, put_away) = match self.list {
            List::Unfinished => self.unfinished(games),
            List::History => (self.history(games), Vec::new()),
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
        self.stats = games.stats(freecell_rules::Rules::FREECELL);
        match self.only_not_won {
            true => games.history_not_won(),
            false => history,
        }
    }

    /// Keeps a row in its place, though its line has changed.
    fn pin(&mut self, old: &LineId, new: LineId) {
        self.pinned.retain(|(_, id)| id != old);
        if let Some(place) = self.rows.iter().position(|row| row.id == *old) {
            let index = self.pinned.partition_point(|&(other, _)| other < place);
            self.pinned.insert(index, (place, new));
        }
    }
}

fn share_win(id: &LineId, services: &Services) -> Option<Sharing> {
    let GameLine { record, line } = services.saves.library.games().line(id)?;
    let subject = Subject {
        origin: &record.game,
        daily: record.daily,
        par: Par::of(record).unwrap_or(Par::Unknown),
        moves: &line.moves(),
        author: match line.win() {
            Some(win) if win.assisted => Author::HelpedPlayer,
            _ => Author::Player,
        },
    };
    Some(share::texts(
        services.words(),
        services.visit.site(),
        &subject,
    ))
}

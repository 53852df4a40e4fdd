//! The texts that a game is shared by.

use freecell_game::{Day, Origin};
use freecell_rules::{Move, Position};
use freecell_words::Words;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    effect::{Effect, Focus},
    modes::{ActiveMode, Source},
    scene::Par,
    services::{Outbox, Services, daily_query},
};

/// A control of the dialog that shares. A text is named by its place in [`Sharing::texts`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ShareControl {
    /// Copies a text.
    Copy(usize),
    /// Hands it to another app.
    Send(usize),
    /// Shows the texts after the first, or folds them away again.
    Unfold,
}

/// The dialog that shares.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sharing {
    /// The line that most people want, then the other links and the notation.
    pub texts: Vec<Shared>,
    /// Whether those others show.
    pub is_unfolded: bool,
    /// The id of the text last copied, and whether that worked, once it is known.
    pub copied: Option<(&'static str, Option<bool>)>,
}

/// A text to share.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    /// `result`, `deal-link`, `replay-link`, `analysis-link`, `position-text` or `moves-text`.
    pub id: &'static str,
    /// What it is.
    pub label: String,
    /// The text.
    pub text: String,
    /// Whether it holds a link, which makes it worth handing to another app.
    pub has_link: bool,
}

impl Sharing {
    /// What can be shared of whatever is on the table.
    pub(super) fn of(mode: &ActiveMode, services: &Services) -> Option<Sharing> {
        let (words, site) = (services.words(), services.visit.site());
        if mode.get().learning().is_some() {
            return Some(exercise(words, site, &mode.query(services)?));
        }
        let game = services.game.as_ref()?;
        let session = game.session();
        let is_helped = (session.win()).map_or(session.record().assisted, |win| win.assisted);
        let own_win = mode.table(mode.game(services)?, services)?.own_win;
        let subject = Subject {
            origin: session.origin(),
            daily: session.record().daily,
            par: game.par(),
            moves: mode
                .get()
                .solution()
                .unwrap_or(mode.game(services)?.played()),
            author: match mode.get().playback().map(|playback| playback.source()) {
                Some(Source::Solution) => Author::Solver,
                Some(Source::Replay(_)) => match own_win {
                    Some(win) if win.assisted => Author::HelpedPlayer,
                    Some(_) => Author::Player,
                    None => Author::Someone,
                },
                None if mode.get().analysing().is_some() => Author::Someone,
                None if is_helped => Author::HelpedPlayer,
                None => Author::Player,
            },
        };
        let mut sharing = texts(words, site, &subject);
        if let Some(query) = mode.get().analysing().and_then(|it| it.link(services)) {
            sharing.texts.retain(|shared| !shared.has_link);
            let link = Shared {
                id: "analysis-link",
                label: words.analysis_link(),
                text: format!("{site}?{query}"),
                has_link: true,
            };
            sharing.texts.insert(0, link);
        }
        Some(sharing)
    }

    pub(super) fn use_control(&mut self, control: ShareControl, out: &mut Outbox) {
        match control {
            ShareControl::Unfold => self.is_unfolded ^= true,
            ShareControl::Copy(index) => {
                if let Some(shared) = self.texts.get(index) {
                    self.copied = Some((shared.id, None));
                    out.push(Effect::Copy(shared.text.clone()));
                }
            }
            ShareControl::Send(index) => {
                if let Some(shared) = self.texts.get(index) {
                    out.push(Effect::Share(shared.text.clone()));
                }
            }
        }
    }

    /// Where the browser would not copy a text, it is selected for the player to copy.
    pub(super) fn note_copy(&mut self, worked: bool, out: &mut Outbox) {
        if let Some((id, outcome)) = &mut self.copied {
            *outcome = Some(worked);
            if !worked {
                out.focus(Focus::Text(id));
            }
        }
    }
}

/// A game to share.
pub(crate) struct Subject<'a> {
    pub(crate) origin: &'a Origin,
    pub(crate) daily: Option<Day>,
    pub(crate) par: Par,
    /// The moves that lead to the position to share.
    pub(crate) moves: &'a [Move],
    pub(crate) author: Author,
}

/// Who made the moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Author {
    Player,
    /// The player, with the coach's help.
    HelpedPlayer,
    Solver,
    /// Whoever sent the link.
    Someone,
}

/// What can be shared of a game on the site at `site`.
pub(crate) fn texts(words: Words, site: &str, subject: &Subject<'_>) -> Sharing {
    let &Subject {
        origin,
        daily,
        moves,
        author,
        ..
    } = subject;
    let start = origin.position();
    let position = start.after(moves).unwrap_or(start);
    let address = |game: String| format!("{site}?{}", daily_query(game, daily));
    let replay = address(match author {
        Author::Solver => origin.solution_query(moves),
        _ => origin.replay_query(moves),
    });
    let (replay_label, moves_label) = match author {
        Author::Player => (words.replay_link(), words.moves_text()),
        Author::Solver => (words.solution_link(), words.solution_text()),
        Author::HelpedPlayer | Author::Someone => (words.shown_link(), words.moves_text()),
    };

    let mut texts = Vec::new();
    let mut add = |id, label, text: String| {
        texts.push(Shared {
            id,
            label,
            has_link: text.contains(site),
            text,
        });
    };
    let deal = address(origin.to_string());
    if let Some(result) = result(words, subject, &position) {
        // A count that took help is no challenge.
        let challenge = match author {
            Author::Player => format!("&beat={}", moves.len()),
            _ => String::new(),
        };
        add(
            "result",
            words.result_text(),
            format!("{result} {deal}{challenge}"),
        );
    }
    let mut links = vec![("deal-link", words.deal_link(), deal)];
    if !moves.is_empty() {
        // Someone who is watching moves means to share those.
        let place = usize::from(matches!(author, Author::Player | Author::HelpedPlayer));
        links.insert(place, ("replay-link", replay_label, replay));
    }
    for (id, label, link) in links {
        add(id, label, link);
    }
    if !position.is_won() {
        add("position-text", words.position_text(), position.to_string());
    }
    if !moves.is_empty() {
        let written = Vec::from_iter(moves.iter().map(Move::to_string));
        add("moves-text", moves_label, written.join(" "));
    }
    Sharing {
        texts,
        ..Sharing::default()
    }
}

/// The link to the lesson or puzzle that this query opens.
fn exercise(words: Words, site: &str, query: &str) -> Sharing {
    let link = Shared {
        id: "deal-link",
        label: words.exercise_link(),
        text: format!("{site}?{query}"),
        has_link: true,
    };
    Sharing {
        texts: vec![link],
        ..Sharing::default()
    }
}

/// The player's own win, in a sentence.
fn result(words: Words, subject: &Subject<'_>, position: &Position) -> Option<String> {
    let is_own = matches!(subject.author, Author::Player | Author::HelpedPlayer);
    if !is_own || !position.is_won() || subject.moves.is_empty() {
        return None;
    }
    let name = match subject.daily {
        Some(day) => words.daily_of(&words.date(day)),
        None => words.game_name(subject.origin),
    };
    let moves = subject.moves.len();
    let line = match subject.author {
        Author::HelpedPlayer => words.result_helped(&name, moves),
        _ if subject.par == Par::Proved(moves) => words.result_perfect(&name, moves),
        _ => words.result_won(&name, moves),
    };
    Some(match subject.par.moves() {
        Some(par) => {
            let stars = usize::from(freecell_saves::stars(moves as u32, par as u32));
            format!("{line} {}{}", "★".repeat(stars), "☆".repeat(3 - stars))
        }
        None => line,
    })
}

//! The texts that a game is shared by.

use freecell_game::{Day, Origin};
use freecell_rules::{Move, Position};
use freecell_words::Words;

use crate::{
    dialog::{Shared, Sharing},
    findings::Par,
};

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

/// The query that names a game. A daily deal keeps its date, for the reader's calendar.
pub(crate) fn query(game: String, daily: Option<Day>) -> String {
    match daily {
        Some(day) => format!("{game}&daily={day}"),
        None => game,
    }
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
    let address = |game: String| format!("{site}?{}", query(game, daily));
    let replay = address(origin.replay_query(moves));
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
    if let Some(result) = result(words, subject, &position) {
        add("result", words.result_text(), format!("{result} {replay}"));
    }
    add("deal-link", words.deal_link(), address(origin.to_string()));
    if !moves.is_empty() {
        add("replay-link", replay_label, replay);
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
        copied: None,
    }
}

/// The link to the lesson or puzzle that this query opens.
pub(crate) fn exercise(words: Words, site: &str, query: &str) -> Sharing {
    let link = Shared {
        id: "deal-link",
        label: words.exercise_link(),
        text: format!("{site}?{query}"),
        has_link: true,
    };
    Sharing {
        texts: vec![link],
        copied: None,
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
    let mut facts = vec![words.won_in(&words.moves(subject.moves.len()))];
    if subject.author == Author::HelpedPlayer {
        facts.push(words.helped_aside());
    }
    facts.extend(match subject.par {
        Par::Proved(par) if par == subject.moves.len() => Some(words.perfect_aside()),
        Par::Proved(par) => Some(words.minimum_aside(par)),
        Par::BestKnown(par) => Some(words.best_known_aside(par)),
        _ => None,
    });
    Some(words.result_line(&name, &facts.join(", ")))
}

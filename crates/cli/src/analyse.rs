//! `freecell analyse`.

use std::fmt::Write;

use anyhow::Result;
use freecell_coach::{Analysis, Candidate, Outlook, Point, analyse_position};
use freecell_rules::Position;
use serde::Serialize;

use crate::{
    Status, args,
    input::Game,
    output::{self, counted},
    review::{Figures, shortened, with_spinner},
    solution::Solution,
};

pub(crate) fn run(args: &args::Analyse) -> Result<Status> {
    let (game, played) = match &args.moves_file {
        None => (Game::read(&args.game, args.table.rules()?)?, Vec::new()),
        Some(moves_file) => {
            let read = Solution::read(&args.game, moves_file, args.table.rules()?, args.autoplay)?;
            if let Some(fault) = read.fault() {
                output::note(format_args!("{}: {fault}", read.game));
                return Ok(Status::NoWin);
            }
            if let Some(note) = read.note() {
                output::note(note);
            }
            (read.game, read.replay.moves)
        }
    };
    let analysis = with_spinner("proving what each move would cost", || {
        analyse_position(&game.start, &played)
    })?;
    match args.json {
        true => output::print(json_lines(&analysis.moves)?)?,
        false => output::print(readable(&game, &game.start.after(&played)?, &analysis)?)?,
    }
    Ok(Status::Success)
}

#[derive(Serialize)]
struct Record {
    #[serde(rename = "move")]
    mv: String,
    #[serde(flatten)]
    figures: Figures,
}

fn json_lines(candidates: &[Candidate]) -> Result<String> {
    let line = |candidate: &Candidate| {
        let record = Record {
            mv: candidate.mv.to_string(),
            figures: Figures::new(candidate.outlook, candidate.proved),
        };
        Ok(serde_json::to_string(&record)? + "\n")
    };
    candidates.iter().map(line).collect()
}

/// How the position stands, then one move a line.
fn readable(game: &Game, position: &Position, analysis: &Analysis) -> Result<String> {
    let point = &analysis.point;
    let after = match point.played {
        0 => String::new(),
        played => format!(", after {}", counted(played, "move")),
    };
    let mut text = format!("{game}{after}: {}\n", standing(position, point));
    for candidate in &analysis.moves {
        let cards = position
            .check(candidate.mv)?
            .iter()
            .map(ToString::to_string);
        let (mv, cards) = (
            candidate.mv.to_string(),
            cards.collect::<Vec<_>>().join(" "),
        );
        writeln!(text, "{mv:6}{:27} {cards}", cost(point, candidate))?;
    }
    Ok(text)
}

fn standing(position: &Position, point: &Point) -> String {
    let trapped = (point.reason.as_ref()).and_then(|reason| reason.trapped.as_ref());
    match (point.outlook, &point.solution, trapped) {
        _ if position.is_won() => "won".to_owned(),
        (Outlook::Total(total), Some(win), _) => {
            let limit = if point.proved { "at best" } else { "or fewer" };
            let total = counted(total, "move");
            format!("won in {total} {limit}: {}", shortened(&win.moves))
        }
        (Outlook::Lost, ..) if position.legal_moves().is_empty() => {
            "lost: no move is left".to_owned()
        }
        (Outlook::Lost, _, Some(trapped)) => {
            format!("lost: {} can never be uncovered", trapped.card)
        }
        (Outlook::Lost, ..) => "lost: no sequence of moves wins".to_owned(),
        _ => "no win was found, and no loss is proved".to_owned(),
    }
}

fn cost(point: &Point, candidate: &Candidate) -> String {
    let doubt = match point.proved && candidate.proved {
        true => "",
        false => ", not proved",
    };
    match (point.outlook, candidate.outlook) {
        (Outlook::Total(best), Outlook::Total(total)) if total == best => {
            format!("best  total {total}{doubt}")
        }
        (Outlook::Total(best), Outlook::Total(total)) => {
            format!("+{:<4} total {total}{doubt}", total - best)
        }
        (Outlook::Lost, _) => "lost".to_owned(),
        (_, Outlook::Lost) => "loses".to_owned(),
        _ => "not known".to_owned(),
    }
}

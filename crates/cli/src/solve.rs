//! `freecell solve`.

use std::{fmt::Write, ops::ControlFlow};

use anyhow::Result;
use freecell_rules::{Card, Pile};
use freecell_solver::{Report, Solver, Verdict};
use indicatif::ProgressBar;

use crate::{
    Status, args,
    input::Game,
    output::{self, counted},
    record::{json_line, verdict_name},
};

/// A search shows its progress once in this many positions, so a quick one shows none.
const PROGRESS_STEP: u64 = 200_000;

pub(crate) fn run(args: &args::Solve) -> Result<Status> {
    let game = Game::read(&args.game, args.search.cells)?;
    let spinner = ProgressBar::new_spinner();
    let mut shown = 0;
    let report = Solver::new().solve_watched(&game.start, args.search.options(), |positions| {
        if positions >= shown + PROGRESS_STEP {
            shown = positions;
            spinner.set_message(format!("{positions} positions searched"));
        }
        ControlFlow::Continue(())
    });
    spinner.finish_and_clear();

    match args.search.json {
        true => output::print(json_line(&game, &report, args.search.optimal))?,
        false => output::print(readable(&game, &report, args.search.max_moves)?)?,
    }
    Ok(match report.verdict {
        Verdict::Solved(_) => Status::Success,
        Verdict::Unsolvable => Status::NoWin,
        Verdict::TooLong(_) | Verdict::Unknown => Status::Undecided,
    })
}

/// The verdict, then one move a line, described in a comment so that `verify` reads it back.
fn readable(game: &Game, report: &Report, max_moves: Option<usize>) -> Result<String> {
    let moves = report.verdict.solution().unwrap_or_default();
    let length = counted(moves.len(), "move");
    let detail = match report.verdict {
        Verdict::Solved(_) => format!(" in {length}"),
        Verdict::TooLong(_) => {
            format!(
                ", won in {length} but not within {}",
                max_moves.unwrap_or_default()
            )
        }
        Verdict::Unsolvable => ", no win exists".to_owned(),
        Verdict::Unknown => ", the search reached its limit".to_owned(),
    };
    let proof = match report.lower_bound {
        None => String::new(),
        Some(_) if report.is_shortest() => ", proved the shortest".to_owned(),
        Some(bound) => format!(", not proved the shortest: no win has fewer than {bound}"),
    };
    let (verdict, positions) = (
        verdict_name(&report.verdict),
        counted(report.positions, "position"),
    );
    let mut text = format!("{game}: {verdict}{detail}{proof} ({positions} searched)\n");

    let mut position = game.start.clone();
    for (number, &mv) in (1..).zip(moves) {
        let cards: Vec<String> = position.check(mv)?.iter().map(Card::to_string).collect();
        let destination = match (mv.to(), position.cards(mv.to()).last()) {
            (Pile::Home, _) => "home".to_owned(),
            (cell @ Pile::Cell(_), _) => format!("to cell {cell}"),
            (column, Some(card)) => format!("onto {card} in column {column}"),
            (column, None) => format!("to empty column {column}"),
        };
        writeln!(
            text,
            "{number:3}. {:4}  # {} {destination}",
            mv.to_string(),
            cards.join(" ")
        )?;
        position.play(mv)?;
    }
    Ok(text)
}

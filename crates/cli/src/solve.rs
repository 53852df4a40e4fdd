//! `freecell solve`.

use std::{cell::RefCell, fmt::Write, ops::ControlFlow};

use anyhow::{Context, Result};
use freecell_game::single_cards;
use freecell_rules::{Card, Pile, Position};
use freecell_solver::{Report, Solver, Verdict};
use indicatif::ProgressBar;

use crate::{
    Status, args, each,
    input::Game,
    output::{self, counted},
    record::{json_line, verdict_name},
};

/// A search shows its progress once in this many positions, so a quick one shows none.
const PROGRESS_STEP: u64 = 200_000;

pub(crate) fn run(args: &args::Solve) -> Result<Status> {
    let game = match (&args.each, &args.game) {
        (Some(file), _) => return each::run(file, args.search, args.jobs),
        (None, game) => Game::read(
            game.as_ref().context("no game")?,
            args.search.table.rules()?,
        )?,
    };
    let spinner = ProgressBar::new_spinner();
    let mut shown = 0;
    let report = search(&game.start, args.search, |positions| {
        if positions >= shown + PROGRESS_STEP {
            shown = positions;
            spinner.set_message(format!("{positions} positions searched"));
        }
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

/// Solves a game as the flags ask, and tells `progress` how many positions it has searched.
pub(crate) fn search(
    start: &Position,
    flags: args::Search,
    mut progress: impl FnMut(u64),
) -> Report {
    thread_local! {
        /// Its memory serves again from one game to the next.
        static SOLVER: RefCell<Solver> = RefCell::new(Solver::new());
    }
    let mut report = SOLVER.with_borrow_mut(|solver| {
        solver.solve_watched(start, flags.options(), |positions| {
            progress(positions);
            ControlFlow::Continue(())
        })
    });
    if let Some(moves) = report.verdict.solution().filter(|_| flags.single_cards) {
        let moves = single_cards(start, moves);
        report.verdict = match flags.max_moves.is_none_or(|most| moves.len() <= most) {
            true => Verdict::Solved(moves),
            false => Verdict::TooLong(moves),
        };
    }
    report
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

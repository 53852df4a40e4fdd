//! `freecell verify`.

use anyhow::{Context, Result, ensure};
use freecell_rules::{
    Move, Pile, Position,
    text::{MovesError, WrittenMove, read_moves},
};

use crate::{
    Status, args,
    input::{self, Game},
    output::{self, counted},
};

pub(crate) fn run(args: &args::Verify) -> Result<Status> {
    ensure!(
        !(input::is_stdin(&args.game) && input::is_stdin(&args.moves_file)),
        "the board and the moves cannot both come from standard input"
    );
    let game = Game::read(&args.game, args.cells)?;
    let text = input::read_text(&args.moves_file)?;
    let moves = match read_moves(&text) {
        Err(MovesError::NoMoves) if text.trim().is_empty() || game.start.is_won() => Vec::new(),
        moves => moves.with_context(|| input::name(&args.moves_file))?,
    };

    let (status, outcome) = match replay(&game.start, &moves, args.autoplay) {
        Ok(played) => (
            Status::Success,
            format!("won in {}", counted(played, "move")),
        ),
        Err(fault) => {
            let is_catalogue = !args.autoplay && replay(&game.start, &moves, true).is_ok();
            let advice = if is_catalogue {
                "; these moves win with --autoplay"
            } else {
                ""
            };
            (Status::NoWin, fault + advice)
        }
    };
    output::print(format!("{game}: {outcome}\n"))?;
    Ok(status)
}

/// The length of the win, automatic moves included, or why the moves are not one.
fn replay(start: &Position, moves: &[WrittenMove], autoplay: bool) -> Result<usize, String> {
    let mut position = start.clone();
    let mut played = moves.len();
    for (number, WrittenMove { mv, text, line, .. }) in (1..).zip(moves) {
        let illegal =
            |why: &str| format!("move {number}, \"{text}\" on line {line}, is illegal: {why}");
        if position.is_won() {
            return Err(illegal("the game is already won"));
        }
        let mv = if autoplay {
            with_longest_run(&position, *mv)
        } else {
            *mv
        };
        position
            .play(mv)
            .map_err(|refusal| illegal(&refusal.to_string()))?;
        if autoplay {
            played += position.autoplay().len();
        }
    }
    match position.cards_left() {
        0 => Ok(played),
        left => Err(format!(
            "unfinished after {}, with {} left to go home",
            counted(played, "legal move"),
            counted(left, "card")
        )),
    }
}

/// A catalogue's move to an empty column states no length, and means as many cards as can go.
fn with_longest_run(position: &Position, mv: Move) -> Move {
    let (from, to) = (mv.from(), mv.to());
    let to_empty = matches!(to, Pile::Column(_)) && position.cards(to).is_empty();
    match position.limits().to_empty {
        Some(limit) if to_empty && mv == Move::new(from, to) => {
            Move::run(from, to, position.run(from).len().min(limit) as u8)
        }
        _ => mv,
    }
}

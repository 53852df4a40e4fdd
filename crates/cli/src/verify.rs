//! `freecell verify`.

use anyhow::Result;

use crate::{
    Status, args,
    output::{self, counted},
    solution::Solution,
};

pub(crate) fn run(args: &args::Moves) -> Result<Status> {
    let solution = Solution::read(
        &args.game,
        &args.moves_file,
        args.table.rules()?,
        args.autoplay,
    )?;
    let played = solution.replay.moves.len();
    let (status, outcome) = match (solution.fault(), solution.replay.end.cards_left()) {
        (Some(fault), _) => (Status::NoWin, fault),
        (None, 0) => {
            let note = solution.note().map(|note| format!("; {note}"));
            let (length, note) = (counted(played, "move"), note.unwrap_or_default());
            (Status::Success, format!("won in {length}{note}"))
        }
        (None, left) => (
            Status::NoWin,
            format!(
                "unfinished after {}, with {} left to go home{}",
                counted(played, "legal move"),
                counted(left, "card"),
                solution.advice()
            ),
        ),
    };
    output::print(format!("{}: {outcome}\n", solution.game))?;
    Ok(status)
}

//! The `freecell` command: serves the site, deals, solves, verifies and reviews.
//!
//! ```sh
//! freecell solve 617 | freecell verify 617 -
//! ```

mod analyse;
mod args;
mod deal;
mod each;
#[cfg(feature = "site")]
mod export;
mod input;
mod jobs;
mod output;
mod read;
mod record;
#[cfg(feature = "site")]
mod respond;
mod review;
mod scan;
#[cfg(feature = "site")]
mod serve;
mod solution;
mod solve;
mod summary;
mod verify;

use std::{io, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory, Parser, error::ErrorKind};

use crate::args::{Cli, Command};

/// How a command ends.
#[derive(Clone, Copy)]
enum Status {
    Success = 0,
    /// The game is proved lost, or the moves do not win it.
    NoWin = 1,
    /// Bad arguments, unreadable input, or a failure of the system.
    Failure = 2,
    /// The search ended without the answer asked for, or a picture leaves cards in doubt.
    Undecided = 3,
}

fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        output::note(format_args!(
            "freecell: internal error, please report it: {panic}"
        ));
        std::process::exit(Status::Failure as i32);
    }));
    let status = run().unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(output::is_closed_pipe)
        {
            return Status::Success;
        }
        output::note(format_args!("freecell: {error:#}"));
        Status::Failure
    });
    ExitCode::from(status as u8)
}

fn run() -> Result<Status> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(shown)
            if matches!(
                shown.kind(),
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
            ) =>
        {
            shown.print()?;
            return Ok(Status::Success);
        }
        Err(error) => anyhow::bail!(args::one_line(&error)),
    };
    #[cfg(feature = "site")]
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    #[cfg(not(feature = "site"))]
    let Some(command) = cli.command else {
        anyhow::bail!("this build has no site to serve; name a command")
    };
    match command {
        #[cfg(feature = "site")]
        Command::Serve(args) => serve::run(&args)?,
        #[cfg(feature = "site")]
        Command::Export(args) => export::run(&args)?,
        Command::Deal(args) => deal::run(&args)?,
        Command::Solve(args) => return solve::run(&args),
        Command::Scan(args) => scan::run(&args)?,
        Command::Verify(args) => return verify::run(&args),
        Command::Review(args) => return review::run(&args),
        Command::Analyse(args) => return analyse::run(&args),
        Command::Read(args) => return read::run(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "freecell", &mut script);
            output::print(script)?;
        }
    }
    Ok(Status::Success)
}

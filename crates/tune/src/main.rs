//! Trains one of the solver's networks from nothing, on the solver's own wins.
//!
//! ```sh
//! cargo run --release -p freecell-tune -- crates/solver/src/weights/freecell.bin
//! ```

mod beam_examples;
mod example;
mod greedy_examples;
mod kind;
mod model;
mod trainer;

use std::{fs, io, path::PathBuf, process::ExitCode};

use clap::{Parser, value_parser};

use crate::{kind::Kind, trainer::Trainer};

const SETS_A_ROUND: usize = 40;
/// The learning rate of the first round. It falls steadily to almost nothing.
const FIRST_RATE: f32 = 0.001;

/// Trains one of the solver's networks from nothing, on the solver's own wins
#[derive(Parser)]
struct Arguments {
    /// The file to write
    weights_file: PathBuf,
    /// How long to train, at about a second a round
    #[arg(default_value_t = 600, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// The kind of game
    #[arg(long, value_enum, default_value_t = Kind::Freecell)]
    game: Kind,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match train(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cannot write {}: {error}", arguments.weights_file.display());
            ExitCode::from(2)
        }
    }
}

fn train(arguments: &Arguments) -> io::Result<()> {
    let (path, rounds) = (&arguments.weights_file, arguments.rounds);
    // A bad path should fail now, but the file keeps its weights until the new ones are ready.
    fs::File::options().append(true).create(true).open(path)?;

    let mut trainer = Trainer::new(arguments.game);
    for round in 0..rounds {
        let metrics = trainer.round(
            SETS_A_ROUND,
            FIRST_RATE * (1.01 - round as f32 / rounds as f32),
        );
        eprintln!(
            "round {} of {rounds}: beam wins in {:.1} moves, greedy searches of {:.0} positions, loss {:.3}",
            round + 1,
            metrics.length.get(),
            metrics.positions.get(),
            metrics.loss.get(),
        );
    }
    fs::write(path, trainer.weights())
}

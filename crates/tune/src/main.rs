//! Trains the solver's network from nothing, on the solver's own wins.
//!
//! ```sh
//! cargo run --release -p freecell-tune -- crates/solver/src/weights.bin
//! ```

mod beam_examples;
mod example;
mod greedy_examples;
mod model;
mod trainer;

use std::{env, fs, process::ExitCode};

use crate::trainer::Trainer;

const USAGE: &str = "usage: freecell-tune WEIGHTS_FILE [ROUNDS]";
const DEFAULT_ROUNDS: u32 = 600;
const SETS_A_ROUND: usize = 40;
/// The learning rate of the first round. It falls steadily to almost nothing.
const FIRST_RATE: f32 = 0.001;

fn main() -> ExitCode {
    match train() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::from(2)
        }
    }
}

fn train() -> Result<(), String> {
    let mut arguments = env::args_os().skip(1);
    let path = arguments
        .next()
        .filter(|path| !path.as_encoded_bytes().starts_with(b"-"))
        .ok_or(USAGE)?;
    let rounds = match arguments.next() {
        None => DEFAULT_ROUNDS,
        Some(text) => text
            .to_str()
            .and_then(|text| text.parse().ok())
            .filter(|&rounds| rounds > 0)
            .ok_or(format!("ROUNDS is a whole number from 1\n{USAGE}"))?,
    };
    if arguments.next().is_some() {
        return Err(USAGE.into());
    }
    // A bad path should fail now, but the file keeps its weights until the new ones are ready.
    let unwritable = |error| format!("cannot write {}: {error}", path.display());
    fs::File::options()
        .append(true)
        .create(true)
        .open(&path)
        .map_err(unwritable)?;

    let mut trainer = Trainer::new();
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
    fs::write(&path, trainer.weights()).map_err(unwritable)
}

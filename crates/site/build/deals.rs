//! Vetted deals for a first visit, which then has no solver to wait for.

use std::{
    env,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, ensure};
use freecell_coach::vetted_deal;
use freecell_rules::{Move, Rules};

/// Each weighs about 130 bytes once compressed.
const COUNT: u32 = 32;

/// Draws deals afresh and has the solver win them. Each is the query of its win's replay.
///
/// The draw follows the clock, or `SOURCE_DATE_EPOCH` in a build that must be reproducible.
pub(crate) fn draw() -> Result<Vec<String>> {
    println!("cargo::rerun-if-env-changed=SOURCE_DATE_EPOCH");
    let seconds: u64 = match env::var("SOURCE_DATE_EPOCH") {
        Ok(text) => text.parse().context("SOURCE_DATE_EPOCH is no number")?,
        Err(_) => SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs(),
    };
    let first_seed = (seconds as u32).wrapping_mul(COUNT);
    (0..COUNT).map(|step| replay(first_seed + step)).collect()
}

fn replay(seed: u32) -> Result<String> {
    let dealt = vetted_deal(seed, Rules::FREECELL, None, |_| ()).context("no deal was won")?;
    let (number, moves) = (dealt.number, dealt.solution.moves);
    let end = Rules::FREECELL.deal(number).after(&moves);
    ensure!(
        end.is_ok_and(|end| end.is_won()),
        "deal {number} is not won"
    );
    let moves = Vec::from_iter(moves.iter().map(Move::to_string)).join("-");
    Ok(format!("deal={number}&moves={moves}"))
}

//! `freecell deal`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
};

use anyhow::{Context, Result, ensure};
use freecell_coach::{Difficulty, vetted_deal};
use freecell_rules::{DealNumber, Rules};
use indicatif::ProgressBar;

use crate::{args, output};

pub(crate) fn run(args: &args::Deal) -> Result<()> {
    let rules = args.table.rules()?;
    ensure!(
        args.difficulty.is_none() || Difficulty::is_offered(rules),
        "--difficulty rates only FreeCell's deals, with 8 columns and 4 cells"
    );
    let number = match args.number {
        Some(number) => number,
        None => draw(rules, args.difficulty.map(Into::into))?,
    };
    output::print(rules.deal(number).to_string())
}

/// Draws a vetted deal and tells its number: alone for a script, in words for a person.
fn draw(rules: Rules, difficulty: Option<Difficulty>) -> Result<DealNumber> {
    let seed = RandomState::new().hash_one(()) as u32;
    let spinner = ProgressBar::new_spinner();
    let dealt = vetted_deal(seed, rules, difficulty, |turned_down| {
        spinner.set_message(format!(
            "{} turned down",
            output::counted(turned_down, "deal")
        ));
    });
    spinner.finish_and_clear();
    let dealt =
        dealt.context("no deal was found that can be won on this table; add cells or columns")?;
    match io::stderr().is_terminal() {
        true => output::note(format_args!(
            "Deal {}, won in {} moves",
            dealt.number,
            dealt.solution.moves.len()
        )),
        false => output::note(dealt.number),
    }
    Ok(dealt.number)
}

//! `freecell scan`.

use std::{
    io::{self, IsTerminal},
    time::Instant,
};

use anyhow::{Result, ensure};
use freecell_rules::DealNumber;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    args,
    input::{Game, described},
    jobs::print_in_order,
    output,
    record::json_line,
    solve,
    summary::{Outcome, Summary},
};

pub(crate) fn run(args: &args::Scan) -> Result<()> {
    let &args::Scan {
        from,
        to,
        search,
        jobs,
    } = args;
    ensure!(
        from <= to,
        "the first deal, {from}, comes after the last, {to}"
    );
    let rules = search.table.rules()?;
    let deals = (from.get()..=to.get()).filter_map(DealNumber::new);
    let solve = move |deal| {
        let game = Game::deal(deal, rules);
        let report = solve::search(&game.start, search, drop);
        let line = search
            .json
            .then(|| json_line(&game, &report, search.optimal));
        (Outcome::new(deal, &report), line.unwrap_or_default())
    };

    let (started, mut summary) = (Instant::now(), Summary::default());
    let progress = progress_bar(to.get() - from.get() + 1, search.json)?;
    print_in_order(deals, jobs, solve, |(outcome, line)| {
        summary.add(outcome);
        progress.inc(1);
        Ok(line)
    })?;
    drop(progress);

    let lines = summary.lines(started.elapsed());
    let text = format!("Deals {from} to {to} {}\n{lines}", described(rules));
    if search.json {
        output::note(text);
        return Ok(());
    }
    output::print(text + "\n")
}

/// A bar that is cleared when it is dropped.
fn progress_bar(deals: u64, json: bool) -> Result<ProgressBar> {
    // Lines that stream to the terminal are their own progress, and a bar would garble them.
    let bar = match json && io::stdout().is_terminal() {
        true => ProgressBar::hidden(),
        false => ProgressBar::new(deals),
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?;
    Ok(bar.with_style(style).with_finish(ProgressFinish::AndClear))
}

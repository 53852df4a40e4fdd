//! Thousands of random visits: two tabs on one store, gestures during animations, a worker that is
//! slow, late or dead, storage that is slow or failing, reloads and clock jumps.
//!
//! A failure prints its seed. `SEED=n cargo test -p freecell-app simulation` replays that visit and
//! prints each step; `VISITS=n` runs more of them.

mod checks;
mod editing;
mod steps;

use std::{cell::RefCell, panic, rc::Rc};

use freecell_app::Show;
use freecell_saves::testing::Faults;

use self::{checks::Witness, steps::Visit};
use crate::rig::{Browser, Conduct};

const VISITS: u64 = 2000;
const STEPS: usize = 24;
/// Longer than every restart of a silent worker put together.
const PATIENCE_MS: u64 = 400_000;

#[test]
fn simulation_of_random_visits() {
    let setting = |name| {
        std::env::var(name)
            .ok()
            .map(|it| it.parse::<u64>().unwrap())
    };
    let seeds = match setting("SEED") {
        Some(seed) => seed..seed + 1,
        None => 0..setting("VISITS").unwrap_or(VISITS),
    };
    let visits = (seeds.end - seeds.start) as usize;
    let is_verbose = visits == 1;
    let mut totals = [0; 3];
    let mut failed = Vec::new();
    for seed in seeds {
        match panic::catch_unwind(|| visit(seed, is_verbose)) {
            Ok(counts) => totals = [0, 1, 2].map(|index| totals[index] + counts[index]),
            Err(_) => {
                println!("That was the visit with SEED={seed}.");
                failed.push(seed);
            }
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    // The checks mean nothing unless the visits really win, take hints and press during motion.
    assert!(
        totals.iter().all(|&total| total >= visits / 20),
        "{totals:?}"
    );
}

fn visit(seed: u64, is_verbose: bool) -> [usize; 3] {
    let witness = Rc::new(RefCell::new(Witness::default()));
    let mut browser = Browser::new();
    let observing = Rc::clone(&witness);
    browser.observer = Some(Box::new(move |index, tab, event| {
        observing.borrow_mut().check(index, tab, event);
    }));
    let mut visit = Visit::new(browser, seed, Rc::clone(&witness));
    for _ in 0..STEPS {
        let step = visit.step();
        if is_verbose {
            let (browser, scene) = (&visit.browser, visit.browser.scene());
            let table = scene.table.map(|table| table.game.history());
            let (tab, address) = (browser.current, browser.address());
            println!(
                "tab {tab}: {step}\n    {address:.60} {table:?} {:?}",
                scene.notices
            );
        }
    }

    // Whatever the worker does from here on, the page stops waiting.
    let (mut browser, presses_during_motion) = (visit.browser, visit.presses_during_motion);
    browser.storage.faults = Faults::default();
    browser.conduct.delay = 0;
    for index in 0..browser.tabs.len() {
        browser.current = index;
        browser.set_hidden(false);
        // The clock stops behind a dialog, which makes the wait quick to simulate.
        browser.act(Show::Menu);
    }
    browser.wait(PATIENCE_MS);
    for tab in &browser.tabs {
        checks::nothing_is_awaited(tab, browser.conduct);
    }

    browser.observer = None;
    let witness = witness.borrow();
    for index in 0..browser.tabs.len() {
        browser.current = index;
        browser.unload();
    }
    browser.tabs.clear();
    browser.conduct = Conduct {
        is_broken: true,
        ..Conduct::default()
    };
    browser.open_tab("");
    let stats = browser.stats();
    witness.check_saves(browser.library().games(), &stats);
    [stats.all.wins.count, witness.hints, presses_during_motion]
}

//! A game's par: a short win at once, then the proof of the shortest.

use freecell_protocol::{Answer, Standing};
use freecell_rules::{Move, Position};

use crate::{
    budgets,
    context::Context,
    dealing,
    notebook::Spot,
    verdict::{self, Finding, Win},
};

/// The verdict on a game's start, with a win no longer than its vetting's or its first hint's.
pub(crate) async fn quick(context: &Context, start: &Position) -> Finding {
    let mut finding = verdict::settle(context, start, budgets::VERDICT).await;
    if let Finding::Won(win) = &mut finding {
        let searched = verdict::shorten_for_hint(context, start, win).await;
        if let Some(vetted) = dealing::vet(context, start, budgets::VETTING).await
            && vetted.moves.len() < win.moves.len()
        {
            *win = vetted;
        }
        // In a tight position, the hint's search was already the par's.
        if !win.shortest && searched < budgets::PAR {
            let search = verdict::shortening(start, budgets::PAR);
            win.improve(&context.finish(search).await, start);
        }
    }
    finding
}

/// Looks for the shortest win, and says each one that is shorter than `known` or proved shortest.
pub(crate) async fn prove(context: &Context, start: &Position, known: &[Move]) {
    let say = |win: &Win| context.say(Answer::Par(Standing::Winnable(win.explained(start))));
    let tidied = Win::tidied(start, known);
    let is_news = tidied
        .as_ref()
        .is_none_or(|win| win.moves.len() < known.len());
    let mut win = match tidied {
        Some(win) => win,
        None => match quick(context, start).await {
            Finding::Won(win) => win,
            Finding::Lost => return context.say(Answer::Par(Standing::Lost)),
            Finding::Unknown => return,
        },
    };
    if is_news {
        say(&win);
    }
    let (notebook, spot) = (context.notebook(start), Spot::new(start.clone()));
    notebook.note(&spot, &Finding::Won(win.clone()));
    let mut search = notebook.proof(&spot, budgets::PAR_PROOF);
    let mut finished = false;
    while !finished && !win.shortest {
        finished = context.slice_of_proof(&notebook, &mut search).await;
        if win.improve(&search, start) {
            notebook.learn(&spot, &search);
            say(&win);
        }
    }
    notebook.learn(&spot, &search);
}

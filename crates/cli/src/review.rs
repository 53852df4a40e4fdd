//! `freecell review`.

use std::{fmt::Write, time::Duration};

use anyhow::Result;
use freecell_coach::{Outlook, Point, review_game};
use freecell_rules::{Card, Move};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::{
    Status, args,
    input::Game,
    output::{self, counted},
    record::notation,
    solution::Solution,
};

/// How much of a win is shown to a reader.
const MOVES_SHOWN: usize = 8;

pub(crate) fn run(args: &args::Review) -> Result<Status> {
    let moves = &args.moves;
    let read = Solution::read(
        &moves.game,
        &moves.moves_file,
        moves.table.rules()?,
        moves.autoplay,
    )?;
    let played = &read.replay.moves;

    let points = with_spinner("proving what each move cost", || {
        review_game(&read.game.start, played)
    })?;

    let steps: Vec<Step> = (0..points.len())
        .map(|number| Step::new(&points, played, number))
        .collect();
    match args.json {
        true => output::print(json_lines(&steps)?)?,
        false => output::print(readable(&read.game, read.replay.end.is_won(), &steps)?)?,
    }
    if let Some(note) = read.note() {
        output::note(note);
    }
    match read.fault() {
        Some(fault) => {
            output::note(format_args!("{}: {fault}", read.game));
            Ok(Status::NoWin)
        }
        None => Ok(Status::Success),
    }
}

/// Does slow work, saying on a terminal what it is.
pub(crate) fn with_spinner<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(Duration::from_millis(200));
    let done = work();
    spinner.finish_and_clear();
    done
}

/// The first moves of a win.
pub(crate) fn shortened(win: &[Move]) -> String {
    let (shown, rest) = win.split_at(win.len().min(MOVES_SHOWN));
    let more = if rest.is_empty() { "" } else { " ..." };
    notation(shown) + more
}

/// The start of a game, or one of its moves.
struct Step<'a> {
    /// The move, and the point before it.
    came_from: Option<(Move, &'a Point)>,
    point: &'a Point,
}

impl<'a> Step<'a> {
    fn new(points: &'a [Point], moves: &[Move], number: usize) -> Step<'a> {
        Step {
            came_from: number
                .checked_sub(1)
                .map(|last| (moves[last], &points[last])),
            point: &points[number],
        }
    }

    /// What the move added to the total, where both are known.
    fn cost(&self) -> Option<usize> {
        Some(self.point.outlook.total()? - self.came_from?.1.outlook.total()?)
    }

    /// Whether the game could be won before the move, and is proved lost after it.
    fn loses(&self) -> bool {
        let was_winnable = self
            .came_from
            .and_then(|(_, before)| before.outlook.total())
            .is_some();
        was_winnable && self.point.outlook == Outlook::Lost
    }

    /// A whole win from the position before, if the move cost something or lost the game.
    fn better(&self) -> Option<&'a [Move]> {
        let solution = self.came_from?.1.solution.as_ref()?;
        (self.cost() > Some(0) || self.loses()).then_some(&solution.moves)
    }

    fn trapped(&self) -> Option<Card> {
        Some(self.point.reason.as_ref()?.trapped.as_ref()?.card)
    }

    /// How the game stands after it, and what was better.
    fn comment(&self) -> String {
        let mut comment = match (self.point.outlook, self.trapped()) {
            (Outlook::Total(total), _) if self.point.proved => format!("total {total}"),
            (Outlook::Total(total), _) => format!("total at most {total}"),
            (Outlook::Lost, Some(card)) => format!("loses the game: {card} can never be uncovered"),
            (Outlook::Lost, None) if self.loses() => "loses the game".to_owned(),
            (Outlook::Lost, None) => "lost".to_owned(),
            (Outlook::Unknown, _) => "not known".to_owned(),
        };
        if let (Some(cost @ 1..), Some((_, before))) = (self.cost(), self.came_from) {
            let doubt = if before.proved && self.point.proved {
                ""
            } else {
                " (not proved)"
            };
            comment += &format!(", costs {cost}{doubt}");
        }
        if let Some(better) = self.better() {
            comment += &format!("; better: {}", shortened(better));
        }
        comment
    }
}

/// How a game stands, in JSON.
#[derive(Serialize)]
pub(crate) struct Figures {
    verdict: &'static str,
    total: Option<usize>,
    proved: bool,
}

impl Figures {
    pub(crate) fn new(outlook: Outlook, proved: bool) -> Figures {
        Figures {
            verdict: match outlook {
                Outlook::Total(_) => "solved",
                Outlook::Lost => "unsolvable",
                Outlook::Unknown => "unknown",
            },
            total: outlook.total(),
            proved: proved && outlook.total().is_some(),
        }
    }
}

#[derive(Serialize)]
struct Record {
    number: usize,
    #[serde(rename = "move")]
    mv: Option<String>,
    #[serde(flatten)]
    figures: Figures,
    better: Option<String>,
    trapped: Option<String>,
}

fn json_lines(steps: &[Step]) -> Result<String> {
    let line = |step: &Step| {
        let record = Record {
            number: step.point.played,
            mv: step.came_from.map(|(mv, _)| mv.to_string()),
            figures: Figures::new(step.point.outlook, step.point.proved),
            better: step.better().map(notation),
            trapped: step.trapped().map(|card| card.to_string()),
        };
        Ok(serde_json::to_string(&record)? + "\n")
    };
    steps.iter().map(line).collect()
}

/// A summary, then one move a line, judged in a comment so that `verify` reads it back.
fn readable(game: &Game, is_won: bool, steps: &[Step]) -> Result<String> {
    let length = counted(steps.len() - 1, "move");
    let ending = match steps.iter().find(|step| step.loses()) {
        Some(step) => format!("lost by move {}", step.point.played),
        None if is_won => format!("won in {length}"),
        None => format!("unfinished after {length}"),
    };
    let start = steps[0].point;
    let wasted = counted(steps.iter().filter_map(Step::cost).sum::<usize>(), "move");
    let par = match start.outlook {
        Outlook::Total(par) if start.proved => {
            format!("the shortest win takes {par}; {wasted} wasted")
        }
        Outlook::Total(par) => format!("the shortest known win takes {par}; {wasted} wasted"),
        Outlook::Lost => "no win exists from the start".to_owned(),
        Outlook::Unknown => "no win was found from the start".to_owned(),
    };
    let mut text = format!("{game}: {ending}; {par}\n");
    for step in steps {
        if let Some((mv, _)) = step.came_from {
            let (number, mv) = (step.point.played, mv.to_string());
            writeln!(text, "{number:3}. {mv:4}  # {}", step.comment())?;
        }
    }
    Ok(text)
}

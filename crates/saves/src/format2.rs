//! The progress in lessons and puzzles of format 2, which was one fact a line.

use freecell_game::{
    Day, Link,
    learning::{Lesson, Mistake, Progress, PuzzleKind},
};

/// A line that makes no sense is passed over.
pub(crate) fn read_progress(text: &str) -> Progress {
    let facts = text.lines().filter_map(read_fact);
    facts.fold(Progress::default(), Progress::merge)
}

fn read_fact(line: &str) -> Option<Progress> {
    let mut progress = Progress::default();
    match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
        ["offered"] => progress.offered = true,
        ["lesson", name] => progress.finish(Lesson::named(name)?),
        ["puzzles", tried, points] => {
            progress = Progress::with_score(tried.parse().ok()?, points.parse().ok()?);
        }
        ["mistake", seen, state, aim, played, query] => {
            let link = Link::parse(query);
            let mistake = Mistake {
                aim: PuzzleKind::named(aim)?,
                position: link.origin.ok()??.position(),
                played: played.parse().ok()?,
                win: link.replay?.moves,
            };
            progress.revisit(mistake, Day::parse(seen)?, state == "mended");
        }
        _ => return None,
    }
    Some(progress.replayed())
}

//! What must hold after every event, and at the end of a visit.

use freecell_app::{
    Analysing, AskCoach, Control, Cost, Course, EditControl, Event, Figure, LearnControl, Mark,
    Mode, Navigate, Notice, Par, Phase, PictureState, Summary, TableScene, Target, Tool,
    Winnability,
};
use freecell_game::{Origin, learning};
use freecell_protocol::{Answer, Outlook, Request, Standing};
use freecell_rules::{Move, Position};
use freecell_saves::{Games, Stats, testing::Faults};

use crate::rig::{Conduct, Tab, answers_to};

/// Watches every event of a visit.
#[derive(Default)]
pub(super) struct Witness {
    tabs: [Seen; 2],
    /// What must be found in the saves: each win, and the moves last played in each game.
    won_lines: Vec<(Origin, Vec<Move>)>,
    last_lines: Vec<(Origin, Vec<Move>)>,
    /// How many times a player's own action began a game, and won one.
    beginnings: usize,
    wins: usize,
    pub(super) hints: usize,
    /// Whether a write to `localStorage` may have been refused, and a page then left.
    has_refused_writes: bool,
    may_have_lost: bool,
}

/// What a tab last showed, and what its player has asked for since.
#[derive(Default)]
struct Seen {
    page: usize,
    own_game: Option<(Origin, Vec<Move>)>,
    is_won: bool,
    hint: Option<Move>,
    /// The position in which the player last asked for a hint, and for the way back.
    hint_asked: Option<Position>,
    way_back_asked: Option<Position>,
    /// Whether a change of game that the player asked for may still be on its way.
    expects_a_game: bool,
}

impl Witness {
    pub(super) fn note_faults(&mut self, faults: Faults) {
        self.has_refused_writes |= faults.local_full;
    }

    pub(super) fn note_unload(&mut self) {
        self.may_have_lost |= self.has_refused_writes;
    }

    pub(super) fn check(&mut self, index: usize, tab: &Tab, event: &Event) {
        let scene = tab.app.scene();
        let seen = &mut self.tabs[index];
        if seen.page != tab.storage_id {
            *seen = Seen::default();
            seen.page = tab.storage_id;
        }
        let control = match event {
            Event::Click {
                target: Target::Control(control),
                ..
            } => Some(control),
            _ => None,
        };
        seen.expects_a_game |= seen.own_game.is_none()
            || matches!(event, Event::Navigated { .. })
            || matches!(
                control,
                Some(
                    Control::Navigate(Navigate::New | Navigate::Link(_) | Navigate::ResumeGivenUp)
                        | Control::Learn(LearnControl::NextExercise)
                        | Control::Edit(EditControl::PlayDraft)
                )
            );
        let Some(table) = &scene.table else {
            return;
        };
        the_scene_is_the_game(tab, table);
        no_answer_is_stale(table, &scene.notices, scene.mode);

        let position = table.game.position();
        match control {
            Some(Control::Tool(Tool::Hint)) => seen.hint_asked = Some(position.clone()),
            Some(Control::Coach(AskCoach::WayBack)) => seen.way_back_asked = Some(position.clone()),
            _ => {}
        }
        if table.hint.is_some() {
            assert_eq!(
                seen.hint_asked.as_ref(),
                Some(position),
                "a hint that was not asked for"
            );
            self.hints += usize::from(seen.hint.is_none());
        }
        seen.hint = table.hint;

        let own =
            (scene.mode.is_playing()).then(|| (table.origin.clone(), table.game.played().to_vec()));
        let is_input = match event {
            Event::Pointer(pointer) => pointer.phase == Phase::Up,
            Event::Click { .. } | Event::Input(_) | Event::Key(_) | Event::Navigated { .. } => true,
            _ => false,
        };
        if let (Some(before), Some(now), false) = (&seen.own_game, &own, is_input)
            && before != now
        {
            let before_position = before.0.position().after(&before.1).unwrap();
            let is_way_back =
                seen.way_back_asked == Some(before_position) && before.1.starts_with(&now.1);
            // Storage brings the moves of the other tab, and of earlier visits.
            let is_from_storage =
                matches!(event, Event::Storage(_)) && (before.0 == now.0 || before.1.is_empty());
            assert!(
                is_way_back || is_from_storage || seen.expects_a_game,
                "{event:?} changed {before:?} to {now:?}"
            );
        }
        if is_input && own != seen.own_game && !table.game.played().is_empty() {
            let was_playing_it = (seen.own_game.as_ref()).is_some_and(|it| it.0 == *table.origin);
            self.beginnings += usize::from(
                !was_playing_it || seen.own_game.as_ref().is_some_and(|it| it.1.is_empty()),
            );
        }
        if own.is_some() && own.as_ref().map(|it| &it.0) != seen.own_game.as_ref().map(|it| &it.0) {
            seen.expects_a_game &= seen.own_game.is_none();
        }
        if table.victory.is_some() && !seen.is_won {
            self.wins += usize::from(is_input);
            self.won_lines.extend(own.clone());
        }
        if let (Some(before), Some(now)) = (&seen.own_game, &own)
            && before.0 == now.0
            && before.1 != now.1
        {
            self.last_lines.retain(|(origin, _)| *origin != now.0);
            self.last_lines.push(now.clone());
        }
        (seen.own_game, seen.is_won) = (own, table.victory.is_some());
    }

    /// Nothing played is lost, or counted twice.
    pub(super) fn check_saves(&self, games: &Games, stats: &Stats) {
        assert!(stats.all.wins.count <= self.wins, "a win counts twice");
        assert!(stats.all.played <= self.beginnings, "a game counts twice");
        let expected = self.won_lines.iter().chain(&self.last_lines);
        for (origin, moves) in
            expected.filter(|(_, moves)| !self.may_have_lost && !moves.is_empty())
        {
            let records = games.records().iter().filter(|it| it.game == *origin);
            let mut lines = records.flat_map(|record| record.lines());
            assert!(
                lines.any(|line| line.moves().starts_with(moves)),
                "{origin} has lost {moves:?}"
            );
        }
    }
}

fn the_scene_is_the_game(tab: &Tab, table: &TableScene<'_>) {
    let position = table.game.position();
    assert_eq!(
        table.game.start().after(table.game.played()).as_ref(),
        Ok(position)
    );
    assert_eq!(
        tab.drawn,
        Some((position.clone(), table.hint)),
        "the screen is out of date"
    );
    let Some(board) = tab.app.board() else {
        return;
    };
    assert_eq!(board.cards.len(), 52);
    for card in board
        .cards
        .iter()
        .filter(|it| !it.marks.contains(&Mark::Dragged))
    {
        assert_eq!((card.pile, card.index), position.locate(card.card));
        assert_eq!(
            card.at,
            board.geometry.card(position, card.card),
            "{card:?}"
        );
    }
}

fn no_answer_is_stale(table: &TableScene<'_>, notices: &[&Notice], mode: &Mode) {
    let position = table.game.position();
    let can_be_won = |position: &Position| {
        let (position, short) = (position.clone(), false);
        let answers = answers_to(Request::Verdict { position, short });
        matches!(answers[..], [Answer::Standing(Standing::Winnable(_))])
    };
    if let Some(hint) = table.hint {
        assert!(can_be_won(&position.after(&[hint]).unwrap()));
    }
    match table.verdict {
        Some(Winnability::Winnable) => assert!(can_be_won(position)),
        Some(Winnability::Lost) => assert!(!can_be_won(position)),
        _ => {}
    }
    if let Some(exercise) = mode.learning().map(|study| study.exercise()) {
        let position = exercise.game().position();
        match exercise.verdict() {
            learning::AttemptState::OnTrack | learning::AttemptState::Solved => {
                assert!(can_be_won(position))
            }
            learning::AttemptState::Wrong(learning::Fault::Lost) => assert!(!can_be_won(position)),
            _ => {}
        }
    }
    if let Some(board) = mode.analysing() {
        every_figure_is_true(board, table.par);
    }
    if let Mode::Follow(following) = mode {
        let (start, shown) = (table.game.start(), table.game.moves());
        match following.course() {
            Course::Solution(line) => {
                assert!(start.after(line.moves()).unwrap().is_won());
                assert!(start.after(shown).unwrap().is_won());
            }
            Course::Lost(_) => assert!(!can_be_won(position)),
            Course::Replay | Course::Sought | Course::Unknown => {}
        }
    }
    if let Some(par) = table.par.moves() {
        let start = table.game.start();
        assert!(
            can_be_won(start) && (start.cards_left()..=2 * start.cards_left() + 40).contains(&par)
        );
    }
    for notice in notices {
        match notice {
            Notice::PositionLost | Notice::Circling => assert!(!can_be_won(position)),
            Notice::Stuck => assert_eq!(position.legal_moves(), []),
            Notice::DealLost(_) => assert!(!can_be_won(table.game.start())),
            Notice::Mistake(mistake) => assert_eq!(mistake.before, *position),
            _ => {}
        }
    }
}

/// What the analysis board says is what a search of each position alone proves.
fn every_figure_is_true(board: &Analysing, par: Par) {
    let game = board.lines().shown().game();
    let truth = |position: Position, played: usize| {
        let within = None;
        match &answers_to(Request::Check { position, within })[..] {
            [Answer::Checked(checked)] if checked.standing == Standing::Lost => Outlook::Lost,
            [Answer::Checked(checked)] => Outlook::Total(played + checked.lower_bound),
            answers => panic!("{answers:?}"),
        }
    };
    let Figure { outlook, proved } = board.standing();
    if outlook == Outlook::Unknown || game.start().cards_left() == 52 {
        return;
    }
    let best = truth(game.position().clone(), game.place());
    assert!(outlook == best || !proved && outlook > best && outlook != Outlook::Lost);
    for (mv, cost) in board
        .best_moves()
        .into_iter()
        .filter(|it| it.1.is_certain())
    {
        let after = truth(game.position().after(&[mv]).unwrap(), game.place() + 1);
        let moves = after
            .total()
            .zip(best.total())
            .map(|(after, best)| after - best);
        assert_eq!(
            cost,
            moves.map_or(Cost::Game, |moves| Cost::Moves { moves, proved })
        );
    }
    if let (Summary::Played(_), Some(par)) = (board.summary(), par.moves()) {
        assert!(board.lines().own().figures()[0].outlook <= Outlook::Total(par));
    }
}

/// The page never waits for ever, and its address names the game on screen.
pub(super) fn nothing_is_awaited(tab: &Tab, conduct: Conduct) {
    let scene = tab.app.scene();
    let has_no_worker = conduct.is_broken || conduct.is_silent;
    assert!(!scene.is_thinking);
    for notice in &scene.notices {
        assert!(
            !matches!(notice, Notice::Dealing(_) | Notice::SolverSlow),
            "{notice:?}"
        );
        assert!(has_no_worker || **notice != Notice::SolverFailed);
    }
    if let Mode::Analyse(board) = scene.mode {
        assert!(!board.is_searching() || has_no_worker && !scene.can_search);
    }
    if let Mode::Follow(following) = scene.mode {
        assert!(has_no_worker || !matches!(following.course(), Course::Sought));
    }
    if let Some(editing) = scene.mode.editing() {
        let state = editing.picture().map(|it| &it.state);
        assert!(!matches!(state, Some(PictureState::Awaited(_))));
        return assert_eq!(tab.history[tab.step].0, "edit");
    }
    let Some(table) = scene.table else {
        return assert!(has_no_worker && scene.notices.contains(&&Notice::SolverFailed));
    };
    assert!(table.par != Par::Searching && table.verdict != Some(Winnability::Pending));
    let address = &tab.history[tab.step].0;
    let name = match scene.mode.learning() {
        Some(study) => {
            assert!(
                has_no_worker || study.exercise().verdict() != learning::AttemptState::Checking
            );
            format!("learn={}", study.exercise().task().name())
        }
        None => table.origin.to_string(),
    };
    assert!(address.starts_with(&name), "{address}");
}

//! What the coach says of the player's position: a hint, the way back, the live verdict.

use freecell_game::Millis;
use freecell_protocol::{Answer, Reason, Request, Solution, Standing, WayBack};
use freecell_rules::Move;

use crate::{
    modes::hint::Hint,
    scene::{Board, Mark, Par, Winnability},
    services::{Mistake, Notice, Notices, Question, Reply, Services, Urgency},
};

#[derive(Debug, Default)]
pub(super) struct Advice {
    hint: Hint,
    /// The hint or the way back that the player is waiting for.
    question: Question,
    wait: Wait,
}

/// What the player is waiting for, while the question is open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Wait {
    #[default]
    Hint,
    /// The way back, for a time that is too short to mention until then.
    QuietUntil(Millis),
    /// The way back, and the page says so.
    WayBack,
}

/// A search for the way back is mentioned once it has taken this long.
const QUIET_MS: Millis = 300;

/// The last position that can be won, and the move that left it.
pub(super) struct FoundWayBack {
    played: Vec<Move>,
    /// The next move, if it is proved to lose.
    losing: Option<Move>,
    reason: Option<Reason>,
    better: Solution,
}

impl Advice {
    pub(super) fn hint(&self) -> Option<Move> {
        self.hint.shown()
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.question.is_open()
    }

    pub(super) fn clear(&mut self, notices: &mut Notices) {
        self.hint.clear(notices);
        self.question = Question::default();
        self.stop_waiting(notices);
    }

    fn stop_waiting(&mut self, notices: &mut Notices) {
        if std::mem::take(&mut self.wait) == Wait::WayBack {
            notices.drop_toast();
        }
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        match self.wait {
            Wait::QuietUntil(time) => Some(time),
            Wait::Hint | Wait::WayBack => None,
        }
    }

    /// Says that the way back is being looked for, if it is time to.
    pub(super) fn wake(&mut self, services: &mut Services) {
        if services.out.is_due(self.deadline()) {
            self.wait = Wait::WayBack;
            services.notices.pin(services.words().seeking_way_back());
        }
    }

    /// Shows the next move of a win that is already known, or else asks for one. The way back
    /// comes first, since it ends with a hint of its own.
    pub(super) fn ask_hint(&mut self, services: &mut Services) {
        if self.wait == Wait::Hint
            && self.show_hint(services).is_none()
            && let Some(position) = services.own_game().map(|game| game.position().clone())
        {
            let short = true;
            self.question = services
                .worker
                .ask(Request::Verdict { position, short }, Urgency::Awaited);
        }
    }

    /// Asks which move lost the game.
    pub(super) fn ask_way_back(&mut self, services: &mut Services) {
        if let Some(game) = services.own_game() {
            let (start, moves) = (game.start().clone(), game.played().to_vec());
            self.question = services
                .worker
                .ask(Request::WayBack { start, moves }, Urgency::Awaited);
            self.wait = Wait::QuietUntil(services.out.time() + QUIET_MS);
        }
    }

    /// Gives `None` if no win is known from the position.
    fn show_hint(&mut self, services: &mut Services) -> Option<()> {
        let position = services.own_game()?.position().clone();
        let win = services.game.as_mut()?.win_from(&position)?;
        let (mv, goal) = (
            *win.moves().first()?,
            win.goal(services.saves.profile.settings().autoplay),
        );
        services.note_help();
        self.hint = Hint::show(&position, mv, goal, services);
        Some(())
    }

    /// Returns the way back, if that is the answer and it leads to an earlier position.
    pub(super) fn hear(&mut self, reply: &Reply, services: &mut Services) -> Option<FoundWayBack> {
        let answer = self.question.answer(reply)?;
        self.stop_waiting(&mut services.notices);
        let moves = services.own_game()?.played().to_vec();
        match answer {
            Answer::Standing(Standing::Winnable(win)) => {
                let is_adopted =
                    services
                        .game
                        .as_mut()?
                        .adopt_win(&moves, win, &mut services.worker);
                if !is_adopted || self.show_hint(services).is_none() {
                    services.notices.show(Notice::CannotTell);
                }
            }
            Answer::Standing(standing) => say_no_win(&moves, &standing, services),
            Answer::WayBack(WayBack::Found {
                played,
                solution,
                proved,
                reason,
            }) => {
                services.note_help();
                let Some(&next) = moves.get(played) else {
                    services.tell(match solution.moves.is_empty() {
                        true => services.words().already_won(),
                        false => services.words().still_winnable(),
                    });
                    return None;
                };
                if proved {
                    note_loss(&moves[..=played], services);
                }
                return Some(FoundWayBack {
                    played: moves[..played].to_vec(),
                    losing: proved.then_some(next),
                    reason,
                    better: solution,
                });
            }
            Answer::WayBack(WayBack::LostFromStart) => say_deal_lost(services),
            Answer::WayBack(WayBack::Unknown) => services.notices.show(Notice::CannotTell),
            _ => {}
        }
        None
    }

    /// Marks the hint, or else the mistake that a notice explains.
    pub(super) fn mark(&self, board: &mut Board<'_>, notices: &Notices) {
        self.hint.mark(board);
        for notice in notices.shown() {
            if let (Notice::Mistake(mistake), None) = (notice, self.hint()) {
                let lit = mistake.reason.as_ref().map(Reason::cards);
                board.mark(&lit.unwrap_or_default(), Mark::Lit);
                board.mark_mistake(mistake.losing.map(|(_, mv)| mv), &mistake.better);
            }
        }
    }
}

impl FoundWayBack {
    /// How many moves lead to that position.
    pub(super) fn played(&self) -> usize {
        self.played.len()
    }

    /// Explains the mistake, once that position is on the table.
    pub(super) fn show(self, services: &mut Services) {
        let Some(game) = &mut services.game else {
            return;
        };
        if !game.adopt_win(&self.played, self.better.clone(), &mut services.worker) {
            return services.notices.show(Notice::CannotTell);
        }
        services.out.say(String::new());
        services.notices.show(Notice::Mistake(Box::new(Mistake {
            before: game.session().game().position().clone(),
            losing: self.losing.map(|mv| (self.played.len() + 1, mv)),
            reason: self.reason,
            better: self.better,
        })));
    }
}

/// Whether the position can be won, for a player who wants to know at every move.
#[derive(Debug)]
pub(super) struct LiveVerdict {
    known: Winnability,
    question: Question,
}

impl LiveVerdict {
    /// The verdict on the player's position, if they want one.
    pub(super) fn seek(services: &mut Services) -> Option<LiveVerdict> {
        let own = services
            .game
            .as_ref()
            .filter(|_| services.saves.profile.settings().live_verdict)?;
        let game = own.session().game();
        let (position, is_begun) = (game.position().clone(), game.place() > 0);
        let (known, question) = if position.is_won() {
            return None;
        } else if own.knows_win_from(&position) {
            (Winnability::Winnable, Question::default())
        } else {
            let short = false;
            (
                Winnability::Pending,
                services
                    .worker
                    .ask(Request::Verdict { position, short }, Urgency::Ordinary),
            )
        };
        if is_begun {
            services.note_help();
        }
        Some(LiveVerdict { known, question })
    }

    pub(super) fn get(&self) -> Winnability {
        self.known
    }

    pub(super) fn hear(&mut self, reply: &Reply, services: &mut Services) {
        let Some(answer) = self.question.answer(reply) else {
            return;
        };
        self.known = Winnability::of(&answer);
        let lost = services
            .own_game()
            .filter(|_| self.known == Winnability::Lost);
        if let Some(played) = lost.map(|game| game.played().to_vec()) {
            note_loss(&played, services);
        }
    }
}

/// Says that the position after these moves is lost, or that the coach cannot tell.
pub(super) fn say_no_win(played: &[Move], standing: &Standing, services: &mut Services) {
    if *standing != Standing::Lost {
        return services.notices.show(Notice::CannotTell);
    }
    services.note_help();
    if played.is_empty() || (services.game.as_ref()).is_some_and(|it| it.par() == Par::NoWin) {
        say_deal_lost(services);
    } else {
        note_loss(played, services);
        services.notices.show(Notice::PositionLost);
    }
}

pub(super) fn say_deal_lost(services: &mut Services) {
    let easier = services.game.as_ref().and_then(|it| it.with_more_cells());
    services.notices.show(Notice::DealLost(easier));
}

/// Keeps moves of the player's that are proved to lose, for the review to show after an undo.
fn note_loss(played: &[Move], services: &mut Services) {
    if let Some(game) = services.game.as_mut().filter(|_| !played.is_empty()) {
        game.session_mut()
            .note_losing_line(services.out.now(), played);
        let start = game.session().game().start().clone();
        services
            .mistakes
            .seek(start, played.to_vec(), &mut services.worker);
        services.save();
    }
}

//! The player's own game: its moves, undo and redo, and what the coach says of its position.

mod advice;

use freecell_game::{Game, Millis, Mobility};
use freecell_protocol::Solution;
use freecell_rules::Move;

use self::advice::{Advice, LiveVerdict};
use super::behaviour::{Behaviour, Resumption, Role, Tool, Transition};
use crate::{
    effect::Focus,
    scene::{Board, Enabled, Par, TableScene, Winnability},
    services::{Notice, Reply, Services, Subject, speech},
};

/// Fewer turns than this are soon played again, and would only clutter the list of games.
const TURNS_WORTH_KEEPING: usize = 10;

/// The player's game in one position. It starts afresh in the next, so nothing stale can show.
#[derive(Debug, Default)]
pub struct Playing {
    advice: Advice,
    verdict: Option<LiveVerdict>,
    /// Whether the game was already known to be lost from its start.
    knew_deal_lost: bool,
}

impl Playing {
    /// Comes to the player's game.
    pub(crate) fn resume(how: Resumption, services: &mut Services) -> Playing {
        match how {
            Resumption::AsItWas => Playing::arrive(services),
            Resumption::WayBack => {
                let mut playing = Playing::arrive(services);
                playing.advice.ask_way_back(services);
                playing
            }
            Resumption::NoSolution(played, standing) => {
                let playing = Playing::arrive(services);
                advice::say_no_win(&played, &standing, services);
                playing
            }
            Resumption::RestoreMoves => Playing::restore_moves(services),
            Resumption::TakeOver(moves, win) => Playing::take_over(&moves, win, services),
        }
    }

    /// Says what there is to say of the position now on the table.
    fn arrive(services: &mut Services) -> Playing {
        services.notices.forget(Subject::Position);
        let game = services.own_game();
        match game.map(|game| (Mobility::of(game.position()), game.turns())) {
            Some((Mobility::Stuck, _)) => services.notices.show(Notice::Stuck),
            Some((Mobility::Circling, _)) => services.notices.show(Notice::Circling),
            Some((Mobility::Won, 0)) => services.notices.show(Notice::NothingToPlay),
            // The win card shows the streak, which takes every game.
            Some((Mobility::Won, _)) => {
                services.notices.forget(Subject::Game);
                services.saves.library.load_all();
            }
            Some((Mobility::Open, _)) | None => {}
        }
        Playing {
            advice: Advice::default(),
            verdict: LiveVerdict::seek(services),
            knew_deal_lost: is_deal_lost(services),
        }
    }

    /// The same, after the player has changed their game.
    fn after_change(services: &mut Services) -> Playing {
        services.visit.stop_offering_lessons();
        services.notices.forget(Subject::Arrival);
        let playing = Playing::arrive(services);
        if services.notices.says_blocked()
            && let Some(game) = services.own_game()
        {
            let (start, moves) = (game.start().clone(), game.played().to_vec());
            services.mistakes.seek(start, moves, &mut services.worker);
        }
        services.save();
        if let Some(game) = &mut services.game
            && game.session().win().is_some()
        {
            game.recall_par(&mut services.worker);
            services.out.focus(Focus::Win);
        }
        playing
    }

    /// Goes on from a position that another mode showed.
    fn take_over(moves: &[Move], win: Option<Solution>, services: &mut Services) -> Playing {
        let (now, autoplay) = (
            services.out.now(),
            services.saves.profile.settings().autoplay,
        );
        let Some(game) = &mut services.game else {
            return Playing::default();
        };
        if let Some(win) = win {
            game.adopt_win(moves, win, &mut services.worker);
        }
        let session = game.session_mut();
        let own = session.game().played().to_vec();
        let kept = session.take_over(now, moves, autoplay);
        let is_replaced = kept.is_some() && !session.game().moves().starts_with(&own);
        let playing = Playing::after_change(services);
        if is_replaced {
            services.notices.show(Notice::Replaced);
        }
        playing
    }

    /// Brings back the moves that the last take-over or restart replaced.
    fn restore_moves(services: &mut Services) -> Playing {
        if let Some(session) = services.game.as_mut().map(|game| game.session_mut())
            && let Some(line) = session.kept_lines().first().map(|kept| kept.id())
        {
            session.restore_line(services.out.now(), &line);
            return Playing::after_change(services);
        }
        Playing::arrive(services)
    }

    /// Goes to the position after this many turns.
    fn go_to(&mut self, place: usize, services: &mut Services) {
        if let Some(game) = &mut services.game {
            (game.session_mut()).change(services.out.now(), |game| game.go_to(place));
            *self = Playing::after_change(services);
        }
    }

    /// Undo, redo or a restart. A long game is kept first, since the next move would replace it.
    fn travel(&mut self, tool: Tool, services: &mut Services) -> Option<()> {
        let session = services.game.as_mut()?.session_mut();
        let old = session.game().clone();
        let place = tool.destination(&old)?;
        let is_kept = tool == Tool::Restart
            && old.place() >= TURNS_WORTH_KEEPING
            && session.keep_line(services.out.now()).is_some();
        self.go_to(place, services);
        if is_kept {
            services.notices.show(Notice::Restarted);
        }
        (services.out).say(speech::travelled(
            services.words(),
            &old,
            services.own_game()?,
        ));
        Some(())
    }
}

impl Behaviour for Playing {
    fn role(&self) -> Role {
        Role::OwnGame
    }

    fn game<'a>(&'a self, services: &'a Services) -> Option<&'a Game> {
        services.own_game()
    }

    fn table<'a>(&'a self, game: &'a Game, services: &'a Services) -> Option<TableScene<'a>> {
        let (own, saves) = (services.game.as_ref()?, &services.saves);
        let can_search = !services.has_worker_failed();
        Some(TableScene {
            clock: (saves.profile.settings().clock)
                .then(|| own.session().elapsed(services.out.now())),
            verdict: self.verdict.as_ref().map(|verdict| match verdict.get() {
                Winnability::Pending if !can_search => Winnability::Unknown,
                // The verdict on a typed move comes once it is played.
                _ if game != own.session().game() => Winnability::Pending,
                known => known,
            }),
            hint: self.hint(),
            challenge: own.challenge(saves),
            streak: (saves.library.streaks(own.session().origin().rules()))
                .map_or(0, |it| it.all.current),
            victory: own.victory(saves, services.visit.device().today),
            ..own.table(game, &saves.library, can_search)
        })
    }

    fn enabled(&self, game: &Game, services: &Services) -> Enabled {
        (services.game.as_ref()).map_or_else(Enabled::default, |own| Enabled {
            hint: !game.position().is_won(),
            ..own.enabled(game)
        })
    }

    fn mark(&self, board: &mut Board<'_>, services: &Services) {
        self.advice.mark(board, &services.notices);
    }

    fn takes_moves(&self) -> bool {
        true
    }

    fn commit(&mut self, after: Game, services: &mut Services) {
        if let Some(game) = &mut services.game {
            game.play(services.out.now(), after);
            *self = Playing::after_change(services);
        }
    }

    fn use_tool(&mut self, tool: Tool, services: &mut Services) {
        match tool {
            Tool::Hint => self.advice.ask_hint(services),
            Tool::Restart | Tool::Undo | Tool::Redo => _ = self.travel(tool, services),
        }
    }

    fn hint(&self) -> Option<Move> {
        self.advice.hint()
    }

    fn drop_advice(&mut self, services: &mut Services) {
        self.advice.clear(&mut services.notices);
    }

    fn is_thinking(&self) -> bool {
        self.advice.is_thinking()
    }

    fn hear(&mut self, reply: &Reply, services: &mut Services) -> Option<Transition> {
        // The rating, which comes later, may add an easier table to what is said.
        let is_news = is_deal_lost(services) && !std::mem::replace(&mut self.knew_deal_lost, true);
        let is_said = (services.notices.shown().iter()).any(|it| matches!(it, Notice::DealLost(_)));
        if is_said || is_news && !services.notices.says_blocked() {
            advice::say_deal_lost(services);
        }
        if let Some(verdict) = &mut self.verdict {
            verdict.hear(reply, services);
        }
        let mistake = self.advice.hear(reply, services)?;
        // Autoplay never changes a verdict, so the coach always names the start of a turn.
        let place = services.own_game()?.place_within(mistake.played());
        self.go_to(place, services);
        mistake.show(services);
        None
    }

    fn follow_game(&mut self, services: &mut Services) {
        if let Some(game) = &services.game
            && game.session().record().started.is_none()
        {
            services.saves.library.note_on_table(game.session());
        }
        *self = Playing::arrive(services);
    }

    fn follow_settings(&mut self, services: &mut Services) {
        if services.saves.profile.settings().live_verdict != self.verdict.is_some() {
            self.verdict = LiveVerdict::seek(services);
        }
    }

    fn deadline(&self, services: &Services) -> Option<Millis> {
        let game = services
            .game
            .as_ref()
            .filter(|_| services.saves.profile.settings().clock);
        let tick = game.and_then(|game| game.next_second(services.out.now()));
        tick.into_iter().chain(self.advice.deadline()).min()
    }

    fn wake(&mut self, services: &mut Services) {
        self.advice.wake(services);
    }
}

fn is_deal_lost(services: &Services) -> bool {
    (services.game.as_ref()).is_some_and(|game| game.par() == Par::NoWin)
}

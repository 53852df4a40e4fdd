//! Following a solution or a link's replay, step by step.

use freecell_game::{Game, Millis, Replay};
use freecell_protocol::{Answer, Request, Solution, Standing};
use freecell_rules::{Move, Position};

use super::{
    behaviour::{Behaviour, Resumption, Role, Tool, Transition},
    playback::{Playback, PlaybackControl, Source},
};
use crate::{
    effect::Focus,
    scene::Enabled,
    services::{Question, Reply, Services, Urgency},
};

/// A solution or a replay on the table.
#[derive(Debug)]
pub struct Following {
    playback: Playback,
    /// The search for the solution, during which the playback has none of its moves.
    search: Question,
}

impl Following {
    /// A solution from the position after some moves, as soon as one is known.
    pub(crate) fn solution(start: Position, played: &[Move], services: &mut Services) -> Following {
        let mut following = Following {
            playback: Playback::new(Source::Solution, start, played, played.len()),
            search: Question::default(),
        };
        if following.play_known_win(services).is_none() {
            let (position, short) = (following.playback.game().position().clone(), true);
            following.search = services
                .worker
                .ask(Request::Verdict { position, short }, Urgency::Awaited);
        }
        following
    }

    /// The moves of a link to the cards of the player's game.
    pub(crate) fn of_link(start: Position, replay: Replay, services: &mut Services) -> Following {
        let Replay { moves, fault, .. } = replay;
        if let Some(game) = &mut services.game
            && start.after(&moves).is_ok_and(|end| end.is_won())
        {
            game.note_challenge(&moves, &mut services.saves);
            // A long win says nothing of the par until the solver has had its turn.
            if game.par().moves().is_some() {
                game.offer_win(Solution::plain(moves.clone()), &mut services.worker);
            }
        }
        let place = if fault.is_some() { moves.len() } else { 0 };
        services
            .out
            .focus(Focus::Control(PlaybackControl::Toggle.into()));
        Following {
            playback: Playback::new(Source::Replay(fault), start, &moves, place),
            search: Question::default(),
        }
    }

    /// The moves, and the place among them.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Whether the solution is still being looked for.
    pub fn is_searching(&self) -> bool {
        self.search.is_open()
    }

    /// Gives `None` if no win is known from the position.
    fn play_known_win(&mut self, services: &mut Services) -> Option<()> {
        let game = self.playback.game();
        let win = services.game.as_mut()?.win_from(game.position())?;
        let moves = [game.played(), win.moves()].concat();
        self.playback = Playback::new(Source::Solution, game.start().clone(), &moves, game.place());
        self.playback.play(services.out.time());
        services.note_help();
        services
            .out
            .focus(Focus::Control(PlaybackControl::Toggle.into()));
        Some(())
    }
}

impl Behaviour for Following {
    fn role(&self) -> Role {
        match self.playback.is_replay() {
            true => Role::Replay,
            false => Role::Overlay,
        }
    }

    fn game<'a>(&'a self, _: &'a Services) -> Option<&'a Game> {
        Some(self.playback.game())
    }

    fn replay(&self) -> Option<&Playback> {
        self.playback.is_replay().then_some(&self.playback)
    }

    fn enabled(&self, _: &Game, services: &Services) -> Enabled {
        self.playback.enabled(self.playback.is_replay(), services)
    }

    fn use_tool(&mut self, tool: Tool, services: &mut Services) {
        if let Some(control) = tool.in_playback() {
            self.use_playback(control, services);
        }
    }

    fn use_playback(
        &mut self,
        control: PlaybackControl,
        services: &mut Services,
    ) -> Option<Transition> {
        self.playback.use_control(control, services);
        let game = self.playback.game();
        (control == PlaybackControl::TakeOver && self.enabled(game, services).take_over)
            .then(|| Transition::Play(Resumption::TakeOver(game.played().to_vec(), None)))
    }

    fn is_thinking(&self) -> bool {
        self.is_searching()
    }

    fn hear(&mut self, reply: &Reply, services: &mut Services) -> Option<Transition> {
        let answer = self.search.answer(reply)?;
        let played = self.playback.game().played().to_vec();
        let standing = match answer {
            Answer::Standing(Standing::Winnable(win)) => {
                let is_adopted =
                    services
                        .game
                        .as_mut()?
                        .adopt_win(&played, win, &mut services.worker);
                if is_adopted && self.play_known_win(services).is_some() {
                    return None;
                }
                Standing::Unknown
            }
            Answer::Standing(standing) => standing,
            _ => return Some(Transition::Leave),
        };
        if played.is_empty() || services.own_game()?.played() == played {
            return Some(Transition::Play(Resumption::NoSolution(played, standing)));
        }
        // What the table says of a lost position is about the player's own, which this is not.
        services.note_help();
        services.notices.pin(match standing {
            Standing::Lost => services.words().position_lost(),
            _ => services.words().cannot_tell(),
        });
        None
    }

    fn pause(&mut self) {
        self.playback.pause();
    }

    fn deadline(&self, _: &Services) -> Option<Millis> {
        self.playback.deadline()
    }

    fn wake(&mut self, services: &mut Services) {
        self.playback.advance(services);
    }
}

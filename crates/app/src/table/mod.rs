//! What every mode shares: presses and keys become moves, and the cards travel to their places.

mod board;
mod drop;
mod hand;
mod keys;
mod motion;
mod pointer;
mod press;
mod second_click;
mod sounds;
mod typing;

use freecell_game::{Game, Millis, Selection, Slot};
use freecell_rules::{Card, Move, Position};

pub(crate) use self::motion::Size;
use self::{
    hand::{Hand, Intent},
    motion::{Cue, Drag, Motion},
    press::Press,
    second_click::SecondClick,
    sounds::Sounds,
    typing::{Turn, Typing},
};
use crate::{
    effect::{Effect, Sound},
    modes::{ActiveMode, Tool},
    navigation::Entrance,
    services::{Redraw, Services, Subject, speech},
};

#[derive(Default)]
pub(crate) struct Table {
    hand: Hand,
    /// The one pointer being followed.
    press: Option<Press>,
    second_click: SecondClick,
    typing: Typing,
    motion: Motion,
    sounds: Sounds,
    /// Whether the last move has won, and nothing has been done since.
    is_celebrating: bool,
    /// The cards that a search by rank points at.
    found: Vec<Card>,
    /// The covered card that a right click shows, and until when.
    looked_at: Option<(Card, Millis)>,
    /// The mode's game and hint, as the table last knew them.
    game: Option<Game>,
    hint: Option<Move>,
}

impl Table {
    /// The mode's game with a typed move in it, while that waits for its length.
    pub(crate) fn preview(&self) -> Option<&Game> {
        self.typing.preview()
    }

    /// The game on screen.
    pub(crate) fn shown<'a>(
        &'a self,
        mode: &'a ActiveMode,
        services: &'a Services,
    ) -> Option<&'a Game> {
        self.preview().or(mode.game(services))
    }

    /// How long the cards took, or will take, to reach the position shown.
    pub(crate) fn travel_time(&self) -> i32 {
        self.motion.duration()
    }

    pub(crate) fn is_celebrating(&self) -> bool {
        self.is_celebrating
    }

    /// Returns whether a win was being celebrated.
    pub(crate) fn end_celebration(&mut self) -> bool {
        std::mem::take(&mut self.is_celebrating)
    }

    pub(crate) fn follow_focus(&mut self, slot: Slot) {
        self.hand.follow_focus(slot);
    }

    /// Calls off any click or drag under way.
    pub(crate) fn end_press(&mut self) {
        self.press = None;
    }

    pub(crate) fn resize(&mut self, size: Size) -> Redraw {
        if !self.motion.resize(size) {
            return Redraw::Never;
        }
        self.end_press();
        Redraw::Now
    }

    /// Hands a tool to the mode, except that Hint plays the hint that is showing.
    pub(crate) fn use_tool(&mut self, tool: Tool, mode: &mut ActiveMode, services: &mut Services) {
        match (tool, mode.hint()) {
            (Tool::Hint, _) if self.playable(mode, services).is_none() => {}
            (Tool::Hint, Some(mv)) => self.act(Some(Intent::Play(mv)), mode, services),
            _ => mode.use_tool(tool, services),
        }
    }

    /// Plays the typed move for which no length is coming.
    pub(crate) fn finish_typed_move(&mut self, mode: &mut ActiveMode, services: &mut Services) {
        if let Some(turn) = self.typing.finish() {
            self.commit(turn, mode, services);
        }
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        let deadlines = [
            self.typing.deadline(),
            self.hold_deadline(),
            self.looked_at.map(|(_, until)| until),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Acts on the deadlines that have come.
    pub(crate) fn wake(&mut self, mode: &mut ActiveMode, services: &mut Services) {
        if services.out.is_due(self.typing.deadline()) {
            self.finish_typed_move(mode, services);
        }
        if services.out.is_due(self.hold_deadline()) {
            self.hold(mode, services);
        }
        self.looked_at
            .take_if(|&mut (_, until)| until <= services.out.time());
    }

    /// Lets go of whatever was held, if the mode or its position has changed or a hint has come.
    /// Another position is drawn at once, whatever brought it.
    pub(crate) fn follow(
        &mut self,
        entrance: Option<Entrance>,
        mode: &ActiveMode,
        services: &Services,
    ) -> Redraw {
        let (game, mut redraw) = (mode.game(services), Redraw::Never);
        if entrance.is_some() || game != self.game.as_ref() {
            redraw = Redraw::Now;
            match (entrance, &self.game, game) {
                (Some(Entrance::Dealt), ..) => {
                    self.motion.cue(Cue::Deal);
                    self.sounds.expect_deal();
                }
                (None, Some(old), Some(new)) => self.motion.cue(Cue::between(old, new)),
                _ => {}
            }
            self.typing.finish();
            self.position_changed(None, game);
        }
        if std::mem::replace(&mut self.hint, mode.hint()) != self.hint && self.hint.is_some() {
            self.put_back();
        }
        redraw
    }

    /// Sends the cards to their places, and has the page drawn.
    pub(crate) fn draw(&mut self, mode: &ActiveMode, services: &mut Services) {
        let drag = self.press.as_ref().and_then(|press| {
            let (held, offset) = (press.dragged()?, press.offset());
            Some(Drag { held, offset })
        });
        if let Some(position) = self
            .shown(mode, services)
            .map(|game| game.position().clone())
        {
            self.motion.show(
                &position,
                drag,
                services.saves.profile.settings().left_handed,
                services.speed(),
                &mut services.out,
            );
            let is_holding = self.held().is_some();
            self.sounds
                .follow(&position, is_holding, &self.motion, services);
        }
        services.out.push(match drag {
            Some(_) => Effect::DrawBoard,
            None => Effect::Draw,
        });
    }

    /// The position, if the player may move in it.
    fn playable(&self, mode: &ActiveMode, services: &Services) -> Option<Position> {
        let position = self.shown(mode, services)?.position();
        (mode.takes_moves() && !position.is_won()).then(|| position.clone())
    }

    /// The cards being dragged, or else those picked up.
    fn held(&self) -> Option<Selection> {
        (self.press.as_ref().and_then(Press::dragged)).or(self.hand.selection())
    }

    /// Ends any press, and puts back any cards.
    fn put_back(&mut self) -> Option<Intent> {
        let held = self.held();
        self.hand.put_back();
        self.end_press();
        held.map(|_| Intent::PutBack)
    }

    fn position_changed(&mut self, played: Option<Move>, game: Option<&Game>) {
        self.hand.position_changed(played);
        self.end_press();
        self.end_celebration();
        self.found.clear();
        self.looked_at = None;
        self.game = game.cloned();
    }

    /// Carries out what the hand means.
    fn act(&mut self, intent: Option<Intent>, mode: &mut ActiveMode, services: &mut Services) {
        let (Some(intent), Some(position)) = (intent, self.playable(mode, services)) else {
            return;
        };
        let words = services.words();
        match intent {
            Intent::PickUp(cards) => services.out.say(speech::picked_up(words, &position, cards)),
            Intent::PutBack => services.out.say(words.put_back()),
            Intent::Play(mv) | Intent::Drop(mv) => {
                if let Some(turn) = self.set_off(mv, intent == Intent::Drop(mv), mode, services) {
                    self.commit(turn, mode, services);
                }
            }
            Intent::Refuse(refusal) => refuse(words.refusal(refusal), services),
            Intent::Nowhere => refuse(words.nowhere_to_go(), services),
        }
    }

    /// Shows a typed move, which joins the game once no length can follow it.
    fn begin_typed_move(&mut self, mv: Move, mode: &mut ActiveMode, services: &mut Services) {
        match self.set_off(mv, false, mode, services) {
            // The game is over, so there is no need to wait for a length that would carry more cards.
            Some(turn) if turn.after.position().is_won() => self.commit(turn, mode, services),
            Some(turn) => {
                mode.drop_advice(services);
                services.notices.forget(Subject::Position);
                self.typing.begin(turn, services.out.time());
            }
            None => {}
        }
    }

    /// Works out a move with whatever follows it by itself, and sends its cards on their way. Cards
    /// that were `dragged` to their place just land.
    fn set_off(
        &mut self,
        mv: Move,
        dragged: bool,
        mode: &ActiveMode,
        services: &Services,
    ) -> Option<Turn> {
        let game = self.shown(mode, services)?;
        let mut after = game.clone();
        mode.play_out(&mut after, mv, services.saves.profile.settings().autoplay)
            .ok()?;
        let before = game.position().clone();
        let moves = after.played()[game.played().len()..].to_vec();
        self.motion.cue(Cue::Turn {
            before: Box::new(before.clone()),
            moves: moves.clone(),
            dragged,
        });
        Some(Turn {
            before,
            moves,
            after,
        })
    }

    /// Makes a turn part of the game, and says what it did.
    fn commit(&mut self, turn: Turn, mode: &mut ActiveMode, services: &mut Services) {
        mode.commit(turn.after, services);
        self.position_changed(turn.moves.first().copied(), mode.game(services));
        (services.out).say(speech::turn(services.words(), &turn.before, &turn.moves));
        if let Some(game) = mode.game(services).filter(|it| it.position().is_won()) {
            let victory = mode.table(game, services).and_then(|table| table.victory);
            self.is_celebrating = victory.is_some();
            self.sounds.expect_fanfare(match victory {
                Some(victory) if victory.is_perfect => Sound::Perfect,
                _ => Sound::Win,
            });
        }
    }
}

fn refuse(reason: String, services: &mut Services) {
    services.out.say(String::new());
    services.tell(reason);
    services.sound(Sound::Refusal);
}

//! Saving, and agreeing with other tabs, imports and late answers from storage.

use freecell_saves::{Followed, News, Settings, StorageReply, Transfer};

use super::App;
use crate::{
    alarm::Redraw,
    dialog::Dialog,
    effect::{Effect, Focus},
    notices::Notice,
};

impl App {
    /// Saves the game on the table, with its clock up to date.
    pub(super) fn save(&mut self) {
        self.run_clock();
        if let Some(sitting) = &self.sitting {
            self.library.save(&sitting.session);
        }
    }

    #[inline(never)]
    pub(super) fn storage_replied(&mut self, reply: StorageReply) -> Redraw {
        let is_importing =
            |app: &App| matches!(app.library.transfer(), Some(Transfer::Importing(_)));
        let (was_importing, is_chosen) = (
            is_importing(self),
            matches!(reply, StorageReply::FileChosen(_)),
        );
        self.library.receive(reply);
        // The games that have come in push the result down the dialog.
        let has_ended = (was_importing || is_chosen) && !is_importing(self);
        if has_ended && self.dialog == Some(Dialog::Statistics) {
            self.out.push(Effect::Focus(Focus::ImportResult));
        }
        if is_chosen || has_ended {
            Redraw::Now
        } else {
            Redraw::Soon
        }
    }

    /// Acts on the library's news, until that brings no more.
    pub(super) fn hear_from_library(&mut self) -> Redraw {
        let mut redraw = Redraw::Never;
        // News may change the table, so it waits until a move on screen has joined the game.
        if self.typing.preview().is_some() {
            return redraw;
        }
        while let news @ [_, ..] = &self.library.take_news()[..] {
            for item in news {
                redraw = redraw.max(self.hear(item));
            }
        }
        redraw
    }

    fn hear(&mut self, news: &News) -> Redraw {
        match news {
            News::Games => return self.follow_library(),
            News::LookedUp(origin) => self.looked_up(origin),
            News::FoundLate(id) => {
                let own = self
                    .sitting
                    .as_ref()
                    .map(|sitting| sitting.session.record());
                if let Some(found) = self.library.games().line(id)
                    && own.is_some_and(|own| own.started.is_some() && own.id != found.record.id)
                {
                    let origin = found.record.game.clone();
                    self.notices.show(Notice::Found(origin, id.clone()));
                }
            }
            News::Settings => self.settings_changed(),
            News::Learning => {}
            News::CannotSave => self.notices.show(Notice::CannotSave),
            News::CanSaveAgain => self.notices.withdraw(|it| matches!(it, Notice::CannotSave)),
            News::SetAside(why) => self.notices.show(Notice::SetAside(*why)),
        }
        Redraw::Now
    }

    /// Keeps the game on the table in step with its other copies.
    fn follow_library(&mut self) -> Redraw {
        if self.resume_sought_game() {
            return Redraw::Now;
        }
        let Some(sitting) = &mut self.sitting else {
            return Redraw::Soon;
        };
        let followed = self.library.follow(self.out.now, &mut sitting.session);
        sitting.recall_par(&mut self.worker, &mut self.out);
        match followed {
            Followed::Unmoved => return Redraw::Soon,
            Followed::Moved if !self.mode.is_playing() => {}
            Followed::Moved => {
                // A length begun in the old position means nothing in the new.
                self.typing.finish();
                self.position_changed(None);
            }
            Followed::Abandoned => self.replace_abandoned_game(),
        }
        Redraw::Now
    }

    pub(super) fn set_settings(&mut self, settings: Settings) {
        self.library.set_settings(self.out.now, settings);
        self.settings_changed();
    }

    fn settings_changed(&mut self) {
        let settings = self.library.settings();
        if settings.live_verdict != self.advice.verdict.is_some() {
            self.update_verdict();
        }
        if settings.one_tap {
            self.notices
                .withdraw(|notice| matches!(notice, Notice::OneTapTip));
        }
        self.prepare_next_deal();
    }
}

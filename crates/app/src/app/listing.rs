//! The controls of the list of games, the statistics and the calendar.

use freecell_game::{Day, Millis};
use freecell_saves::{GameLine, LineId, Transfer};

use super::App;
use crate::{
    control::Control,
    dialog::Dialog,
    findings::Par,
    sharing::{self, Author, Subject},
};

/// How often an open calendar looks at the date.
const DATE_CHECK_MS: Millis = 1000;

impl App {
    pub(super) fn use_list_control(&mut self, control: Control, value: &str) {
        match (control, self.records.line(value)) {
            (Control::Resume, Some(line)) => self.resume(&line),
            (Control::Abandon, Some(line)) => self.abandon_or_restore(&line),
            (Control::ShareWin, Some(line)) => self.share_win(&line),
            (Control::ShowMore, _) => self.records.show_more(),
            (Control::OnlyNotWon, _) => self.records.toggle_only_not_won(),
            (Control::Month, _) => self.turn_calendar(value),
            (Control::Export, _) => self.library.export(self.visit.device.today),
            (Control::ApplySettings, _) => self.apply_imported_settings(),
            _ => {}
        }
        (self.records).work_out(self.dialog.as_ref(), &self.library, self.visit.device);
    }

    fn abandon_or_restore(&mut self, line: &LineId) {
        let (now, library) = (self.out.now, &mut self.library);
        if let Some(changed) = library
            .abandon(now, line)
            .or_else(|| library.restore(now, line))
        {
            self.records.pin(line, changed);
        }
    }

    fn share_win(&mut self, id: &LineId) {
        let Some(GameLine { record, line }) = self.library.games().line(id) else {
            return;
        };
        let subject = Subject {
            origin: &record.game,
            daily: record.daily,
            par: Par::of(record).unwrap_or(Par::Unknown),
            moves: &line.moves(),
            author: match line.win() {
                Some(win) if win.assisted => Author::HelpedPlayer,
                _ => Author::Player,
            },
        };
        let texts = sharing::texts(self.words(), &self.visit.site, &subject);
        self.dialog = Some(Dialog::Share(texts));
    }

    fn turn_calendar(&mut self, day: &str) {
        let day = Day::parse(day).filter(|&day| day <= self.visit.device.today);
        if let (Some(Dialog::Calendar(month)), Some(day)) = (&mut self.dialog, day) {
            *month = day.first_of_month();
        }
    }

    /// A calendar that showed the current month goes on showing it.
    pub(super) fn follow_date(&mut self, before: Day) {
        if let Some(Dialog::Calendar(month)) = &mut self.dialog
            && *month == before.first_of_month()
        {
            *month = self.visit.device.today.first_of_month();
        }
    }

    pub(super) fn next_date_check(&self) -> Option<Millis> {
        matches!(self.dialog, Some(Dialog::Calendar(_))).then(|| self.out.time() + DATE_CHECK_MS)
    }

    fn apply_imported_settings(&mut self) {
        if let Some(Transfer::Imported(imported)) = self.library.transfer()
            && let Some(settings) = imported.settings
        {
            if settings.lang != self.library.settings().lang {
                self.visit.link_lang = None;
            }
            self.set_settings(settings);
        }
    }
}

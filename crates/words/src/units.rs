//! Counts, times and dates.

use freecell_game::{Day, Lang, Millis};

use crate::Words;

const MONTHS: [[&str; 2]; 12] = [
    ["janvier", "January"],
    ["février", "February"],
    ["mars", "March"],
    ["avril", "April"],
    ["mai", "May"],
    ["juin", "June"],
    ["juillet", "July"],
    ["août", "August"],
    ["septembre", "September"],
    ["octobre", "October"],
    ["novembre", "November"],
    ["décembre", "December"],
];

impl Words {
    /// The word that goes with a count. In French, zero is singular.
    pub(crate) fn agree(
        self,
        count: usize,
        fr: [&'static str; 2],
        en: [&'static str; 2],
    ) -> &'static str {
        self.pick(fr[usize::from(count > 1)], en[usize::from(count != 1)])
    }

    /// "moves", to follow this number.
    pub fn moves_word(self, count: usize) -> &'static str {
        self.agree(count, ["coup", "coups"], ["move", "moves"])
    }

    /// The captions under the counts of games played, won, and won in a row.
    pub fn tally_captions(self, played: usize, won: usize, streak: usize) -> [String; 3] {
        [
            self.agree(played, ["Jouée", "Jouées"], ["Played"; 2]),
            self.agree(won, ["Gagnée", "Gagnées"], ["Won"; 2]),
            self.agree(
                streak,
                ["Victoire d’affilée", "Victoires d’affilée"],
                ["Current streak"; 2],
            ),
        ]
        .map(String::from)
    }

    /// "84 moves".
    pub fn moves(self, count: usize) -> String {
        format!("{count}\u{a0}{}", self.moves_word(count))
    }

    /// "3 cards".
    pub fn cards(self, count: usize) -> String {
        format!(
            "{count} {}",
            self.agree(count, ["carte", "cartes"], ["card", "cards"])
        )
    }

    /// "4 free cells".
    pub fn cells(self, count: usize) -> String {
        format!(
            "{count}\u{a0}{}",
            self.agree(
                count,
                ["case libre", "cases libres"],
                ["free cell", "free cells"]
            )
        )
    }

    /// "with 4 free cells", or "with no free cell".
    pub fn with_cells(self, count: usize) -> String {
        match count {
            0 => self.pick("sans case libre", "with no free cell").into(),
            _ => format!("{} {}", self.pick("avec", "with"), self.cells(count)),
        }
    }

    /// "2 empty columns".
    pub fn empty_columns(self, count: usize) -> String {
        format!(
            "{count}\u{a0}{}",
            self.agree(
                count,
                ["colonne vide", "colonnes vides"],
                ["empty column", "empty columns"]
            )
        )
    }

    /// "+12", "0" or "−3".
    pub fn signed(self, number: i64) -> String {
        let sign = ["−", "", "+"][(number.signum() + 1) as usize];
        format!("{sign}{}", number.unsigned_abs())
    }

    /// "4:07", or "1:04:07".
    pub fn duration(self, time: Millis) -> String {
        let seconds = time / 1000;
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }

    /// "December 2026".
    pub fn month(self, day: Day) -> String {
        let (year, month, _) = day.parts();
        let [fr, en] = MONTHS[usize::from(month) - 1];
        format!("{} {year}", self.pick(fr, en))
    }

    /// "25 December 2026".
    pub fn date(self, day: Day) -> String {
        let (_, _, number) = day.parts();
        let ordinal = if (self.0, number) == (Lang::Fr, 1) {
            "er"
        } else {
            ""
        };
        format!("{number}{ordinal}\u{a0}{}", self.month(day))
    }

    /// The days of the week, shortened, from Monday.
    pub fn weekdays(self) -> [&'static str; 7] {
        self.pick(
            ["lun.", "mar.", "mer.", "jeu.", "ven.", "sam.", "dim."],
            ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
        )
    }
}

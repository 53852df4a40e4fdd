//! Dates and large numbers, which the browser's `Intl` writes at no cost to the page's weight.
//! Anywhere else they are written plainly.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer};
use unic_langid::LanguageIdentifier;

pub(crate) use self::writer::date;

/// How much of a date is written.
#[derive(Clone, Copy)]
pub(crate) enum DateStyle {
    /// "25 December 2026".
    Whole,
    /// "December 2026".
    Month,
    /// "25 Dec".
    Short,
    /// "Fri".
    Weekday,
}

/// Groups the digits of a number that has enough. The first frame has none, and so never waits for
/// `Intl` to load its tables.
pub(crate) fn large_number(value: &FluentValue<'_>, bundle: &IntlLangMemoizer) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.value >= 1000.0 => bundle
            .with_try_get((), |Tag(tag)| writer::number(tag, number.value))
            .ok()?,
        _ => None,
    }
}

/// A bundle tells its language only to what it builds.
struct Tag(String);

impl Memoizable for Tag {
    type Args = ();
    type Error = Infallible;

    fn construct(lang: LanguageIdentifier, (): ()) -> Result<Tag, Infallible> {
        Ok(Tag(lang.language.as_str().to_owned()))
    }
}

#[cfg(target_arch = "wasm32")]
mod writer {
    use freecell_game::Day;
    use js_sys::{Date, JSON, Number};
    use wasm_bindgen::JsValue;

    use super::DateStyle;

    pub(crate) fn date(locale: &str, day: Day, style: DateStyle) -> String {
        let options = JSON::parse(match style {
            DateStyle::Whole => r#"{"dateStyle":"long"}"#,
            DateStyle::Month => r#"{"month":"long","year":"numeric"}"#,
            DateStyle::Short => r#"{"day":"numeric","month":"short"}"#,
            DateStyle::Weekday => r#"{"weekday":"short"}"#,
        });
        let (year, month, day) = day.parts();
        Date::new_with_year_month_day_hr(year as u32, i32::from(month) - 1, day.into(), 12)
            .to_locale_date_string(locale, &options.unwrap_or(JsValue::UNDEFINED))
            .into()
    }

    pub(super) fn number(tag: &str, number: f64) -> Option<String> {
        Some(Number::from(number).to_locale_string(tag).into())
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod writer {
    use freecell_game::Day;

    use super::DateStyle;

    pub(crate) fn date(_locale: &str, day: Day, style: DateStyle) -> String {
        let (year, month, _) = day.parts();
        match style {
            DateStyle::Whole | DateStyle::Short => day.to_string(),
            DateStyle::Month => format!("{year}-{month:02}"),
            DateStyle::Weekday => (day.weekday() + 1).to_string(),
        }
    }

    pub(super) fn number(_tag: &str, _number: f64) -> Option<String> {
        None
    }
}

//! A language's catalogue, and how values reach its messages.

use std::{fmt, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use freecell_game::{Lang, Origin};
use freecell_rules::{Card, Rank, Suit};

use crate::intl;

/// The phrases of one language.
#[derive(Clone, Copy)]
pub struct Words(&'static Catalogue);

struct Catalogue {
    lang: Lang,
    bundle: FluentBundle<FluentResource>,
}

/// A message's variable, by the kind that its comment declares.
#[derive(Clone, Copy)]
pub(crate) enum Value<'a> {
    Text(&'a str),
    Number(usize),
    Card(Card),
    Cards(&'a [Card]),
    Rank(Rank),
    Suit(Suit),
    Game(&'a Origin),
}

impl Words {
    /// Reads the file that the site's build joins for this language, unless it is some other text
    /// or cut short. It then lasts as long as the page.
    pub fn load(lang: Lang, text: String) -> Option<Words> {
        let mut bundle = FluentBundle::new_concurrent(vec![lang.tag().parse().ok()?]);
        // The marks that isolate a variable would end up in text that players copy.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(intl::large_number));
        bundle.add_resource_overriding(FluentResource::try_new(text).ok()?);

        // `CARD` itself says a message of the catalogue that it belongs to.
        let home: &'static OnceLock<Catalogue> = Box::leak(Box::default());
        let added = bundle.add_function("CARD", |values, options| match home.get() {
            Some(catalogue) => Words(catalogue).name_cards(&cards(values), options).into(),
            None => FluentValue::Error,
        });
        added.ok()?;
        let added = bundle.add_function("RANK", |values, _| match cards(values)[..] {
            [card] => rank(card.rank()),
            _ => FluentValue::Error,
        });
        added.ok()?;

        let words = Words(home.get_or_init(|| Catalogue { lang, bundle }));
        (words.say("language-tag", &[]) == lang.tag()).then_some(words)
    }

    /// Its language.
    pub fn lang(self) -> Lang {
        self.0.lang
    }

    /// Its language's tag, such as `fr`.
    pub fn tag(self) -> &'static str {
        self.0.lang.tag()
    }

    /// The site's languages, each with its own name for itself.
    pub fn languages(self) -> Vec<(Lang, String)> {
        let language = |line: &str| {
            let (tag, name) = line.split_once(' ')?;
            Some((Lang::from_tag(tag)?, name.to_owned()))
        };
        let lines = self.say("site-languages", &[]);
        lines.lines().filter_map(language).collect()
    }

    /// The help, as HTML.
    pub fn help_article(self) -> String {
        self.say("help-article", &[])
    }

    pub(crate) fn say(self, id: &str, values: &[(&str, Value<'_>)]) -> String {
        let bundle = &self.0.bundle;
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut arguments = FluentArgs::new();
        for &(name, value) in values {
            arguments.set(name, value.for_fluent());
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }

    /// What `CARD($cards, form: "the", last: "and")` stands for.
    fn name_cards(self, cards: &[Card], options: &FluentArgs<'_>) -> String {
        let form = match options.get("form") {
            Some(FluentValue::String(form)) => form,
            _ => "plain",
        };
        let mut names = String::new();
        for (index, card) in cards.iter().enumerate() {
            let name = self.card_name(card.rank(), card.suit(), form);
            names = match index {
                0 => name,
                _ if index + 1 == cards.len() && options.get("last").is_some() => {
                    self.list_end(&names, &name)
                }
                _ => self.list(&names, &name),
            };
        }
        names
    }
}

impl<'a> Value<'a> {
    fn for_fluent(self) -> FluentValue<'a> {
        match self {
            Value::Text(text) => text.into(),
            Value::Number(number) => number.into(),
            Value::Card(card) => card.to_string().into(),
            Value::Cards(cards) => Vec::from_iter(cards.iter().map(Card::to_string))
                .join(" ")
                .into(),
            Value::Rank(value) => rank(value),
            Value::Suit(suit) => ["clubs", "diamonds", "hearts", "spades"][suit.index()].into(),
            // It is text, since a deal's number takes no separator.
            Value::Game(origin) => match origin.number() {
                Some(number) => number.get().to_string().into(),
                None => "custom".into(),
            },
        }
    }
}

fn rank(rank: Rank) -> FluentValue<'static> {
    match rank.letter() {
        'A' => "ace".into(),
        'J' => "jack".into(),
        'Q' => "queen".into(),
        'K' => "king".into(),
        _ => rank.value().into(),
    }
}

/// The cards that a function is given.
fn cards(values: &[FluentValue<'_>]) -> Vec<Card> {
    match values {
        [FluentValue::String(names)] => names.split(' ').flat_map(str::parse).collect(),
        _ => Vec::new(),
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Words) -> bool {
        self.lang() == other.lang()
    }
}

impl Eq for Words {}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use freecell_game::Link;
    use freecell_languages::{Languages, folder};

    use super::*;

    #[test]
    fn every_message_is_said_whole_in_every_language() {
        let languages = Languages::read(&folder()).unwrap();
        let game = Link::parse("deal=617").origin.unwrap().unwrap();
        let deck = Vec::from_iter(Card::all());
        let messages = languages.messages();
        for message in messages.iter().filter(|it| it.is_for_the_game) {
            for number in [0, 1, 2, 44] {
                let card = deck[number];
                let value = |kind| match kind {
                    "Text" => Value::Text("text"),
                    "Number" => Value::Number(number),
                    "Card" => Value::Card(card),
                    "Cards" => Value::Cards(&deck[..=number]),
                    "Rank" => Value::Rank(card.rank()),
                    "Suit" => Value::Suit(card.suit()),
                    "Game" => Value::Game(&game),
                    _ => panic!("no sample is of the kind {kind}"),
                };
                let variables = message.variables.iter();
                let values = Vec::from_iter(variables.map(|&(name, kind)| (name, value(kind))));
                for words in crate::testing::all() {
                    let text = words.say(message.id, &values);
                    let is_whole = !text.is_empty() && !text.contains(['{', '}', '~']);
                    assert!(is_whole, "{words:?}: {}: {text}", message.id);
                }
            }
        }
    }
}

//! What every folder of `languages/` must hold to.

use std::{collections::BTreeSet, fs, path::Path};

use freecell_languages::{Languages, folder};
use freecell_rules::{CellCount, Rank, Suit, text};
use freecell_words::testing;

fn languages() -> Languages {
    Languages::read(&folder()).unwrap()
}

fn assert_none(what: &str, found: impl Iterator<Item = String>) {
    let found = Vec::from_iter(found);
    assert!(found.is_empty(), "{what}:\n{}", found.join("\n"));
}

#[test]
fn no_language_lacks_anything() {
    let languages = languages();
    let lacking = languages.iter().flat_map(|language| {
        let lacks = language.lacks().into_iter();
        lacks.map(move |lack| format!("{}/{lack}", language.tag()))
    });
    assert_none("missing", lacking);
}

#[test]
fn no_language_has_an_unknown_message_or_variable() {
    assert_none("wrong", languages().iter().flat_map(|it| it.faults()));
}

#[test]
fn every_help_has_the_headings_figures_and_links_of_the_french() {
    let languages = languages();
    let outline = |html: String| {
        let links = html.split("<a href=\"").skip(1);
        let links =
            BTreeSet::from_iter(links.flat_map(|it| Some(it.split_once('"')?.0.to_owned())));
        let counts = ["<h3>", "<figure>", "<tr>", "**"].map(|mark| html.matches(mark).count());
        (counts, links)
    };
    let french = outline(languages.get("fr").unwrap().help(3, "").unwrap());
    for language in languages.iter() {
        let own = outline(language.help(3, "").unwrap());
        assert_eq!(own, french, "{}", language.tag());
    }
}

/// All the text under a folder, without its white space.
fn squeezed(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let texts = paths.map(|path| match path.is_dir() {
        true if path.ends_with("tests") => String::new(),
        true => squeezed(&path),
        false => String::from_iter(
            fs::read_to_string(path)
                .unwrap_or_default()
                .split_whitespace(),
        ),
    });
    texts.collect()
}

#[test]
fn every_message_is_used() {
    let crates = folder().join("../crates");
    let code =
        |names: &[&str]| String::from_iter(names.iter().map(|it| squeezed(&crates.join(it))));
    let game = code(&["app", "view", "web/src"]) + &code(&["words"]).replace("self.", "words.");
    let pages = code(&["site", "web/assets"]);
    let build = code(&["languages/src"]);
    let languages = languages();
    let unused = languages.messages().into_iter().filter(|message| {
        let method = message.id.replace('-', "_");
        let is_called = |receiver| game.contains(&format!("{receiver}.{method}("));
        let is_used = match message.is_for_the_game {
            true => {
                ["words", "words()", "words())"].into_iter().any(is_called)
                    || game.contains(&format!("Words::{method}"))
            }
            false => pages.contains(message.id),
        };
        // The build reads a language's name, for the list of languages.
        !is_used && !build.contains(&format!("get(\"{}\")", message.id)) && !message.is_quoted
    });
    assert_none("unused", unused.map(|message| message.id.to_owned()));
}

#[test]
fn french_punctuation_is_bound_to_its_word_everywhere() {
    let catalogue = languages().get("fr").unwrap().catalogue().unwrap();
    let loose = catalogue.lines().filter(|line| {
        let signs = [" :", " ;", " ?", " !", " »", " %", "« ", "° "];
        signs.iter().any(|sign| line.trim_start().contains(sign))
    });
    assert_none("breakable", loose.map(String::from));
    assert!(catalogue.contains("pioche\u{a0}: seul"));
}

#[test]
fn each_card_can_be_drawn_and_typed() {
    let sprites = squeezed(&folder().join("../crates/web/assets"));
    for words in testing::all() {
        assert_eq!(words.rank_letters().chars().count(), 13, "{words:?}");
        for rank in Rank::all() {
            let index = words.index(rank);
            let is_drawn = sprites.contains(&format!("id=\"rank-{index}\""));
            assert!(is_drawn, "{words:?}: cards.svg has no letter {index}");
            assert_eq!(words.typed_rank(index), Some(rank), "{words:?}");
        }
        let letters = words.suit_letters();
        let suits = letters.chars().flat_map(|key| words.typed_suit(key));
        assert_eq!(Vec::from_iter(suits), Suit::ALL, "{words:?}");
    }
}

#[test]
fn the_example_of_a_board_is_written_as_boards_are_read() {
    for words in testing::all() {
        let example = words.board_example().replace('…', ":\n:\n:\n:\n:");
        let example = words.in_english_letters(&example);
        let error = text::read_board(&example, CellCount::STANDARD).unwrap_err();
        // It shows only some of the cards.
        let is_understood = matches!(error, text::BoardError::NotADeck { .. });
        assert!(is_understood, "{words:?}: {error}");
    }
}

//! Adding a language is adding a folder.

use std::fs;

use freecell_game::Lang;
use freecell_languages::{Languages, folder};
use freecell_rules::Card;
use freecell_words::{LanguageSwitch, Words, testing};

const GERMAN: &str = "\u{feff}language-name = Deutsch\r
rank-letters = A23456789TBDK
card-name =
    { $form ->
        [dative] { $rank ->
            [queen] der Herzdame
           *[other] dem Herzbuben
        }
       *[plain] Herzkarte
    }
onto = { moved } auf { CARD($base, form: \"dative\") }
trapped = { RANK($card) ->
        [queen] Sie
       *[other] Er
    } bleibt~liegen.
";

/// French and English, and one more file.
fn site_with(file: &str, text: &str) -> anyhow::Result<Languages> {
    let site = tempfile::tempdir()?;
    for tag in ["en", "fr"] {
        fs::create_dir(site.path().join(tag))?;
        for entry in fs::read_dir(folder().join(tag))?.flatten() {
            fs::copy(entry.path(), site.path().join(tag).join(entry.file_name()))?;
        }
    }
    let path = site.path().join(file);
    fs::create_dir_all(path.parent().unwrap())?;
    fs::write(path, text)?;
    Languages::read(site.path())
}

fn lang(tag: &str) -> Lang {
    Lang::from_tag(tag).unwrap()
}

#[test]
fn a_new_folder_declines_its_cards_and_falls_back_on_english() {
    let site = site_with("de/cards.ftl", GERMAN).unwrap();
    let german = site.get("de").unwrap();
    assert_eq!(german.faults(), [""; 0]);
    assert!(german.lacks().contains(&"table.ftl: new-game".to_owned()));
    assert!(german.lacks().contains(&"help.md".to_owned()));

    let words = Words::load(lang("de"), german.catalogue().unwrap()).unwrap();
    let [jack, queen]: [Card; 2] = ["JH", "QH"].map(|name| name.parse().unwrap());
    assert_eq!(words.onto(jack, 1, queen), "Herzkarte auf der Herzdame");
    assert_eq!(words.trapped(queen), "Sie bleibt\u{a0}liegen.");
    assert_eq!(words.trapped(jack), "Er bleibt\u{a0}liegen.");
    assert_eq!(words.typed_rank('B'), Some(jack.rank()));
    assert_eq!(words.in_english_letters("B♠, ♥d 10♦ D-5"), "J♠, ♥Q 10♦ D-5");
    assert_eq!(words.new_game(), "New game");
    assert_eq!(words.languages()[0], (lang("de"), "Deutsch".into()));
    assert!(words.help_article().contains(" lang=\"en\""));
    assert!(words.help_article().contains("#rank-B"));
}

#[test]
fn a_translators_slips_are_named() {
    for (text, fault) in [
        ("neu = Neu", "neu: the French has no such message"),
        ("moves = { $zug }", "the French declares no $zug"),
        ("undo = { moves }", "the French declares no $moves"),
        ("undo = { nichts }", "there is no message nichts"),
        ("undo = { undo }", "undo quotes itself"),
        ("trapped = { $card }", "a card is named by CARD($card)"),
        (
            "moves = { CARD($moves) }",
            "neither CARD nor RANK of a card",
        ),
        (
            "trapped = { CARD($card, form: \"der\") }",
            "no form: \"der\"",
        ),
    ] {
        let site = site_with("de/table.ftl", text).unwrap();
        let faults = site.get("de").unwrap().faults().concat();
        assert!(faults.starts_with("de/table.ftl: "), "{text}: {faults}");
        assert!(faults.contains(fault), "{text}: {faults}");
    }
    for (file, text, cause) in [
        ("de/table.ftl", "undo = A\nredo B", "de/table.ftl: line 2"),
        (
            "de/table.ftl",
            "undo = A\nundo = B",
            "undo is written twice",
        ),
        ("pt-BR/table.ftl", "", "two or three letters"),
    ] {
        let error = format!("{:#}", site_with(file, text).err().unwrap());
        assert!(error.contains(cause), "{error}");
    }
    let site = site_with("de/help.md", "- ![Bild](zelle) Eine Zelle").unwrap();
    let error = format!("{:#}", site.get("de").unwrap().catalogue().unwrap_err());
    assert_eq!(error, "de/help.md: no figure is named zelle");
}

#[test]
fn the_methods_follow_the_declarations_and_not_the_wording() {
    let methods = |text| site_with("fr/new.ftl", text).unwrap().methods();
    let first = methods("# $a (Text)\n# $b (Number)\nnovel = { $a } { $b }").unwrap();
    let reworded = methods("# $a (Text): a name\n# $b (Number)\nnovel = { $b }, { $a }");
    assert_eq!(first, reworded.unwrap());
    assert!(first.contains("fn r#novel(self, r#a: &str, r#b: usize)"));
    assert!(methods("novel = { $a }").is_err());
}

#[test]
fn only_a_whole_catalogue_of_that_language_loads() {
    let site = Languages::read(&folder()).unwrap();
    let whole = site.get("fr").unwrap().catalogue().unwrap();
    let cut = String::from_iter(whole.chars().take(3000));
    for text in ["", "<!doctype html>", &cut] {
        assert_eq!(Words::load(lang("fr"), text.into()), None);
    }
    assert_eq!(Words::load(lang("en"), whole), None);
}

#[test]
fn the_first_wish_that_the_site_has_wins_and_otherwise_english() {
    let (french, english) = (testing::words("fr"), testing::words("en"));
    let mut switch = LanguageSwitch::new(french);
    assert_eq!(switch.prefer(["zz", "fr-CA", "en"].map(lang)), None);
    assert_eq!(switch.prefer([lang("zz")]), Some(Lang::ENGLISH));
    assert_eq!((switch.prefer([]), switch.words()), (None, french));
    assert!(!switch.arrived(Lang::ENGLISH, Some(english)));
    assert_eq!((switch.prefer([]), switch.words()), (None, english));
}

#[test]
fn a_failure_goes_unsaid_once_the_player_has_chosen_otherwise() {
    let mut switch = LanguageSwitch::new(testing::words("fr"));
    switch.prefer([Lang::ENGLISH]);
    switch.prefer([lang("fr")]);
    assert!(!switch.arrived(Lang::ENGLISH, None));
}

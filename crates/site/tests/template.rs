//! The build script's templates.

#[path = "../src/address.rs"]
mod address;
#[path = "../build/hash.rs"]
mod hash;
#[path = "../build/template.rs"]
mod template;

use serde_json::{Value, json};
use template::{Output, Role, Role::*, Sources};

fn render(assets: &[(&str, Role, &str)]) -> Result<Vec<Output>, String> {
    let mut sources = Sources::default();
    let added = assets
        .iter()
        .try_for_each(|(name, role, text)| sources.add(name, role.clone(), (*text).into()));
    added
        .and_then(|()| sources.render())
        .map_err(|error| format!("{error:#}"))
}

fn file<'a>(files: &'a [Output], source: &str) -> (&'a str, &'a str) {
    let file = files.iter().find(|file| file.source == source).unwrap();
    (&file.name, str::from_utf8(&file.body).unwrap())
}

#[test]
fn includes_nest_and_replace_their_comment() {
    let files = render(&[
        ("index.html", Emitted, "<p><!-- {{include:a.html}} --></p>"),
        ("a.html", Part, "a/* {{include:b.svg}} */{{include:b.svg}}"),
        ("b.svg", Part, "b {{ x: 1 }}"),
    ])
    .unwrap();
    assert_eq!(files.len(), 1);
    assert_eq!(
        file(&files, "index.html"),
        ("index.html", "<p>ab {{ x: 1 }}b {{ x: 1 }}</p>")
    );
}

#[test]
fn a_change_renames_every_file_that_leads_to_it() {
    let site = |wasm| {
        render(&[
            ("index.html", Emitted, "{{url:boot.js}} {{url:sw.js}}"),
            ("boot.js", Emitted, "{{url:page.wasm}}"),
            ("page.wasm", Emitted, wasm),
            ("page-glue.js", Part, ""),
            ("icon.png", Emitted, ""),
            ("sw.js", Emitted, "{{build}} {{files}}"),
        ])
        .unwrap()
    };
    let (old, new) = (site("old"), site("new"));
    let (boot, wasm) = (file(&new, "boot.js").0, file(&new, "page.wasm").0);
    assert_eq!(new.len(), 5, "a part is no file");
    assert_ne!(file(&old, "boot.js").0, boot);
    assert_eq!(file(&old, "icon.png"), file(&new, "icon.png"));
    assert_eq!(file(&new, "index.html").1, format!("./{boot} ./sw.js"));

    let (build, list) = file(&new, "sw.js").1.split_once(' ').unwrap();
    assert!(!file(&old, "sw.js").1.contains(build));
    let checksum = |source| hash::integrity(file(&new, source).1.as_bytes());
    let expected = json!({
        "./": { "parts": [boot, "</html>"] },
        format!("./{boot}"): { "integrity": checksum("boot.js") },
        format!("./{wasm}"): { "integrity": checksum("page.wasm") },
    });
    assert_eq!(list.parse::<Value>().unwrap(), expected);
}

#[test]
fn a_checksum_is_the_one_that_browsers_compute() {
    let files = render(&[
        ("index.html", Emitted, "{{integrity:page.wasm}}"),
        ("page.wasm", Emitted, "abc"),
    ])
    .unwrap();
    assert_eq!(
        file(&files, "index.html").1,
        "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="
    );
}

#[test]
fn an_address_starts_from_the_file_that_holds_it() {
    let files = render(&[
        ("fr/rules/index.html", OnDemand("fr".into()), "{{url:z.js}}"),
        ("z.js", Emitted, "{{url:sw.js}}"),
        ("sw.js", Emitted, "{{files}}"),
    ])
    .unwrap();
    let (script, text) = file(&files, "z.js");
    assert_eq!(text, "./sw.js");
    let page = file(&files, "fr/rules/index.html");
    assert_eq!(page, ("fr/rules/index.html", &*format!("../../{script}")));
    let kept: Value = file(&files, "sw.js").1.parse().unwrap();
    assert_eq!(kept["./fr/rules/"]["group"], "fr");
}

#[test]
fn a_mistake_fails_the_build_and_is_named() {
    for (text, message) in [
        ("{{url:gone.js}}", "no asset is named gone.js"),
        ("{{include:gone.js}}", "no asset is named gone.js"),
        (
            "{{url:part.css}}",
            "part.css is only ever included, so it has no URL",
        ),
        ("{{url:a.js}}", "a.js depends on itself"),
        ("{{build}}", "{{build}} means nothing here"),
        ("{{ulr:a.js}}", "{{ulr:a.js}} means nothing here"),
    ] {
        let error = render(&[("a.js", Emitted, text), ("part.css", Part, "")]).err();
        assert_eq!(error, Some(format!("in a.js: {message}")));
    }
    let twice = render(&[("a.js", Emitted, ""), ("a.js", Part, "")]);
    assert_eq!(twice.err().unwrap(), "two assets are named a.js");
}

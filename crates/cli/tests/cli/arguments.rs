use std::{io::Write, process::Stdio};

use crate::{FREECELL, Ran, freecell, run, spawn};

#[test]
fn a_bad_argument_gets_one_line_that_names_the_cause() {
    for (line, cause) in [
        ("deal 0", "from 1 to 8589934591"),
        ("deal -5", "from 1 to 8589934591"),
        ("deal 8589934592", "from 1 to 8589934591"),
        ("deal six", "whole number"),
        ("deal 1 --difficulty easy", "cannot be used with"),
        ("deal --difficulty tough", "easy, medium, hard, expert"),
        ("solve", "<GAME>"),
        ("solve 0", "from 1 to 8589934591"),
        ("solve absent.txt", "absent.txt: no such file"),
        ("solve 1 --cells 8", "from 0 to 7 cells"),
        ("solve 1 --cells -1", "from 0 to 7 cells"),
        ("solve 1 --budget lots", "--budget"),
        ("solve 1 --shrot", "'--short'"),
        ("solve -", "standard input: no cards"),
        ("scan 9 5", "9, comes after the last, 5"),
        ("scan 1 5 --jobs 0", "--jobs"),
        ("verify - -", "both come from standard input"),
        ("verify 1 absent.txt", "absent.txt"),
        #[cfg(feature = "site")]
        ("--port 70000", "--port"),
        ("slove 1", "'solve'"),
    ] {
        freecell(line).is_refused(cause);
    }
}

#[test]
fn every_command_has_examples_and_completions() {
    assert!(freecell("--help").exits(0).contains("Examples:"));
    assert!(
        freecell("--version")
            .exits(0)
            .contains(env!("CARGO_PKG_VERSION"))
    );
    let script = freecell("completions bash").exits(0);
    run("bash", &["-n"], &script).exits(0);
    for command in [
        #[cfg(feature = "site")]
        "serve",
        #[cfg(feature = "site")]
        "export",
        "deal",
        "solve",
        "scan",
        "verify",
        "review",
        "completions",
    ] {
        assert!(
            freecell(&format!("{command} --help"))
                .exits(0)
                .contains("\nExample")
        );
        assert!(script.contains(command));
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for line in [
        "--help",
        "completions zsh",
        "deal 1",
        "solve 1",
        "scan 1 3",
        "scan 1 8589934591 --json",
        #[cfg(feature = "site")]
        "serve --port 0",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::wait(spawn(
            FREECELL,
            &line.split(' ').collect::<Vec<_>>(),
            writer,
        ));
        assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""), "{line}");
    }
}

#[test]
fn endless_input_is_refused_without_being_read() {
    for args in [&["solve", "-"][..], &["verify", "1", "-"]] {
        let mut child = spawn(FREECELL, args, Stdio::piped());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(&[b' '; 1 << 16]).is_ok() {}
        Ran::wait(child).is_refused("limit of 1 MB");
    }
}

#[test]
#[cfg(feature = "site")]
fn a_picture_is_not_text() {
    let picture = freecell_site::file("preview.png").unwrap().body;
    crate::piped(picture, "verify 1 -").is_refused("not plain text");
    crate::piped(picture, "solve -").is_refused("no board found");
}

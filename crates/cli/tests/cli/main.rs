//! The `freecell` binary, run as its users run it.

mod analyse;
mod arguments;
mod deal;
mod each;
#[cfg(feature = "site")]
mod export;
mod family;
mod read;
mod review;
#[cfg(feature = "site")]
mod serve;
mod solve;
mod verify;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

const FREECELL: &str = env!("CARGO_BIN_EXE_freecell");

/// A command that has ended.
#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn wait(child: Child) -> Ran {
        let output = child.wait_with_output().unwrap();
        Ran {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Its standard output, given that it exited with this code.
    #[track_caller]
    fn exits(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{self:?}");
        self.stdout
    }

    /// Checks that it printed nothing but one line of error, which holds `cause`.
    #[track_caller]
    fn is_refused(&self, cause: &str) {
        assert_eq!((self.code, self.stdout.as_str()), (Some(2), ""), "{self:?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:?}");
        assert!(self.stderr.contains(cause), "{self:?} lacks {cause:?}");
    }
}

fn spawn(program: &str, args: &[&str], stdout: impl Into<Stdio>) -> Child {
    let mut command = Command::new(program);
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped());
    command
        .spawn()
        .unwrap_or_else(|error| panic!("these tests need {program} (see the README): {error}"))
}

fn run(program: &str, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = spawn(program, args, Stdio::piped());
    // A command that refuses its arguments reads nothing.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    Ran::wait(child)
}

/// Runs `freecell` with these words as arguments.
fn freecell(line: &str) -> Ran {
    piped("", line)
}

fn piped(input: impl AsRef<[u8]>, line: &str) -> Ran {
    run(
        FREECELL,
        &line.split_whitespace().collect::<Vec<_>>(),
        input,
    )
}

/// A deal as the reference program of Debian's `freecell-solver-bin` prints it.
fn reference_deal(number: u64) -> String {
    run(
        "make-microsoft-freecell-board",
        &["-t", &number.to_string()],
        "",
    )
    .exits(0)
}

//! Asking Cargo and rustc, through their documented interfaces alone.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const TARGET: &str = "wasm32-unknown-unknown";

/// Where the sources are, and where the site's build may work.
pub(crate) struct Workspace {
    pub root: PathBuf,
    pub work: PathBuf,
}

/// What we read of `cargo metadata`.
#[derive(Deserialize)]
struct Metadata {
    workspace_root: PathBuf,
    target_directory: PathBuf,
}

/// What we read of a line of `cargo build --message-format json`.
#[derive(Deserialize)]
struct Message {
    #[serde(default)]
    filenames: Vec<PathBuf>,
}

impl Workspace {
    /// Builds, tests and clippy each have their own `out`, so they share their work in
    /// `target/site`. A build that was sent elsewhere, as `cargo install` may be, stays in `out`.
    pub(crate) fn find(out: &Path) -> Result<Workspace> {
        let json = output(cargo()?.args(["metadata", "--format-version", "1", "--no-deps"]))?;
        let metadata: Metadata = serde_json::from_str(&json)?;
        let target = metadata.target_directory.as_path();
        Ok(Workspace {
            root: metadata.workspace_root,
            work: if out.starts_with(target) { target } else { out }.join("site"),
        })
    }

    /// Compiles these packages to WebAssembly, and returns the path of each one's module.
    /// `methods_hash` is for the build script of `freecell-words`, which says why.
    pub(crate) fn compile(
        &self,
        packages: &[&str],
        profile: &str,
        methods_hash: &str,
    ) -> Result<Vec<PathBuf>> {
        let mut flags = remapped_paths()?;
        flags.push("-Ctarget-feature=+simd128".to_owned());
        let mut cargo = cargo()?;
        cargo
            .args(["build", "--locked", "--lib", "--target", TARGET])
            .args(["--profile", profile])
            .args(["--message-format", "json-render-diagnostics"])
            .args(packages.iter().flat_map(|package| ["--package", package]))
            .env("FREECELL_METHODS_HASH", methods_hash)
            .env("CARGO_TARGET_DIR", &self.work)
            .env("CARGO_BUILD_BUILD_DIR", &self.work)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        if cfg!(feature = "bench") {
            cargo.args(["--features", "freecell-worker/bench"]);
        }
        let messages = output(&mut cargo).context("the site did not compile to WebAssembly")?;

        let files = Vec::from_iter(
            (messages.lines())
                .filter_map(|line| serde_json::from_str::<Message>(line).ok())
                .flat_map(|message| message.filenames),
        );
        let module_of = |package: &&str| {
            let name = format!("{}.wasm", package.replace('-', "_"));
            let path = files.iter().find(|path| path.ends_with(&name));
            path.cloned()
                .with_context(|| format!("{package} gave no {name}; is it a cdylib?"))
        };
        packages.iter().map(module_of).collect()
    }
}

/// A variable that Cargo sets for build scripts.
pub(crate) fn variable(name: &str) -> Result<OsString> {
    env::var_os(name).with_context(|| format!("{name} is not set: Cargo must run this script"))
}

/// Adds Rust's WebAssembly target if it is missing.
pub(crate) fn ensure_target() -> Result<()> {
    let is_installed = || -> Result<bool> {
        Ok(fs::read_dir(ask_rustc("target-libdir")?).is_ok_and(|mut files| files.next().is_some()))
    };
    if is_installed()? {
        return Ok(());
    }
    let added = Command::new("rustup")
        .args(["target", "add", TARGET])
        .output();
    ensure!(
        added.is_ok() && is_installed()?,
        "the site needs Rust's {TARGET} target: run `rustup target add {TARGET}`, or install \
         your system's package for it"
    );
    println!("cargo::warning=added Rust's {TARGET} target with rustup, to build the site");
    Ok(())
}

/// The Cargo that runs this script, without the settings of the build that it is running.
fn cargo() -> Result<Command> {
    let mut cargo = Command::new(variable("CARGO")?);
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(describes_outer_build) {
            cargo.env_remove(name);
        }
    }
    Ok(cargo)
}

/// Variables that would pass the outer build's settings on, or differ from one profile to the
/// next and so make the inner build start again.
fn describes_outer_build(name: &str) -> bool {
    let prefixes = ["CARGO_CFG_", "CARGO_FEATURE_", "CARGO_PKG_", "CLIPPY_"];
    let names = [
        "DEBUG",
        "OPT_LEVEL",
        "OUT_DIR",
        "PROFILE",
        "RUSTC_LINKER",
        "RUSTC_WORKSPACE_WRAPPER",
        "RUSTFLAGS",
    ];
    names.contains(&name) || prefixes.iter().any(|prefix| name.starts_with(prefix))
}

/// Flags that keep this machine's folders out of a module's panic messages. Cargo already names
/// the workspace's own files by relative paths.
fn remapped_paths() -> Result<Vec<String>> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let flag = |from: PathBuf, to| format!("--remap-path-prefix={}={to}", from.display());
    let mut flags = vec![flag(ask_rustc("sysroot")?, "rust")];
    flags.extend(home.map(|home| flag(home, "cargo")));
    Ok(flags)
}

fn ask_rustc(folder: &str) -> Result<PathBuf> {
    let mut rustc = Command::new(variable("RUSTC")?);
    let path = output(rustc.args(["--target", TARGET, "--print", folder]))?;
    Ok(path.trim_end().into())
}

/// What a command prints. Its errors go where this script's do.
fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    let program = command.get_program().display();
    ensure!(output.status.success(), "{program} failed");
    Ok(String::from_utf8(output.stdout)?)
}

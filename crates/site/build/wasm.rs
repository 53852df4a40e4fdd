//! Compiling a crate to WebAssembly, and generating the JavaScript that loads it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{cache::Cache, locals, minify, panics};

const TARGET: &str = "wasm32-unknown-unknown";

const FLAGS: [&str; 2] = [
    "-Ctarget-feature=+simd128",
    // These passes keep values in extra variables, which costs bytes and gains no speed in a browser.
    "-Cllvm-args=-disable-lsr -disable-machine-cse -disable-machine-licm -enable-pre=false",
];

/// A crate that becomes a WebAssembly module.
pub(crate) struct Module {
    package: &'static str,
    profile: &'static str,
    features: &'static str,
    /// Whether its glue is an ES module, or else a script that defines `wasm_bindgen`.
    is_es_module: bool,
}

pub(crate) const PAGE: Module = Module {
    package: "freecell-web",
    profile: "page",
    features: "",
    is_es_module: true,
};

pub(crate) const WORKER: Module = Module {
    package: "freecell-worker",
    profile: "worker",
    features: if cfg!(feature = "bench") { "bench" } else { "" },
    is_es_module: false,
};

/// A module ready for the browser.
pub(crate) struct Built {
    pub wasm: Vec<u8>,
    pub glue: Vec<u8>,
}

impl Module {
    pub(crate) fn build(
        &self,
        workspace: &Path,
        target_dir: &Path,
        cache: &Cache,
    ) -> Result<Built> {
        let path = self.compile(workspace, target_dir)?;
        let input = (
            fs::read(&path)?,
            include_str!("wasm.rs"),
            include_str!("locals.rs"),
            include_str!("minify.rs"),
            include_str!("panics.rs"),
        );
        let mut glue = cache.get(self.package, input, || self.bind(&path))?;
        let end = glue
            .iter()
            .position(|&byte| byte == 0)
            .context("damaged cache")?;
        Ok(Built {
            wasm: glue.split_off(end),
            glue,
        })
    }

    fn compile(&self, workspace: &Path, target_dir: &Path) -> Result<PathBuf> {
        let mut flags = remapped_paths(workspace)?;
        flags.extend(FLAGS.map(str::to_owned));

        let mut cargo = Command::new(env::var_os("CARGO").context("not run by cargo")?);
        for (name, _) in env::vars_os() {
            if name.to_str().is_some_and(describes_outer_build) {
                cargo.env_remove(name);
            }
        }
        let status = cargo
            .current_dir(workspace)
            .args(["build", "--locked", "--lib", "--target", TARGET])
            .args(["--package", self.package, "--profile", self.profile])
            .args(["--features", self.features])
            .env("CARGO_TARGET_DIR", target_dir)
            .env("CARGO_BUILD_BUILD_DIR", target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .status()?;
        ensure!(
            status.success(),
            "{} did not compile to WebAssembly",
            self.package
        );

        let file = format!("{}.wasm", self.package.replace('-', "_"));
        Ok(target_dir.join(TARGET).join(self.profile).join(file))
    }

    /// The glue, followed by the module, which starts with the first zero byte.
    fn bind(&self, path: &Path) -> Result<Vec<u8>> {
        let mut bindgen = Bindgen::new();
        match self.is_es_module {
            true => bindgen.web(true)?,
            false => bindgen.no_modules(true)?,
        };
        let mut output = bindgen
            .input_path(path)
            .typescript(false)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let has_snippets = output.snippets().values().any(|list| !list.is_empty());
        ensure!(
            !has_snippets && output.local_modules().is_empty(),
            "{} uses JavaScript snippets, which the site does not emit",
            self.package
        );

        panics::trap_at_once(output.wasm_mut());

        // Each import's name ends in a hash, which no compression shrinks, on both sides.
        let mut glue = minify::script(output.js());
        for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
            let key = format!("\n{}:", import.name);
            if glue.matches(&key).count() == 1 {
                import.name = format!("_{number}");
                glue = glue.replace(&key, &format!("\n{}:", import.name));
            }
        }
        let wasm = locals::renumber(&output.wasm_mut().emit_wasm())?;
        Ok([glue.into_bytes(), wasm].concat())
    }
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

/// Flags that keep this machine's folders out of the panic messages in a module.
fn remapped_paths(workspace: &Path) -> Result<Vec<String>> {
    let mut paths = vec![
        (workspace.to_owned(), "freecell"),
        (ask_rustc("sysroot")?, "rust"),
    ];
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    if let Some(home) = home.or_else(|| Some(env::home_dir()?.join(".cargo"))) {
        let registries = fs::read_dir(home.join("registry/src"))
            .into_iter()
            .flatten();
        paths.extend(
            registries
                .flatten()
                .map(|registry| (registry.path(), "registry")),
        );
        paths.push((home, "cargo"));
    }
    // The last match wins, so a folder must come before those inside it.
    paths.sort();
    let flag = |(from, to): (PathBuf, _)| format!("--remap-path-prefix={}={to}", from.display());
    Ok(paths.into_iter().map(flag).collect())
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

fn ask_rustc(folder: &str) -> Result<PathBuf> {
    let output = Command::new(env::var_os("RUSTC").context("not run by cargo")?)
        .args(["--target", TARGET, "--print", folder])
        .output()?;
    Ok(String::from_utf8(output.stdout)?.trim_end().into())
}

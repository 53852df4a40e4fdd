//! Builds the site: compiles the two WebAssembly modules, fills in the assets, compresses them.

mod cache;
mod embed;
mod hash;
mod locals;
mod minify;
mod panics;
mod template;
mod wasm;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    cache::Cache,
    template::{Role, Sources},
};

fn main() {
    let report = |error| println!("cargo::error={}", format!("{error:#}").replace('\n', " "));
    if let Err(error) = wasm::ensure_target() {
        report(error);
    } else if let Err(error) = build() {
        report(error);
        // Cargo shows the inner compiler's messages only if this script exits with a failure.
        std::process::exit(1);
    }
}

fn build() -> Result<()> {
    let site = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").context("not run by cargo")?);
    let out = PathBuf::from(env::var_os("OUT_DIR").context("not run by cargo")?);
    let workspace = site.ancestors().nth(2).context("no workspace")?;
    watch(workspace)?;

    // `out` is target/PROFILE/build/PACKAGE/out. Working above it lets all profiles share the work.
    let shared = out.ancestors().nth(4).unwrap_or(&out).join("site");
    let cache = Cache::open(shared.join("cache"))?;

    let page = wasm::PAGE.build(workspace, &shared, &cache)?;
    let worker = wasm::WORKER.build(workspace, &shared, &cache)?;

    let mut sources = Sources::default();
    sources.add("page.wasm", Role::Emitted, page.wasm)?;
    sources.add("worker.wasm", Role::Emitted, worker.wasm)?;
    sources.add("page-glue.js", Role::Part, page.glue)?;
    sources.add("worker-glue.js", Role::Part, worker.glue)?;
    add_assets(
        &mut sources,
        &workspace.join("crates/web/assets"),
        Role::Emitted,
    )?;

    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    embed::write(&sources.render()?, &out, &cache, is_release)
}

/// Has cargo run this script again when anything that may go into the site changes. The inner
/// cargo then works out what is really stale.
fn watch(workspace: &Path) -> Result<()> {
    let mut paths = vec![workspace.join("Cargo.toml"), workspace.join("Cargo.lock")];
    for entry in fs::read_dir(workspace.join("crates"))? {
        let path = entry?.path();
        if !path.ends_with("cli") && !path.ends_with("site") {
            paths.push(path);
        }
    }
    for path in paths {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    Ok(())
}

fn add_assets(sources: &mut Sources, folder: &Path, role: Role) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name());
        let name = name.to_string_lossy();
        if name.starts_with(['.', '#']) || name.ends_with('~') || name.ends_with(".d.ts") {
            continue;
        } else if path.is_dir() {
            let holds_parts = name == "parts" || name == "css";
            add_assets(sources, &path, if holds_parts { Role::Part } else { role })?;
        } else {
            sources.add(&name, role, fs::read(&path)?)?;
        }
    }
    Ok(())
}

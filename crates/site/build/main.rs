//! Builds the site: compiles the WebAssembly modules, fills in the assets, compresses them.

mod cache;
mod cargo;
mod embed;
mod hash;
mod template;
mod wasm;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    cache::Cache,
    cargo::Workspace,
    template::{Role, Sources},
};

fn main() {
    let report = |error| println!("cargo::error={}", format!("{error:#}").replace('\n', " "));
    if let Err(error) = cargo::ensure_target() {
        report(error);
    } else if let Err(error) = build() {
        report(error);
        // Cargo shows the inner compiler's messages only if this script exits with a failure.
        std::process::exit(1);
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(cargo::variable("OUT_DIR")?);
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let workspace = Workspace::find(&out)?;
    watch(&workspace.root)?;
    let profile = if is_release { "wasm" } else { "wasm-dev" };
    let cache = Cache::open(workspace.work.join("cache").join(profile))?;

    let mut sources = Sources::default();
    for module in wasm::build(&workspace, profile, &cache)? {
        let name = module.name;
        sources.add(&format!("{name}.wasm"), Role::Emitted, module.wasm)?;
        sources.add(&format!("{name}-glue.js"), Role::Part, module.glue)?;
    }
    let assets = workspace.root.join("crates/web/assets");
    add_assets(&mut sources, &assets, Role::Emitted)?;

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

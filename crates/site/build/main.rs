//! Builds the site: compiles the WebAssembly modules, writes the pages, fills in the assets, compresses them.

#[path = "../src/address.rs"]
mod address;
mod cache;
mod cargo;
mod deals;
mod embed;
mod hash;
mod pages;
mod template;
mod wasm;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use freecell_languages::Languages;

use crate::{
    cache::Cache,
    cargo::Workspace,
    hash::hash,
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

    let languages = Languages::read(&workspace.root.join("languages"))?;
    let methods_hash = hash(languages.methods()?);

    let mut sources = Sources::default();
    add_languages(&mut sources, &languages)?;
    sources.add("deals.txt", Role::Part, deals::draw()?.join(" ").into())?;
    for module in wasm::build(&workspace, profile, &methods_hash, &cache)? {
        let (name, wasm) = (module.name, format!("{}.wasm", module.name));
        sources.add(&wasm, role_of(&wasm), module.wasm)?;
        sources.add(&format!("{name}-glue.js"), Role::Part, module.glue)?;
    }
    let assets = workspace.root.join("crates/web/assets");
    add_assets(&mut sources, &assets, role_of)?;
    pages::add(&mut sources, &languages, &wasm::workers())?;

    embed::write(&sources.render()?, &out, &cache, is_release)
}

/// Has cargo run this script again when anything that may go into the site changes. The inner
/// cargo then works out what is really stale.
fn watch(workspace: &Path) -> Result<()> {
    let mut paths =
        Vec::from(["Cargo.toml", "Cargo.lock", "languages"].map(|name| workspace.join(name)));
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

/// Each language's catalogue, and the list of catalogues that the loader chooses from.
fn add_languages(sources: &mut Sources, languages: &Languages) -> Result<()> {
    let mut list = serde_json::Map::new();
    for language in languages.iter() {
        // Every host knows how to serve and compress a `.txt`.
        let (tag, file) = (language.tag(), format!("{}.txt", language.tag()));
        let catalogue = language.catalogue()?;
        sources.add(&file, Role::OnDemand(tag.into()), catalogue.into())?;
        let [url, integrity] = ["url", "integrity"].map(|what| format!("{{{{{what}:{file}}}}}"));
        list.insert(
            tag.into(),
            serde_json::json!({ "url": url, "integrity": integrity }),
        );
    }
    sources.add("catalogues.json", Role::Part, serde_json::to_vec(&list)?)
}

/// Only those who give a picture download its reader, whose files are all named `picture.*`.
fn role_of(name: &str) -> Role {
    match name.split_once('.') {
        Some((group @ "picture", _)) => Role::OnDemand(group.into()),
        _ => Role::Emitted,
    }
}

fn add_assets(sources: &mut Sources, folder: &Path, role: fn(&str) -> Role) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name());
        let name = name.to_string_lossy();
        if name.starts_with(['.', '#']) || name.ends_with('~') || name.ends_with(".d.ts") {
            continue;
        } else if path.is_dir() {
            let holds_parts = name == "parts" || name == "css";
            add_assets(
                sources,
                &path,
                if holds_parts { |_| Role::Part } else { role },
            )?;
        } else {
            sources.add(&name, role(&name), fs::read(&path)?)?;
        }
    }
    Ok(())
}

//! The site's WebAssembly modules, and the JavaScript that loads them.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{cache::Cache, cargo::Workspace, hash::hash};

/// Each module's name and package. Assets know it as `NAME.wasm`, and include `NAME-glue.js`, which
/// defines `wasm_bindgen`.
const MODULES: &[(&str, &str)] = &[
    ("page", "freecell-web"),
    ("worker", "freecell-worker"),
    ("picture", "freecell-picture-worker"),
];

/// The modules that run in a Web Worker, each started by the asset `NAME.js`.
pub(crate) fn workers() -> Vec<&'static str> {
    let names = MODULES.iter().map(|&(name, _)| name);
    names.filter(|&name| name != "page").collect()
}

/// A module ready for the browser.
pub(crate) struct Module {
    pub name: &'static str,
    pub wasm: Vec<u8>,
    pub glue: Vec<u8>,
}

/// Compiles every module, and binds those that have changed.
pub(crate) fn build(
    workspace: &Workspace,
    profile: &str,
    methods_hash: &str,
    cache: &Cache,
) -> Result<Vec<Module>> {
    let packages = Vec::from_iter(MODULES.iter().map(|&(_, package)| package));
    let paths = workspace.compile(&packages, profile, methods_hash)?;
    let mut modules = Vec::new();
    for (&(name, _), path) in MODULES.iter().zip(paths) {
        let input = hash(fs::read(&path)?) + include_str!("wasm.rs");
        let mut glue = cache.get(name, input, || bind(&path).context(name))?;
        let end = glue.iter().position(|&byte| byte == 0);
        let wasm = glue.split_off(end.context("damaged cache")?);
        modules.push(Module { name, wasm, glue });
    }
    Ok(modules)
}

/// The glue, followed by the module: the format starts every module with a zero byte.
fn bind(path: &Path) -> Result<Vec<u8>> {
    let mut output = Bindgen::new()
        .no_modules(true)?
        .input_path(path)
        .typescript(false)
        .demangle(false)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let has_snippets = output.snippets().values().any(|list| !list.is_empty());
    ensure!(
        !has_snippets && output.local_modules().is_empty(),
        "it uses JavaScript snippets, which the site does not emit"
    );
    let wasm = output.wasm_mut().emit_wasm();
    Ok([output.js().as_bytes(), &wasm].concat())
}

//! Gives `Words` a method for each message of the French catalogue.

use std::{env, fs, path::Path};

use anyhow::Result;
use freecell_languages::{Languages, folder, reference_folder};

/// A hash of the methods, which the site's build sets. Cargo recompiles whatever depends on a build
/// script that has run again, so watching this in place of the files spares the page's module
/// when a phrase is only reworded.
const METHODS_HASH: &str = "FREECELL_METHODS_HASH";

fn main() -> Result<()> {
    println!("cargo::rerun-if-env-changed={METHODS_HASH}");
    if env::var_os(METHODS_HASH).is_none() {
        println!("cargo::rerun-if-changed={}", reference_folder().display());
    }
    let methods = Languages::read(&folder())?.methods()?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("methods.rs"), methods)?;
    Ok(())
}

//! `freecell export`.
//!
//! A ledger in the folder lists the name and checksum of each file written. A file is ours to
//! replace or remove only while both still match.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Component, Path},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{args, output};

const LEDGER: &str = ".freecell-export";
const LEDGER_TITLE: &str = "# Written by `freecell export`, which replaces only these files.\n";

pub(crate) fn run(args: &args::Export) -> Result<()> {
    let dir = args.dir.as_path();
    ensure!(!dir.is_file(), "{} is a file, not a folder", dir.display());
    fs::create_dir_all(dir).with_context(|| format!("cannot create {}", dir.display()))?;

    let files = site_files(args);
    let new: String = files.iter().map(|(name, body)| entry(name, body)).collect();
    let old = read_ledger(dir)?;
    let known = format!("{old}{new}");
    for (name, _) in &files {
        let path = dir.join(name);
        if path.symlink_metadata().is_ok() && !is_listed(dir, name, &known) {
            return refuse(&path);
        }
        if let Some(obstacle) = obstacle_on_the_way(dir, name) {
            return refuse(&dir.join(obstacle));
        }
    }

    remove_drafts(dir).with_context(|| format!("cannot tidy {}", dir.display()))?;
    // With both sets listed first, an export that is cut short can be run again.
    replace(dir, LEDGER, format!("{LEDGER_TITLE}{known}").as_bytes())?;
    for (name, body) in &files {
        replace(dir, name, body)?;
    }
    for (_, name) in old.lines().filter_map(|line| line.split_once(' ')) {
        if files.iter().all(|(kept, _)| kept != name) && is_listed(dir, name, &old) {
            let path = dir.join(name);
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            // Only an empty folder can be removed.
            for folder in folders_of(name) {
                let _ = fs::remove_dir(dir.join(folder));
            }
        }
    }
    replace(dir, LEDGER, format!("{LEDGER_TITLE}{new}").as_bytes())?;
    output::print(format!(
        "Wrote {} files to {}\n",
        files.len(),
        dir.display()
    ))
}

/// Hashed files come first, so that a live site never names a file that is not there yet.
fn site_files(args: &args::Export) -> Vec<(String, Vec<u8>)> {
    let mut site = args.site.files();
    site.sort_by_key(|file| !file.hashed);
    let mut files = Vec::new();
    for file in site {
        files.push((file.name.to_owned(), file.body.to_vec()));
        if args.precompressed {
            for (extension, body) in [("br", file.brotli), ("gz", file.gzip)] {
                files
                    .extend(body.map(|body| (format!("{}.{extension}", file.name), body.to_vec())));
            }
        }
    }
    files
}

fn entry(name: &str, body: &[u8]) -> String {
    format!("{:08x} {name}\n", crc32fast::hash(body))
}

/// The entries of the last export, if there was one.
fn read_ledger(dir: &Path) -> Result<String> {
    let path = dir.join(LEDGER);
    match fs::read(&path) {
        Ok(bytes) => match String::from_utf8_lossy(&bytes).strip_prefix(LEDGER_TITLE) {
            Some(entries) => Ok(entries.to_owned()),
            None => refuse(&path),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(error).context(format!("cannot read {}", path.display())),
    }
}

/// The folders that lead to a file, the innermost first.
fn folders_of(name: &str) -> impl Iterator<Item = &Path> {
    let folders = Path::new(name).ancestors().skip(1);
    folders.filter(|folder| !folder.as_os_str().is_empty())
}

/// A file or a link that stands where one of those folders should.
fn obstacle_on_the_way<'a>(dir: &Path, name: &'a str) -> Option<&'a Path> {
    folders_of(name)
        .find(|folder| (dir.join(folder).symlink_metadata()).is_ok_and(|found| !found.is_dir()))
}

/// Whether a plain file of this name lies within `dir`, just as the ledger describes it.
fn is_listed(dir: &Path, name: &str, ledger: &str) -> bool {
    let path = dir.join(name);
    let matches = |body: Vec<u8>| {
        let entry = entry(name, &body);
        ledger.split_inclusive('\n').any(|line| line == entry)
    };
    (Path::new(name).components()).all(|part| matches!(part, Component::Normal(_)))
        && obstacle_on_the_way(dir, name).is_none()
        && path.symlink_metadata().is_ok_and(|found| found.is_file())
        && fs::read(&path).is_ok_and(matches)
}

fn refuse<T>(path: &Path) -> Result<T> {
    bail!(
        "{} was not written by an export, or has been edited since; move it or choose another \
         folder (nothing was changed)",
        path.display()
    )
}

/// Removes the temporary files of exports that were cut short: the ledger's name, then a number.
fn remove_drafts(dir: &Path) -> io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let name = entry.file_name();
        let is_draft = (name.to_string_lossy().rsplit_once('.'))
            .is_some_and(|(stem, process)| stem == LEDGER && process.parse::<u32>().is_ok());
        if is_draft && entry.file_type()?.is_file() {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// Writes a file whole or not at all.
fn replace(dir: &Path, name: &str, body: &[u8]) -> Result<()> {
    let (path, draft) = (
        dir.join(name),
        dir.join(format!("{LEDGER}.{}", std::process::id())),
    );
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        let written = File::create_new(&draft)?.write_all(body);
        written
            .and_then(|()| fs::rename(&draft, &path))
            .inspect_err(|_| {
                let _ = fs::remove_file(&draft);
            })
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

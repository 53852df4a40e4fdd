//! Results of slow steps, kept between builds.

use std::{fs, path::PathBuf};

use anyhow::Result;

use crate::hash::hash;

/// A folder with one file for each slot: the hash of the step's input, then its result.
pub(crate) struct Cache(PathBuf);

impl Cache {
    pub(crate) fn open(folder: PathBuf) -> Result<Cache> {
        fs::create_dir_all(&folder)?;
        Ok(Cache(folder))
    }

    /// What `make` last gave for this slot if `input` is unchanged, or else what it gives now.
    pub(crate) fn get(
        &self,
        slot: &str,
        input: impl AsRef<[u8]>,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let (path, key) = (self.0.join(slot), hash(input));
        let stored = fs::read(&path).unwrap_or_default();
        if let Some(result) = stored.strip_prefix(key.as_bytes()) {
            return Ok(result.to_vec());
        }
        let result = make()?;
        // A build and a run of clippy may run at once, and neither must see half a file.
        let draft = self.0.join(format!("{slot}.{}", std::process::id()));
        fs::write(&draft, [key.as_bytes(), &result].concat())?;
        fs::rename(draft, path)?;
        Ok(result)
    }
}

//! The files that the page's scripts fetch by name: its code, its typeface and the optional files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::digest::{fingerprint, integrity};
use crate::read;

/// The folder of the code that is split from the page, with its styles and words.
pub const LAZY: &str = "lazy/";

/// The folder of the files that installing leaves out.
pub const OPTIONAL: &str = "optional/";

/// The endings of the other files that the page fetches.
const FETCHED: [&str; 5] = [".wasm", ".js", ".woff2", ".css", ".ftl"];

/// The id of the page's copy of the [`Listing`].
pub const LISTING_ID: &str = "nonet-files";

/// Each file by its name, which is its path before [`name_by_content`].
pub type Listing = BTreeMap<String, File>;

#[derive(Serialize, Deserialize)]
pub struct File {
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub integrity: Option<String>,
}

pub fn list(folder: &Path) -> Result<Listing> {
    let mut listing = Listing::new();
    for path in paths_in(folder)? {
        if path.starts_with(OPTIONAL) || FETCHED.iter().any(|ending| path.ends_with(ending)) {
            let integrity = Some(integrity(&read(&folder.join(&path))?));
            listing.insert(path.clone(), File { path, integrity });
        }
    }
    Ok(listing)
}

/// Renames each file, so that no cache can hand the page one from another build.
pub fn name_by_content(folder: &Path, listing: &mut Listing) -> Result<()> {
    for file in listing.values_mut() {
        let old = folder.join(&file.path);
        file.path = with_suffix(&file.path, &fingerprint(&read(&old)?));
        fs::rename(old, folder.join(&file.path))?;
    }
    Ok(())
}

/// The extension stays last, since hosts choose a file's type by it.
fn with_suffix(path: &str, suffix: &str) -> String {
    match path.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')) {
        Some((stem, extension)) => format!("{stem}-{suffix}.{extension}"),
        None => format!("{path}-{suffix}"),
    }
}

/// Paths from `folder`, in order, as a URL spells them.
pub fn paths_in(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        let is_plain = name.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it));
        ensure!(is_plain, "{name:?} would need escaping in a URL");
        if entry.file_type()?.is_dir() {
            paths.extend(paths_in(&entry.path())?.iter().map(|path| format!("{name}/{path}")));
        } else {
            paths.push(name);
        }
    }
    paths.sort();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suffix_goes_before_the_extension_if_there_is_one() {
        assert_eq!(with_suffix("worker.wasm", "1f"), "worker-1f.wasm");
        assert_eq!(with_suffix("optional/v1.2/model", "1f"), "optional/v1.2/model-1f");
    }
}

//! Writes sw.js, which knows every file of one version of the site.

use std::path::Path;

use anyhow::Result;
use serde_json::json;

use crate::digest::{fingerprint, integrity};
use crate::files::{File, Listing, OPTIONAL, paths_in};
use crate::site::MODERN;
use crate::tool::minify_script;
use crate::{read, write};

const SOURCE: &str =
    concat!(include_str!("../../../public/kept.js"), include_str!("../../../public/sw.js"));

/// Gives the site's version, which changes with any of its files.
pub fn write_for(folder: &Path, listing: &Listing) -> Result<String> {
    let script = minify_script(SOURCE, MODERN)?;
    let (mut files, mut contents) = (Vec::new(), script.clone());
    for path in paths_in(folder)? {
        let hash = integrity(&read(&folder.join(&path))?);
        contents.extend([path.as_str(), &hash]);
        if !path.starts_with(OPTIONAL) {
            let is_code = listing.values().any(|file| file.path == path);
            files.push(File { path, integrity: is_code.then_some(hash) });
        }
    }
    let version = fingerprint(contents.as_bytes());
    let optional = listing.iter().filter(|(name, _)| name.starts_with(OPTIONAL));
    let site = json!({ "version": version, "files": files, "optional": Vec::from_iter(optional) });
    write(&folder.join("sw.js"), &format!("const SITE = {site};\n{script}"))?;
    Ok(version)
}

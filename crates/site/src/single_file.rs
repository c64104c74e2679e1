//! The whole app as one HTML file, which runs with no server.

use std::path::Path;

use anyhow::Result;
use base64::prelude::*;

use crate::files::{File, LISTING_ID, Listing};
use crate::page::Page;
use crate::{licences, read, read_text};

/// What only a server can provide, and the policy that goes with it.
const SERVED_ONLY: [&str; 5] = [
    r#"<meta name="nonet-service-worker""#,
    r#"<link rel="manifest""#,
    r#"<link rel="license""#,
    r#"<link rel="apple-touch-icon""#,
    r#"<meta http-equiv="Content-Security-Policy""#,
];

/// Embeds the finished site in `folder` in its page.
pub fn of(folder: &Path) -> Result<String> {
    let embedded = |path: &str, media_type: &str| -> Result<String> {
        Ok(format!(
            "data:{media_type};base64,{}",
            BASE64_STANDARD.encode(read(&folder.join(path))?)
        ))
    };
    let mut page = Page(read_text(&folder.join("index.html"))?);
    for element in SERVED_ONLY {
        page.remove(element)?;
    }
    page.add_policy("data:")?;

    let icon = page.between(r#"<link rel="icon" href=""#, "\"")?;
    page.replace(&icon, &embedded(&icon, "image/svg+xml")?)?;
    let mut listing: Listing = page.data(LISTING_ID)?;
    for file in listing.values_mut() {
        *file = File { path: embedded(&file.path, "application/octet-stream")?, integrity: None };
    }
    page.set_data(LISTING_ID, &listing)?;
    // Two hyphens could end the comment.
    let licences = read_text(&folder.join(licences::FILE))?.replace("--", "––");
    Ok(format!("{}<!--\n{licences}-->\n", page.0))
}

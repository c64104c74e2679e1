//! Makes a site of the compiled parts, and then makes it safe to cache and to update.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::files::{self, LISTING_ID};
use crate::page::Page;
use crate::tool::{minify_script, minify_style};
use crate::{languages, later, licences, read_text, service_worker, words, write};

/// The script of the scanner's worker.
const SCANNER: &str = "optional/scanner.js";

/// The JavaScript of every browser that can run the app.
pub const MODERN: &str = "es2022";

/// The JavaScript of the browsers that are told that they cannot.
const ANCIENT: &str = "es5";

/// Gives the page in `folder` its words, its bindings and its list of files. The site then runs.
pub fn assemble(folder: &Path) -> Result<()> {
    let index = folder.join("index.html");
    let mut page = Page(read_text(&index)?);
    words::write_into(&mut page)?;
    later::write_for(&mut page, folder)?;
    languages::write_to(folder)?;
    write(&folder.join(licences::FILE), &licences::of_site()?)?;

    // The page then needs nothing but its WASM.
    let bindings = folder.join("page.js");
    page.replace(r#"<script src="./page.js">"#, &format!("<script>{}", read_text(&bindings)?))?;
    fs::remove_file(bindings)?;

    fs::rename(folder.join("worker_bg.wasm"), folder.join("worker.wasm"))?;
    let scanner = folder.join(SCANNER);
    write(&scanner, &(read_text(&scanner)? + include_str!("../../../public/scanner.js")))?;
    page.set_data(LISTING_ID, &files::list(folder)?)?;
    write(&index, &page.0)
}

/// Finishes the assembled site in `folder`, in place.
pub fn finish(folder: &Path) -> Result<()> {
    let index = folder.join("index.html");
    let mut page = Page(read_text(&index)?);
    minify(&mut page)?;
    for script in ["worker.js", SCANNER].map(|name| folder.join(name)) {
        write(&script, &minify_script(&read_text(&script)?, MODERN)?)?;
    }

    let mut listing = files::list(folder)?;
    files::name_by_content(folder, &mut listing)?;
    page.set_data(LISTING_ID, &listing)?;
    page.add_policy("'self'")?;
    write(&index, &page.0)?;

    let version = service_worker::write_for(folder, &listing)?;
    page.add_to_head(&format!(r#"<meta name="nonet-version" content="{version}" />"#))?;
    page.add_to_head(r#"<meta name="nonet-service-worker" content="./sw.js" />"#)?;
    write(&index, &page.0)
}

fn minify(page: &mut Page) -> Result<()> {
    page.merge_styles()?;
    let head = page.between("<head>", "</head>")?;
    for style in page.contents_of("style") {
        page.replace(&style, &minify_style(&style)?)?;
    }
    for script in page.contents_of("script") {
        // The scripts in the head run before the browser is known to be fit.
        let target = if head.contains(&script) { ANCIENT } else { MODERN };
        page.replace(&script, &minify_script(&script, target)?)?;
    }
    Ok(())
}

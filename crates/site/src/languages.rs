//! The optional files of each translation: its words, and any typeface that its letters need.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use font_subset::FontReader;

use crate::files::OPTIONAL;
use crate::later::messages;
use crate::{read, read_text, write};

const WORDS: &str = "crates/engine/words";

/// A language's tag, the weights that a file stands for, and that file. public/language.js finds it
/// by the first two.
const TYPEFACES: [(&str, &str, Typeface); 3] = [
    (
        "ru",
        "100-900",
        Typeface::Whole("@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2"),
    ),
    (
        "ja",
        "100-549",
        Typeface::Subset("@fontsource/noto-sans-jp/files/noto-sans-jp-japanese-400-normal.woff"),
    ),
    (
        "ja",
        "550-900",
        Typeface::Subset("@fontsource/noto-sans-jp/files/noto-sans-jp-japanese-700-normal.woff"),
    ),
];
/// What the browser writes in dates, and so the words need not have.
const IN_DATES: &str = "年月日火水木金土曜";

enum Typeface {
    Whole(&'static str),
    /// Only the characters that the language's words use, which are a tenth of the megabyte.
    Subset(&'static str),
}

/// Each translation's tag and its Fluent source, in the order of their tags.
pub fn translations() -> Result<Vec<(String, String)>> {
    let words = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(WORDS);
    let names = crate::files::paths_in(&words)?;
    let tags =
        names.iter().filter_map(|name| name.strip_suffix(".ftl").filter(|it| !it.contains('/')));
    tags.map(|tag| Ok((tag.to_owned(), read_text(&words.join(format!("{tag}.ftl")))?))).collect()
}

pub fn write_to(folder: &Path) -> Result<()> {
    let (optional, packages) = (folder.join(OPTIONAL), Path::new("node_modules"));
    for kind in ["words", "fonts"] {
        fs::create_dir_all(optional.join(kind))?;
    }
    for (tag, source) in translations()? {
        let words =
            messages(&source, &|id| !id.starts_with("command-") && !id.starts_with("start-"))?;
        write(&optional.join(format!("words/{tag}.ftl")), &words)?;
        for (_, weights, typeface) in TYPEFACES.iter().filter(|(of, ..)| *of == tag) {
            let bytes = match typeface {
                Typeface::Whole(file) => read(&packages.join(file))?,
                Typeface::Subset(file) => {
                    subset(&read(&packages.join(file))?, &(words.clone() + IN_DATES))?
                }
            };
            fs::write(optional.join(format!("fonts/{tag}-{weights}.woff2")), bytes)?;
        }
    }
    Ok(())
}

/// As WOFF2. The subsetter reads neither WOFF nor the packed glyphs of most WOFF2.
fn subset(woff: &[u8], text: &str) -> Result<Vec<u8>> {
    let typeface = &wuff::decompress_woff1(woff)
        .map_err(|error| anyhow!("cannot unpack a typeface: {error:?}"))?;
    let unreadable = |error| anyhow!("cannot subset a typeface: {error}");
    let reader = FontReader::new(typeface).map_err(unreadable)?;
    let font = reader.read().map_err(unreadable)?;
    let (used, lacking): (BTreeSet<char>, BTreeSet<char>) =
        text.chars().filter(|it| !it.is_ascii()).partition(|&it| font.contains_char(it));
    // Every system has the signs below these.
    let lacking = String::from_iter(lacking.range('\u{3000}'..));
    ensure!(lacking.is_empty(), "the typeface lacks {lacking}");
    Ok(font.subset(&used).map_err(unreadable)?.to_woff2())
}

//! Edits index.html. This is no HTML parser: it knows how that one file is written.

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::digest::integrity;

const CHARSET: &str = r#"<meta charset="utf-8" />"#;

pub struct Page(pub String);

impl Page {
    /// The text between the first `start` and the next `end`.
    pub fn between(&self, start: &str, end: &str) -> Result<String> {
        let found = spans(&self.0, start, end).next();
        Ok(found.with_context(|| format!("index.html has no {start}"))?.to_owned())
    }

    /// The text of each `tag` element that has no attributes.
    pub fn contents_of(&self, tag: &str) -> Vec<String> {
        spans(&self.0, &format!("<{tag}>"), &format!("</{tag}>")).map(str::to_owned).collect()
    }

    /// The value in the JSON block with this id.
    pub fn data<T: DeserializeOwned>(&self, id: &str) -> Result<T> {
        Ok(serde_json::from_str(&self.between(&data_block(id), "</script>")?)?)
    }

    pub fn set_data(&mut self, id: &str, value: &impl Serialize) -> Result<()> {
        let start = data_block(id);
        let old = self.between(&start, "</script>")?;
        // No text may end the block early.
        let new = serde_json::to_string(value)?.replace('<', "\\u003c");
        self.replace(&format!("{start}{old}"), &format!("{start}{new}"))
    }

    pub fn replace(&mut self, old: &str, new: &str) -> Result<()> {
        ensure!(self.0.contains(old), "index.html has no {old}");
        self.0 = self.0.replacen(old, new, 1);
        Ok(())
    }

    /// Removes the element that begins with `start` and has no end tag.
    pub fn remove(&mut self, start: &str) -> Result<()> {
        self.replace(&format!("{start}{}>", self.between(start, ">")?), "")
    }

    /// Adds `element` ahead of every style and script.
    pub fn add_to_head(&mut self, element: &str) -> Result<()> {
        self.replace(CHARSET, &format!("{CHARSET}\n{element}"))
    }

    /// Moves every style to one element, so that the policy needs one hash for them.
    pub fn merge_styles(&mut self) -> Result<()> {
        let styles = self.contents_of("style");
        for style in &styles {
            self.replace(&format!("<style>{style}</style>"), "")?;
        }
        self.replace("</head>", &format!("<style>{}</style></head>", styles.join("\n")))
    }

    /// Allows the page's own scripts and styles as they now stand, and fetching from `origin` alone.
    pub fn add_policy(&mut self, origin: &str) -> Result<()> {
        let hashes = |tag: &str| {
            let hash = |text: &String| format!(" '{}'", integrity(text.as_bytes()));
            self.contents_of(tag).iter().map(hash).collect::<String>()
        };
        let policy = [
            "default-src 'none'".to_owned(),
            format!("script-src 'wasm-unsafe-eval'{}", hashes("script")),
            format!("style-src{}", hashes("style")),
            format!("connect-src {origin}"),
            "worker-src 'self' blob:".to_owned(),
            "img-src 'self' blob: data:".to_owned(),
            "manifest-src 'self'".to_owned(),
            "base-uri 'none'".to_owned(),
            "form-action 'none'".to_owned(),
        ];
        let policy = policy.join("; ");
        self.add_to_head(&format!(
            r#"<meta http-equiv="Content-Security-Policy" content="{policy}" />"#
        ))
    }
}

fn data_block(id: &str) -> String {
    format!(r#"<script type="application/json" id="{id}">"#)
}

/// Each text between a `start` and the next `end`.
pub fn spans<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_merge_in_order() {
        let mut page = Page("<style>a {}</style><title></title><style>b {}</style></head>".into());
        page.merge_styles().unwrap();
        assert_eq!(page.0, "<title></title><style>a {}\nb {}</style></head>");
    }

    #[test]
    fn data_cannot_end_its_block() {
        let mut page = Page(data_block("it") + "{}</script>");
        page.set_data("it", &"</script>").unwrap();
        assert_eq!(page.data::<String>("it").unwrap(), "</script>");
    }

    #[test]
    fn the_policy_names_each_script_and_precedes_it() {
        let mut page = Page(format!("{CHARSET}<style></style><script>abc</script>"));
        page.add_policy("'self'").unwrap();
        let (head, _) = page.0.split_once("<style>").unwrap();
        let abc = "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=";
        assert!(head.contains(&format!("script-src 'wasm-unsafe-eval' '{abc}';")));
    }

    #[test]
    fn a_missing_element_is_named() {
        let error = Page(String::new()).data::<String>("nonet-files").unwrap_err();
        assert!(error.to_string().contains("nonet-files"));
    }
}

//! The sentences that show while no WASM runs, and so are formatted when the site is built.
//!
//! The markup asks for one as `{{start-id}}`, and has it in English. A script asks as
//! `words("start-id")`, and has it in every language.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};

use crate::languages;
use crate::page::{Page, spans};

const CATALOGUE: &str = include_str!("../../engine/words/en/start.ftl");

const IN_MARKUP: (&str, &str) = ("{{start-", "}}");
const IN_SCRIPT: (&str, &str) = ("words(\"start-", "\")");

pub fn write_into(page: &mut Page) -> Result<()> {
    let (catalogue, ids) = (Catalogue::parse(CATALOGUE)?, ids_in(&page.0, IN_SCRIPT));
    let mut for_scripts = BTreeMap::from([("en".to_owned(), catalogue.format_all(&ids)?)]);
    for (tag, source) in languages::translations()? {
        for_scripts.insert(tag, Catalogue::parse(&source)?.format_all(&ids)?);
    }
    for id in ids_in(&page.0, IN_MARKUP) {
        page.replace(&["{{", &id, "}}"].concat(), &escaped(&catalogue.format(&id)?))?;
    }
    page.set_data("nonet-words", &for_scripts)
}

fn ids_in(source: &str, (start, end): (&str, &str)) -> Vec<String> {
    spans(source, start, end).map(|rest| format!("start-{rest}")).collect()
}

/// Fit for an element's text or a quoted attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    fn parse(source: &str) -> Result<Self> {
        let resource = FluentResource::try_new(source.to_owned())
            .map_err(|(_, errors)| anyhow!("start.ftl is malformed: {errors:?}"))?;
        let mut bundle = FluentBundle::new(vec!["en".parse()?]);
        bundle.add_resource(resource).map_err(|errors| anyhow!("in start.ftl: {errors:?}"))?;
        Ok(Self(bundle))
    }

    fn format(&self, id: &str) -> Result<String> {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("start.ftl has no {id}"))?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, None, &mut errors);
        ensure!(errors.is_empty(), "cannot format {id}: {errors:?}");
        Ok(text.into_owned())
    }

    fn format_all(&self, ids: &[String]) -> Result<BTreeMap<String, String>> {
        ids.iter().map(|id| Ok((id.clone(), self.format(id)?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use fluent_syntax::ast::Entry;

    use super::*;
    use crate::files::paths_in;
    use crate::read_text;

    fn used_ids() -> BTreeSet<String> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let mut ids = ids_in(&read_text(&root.join("index.html")).unwrap(), IN_MARKUP);
        let public = root.join("public");
        for script in paths_in(&public).unwrap().iter().filter(|path| path.ends_with(".js")) {
            ids.extend(ids_in(&read_text(&public.join(script)).unwrap(), IN_SCRIPT));
        }
        ids.into_iter().collect()
    }

    fn defined_ids() -> BTreeSet<String> {
        let entries = fluent_syntax::parser::parse(CATALOGUE).unwrap().body.into_iter();
        let id = |entry: Entry<&str>| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        };
        entries.filter_map(id).collect()
    }

    #[test]
    fn no_message_is_missing() {
        let catalogue = Catalogue::parse(CATALOGUE).unwrap();
        let missing =
            Vec::from_iter(used_ids().into_iter().filter(|id| catalogue.format(id).is_err()));
        assert!(missing.is_empty(), "missing: {missing:?}");
    }

    #[test]
    fn no_message_is_unused() {
        let unused = &defined_ids() - &used_ids();
        assert!(unused.is_empty(), "unused: {unused:?}");
    }

    #[test]
    fn markup_and_scripts_get_their_words() {
        let data = r#"<script type="application/json" id="nonet-words">"#;
        let mut page = Page(format!(r#"{data}</script>{{{{start-title}}}} words("start-reload")"#));
        write_into(&mut page).unwrap();
        let words: BTreeMap<String, BTreeMap<String, String>> = page.data("nonet-words").unwrap();
        assert_eq!(
            [&words["en"]["start-reload"], &words["de"]["start-reload"]],
            ["Reload", "Neu laden"]
        );
        assert!(page.0.ends_with(r#"</script>Nonet Sudoku words("start-reload")"#));
    }

    #[test]
    fn an_unknown_message_stops_the_build() {
        let error = write_into(&mut Page("{{start-nothing}}".into())).unwrap_err();
        assert_eq!(error.to_string(), "start.ftl has no start-nothing");
    }

    #[test]
    fn words_cannot_become_markup() {
        assert_eq!(escaped(r#"<b a="&">"#), "&lt;b a=&quot;&amp;&quot;>");
    }
}

//! The licences of everything that the site and the command are made of, as one text each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::read_text;
use crate::tool::run;

/// The name of the text, in the site and in the command's crate.
pub const FILE: &str = "licences.txt";

const TYPEFACES: [(&str, &str); 2] = [
    ("Inter", "node_modules/@fontsource-variable/inter/LICENSE"),
    ("Noto Sans JP", "node_modules/@fontsource/noto-sans-jp/LICENSE"),
];

const STANDARD_LIBRARY: &str = "The Rust standard library: MIT OR Apache-2.0, \
    by the Rust Project Developers, https://github.com/rust-lang/rust";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    /// None for Nonet's own.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub fn of_site() -> Result<String> {
    let packages = ["--package", "nonet-web", "--package", "nonet-worker"];
    write(&dependencies(&packages, "wasm32-unknown-unknown")?, &TYPEFACES)
}

pub fn of_command() -> Result<String> {
    write(&dependencies(&["--package", "nonet-cli"], "all")?, &[])
}

/// The crates that are linked into `packages`, and so none that only builds or tests them.
fn dependencies(packages: &[&str], target: &str) -> Result<Vec<Package>> {
    let cargo = |arguments: &[&str]| run(Command::new("cargo").args(arguments).arg("--locked"));
    let edges = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target];
    let tree = cargo(&[&["tree"], packages, &edges].concat())?;
    let linked: BTreeSet<Vec<&str>> =
        tree.lines().map(|it| it.split(' ').take(2).collect()).collect();
    let Metadata { mut packages } =
        serde_json::from_str(&cargo(&["metadata", "--format-version=1"])?)?;
    packages.retain(|it| {
        it.source.is_some() && linked.contains(&vec![&*it.name, &format!("v{}", it.version)])
    });
    Ok(packages)
}

/// Each text stands once, under the names of all that it covers.
fn write(packages: &[Package], others: &[(&str, &str)]) -> Result<String> {
    let mut texts = BTreeMap::<String, (BTreeSet<String>, String)>::new();
    let mut add = |name: &str, file: &Path| -> Result<()> {
        let text = read_text(file)?.trim().replace('\r', "");
        let (names, _) =
            texts.entry(text.split_whitespace().collect()).or_insert((BTreeSet::new(), text));
        names.insert(name.to_owned());
        Ok(())
    };
    let mut textless = BTreeSet::from([STANDARD_LIBRARY.to_owned()]);
    for package in packages {
        let folder = package.manifest_path.parent().context("a manifest is in a folder")?;
        let names = std::fs::read_dir(folder)?.map(|it| Ok(it?.file_name().display().to_string()));
        let files = licence_files(names.collect::<Result<_>>()?);
        if files.is_empty() {
            textless.insert(package.credit()?);
        }
        files.iter().try_for_each(|file| add(&package.name, &folder.join(file)))?;
    }
    others.iter().try_for_each(|(name, file)| add(name, Path::new(file)))?;

    let section =
        |heading: &str, text: &str| format!("{0}\n{heading}\n{0}\n\n{text}\n", "=".repeat(80));
    let mut sections = vec![section("Nonet", read_text(Path::new("LICENSE"))?.trim())];
    let mut texts = Vec::from_iter(texts.into_values());
    texts.sort();
    sections.extend(
        texts.into_iter().map(|(names, text)| section(&Vec::from_iter(names).join("\n"), &text)),
    );
    let heading = "These name a licence whose text is above, and come with no notice of their own";
    sections.push(section(heading, &Vec::from_iter(textless).join("\n")));
    Ok(sections.join("\n"))
}

/// The notices among a crate's files. Of a choice of licences, Nonet takes MIT, and never the GPL.
fn licence_files(mut names: Vec<String>) -> Vec<String> {
    let has = |name: &str, word: &str| name.to_uppercase().contains(word);
    names.retain(|name| {
        ["LICEN", "COPY", "NOTICE"].iter().any(|word| has(name, word)) && !has(name, "GPL")
    });
    if names.iter().any(|name| has(name, "MIT")) {
        names.retain(|name| !has(name, "APACHE"));
    }
    names.sort();
    names
}

impl Package {
    fn credit(&self) -> Result<String> {
        let licence =
            self.license.as_ref().with_context(|| format!("{} has no licence", self.name))?;
        let authors = self.authors.iter().filter_map(|author| author.split(" <").next());
        let authors = Vec::from_iter(authors).join(" and ");
        let by = (!authors.is_empty()).then(|| format!("by {authors}"));
        let parts = [Some(licence.clone()), by, self.repository.clone()];
        Ok(format!("{}: {}", self.name, Vec::from_iter(parts.into_iter().flatten()).join(", ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_is_taken_and_a_further_licence_is_kept() {
        let files =
            |names: &str| licence_files(names.split(' ').map(String::from).collect()).join(" ");
        assert_eq!(
            files("src LICENSE-WHATWG LICENSE-MIT LICENSE-APACHE"),
            "LICENSE-MIT LICENSE-WHATWG"
        );
        assert_eq!(files("LICENSE-GPLv2 license-apache-2.0 README.md"), "license-apache-2.0");
    }
}

//! The steps of the site's build that Trunk lacks. docs/hosting.md describes what they make.

mod compile;
mod digest;
mod files;
mod imports;
mod languages;
mod later;
mod licences;
mod page;
mod service_worker;
mod single_file;
mod site;
mod tool;
mod words;

use std::path::Path;

use anyhow::{Context, Result, bail};

use compile::Profile;

const USAGE: &str = "usage: nonet-site COMMAND
  compile debug|release FOLDER    Put the page's code in FOLDER
  assemble FOLDER                 Make a site of that and of Trunk's output
  finish FOLDER                   Make an assembled site fit to publish
  single-file FOLDER FILE         Write a finished site as one HTML file
  command-licences FILE           Write the licences that the `nonet` command prints";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["compile", "debug", folder] => compile::page(Profile::Debug, Path::new(folder)),
        ["compile", "release", folder] => compile::page(Profile::Release, Path::new(folder)),
        ["assemble", folder] => site::assemble(Path::new(folder)),
        ["finish", folder] => site::finish(Path::new(folder)),
        ["single-file", folder, file] => {
            write(Path::new(file), &single_file::of(Path::new(folder))?)
        }
        ["command-licences", file] => write(Path::new(file), &licences::of_command()?),
        _ => bail!(USAGE),
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read(path)?).with_context(|| format!("{} is not text", path.display()))
}

fn write(path: &Path, text: &str) -> Result<()> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

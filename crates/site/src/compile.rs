//! Compiles the page, with its lazy views in WASM files of their own.
//!
//! Trunk cannot, because the split must come between the linker and wasm-bindgen.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use crate::files::LAZY;
use crate::imports::{HASHED, Names};
use crate::tool::{esbuild, pipe, run};
use crate::{read, read_text, write};

/// The script with which the page's WASM loads the other files. The splitter writes it.
const LOADER: &str = "./loader.js";

/// What rustc may emit, given the flags in .cargo/config.toml.
const WASM_FEATURES: [&str; 5] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-simd",
];

/// Functions with like names have like code, which compresses better side by side and not inlined.
/// The two passes that are skipped remove repeats which gzip removes better.
const FOR_SIZE: [&str; 9] = [
    "--skip-pass=local-cse",
    "--skip-pass=merge-similar-functions",
    "--one-caller-inline-max-function-size=40",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--reorder-functions-by-name",
    "--strip-producers",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Debug,
    Release,
}

/// Writes page.js, page.wasm and the lazy files to `folder`.
pub fn page(profile: Profile, folder: &Path) -> Result<()> {
    let whole = link(profile)?;
    let scratch = whole.with_extension("split");
    if scratch.exists() {
        fs::remove_dir_all(&scratch)?;
    }
    let main = scratch.join("page.wasm");
    let lazy_files = split(&whole, &main, &scratch)?;
    bind(&main, &scratch)?;
    let (script, names) = bundle(&scratch)?;
    write(&folder.join("page.js"), &script)?;

    let bound = scratch.join("page_bg.wasm");
    fs::write(&bound, names.apply(&read(&bound)?)?)?;
    deliver(profile, &bound, &folder.join("page.wasm"))?;
    fs::create_dir_all(folder.join(LAZY))?;
    for file in lazy_files {
        let name = file.file_name().context("the splitter names its files")?;
        deliver(profile, &file, &folder.join(LAZY).join(name))?;
    }
    Ok(())
}

/// Gives the path of the page as one module, with the relocations that the splitter follows.
fn link(profile: Profile) -> Result<PathBuf> {
    let messages = run(Command::new("cargo")
        .args(["rustc", "--locked", "--package=nonet-web", "--bin=page"])
        .args(["--target=wasm32-unknown-unknown", "--message-format=json-render-diagnostics"])
        .args(["--profile", if profile == Profile::Release { "site" } else { "dev" }])
        .args(["--", "-Clink-arg=--emit-relocs"]))?;
    let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let built = messages.find_map(|message| message["executable"].as_str().map(PathBuf::from));
    built.context("Cargo built no page")
}

/// Writes what is not lazy to `main`, and gives the paths of the other files.
fn split(whole: &Path, main: &Path, scratch: &Path) -> Result<Vec<PathBuf>> {
    let wasm = read(whole)?;
    let mut options = wasm_split_cli_support::Options::new(&wasm);
    options.output_dir = scratch;
    options.main_out_path = main;
    options.main_module = "./page.js";
    options.link_name = LOADER;
    let split = wasm_split_cli_support::transform(options);
    Ok(split.map_err(|error| anyhow!("cannot split the page: {error:#}"))?.split_modules)
}

fn bind(main: &Path, scratch: &Path) -> Result<()> {
    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--omit-default-module-path"])
        // The lazy files import the memory, the table and the stack pointer.
        .arg("--keep-lld-exports")
        .arg("--out-dir")
        .args([scratch, main]))?;
    Ok(())
}

/// Joins wasm-bindgen's module and the loader in one plain script, which can stand in the page.
/// Gives it with the names that the WASM must now import.
fn bundle(scratch: &Path) -> Result<(String, Names)> {
    // The loader takes its files from public/later.js, and so has them verified and pinned.
    let hosted = ["--define:fetch=fetchLazyCode", "--define:import.meta.url=document.baseURI"];
    let loader = scratch.join(LOADER);
    write(&loader, &pipe(esbuild().args(hosted), &read_text(&loader)?)?)?;
    let as_script = ["page.js", "--bundle", "--format=iife", "--global-name=pageBindings"];
    let shortened = [&format!("--mangle-props={HASHED}"), "--mangle-cache=names.json"];
    let script = run(esbuild().current_dir(scratch).args(as_script).args(shortened))?;
    Ok((script, serde_json::from_str(&read_text(&scratch.join("names.json"))?)?))
}

fn deliver(profile: Profile, wasm: &Path, destination: &Path) -> Result<()> {
    if profile == Profile::Debug {
        fs::copy(wasm, destination)?;
    } else {
        let mut optimise = Command::new("wasm-opt");
        optimise.arg(wasm).args(WASM_FEATURES).args(FOR_SIZE).arg("--output");
        // It warns of debugging names that it does not know, and which it drops anyway.
        run(optimise.arg(destination).stderr(Stdio::piped()))?;
    }
    Ok(())
}

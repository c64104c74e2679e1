//! Runs the programs that scripts/tools.sh puts on the path.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Runs `command` on `input`, and gives what it printed. Its complaints go to the terminal,
/// or into the error if they are piped.
pub fn pipe(command: &mut Command, input: &str) -> Result<String> {
    let name = command.get_program().display().to_string();
    let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = started.with_context(|| format!("cannot run {name}"))?;
    // esbuild, the only one with input, reads all of it before it prints.
    child.stdin.take().context("the input is piped")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{name} failed\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

pub fn run(command: &mut Command) -> Result<String> {
    pipe(command, "")
}

pub fn esbuild() -> Command {
    let mut command = Command::new("esbuild");
    command.args(["--log-level=warning", "--charset=utf8"]);
    // wasm-bindgen names a module once for each function that it imports from it.
    command.arg("--log-override:duplicate-object-key=silent");
    command
}

/// Top-level names stay, since the page's scripts share them. No syntax newer than `target` is
/// brought in.
pub fn minify_script(script: &str, target: &str) -> Result<String> {
    pipe(esbuild().args(["--minify", &format!("--target={target}")]), script)
}

pub fn minify_style(style: &str) -> Result<String> {
    pipe(esbuild().args(["--minify", "--loader=css"]), style)
}

//! Exports for worker.js, each of which works through the lines that `reserve` made room for.

#[path = "../../../crates/bench/src/bin/jobs/calls.rs"]
mod calls;
#[path = "../../../crates/bench/src/bin/solver/transcript.rs"]
mod transcript;

use std::cell::RefCell;

use nonet_engine::solve::Solver;
use sudoku::Sudoku;

/// The site's allocator, so that the worker's memory grows as it does there.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where the caller should write `bytes` of lines.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(bytes: usize) -> *mut u8 {
    INPUT.set(vec![0; bytes]);
    INPUT.with_borrow_mut(|input| input.as_mut_ptr())
}

fn with_input(work: impl FnOnce(&str) -> u32) -> u32 {
    INPUT.with_borrow(|input| work(str::from_utf8(input).expect("text")))
}

/// Adds up `count` over 9x9 lines. Both solvers get their lines the same way.
fn total(mut count: impl FnMut(&str) -> u32) -> u32 {
    with_input(|input| (0..input.len()).step_by(82).map(|at| count(&input[at..at + 81])).sum())
}

#[unsafe(no_mangle)]
pub extern "C" fn count_nonet() -> u32 {
    let mut solver = Solver::new();
    total(|line| solver.count(&line.parse().expect("a puzzle"), 2).found as u32)
}

#[unsafe(no_mangle)]
pub extern "C" fn count_sudoku_crate() -> u32 {
    total(|line| Sudoku::from_str_line(line).expect("a puzzle").solutions_count_up_to(2) as u32)
}

#[unsafe(no_mangle)]
pub extern "C" fn fingerprint() -> u32 {
    with_input(transcript::fingerprint)
}

#[unsafe(no_mangle)]
pub extern "C" fn rate() -> u32 {
    with_input(calls::rate)
}

#[unsafe(no_mangle)]
pub extern "C" fn explain() -> u32 {
    with_input(calls::explain)
}

#[unsafe(no_mangle)]
pub extern "C" fn generate() -> u32 {
    with_input(calls::generate)
}

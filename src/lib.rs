//! The Nonet app. One crate serves two programs, so that they cannot disagree about a message:
//! the page, which draws and plays, and the worker, which searches.

mod app;
mod board;
mod difficulty;
mod exchange;
mod input;
mod jobs;
mod lazy;
mod notice;
mod percent;
mod platform;
mod reactive;
mod reader;
mod route;
mod screens;
mod settings;
mod share;
mod storage;
mod symbols;
mod update;
mod widgets;
mod wording;

pub use app::start_page;
pub use jobs::start_worker;

/// Smaller than the standard library's, and faster.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

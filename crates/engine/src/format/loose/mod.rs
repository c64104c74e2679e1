//! Text that follows no program's rules: grids and lines as people type them, tables, source code,
//! and JSON or XML of any shape. Everything here is a guess, made from the whole of a grid.

pub mod code;
pub mod csv;
pub mod grid;
pub mod json;
mod latex;
pub mod line;
mod names;
pub mod patience;
pub mod sdk;
mod sukaku;

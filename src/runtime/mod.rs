//! Carries out what the core's screens ask for.

pub mod address;
mod machine;
mod pool;
pub mod scroll;
mod task;

pub use machine::{Machine, now};
pub use task::Task;

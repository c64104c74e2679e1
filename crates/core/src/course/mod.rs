//! The coach: what is taught and in what order, what the player has learned, and the screens that
//! teach.

mod advice;
pub mod assignment;
pub mod drill;
pub mod lesson;
mod progress;
pub(crate) mod record;
pub mod rules;
pub mod stock;
pub mod syllabus;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Aim};
pub use progress::{DRILLS_TO_PASS, Learner, Progress, Stage, Standing};

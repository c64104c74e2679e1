#![doc = include_str!("../README.md")]
//!
//! # What is promised
//!
//! All that these pages show keeps working from one release to the next. Whatever is marked
//! `#[doc(hidden)]` is public only for Nonet's own app, command and tests, and may change or go in
//! any release. So may the wording of any message. Types that may grow are `#[non_exhaustive]`.

#![warn(missing_docs)]

mod bits;
// It follows the app's look. Other programs have `Format::Svg`.
#[doc(hidden)]
pub mod drawing;
pub mod explain;
pub mod format;
pub mod game;
pub mod generate;
pub mod grid;
pub mod logic;
mod matching;
pub mod proof;
pub mod random;
pub mod rate;
pub mod repair;
pub mod rules;
pub mod solve;
mod sort;
pub mod textbook;
pub mod words;

#[cfg(test)]
mod testing;

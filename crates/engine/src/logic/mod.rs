//! Solves as a person would: one named, proved step at a time.
//!
//! Techniques are tried from easiest to hardest, and within one the shortest proof wins. Every
//! step is verified by [`check`](crate::proof::check) before it is returned.
//!
//! ```
//! use nonet_engine::grid::{Level, Position, Puzzle};
//! use nonet_engine::logic::{Options, grade, path};
//! use nonet_engine::proof::Uniqueness;
//!
//! let puzzle: Puzzle = "1.....2..3.....4".parse()?;
//! let start = Position::new(&puzzle).expect("no clash");
//! let path = path(&start, &Options::new(Uniqueness::Known));
//! assert!(path.is_solved());
//! assert_eq!(path.level(), grade(&puzzle, Level::Extreme));
//! # Ok::<(), nonet_engine::grid::LineError>(())
//! ```

mod aligned;
mod board;
mod catalogue;
mod chains;
mod colouring;
mod covers;
mod deadly;
mod drawn;
mod exocet;
mod fireworks;
mod freedom;
mod grade;
mod nets;
mod options;
mod path;
mod search;
mod short;
mod singles;
mod sink;
mod templates;
mod ties;
mod tridagon;
mod variants;

pub(crate) use grade::attempt;
pub use grade::grade;
pub use options::Options;
pub use path::{Path, path, path_with_progress};
pub use search::{Steps, Stop, all_steps, next_step, next_step_with_progress, step_about};
pub use short::{Shortening, short_path};

// The app's check of a chain that a player has drawn.
#[doc(hidden)]
pub use drawn::{DrawnLink, Misdrawn, drawn_step};

//! A step as sentences and as a drawing, and a lesson for each technique.
//!
//! Both derive from the step's proof alone, so neither can disagree with it. A [`Narrator`]
//! gives them, in English.
//!
//! ```
//! use nonet_engine::explain::Narrator;
//! use nonet_engine::grid::Position;
//! use nonet_engine::logic::{Options, next_step};
//!
//! let position = Position::new(&"123.............".parse()?).expect("no clash");
//! let step = next_step(&position, &Options::default()).expect("a full house");
//! let explanation = Narrator::new(position.shape()).explain(&position, &step);
//! assert_eq!(
//!     explanation.text(),
//!     "Row 1 has one empty cell left, and the only digit that it lacks is 4. So r1c4 must be 4."
//! );
//! # Ok::<(), nonet_engine::grid::LineError>(())
//! ```

mod account;
mod balance;
mod bounds;
mod cages;
mod cases;
mod chain;
mod clauses;
mod clues;
mod colouring;
mod cover;
mod deadly;
mod diagram;
mod exocet;
mod fireworks;
mod labels;
mod leftovers;
mod lemmas;
mod lessons;
mod losses;
mod narrator;
mod net;
mod notation;
mod pairs;
mod remark;
mod sets;
mod single;
mod story;
#[cfg(test)]
mod tests;
mod tridagon;
mod turbot;
mod wing;

pub use diagram::{Diagram, Element, Figure, Role};
pub use lessons::{Lesson, lesson};
pub use narrator::{Explanation, Line, Narrator};
pub use notation::notation;
pub use remark::Remark;

// What `Narrator` and `lesson` say, before it is in any language.
#[doc(hidden)]
pub use self::{
    account::Account,
    labels::{effects, title},
    lessons::{builds_on, lesson_phrases},
};

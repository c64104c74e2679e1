//! Steps, their proofs, and the checker that verifies them.
//!
//! A [`Step`] names a [`Technique`], lists its effects and carries a [`Proof`]. [`check()`] sees
//! only the position and the step: never a finder, and never the solution.
//!
//! Every proof rests on two ideas. A [`Constraint`] (a cell, or a digit in a house) holds exactly
//! one true candidate. Two candidates [`conflict`] if they share a constraint, or if a variant's
//! rule forbids the pair. A cage or a line adds a third: some way of filling it is the true one.

mod balance;
mod cases;
mod chain;
mod check;
mod colouring;
mod constraint;
mod cover;
mod deadly;
mod exocet;
mod fillings;
mod fireworks;
mod leftovers;
mod net;
mod step;
mod technique;
mod tridagon;
mod ways;

use serde::{Deserialize, Serialize};

pub use balance::Balance;
pub use cases::{Case, Exclusion, Layer, Objection, Overlay};
pub use chain::{Branch, Chain, Fork, Link, Reason};
pub(crate) use check::digits_of;
pub use check::{Flaw, Uniqueness, check};
pub use colouring::{Cluster, Colouring, Conjugate, Finding};
pub use constraint::{Constraint, conflict, shared_constraint};
pub use cover::Cover;
pub use deadly::{Corner, Deadly, Escape};
pub(crate) use exocet::{Bar, sees_all};
pub use exocet::{DoubleExocet, Exocet};
pub use fillings::Fillings;
pub(crate) use fillings::places;
pub use fireworks::{Firework, Fireworks};
pub use leftovers::Leftovers;
pub use net::{Agreement, Fact, Inference, Net, Rule};
pub use step::{Step, Variant};
pub use technique::Technique;
pub use tridagon::Tridagon;
pub(crate) use ways::{Equation, Ways};

/// Why a step's effects follow from the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Proof {
    /// The constraint has one candidate left, which is placed: a digit in a house for a full
    /// house or a hidden single, and a cell for a naked single. In a crossover, and in the
    /// steps of dots and other pairs, it has several, and what conflicts with them all is eliminated.
    Single(Constraint),
    /// Locked candidates, subsets, every fish, Sue de Coq, SK loops and multi-sector locked sets.
    Cover(Cover),
    /// Single-digit patterns, XY-, W- and WXYZ-Wings, remote pairs, every chain and loop, ALS-XZ,
    /// ALS-XY-Wing and AHS-XZ.
    Chain(Chain),
    /// XYZ-Wing, Death Blossom and forcing chains.
    Fork(Fork),
    /// Simple colouring, multi-colouring and 3D Medusa.
    Colouring(Colouring),
    /// Unique, hidden and avoidable rectangles, unique loops and BUG.
    Deadly(Deadly),
    /// Aligned pair and triple exclusion.
    Exclusion(Exclusion),
    /// Pattern overlay.
    Overlay(Overlay),
    /// A net that ends in a contradiction, so its assumption is eliminated: Nishio, and forcing
    /// nets of every kind.
    Contradiction(Net),
    /// Forcing nets that reach a common result.
    Agreement(Agreement),
    /// A tridagon: what conflicts with every guardian is eliminated, and a lone one is placed.
    Tridagon(Tridagon),
    /// Triple and quadruple fireworks.
    Fireworks(Fireworks),
    /// A junior exocet.
    Exocet(Exocet),
    /// A double exocet.
    DoubleExocet(Box<DoubleExocet>),
    /// The last cell of a cage or a clue, what fits in it, and a digit that it must hold.
    Fillings(Fillings),
    /// The rule of 45, innies and outies, and split cages.
    Balance(Balance),
    /// The law of leftovers.
    Leftovers(Leftovers),
}

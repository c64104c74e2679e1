//! Which techniques can be had, without searching.
//!
//! Each line of `offer.txt` is a size, a level, and the techniques that such puzzles often need or
//! that are in stock. One that ends in `:symmetry` can be had with that symmetry only. The `offer`
//! program of the `nonet-bench` crate writes it.

use super::Order;
use crate::grid::Shape;
use crate::proof::Technique;
use crate::rules::Mix;

const OFFER: &str = include_str!("offer.txt");

impl Order {
    /// Whether a menu may offer this size, level, symmetry and technique together. It takes no
    /// search, and does not judge a puzzle to disguise or how hard a ceiling is to reach. An order
    /// that is not on offer may still be met with a lucky seed.
    ///
    /// ```
    /// use nonet_engine::generate::Order;
    /// use nonet_engine::grid::{Level, Shape};
    /// use nonet_engine::proof::Technique;
    ///
    /// let mut order = Order::new(Shape::CLASSIC, Level::Expert);
    /// order.technique = Some(Technique::Jellyfish);
    /// assert!(order.is_on_offer());
    /// order.shape = Shape::for_size(6)?;
    /// assert!(!order.is_on_offer());
    /// # Ok::<(), nonet_engine::grid::ShapeError>(())
    /// ```
    #[doc(hidden)]
    pub fn is_on_offer(&self) -> bool {
        let lists = |technique: &str| {
            let suits = |entry: &str| {
                entry == technique || entry.split_once(':') == Some((technique, self.symmetry.id()))
            };
            OFFER.lines().map(|line| line.split(' ')).any(|mut fields| {
                fields.next().and_then(|size| size.parse().ok()) == Some(self.shape.size())
                    && fields.next() == Some(self.level.id())
                    && fields.any(suits)
            })
        };
        let is_known = |technique: Technique| match technique.variant() {
            None => self.rules == Mix::CLASSIC && lists(technique.id()),
            Some(_) => *self == Self::practising(Shape::CLASSIC, technique),
        };
        self.check().is_ok() && self.technique.is_none_or(is_known)
    }
}

//! Which variants can be had.

use crate::generate::{GenerateError, Method, Order, levels};
use crate::grid::{Level, Shape};
use crate::rules::{Extra, Kind, Mix, Rules};

/// The levels that puzzles of this shape come in under these rules, easiest first. There are none
/// where the rules do not suit the shape.
///
/// ```
/// use nonet_engine::generate::levels_under;
/// use nonet_engine::grid::{Level, Shape};
/// use nonet_engine::rules::Kind;
///
/// assert_eq!(levels_under(Kind::Killer.into(), Shape::CLASSIC), Level::ALL);
/// assert!(levels_under(Kind::Windoku.into(), Shape::for_size(6)?).is_empty());
/// # Ok::<(), nonet_engine::grid::ShapeError>(())
/// ```
pub fn levels_under(rules: Mix, shape: Shape) -> &'static [Level] {
    let size = shape.size();
    let suits = |kind: Kind| match kind {
        Kind::Killer | Kind::Diagonal => true,
        Kind::Jigsaw => shape.is_default() && (size <= 9 || shape.has_boxes()),
        Kind::Windoku => !Extra::windows(shape).is_empty(),
        Kind::Disjoint => shape.has_boxes(),
        // No 4x4 grid obeys the first two, and no beginner's 4x4 has any use for the third.
        Kind::AntiKing | Kind::NonConsecutive | Kind::Quadruple => size > 4,
        _ => Kind::TO_ORDER.contains(&kind),
    };
    // Other sizes can seldom be filled under two kinds of extra house.
    let houses = super::layout_of(rules);
    let is_roomy = houses.kinds().count() <= 1
        || size == 9
        || size < 9
            && !houses.is_modern()
            && !houses.has(Kind::Windoku)
            && !houses.has(Kind::Disjoint);
    let is_made =
        rules.kinds().all(suits) && size <= Rules::MAX_SIZE && is_roomy && !is_barren(houses);
    let crowding = crowding(rules, size);
    let up_to = |hardest: Level| &Level::ALL[..Level::ALL.partition_point(|&it| it <= hardest)];
    let all: &[Level] = match size {
        _ if !shape.has_boxes() && !rules.has(Kind::Jigsaw) => &[],
        _ if rules == Mix::CLASSIC => levels(shape),
        _ if !is_made || crowding > usize::from(size > 5) => &[],
        4 if rules.has(Kind::Killer) => &[Level::Beginner, Level::Medium],
        4 => &[Level::Beginner],
        5 => up_to(Level::Medium),
        6 if rules.has(Kind::Disjoint) || houses.is_modern() => up_to(Level::Medium),
        // Beyond that, a large grid with cages or clues takes many seconds to grade even once.
        10.. if rules.has(Kind::Killer) || rules.is_modern() => up_to(Level::Hard),
        _ => Level::ALL,
    };
    // Singles cannot make use of so many rules.
    &all[all.partition_point(|&it| crowding > 0 && it < Level::Medium)..]
}

/// Whether no grid is known under these rules together, or so few that none is found in time.
fn is_barren(houses: Mix) -> bool {
    let is_miracle = houses.kinds().all(super::holds_throughout);
    houses.is_modern() && houses.kinds().count() > 2 && !is_miracle
        || houses.has(Kind::NonConsecutive) && houses.has(Kind::Windoku)
}

/// By how many kinds a modern mix is over those that can all matter on a grid of `size`, at any level.
fn crowding(rules: Mix, size: usize) -> usize {
    let (houses, most) = (super::layout_of(rules), (size / 2 + size / 9).min(5));
    // A rule that holds throughout does the work of two others.
    let global = houses.kinds().filter(|&it| super::holds_throughout(it)).count();
    let has_clues = rules.is_modern() && rules != houses;
    if has_clues { (rules.kinds().count() + global).saturating_sub(most) } else { 0 }
}

impl Order {
    /// [`check`](Self::check), for a variant.
    pub(in crate::generate) fn check_variant(&self) -> Result<(), GenerateError> {
        let levels = levels_under(self.rules, self.shape);
        if levels.is_empty() {
            Err(GenerateError::RulesSize(self.rules, self.shape))
        } else if !levels.contains(&self.level) {
            Err(GenerateError::RulesLevel(self.rules, self.shape, self.level))
        } else if self.method != Method::Dig || self.from.is_some() {
            Err(GenerateError::OnlyClassic)
        } else {
            Ok(())
        }
    }
}

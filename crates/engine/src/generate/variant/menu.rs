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
    let is_made = rules.kinds().all(suits) && size <= Rules::MAX_SIZE && is_roomy;
    let up_to = |hardest: Level| &Level::ALL[..Level::ALL.partition_point(|&it| it <= hardest)];
    match size {
        _ if !shape.has_boxes() && !rules.has(Kind::Jigsaw) => &[],
        _ if rules == Mix::CLASSIC => levels(shape),
        _ if !is_made => &[],
        4 if rules.has(Kind::Killer) => &[Level::Beginner, Level::Medium],
        4 => &[Level::Beginner],
        5 => up_to(Level::Medium),
        6 if rules.has(Kind::Disjoint) || houses.is_modern() => up_to(Level::Medium),
        // Beyond that, a large grid with cages or clues takes many seconds to grade even once.
        10.. if rules.has(Kind::Killer) || rules.is_modern() => up_to(Level::Hard),
        _ => Level::ALL,
    }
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

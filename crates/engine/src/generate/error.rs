//! Why an order was not met.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::range::quoted;
use super::scale::{neighbours, span};
use super::{RatingRange, fewest_clues, levels, levels_under};
use crate::grid::{Level, Puzzle, Shape, Symmetry};
use crate::phrase;
use crate::proof::Technique;
use crate::rate::SeRating;
use crate::rules::{Kind, Mix};
use crate::words::{Phrase, Value};

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum GenerateError {
    /// Puzzles of this shape do not come in this level.
    Level(Shape, Level),
    /// No puzzle of this shape has so few clues.
    TooFewClues(Shape),
    /// The budget ran out before a puzzle with few enough clues turned up.
    Ceiling {
        /// The ceiling asked for.
        most: usize,
        /// The fewest clues in any attempt.
        fewest: usize,
    },
    /// The technique is above this level.
    TechniqueLevel(Technique, Level),
    /// The budget ran out before a puzzle that uses this technique turned up.
    RareTechnique(Technique),
    /// Long searches have found no puzzle that needs this technique before anything harder.
    UnfoundTechnique(Technique),
    /// Long searches have found no puzzle of this shape and level with this symmetry.
    UnfoundSymmetry(Shape, Level, Symmetry),
    /// The budget ran out.
    GaveUp,
    /// The givens of the puzzle to start from clash, as described.
    Clash(String),
    /// The puzzle to start from has no solution.
    NoSolution,
    /// The puzzle to start from has several.
    ManySolutions,
    /// The solver gave up on the puzzle to start from.
    Undecided,
    /// A puzzle to disguise came with another method.
    SourceMethod,
    /// The puzzle to disguise has this shape, not the one ordered.
    SourceShape(Shape),
    /// The puzzle to disguise has this level, not the one ordered.
    SourceLevel(Level),
    /// The puzzle to disguise lacks this symmetry.
    SourceSymmetry(Symmetry),
    /// The puzzle to disguise has this many clues, which is above the ceiling.
    SourceClues(usize),
    /// The puzzle to disguise does not use this technique, or needs something harder first.
    SourceTechnique(Technique),
    /// The puzzle to disguise has this rating, which is outside the range.
    SourceRating(SeRating),
    /// No puzzle is given any rating in this range.
    EmptyRange(RatingRange),
    /// Puzzles of this shape have no rating in the range.
    RatingSize(Shape),
    /// Puzzles of this level are not made with any rating in the range.
    RatingLevel(Level),
    /// Puzzles that use this technique are rated above the range.
    RatingTechnique(Technique),
    /// The budget ran out before a puzzle in the range turned up.
    RareRating {
        /// The range asked for.
        range: RatingRange,
        /// The rating that came nearest to it.
        nearest: SeRating,
    },
    /// No puzzles of this shape are made under these rules.
    RulesSize(Mix, Shape),
    /// They are, but not at this level.
    RulesLevel(Mix, Shape, Level),
    /// The technique needs this kind of variant.
    TechniqueRules(Technique, Kind),
    /// The technique is of no use in this kind of variant.
    NeverNeeded(Technique, Kind),
    /// A variant came with a method, a rating or a puzzle to disguise.
    OnlyClassic,
}

impl GenerateError {
    /// What it displays, to say in any language.
    ///
    /// A [`Clash`](Self::Clash) holds English. [`phrase_about`](Self::phrase_about) does without it.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Level(shape, level) => {
                let levels: Vec<_> = levels(shape).iter().map(|level| level.phrase()).collect();
                phrase!("order-level", level = level.phrase(), size = shape.size(), levels)
            }
            Self::TooFewClues(shape) => {
                phrase!("order-too-few-clues", size = shape.size(), fewest = fewest_clues(shape))
            }
            Self::Ceiling { most, fewest } => phrase!("order-ceiling", most, fewest),
            Self::TechniqueLevel(technique, level) => {
                let (needed, level) = (technique.level().phrase(), level.phrase());
                phrase!("order-technique-level", technique, needed, level)
            }
            Self::RareTechnique(technique) => phrase!("order-rare-technique", technique),
            Self::UnfoundTechnique(technique) => phrase!("order-unfound-technique", technique),
            Self::UnfoundSymmetry(boxes, level, symmetry) => {
                let (level, symmetry) = (level.phrase(), symmetry.phrase());
                phrase!("order-unfound-symmetry", level, boxes, symmetry)
            }
            Self::GaveUp => phrase!("order-gave-up"),
            Self::RulesSize(rules, shape)
                if let Ok(boxes) = Shape::for_size(shape.size())
                    && !levels_under(rules, boxes).is_empty() =>
            {
                phrase!("order-rules-boxes", rules = rules.phrase(), size = shape.size(), boxes)
            }
            Self::RulesSize(rules, shape) => {
                let shapes = (4..=Shape::MAX_SIZE).filter_map(|size| Shape::for_regions(size).ok());
                let sizes: Vec<_> = shapes
                    .filter(|&it| !levels_under(rules, it).is_empty())
                    .map(Shape::size)
                    .collect();
                phrase!("order-rules-size", rules = rules.phrase(), size = shape.size(), sizes)
            }
            Self::RulesLevel(rules, shape, level) => {
                let levels: Vec<_> =
                    levels_under(rules, shape).iter().map(|it| it.phrase()).collect();
                phrase!(
                    "order-rules-level",
                    rules = rules.phrase(),
                    size = shape.size(),
                    level = level.phrase(),
                    levels
                )
            }
            Self::TechniqueRules(technique, kind) => {
                phrase!("order-technique-rules", technique, kind = kind.phrase())
            }
            Self::NeverNeeded(technique, kind) => {
                phrase!("order-never-needed", technique, kind = kind.phrase())
            }
            Self::OnlyClassic => phrase!("order-only-classic"),
            Self::Clash(ref clash) => phrase!("order-clash", clash),
            Self::NoSolution => phrase!("verdict-no-solution"),
            Self::ManySolutions => phrase!("verdict-many-solutions"),
            Self::Undecided => phrase!("order-undecided"),
            Self::SourceMethod => phrase!("order-source-method"),
            Self::SourceShape(boxes) => phrase!("order-source-shape", size = boxes.size(), boxes),
            Self::SourceLevel(level) => phrase!("order-source-level", level = level.phrase()),
            Self::SourceSymmetry(symmetry) => {
                phrase!("order-source-symmetry", symmetry = symmetry.phrase())
            }
            Self::SourceClues(count) => phrase!("order-source-clues", count),
            Self::SourceTechnique(technique) => phrase!("order-source-technique", technique),
            Self::SourceRating(rating) => {
                phrase!("order-source-rating", rating)
            }
            Self::EmptyRange(range) => {
                let nearest: Vec<_> = neighbours(range).into_iter().map(decimal).collect();
                phrase!("order-empty-range", range = range.to_string(), nearest)
            }
            Self::RatingSize(shape) => {
                let hardest = levels(shape).last().map_or(0, |&level| *span(level).end());
                phrase!("order-rating-size", size = shape.size(), max = decimal(hardest))
            }
            Self::RatingLevel(level) => {
                let (min, max) = (decimal(*span(level).start()), decimal(*span(level).end()));
                match level {
                    _ if min == max => phrase!("order-rating-only", level = level.phrase(), min),
                    Level::Extreme => phrase!("order-rating-from", level = level.phrase(), min),
                    _ => phrase!("order-rating-between", level = level.phrase(), min, max),
                }
            }
            Self::RatingTechnique(technique) => {
                let min = decimal(*span(technique.level()).start());
                phrase!("order-rating-technique", technique, min)
            }
            Self::RareRating { range, nearest } => {
                phrase!("order-rare-rating", range, nearest)
            }
        }
    }

    /// As [`phrase`](Self::phrase), given the puzzle that was started from, and so with no English.
    #[doc(hidden)]
    pub fn phrase_about(&self, source: &Puzzle) -> Phrase {
        match (self, source.breaches().first()) {
            (Self::Clash(_), Some(clash)) => {
                phrase!("order-clash", clash = clash.phrase)
            }
            _ => self.phrase(),
        }
    }
}

/// A rating in tenths, as a language writes it.
fn decimal(tenths: u8) -> Value {
    Value::Decimal(quoted(tenths))
}

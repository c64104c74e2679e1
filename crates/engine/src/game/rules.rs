//! How rules are spelt in a save, and a variant in a link. docs/storage.md has the tables.

use super::codec::{DecodeError, Reader, Version, Writer};
use super::parts::{read_candidate, write_candidate};
use crate::grid::{Puzzle, Shape};
use crate::rules::{Rule, Rules};

/// The sections of a variant's code.
const GIVENS: u64 = 1;
const RULES: u64 = 2;

/// A puzzle with its rules, as versioned text that is safe in a URL. Equal puzzles get equal text.
///
/// ```
/// use nonet_engine::game::{decode_variant, encode_variant};
/// use nonet_engine::grid::{Puzzle, Shape};
/// use nonet_engine::rules::{Diagonal, Rules};
///
/// let puzzle = Puzzle::under(Rules::new(Shape::CLASSIC, vec![Diagonal::Rising.into()])?);
/// assert_eq!(decode_variant(&encode_variant(&puzzle)), Ok(puzzle));
/// # Ok::<(), nonet_engine::rules::Fault>(())
/// ```
pub fn encode_variant(puzzle: &Puzzle) -> String {
    let [mut out, mut givens, mut rules] = [(); 3].map(|()| Writer::default());
    givens.index(puzzle.shape().box_height());
    givens.index(puzzle.shape().box_width());
    puzzle.clues().for_each(|clue| write_candidate(&mut givens, clue));
    write(&mut rules, puzzle.rules());
    out.section(GIVENS, givens.bytes());
    out.section(RULES, rules.bytes());
    out.finish(Version::Sections, &[])
}

/// Reads what [`encode_variant`] wrote. A rule from a later release makes it
/// [`Newer`](DecodeError::Newer), and is never left out.
pub fn decode_variant(code: &str) -> Result<Puzzle, DecodeError> {
    let mut sections = Reader::open(code, &[])?.1.sections()?;
    let mut take =
        |tag| sections.extract_if(.., |it| it.0 == tag).next().map(|it| Reader::of(it.1));
    let (mut givens, mut rules) = take(GIVENS).zip(take(RULES)).ok_or(DecodeError::Damaged)?;
    let shape =
        Shape::from_sides(givens.small()?, givens.small()?).map_err(|_| DecodeError::Damaged)?;
    let mut puzzle = Puzzle::empty(shape);
    while !givens.is_empty() {
        let clue = read_candidate(&mut givens, shape)?;
        if !shape.digits().contains(clue.digit) {
            return Err(DecodeError::Damaged);
        }
        puzzle.set(clue.cell, Some(clue.digit));
    }
    read(&mut rules, puzzle)
}

pub(super) fn write(out: &mut Writer, rules: &Rules) {
    for (tag, numbers) in rules.list().iter().map(Rule::spelling) {
        out.number(tag);
        out.index(numbers.len());
        numbers.into_iter().for_each(|number| out.index(number));
    }
}

/// `puzzle`, under the rules that are all the rest of `input`.
pub(super) fn read(input: &mut Reader, puzzle: Puzzle) -> Result<Puzzle, DecodeError> {
    let mut list = Vec::new();
    while !input.is_empty() {
        let tag = input.number()?;
        let numbers: Vec<u16> =
            (0..input.number()?).map(|_| input.small()).collect::<Result<_, _>>()?;
        let read = Rule::reader(tag, &numbers).ok_or(DecodeError::Newer)?;
        list.push(read(&numbers).ok_or(DecodeError::Damaged)?);
    }
    let rules = Rules::new(puzzle.shape(), list).ok();
    rules.and_then(|rules| puzzle.with_rules(rules)).ok_or(DecodeError::Damaged)
}

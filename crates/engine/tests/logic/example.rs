//! A position for each variant of each technique. `logic examples`, in the bench crate, found them
//! in generated puzzles.

use nonet_engine::grid::{Candidate, Digit, Position, Puzzle, Shape, Shuffle};
use nonet_engine::logic::{Options, all_steps};
use nonet_engine::proof::{Step, Technique, Uniqueness};

#[derive(Clone, Debug)]
pub struct Example {
    pub technique: Technique,
    pub variant: &'static str,
    pub givens: Puzzle,
    pub values: Puzzle,
    pub removed: Vec<Candidate>,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

pub fn examples() -> impl Iterator<Item = Example> {
    include_str!("examples.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split(':').collect();
        Example {
            technique: fields[0].parse().unwrap(),
            variant: fields[1],
            givens: fields[2].parse().unwrap(),
            values: fields[3].parse().unwrap(),
            removed: candidates(fields[4]),
            placements: candidates(fields[5]),
            eliminations: candidates(fields[6]),
        }
    })
}

/// Reads candidates as a digit, a row and a column: `436` is 4 in r3c6.
pub fn candidates(text: &str) -> Vec<Candidate> {
    let read = |word: &str| {
        let digits: Vec<Digit> = word.chars().filter_map(Digit::from_symbol).collect();
        Candidate::new(Shape::CLASSIC.cell(digits[1].index(), digits[2].index()), digits[0])
    };
    text.split_whitespace().map(read).collect()
}

pub fn steps_of(technique: Technique, position: &Position, uniqueness: Uniqueness) -> Vec<Step> {
    all_steps(position, &Options::new(uniqueness).only(&[technique])).steps
}

pub fn agrees(step: &Step, solution: &Puzzle) -> bool {
    let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true)
}

impl Example {
    pub fn position(&self) -> Position {
        let mut position = Position::with_entries(&self.givens, self.values.clues()).unwrap();
        self.removed.iter().for_each(|&candidate| position.eliminate(candidate));
        position
    }

    /// The step that the example is of.
    pub fn step(&self) -> Step {
        let steps = steps_of(self.technique, &self.position(), Uniqueness::Known);
        let step = steps.into_iter().find(|step| {
            step.placements == self.placements && step.eliminations == self.eliminations
        });
        step.unwrap_or_else(|| panic!("no {} step in {}", self.technique, self.values))
    }

    pub fn under(&self, shuffle: &Shuffle) -> Self {
        let [removed, placements, eliminations] =
            [&self.removed, &self.placements, &self.eliminations]
                .map(|list| list.iter().map(|&candidate| shuffle.candidate(candidate)).collect());
        let [givens, values] = [&self.givens, &self.values].map(|grid| shuffle.puzzle(grid));
        Self { givens, values, removed, placements, eliminations, ..self.clone() }
    }
}

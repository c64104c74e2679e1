//! A step as `explain` and `steps` print it. Only the words that are printed are ever said.

use nonet_engine::explain::{Account, effects, notation};
use nonet_engine::grid::{Candidate, Level, Position};
use nonet_engine::phrase;
use nonet_engine::proof::{Step, Technique};
use nonet_engine::words::Phrase;
use serde::{Serialize, Serializer};

use crate::batch::Out;
use crate::words;

pub struct Told {
    technique: Technique,
    level: Level,
    placements: Vec<[usize; 3]>,
    eliminations: Vec<[usize; 3]>,
    title: Phrase,
    effects: Phrase,
    lines: Vec<(usize, Phrase)>,
    notation: Option<String>,
}

#[derive(Serialize)]
struct Object<'a> {
    technique: Technique,
    name: String,
    level: Level,
    text: String,
    notation: Option<&'a str>,
    placements: &'a [[usize; 3]],
    eliminations: &'a [[usize; 3]],
}

impl Told {
    pub fn new(position: &Position, step: &Step) -> Self {
        let shape = position.shape();
        let Account { title, lines, .. } = Account::of(position, step);
        let triple = |&Candidate { cell, digit }: &Candidate| {
            [shape.row_of(cell) + 1, shape.column_of(cell) + 1, digit.value().into()]
        };
        Self {
            technique: step.technique,
            level: step.level,
            placements: step.placements.iter().map(triple).collect(),
            eliminations: step.eliminations.iter().map(triple).collect(),
            title,
            effects: effects(shape, step),
            lines,
            notation: notation(shape, step),
        }
    }

    /// Prints `steps` as a numbered list, with a line for each inference unless `brief`.
    pub fn list(steps: &[Self], brief: bool, out: &mut Out) {
        for (Self { title, effects, lines, notation, .. }, number) in steps.iter().zip(1_usize..) {
            out.say(0, &phrase!("command-step-heading", number, title, effects));
            for (depth, line) in lines.iter().filter(|_| !brief) {
                out.say(2 * (depth + 2), line);
            }
            if let Some(notation) = notation.as_ref().filter(|_| !brief) {
                out.say(4, &phrase!("command-step-notation", notation));
            }
        }
    }
}

impl Serialize for Told {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let title = words::say(&self.title);
        let lines: Vec<_> = self.lines.iter().map(|(_, line)| line).collect();
        let object = Object {
            technique: self.technique,
            name: title.to_string(),
            level: self.level,
            text: words::text(&phrase!("command-step-text", title, lines)),
            notation: self.notation.as_deref(),
            placements: &self.placements,
            eliminations: &self.eliminations,
        };
        object.serialize(serializer)
    }
}

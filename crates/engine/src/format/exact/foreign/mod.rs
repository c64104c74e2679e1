//! Whether another program's puzzle is all in its data. A setter can add a rule, or change one, with
//! only a drawing or a sentence.

mod heading;
mod prose;

pub use heading::{kind_in, under_heading, variant_in};
use prose::{kinds_of, leave_to_repeat, normalised, says_more, words};

use crate::format::entry::Read;
use crate::format::{Entry, MAX_LINK_BYTES, text, write_link};
use crate::grid::{Digit, Puzzle};
use crate::phrase;
use crate::rules::{Drawn, Kind, Mark, Mix, Rule, Trace, Unknown};
use crate::solve::{Solver, Verdict};

/// A 9x9 that lacks a rule shows two solutions long before this.
const GUESSES: u64 = 20_000;

/// All that a source says of a puzzle's rules.
#[derive(Default)]
pub struct Found {
    pub rules: Vec<Rule>,
    /// The names of rules that Nonet lacks.
    pub strange: Vec<String>,
    /// The drawings that repeat no rule.
    pub drawings: Vec<Mark>,
    /// Tinted cells, which are often only for show.
    pub shading: Vec<Mark>,
    /// Whether it has a picture behind it, which is only linked to.
    pub has_picture: bool,
    pub prose: String,
    pub answer: Vec<Digit>,
}

/// Where an unknown rule shows, and any word that gives it away.
type Sign = (Trace, String);

impl Found {
    /// `entry` under the rules, with an [`Unknown`] one if they cannot be all that there is.
    pub fn settle(mut self, entry: Entry) -> Read {
        if self.answer.len() != entry.puzzle.values().len() {
            self.answer.clear();
        }
        let known = entry.clone().under(self.rules.clone());
        let doubt = self.doubt(known.as_ref().ok().map(|it| &it.puzzle), &entry.title);
        let is_described = says_more(&self.prose.to_ascii_lowercase());
        let Self { mut rules, shading, drawings, prose, answer, .. } = self;
        let marks = [shading, drawings].concat();
        // A tint alone must not make a classic into a variant.
        let is_variant = known.as_ref().is_ok_and(|it| !it.puzzle.rules().is_classic());
        if doubt.is_none() && (marks.is_empty() || !is_variant) {
            let entry = known?;
            return Ok(if !marks.is_empty() {
                entry.remarked(phrase!("read-tints-left-out"))
            } else if !is_variant && is_described && lacks_a_rule(&entry.puzzle) == Some(true) {
                entry.remarked(phrase!("read-prose-left-out"))
            } else {
                entry
            });
        }
        rules.extend((!marks.is_empty()).then(|| Drawn::new(marks).into()));
        let prose = text::prose(&prose);
        rules.extend(doubt.map(|(trace, names)| Unknown { trace, names, prose, answer }.into()));
        // Some of a link is left for the player's progress.
        let fits = |entry: &Entry| write_link(&entry.puzzle).len() <= MAX_LINK_BYTES * 3 / 4;
        Ok(Some(entry.under(rules)?).filter(fits).ok_or_else(|| phrase!("rules-too-much-drawn"))?)
    }

    /// Why the data is not the whole puzzle. `known` is what it makes by itself, unless that is faulty.
    fn doubt(&self, known: Option<&Puzzle>, title: &str) -> Option<Sign> {
        if !self.strange.is_empty() {
            let names = crate::sort::distinct(&self.strange).into_iter().take(8);
            let names: Vec<_> = names.map(|it| text::excerpt(it)).collect();
            return Some((Trace::Data, names.join(", ")));
        }
        let mix = Mix::of(known.map_or_else(Default::default, Puzzle::shape), &self.rules);
        let prose = normalised(&self.prose);
        let (plain, repeats) = (self.plain_sign(&prose, mix), leave_to_repeat(&prose));
        let Some(puzzle) = known else { return plain.or(repeats) };
        let is_bare = plain.is_none() && prose.is_empty() && self.shading.is_empty();
        if is_bare {
            return None;
        }
        if puzzle.rules().is_classic() {
            // Tints are for show, unless something is said that may be about them.
            let is_spoken_of = says_more(&prose) || variant_in(title).is_some();
            let tints =
                (!self.shading.is_empty() && is_spoken_of).then(|| (Trace::Tints, String::new()));
            if plain.is_some() || tints.is_some() || self.shading.is_empty() {
                return plain.or(tints);
            }
        }
        let answer = self.answer.iter().copied().map(Some).collect();
        let is_belied =
            Puzzle::from_values(puzzle.shape(), answer).is_some_and(|it| !it.solves(puzzle));
        let is_described = is_belied && !prose.is_empty() || says_more(&prose);
        let faint = (repeats.filter(|_| mix.has(Kind::Killer)))
            .or_else(|| (!self.shading.is_empty()).then(|| (Trace::Tints, String::new())))
            .or_else(|| is_described.then(|| (Trace::Prose, String::new())));
        let is_plain = plain.is_some();
        let sign = plain.or(faint)?;
        (is_belied || lacks_a_rule(puzzle).unwrap_or(is_plain)).then_some(sign)
    }

    /// A sign that only one solution to the data can outweigh.
    fn plain_sign(&self, prose: &str, mix: Mix) -> Option<Sign> {
        let picture = self.has_picture.then_some(Trace::Picture);
        let drawn = picture.or((!self.drawings.is_empty()).then_some(Trace::Drawings));
        let is_unexplained = |word: &&str| {
            kinds_of(word).is_some_and(|kinds| !kinds.iter().any(|&kind| mix.has(kind)))
        };
        let word = || Some((Trace::Prose, text::excerpt(words(prose).find(is_unexplained)?)));
        drawn.map(|trace| (trace, String::new())).or_else(word)
    }
}

/// Whether `puzzle` has no solution or several, if that is quickly told.
fn lacks_a_rule(puzzle: &Puzzle) -> Option<bool> {
    match Solver::with_budget(GUESSES * 81 / puzzle.values().len() as u64).judge(puzzle) {
        Verdict::GaveUp => None,
        verdict => Some(!matches!(verdict, Verdict::Unique(_))),
    }
}

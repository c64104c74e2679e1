//! Whether another program's puzzle is all in its data. A setter can add a rule, or change one, with
//! only a drawing or a sentence.

use super::under;
use crate::format::{Entry, text};
use crate::grid::{Digit, Puzzle};
use crate::rules::{Drawn, Kind, Mark, Mix, Rule, Trace, Unknown};
use crate::solve::{Solver, Verdict};
use crate::words::Phrase;

/// A puzzle that lacks a rule shows two solutions long before this.
const GUESSES: u64 = 20_000;

/// The starts of words that the classic rules never need, and the kinds of variant that do.
const RULE_WORDS: &[(&str, &[Kind])] = {
    use Kind::*;
    &[
        ("cage killer", &[Killer, LittleKiller]),
        ("sum", &[Killer, LittleKiller, Arrow, Sandwich, RegionSum, Xv]),
        ("diagonal", &[Diagonal, LittleKiller, AntiKing]),
        ("jigsaw irregular", &[Jigsaw]),
        ("disjoint", &[Disjoint]),
        ("shaded window windoku hyper extra", &[Windoku, ExtraRegions, MinMax, Clones]),
        ("knight", &[AntiKnight]),
        ("king", &[AntiKing]),
        ("anti", &[AntiKnight, AntiKing]),
        ("thermo", &[Thermo]),
        ("arrow", &[Arrow, LittleKiller, MinMax]),
        ("consecutive nonconsecutive", &[NonConsecutive, Kropki, Renban]),
        ("odd parity", &[OddEven]),
        ("kropki dot ratio", &[Kropki, NonConsecutive]),
        ("difference", &[Kropki, Whispers]),
        ("sandwich", &[Sandwich]),
        ("outside", &[Sandwich, LittleKiller]),
        ("whisper", &[Whispers]),
        ("renban", &[Renban]),
        ("palindrom", &[Palindrome]),
        ("circle", &[Arrow, Between, Quadruple, OddEven]),
        ("greater", &[GreaterThan, MinMax]),
        ("adjacent touch neighbo orthogonal", &[AntiKing, NonConsecutive, Whispers, MinMax, Xv]),
        ("queen magic fog product multipl entrop", &[]),
    ]
};
/// What only some rules allow.
const REPEATS: [&str; 3] = ["may repeat", "can repeat", "may be repeated"];

/// All that a source says of a puzzle's rules.
#[derive(Default)]
pub(super) struct Found {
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

impl Found {
    /// `entry` under the rules, with an [`Unknown`] one if they cannot be all that there is.
    pub fn settle(mut self, entry: Entry) -> Result<Entry, Phrase> {
        if self.answer.len() != entry.puzzle.values().len() {
            self.answer.clear();
        }
        let known = under(entry.clone(), self.rules.clone());
        let doubt = self.doubt(known.as_ref().ok().map(|it| &it.puzzle));
        let Self { mut rules, shading, drawings, prose, answer, .. } = self;
        let marks = [shading, drawings].concat();
        // A tint alone must not make a classic into a variant.
        let is_variant = known.as_ref().is_ok_and(|it| !it.puzzle.rules().is_classic());
        if doubt.is_none() && (marks.is_empty() || !is_variant) {
            return known;
        }
        rules.extend((!marks.is_empty()).then(|| Drawn::new(marks).into()));
        let prose = text::prose(&prose);
        rules.extend(doubt.map(|(trace, names)| Unknown { trace, names, prose, answer }.into()));
        under(entry, rules)
    }

    /// Why the data is not the whole puzzle. `known` is what it makes by itself, unless that is faulty.
    fn doubt(&self, known: Option<&Puzzle>) -> Option<(Trace, String)> {
        if !self.strange.is_empty() {
            let names = crate::sort::distinct(&self.strange).into_iter().take(8);
            return Some((
                Trace::Data,
                names.map(|it| text::excerpt(it)).collect::<Vec<_>>().join(", "),
            ));
        }
        let shape = known.map_or_else(Default::default, Puzzle::shape);
        let (mix, prose) = (Mix::of(shape, &self.rules), self.prose.to_ascii_lowercase());
        if let Some(words) =
            REPEATS.iter().find(|&&words| !mix.is_modern() && prose.contains(words))
        {
            return Some((Trace::Prose, words.to_string()));
        }
        let drawn = self
            .has_picture
            .then_some(Trace::Picture)
            .or((!self.drawings.is_empty()).then_some(Trace::Drawings));
        let drawn = drawn.map(|trace| (trace, String::new()));
        let sign = drawn.or_else(|| unexplained_word(&prose, mix).map(|it| (Trace::Prose, it)));
        let Some(puzzle) = known.filter(|it| !it.rules().is_classic() || sign.is_none()) else {
            return sign;
        };
        let answer = Puzzle::from_values(shape, self.answer.iter().copied().map(Some).collect());
        let is_belied = answer.is_some_and(|answer| !answer.solves(puzzle));
        let sign = sign
            .or_else(|| (!self.shading.is_empty()).then(|| (Trace::Drawings, String::new())))
            .or_else(|| {
                (is_belied && !prose.is_empty() && mix != Mix::CLASSIC)
                    .then(|| (Trace::Prose, String::new()))
            })?;
        let verdict = Solver::with_budget(GUESSES).judge(puzzle);
        (is_belied || matches!(verdict, Verdict::NoSolution | Verdict::Many(..))).then_some(sign)
    }
}

/// A word of `prose` that speaks of more than the `mix` has.
fn unexplained_word(prose: &str, mix: Mix) -> Option<String> {
    let is_unexplained = |word: &&str| {
        let has_word = |it: &&(&str, _)| it.0.split(' ').any(|start| word.starts_with(start));
        let list = RULE_WORDS.iter().find(has_word);
        *word == "even" && !mix.has(Kind::OddEven)
            || list.is_some_and(|(_, kinds)| !kinds.iter().any(|&kind| mix.has(kind)))
    };
    prose.split(|it: char| !it.is_alphabetic()).find(is_unexplained).map(text::excerpt)
}

//! What a setter's English tells of a puzzle's rules.

use super::Sign;
use crate::rules::{Kind, Trace};

/// Words that the classic rules never need, and the kinds of variant that do. One that ends in a
/// dash is the start of several.
const RULE_WORDS: &[(&str, &[Kind])] = {
    use Kind::*;
    &[
        ("cage caged killer", &[Killer, LittleKiller]),
        ("sum summed summing", &[Killer, LittleKiller, Arrow, Sandwich, RegionSum, Xv]),
        ("diagonal-", &[Diagonal, LittleKiller, AntiKing]),
        ("jigsaw irregular-", &[Jigsaw]),
        ("disjoint", &[Disjoint]),
        (
            "shaded window windoku hyper hypersudoku extra\u{a0}region",
            &[Windoku, ExtraRegions, MinMax, Clones],
        ),
        ("knight antiknight", &[AntiKnight]),
        ("king antiking", &[AntiKing]),
        ("anti", &[AntiKnight, AntiKing]),
        ("thermo-", &[Thermo]),
        ("arrow-", &[Arrow, LittleKiller, MinMax]),
        ("consecutive- nonconsecutive anticonsecutive", &[NonConsecutive, Kropki, Renban]),
        ("odd even parity", &[OddEven]),
        ("kropki dot dotted ratio", &[Kropki, NonConsecutive]),
        ("difference", &[Kropki, Whispers]),
        ("sandwich-", &[Sandwich]),
        ("outside", &[Sandwich, LittleKiller]),
        ("whisper-", &[Whispers]),
        ("renban", &[Renban]),
        ("palindrom-", &[Palindrome]),
        ("circle circled", &[Arrow, Between, Quadruple, OddEven]),
        ("greater", &[GreaterThan, MinMax]),
        ("adjacen- touch- neighbo- orthogonal-", &[AntiKing, NonConsecutive, Whispers, MinMax, Xv]),
        (
            "queen antiqueen magic fog foggy product multiplie- multiply- entrop- slow\u{a0}thermo-",
            &[],
        ),
    ]
};
/// Those that count as one word, which a no-break space makes them.
const PHRASES: [&str; 2] = ["extra region", "slow thermo"];
const NO_BREAK: &str = "\u{a0}";
/// What only some rules allow.
const REPEATS: [&str; 3] = ["may repeat", "can repeat", "may be repeated"];

/// `prose` in lower case, with each of the [`PHRASES`] as one word.
pub(super) fn normalised(prose: &str) -> String {
    let prose = prose.to_ascii_lowercase().replace(NO_BREAK, " ");
    PHRASES.iter().fold(prose, |prose, it| prose.replace(it, &it.replace(' ', NO_BREAK)))
}

pub(super) fn leave_to_repeat(prose: &str) -> Option<Sign> {
    REPEATS.iter().find(|&&it| prose.contains(it)).map(|&it| (Trace::Prose, it.to_owned()))
}

/// Whether `prose` has a sentence that is about neither the classic rules nor a known variant's.
pub(super) fn says_more(prose: &str) -> bool {
    let is_classic = |it: &str| {
        it.contains("sudoku") || ["row", "column", "box"].iter().all(|word| it.contains(word))
    };
    let is_known = |it: &str| is_classic(it) || words(it).any(|word| kinds_of(word).is_some());
    prose.split(['.', '\n']).any(|sentence| words(sentence).count() > 3 && !is_known(sentence))
}

pub(super) fn words(prose: &str) -> impl Iterator<Item = &str> {
    prose
        .split(|it: char| !it.is_alphabetic() && !NO_BREAK.contains(it))
        .filter(|word| !word.is_empty())
}

/// The kinds of variant that need `word`, if the classic rules never do.
pub(super) fn kinds_of(word: &str) -> Option<&'static [Kind]> {
    let is_word = |listed: &str| match listed.strip_suffix('-') {
        Some(start) => word.starts_with(start),
        None => word.strip_prefix(listed).is_some_and(|ending| matches!(ending, "" | "s")),
    };
    RULE_WORDS.iter().find(|(words, _)| words.split(' ').any(is_word)).map(|(_, kinds)| *kinds)
}

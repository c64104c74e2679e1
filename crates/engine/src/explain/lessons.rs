//! A short lesson for each technique.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::proof::Technique;
use crate::words::Phrase;

/// A technique in general terms.
///
/// ```
/// use nonet_engine::explain::lesson;
/// use nonet_engine::proof::Technique;
///
/// assert!(lesson(Technique::NakedSingle).idea.contains("one digit"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The pattern, in one sentence.
    pub idea: &'static str,
    /// Why it works, and what it yields.
    pub reasoning: &'static str,
    /// How to find one.
    pub spotting: &'static str,
    /// The technique to learn first.
    pub builds_on: Option<Technique>,
}

/// The lesson for `technique`, in English.
pub fn lesson(technique: Technique) -> Lesson {
    static ENGLISH: LazyLock<BTreeMap<Technique, [String; 3]>> = LazyLock::new(|| {
        let said = |&it| (it, lesson_phrases(it).map(|phrase| phrase.to_string()));
        Technique::ALL.iter().map(said).collect()
    });
    let [idea, reasoning, spotting] = &ENGLISH[&technique];
    Lesson { idea, reasoning, spotting, builds_on: builds_on(technique) }
}

/// The idea, reasoning and spotting of a [`Lesson`], to say in any language.
pub fn lesson_phrases(technique: Technique) -> [Phrase; 3] {
    [".idea", ".reasoning", ".spotting"]
        .map(|part| Phrase::of_family("lesson", &[technique.id(), part].concat()))
}

/// The technique to learn before `technique`.
pub fn builds_on(technique: Technique) -> Option<Technique> {
    technique.builds_on()
}

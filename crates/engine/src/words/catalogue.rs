use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::functions::{self, Joint};
use super::speaker::{Speaker, houses};
use super::{COMMON, ENGINE, Language, Phrase, Sentence, Value, language};
use crate::grid::{HouseKind, Shape};
use crate::phrase;

pub(super) type Bundle = FluentBundle<FluentResource>;

/// The largest number that a language may write as a word.
const MOST_SPELT: usize = 10;

/// Fluent's numbers are floats, which would round any from here on.
const FIRST_INEXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// The messages of one language.
///
/// ```
/// use nonet_engine::grid::Puzzle;
/// use nonet_engine::words::{Catalogue, Span};
///
/// let puzzle: Puzzle = "11..............".parse()?;
/// let clash = Catalogue::english().say(&puzzle.conflicts()[0].phrase(puzzle.rules()));
/// assert_eq!(clash.to_string(), "1 is twice in row 1: r1c1 and r1c2");
/// assert_eq!(clash.spans().iter().filter(|span| matches!(span, Span::Cell(..))).count(), 2);
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
pub struct Catalogue {
    bundle: Bundle,
    /// For each [`Joint`], what goes between the items of a list, and before the last.
    joints: Vec<[String; 2]>,
    /// By kind and number, each said when first wanted: nearly every sentence of a step has one.
    house_names: Vec<[OnceLock<String>; Shape::MAX_SIZE]>,
}

impl Catalogue {
    /// Reads `parts`, each a Fluent file, on top of [`COMMON`]. A message with a fault is left out.
    pub fn new(language: Language, parts: &[&str]) -> Self {
        Self::of_parts(language, &[&[COMMON], parts].concat())
    }

    /// The same, for `parts` that have what they need of the common one, as a whole
    /// [translation](Language::translation) has.
    pub fn of_parts(language: Language, parts: &[&str]) -> Self {
        let mut bundle = Bundle::new_concurrent(language.tag().parse().into_iter().collect());
        // The marks are for mixing directions of writing, and would end up in files and pipes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| functions::whole_number(value)));
        bundle.set_transform((language == Language::Pseudo).then_some(language::accented));
        for &part in parts {
            let resource = FluentResource::try_new(part.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        let house_names = vec![Default::default(); HouseKind::COUNT];
        let mut catalogue = Self { bundle, joints: Vec::new(), house_names };
        let text = |phrase: Phrase| catalogue.format(&phrase, "").into_owned();
        let thousands = text(phrase!("number-thousands"));
        let small = (0..=MOST_SPELT).map(|number| text(phrase!("number-spelt", number))).collect();
        catalogue.joints = Joint::ALL.map(|joint| joint_phrases(joint).map(text)).into();
        functions::add_to(&mut catalogue.bundle, thousands, small);
        functions::add_form(&mut catalogue.bundle);
        functions::add_term(&mut catalogue.bundle, language);
        catalogue
    }

    /// All that the engine says, in English.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::new(Language::English, ENGINE));
        &ENGLISH
    }

    /// `phrase` in this language. A message that is missing is said as its id.
    pub fn say(&self, phrase: &Phrase) -> Sentence {
        Speaker::new(self).say(phrase)
    }

    /// The phrase's message, with a mark for each gap. Its `form` is the attribute of that name or,
    /// if it is an attribute itself, of its own name and then that one. It need not have it.
    pub(super) fn format<'a>(&'a self, phrase: &'a Phrase, form: &str) -> Cow<'a, str> {
        let (id, name) = phrase.id.split_once('.').unwrap_or((&phrase.id, ""));
        let message = self.bundle.get_message(id);
        let part = |name: &str| match name {
            "" => message.as_ref()?.value(),
            _ => Some(message.as_ref()?.get_attribute(name)?.value()),
        };
        let pattern = match (name, form) {
            (_, "") => None,
            ("", _) => part(form),
            _ => part(&[name, "-", form].concat()),
        };
        let pattern = pattern.or_else(|| part(name));
        debug_assert!(pattern.is_some(), "the catalogue lacks {}", phrase.id);
        let Some(pattern) = pattern else { return phrase.id().into() };
        let mut arguments = FluentArgs::with_capacity(phrase.variables().len());
        for (place, (name, values)) in phrase.variables().enumerate() {
            let argument = match *values {
                [Value::Number(number @ ..FIRST_INEXACT)] => FluentValue::from(number),
                [Value::Number(number)] => functions::list(place, number),
                [Value::Flag(flag)] => FluentValue::from(if flag { "yes" } else { "no" }),
                _ => functions::list(place, values.len() as u64),
            };
            arguments.set(name, argument);
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", phrase.id);
        text
    }

    pub(crate) fn house_name(&self, kind: HouseKind, number: usize) -> &str {
        let name = || self.say(&houses(kind, &[Value::Number(number as u64)])).to_string();
        self.house_names[kind as usize][number - 1].get_or_init(name)
    }

    pub(super) fn joint(&self, joint: Joint, is_last: bool) -> &str {
        &self.joints[joint as usize][usize::from(is_last)]
    }
}

fn joint_phrases(joint: Joint) -> [Phrase; 2] {
    let alike = |phrase: Phrase| [phrase.clone(), phrase];
    match joint {
        Joint::And => [phrase!("list-comma"), phrase!("list-and")],
        Joint::Or => [phrase!("list-comma"), phrase!("list-or")],
        Joint::Alternatives => alike(phrase!("list-alternative")),
        Joint::Commas => alike(phrase!("list-comma")),
        Joint::Semicolons => alike(phrase!("list-semicolon")),
        Joint::Spaces => alike(phrase!("list-space")),
        Joint::Sentences => alike(phrase!("list-sentence")),
        Joint::Plus => alike(phrase!("list-plus")),
    }
}

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use super::{Catalogue, Sentence};
use crate::grid::{Cell, Digit, DigitSet, House, Shape};
use crate::proof::Technique;
use crate::rules::Rules;

/// Makes a [`Phrase`] of a message's id and its values. A lone name stands for `name = name`.
///
/// ```
/// use nonet_engine::grid::Shape;
/// use nonet_engine::phrase;
///
/// let size = Shape::CLASSIC.size();
/// assert_eq!(phrase!("grid-size", size).to_string(), "9×9");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Phrase::new($id)
            $(.with(stringify!($name), &$crate::phrase!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Something to say, in no language yet. It displays in English, if it is one of the engine's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(super) id: Cow<'static, str>,
    /// Each variable's name, and where its values are in `values`.
    variables: Vec<(&'static str, Range<usize>)>,
    values: Vec<Value>,
    pub(super) grid: Option<Rules>,
}

impl Phrase {
    /// The message `id`, or its attribute if written `id.attribute`. Prefer [`phrase!`], which the
    /// catalogue's tests can find.
    #[doc(hidden)]
    pub const fn new(id: &'static str) -> Self {
        Self { id: Cow::Borrowed(id), variables: Vec::new(), values: Vec::new(), grid: None }
    }

    /// One of a family of messages: `family-member`.
    #[doc(hidden)]
    pub fn of_family(family: &str, member: &str) -> Self {
        Self { id: [family, "-", member].concat().into(), ..Self::new("") }
    }

    /// Gives the message's variable `name` its value, or its list of them.
    #[must_use]
    #[doc(hidden)]
    pub fn with(mut self, name: &'static str, values: &dyn Values) -> Self {
        let start = self.values.len();
        values.add_to(&mut self.values);
        self.variables.push((name, start..self.values.len()));
        self
    }

    /// Says which grid its cells and houses are in, and those of the phrases within it. A shape
    /// will do for cells, but only its rules know all of a variant's houses.
    #[must_use]
    #[doc(hidden)]
    pub fn on(self, grid: impl Into<Rules>) -> Self {
        Self { grid: Some(grid.into()), ..self }
    }

    /// The message's id.
    #[doc(hidden)]
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name and values of each variable, in the order in which they were given.
    pub(super) fn variables(&self) -> impl ExactSizeIterator<Item = (&'static str, &[Value])> {
        self.variables.iter().map(|(name, range)| (*name, &self.values[range.clone()]))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Catalogue::english().say(self).fmt(f)
    }
}

/// What can fill a variable of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A cell, by its name. It needs [`Phrase::on`].
    Cell(Cell),
    /// A house, by its kind and number. It needs [`Phrase::on`].
    House(House),
    /// A digit, in whatever symbols the reader has chosen.
    Digit(Digit),
    /// A technique, by its name.
    Technique(Technique),
    /// A number, which can choose a plural form.
    Number(u64),
    /// Figures with a point in them, which some languages write as a comma.
    Decimal(String),
    /// A condition, which chooses between the variants `[yes]` and `[no]`.
    Flag(bool),
    /// Text that no language changes, such as what someone typed.
    Text(String),
    /// Another message.
    Phrase(Phrase),
    /// Words that have been said already, in the same language.
    Sentence(Sentence),
}

/// A [`Value`], or a list of them.
pub trait Values {
    /// Appends the values to `list`.
    fn add_to(&self, list: &mut Vec<Value>);
}

macro_rules! one_value {
    ($($type:ty: |$it:ident| $value:expr;)*) => {$(
        impl Values for $type {
            fn add_to(&self, list: &mut Vec<Value>) {
                let $it = self;
                list.push($value);
            }
        }
    )*};
}

one_value! {
    Value: |value| value.clone();
    Cell: |cell| Value::Cell(*cell);
    House: |house| Value::House(*house);
    Digit: |digit| Value::Digit(*digit);
    Shape: |shape| Value::Text(shape.to_string());
    Technique: |technique| Value::Technique(*technique);
    u8: |number| Value::Number((*number).into());
    u32: |number| Value::Number((*number).into());
    u64: |number| Value::Number(*number);
    u16: |number| Value::Number((*number).into());
    usize: |number| Value::Number(*number as u64);
    bool: |flag| Value::Flag(*flag);
    char: |letter| Value::Text(letter.to_string());
    str: |text| Value::Text(text.to_owned());
    String: |text| Value::Text(text.clone());
    Phrase: |phrase| Value::Phrase(phrase.clone());
    Sentence: |sentence| Value::Sentence(sentence.clone());
}

impl Values for DigitSet {
    fn add_to(&self, list: &mut Vec<Value>) {
        list.extend(self.iter().map(Value::Digit));
    }
}

impl<T: Values + ?Sized> Values for &T {
    fn add_to(&self, list: &mut Vec<Value>) {
        T::add_to(self, list);
    }
}

impl<T: Values> Values for [T] {
    fn add_to(&self, list: &mut Vec<Value>) {
        self.iter().for_each(|item| item.add_to(list));
    }
}

impl<T: Values, const N: usize> Values for [T; N] {
    fn add_to(&self, list: &mut Vec<Value>) {
        self[..].add_to(list);
    }
}

impl<T: Values> Values for Vec<T> {
    fn add_to(&self, list: &mut Vec<Value>) {
        self[..].add_to(list);
    }
}

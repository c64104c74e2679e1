use nonet_engine::drawing::Sign;
use nonet_engine::grid::{Digit, Shape};
use nonet_engine::rules::Rules;
use serde::{Deserialize, Serialize};

/// The outline and the colour of each shape.
const SHAPES: [(&str, &str); 9] = [
    ("M2 50a48 48 0 0 1 96 0a48 48 0 0 1-96 0z", "#d8433b"),
    ("M50 2l50 92H0z", "#c96a00"),
    ("M8 8h84v84H8z", "#3877e0"),
    ("M50 0l50 50-50 50L0 50z", "#2c9447"),
    ("M50 0l13 34 37 3-29 23 10 37-31-21-31 21 10-37L0 37l37-3z", "#a88400"),
    ("M34 2h32v32h32v32H66v32H34V66H2V34h32z", "#9460dc"),
    ("M6 4h88L60 50l34 46H6l34-46z", "#0b929c"),
    ("M0 80a50 60 0 0 1 100 0z", "#d1479b"),
    (
        "M0 50a50 50 0 0 1 100 0a50 50 0 0 1-100 0zm22 0a28 28 0 0 0 56 0a28 28 0 0 0-56 0z",
        "#7d8492",
    ),
];

/// How digits are shown and typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Symbols {
    /// 1-9, then A-P.
    #[default]
    Digits,
    /// 1-25.
    Numbers,
    /// A-Y.
    Letters,
    /// Coloured shapes, of which there are nine.
    Shapes,
}

impl Symbols {
    /// These symbols, if a grid of this shape has enough of them.
    pub fn at(self, shape: Shape) -> Self {
        if self == Self::Shapes && shape.size() > 9 { Self::Digits } else { self }
    }

    /// The same for a puzzle, whose sums can only be made of numbers.
    pub fn under(self, rules: &Rules) -> Self {
        if rules.needs_numbers() { Self::for_sums(rules.shape()) } else { self.at(rules.shape()) }
    }

    /// Figures, with no letters among them.
    pub fn for_sums(shape: Shape) -> Self {
        if shape.size() > 9 { Self::Numbers } else { Self::Digits }
    }

    /// `digit` in a sentence or a label. A shape goes by its number.
    pub fn text(self, digit: Digit) -> String {
        match self {
            Self::Digits | Self::Shapes => digit.to_string(),
            Self::Numbers => digit.value().to_string(),
            Self::Letters => char::from(b'A' + digit.index() as u8).to_string(),
        }
    }

    /// `digit` in a drawing.
    pub fn sign(self, digit: Digit) -> Sign {
        match SHAPES.get(digit.index()).filter(|_| self == Self::Shapes) {
            Some(&(path, colour)) => Sign::Shape { path, colour },
            None => Sign::Text(self.text(digit)),
        }
    }

    /// The digit that an ASCII letter stands for.
    pub(crate) fn digit_of_letter(self, letter: char) -> Option<Digit> {
        match self {
            Self::Letters => Digit::new((letter.to_digit(36)? as u8).checked_sub(9)?),
            _ => Digit::from_symbol(letter),
        }
    }
}

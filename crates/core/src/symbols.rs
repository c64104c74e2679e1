use nonet_engine::grid::{Digit, Shape};

/// How digits are shown and typed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

    /// `digit` in a sentence or a label. A shape goes by its number.
    pub fn text(self, digit: Digit) -> String {
        match self {
            Self::Digits | Self::Shapes => digit.to_string(),
            Self::Numbers => digit.value().to_string(),
            Self::Letters => char::from(b'A' + digit.index() as u8).to_string(),
        }
    }

    /// The digit that an ASCII letter stands for.
    pub fn digit_of_letter(self, letter: char) -> Option<Digit> {
        match self {
            Self::Letters => Digit::new((letter.to_digit(36)? as u8).checked_sub(9)?),
            _ => Digit::from_symbol(letter),
        }
    }
}

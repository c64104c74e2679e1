use nonet_engine::phrase;
use nonet_engine::words::Phrase;

/// What a digit does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Digit,
    /// Notes of one kind or, while candidates are shown, the candidates.
    Note,
    Corner,
    Centre,
    /// Colours cells.
    Colour,
    /// Colours candidates.
    Tint,
    Strong,
    Weak,
    Line,
    Filter,
}

impl Tool {
    pub const MARK_UP: [Self; 6] =
        [Self::Colour, Self::Tint, Self::Strong, Self::Weak, Self::Line, Self::Filter];

    pub fn is_note(self) -> bool {
        matches!(self, Self::Note | Self::Corner | Self::Centre)
    }

    pub fn is_mark_up(self) -> bool {
        Self::MARK_UP.contains(&self)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Digit => phrase!("tool-digit"),
            Self::Note => phrase!("tool-note"),
            Self::Corner => phrase!("tool-corner"),
            Self::Centre => phrase!("tool-centre"),
            Self::Colour => phrase!("tool-colour"),
            Self::Tint => phrase!("tool-tint"),
            Self::Strong => phrase!("tool-strong"),
            Self::Weak => phrase!("tool-weak"),
            Self::Line => phrase!("tool-line"),
            Self::Filter => phrase!("tool-filter"),
        }
    }
}

//! What a board shows and which cells are chosen. It applies no rules: a screen says what each
//! cell shows.

mod label;
mod selection;
mod view;

pub use label::label;
pub use selection::{Pick, Selection};
pub(crate) use view::has_corner_notes;
pub use view::{Anchor, BoardView, CellView, Ink, Remark, Shade};

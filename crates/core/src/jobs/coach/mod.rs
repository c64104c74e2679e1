//! Lessons, the glossary and drills.

mod drill;
mod judge;
mod puzzle;
mod reading;

pub use drill::{DealDrill, Dealt};
pub use judge::{Grade, JudgeAnswer, Judgement};
pub use puzzle::SetPuzzle;
pub use reading::{FindExample, ReadGlossary, ReadLessons};

use super::Call;

pub(super) fn serve(call: &Call<'_>) -> bool {
    call.answer::<ReadLessons>()
        || call.answer::<ReadGlossary>()
        || call.answer::<FindExample>()
        || call.answer::<DealDrill>()
        || call.answer::<JudgeAnswer>()
        || call.answer::<SetPuzzle>()
}

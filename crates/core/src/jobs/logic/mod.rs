//! Hints, walkthroughs and lessons.

mod hint;
mod learn;
mod notes;
mod scene;
mod walk;

pub use hint::{Action, FindHint, Hint, Onward};
pub use learn::{FindExample, ReadLessons};
pub(super) use notes::ruled_out;
pub use scene::{Caption, Scene};
pub use walk::{Item, ListPath, ListSteps, Listing, ShowStep};

use super::Call;

pub(super) fn serve(call: &Call<'_>) -> bool {
    call.answer::<FindHint>()
        || call.answer::<ListPath>()
        || call.answer::<ListSteps>()
        || call.answer::<ShowStep>()
        || call.answer::<ReadLessons>()
        || call.answer::<FindExample>()
}

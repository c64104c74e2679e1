//! Hints, walkthroughs and lessons.

mod hint;
mod learn;
mod scene;
mod walk;

pub use hint::{Action, Deed, FindHint, Hint};
pub(super) use hint::{options_for, players_position};
pub use learn::{FindExample, ReadLessons};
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

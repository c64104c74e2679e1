//! Reading and writing files. Puzzles cross as the app's own links, which hold their progress too.

mod export;
mod import;

pub use export::{Export, Written};
pub use import::{Found, Import, Listed};

use super::Call;

pub(super) fn serve(call: &Call<'_>) -> bool {
    call.answer::<Import>() || call.answer::<Export>()
}

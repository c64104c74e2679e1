//! How two saves of one puzzle stand to each other.

use nonet_engine::game::Save;

use crate::storage::is_finished;

/// Whether `later` is the game `earlier`, with all of its moves, its time and its hints.
pub fn covers(later: &Save, earlier: &Save) -> bool {
    if is_finished(&earlier.game) {
        // A result is a record of its own, even if another game took the same moves. Its history
        // is no guide, since full storage may have cost it that.
        let result = |it: &Save| (it.played_at, it.elapsed_ms, it.hinted, it.game.values());
        return result(later) == result(earlier);
    }
    later.game.continues(&earlier.game)
        && later.elapsed_ms >= earlier.elapsed_ms
        && later.hinted >= earlier.hinted
        && later.hints >= earlier.hints
}

/// The game that covers both, if they are one game at two moments.
pub fn joined(ours: &Save, theirs: &Save) -> Option<Save> {
    let (further, other) =
        if theirs.game.continues(&ours.game) { (theirs, ours) } else { (ours, theirs) };
    let mut joined = further.clone();
    joined.complete_from(other);
    if !is_finished(&joined.game) {
        joined.played_at = joined.played_at.max(other.played_at);
    }
    (covers(&joined, ours) && covers(&joined, theirs)).then_some(joined)
}

//! A path with few and plain steps, each of which the rest needs.
//!
//! Singles are free, so a route is only the steps between them. The easiest path gives the first
//! route. The next comes from taking, each time, the step that does the most for its length, and
//! others from leaving the best so far at one of its steps. The cheapest wins.

mod cost;
mod route;
mod scout;
mod stage;

use std::ops::ControlFlow;

use route::Route;
use scout::Scout;
use serde::{Deserialize, Serialize};
use stage::{Stage, is_single};

use super::{Options, Path, path_with_progress};
use crate::grid::Position;
use crate::phrase;
use crate::proof::Technique;
use crate::words::Phrase;

/// The most times to leave the best route, and the work that may go into doing so.
const DETOURS: usize = 8;
const DETOUR_BUDGET: u64 = 200_000_000;

/// How far the search for a short path has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shortening {
    /// The steps beyond singles in the best whole path so far, once there is one.
    pub best: Option<usize>,
    /// The steps beyond singles in the path that is being tried.
    pub trying: usize,
}

impl Shortening {
    /// The same in words, to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match self.best {
            None => phrase!("short-first-path", steps = self.trying),
            Some(best) => phrase!("short-another-path", best, steps = self.trying),
        }
    }
}

/// A path from `start` with as few and as plain steps beyond singles as can be found, and none that
/// the rest can do without.
///
/// It needs no harder technique than the easiest [`path`](super::path()) does, except that patterns
/// may stand in for what-ifs. If that path does not reach a solution, it is returned as it is. The
/// budget covers it, and as much again the search for a shorter one. `progress` may break to settle
/// for the best so far.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use nonet_engine::grid::Position;
/// use nonet_engine::logic::{Options, path, short_path};
///
/// let line = "....4.2....2..79.19......87....5.3.9...4.3...8.6.2....35......26.87..1....7.8....";
/// let (start, options) = (Position::new(&line.parse()?).expect("no clash"), Options::default());
/// let short = short_path(&start, &options, &mut |_| ControlFlow::Continue(()));
/// assert!(short.is_solved() && short.steps.len() < path(&start, &options).steps.len());
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
pub fn short_path(
    start: &Position,
    options: &Options,
    progress: &mut dyn FnMut(Shortening) -> ControlFlow<()>,
) -> Path {
    let mut trying = 0;
    let easiest = path_with_progress(start, options, &mut |_, step| {
        trying += usize::from(!is_single(step.technique));
        progress(Shortening { best: None, trying })
    });
    let Some(hardest) = easiest.hardest().filter(|&it| easiest.is_solved() && !is_single(it))
    else {
        return easiest;
    };
    let mut best = Route::new(Stage::new(start, options.uniqueness));
    best.extend(easiest.steps.iter().filter(|step| !is_single(step.technique)));
    let techniques = within_reach(start, options, hardest);
    let mut scout = Scout::new(start.givens(), options, &techniques);
    scout.prune(&mut best);
    for detour in 0..=DETOURS {
        let (kept, shortest) = (detour.saturating_sub(1), Some(best.steps.len()));
        let Some(left_out) = best.steps.get(kept) else { break };
        let mut is_stopped = false;
        let route = scout.finish(
            best.first_steps(kept),
            Some(left_out).filter(|_| detour > 0),
            &mut |trying| {
                is_stopped = progress(Shortening { best: shortest, trying }).is_break();
                !is_stopped
            },
        );
        best = route.filter(|route| route.cost() < best.cost()).unwrap_or(best);
        if is_stopped {
            break;
        }
        scout.spend_at_most(DETOUR_BUDGET);
    }
    best.path(start, options).filter(Path::is_solved).unwrap_or(easiest)
}

fn within_reach(start: &Position, options: &Options, hardest: Technique) -> Vec<Technique> {
    use Technique::{DoubleExocet, JuniorExocet, Msls, Nishio, SkLoop};
    let is_pattern = |it| matches!(it, SkLoop | DoubleExocet | JuniorExocet | Msls);
    let is_fair = |it| it <= hardest || hardest >= Nishio && is_pattern(it);
    options.techniques(start.rules()).filter(|&it| !is_single(it) && is_fair(it)).collect()
}

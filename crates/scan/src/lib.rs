//! Reads a printed Sudoku from a photo or a screenshot.
//!
//! ```
//! use nonet_scan::{Picture, Refusal, scan};
//!
//! let blank_page = Picture::from_grey(300, 200, &[255; 300 * 200]).expect("one byte a pixel");
//! assert_eq!(scan(&blank_page), Err(Refusal::NoGrid));
//! ```
//!
//! A picture goes through the modules in this order:
//!
//! | Module | Gives |
//! |---|---|
//! | `outline` | four-sided shapes that may be grids |
//! | `mesh` | the crossings of the lines in such a shape, if it has them |
//! | `cell`, `network` | the odds of what each cell holds |
//! | `settle` | the likeliest digits that make a puzzle, and those that are in doubt |
//!
//! A scan calls nothing in the engine, so that the app can fetch this crate as one small file.
//!
//! The items that are hidden from this documentation, and the serialised form of every type, are
//! for the app alone and may change in any release.

mod cell;
mod geometry;
mod mesh;
mod network;
mod outcome;
mod outline;
mod picture;
mod reading;
mod settle;
mod solutions;

#[doc(hidden)]
pub use geometry::Point;
pub use outcome::{Reading, Refusal, Trouble};
pub use picture::Picture;

use geometry::Quad;
use mesh::Mesh;
use nonet_engine::grid::{Digit, Puzzle, Shape};
use solutions::Layout;

/// The most bytes in a picture's file.
pub const MAX_FILE_BYTES: u64 = 50_000_000;
/// The most pixels in a picture before it is shrunk.
pub const MAX_PIXELS: u64 = 110_000_000;

/// The most grids that are read in one picture.
const MOST_GRIDS: usize = 12;
/// How many ways of seeing one grid are read, until one gives a sound puzzle.
const TRIES: usize = 4;

/// Every puzzle in `picture`, across the page and then down, or why there is none. A full grid,
/// such as yesterday's solution, comes after the puzzles.
pub fn scan(picture: &Picture) -> Result<Vec<Reading>, Refusal> {
    let mut meshes = Mesh::all(picture, &outline::all(picture));

    let mut outcomes = Vec::new();
    while let Some(best) = take_best(&mut meshes, |_| true).filter(|_| outcomes.len() < MOST_GRIDS)
    {
        let outline = best.outline();
        let is_rival = |mesh: &Mesh| mesh.outline().overlaps(&outline);
        let mut outcome = reading::read(picture, &best);
        for _ in 1..TRIES {
            if outcome.as_ref().is_ok_and(Reading::is_sound) {
                break;
            }
            let Some(rival) = take_best(&mut meshes, is_rival) else { break };
            outcome = Some(reading::read(picture, &rival))
                .filter(|it| {
                    it.as_ref()
                        .is_ok_and(|it| it.trouble.is_none() && it.size >= best.size().min(9))
                })
                .unwrap_or(outcome);
        }
        meshes.retain(|mesh| !is_rival(mesh));
        // Lines of text can pass for a faint grid, and letters for handwriting.
        let outcome =
            outcome.map_err(|cause| if best.is_clear() { cause } else { Refusal::NoGrid });
        outcomes.push((outline.area(), outcome));
    }
    choose(outcomes)
}

/// The puzzle whose grid has these corners, which go clockwise and need not be exact.
#[doc(hidden)]
pub fn scan_within(picture: &Picture, corners: [Point; 4]) -> Result<Reading, Refusal> {
    let outline = Quad::new(corners).ok_or(Refusal::NoGrid)?;
    reading::read(picture, &Mesh::nearest(picture, &outline))
}

/// The boxes with which the digits of `puzzle` make exactly one solution, for a reading that has been
/// corrected. There are none above 9x9.
#[doc(hidden)]
pub fn sound_shape(puzzle: &Puzzle) -> Option<Shape> {
    let size = Some(puzzle.shape().size()).filter(|&size| size <= 9)?;
    let digits: Vec<u8> = puzzle.values().iter().map(|it| it.map_or(0, Digit::value)).collect();
    let shape = |it: Layout| {
        Shape::new(it.box_height, size / it.box_height).ok().filter(|it| it.size() == size)
    };
    Layout::all(size).find_map(|it| shape(it).filter(|_| it.has_one_solution(&digits)))
}

fn take_best(meshes: &mut Vec<Mesh>, is_wanted: impl Fn(&Mesh) -> bool) -> Option<Mesh> {
    let wanted = meshes.iter().enumerate().filter(|(_, mesh)| is_wanted(mesh));
    let (best, _) = wanted.max_by(|a, b| a.1.score().total_cmp(&b.1.score()))?;
    Some(meshes.swap_remove(best))
}

/// What to give for the grids of one picture, each with its area. A small one beside a large one
/// is yesterday's solution, or a scrap of the next puzzle.
fn choose(mut grids: Vec<(f32, Result<Reading, Refusal>)>) -> Result<Vec<Reading>, Refusal> {
    let tells = |outcome: &Result<Reading, Refusal>| {
        outcome.as_ref().map_or_else(Refusal::is_final, |_| true)
    };
    let largest =
        grids.iter().filter(|(_, it)| tells(it)).map(|(area, _)| *area).fold(0.0, f32::max);
    let is_sound =
        |outcome: &Result<Reading, Refusal>| outcome.as_ref().is_ok_and(Reading::is_sound);
    grids.retain(|(area, it)| *area > largest * 0.6 || (is_sound(it) && *area > largest * 0.25));
    let (mut readings, mut refusal) = (Vec::new(), None);
    while let Some(first) = (0..grids.len())
        .max_by_key(|&at| (is_sound(&grids[at].1), tells(&grids[at].1), grids[at].0 as u32))
    {
        match grids.swap_remove(first).1 {
            Ok(reading) => readings.push(reading),
            Err(cause) => refusal = refusal.or(Some(cause)),
        }
    }
    let ordered = in_reading_order(readings).ok_or(refusal.unwrap_or(Refusal::NoGrid))?;
    let (mut puzzles, full): (Vec<_>, _) =
        ordered.into_iter().partition(|it| it.digits.contains(&0));
    puzzles.extend(full);
    Ok(puzzles)
}

/// The page may lie at any angle, so the first of `readings`, which is the clearest, says which way
/// is across.
fn in_reading_order(mut readings: Vec<Reading>) -> Option<Vec<Reading>> {
    let [first, right, _, below] = readings.first()?.corners;
    let (across, down) = (right - first, below - first);
    let middle = |it: &Reading| it.corners[0].towards(it.corners[2], 0.5);
    let mut ordered = Vec::new();
    while let Some(foot) = readings.iter().map(|it| across.cross(it.corners[3])).reduce(f32::min) {
        // The top row is of those whose middles are above the highest foot.
        let is_lower = |it: &Reading| across.cross(middle(it)) > foot;
        readings.sort_by_key(|it| (is_lower(it), middle(it).cross(down) as i64));
        let count = readings.partition_point(|it| !is_lower(it));
        ordered.extend(readings.drain(..count.max(1)));
    }
    Some(ordered)
}

//! Lays puzzles out on pages, in millimetres.

use nonet_engine::drawing::Drawing;
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::rules::Rules;
use nonet_engine::words::Phrase;

use crate::jobs::print::{Printable, Qr};
use crate::words::{byline, puzzle_name, statements};

const MARGIN: f32 = 14.0;
const GUTTER: f32 = 9.0;
/// The height of the line of text above a grid, with its space.
const HEADING: f32 = 7.0;
/// On average, as a part of the font's size.
pub const LETTER_WIDTH: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Also its class in the style sheet, which tells the printer.
    pub fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    /// A little short of the true height, so that rounding never spills onto a blank page.
    pub fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0, 296.0),
            Self::Letter => (215.9, 278.4),
        }
    }
}

/// A rectangle on the page.
#[derive(Clone, Copy)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Frame {
    fn square(x: f32, y: f32, side: f32) -> Self {
        Self { x, y, width: side, height: side }
    }
}

/// One grid in its place, with what goes round it.
pub struct Block<'a> {
    pub frame: Frame,
    pub drawing: Drawing,
    /// Above the grid, on the left and on the right.
    pub title: Phrase,
    pub subtitle: Option<Phrase>,
    pub code: Option<(Frame, &'a Qr)>,
    /// A variant's rules, the box below the grid that they are written in, and the size of their font.
    pub rules: Option<(Frame, Phrase, f32)>,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub per_page: usize,
    pub paper: Paper,
    pub with_solutions: bool,
}

impl Layout {
    /// The blocks of each page.
    pub fn pages(self, puzzles: &[Printable]) -> Vec<Vec<Block<'_>>> {
        let mut numbered: Vec<_> = (1..).zip(puzzles).collect();
        let mut pages = self.fill(&numbered, self.per_page, puzzle_block);
        if self.with_solutions {
            let largest = puzzles.iter().map(|it| it.puzzle.shape().size()).max();
            let per_page = match largest.unwrap_or_default() {
                ..=9 => 12,
                10..=16 => 6,
                _ => 2,
            };
            numbered.retain(|(_, it)| it.solution.is_some());
            pages.extend(self.fill(&numbered, per_page, solution_block));
        }
        pages
    }

    fn fill<'a>(
        self,
        numbered: &[(usize, &'a Printable)],
        per_page: usize,
        block: fn(usize, &'a Printable, Frame) -> Block<'a>,
    ) -> Vec<Vec<Block<'a>>> {
        let per_page = per_page.max(1);
        let page = |numbered: &[(usize, &'a Printable)]| {
            let placed = numbered.iter().zip(slots(self.paper, per_page));
            placed.map(|(&(number, it), slot)| block(number, it, slot)).collect()
        };
        numbered.chunks(per_page).map(page).collect()
    }
}

/// The page inside its margins, divided into `count` equal parts in reading order.
fn slots(paper: Paper, count: usize) -> impl Iterator<Item = Frame> {
    let columns = count.isqrt().max(1);
    let share = |length: f32, parts: usize| (length - 2.0 * MARGIN + GUTTER) / parts as f32;
    let (across, down) =
        (share(paper.size().0, columns), share(paper.size().1, count.div_ceil(columns)));
    (0..count).map(move |place| Frame {
        x: MARGIN + across * (place % columns) as f32,
        y: MARGIN + down * (place / columns) as f32,
        width: across - GUTTER,
        height: down - GUTTER,
    })
}

/// Squares for a grid and its code within `slot`, under a heading. The code goes below the grid or
/// beside it, whichever leaves the grid larger.
fn arrange(slot: Frame, code: f32) -> (Frame, Frame) {
    let room = slot.height - HEADING;
    let (if_below, if_beside) = (slot.width.min(room - code), room.min(slot.width - code));
    let side = if_below.max(if_beside);
    let used = if if_below >= if_beside { side } else { side + code };
    let grid = Frame::square(slot.x + (slot.width - used) / 2.0, slot.y + HEADING, side);
    let (right, bottom) = (grid.x + side, grid.y + side);
    let (x, y) =
        if if_below >= if_beside { (right - code, bottom) } else { (right, bottom - code) };
    (grid, Frame::square(x, y, code))
}

fn puzzle_block(number: usize, it: &Printable, slot: Frame) -> Block<'_> {
    // A phone reads modules of a third of a millimetre, and larger ones more easily.
    let module = (slot.height / 400.0).clamp(0.36, 0.55);
    let font = (slot.height / 70.0).max(2.8);
    let height = rules_height(it.puzzle.rules(), slot, font);
    let above = Frame { height: slot.height - height, ..slot };
    let (frame, place) = arrange(above, it.code.as_ref().map_or(0.0, |qr| qr.side as f32 * module));
    let below =
        Frame { y: (frame.y + frame.height).max(place.y + place.height) + 1.0, height, ..slot };
    // A mix has too long a name for the heading, and its rules are stated below.
    let is_mix = it.puzzle.rules().mix().kinds().count() > 1;
    let size = puzzle_name(
        &if is_mix { Puzzle::empty(it.puzzle.shape()) } else { it.puzzle.clone() },
        None,
    );
    let graded = it.level.map(|level| phrase!("print-graded", level = level.phrase(), size));
    Block {
        frame,
        drawing: Drawing::filled(&it.puzzle, &it.puzzle),
        title: byline(&it.credits).unwrap_or_else(|| phrase!("print-puzzle", number)),
        subtitle: graded.or(Some(size)),
        code: it.code.as_ref().map(|code| (place, code)),
        rules: (height > 0.0).then(|| (below, statements(it.puzzle.rules()), font)),
    }
}

/// Room for the rules in words, by a guess at their length in the wordiest language, up to a third of `slot`.
fn rules_height(rules: &Rules, slot: Frame, font: f32) -> f32 {
    const LETTERS_A_RULE: usize = 130;
    let prose = rules.unknown().map_or("", |unknown| &unknown.prose);
    let letters = prose.len().max(LETTERS_A_RULE * rules.statements().len());
    let lines =
        (letters as f32 * LETTER_WIDTH * font / slot.width).ceil() + prose.lines().count() as f32;
    (lines * 1.5 * font).min(slot.height / 3.0)
}

fn solution_block(number: usize, it: &Printable, slot: Frame) -> Block<'_> {
    Block {
        frame: arrange(slot, 0.0).0,
        drawing: Drawing::filled(&it.puzzle, it.solution.as_ref().unwrap_or(&it.puzzle)),
        title: phrase!("print-solution", number),
        subtitle: None,
        code: None,
        rules: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::print::Prepare;
    use crate::testing::{run, said};

    fn overlap(a: Frame, b: Frame) -> bool {
        let crosses = |a: f32, a_length: f32, b: f32, b_length: f32| {
            (a + a_length).min(b + b_length) - a.max(b) > 0.01
        };
        crosses(a.x, a.width, b.x, b.width) && crosses(a.y, a.height, b.y, b.height)
    }

    #[test]
    fn grids_and_codes_stay_apart_and_on_the_page() {
        for paper in [Paper::A4, Paper::Letter] {
            let puzzles = [1, 2, 4, 6].into_iter().flat_map(|count| [(count, 18.0), (count, 36.0)]);
            // Only solutions go twelve to a page, and they have no code.
            for (count, code) in puzzles.chain([(12, 0.0)]) {
                let frames: Vec<Frame> = slots(paper, count)
                    .flat_map(|slot| <[_; 2]>::from(arrange(slot, code)))
                    .collect();
                for (place, &frame) in frames.iter().enumerate() {
                    assert!(frame.x > 13.9 && frame.x + frame.width < paper.size().0 - 13.9);
                    assert!(frame.y > 13.9 && frame.y + frame.height < paper.size().1 - 13.9);
                    assert!(!frames[..place].iter().any(|&other| overlap(frame, other)));
                }
            }
        }
    }

    #[test]
    fn solutions_are_at_the_back_and_only_of_sound_puzzles() {
        let lines = ["1.....2..3.....4", "1...............", "1.....2..3.....4"];
        let puzzles =
            lines.map(|line| (line.parse().unwrap(), format!("https://example.org/#{line}")));
        let puzzles = run(&Prepare(puzzles.into(), Default::default()));
        let pages = Layout { per_page: 2, paper: Paper::A4, with_solutions: true }.pages(&puzzles);
        let headings = |page: &Vec<Block>| {
            let headings = page.iter().flat_map(|it| [Some(&it.title), it.subtitle.as_ref()]);
            headings.flatten().map(said).collect::<Vec<_>>().join(", ")
        };
        assert_eq!(
            pages.iter().map(headings).collect::<Vec<_>>(),
            [
                "Puzzle 1, Beginner · 4×4, Puzzle 2, 4×4",
                "Puzzle 3, Beginner · 4×4",
                "Solution 1, Solution 3"
            ]
        );
    }
}

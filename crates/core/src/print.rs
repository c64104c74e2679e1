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
/// Rows need less, since a heading parts them too.
const ROW_GAP: f32 = 5.0;
/// The height of the line of text above a grid, with its space.
const HEADING: f32 = 7.0;
const SHARED_FONT: f32 = 3.0;
/// In a smaller cell, a sum is hard to read.
const SUMMED_CELL: f32 = 7.5;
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

    /// The page inside its margins.
    fn area(self) -> Frame {
        let (width, height) = self.size();
        Frame { x: MARGIN, y: MARGIN, width: width - 2.0 * MARGIN, height: height - 2.0 * MARGIN }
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
    /// A variant's rules, the box that they are written in, and the size of their font.
    pub rules: Option<(Frame, Phrase, f32)>,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub per_page: usize,
    pub paper: Paper,
    pub with_solutions: bool,
}

/// A puzzle, after its number in the booklet.
type Numbered<'a> = (usize, &'a Printable);

impl Layout {
    /// The blocks of each page.
    pub fn pages(self, puzzles: &[Printable]) -> Vec<Vec<Block<'_>>> {
        let (mut numbered, per_page): (Vec<_>, _) =
            ((1..).zip(puzzles).collect(), self.per_page.max(1));
        let mut pages: Vec<_> = numbered
            .chunks(per_page)
            .map(|page| puzzle_page(page, self.paper.area(), per_page))
            .collect();
        if self.with_solutions {
            numbered.retain(|(_, it)| it.solution.is_some());
            let per_page = solutions_per_page(&numbered);
            pages.extend(numbered.chunks(per_page).map(|page| {
                let placed = page.iter().zip(slots(self.paper.area(), per_page));
                placed.map(|(&(number, it), slot)| solution_block(number, it, slot)).collect()
            }));
        }
        pages
    }
}

/// As many as stay legible, but a few are spread over their page.
fn solutions_per_page(numbered: &[Numbered<'_>]) -> usize {
    let largest = numbered.iter().map(|(_, it)| it.puzzle.shape().size()).max();
    let most = match largest.unwrap_or_default() {
        ..=9 => 12,
        10..=16 => 6,
        _ => 2,
    };
    [1, 2, 4, 6].into_iter().find(|&count| count >= numbered.len()).unwrap_or(most).min(most)
}

/// Rules that all the puzzles share are stated once, at the head of the page.
fn puzzle_page<'a>(page: &[Numbered<'a>], area: Frame, per_page: usize) -> Vec<Block<'a>> {
    let rules = page[0].1.puzzle.rules();
    let words = statements(rules);
    let is_shared =
        per_page > 1 && page.iter().all(|(_, it)| statements(it.puzzle.rules()) == words);
    let height = if is_shared { rules_height(rules, area, SHARED_FONT) } else { 0.0 };
    let rest = Frame { y: area.y + height, height: area.height - height, ..area };
    let placed = page.iter().zip(slots(rest, per_page));
    let mut blocks: Vec<_> =
        placed.map(|(&(number, it), slot)| puzzle_block(number, it, slot, !is_shared)).collect();
    if height > 0.0 {
        blocks[0].rules = Some((Frame { height, ..area }, words, SHARED_FONT));
    }
    blocks
}

/// `area`, divided into `count` equal parts in reading order.
fn slots(area: Frame, count: usize) -> impl Iterator<Item = Frame> {
    let columns = count.isqrt().max(1);
    let across = (area.width + GUTTER) / columns as f32;
    let down = (area.height + ROW_GAP) / count.div_ceil(columns) as f32;
    (0..count).map(move |place| Frame {
        x: area.x + across * (place % columns) as f32,
        y: area.y + down * (place / columns) as f32,
        width: across - GUTTER,
        height: down - ROW_GAP,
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

fn puzzle_block(number: usize, it: &Printable, slot: Frame, with_rules: bool) -> Block<'_> {
    // A phone reads modules of a third of a millimetre, and larger ones more easily.
    let module = (slot.height / 400.0).clamp(0.36, 0.55);
    let font = (slot.height / 70.0).max(2.8);
    let height = if with_rules { rules_height(it.puzzle.rules(), slot, font) } else { 0.0 };
    let above = Frame { height: slot.height - height, ..slot };
    let arranged =
        |code: Option<&Qr>| arrange(above, code.map_or(0.0, |qr| qr.side as f32 * module));
    let drawing = Drawing::filled(&it.puzzle, &it.puzzle);
    // The code gives way where it would squeeze a grid's sums.
    let least = (SUMMED_CELL * it.puzzle.shape().size() as f32).min(arranged(None).0.width);
    let code = it
        .code
        .as_ref()
        .filter(|&qr| !drawing.needs_numbers || arranged(Some(qr)).0.width >= least);
    let (frame, place) = arranged(code);
    let below =
        Frame { y: (frame.y + frame.height).max(place.y + place.height) + 1.0, height, ..slot };
    // A mix has too long a name for the heading, and its rules are stated anyway.
    let is_mix = it.puzzle.rules().mix().kinds().count() > 1;
    let size = puzzle_name(
        &if is_mix { Puzzle::empty(it.puzzle.shape()) } else { it.puzzle.clone() },
        None,
    );
    let graded = it.level.map(|level| phrase!("print-graded", level = level.phrase(), size));
    Block {
        frame,
        drawing,
        title: byline(&it.credits).unwrap_or_else(|| phrase!("print-puzzle", number)),
        subtitle: graded.or(Some(size)),
        code: code.map(|code| (place, code)),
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
        title: match byline(&it.credits) {
            Some(title) => phrase!("print-solution-of", title),
            None => phrase!("print-solution", number),
        },
        subtitle: None,
        code: None,
        rules: None,
    }
}

#[cfg(test)]
mod tests {
    use nonet_engine::game::Credits;
    use nonet_engine::grid::Level;

    use super::*;
    use crate::jobs::print::Prepare;
    use crate::testing::{SMALL, puzzle, run, said, variant};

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
                let frames: Vec<Frame> = slots(paper.area(), count)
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
    fn killers_share_their_rules_and_keep_their_codes_only_while_the_sums_stay_legible() {
        let killer = (variant("killer", 9, Level::Easy), "x".repeat(200));
        let puzzles = vec![run(&Prepare(vec![killer], Credits::default())).remove(0); 6];
        for paper in [Paper::A4, Paper::Letter] {
            for (per_page, has_codes) in [(4, true), (6, false)] {
                let page =
                    Layout { per_page, paper, with_solutions: false }.pages(&puzzles).remove(0);
                let rules: Vec<_> = page.iter().flat_map(|it| &it.rules).collect();
                assert_eq!(rules.len(), 1);
                for block in &page {
                    assert!(
                        block.frame.width > 9.0 * SUMMED_CELL && !overlap(block.frame, rules[0].0)
                    );
                    assert_eq!(block.code.is_some(), has_codes);
                }
            }
        }
    }

    #[test]
    fn a_single_solution_fills_its_page_under_the_puzzles_title() {
        let puzzles =
            run(&Prepare(vec![(puzzle(SMALL), String::new())], Credits::new("Orbit", "")));
        let pages = Layout { per_page: 1, paper: Paper::A4, with_solutions: true }.pages(&puzzles);
        assert_eq!(said(&pages[1][0].title), "Solution: Orbit");
        assert_eq!(pages[1][0].frame.width, pages[0][0].frame.width);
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

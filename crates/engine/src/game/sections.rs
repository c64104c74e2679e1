//! What each section of a save holds. A section never changes: what is new gets a new tag.

use super::codec::{DecodeError, Reader, Writer};
use super::{Change, Game, Marks, Save};
use crate::grid::{Cell, Digit, Level, Puzzle, Shape};
use crate::solve::Verdict;

pub(super) struct Section {
    pub tag: u64,
    pub write: fn(&Save, &mut Writer),
    pub read: fn(&mut Save, &mut Reader) -> Result<(), DecodeError>,
}

pub(super) const PUZZLE: u64 = 1;

/// In the order in which they are read, as each may build on those before it.
pub(super) const SECTIONS: &[Section] = &[
    Section { tag: PUZZLE, write: write_puzzle, read: read_puzzle },
    Section { tag: 2, write: write_state, read: read_state },
    Section { tag: 3, write: write_writers, read: read_writers },
    Section { tag: 4, write: write_log, read: read_log },
    Section { tag: 5, write: write_times, read: read_times },
    Section { tag: 6, write: write_verdict, read: read_verdict },
];

/// Format 1 is these, one after another, with no tags or lengths.
pub(super) const IN_A_RUN: &[Section] = SECTIONS.split_at(4).0;

pub(super) const HINTED: u64 = 1;
const PAUSED: u64 = 2;
const HEAD_START: u64 = 4;

/// The levels by their stored number. Append only.
const STORED_LEVELS: [Level; 6] =
    [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

fn write_puzzle(save: &Save, out: &mut Writer) {
    let puzzle = &save.game.puzzle;
    out.index(puzzle.shape().box_height());
    out.index(puzzle.shape().box_width());
    write_cells(puzzle, out);
}

fn read_puzzle(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    let shape = Shape::new(input.small()?, input.small()?).map_err(|_| DecodeError::Damaged)?;
    save.game = Game::new(read_cells(shape, input)?);
    Ok(())
}

fn write_cells(grid: &Puzzle, out: &mut Writer) {
    grid.values().iter().for_each(|value| out.number(value.map_or(0, Digit::value).into()));
}

fn read_cells(shape: Shape, input: &mut Reader) -> Result<Puzzle, DecodeError> {
    let mut values = Vec::new();
    for _ in shape.cells() {
        values.push(Digit::new(input.small()?));
    }
    Puzzle::from_values(shape, values).ok_or(DecodeError::Damaged)
}

fn write_state(save: &Save, out: &mut Writer) {
    out.number(save.elapsed_ms);
    out.number(save.played_at);
    let level = STORED_LEVELS.iter().position(|&level| Some(level) == save.level);
    out.optional(level.map(|level| level as u64));
    let flags = [(save.hinted, HINTED), (save.paused, PAUSED), (save.head_start, HEAD_START)];
    out.number(flags.map(|(is_set, flag)| u64::from(is_set) * flag).iter().sum());
}

fn read_state(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    save.elapsed_ms = input.number()?;
    save.played_at = input.number()?;
    save.level = input.optional()?.and_then(|level| STORED_LEVELS.get(level as usize).copied());
    let flags = input.number()?;
    [save.hinted, save.paused, save.head_start] =
        [HINTED, PAUSED, HEAD_START].map(|flag| flags & flag != 0);
    Ok(())
}

fn write_writers(save: &Save, out: &mut Writer) {
    out.index(save.writers.len());
    for &(writer, changes) in &save.writers {
        out.number(writer.into());
        out.number(changes.into());
    }
}

fn read_writers(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    for _ in 0..input.number()? {
        save.writers.push((input.small()?, input.small()?));
    }
    Ok(())
}

fn write_log(Save { game, .. }: &Save, out: &mut Writer) {
    out.index(game.log.len());
    game.log.iter().for_each(|edit| write_edit(out, &edit.changes));
    out.index(game.cursor);
    out.optional(game.what_if.map(|start| start as u64));
}

fn read_log(Save { game, .. }: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    for _ in 0..input.number()? {
        read_edit(input, game)?;
    }
    game.rewind(input.small()?);
    game.what_if = input.optional()?.map(|start| start.min(game.log.len() as u64) as usize);
    Ok(())
}

fn write_times(save: &Save, out: &mut Writer) {
    save.game.log.iter().for_each(|edit| out.optional(edit.at_ms));
}

fn read_times(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    for edit in &mut save.game.log {
        edit.at_ms = input.optional()?;
    }
    Ok(())
}

fn write_verdict(save: &Save, out: &mut Writer) {
    let (kind, solutions) = match &save.verdict {
        None => (0, Vec::new()),
        Some(Verdict::GaveUp) => (1, Vec::new()),
        Some(Verdict::NoSolution) => (2, Vec::new()),
        Some(Verdict::Unique(only)) => (3, vec![only]),
        Some(Verdict::Many(first, second)) => (4, vec![first, second]),
    };
    out.number(kind);
    solutions.into_iter().for_each(|solution| write_cells(solution, out));
}

fn read_verdict(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    let (kind, puzzle) = (input.number()?, &save.game.puzzle);
    let mut solution = || {
        let grid = read_cells(puzzle.shape(), input)?;
        Some(grid).filter(|grid| grid.solves(puzzle)).ok_or(DecodeError::Damaged)
    };
    save.verdict = match kind {
        0 => None,
        1 => Some(Verdict::GaveUp),
        2 => Some(Verdict::NoSolution),
        3 => Some(Verdict::Unique(solution()?)),
        4 => Some(Verdict::Many(solution()?, solution()?)),
        _ => return Err(DecodeError::Damaged),
    };
    Ok(())
}

const FIELDS: usize = 5;

fn fields(marks: Marks) -> [u32; FIELDS] {
    let Marks { value, corner, centre, struck, colour } = marks;
    [
        value.map_or(0, Digit::value).into(),
        corner.bits(),
        centre.bits(),
        struck.bits(),
        colour.into(),
    ]
}

fn from_fields([value, corner, centre, struck, colour]: [u32; FIELDS]) -> Marks {
    Marks {
        value: Digit::new(value as u8),
        corner: corner.into(),
        centre: centre.into(),
        struck: struck.into(),
        colour: colour as u8,
    }
}

/// Writes only the fields that change, as the rest follows from the edits before.
pub(super) fn write_edit(out: &mut Writer, edit: &[Change]) {
    for change in edit {
        let (before, after) = (fields(change.before), fields(change.after));
        for field in (0..FIELDS).filter(|&field| before[field] != after[field]) {
            out.optional(Some((change.cell.index() * FIELDS + field) as u64));
            out.number(after[field].into());
        }
    }
    out.optional(None);
}

pub(super) fn read_edit(input: &mut Reader, game: &mut Game) -> Result<(), DecodeError> {
    let mut cells: Vec<(Cell, Marks)> = Vec::new();
    while let Some(slot) = input.optional()? {
        let slot = usize::try_from(slot).map_err(|_| DecodeError::Damaged)?;
        let on_board = *game.marks.get(slot / FIELDS).ok_or(DecodeError::Damaged)?;
        let cell = Cell::new(slot / FIELDS);
        let so_far = cells.pop_if(|(last, _)| *last == cell).map_or(on_board, |(_, marks)| marks);
        let mut changed = fields(so_far);
        changed[slot % FIELDS] = input.small()?;
        cells.push((cell, from_fields(changed)));
    }
    game.write(&cells);
    Ok(())
}

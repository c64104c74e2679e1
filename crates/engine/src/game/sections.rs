//! What each section of a save holds. A section never changes: what is new gets a new tag.

use super::codec::{DecodeError, Reader, Writer};
use super::parts::{
    read_annotations, read_candidate, read_edit, write_annotations, write_candidate, write_edit,
};
use super::{Credits, Daily, Edit, Game, Save, annotation, rules};
use crate::grid::{Digit, Level, Puzzle, Shape};
use crate::solve::Verdict;

pub(super) struct Section {
    pub tag: u64,
    pub write: fn(&Save, &mut Writer),
    pub read: fn(&mut Save, &mut Reader) -> Result<(), DecodeError>,
}

pub(super) const PUZZLE: u64 = 1;
const RULES: u64 = 10;

/// In the order in which they are read, as each may build on those before it. One that would be
/// empty is left out.
pub(super) const SECTIONS: &[Section] = &[
    Section { tag: PUZZLE, write: write_puzzle, read: read_puzzle },
    Section { tag: RULES, write: write_rules, read: read_rules },
    Section { tag: 2, write: write_state, read: read_state },
    Section { tag: 3, write: write_writers, read: read_writers },
    Section { tag: 4, write: write_log, read: read_log },
    Section { tag: 5, write: write_times, read: read_times },
    Section { tag: 6, write: write_verdict, read: read_verdict },
    Section { tag: 7, write: write_mark_up, read: read_mark_up },
    Section { tag: 8, write: write_help, read: read_help },
    Section { tag: 9, write: write_daily, read: read_daily },
    Section { tag: 11, write: |save, out| save.credits.write(out), read: read_credits },
    Section { tag: 12, write: write_hinted_board, read: read_hinted_board },
];

/// Format 1 is these, one after another, with no tags or lengths.
pub(super) fn in_a_run() -> impl Iterator<Item = &'static Section> {
    SECTIONS.iter().filter(|section| section.tag <= 4)
}

pub(super) const HINTED: u64 = 1;
const PAUSED: u64 = 2;
const HEAD_START: u64 = 4;
const PARTLY_COUNTED: u64 = 8;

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
    let shape =
        Shape::from_sides(input.small()?, input.small()?).map_err(|_| DecodeError::Damaged)?;
    save.game = Game::new(read_cells(shape, input)?);
    Ok(())
}

fn write_rules(save: &Save, out: &mut Writer) {
    rules::write(out, save.game.puzzle.rules());
}

fn read_rules(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    save.game = Game::new(rules::read(input, save.game.puzzle.clone())?);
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
    let flags = [
        (save.hinted, HINTED),
        (save.paused, PAUSED),
        (save.head_start, HEAD_START),
        (save.is_partly_counted, PARTLY_COUNTED),
    ];
    out.number(flags.map(|(is_set, flag)| u64::from(is_set) * flag).iter().sum());
}

fn read_state(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    save.elapsed_ms = input.number()?;
    save.played_at = input.number()?;
    save.level = input.optional()?.and_then(|level| STORED_LEVELS.get(level as usize).copied());
    let flags = input.number()?;
    [save.hinted, save.paused, save.head_start, save.is_partly_counted] =
        [HINTED, PAUSED, HEAD_START, PARTLY_COUNTED].map(|flag| flags & flag != 0);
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
        // An edit with no changes holds the place of one that is only mark-up.
        let changes = game.set_marks(&read_edit(input, game)?);
        game.log.push(Edit { changes, ..Edit::default() });
        game.cursor += 1;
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
        grid.with_rules(puzzle.rules().clone())
            .filter(|grid| grid.solves(puzzle))
            .ok_or(DecodeError::Damaged)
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

fn write_mark_up(save: &Save, out: &mut Writer) {
    for (number, edit) in save.game.log.iter().enumerate() {
        if !edit.toggled.is_empty() {
            out.index(number);
            write_annotations(out, &edit.toggled);
        }
    }
}

fn read_mark_up(Save { game, .. }: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    while !input.is_empty() {
        let edit = game.log.get_mut(input.small::<usize>()?).ok_or(DecodeError::Damaged)?;
        edit.toggled = read_annotations(input, game.puzzle.shape())?;
    }
    for edit in &game.log[..game.cursor] {
        annotation::toggle(&mut game.annotations, &edit.toggled);
    }
    Ok(())
}

fn write_help(save: &Save, out: &mut Writer) {
    if save.hints > 0 || !save.retracted.is_empty() {
        out.number(save.hints.into());
        save.retracted.iter().for_each(|&entry| write_candidate(out, entry));
    }
}

fn read_help(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    save.hints = input.small()?;
    while !input.is_empty() {
        save.retract(read_candidate(input, save.game.puzzle.shape())?);
    }
    Ok(())
}

fn write_hinted_board(save: &Save, out: &mut Writer) {
    if save.hinted_board != 0 {
        out.number(save.hinted_board.into());
    }
}

fn read_hinted_board(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    save.hinted_board = input.small()?;
    Ok(())
}

fn write_daily(save: &Save, out: &mut Writer) {
    save.daily.iter().flat_map(|it| [it.date, it.begun]).for_each(|day| out.number(day.into()));
}

fn read_daily(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    save.daily = Some(Daily { date: input.small()?, begun: input.small()? });
    Ok(())
}

fn read_credits(save: &mut Save, input: &mut Reader) -> Result<(), DecodeError> {
    save.credits = Credits::read(input)?;
    Ok(())
}

use super::*;
use crate::grid::{Candidate, Cell, DigitSet, Shape, Symmetry};
use crate::random::Random;
use crate::testing::{every_shape, full_grid, partial_grid, reference_solutions};

/// A puzzle as a newspaper would set it: symmetric, and with no pair of clues to spare.
fn published(shape: Shape, random: &mut Random) -> Puzzle {
    let mut puzzle = full_grid(shape, random);
    let mut cells: Vec<Cell> = shape.cells().collect();
    random.shuffle(&mut cells);
    for cell in cells {
        let mut fewer = puzzle.clone();
        fewer.set(cell, None);
        fewer.set(Symmetry::Rotational.partner(shape, cell), None);
        if is_unique(&fewer) {
            puzzle = fewer;
        }
    }
    puzzle
}

fn is_unique(puzzle: &Puzzle) -> bool {
    matches!(Solver::new().judge(puzzle), Verdict::Unique(_))
}

fn any_clue(puzzle: &Puzzle, random: &mut Random) -> Candidate {
    *random.pick(&puzzle.clues().collect::<Vec<_>>()).unwrap()
}

fn with_wrong_digit(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let clue = any_clue(puzzle, random);
    let others = puzzle.shape().digits() - DigitSet::only(clue.digit);
    let mut entry = puzzle.clone();
    entry.set(clue.cell, others.iter().nth(random.below(others.len())));
    entry
}

fn with_shifted_clue(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    loop {
        let clue = any_clue(puzzle, random);
        if let Some(None) = puzzle.values().get(clue.cell.index() + 1) {
            let mut entry = puzzle.clone();
            entry.set(clue.cell, None);
            entry.set(Cell::new(clue.cell.index() + 1), Some(clue.digit));
            return entry;
        }
    }
}

/// The entry after the cell at the start of `cells` is missed or typed twice, by a typist who is
/// back in step after their end. `None` unless that puts several clues out.
fn mistyped(real: &Puzzle, cells: &[Cell], is_missed: bool) -> Option<Puzzle> {
    let mut typed: Vec<_> = cells.iter().map(|&cell| real[cell]).collect();
    if is_missed {
        typed.remove(0);
        typed.push(None);
    } else {
        typed.insert(0, typed[0]);
    }
    let mut entry = real.clone();
    cells.iter().zip(typed).for_each(|(&cell, value)| entry.set(cell, value));
    (cells[1..cells.len() - 1].iter().filter(|&&cell| real[cell].is_some()).count() > 1)
        .then_some(entry)
}

/// Repairs `entry`, and checks that the fixes differ and that each has one solution.
fn checked_repair(entry: &Puzzle) -> Report {
    let report = repair(entry);
    for (place, fix) in report.fixes.iter().enumerate() {
        assert!(is_unique(&fix.puzzle), "{entry}: {}", fix.text);
        assert!(report.fixes[..place].iter().all(|other| other.puzzle != fix.puzzle));
    }
    report
}

fn place_of(real: &Puzzle, report: &Report) -> usize {
    report.fixes.iter().position(|fix| fix.puzzle == *real).unwrap_or(usize::MAX)
}

#[test]
fn the_real_puzzle_is_nearly_always_among_the_first_three_fixes() {
    let mut random = Random::new(1);
    let mut found = 0;
    for _ in 0..50 {
        let real = published(Shape::CLASSIC, &mut random);
        assert_eq!(repair(&real), Report { problem: Problem::None, fixes: vec![], thorough: true });
        for entry in [with_wrong_digit(&real, &mut random), with_shifted_clue(&real, &mut random)] {
            found += usize::from(place_of(&real, &checked_repair(&entry)) < 3);
        }
    }
    assert!(found >= 90, "{found} of 100");
}

#[test]
fn a_cell_missed_or_typed_twice_is_nearly_always_among_the_first_three_fixes() {
    type Reach = fn(usize) -> Vec<usize>;
    let (shape, mut random) = (Shape::CLASSIC, Random::new(8));
    let reaches: [(&str, Reach); 4] = [
        ("row", |start| (start..start / 9 * 9 + 9).collect()),
        ("three rows", |start| (start..(start / 9 * 9 + 27).min(81)).collect()),
        ("grid", |start| (start..81).collect()),
        ("column", |start| (start..81).step_by(9).collect()),
    ];
    for (name, reach) in reaches {
        for (is_missed, is_digit) in [(true, false), (true, true), (false, false), (false, true)] {
            let (mut entries, mut found) = (0, 0);
            while entries < 12 {
                let real = published(shape, &mut random);
                let starts = shape.cells().filter(|&cell| real[cell].is_some() == is_digit);
                let start = random.pick(&starts.collect::<Vec<_>>()).unwrap().index();
                let cells: Vec<_> = reach(start).into_iter().map(Cell::new).collect();
                let Some(entry) =
                    (cells.len() > 2).then(|| mistyped(&real, &cells, is_missed)).flatten()
                else {
                    continue;
                };
                entries += 1;
                // A digit that was lost need not come back, if the puzzle is sound without it.
                let is_real = |fix: &Fix| {
                    fix.puzzle.clues().all(|clue| real[clue.cell] == Some(clue.digit))
                        && fix.puzzle.clue_count() + 1 >= real.clue_count()
                };
                found += usize::from(checked_repair(&entry).fixes.iter().take(3).any(is_real));
            }
            assert!(found >= 11, "{name}, missed {is_missed}, digit {is_digit}: {found} of 12");
        }
    }
}

#[test]
fn a_shifted_row_is_found_at_every_shape() {
    let mut random = Random::new(9);
    for shape in every_shape().filter(|shape| shape.size() > 6) {
        let row: Vec<_> = (0..shape.size()).map(|column| shape.cell(1, column)).collect();
        let (real, entry) = loop {
            let real = partial_grid(shape, 72, &mut random);
            let entry = mistyped(&real, &row, true).filter(|_| real[row[0]].is_none());
            if let Some(entry) = entry.filter(|_| is_unique(&real)) {
                break (real, entry);
            }
        };
        assert_eq!(place_of(&real, &checked_repair(&entry)), 0, "{entry:?}");
    }
}

#[test]
fn a_shift_is_put_in_words_as_one_edit() {
    let real = "52.......17..9.5..9.31.2.......18.59.9.3.5.6.23.96.......6.74.5..7.3..82.......36";
    let first_fix =
        |from, to| repair(&real.replacen(from, to, 1).parse().unwrap()).fixes.remove(0).text;
    assert_eq!(
        first_fix("...18.59", "..18.59."),
        "Shift the 4 clues from r4c4 to r4c8 one cell to the right"
    );
    assert_eq!(
        first_fix(".9.5..", "..9.5."),
        "Shift the 2 clues from r2c6 to r2c8 one cell to the left"
    );
    assert_eq!(
        first_fix("9.31.2.", "9.331.2"),
        "Shift the 2 clues from r3c5 to r3c7 one cell to the left and remove the 3 at r3c4"
    );
    assert_eq!(
        first_fix(".3..82.......36", "3..82.......36."),
        "Shift the 5 clues from r8c4 to r9c8 one cell on in reading order"
    );
}

#[test]
fn a_typo_is_found_at_every_shape() {
    let mut random = Random::new(2);
    for shape in every_shape() {
        let (real, entry) = loop {
            let real = partial_grid(shape, 72, &mut random);
            let entry = with_wrong_digit(&real, &mut random);
            if is_unique(&real) && Solver::new().judge(&entry) == Verdict::NoSolution {
                break (real, entry);
            }
        };
        assert!(place_of(&real, &checked_repair(&entry)) < 10, "{entry:?}");
    }
}

#[test]
fn culprits_cannot_stand_together_but_could_without_any_one() {
    let mut random = Random::new(3);
    let mut hidden = 0;
    for _ in 0..150 {
        let shape = Shape::for_size(6).unwrap();
        let entry = with_wrong_digit(&published(shape, &mut random), &mut random);
        let report = repair(&entry);
        let culprits = report.problem.culprits();
        assert_eq!(culprits.is_empty(), !reference_solutions(&entry, 1).is_empty());
        let solvable_without = |spared: Option<Cell>| {
            let mut kept = Puzzle::empty(shape);
            culprits
                .iter()
                .filter(|&&cell| Some(cell) != spared)
                .for_each(|&cell| kept.set(cell, entry[cell]));
            matches!(Solver::new().judge(&kept), Verdict::Unique(_) | Verdict::Many(..))
        };
        assert_eq!(solvable_without(None), culprits.is_empty(), "{entry}");
        assert!(culprits.iter().all(|&cell| solvable_without(Some(cell))), "{entry}");
        hidden += usize::from(report.problem.id() == "no-solution");
    }
    assert!(hidden > 10);
}

#[test]
fn a_clue_left_out_is_offered_first_and_the_possibilities_are_exact() {
    let mut random = Random::new(4);
    let mut ambiguous = 0;
    for _ in 0..40 {
        let mut entry = published(Shape::for_size(8).unwrap(), &mut random);
        let gap = any_clue(&entry, &mut random).cell;
        entry.set(gap, None);
        let report = checked_repair(&entry);
        let Problem::ManySolutions(ambiguity) = &report.problem else { continue };
        ambiguous += 1;
        assert!(matches!(report.fixes[0].edits[..], [Edit::Add(clue)] if clue.cell == gap));
        let solutions = reference_solutions(&entry, usize::MAX);
        for cell in entry.blanks() {
            let used: DigitSet = solutions.iter().filter_map(|solution| solution[cell]).collect();
            assert_eq!(ambiguity.possible[cell.index()], used);
        }
    }
    assert!(ambiguous > 10);
}

#[test]
fn several_typos_still_get_a_fix() {
    let mut random = Random::new(5);
    for typos in [2, 2, 2, 3, 5, 12] {
        let real = published(Shape::CLASSIC, &mut random);
        let entry = (0..typos).fold(real, |entry, _| with_wrong_digit(&entry, &mut random));
        assert!(!checked_repair(&entry).fixes.is_empty(), "{entry}");
    }
}

#[test]
fn an_empty_grid_is_given_enough_clues() {
    for size in [4, 6, 9, 12] {
        let report = checked_repair(&Puzzle::empty(Shape::for_size(size).unwrap()));
        assert!(matches!(&report.problem, Problem::ManySolutions(it) if it.settled_count() == 0));
        assert!(report.fixes[0].only_adds());
    }
}

#[test]
fn a_spent_budget_is_reported_and_leaves_nothing_false() {
    let mut random = Random::new(6);
    let entry = partial_grid(Shape::CLASSIC, 35, &mut random);
    let verdict = Solver::new().judge(&entry);
    let hurried = repair_judged(&entry, &verdict, &Options { budget: 5000, ..Options::default() });
    assert!(!hurried.thorough);
    assert!(!hurried.fixes.is_empty() && hurried.fixes.iter().all(|fix| is_unique(&fix.puzzle)));
    let (Problem::ManySolutions(rough), Problem::ManySolutions(exact)) =
        (hurried.problem, repair(&entry).problem)
    else {
        panic!("{entry} has many solutions");
    };
    assert!(exact.possible.iter().zip(rough.possible).all(|(exact, rough)| exact.is_subset(rough)));
}

#[test]
fn fixes_are_put_in_words() {
    let text = |from: &str, to: &str| {
        Fix::between(&from.parse().unwrap(), to.parse().unwrap()).with_text().text
    };
    assert_eq!(
        text("12..............", "3..............."),
        "Change r1c1 from 1 to 3 and remove the 2 at r1c2"
    );
    assert_eq!(
        text("1...............", "1234............"),
        "Add 2 at r1c2, 3 at r1c3 and 4 at r1c4"
    );
    assert_eq!(text("2...............", "123434.........."), "Change 1 clue and add 5 clues");
}

#[test]
fn paging_through_solutions_keeps_their_order() {
    let mut random = Random::new(7);
    for size in [6, 9, 12, 16] {
        let entry = partial_grid(Shape::for_size(size).unwrap(), 25, &mut random);
        let Verdict::Many(first, _) = Solver::new().judge(&entry) else { panic!("{entry}") };
        let page = |place: usize| Solver::new().solutions(&entry, place + 1).0.remove(place);
        assert_eq!((0..6).map(page).collect::<Vec<_>>(), Solver::new().solutions(&entry, 6).0);
        assert_eq!(page(0), first);
    }
}

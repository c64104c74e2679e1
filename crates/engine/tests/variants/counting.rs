//! The solver against plain enumeration, which reads each rule as it is written.

use nonet_engine::grid::{Cell, Level, Puzzle, Shape};
use nonet_engine::random::Random;
use nonet_engine::rules::{Cage, Diagonal, Disjoint, Extra, Rule, Rules};
use nonet_engine::solve::Solver;

use crate::made;

/// Cells that do not repeat a digit, and what they add up to if that is known.
type Set = (Vec<Cell>, Option<u16>);

fn sets(shape: Shape, list: &[Rule]) -> Vec<Set> {
    let by = |key: &dyn Fn(Cell) -> Option<usize>| -> Vec<Set> {
        (0..shape.size())
            .map(|it| (shape.cells().filter(|&cell| key(cell) == Some(it)).collect(), None))
            .collect()
    };
    let (row, column) = (|cell| shape.row_of(cell), |cell| shape.column_of(cell));
    let mut sets = [by(&|it| Some(row(it))), by(&|it| Some(column(it)))].concat();
    if !list.iter().any(|rule| matches!(rule, Rule::Regions(_))) {
        sets.extend(by(&|it| Some(shape.box_of(it))));
    }
    for rule in list {
        sets.extend(match rule {
            Rule::Regions(regions) => by(&|it| regions.of(it)),
            Rule::Diagonal(Diagonal::Falling) => by(&|it| (row(it) == column(it)).then_some(0)),
            Rule::Diagonal(Diagonal::Rising) => {
                by(&|it| (row(it) + column(it) + 1 == shape.size()).then_some(0))
            }
            Rule::Disjoint(_) => by(&|it| {
                Some(
                    row(it) % shape.box_height()
                        + column(it) % shape.box_width() * shape.box_height(),
                )
            }),
            Rule::Cage(cage) => vec![(cage.cells.clone(), cage.sum)],
            _ => vec![(rule.cells().to_vec(), None)],
        });
    }
    sets
}

fn enumerate(grid: &mut Puzzle, sets: &[Set]) -> u64 {
    let holds = |(cells, sum): &Set| {
        let digits: Vec<u16> =
            cells.iter().filter_map(|&it| grid[it]).map(|it| it.value().into()).collect();
        (1..digits.len()).all(|it| !digits[..it].contains(&digits[it]))
            && (digits.len() < cells.len()
                || sum.is_none_or(|sum| digits.iter().sum::<u16>() == sum))
    };
    if !sets.iter().all(holds) {
        return 0;
    }
    let Some(cell) = grid.blanks().next() else { return 1 };
    let mut count = 0;
    for digit in grid.shape().digits() {
        grid.set(cell, Some(digit));
        count += enumerate(grid, sets);
    }
    grid.set(cell, None);
    count
}

/// Any cells at all, whose sum is mostly that in `solution`.
fn any_cage(solution: &Puzzle, random: &mut Random) -> Cage {
    let mut cells: Vec<Cell> = solution.shape().cells().collect();
    let start = random.below(cells.len());
    cells.sort_by_cached_key(|it| it.index().abs_diff(start) + random.below(8));
    cells.truncate(1 + random.below(4));
    let sum: u16 =
        cells.iter().filter_map(|&it| solution[it]).map(|it| u16::from(it.value())).sum();
    let sums = [None, Some(sum + 1), Some(sum), Some(sum), Some(sum), Some(sum)];
    Cage::new(cells, sums[random.below(sums.len())])
}

#[test]
fn counts_agree_with_plain_enumeration() {
    let (random, mut outcomes) = (&mut Random::new(7), [0; 3]);
    for seed in 0..600 {
        let (rules, size) = [
            ("", 4),
            ("jigsaw", 4),
            ("killer", 4),
            ("jigsaw", 5),
            ("killer,jigsaw", 5),
            ("killer", 6),
        ][seed % 6];
        let solution = made(rules, size, Level::Beginner, seed as u64).solution;
        let mut list = solution.rules().list().to_vec();
        list.retain(|rule| !matches!(rule, Rule::Cage(_)) || random.below(5) > 0);
        for _ in 0..random.below(3) {
            list.push(match random.below(8) {
                0 => Diagonal::BOTH[random.below(2)].into(),
                1 => Disjoint.into(),
                2 => Extra::new(any_cage(&solution, random).cells).into(),
                3 if size == 4 => Extra::windows(solution.shape()).remove(0).into(),
                _ => any_cage(&solution, random).into(),
            });
        }
        let Ok(rules) = Rules::new(solution.shape(), list.clone()) else { continue };
        let mut puzzle = Puzzle::under(rules);
        let givens = solution.clues().filter(|_| random.below(24) < (size - 4) * 4 + 1);
        givens.for_each(|it| puzzle.set(it.cell, Some(it.digit)));

        let expected = enumerate(&mut puzzle.clone(), &sets(solution.shape(), &list));
        assert_eq!(Solver::new().count(&puzzle, u64::MAX).found, expected, "{puzzle:?}");
        assert!(expected == 0 || puzzle.plain_fault().is_none(), "{puzzle:?}");
        outcomes[expected.min(2) as usize] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 40), "{outcomes:?}");
}

#[test]
fn a_large_variant_is_counted_under_its_own_rules() {
    let puzzle = made("diagonal", 16, Level::Hard, 1).puzzle;
    assert_eq!(Solver::new().count(&puzzle, 2).found, 1);
    let classic = puzzle.clone().with_rules(puzzle.shape().into()).unwrap();
    assert_eq!(Solver::new().count(&classic, 2).found, 2);
}

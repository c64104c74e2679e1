//! Each sort of clue against its rule as it is written, on every 4x4 grid and on some of 6x6.

use std::collections::BTreeSet;

use nonet_engine::grid::{Cell, Level, Puzzle, Shape};
use nonet_engine::random::Random;
use nonet_engine::rules::{Clue, Form, Rule, Rules, Sort, Takes};
use nonet_engine::solve::{Solver, Verdict};

use crate::made;

fn obeys(grid: &Puzzle, clue: &Clue, all: &[Clue]) -> bool {
    let (shape, size) = (grid.shape(), grid.shape().size() as i32);
    let value = |&cell: &Cell| i32::from(grid[cell].unwrap().value());
    let digits: Vec<i32> = clue.cells.iter().map(value).collect();
    let number = |usual: i32| clue.values.first().map_or(usual, |&it| it.into());
    let is_marked = |sorts: &[Sort], cells: &[Cell]| {
        all.iter().any(|it| sorts.contains(&it.sort) && it.cells == cells)
    };
    let nowhere = |moves: &[(isize, isize)], unless: &[Sort], clash: fn(i32, i32) -> bool| {
        let pairs = shape
            .cells()
            .flat_map(|a| moves.iter().filter_map(move |&by| Some([a, shape.moved(a, by)?])));
        pairs.filter(|pair| !is_marked(unless, pair)).all(|[a, b]| !clash(value(&a), value(&b)))
    };
    let (beside, dots) = (&[(0, 1), (1, 0)], &[Sort::WhiteDot, Sort::BlackDot]);
    let others = || {
        shape
            .beside(clue.cells[0])
            .filter(|&it| !is_marked(&[clue.sort], &[it]))
            .map(|it| value(&it))
    };
    match (clue.sort, &digits[..]) {
        (Sort::AntiKnight, _) => nowhere(&[(1, 2), (2, 1), (1, -2), (2, -1)], &[], |a, b| a == b),
        (Sort::AntiKing, _) => nowhere(&[(1, 1), (1, -1)], &[], |a, b| a == b),
        (Sort::NonConsecutive, _) => nowhere(beside, dots, |a, b| (a - b).abs() == 1),
        (Sort::AllRatios, _) => nowhere(beside, dots, |a, b| a.max(b) == 2 * a.min(b)),
        (Sort::AllXv, _) => nowhere(beside, &[Sort::X, Sort::V], |a, b| a + b == 5 || a + b == 10),
        (Sort::WhiteDot, [a, b]) => (a - b).abs() == number(1),
        (Sort::BlackDot, &[a, b]) => a.max(b) == number(2) * a.min(b),
        (Sort::X, [a, b]) => a + b == 10,
        (Sort::V, [a, b]) => a + b == 5,
        (Sort::GreaterThan, [a, b]) => a > b,
        (Sort::Odd, [a]) => a % 2 == 1,
        (Sort::Even, [a]) => a % 2 == 0,
        (Sort::Maximum, &[a]) => others().all(|it| a > it),
        (Sort::Minimum, &[a]) => others().all(|it| a < it),
        (Sort::Thermometer, _) => digits.is_sorted_by(|a, b| a < b),
        (Sort::Whispers, _) => digits.is_sorted_by(|a, b| (a - b).abs() >= number((size + 1) / 2)),
        (Sort::Renban, _) => {
            let (cells, set) =
                (BTreeSet::from_iter(&clue.cells).len(), BTreeSet::from_iter(&digits));
            set.len() == cells && *set.last().unwrap() - *set.first().unwrap() == cells as i32 - 1
        }
        (Sort::Palindrome, _) => digits.iter().eq(digits.iter().rev()),
        (Sort::Clone, _) => digits.starts_with(&digits[digits.len() / 2..]),
        (Sort::Between, [a, inner @ .., b]) => {
            inner.iter().all(|it| a.min(b) < it && it < a.max(b))
        }
        (Sort::Quadruple, _) => clue.values.iter().all(|&wanted| {
            let listed = clue.values.iter().filter(|&&it| it == wanted).count();
            digits.iter().filter(|&&it| it == i32::from(wanted)).count() >= listed
        }),
        (Sort::Arrow, _) => {
            let bulb = clue.bulb().iter().fold(0, |all, cell| 10 * all + value(cell));
            clue.line()[1..].iter().map(value).sum::<i32>() == bulb
        }
        (Sort::RegionSum, _) => {
            let stretches = clue.cells.chunk_by(|&a, &b| shape.box_of(a) == shape.box_of(b));
            BTreeSet::from_iter(stretches.map(|it| it.iter().map(value).sum::<i32>())).len() == 1
        }
        (Sort::Sandwich, _) => {
            digits.split(|&it| it == 1 || it == size).nth(1).unwrap().iter().sum::<i32>()
                == number(0)
        }
        (Sort::LittleKiller, _) => digits.iter().sum::<i32>() == number(0),
        _ => panic!("{clue:?}"),
    }
}

/// A clue of the right form, anywhere. Its line may cross itself, but is no ring.
pub fn any_clue(sort: Sort, shape: Shape, random: &mut Random) -> Option<Clue> {
    let (size, first) = (shape.size(), Cell::new(random.below(shape.cell_count())));
    let mut walk = |count: usize| {
        let step = |&cell: &Cell| {
            shape.moved(cell, (random.below(3) as isize - 1, random.below(3) as isize - 1))
        };
        let cells: Vec<Cell> = std::iter::successors(Some(first), step).take(count).collect();
        (cells.len() == count && (count == 1 || cells.last() != Some(&first))).then_some(cells)
    };
    let length = 2 + first.index() % 5;
    let cells = match sort.form() {
        Form::Whole => Vec::new(),
        Form::Cell => walk(1)?,
        Form::Pair => walk(2)?,
        Form::Twins => walk(length / 2 * 2)?,
        Form::Corner => [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .map(|&by| shape.moved(first, by))
            .collect::<Option<_>>()?,
        Form::Across => Clue::ray(shape, first, *random.pick(&[(0, 1), (1, 0), (0, -1)])?)?,
        Form::Slant => {
            Clue::ray(shape, first, *random.pick(&[(1, 1), (1, -1), (-1, 1), (-1, -1)])?)?
        }
        Form::Arrow if length > 4 => {
            let cells = walk(length + 1)?;
            return Some(Clue::arrow(&cells[..2], cells[1..].to_vec()));
        }
        _ => walk(length)?,
    };
    let values = match sort.takes() {
        Takes::Unusual => (0..random.below(2)).map(|_| 1 + random.below(3) as u16).collect(),
        Takes::Sum => vec![random.below(size * cells.len() * 2 / 3 + 1) as u16],
        Takes::Digits => (0..=random.below(4)).map(|_| 1 + random.below(size) as u16).collect(),
        _ => Vec::new(),
    };
    Some(Clue::new(sort, cells, values))
}

#[test]
fn the_solver_and_the_conflicts_agree_with_every_rule_as_it_is_written() {
    let (random, mut met) = (&mut Random::new(1), BTreeSet::new());
    let mut six = made("", 6, Level::Easy, 1).solution;
    six.shape()
        .cells()
        .filter(|it| it.index() > 7 && it.index() % 11 != 0)
        .for_each(|it| six.set(it, None));
    for start in [Puzzle::empty(Shape::for_size(4).unwrap()), six] {
        let (shape, grids) = (start.shape(), Solver::new().solutions(&start, 10_000).0);
        assert!((100..2000).contains(&grids.len()), "{}", grids.len());
        for round in 0..2500 {
            let sorts = [
                Sort::ALL[round % Sort::ALL.len()],
                *random.pick(Sort::ALL).unwrap(),
                Sort::ALL[round % Sort::ALL.len()],
            ];
            let clues: Vec<Clue> = sorts[..1 + round / 25 % 3]
                .iter()
                .filter_map(|&it| any_clue(it, shape, random))
                .collect();
            if clues.iter().any(|clue| Rule::from(clue.clone()).check(shape).is_err()) {
                continue;
            }
            let passes = |grid: &&Puzzle| clues.iter().all(|clue| obeys(grid, clue, &clues));
            let expected = grids.iter().filter(passes).count() as u64;
            let Ok(rules) = Rules::new(shape, clues.iter().cloned().map(Rule::from).collect())
            else {
                assert_eq!(expected, 0, "{clues:?}");
                continue;
            };
            let puzzle = start.clone().with_rules(rules.clone()).unwrap();
            assert_eq!(Solver::new().count(&puzzle, u64::MAX).found, expected, "{puzzle:?}");
            for grid in [random.pick(&grids), grids.iter().find(passes)].into_iter().flatten() {
                let mut filled = grid.clone().with_rules(rules.clone()).unwrap();
                assert_eq!(filled.breaches().is_empty(), passes(&grid), "{filled:?}");
                // No part of a right answer may be called a conflict.
                shape.cells().filter(|_| random.below(2) == 0).for_each(|it| filled.set(it, None));
                assert!(!passes(&grid) || filled.breaches().is_empty(), "{filled:?}");
            }
            met.extend(clues.iter().filter(|_| expected > 0).map(|clue| clue.sort));
        }
    }
    // No grid with these givens obeys the others.
    assert!(met.len() >= Sort::ALL.len() - 4, "{met:?}");
}

fn line(sort: Sort, cells: &[usize], values: &[u16]) -> Rule {
    Clue::new(sort, cells.iter().map(|&it| Cell::new(it)).collect(), values.to_vec()).into()
}

#[test]
fn a_ring_has_no_ends() {
    let count = |cells: &[usize]| {
        let rules =
            Rules::new(Shape::for_size(4).unwrap(), vec![line(Sort::RegionSum, cells, &[])]);
        Solver::new().count(&Puzzle::under(rules.unwrap()), u64::MAX).found
    };
    assert_eq!(count(&[1, 2, 6, 5, 1]), count(&[5, 1, 2, 6]));
    assert!(count(&[5, 1, 2, 6]) > 0);
}

#[test]
fn a_faulty_clue_is_refused_with_its_cause() {
    let row: Vec<usize> = (0..9).collect();
    for (rule, cause) in [
        (
            line(Sort::Thermometer, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 17], &[]),
            "has 10 cells, but there are only 9 digits",
        ),
        (line(Sort::Thermometer, &[0, 1, 10, 0], &[]), "the thermometer from r1c1 has r1c1 twice"),
        (line(Sort::Whispers, &[0, 81], &[]), "does not fit the 9x9 grid"),
        (
            line(Sort::Whispers, &[0, 1], &[9]),
            "no digits from 1 to 9 can obey the whispers line from r1c1",
        ),
        (line(Sort::Renban, &[0], &[]), "each renban line needs a line of at least two cells"),
        (line(Sort::Palindrome, &[0, 1].repeat(200), &[]), "at most 256 cells"),
        (
            line(Sort::Sandwich, &row, &[36]),
            "the sandwich of 36 in row 1 is impossible: its sum can only be 0 to 35",
        ),
        (
            line(Sort::Sandwich, &row, &[1]),
            "no digits from 1 to 9 can obey the sandwich of 1 in row 1",
        ),
        (line(Sort::LittleKiller, &[1, 9], &[19]), "can only be 2 to 18"),
        (line(Sort::LittleKiller, &[10, 20], &[9]), "must point along a whole diagonal"),
        (
            line(Sort::Arrow, &[0, 1, 2, 3, 4], &[]),
            "no digits from 1 to 9 can obey the arrow from r1c1",
        ),
        (line(Sort::Quadruple, &[0, 1, 9, 10], &[10]), "lists 10, but the digits are 1 to 9"),
        (line(Sort::Quadruple, &[0, 1, 9, 10], &[2, 2, 2]), "can obey the quadruple at r1c1"),
    ] {
        let fault = Rules::new(Shape::CLASSIC, vec![rule]).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_broken_clue_is_named() {
    let broken = |rule: Rule, digits: &str| {
        let puzzle: Puzzle = format!("{digits:.<81}").parse().unwrap();
        puzzle.with_rules(Rules::new(Shape::CLASSIC, vec![rule]).unwrap()).unwrap().breaches()[0]
            .to_string()
    };
    assert_eq!(
        broken(line(Sort::Thermometer, &[0, 1, 2], &[]), "3.4"),
        "the 3 in r1c1 and the 4 in r1c3 break the thermometer from r1c1"
    );
    assert_eq!(
        broken(line(Sort::Arrow, &[0, 1, 2], &[]), "915"),
        "the digits break the arrow from r1c1"
    );
    assert_eq!(
        broken(line(Sort::Arrow, &[0, 1, 2], &[]), ".9"),
        "the digits so far leave no way to finish the arrow from r1c1"
    );
}

#[test]
fn sums_that_cannot_all_be_are_found_out_quickly() {
    let diagonal = |first: usize, stride, sum| {
        let cells = Clue::ray(Shape::CLASSIC, Cell::new(first), stride).unwrap();
        Clue::new(Sort::LittleKiller, cells, vec![sum]).into()
    };
    // Each could be, but together they want too many high digits in the same three boxes.
    let list = vec![diagonal(0, (1, 1), 62), diagonal(1, (1, 1), 58), diagonal(9, (1, 1), 58)];
    let puzzle = Puzzle::under(Rules::new(Shape::CLASSIC, list).unwrap());
    assert_eq!(Solver::with_budget(100).judge(&puzzle), Verdict::NoSolution);
}

use std::collections::BTreeSet;

use nonet_engine::drawing::Drawing;
use nonet_engine::format::write_line;
use nonet_engine::generate::{generate, levels_under};
use nonet_engine::grid::{Cell, Level, Shape, Symmetry};
use nonet_engine::logic::grade;
use nonet_engine::rules::{Kind, Pen, Rule, Rules};
use nonet_engine::solve::{Solver, Verdict};

use crate::{made, order};

fn is_in_one_piece(shape: Shape, cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    while let Some(&next) = cells
        .iter()
        .find(|&&it| !reached.contains(&it) && shape.beside(it).any(|it| reached.contains(&it)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn a_puzzle_has_its_rules_its_level_and_one_solution() {
    let singles = ["killer", "jigsaw", "diagonal", "windoku", "disjoint"].map(|it| (it, 9));
    let others = [
        ("killer", 4),
        ("killer", 6),
        ("jigsaw", 5),
        ("jigsaw", 7),
        ("diagonal", 12),
        ("killer,jigsaw,diagonal", 9),
    ];
    for (rules, size) in singles.into_iter().chain(others) {
        let wanted = order(rules, size, Level::Easy);
        for &level in levels_under(wanted.rules, wanted.shape) {
            let made = made(rules, size, level, 5);
            assert_eq!(made.puzzle.rules().mix(), wanted.rules);
            assert_eq!(grade(&made.puzzle, Level::Extreme), Some(level), "{rules} {size}");
            assert_eq!(Solver::new().judge(&made.puzzle), Verdict::Unique(made.solution));
        }
    }
}

#[test]
fn a_modern_puzzle_has_its_level_and_one_solution_and_needs_each_of_its_rules() {
    let modern = Kind::TO_ORDER.iter().filter(|kind| kind.sorts().next().is_some());
    let singles = modern.flat_map(|kind| [4, 6, 9].map(|size| (kind.id(), size)));
    let mixes = [
        "killer,thermo",
        "diagonal,arrow,xv",
        "jigsaw,region-sum",
        "anti-knight,anti-king",
        "non-consecutive,kropki",
    ];
    for (seed, (rules, size)) in
        singles.chain(mixes.map(|it| (it, 9))).chain([("renban", 12)]).enumerate()
    {
        let wanted = order(rules, size, Level::Easy);
        for &level in levels_under(wanted.rules, wanted.shape).iter().skip(seed % 3).step_by(3) {
            let made = made(rules, size, level, 5);
            assert_eq!(made.puzzle.rules().mix(), wanted.rules);
            assert_eq!(grade(&made.puzzle, Level::Extreme), Some(level), "{rules} {size}");
            assert_eq!(Solver::new().judge(&made.puzzle), Verdict::Unique(made.solution));
            for kind in wanted.rules.kinds().filter(|kind| kind.sorts().next().is_some()) {
                let mut list = made.puzzle.rules().list().to_vec();
                list.retain(|rule| rule.as_clue().is_none_or(|clue| clue.sort.kind() != kind));
                let without =
                    made.puzzle.clone().with_rules(Rules::new(wanted.shape, list).unwrap());
                assert_eq!(
                    Solver::new().count(&without.unwrap(), 2).found,
                    2,
                    "{rules} {size} {level}"
                );
            }
        }
    }
}

#[test]
fn cages_cover_the_grid_in_whole_symmetric_pieces() {
    for (seed, &level) in Level::ALL.iter().enumerate() {
        let puzzle = made("killer", 9, level, seed as u64).puzzle;
        let (shape, rules) = (puzzle.shape(), puzzle.rules());
        assert_eq!(puzzle.clue_count() == 0, level >= Level::Medium);
        assert_eq!(rules.cages().map(|it| it.cells.len()).sum::<usize>(), 81);
        assert!(rules.cages().filter(|it| it.cells.len() == 1).count() <= 3);
        for cage in rules.cages() {
            let image = rules.cage_of(Symmetry::Rotational.partner(shape, cage.cells[0])).unwrap();
            assert!(is_in_one_piece(shape, &cage.cells) && image.cells.len() == cage.cells.len());
        }
    }
}

#[test]
fn regions_are_in_one_piece() {
    for size in [4, 5, 6, 7, 8, 9, 12, 16] {
        let puzzle = made("jigsaw", size, Level::Beginner, 2).puzzle;
        let [Rule::Regions(regions)] = puzzle.rules().list() else { panic!("{puzzle:?}") };
        for region in 0..size {
            let cells: Vec<_> =
                puzzle.shape().cells().filter(|&it| regions.of(it) == Some(region)).collect();
            assert!(is_in_one_piece(puzzle.shape(), &cells), "{puzzle:?}");
        }
    }
}

#[test]
fn rules_that_do_not_suit_a_size_are_refused_at_once() {
    let refusal = |rules, size, level| {
        generate(&order(rules, size, level), 1, &mut |_| panic!()).unwrap_err().to_string()
    };
    assert!(refusal("windoku", 6, Level::Easy).ends_with("their sizes are 4, 9 and 16"));
    assert!(refusal("killer", 25, Level::Easy).contains("not made at 25x25"));
    assert!(refusal("jigsaw", 4, Level::Hard).contains("beginner"));
    assert!(levels_under(Kind::Killer.into(), Shape::for_regions(5).unwrap()).is_empty());
}

#[test]
fn a_mix_is_on_offer_only_where_all_its_rules_can_matter() {
    for (rules, size, easiest) in [
        ("thermo,arrow,kropki", 6, Some(Level::Beginner)),
        ("thermo,arrow,kropki,sandwich", 6, Some(Level::Medium)),
        ("anti-knight,anti-king,non-consecutive", 9, Some(Level::Beginner)),
        ("thermo,arrow,kropki", 4, None),
        ("non-consecutive,windoku", 9, None),
        ("anti-knight,diagonal,windoku", 9, None),
    ] {
        let levels = levels_under(rules.parse().unwrap(), Shape::for_size(size).unwrap());
        assert_eq!(levels.first().copied(), easiest, "{rules}");
        if let Some(level) = easiest {
            assert_eq!(made(rules, size, level, 1).level, level);
        }
    }
}

#[test]
fn no_two_outside_sums_share_a_place() {
    for seed in 0..6 {
        let drawing =
            Drawing::grid(made("little-killer", 9, Level::Medium, seed).puzzle.rules().clone());
        let sums = drawing.marks.iter().filter(|it| matches!(it.pen, Pen::Text(_)));
        let places: Vec<_> =
            sums.map(|it| it.points[0].map(|length| length.div_euclid(100))).collect();
        assert_eq!(places.iter().collect::<BTreeSet<_>>().len(), places.len());
    }
}

/// The daily puzzles and shared orders rest on these.
#[test]
fn a_seed_keeps_its_puzzle() {
    let lines = include_str!("seeds.txt").lines();
    assert_eq!(lines.clone().count(), 4 * Level::ALL.len() + 12);
    for line in lines {
        let [rules, level, link] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert_eq!(
            write_line(&made(rules, 9, level.parse().unwrap(), 1).puzzle),
            link,
            "{rules} {level}"
        );
    }
}

//! In a debug build a step that fails the checker panics, so these also show that no finder makes one.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use nonet_engine::explain::Account;
use nonet_engine::generate::{Generated, practice};
use nonet_engine::grid::{Candidate, Cell, Level, Position, Puzzle, Shape};
use nonet_engine::logic::{Options, all_steps, next_step, path_with_progress};
use nonet_engine::proof::{Proof, Step, Technique, Uniqueness, check};
use nonet_engine::random::Random;
use nonet_engine::rules::{Cage, Clue, Kind, Rules, Sort};
use nonet_engine::solve::{Solver, Verdict};

use crate::made;

fn known() -> Options {
    Options::new(Uniqueness::Known)
}

fn text(position: &Position, step: &Step) -> String {
    let lines = Account::of(position, step).lines.into_iter().map(|(_, line)| line.to_string());
    lines.collect::<Vec<_>>().join(" ")
}

#[test]
fn every_technique_stays_sound_under_every_rule() {
    let (random, mut met) = (&mut Random::new(3), BTreeSet::new());
    let mixes =
        ["killer", "jigsaw", "diagonal", "windoku", "disjoint", "killer,jigsaw", "jigsaw,diagonal"];
    let listed: Vec<_> =
        Technique::ALL.iter().copied().filter(|&it| it < Technique::NestedForcingNet).collect();
    let modern =
        Kind::TO_ORDER.iter().filter(|kind| kind.sorts().next().is_some()).map(|kind| kind.id());
    let together = [
        "odd-even",
        "odd-even",
        "killer,thermo,arrow",
        "anti-king,renban,whispers",
        "diagonal,sandwich,kropki",
    ];
    for (seed, rules) in mixes.repeat(4).into_iter().chain(modern).chain(together).enumerate() {
        let level = if seed % 4 == 0 { Level::Hard } else { Level::Extreme };
        let Generated { puzzle, solution, .. } = made(rules, 9, level, seed as u64);
        let is_true = |it: &Candidate| solution[it.cell] == Some(it.digit);
        let path = path_with_progress(
            &Position::new(&puzzle).unwrap(),
            &known(),
            &mut |position, taken| {
                let mut steps = vec![taken.clone()];
                for &technique in listed.iter().filter(|_| {
                    random.below(if taken.level > Level::Medium { 4 } else { 150 }) == 0
                }) {
                    steps.extend(
                        all_steps(position, &known().only(&[technique]).with_budget(100_000))
                            .steps
                            .into_iter()
                            .take(8),
                    );
                }
                for step in steps {
                    assert!(
                        step.placements.iter().all(is_true)
                            && !step.eliminations.iter().any(is_true),
                        "{step:?} in {puzzle:?}"
                    );
                    assert!(text(position, &step).ends_with('.'), "{step:?} in {puzzle:?}");
                    met.insert(step.technique);
                }
                ControlFlow::Continue(())
            },
        );
        assert!(path.is_solved(), "{puzzle:?}");
    }
    assert!(Technique::ALL.iter().all(|it| it.variant().is_none() || met.contains(it)), "{met:?}");
    assert!(met.len() > 45, "{met:?}");
}

#[test]
fn the_checker_refuses_a_variants_step_that_claims_too_much() {
    for &technique in Technique::ALL.iter().filter(|it| it.variant().is_some()) {
        let made = practice(technique, 1, &mut |_| {}).unwrap();
        let (position, step) = (made.position, made.step);
        assert_eq!(check(&position, &step, Uniqueness::Known), Ok(()), "{technique}");

        let Verdict::Unique(solution) = Solver::new().judge(position.givens()) else { panic!() };
        for truth in solution.clues().filter(|&it| position.has(it)) {
            let mut false_step = step.clone();
            false_step.eliminations.push(truth);
            assert!(
                check(&position, &false_step, Uniqueness::Known).is_err(),
                "{technique} {truth:?}"
            );
        }
        let mut unfounded = step.clone();
        match &mut unfounded.proof {
            Proof::Fillings(fillings) => fillings.rule = 999,
            Proof::Balance(balance) => _ = balance.houses.pop(),
            Proof::Leftovers(leftovers) => _ = leftovers.sides[0].pop(),
            Proof::Cover(cover) => _ = cover.base.pop(),
            _ => continue,
        }
        assert!(check(&position, &unfounded, Uniqueness::Known).is_err(), "{technique}");
    }
}

#[test]
fn the_rule_of_45_counts_its_cages() {
    let cage = |cells: &[usize], sum| {
        Cage::new(cells.iter().map(|&it| Cell::new(it)).collect(), Some(sum)).into()
    };
    let puzzle =
        Puzzle::under(Rules::new(Shape::for_size(4).unwrap(), vec![cage(&[0, 1, 2], 8)]).unwrap());
    let position = Position::new(&puzzle).unwrap();
    assert_eq!(
        text(&position, &next_step(&position, &known()).unwrap()),
        "Row 1 holds every digit once, so it adds up to 10. One cage lies wholly inside, and makes 8. \
         The rest is one cell, the innie: r1c4 is 2. So r1c4 must be 2."
    );
}

#[test]
fn the_lack_of_a_dot_rules_out_a_step_and_a_double_at_once() {
    let list =
        [Sort::NonConsecutive, Sort::AllRatios].map(|sort| Clue::new(sort, vec![], vec![]).into());
    let mut position =
        Position::new(&Puzzle::under(Rules::new(Shape::CLASSIC, list.into()).unwrap())).unwrap();
    for digit in Shape::CLASSIC.digits().iter().filter(|it| ![3, 4].contains(&it.value())) {
        position.eliminate(Candidate::new(Cell::new(0), digit));
    }
    let steps = all_steps(&position, &Options::default().only(&[Technique::NonConsecutive])).steps;
    let step =
        steps.iter().find(|it| it.eliminations.iter().any(|it| it.digit.value() == 2)).unwrap();
    let said = text(&position, step);
    assert!(said.contains("cannot be consecutive") && said.contains("neither is twice"), "{said}");
}

#[test]
fn a_clue_speaks_in_its_own_terms() {
    let first_step = |sort, cells: &[usize], values: &[u16]| {
        let clue =
            Clue::new(sort, cells.iter().map(|&it| Cell::new(it)).collect(), values.to_vec());
        let position =
            Position::new(&Puzzle::under(Rules::new(Shape::CLASSIC, vec![clue.into()]).unwrap()))
                .unwrap();
        text(&position, &next_step(&position, &known()).unwrap())
    };
    for (said, expected) in [
        (
            first_step(Sort::Thermometer, &[0, 1, 2, 3], &[]),
            "This thermometer needs three more steps, so its bulb is at most 6.",
        ),
        (
            first_step(Sort::Thermometer, &[0, 1, 2, 3], &[]),
            "three steps to reach its tip, so that is at least 4.",
        ),
        (
            first_step(Sort::Arrow, &[0, 1, 2, 3], &[]),
            "Its three cells make at least 6, so r1c1 cannot be 1, 2, 3, 4 or 5.",
        ),
        (first_step(Sort::Renban, &[0, 1, 2, 3, 4], &[]), "it holds 5"),
        (
            first_step(Sort::BlackDot, &[0, 1], &[]),
            "No digit at all can be such a partner for 5, 7 or 9.",
        ),
        (first_step(Sort::Whispers, &[0, 1], &[]), "such a partner for 5."),
        (
            first_step(Sort::Sandwich, &[0, 1, 2, 3, 4, 5, 6, 7, 8], &[35]),
            "takes seven cells. The crusts can be in r1c1 and r1c9, with 2+3+4+5+6+7+8 between them.",
        ),
        (first_step(Sort::LittleKiller, &[1, 9], &[4]), "which leaves at most 3."),
        (
            first_step(Sort::Between, &[0, 1, 2], &[]),
            "from 1 to 9 at the widest, so r1c2 cannot be 1 or 9.",
        ),
    ] {
        assert!(said.contains(expected), "{said}");
    }
}

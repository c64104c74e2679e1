//! The checker against altered steps.

use nonet_engine::grid::{Candidate, Cell, Position};
use nonet_engine::proof::{Net, Proof, Rule, Step, Uniqueness, check};
use nonet_engine::random::Random;
use nonet_engine::solve::{Outcome, Solver};
use serde_json::Value;

use crate::example::examples;
use crate::near_miss::near_misses;

fn passes(position: &Position, step: &Step) -> bool {
    check(position, step, Uniqueness::Known).is_ok()
}

/// Every value that differs from this one in one number, flag or missing item.
fn alterations(value: &Value) -> Vec<Value> {
    let mut all = Vec::new();
    match value {
        Value::Bool(flag) => all.push((!flag).into()),
        Value::Number(number) => {
            let number = number.as_u64().unwrap();
            all.extend([number + 1, number.saturating_sub(1), 200].map(Value::from));
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                all.push([&items[..index], &items[index + 1..]].concat().into());
                for other in alterations(item) {
                    all.push([&items[..index], &[other], &items[index + 1..]].concat().into());
                }
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                for other in alterations(field) {
                    all.push(value.clone());
                    all.last_mut().unwrap()[name] = other;
                }
            }
        }
        Value::Null | Value::String(_) => {}
    }
    all
}

/// The step with each small change to its proof.
fn altered(step: &Step) -> Vec<Step> {
    let json = serde_json::to_value(&step.proof).unwrap();
    let proofs = alterations(&json).into_iter().filter_map(|it| serde_json::from_value(it).ok());
    let with_proof = |proof| {
        let mut step = step.clone();
        step.proof = proof;
        step
    };
    proofs.filter(|proof| *proof != step.proof).map(with_proof).collect()
}

#[test]
fn altered_proofs_are_refused() {
    let (mut tried, mut passed) = (0, 0);
    for example in examples() {
        let (position, step) = (example.position(), example.step());
        assert!(passes(&position, &step));
        let others = altered(&step);
        // A few changes leave a true proof, such as naming a box for the row that shares its cells.
        let harmless = others.iter().filter(|other| passes(&position, other)).count();
        assert!(harmless * 4 <= others.len(), "{harmless} of {}: {step:?}", others.len());
        (tried, passed) = (tried + others.len(), passed + harmless);
    }
    assert!(tried > 5_000 && passed * 100 < tried, "{passed} of {tried}");
}

#[test]
fn no_proof_passes_where_its_conclusion_is_false() {
    let mut random = Random::new(3);
    for example in examples() {
        let mut steps = altered(&example.step());
        steps.push(example.step());
        for miss in near_misses(&example, &mut random) {
            for step in &steps {
                let verdict = check(&miss.position, step, miss.uniqueness);
                assert!(verdict.is_err(), "{step:?} in {}", miss.position.values());
            }
        }
    }
}

#[test]
fn no_proof_supports_an_effect_that_contradicts_the_solution() {
    for example in examples() {
        let (position, step) = (example.position(), example.step());
        let Outcome::Solved(solution) = Solver::new().solve(&example.givens) else { panic!() };
        for cell in position.values().blanks() {
            for digit in position.candidates(cell) {
                let mut wrong = step.clone();
                match solution[cell] == Some(digit) {
                    true => wrong.eliminations.push(Candidate::new(cell, digit)),
                    false => wrong.placements.push(Candidate::new(cell, digit)),
                }
                assert!(!passes(&position, &wrong), "{wrong:?}");
            }
        }
    }
}

#[test]
fn a_step_must_change_something_on_the_grid() {
    for example in examples() {
        let (mut position, mut step) = (example.position(), example.step());
        step.apply(&mut position);
        assert!(!passes(&position, &step));
        (step.placements, step.eliminations) = (Vec::new(), Vec::new());
        assert!(!passes(&example.position(), &step));
        step.eliminations
            .push(Candidate::new(Cell::new(81), example.givens.clues().next().unwrap().digit));
        assert!(!passes(&example.position(), &step));
    }
}

#[test]
fn deadly_patterns_are_refused_unless_the_solution_is_known_to_be_unique() {
    for example in examples() {
        let verdict = check(&example.position(), &example.step(), Uniqueness::Unknown);
        assert_eq!(verdict.is_err(), example.technique.needs_uniqueness());
    }
}

#[test]
fn a_net_needs_every_one_of_its_inferences() {
    fn shortened(net: &Net) -> Vec<Net> {
        let mut all = Vec::new();
        for (index, inference) in net.inferences.iter().enumerate() {
            all.push(net.clone());
            all.last_mut().unwrap().inferences.remove(index);
            if let Rule::Refuted(inner) = &inference.rule {
                for inner in shortened(inner) {
                    all.push(net.clone());
                    all.last_mut().unwrap().inferences[index].rule = Rule::Refuted(inner);
                }
            }
        }
        all
    }

    let mut nets = 0;
    for example in examples() {
        let mut step = example.step();
        let Proof::Contradiction(net) = step.proof.clone() else { continue };
        nets += 1;
        for shorter in shortened(&net) {
            step.proof = Proof::Contradiction(shorter);
            assert!(!passes(&example.position(), &step), "{step:?}");
        }
    }
    assert!(nets >= 3);
}

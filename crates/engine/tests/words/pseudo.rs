//! Steps, lessons, repairs and refusals have no words but the catalogue's.

use nonet_engine::explain::{Account, Remark, effects, lesson_phrases, title};
use nonet_engine::generate::{GenerateError, Order, practice};
use nonet_engine::grid::{Candidate, Cell, Digit, Level, Puzzle, Shape, Symmetry};
use nonet_engine::logic::Stop;
use nonet_engine::proof::{Technique, Variant};
use nonet_engine::rate::Unrated;
use nonet_engine::repair::repair;
use nonet_engine::textbook::{Algorithm, Ending};
use nonet_engine::words::Term;

use crate::assert_translated;

#[test]
fn every_techniques_example_and_lesson_is_translated() {
    for &technique in Technique::ALL {
        let example = practice(technique, 1, &mut |_| {}).unwrap();
        let account = Account::of(&example.position, &example.step);
        let brief = effects(example.position.shape(), &example.step);
        [account.nudge, account.title, account.outcome, brief].iter().for_each(assert_translated);
        account.lines.iter().for_each(|(_, line)| assert_translated(line));
        account.legend.iter().for_each(|(_, caption)| assert_translated(caption));
        lesson_phrases(technique).iter().for_each(assert_translated);
    }
}

#[test]
fn a_title_names_its_variant_unless_the_technique_does() {
    let mut step = practice(Technique::FullHouse, 1, &mut |_| {}).unwrap().step;
    for (technique, variant, english) in [
        (Technique::FinnedXWing, Variant::Finned, "Finned X-Wing"),
        (Technique::FinnedSwordfish, Variant::Sashimi, "Sashimi Swordfish"),
        (Technique::FrankenFish, Variant::Finned, "Franken Fish, finned"),
        (Technique::MutantFish, Variant::Sashimi, "Sashimi Mutant Fish"),
        (Technique::AhsXzDouble, Variant::DoublyLinked, "Doubly Linked AHS-XZ"),
        (Technique::AlsXz, Variant::DoublyLinked, "ALS-XZ, doubly linked"),
        (Technique::UniqueRectangle, Variant::Type(4), "Unique Rectangle, type 4"),
    ] {
        (step.technique, step.variant) = (technique, Some(variant));
        assert_eq!(title(&step).to_string(), english);
        assert_translated(&title(&step));
    }
}

#[test]
fn every_term_has_a_name_and_a_meaning() {
    Term::ALL
        .iter()
        .flat_map(|term| [term.phrase(), term.meaning()])
        .for_each(|it| assert_translated(&it));
}

#[test]
fn remarks_are_translated() {
    let candidates = [0, 9].map(|at| Candidate::new(Cell::new(at), Digit::new(1).unwrap()));
    for remark in [
        Remark::HasWrongEntries(1),
        Remark::WrongEntries(&candidates),
        Remark::HasWrongStrikes(2),
        Remark::WrongStrikes(&[Cell::new(0)]),
        Remark::Remembered(&candidates),
        Remark::CellNames,
        Remark::NoSolution,
        Remark::ManySolutions,
        Remark::NoStep,
        Remark::Solved,
    ] {
        assert_translated(&remark.phrase(Shape::CLASSIC));
    }
}

#[test]
fn repairs_are_translated() {
    let (ones, empty) = ("1".repeat(16), ".".repeat(36));
    for line in ["1.....2..3.....4", "1.....2..3.....1", "11....2..3.....4", &ones, &empty] {
        let puzzle: Puzzle = line.parse().unwrap();
        let report = repair(&puzzle);
        assert_translated(&report.phrase(&puzzle));
        for fix in &report.fixes {
            assert_eq!(fix.phrase().to_string(), fix.text);
            assert_translated(&fix.phrase());
        }
    }
}

#[test]
fn refusals_to_generate_are_translated() {
    use GenerateError as E;
    let (shape, level, technique) = (Shape::CLASSIC, Level::Easy, Technique::XWing);
    for error in [
        E::Level(shape, level),
        E::TooFewClues(shape),
        E::Ceiling { most: 17, fewest: 22 },
        E::TechniqueLevel(technique, level),
        E::RareTechnique(technique),
        E::UnfoundTechnique(technique),
        E::UnfoundSymmetry(shape, level, Symmetry::Mirror),
        E::GaveUp,
        E::NoSolution,
        E::ManySolutions,
        E::Undecided,
        E::SourceMethod,
        E::SourceShape(shape),
        E::SourceLevel(level),
        E::SourceSymmetry(Symmetry::Diagonal),
        E::SourceClues(30),
        E::SourceTechnique(technique),
    ] {
        assert_translated(&error.phrase());
    }
}

#[test]
fn a_clash_in_a_source_is_translated_given_the_source() {
    let source: Puzzle = "11..............".parse().unwrap();
    let error = Order::disguising(&source).unwrap_err();
    assert_eq!(error.phrase_about(&source).to_string(), error.to_string());
    assert_translated(&error.phrase_about(&source));
}

#[test]
fn the_ends_of_searches_are_translated() {
    for stop in [Stop::Solved, Stop::Stuck, Stop::Impossible, Stop::GaveUp] {
        assert_translated(&stop.phrase());
    }
    for why in [Unrated::NoSolution, Unrated::ManySolutions, Unrated::GaveUp] {
        assert_translated(&why.phrase());
    }
    let puzzle = Puzzle::empty(Shape::CLASSIC);
    assert_translated(&Algorithm::Exhaustive.space(&puzzle).phrase());
    let mut run = Algorithm::Exhaustive.run(&puzzle, 1);
    for ending in [Ending::OutOfBudget, Ending::OutOfMemory, Ending::Stuck] {
        run.ending = ending;
        let excuse = run.excuse_phrase().unwrap();
        assert_eq!(Some(&*excuse.to_string()), run.excuse());
        assert_translated(&excuse);
    }
}

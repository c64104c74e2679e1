//! Whatever is written reads back the same.

use nonet_engine::format::{Format, Marks};
use nonet_engine::grid::{Candidate, DigitSet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn any_shape() -> impl Strategy<Value = Shape> {
    let shapes: Vec<_> = Shape::SIZES.iter().flat_map(|&size| Shape::all_of_size(size)).collect();
    prop_oneof![Just(Shape::CLASSIC), prop::sample::select(shapes)]
}

/// A game with some digits entered and some wrong candidates removed.
fn played(shape: Shape, seed: u64) -> Entry {
    let ((puzzle, solution), mut random) = (game(shape, seed), Random::new(seed));
    let mut entry = Entry::from(puzzle.clone());
    let moves = puzzle.blanks().filter(|_| random.below(5) == 0);
    entry.entries = moves.map(|cell| Candidate::new(cell, solution[cell].unwrap())).collect();
    let mut sets = entry.values().legal_digits();
    for cell in shape.cells() {
        sets[cell.index()] -=
            DigitSet::from(random.seed() as u32) - DigitSet::only(solution[cell].unwrap());
    }
    entry.marks = Marks::Candidates(sets);
    entry
}

fn read_back(format: Format, entries: &[Entry]) -> Vec<Entry> {
    let shape = entries[0].puzzle.shape();
    let told = Some(shape).filter(|shape| !shape.is_default() && !format.keeps_shape());
    let text = format.write_all(entries);
    let entries = format::read(text.as_bytes(), told).into_iter().collect::<Result<_, _>>();
    entries.unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn text_formats() -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(|&format| format != Format::Svg)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn givens_read_back(shape in any_shape(), seeds in prop::collection::vec(0..1000_u64, 1..5), title in "\\PC{0,30}") {
        let puzzles: Vec<_> = seeds.iter().map(|&seed| game(shape, seed).0).collect();
        let mut entries: Vec<_> = puzzles.iter().cloned().map(Entry::from).collect();
        entries[0].title = title;
        for format in text_formats() {
            let found: Vec<_> = read_back(format, &entries).into_iter().map(|entry| entry.puzzle).collect();
            prop_assert_eq!(&found, &puzzles, "{}", format);
        }
    }

    #[test]
    fn positions_read_back(shape in any_shape(), seed in 0..1000_u64) {
        let entry = played(shape, seed);
        for format in text_formats().filter(|format| format.keeps_progress()) {
            let found = read_back(format, std::slice::from_ref(&entry));
            prop_assert_eq!(found[0].position(), entry.position(), "{}", format);
        }
        prop_assert_eq!(entry.game().position(), entry.position());
        prop_assert_eq!(Entry::from(&entry.game()).position(), entry.position());
    }
}

#[test]
fn empty_and_full_grids_read_back() {
    for shape in Shape::SIZES.iter().map(|&size| shape(size)) {
        for puzzle in [Puzzle::empty(shape), game(shape, 1).1] {
            for format in text_formats() {
                let found = read_back(format, &[puzzle.clone().into()]);
                assert_eq!((found.len(), &found[0].puzzle), (1, &puzzle), "{format}");
            }
        }
    }
}

#[test]
fn titles_read_back_and_stay_text() {
    let mut entry = Entry::from(classic(1));
    for title in [
        "=HYPERLINK(\"x\"), 2",
        "</text><script>alert(1)</script>",
        "'quoted'",
        "数独 №1",
        &classic(2).to_string(),
    ] {
        entry.title = title.into();
        for format in
            [Format::Grid, Format::Marks, Format::Sdk, Format::Csv, Format::Json, Format::Link]
        {
            let titles: Vec<_> =
                read_back(format, &[entry.clone()]).into_iter().map(|entry| entry.title).collect();
            assert_eq!(titles, [title], "{format}");
        }
        assert!(!Format::Svg.write(&entry).contains("<script"));
    }
    entry.title = "\t@SUM(1)\n\u{1b}[2J".into();
    assert!(Format::Csv.write(&entry).ends_with(",3x3,\"'@SUM(1) [2J\"\n"));
}

#[test]
fn a_list_of_lines_keeps_each_box_shape() {
    let shapes = Shape::SIZES.iter().flat_map(|&size| Shape::all_of_size(size));
    let puzzles: Vec<Puzzle> = shapes.zip(0..).map(|(shape, seed)| game(shape, seed).0).collect();
    let read = format::read(format::write_lines(&puzzles).as_bytes(), None);
    assert_eq!(read, puzzles.into_iter().map(|puzzle| Ok(puzzle.into())).collect::<Vec<_>>());
}

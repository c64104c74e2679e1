//! Published variants, which are kept outside the project.

use std::path::Path;

use nonet_engine::format;
use nonet_engine::grid::{Position, Puzzle};
use nonet_engine::logic::{Options, path};
use nonet_engine::proof::Uniqueness;
use nonet_engine::solve::{End, Solver, Verdict};

fn text(file: &str) -> String {
    let shared = std::env::var_os("NONET_SHARED").expect("NONET_SHARED must name a folder");
    std::fs::read_to_string(Path::new(&shared).join("variants").join(file)).unwrap()
}

/// The puzzle of a line, once its solution is found to be the one listed.
fn solved(line: &str) -> Puzzle {
    let puzzle = format::read(line.as_bytes(), None).remove(0).unwrap().puzzle;
    let Verdict::Unique(solution) = Solver::new().judge(&puzzle) else { panic!("{puzzle:?}") };

    let listed: serde_json::Value = serde_json::from_str(line).unwrap();
    assert_eq!(listed["solution"], solution.to_string(), "{}", listed["title"]);
    puzzle
}

#[test]
#[ignore = "needs the lists in NONET_SHARED"]
fn the_ordinary_lists_are_solved_and_steps_finish_their_9x9s() {
    for list in ["killer", "jigsaw", "diagonal", "windoku", "combined"] {
        let puzzles: Vec<Puzzle> = text(&format!("{list}.jsonl")).lines().map(solved).collect();
        assert!(puzzles.len() >= 100);
        for puzzle in puzzles.iter().filter(|it| it.shape().size() == 9) {
            let start = Position::new(puzzle).unwrap();
            assert!(path(&start, &Options::new(Uniqueness::Known)).is_solved(), "{puzzle:?}");
        }
    }
}

#[test]
#[ignore = "needs the lists in NONET_SHARED"]
fn the_modern_lists_are_solved_and_steps_finish_those_with_marks() {
    let all = |list: &str| -> Vec<Puzzle> {
        text(&format!("{list}.jsonl")).lines().map(solved).collect()
    };
    assert_eq!([all("modern").len(), all("modern-hard").len()], [106, 27]);
    // The benchmark follows the paths of the modern list, which take a minute.
    for puzzle in ["kropki", "greaterthan", "oddeven", "consecutive"].into_iter().flat_map(all) {
        let start = Position::new(&puzzle).unwrap();
        assert!(path(&start, &Options::new(Uniqueness::Known)).is_solved(), "{puzzle:?}");
    }
}

#[test]
#[ignore = "needs the lists in NONET_SHARED"]
fn puzzles_that_are_not_unique_are_counted() {
    for line in text("not-unique.jsonl").lines() {
        let puzzle = format::read(line.as_bytes(), None).remove(0).unwrap().puzzle;
        let (count, listed) = (
            Solver::new().count(&puzzle, 2),
            serde_json::from_str::<serde_json::Value>(line).unwrap(),
        );
        assert!(
            listed["solutions"] == count.found && count.end != End::GaveUp,
            "{}",
            listed["title"]
        );
    }
}

#[test]
#[ignore = "needs the lists in NONET_SHARED"]
fn hard_killers_are_solved() {
    // Mathemagic's take seconds each, and the benchmark counts them.
    let text = text("killer-hard.jsonl");
    assert!(text.lines().filter(|line| !line.contains("MATHEMAGIC")).map(solved).count() > 50);
}

#[test]
#[ignore = "needs the lists in NONET_SHARED"]
fn real_codes_give_their_puzzles() {
    let (text, mut compared) = (text("links.tsv"), 0);
    for row in text.lines().skip(1) {
        let [kind, _, holds, _, code] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let read = format::read(code.as_bytes(), None).remove(0);
        if let Some((_, solution)) = holds.split_once("unique: ").filter(|_| !kind.contains("puz"))
        {
            let found = Solver::new().solutions(&read.unwrap().puzzle, 2).0;
            assert!(found.len() == 1 && solution.starts_with(&found[0].to_string()), "{holds}");
            compared += 1;
        } else if kind.starts_with("killer") {
            assert!(read.unwrap().puzzle.rules().cages().count() > 5, "{holds}");
        } else if !holds.contains("format sample") {
            let signs = [
                "in the text only",
                "only drawn",
                "underlays only",
                "drawings only",
                "xsum",
                "entropic",
            ];
            let (puzzle, is_unknown) =
                (read.unwrap().puzzle, signs.iter().any(|it| holds.contains(it)));
            assert_eq!(puzzle.rules().unknown().is_some(), is_unknown, "{holds}");
            assert!(is_unknown || Solver::new().count(&puzzle, 2).found > 0, "{holds}");
        }
    }
    assert!(compared > 10);
}

//! `nonet convert`, and the input that every command shares.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use support::nonet;

const SMALL: &str = "1.....2..3.....4";
const CLASSIC: &str =
    ".....75.....9..37.3.4...986..2..36..8.92.64.5..64..1..697...8.1.51..8.....36.....";

#[test]
fn every_text_format_reads_back() {
    let lines = format!("{CLASSIC}\n{SMALL}\n{CLASSIC}\n");
    for format in ["line", "grid", "marks", "sdk", "sdm", "hodoku", "csv", "sheet", "json"] {
        let written = nonet(&format!("convert --to {format}"), &lines);
        let read = nonet("convert", &written.stdout);
        assert_eq!(
            (written.status, read.status, &read.stdout),
            (0, 0, &lines),
            "{}",
            written.stdout
        );
    }
}

#[test]
fn a_bad_line_keeps_its_place_down_a_pipe() {
    let run = nonet("convert", format!("{}\n{CLASSIC}\n", &CLASSIC[1..]));
    assert_eq!((run.status, run.lines()), (2, vec!["invalid", CLASSIC]));
    assert_eq!(run.stderr, "nonet: line 1: 80 cells found, 81 needed for a 9x9 grid\n");
    assert_eq!(nonet("count", run.stdout).lines(), ["invalid", "1"]);
}

#[test]
fn json_has_the_puzzle_its_title_and_its_text() {
    let object = &nonet("convert --json --to sdm", format!("{SMALL} # Monday")).json()[0];
    assert_eq!(
        [&object["puzzle"], &object["title"], &object["text"]],
        [SMALL, "Monday", "1000002003000004\n"]
    );
}

#[test]
fn several_puzzles_make_one_picture() {
    let svg = nonet("convert --to svg", format!("{CLASSIC} <b>&\n{CLASSIC}\n")).stdout;
    assert_eq!((svg.matches("<svg").count(), svg.matches("translate(").count()), (1, 2));
    assert!(svg.contains(">&lt;b&gt;&amp;</text>"));
}

#[test]
fn a_box_shape_that_would_be_lost_is_pointed_out() {
    let run = nonet("convert", "3x2:1zh2");
    assert_eq!(run.status, 0);
    assert!(run.stderr.contains("--box 3x2"));
}

#[test]
fn a_sukaku_is_refused_unless_its_candidates_are_kept() {
    let sukaku = "12345678.".repeat(81);
    assert!(nonet("count", &sukaku).stderr.contains("line 1: this is a Sukaku"));
    assert!(nonet("convert --to marks", &sukaku).stdout.contains("| 12345678 12345678 "));
}

#[test]
fn bad_usage_is_explained() {
    for (args, cause) in [
        ("convert --to pdf", "line, grid, marks"),
        ("convert missing.sdk", "missing.sdk"),
        ("convert", "empty"),
    ] {
        let run = nonet(args, "");
        assert!(run.status == 2 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_nonet"))
        .arg("convert")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_ref().unwrap(), "{CLASSIC}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), CLASSIC);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_line_that_suits_other_boxes_says_which() {
    let tall = nonet("generate --box 3x2 --level beginner --seed 1", "").stdout;
    for command in ["solve", "count", "rate", "repair", "explain", "convert --to grid"] {
        assert!(nonet(command, &tall).stderr.contains("try --box 3x2"), "{command}");
    }
    assert!(nonet(&format!("generate --from {tall}"), "").stderr.contains("try --box 3x2"));
    assert!(!nonet("count --box 2x3", &tall).stderr.contains("--box"));
    let run = nonet("count", format!("{} # box 3x2", tall.trim()));
    assert_eq!((run.lines(), &*run.stderr), (vec!["1"], ""));
}

#[test]
fn a_picture_that_is_too_large_is_refused() {
    let run = nonet("convert --to svg", format!("{CLASSIC}\n").repeat(20_000));
    assert_eq!((run.status, &*run.stdout), (2, ""));
    assert!(run.stderr.contains("at most 1,000,000 cells and pencil marks, and puzzle 12346"));
    let run = nonet("convert --to svg", "invalid\n".repeat(2000));
    assert!(run.stderr.ends_with("reading stopped after 1,000 puzzles that cannot be read\n"));
}

#[test]
fn endless_input_with_no_puzzle_ends_the_command() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nonet"));
    command.arg("count").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    assert!((0..20_000).any(|_| stdin.write_all(&b"1\n".repeat(100)).is_err()));
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_backup_is_sent_to_the_library() {
    let backup = format!("nonet-backup 1\nnonet.setting.next-puzzle 1.3x3 easy {CLASSIC}\n");
    let run = nonet("convert", backup);
    assert_eq!((run.status, run.lines()), (2, vec!["invalid"]));
    assert!(run.stderr.contains("is a Nonet backup") && run.stderr.contains("Library"));
}

#[test]
fn other_symbols_are_kept_on_request_and_otherwise_warned_of_once() {
    let lines = format!("{:.<256}\n", "01F").repeat(2);
    let changed = nonet("solve", &lines);
    assert!(changed.stdout.starts_with("12G"), "{}", changed.stdout);
    assert_eq!(changed.stderr.matches("run from 0 to F").count(), 1);
    let kept = nonet("solve --same-symbols", &lines);
    assert!(kept.stdout.starts_with("01F") && !kept.stdout.contains('G') && kept.stderr.is_empty());
}

#[test]
fn a_link_keeps_the_title_and_the_author() {
    let grid = ["[{},{},{},{}]"; 4].join(",");
    let json = format!(r#"{{"size":4,"title":"Día & night","author":"Ann","grid":[{grid}]}}"#);
    let link = nonet("convert --to link", json).stdout;
    let back = nonet("convert --to fpuzzles", link).json().remove(0);
    assert_eq!([&back["title"], &back["author"]], ["Día & night", "Ann"]);
    assert_eq!(nonet("convert --to link", CLASSIC).lines(), [format!("#/play?p={CLASSIC}")]);
}

#[test]
fn the_help_names_every_format() {
    let help = nonet("convert --help", "").stdout;
    let words: Vec<_> = help.split(|it: char| !it.is_alphanumeric()).collect();
    for format in nonet_engine::format::Format::ALL {
        assert!(words.contains(&format.id()), "{format}");
    }
}

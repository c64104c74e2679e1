//! Broken and ambiguous input, and the limits.

use nonet_engine::format::{MAX_FILE_BYTES, Reader};

use super::*;

#[test]
fn a_line_of_the_wrong_length_says_so() {
    for line in (0..40).map(|seed| classic(seed).to_string()) {
        assert_refused(&line[1..], "line 1: 80 cells found, 81 needed");
        assert_refused(format!("{line}.\n").replace('.', "0"), "82 cells found, 81 needed");
        assert_refused(format!("{}Z{}", &line[..11], &line[12..]), "row 2, column 3 holds \"Z\"");
    }
    assert_refused("1.....2..3.....", "15 cells found, 16 needed");
}

#[test]
fn a_ragged_grid_names_its_first_bad_row() {
    for (seed, separator) in (0..60).zip(["", " ", ","].into_iter().cycle()) {
        let (mut cells, short) = (symbols(&classic(seed), "."), seed as usize % 8);
        let moved = cells[short].pop().unwrap();
        cells[8].push(moved);
        let row = short + 1;
        assert_refused(
            joined(cells, separator),
            &format!("line {row}: row {row} has 8 cells, 9 needed"),
        );
    }
    assert_refused("[[1,0,0,0],[0,0,2],[0,3,0,0],[0,0,0,4]]", "row 2 has 3 cells");
}

#[test]
fn a_grid_with_a_row_too_few_or_too_many_is_refused() {
    let cells = symbols(&classic(0), ".");
    assert_refused(joined(cells[..8].to_vec(), ""), "8 rows of 9 cells found");
    assert_refused(joined([&cells[..], &cells[..1]].concat(), " "), "10 rows of 9 cells found");
    assert_refused("1......\n".repeat(7), "there is no 7x7 grid");
    let found = outcomes(format!("{}\n{}", joined(cells[..8].to_vec(), ""), joined(cells, "")));
    assert!(found[0].contains("8 rows"));
    assert_eq!(found[1..], [classic(0).to_string()]);
}

#[test]
fn a_bad_cell_is_named() {
    for (bad, separator) in [("?", ""), ("l", " "), ("12", "\t"), ("#DIV/0!", ";"), ("2.5", ";")] {
        let mut cells = symbols(&classic(0), if bad.len() > 1 { "" } else { "." });
        cells[3][4] = bad.into();
        assert_refused(
            joined(cells, separator),
            &format!("line 4: row 4, column 5 holds \"{bad}\""),
        );
    }
}

#[test]
fn a_sheet_whose_digits_may_have_moved_is_refused() {
    let sheet = joined(numbers(&classic(10), ""), "\t");
    assert!(sheet.starts_with('\t'));
    assert_refused(sheet.trim(), "row 1 has");
    let empty_first_row = joined(numbers(&classic(6), ""), ",");
    assert_refused(empty_first_row + ",,,,,,,,\n", "edges unclear");
}

#[test]
fn bad_lines_keep_their_places_in_a_collection() {
    let (good, solution) = game(Shape::CLASSIC, 2);
    let (good, other) = (good.to_string(), classic(3).to_string());
    let broken_pair = format!("{},{solution}", &good[1..]);
    for bad in [
        &good[5..],
        "12345",
        "not a puzzle",
        "garbage",
        &"x".repeat(81),
        "invalid",
        &broken_pair,
        "https://bit.ly/3x",
    ] {
        for lines in
            [[&good, bad, &other, &good], [&good, &other, bad, &good], [&good, &other, &good, bad]]
        {
            let found = outcomes(lines.join("\n"));
            assert_eq!(found.len(), 4, "{found:?}");
            for (number, (found, line)) in (1..).zip(found.iter().zip(lines)) {
                assert!(if line == bad {
                    found.starts_with(&format!("line {number}: "))
                } else {
                    found == line
                });
            }
        }
    }
    assert!(
        outcomes(format!("{good}\n\n{}\n\n{other}", &good[..20]))[1]
            .starts_with("line 3: 20 cells")
    );
    assert!(outcomes(format!("My list\n{good}\nnot a puzzle\n{other}"))[1].starts_with("line 3: "));
    let found = outcomes(format!("id,puzzle,solution\n1,,{solution}\n2,{other},\n"));
    assert!(found[0].starts_with("line 2: 0 cells found") && found[1] == other, "{found:?}");
    let found = outcomes(format!("{{\"puzzle\": \"{good}\"\n{{\"puzzle\": \"{other}\"}}\n"));
    assert_eq!(found, ["line 1: the JSON is cut short", &other]);
}

#[test]
fn what_is_no_puzzle_is_named() {
    assert_refused("", "the input is empty");
    assert_refused(
        "I did 3 puzzles on 12.03.2024, and no. 4 took 21 min...",
        "no puzzle found in the text",
    );
    assert_refused(b"\x89PNG\r\n", "this is a picture");
    assert_refused(b"PK\x03\x04\x14\0", "workbook");
    assert_refused("{\"a\": [1, 2]}", "no puzzle found in the JSON");
    assert_refused("{\n\"a\" 1}", "line 2: the JSON is broken at column 5");
    assert_refused("<opensudoku>\n<folder>", "the XML is cut short");
    assert_refused(
        format!("{{\"puzzle\": \"{}\", \"cages\": [[1]]}}", classic(1)),
        "variant rules (cages)",
    );
}

#[test]
fn a_shape_that_does_not_fit_is_refused() {
    let line = classic(1).to_string();
    let found = format::read(format!("{line}\n{line}\n").as_bytes(), Some(shape(6)));
    assert!(
        found
            .iter()
            .all(|read| read.as_ref().is_err_and(|e| e.cause.contains("this is a 9x9 grid")))
    );
    assert_eq!(found.len(), 2);
}

#[test]
fn nesting_is_limited_to_32_levels() {
    let line = classic(1).to_string();
    let json = |depth| format!("{}\"{line}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth| {
        format!(
            "<opensudoku>{}<game data='{line}'/>{}</opensudoku>",
            "<a>".repeat(depth),
            "</a>".repeat(depth)
        )
    };
    assert_eq!([outcomes(json(32)), outcomes(xml(31))], [[line.clone()], [line.clone()]]);
    for deep in [json(33), json(100_000), xml(32), "[\n".repeat(1000)] {
        assert_refused(deep, "more than 32 levels");
    }
}

#[test]
fn an_endless_line_is_refused_before_it_ends() {
    let mut reader = Reader::new(None);
    reader.feed(&vec![b'1'; MAX_FILE_BYTES + 1]);
    assert_eq!(
        reader.next_entry().unwrap().unwrap_err().to_string(),
        "line 1: this line is over the limit of 20 MB"
    );
    reader.feed(format!("111\n{}\n", classic(1)).as_bytes());
    assert_eq!(reader.next_entry().unwrap().unwrap().puzzle, classic(1));
}

#[test]
fn a_backup_is_named_and_not_read_as_puzzles() {
    let line = classic(1).to_string();
    let body = format!("nonet.setting.next-puzzle 1.3x3 easy {line}\nnonet.setting.theme 1.dark\n");
    for header in ["nonet-backup 1\n", "\u{feff}nonet-backup 1\r\n", "\n nonet-backup 27 \n"] {
        let backup = format!("{header}{body}");
        assert_refused(&backup, "this is a Nonet backup");
        let wide: Vec<u8> = backup.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_refused(wide, "restore it in the app's Library");
    }
    assert_refused("nonet-backup 1", "this is a Nonet backup");
    let found = outcomes(format!("{line}\nnonet-backup 1\n{body}"));
    assert!(matches!(&found[..], [first, last] if *first == line && last.contains("backup")));
    assert_eq!(only(&format!("nonet-backup puzzles\n{line}")).puzzle, classic(1));
}

//! Input that is large, or never ends.

use nonet_engine::format::{Format, MAX_FILE_BYTES, Reader};

use super::*;

const STOPPED: &str = "reading stopped here, after too much text with no puzzle in it";

/// What a reader says before it stops, when `start` is followed by `piece` over and over.
fn endless(start: &str, piece: &str) -> Vec<String> {
    let (mut reader, mut said) = (Reader::new(None), Vec::new());
    let chunk = piece.repeat(1 + 64_000 / piece.len());
    reader.feed(start.as_bytes());
    for _ in 0..12 * MAX_FILE_BYTES / chunk.len() {
        reader.feed(chunk.as_bytes());
        while let Some(read) = reader.next_entry() {
            said.push(read.map_or_else(|error| error.to_string(), |it| it.puzzle.to_string()));
        }
        if reader.has_stopped() {
            return said;
        }
    }
    panic!("{piece:?} is read for ever");
}

#[test]
fn endless_input_with_no_puzzle_is_refused() {
    let (long_row, prose) = (",".repeat(4000) + "\n", "no puzzle here ".repeat(60) + "\n");
    for piece in ["\n", "1\n", "1\n\n", &long_row, &prose] {
        assert!(matches!(&endless("", piece)[..], [only] if only.contains(STOPPED)), "{piece:?}");
    }
    assert_eq!(endless("", "1"), ["line 1: this line is over the limit of 20 MB"]);
    assert!(endless("%PDF", "\n")[0].contains("this is a PDF"));
    assert!(endless("", "[\n")[1].contains(STOPPED));
}

#[test]
fn a_grid_above_endless_text_is_not_lost() {
    let grid = Format::Grid.write(&classic(1).into());
    let said = endless(&grid, &("#".to_owned() + &"a comment ".repeat(90) + "\n"));
    assert!(said[0] == classic(1).to_string() && said[1].contains(STOPPED), "{said:?}");
}

#[test]
fn text_between_puzzles_does_not_add_up() {
    let part = format!("{}\n\n{}\n", classic(1), ("word ".repeat(200) + "\n").repeat(1000));
    assert_eq!(outcomes(part.repeat(5)), vec![classic(1).to_string(); 5]);
}

#[test]
fn a_long_array_with_no_puzzle_is_refused() {
    assert_refused(format!("[{}[0]]", "[0],".repeat(100_000)), "no puzzle found in the JSON");
    assert_refused(format!("[{}0]", format!("\"{}\",", "z".repeat(999)).repeat(5000)), STOPPED);
}

#[test]
fn a_large_document_or_line_reads_as_a_small_one_does() {
    let lines: Vec<String> = (0..4).map(|seed| classic(seed).to_string()).collect();
    let each = |item: &dyn Fn(&String) -> String| lines.iter().map(item).collect::<String>();
    let quoted = each(&|line| format!("\"{line}\", "));
    let records = each(&|line| format!("{{\"puzzle\": \"{line}\"}},\n"));
    let games = each(&|line| format!("<game data='{line}'/>\n"));
    let spaced = each(&|line| format!("{line} "));
    for count in [1, 3000] {
        let (quoted, records) = (quoted.repeat(count), records.repeat(count));
        for input in [
            format!("[{quoted}{{}}]"),
            format!("{{\"solutions\": [{quoted}0], \"all\": {{\"of\": [{records}0]}}, \"n\": 1}}"),
            format!("<opensudoku>\n{}</opensudoku>", games.repeat(count)),
            spaced.repeat(count),
        ] {
            let found = outcomes(&input);
            assert!(found.iter().eq(lines.iter().cycle().take(4 * count)), "{}", &input[..40]);
        }
    }
}

#[test]
fn a_large_document_keeps_its_faults_and_details() {
    let (line, padding) = (classic(1), "0,\n".repeat(200_000));
    assert_refused(
        format!("{{\"all\": [\n{padding}\"{line}\" 0]}}"),
        "line 200002: the JSON is broken at column 85",
    );
    assert_refused(format!("[\n{padding}\"{line}\""), "the JSON is cut short");
    assert_refused(format!("{{\"cages\": [{padding}0], \"puzzle\": \"{line}\"}}"), "(cages)");
    let record = format!("{{\"log\": [{padding}0], \"puzzle\": \"{line}\", \"title\": \"Kept\"}}");
    assert_eq!(format::read(record.as_bytes(), None).remove(0).unwrap().title, "Kept");
}

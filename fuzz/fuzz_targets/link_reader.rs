//! Any link gives a puzzle that is fit to be used, or an error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use nonet_engine::explain::Account;
use nonet_engine::format::{Entry, Format, Site, read_link, write_link, write_site_link};
use nonet_engine::game::Save;
use nonet_engine::logic::{Options, next_step};
use nonet_engine::proof::Uniqueness;
use nonet_engine::solve::Solver;

fuzz_target!(|input: &[u8]| {
    if let Ok(entry) = read_link(&link_of(&String::from_utf8_lossy(input))) {
        let (puzzle, save) = (&entry.puzzle, Save::new(entry.game()));
        let own = format!("{}&s={}", write_link(puzzle), save.encode_progress());
        let again = read_link(&own).expect("Nonet reads its own links");
        assert_eq!((&again.puzzle, again.values()), (puzzle, entry.values()));
        use_rules(&entry);
    }
});

/// A change to compressed data only breaks it, so JSON is compressed here, after the change.
fn link_of(text: &str) -> String {
    let packed = |site: &str, json: &str| format!("{site}{}", lz_str::compress_to_base64(json));
    match text.strip_prefix("scl") {
        Some(json) if json.starts_with('{') => packed("https://sudokupad.app/scl", json),
        _ if text.starts_with('{') => packed("https://f-puzzles.com/?load=", text),
        _ => text.to_owned(),
    }
}

/// Whatever rules were let in can be drawn, written, searched and explained.
fn use_rules(entry: &Entry) {
    Format::Svg.write(entry);
    write_site_link(Site::SudokuPad, entry, "", None);
    Solver::with_budget(50).judge(&entry.puzzle);
    if let Ok(position) = entry.position()
        && entry.puzzle.shape().size() == 4
        && let Ok(step) = next_step(&position, &Options::new(Uniqueness::Unknown))
    {
        Account::of(&position, &step);
    }
}

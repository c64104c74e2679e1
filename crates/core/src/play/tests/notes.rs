//! Notes of one kind and of two, and candidates as one set with them.

use super::*;

fn with_candidates(line: &str) -> Table {
    let mut tab = play(line);
    tab.set(|it| it.show_candidates = true);
    tab
}

#[test]
fn notes_are_filled_in_tidied_by_a_digit_and_brought_back_by_one_undo() {
    let mut tab = play(LONE_ONE);
    assert_eq!(tab.send(Msg::FillNotes).place(1, 3).cell(3), "empty, notes 2 4");
    assert_eq!(tab.send(Msg::Undo).cell(3), "empty, notes 2 3 4");
    tab.set(|it| it.tidy_notes = false);
    assert_eq!(tab.place(1, 3).cell(3), "empty, notes 2 3 4");
}

#[test]
fn a_listed_digit_is_removed_and_filling_in_again_does_not_bring_it_back() {
    let mut tab = play(LONE_ONE);
    assert_eq!(tab.send(Msg::FillNotes).note(1, 3).cell(1), "empty, notes 2 4");
    assert_eq!(tab.send(Msg::FillNotes).cell(1), "empty, notes 2 4");
}

#[test]
fn a_game_with_corner_notes_keeps_both_kinds_whatever_the_setting() {
    let disk = Disk::default();
    let mut tab = open(&disk, &format!("#/play?p={LONE_ONE}"));
    tab.set(|it| it.two_kinds_of_notes = true)
        .note(1, 2)
        .press(Key::Digit(digit(3), Some(Tool::Centre)));
    let mut tab = open(&disk, "");
    assert_eq!(tab.cell(1), "empty, corner notes 2, centre notes 3");
    assert_eq!(tab.note(1, 2).note(2, 4).cell(2), "empty, corner notes 4");
    assert_eq!(tab.send(Msg::Tool(Tool::Note)).screen.hand().tool, Tool::Corner);
    assert_eq!(tab.set(|it| it.show_candidates = true).screen.hand().tool, Tool::Note);
}

#[test]
fn shown_candidates_are_one_set_and_switching_them_off_loses_no_note() {
    let mut tab = play(LONE_ONE);
    tab.note(1, 2).note(1, 3).send(Msg::Tool(Tool::Digit)).set(|it| it.show_candidates = true);
    assert_eq!(tab.cell(1), "empty, candidates 2 3 4");
    assert_eq!(tab.press(Key::Delete).announced(), "Nothing to erase at r1c2.");
    assert_eq!(tab.note(1, 4).cell(1), "empty, candidates 2 3");
    assert_eq!(tab.note(2, 2).announced(), "Note 2 removed at r1c3.");
    tab.set(|it| it.show_candidates = false);
    assert_eq!(
        [1, 2, 3].map(|cell| tab.cell(cell)),
        ["empty, notes 2 3", "empty, notes 3 4", "empty"]
    );
}

#[test]
fn what_was_rubbed_out_of_full_notes_is_no_candidate() {
    let mut tab = play(LONE_ONE);
    tab.send(Msg::FillNotes).note(1, 3).set(|it| it.show_candidates = true);
    assert_eq!(tab.cell(1), "empty, candidates 2 4");
    assert_eq!(tab.note(1, 3).cell(1), "empty, candidates 2 3 4");
}

#[test]
fn a_note_that_cannot_be_looks_wrong_until_it_is_taken_out() {
    let mut tab = with_candidates(LONE_ONE);
    assert_eq!(tab.note(1, 1).cell(1), "empty, candidates 2 3 4, impossible notes 1");
    assert_eq!(tab.note(1, 1).cell(1), "empty, candidates 2 3 4");
    assert_eq!(tab.note(1, 1).press(Key::Delete).cell(1), "empty, candidates 2 3 4");
}

#[test]
fn only_with_notes_in_hand_does_erase_bring_candidates_back() {
    let mut tab = with_candidates(LONE_ONE);
    assert_eq!(tab.note(1, 3).press(Key::Delete).cell(1), "empty, candidates 2 4");
    assert_eq!(
        tab.send(Msg::Tool(Tool::Note)).press(Key::Delete).cell(1),
        "empty, candidates 2 3 4"
    );
}

#[test]
fn a_digit_is_listed_once_even_with_two_kinds_and_noting_it_undoes_its_removal() {
    let mut tab = play(LONE_ONE);
    tab.set(|it| it.two_kinds_of_notes = true).send(Msg::FillNotes);
    assert_eq!(tab.note(1, 3).cell(1), "empty, centre notes 2 4");
    tab.set(|it| it.show_candidates = true)
        .note(2, 3)
        .set(|it| it.show_candidates = false)
        .note(2, 3);
    assert_eq!(tab.set(|it| it.show_candidates = true).cell(2), "empty, candidates 2 3 4");
}

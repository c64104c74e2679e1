//! What keys and taps do to the board.

use super::*;
use crate::board::Shade;

#[test]
fn digits_are_overwritten_erased_undone_and_redone_and_givens_stay() {
    let mut tab = play(SMALL);
    assert_eq!(tab.place(1, 2).announced(), "Digit 2 written at r1c2.");
    assert_eq!(tab.send(Msg::Keypad(Some(digit(4)))).cell(1), "4");
    assert_eq!(tab.send(Msg::Keypad(None)).cell(1), "empty");
    assert_eq!(tab.send(Msg::Undo).press(Key::Undo).cell(1), "2");
    assert_eq!(tab.send(Msg::Redo).cell(1), "4");
    assert_eq!(tab.place(1, 4).announced(), "Digit 4 removed at r1c2.");
    assert_eq!(tab.place(0, 3).announced(), "Nothing can be written at r1c1.");
    assert_eq!(tab.press(Key::Delete).line(), SMALL);
    assert_eq!(tab.press(Key::Escape).press(Key::Delete).announced(), "Choose a cell first.");
}

#[test]
fn any_valid_completion_of_an_ambiguous_puzzle_wins_and_then_nothing_moves() {
    for solution in ["1234341221434321", "1432321423414123"] {
        let mut tab = play(LONE_ONE);
        assert_eq!(tab.work().status(), "This puzzle has several solutions. Any of them wins.");
        tab.wait(65_000).fill(solution);
        assert_eq!(said(&tab.screen.result().unwrap()), "4×4 in 1:05, without a hint.");
        assert_eq!(tab.send(Msg::Undo).send(Msg::Restart).place(1, 1).line(), solution);
    }
}

#[test]
fn notes_are_filled_in_tidied_by_a_digit_and_brought_back_by_one_undo() {
    let mut tab = play(LONE_ONE);
    assert_eq!(tab.send(Msg::FillNotes).place(1, 3).cell(3), "empty, centre notes 2 4");
    assert_eq!(tab.send(Msg::Undo).cell(3), "empty, centre notes 2 3 4");
    tab.set(|it| it.tidy_notes = false);
    assert_eq!(tab.place(1, 3).cell(3), "empty, centre notes 2 3 4");
}

#[test]
fn candidates_can_be_struck_only_while_they_are_shown() {
    let mut tab = play(LONE_ONE);
    assert_eq!(tab.send(Msg::Tool(Tool::Strike)).screen.hand().tool, Tool::Digit);
    tab.set(|it| it.show_candidates = true).send(Msg::Tool(Tool::Strike));
    assert_eq!(tab.place(1, 3).cell(1), "empty, candidates 2 4, struck out 3");
    assert_eq!(tab.set(|it| it.show_candidates = false).screen.hand().tool, Tool::Digit);
}

#[test]
fn space_goes_round_the_tools() {
    let mut tab = play(LONE_ONE);
    let tools = [(); 4].map(|()| tab.press(Key::Space).screen.hand().tool);
    assert_eq!(tools, [Tool::Corner, Tool::Centre, Tool::Colour, Tool::Digit]);
}

#[test]
fn a_what_if_is_written_in_another_ink_then_kept_or_taken_back() {
    let mut tab = play(SMALL);
    for (keep, left) in [(false, "empty"), (true, "2")] {
        assert_eq!(tab.send(Msg::BeginWhatIf).place(1, 2).cell(1), "2, trial");
        assert!(!tab.screen.can_begin_what_if());
        assert_eq!(tab.send(Msg::EndWhatIf { keep }).cell(1), left);
    }
}

#[test]
fn a_restart_can_be_undone() {
    let mut tab = play(SMALL);
    assert_eq!(tab.place(1, 2).send(Msg::Restart).line(), SMALL);
    assert_eq!(tab.send(Msg::Undo).cell(1), "2");
}

#[test]
fn a_clash_is_marked_and_named_unless_that_is_switched_off() {
    let mut tab = play(SMALL);
    let clashes = |tab: &Table| {
        tab.screen.board(&tab.cx.settings).cells.iter().filter(|cell| cell.clash).count()
    };
    assert_eq!(tab.place(1, 1).status(), "1 is already in row 1 and box 1.");
    assert_eq!(clashes(&tab), 2);
    assert_eq!(tab.set(|it| it.check_conflicts = false).status(), "");
    assert_eq!(clashes(&tab), 0);
}

#[test]
fn givens_that_clash_are_sent_for_repair() {
    let line = "11..............";
    let mut tab = play(line);
    assert_eq!(
        tab.work().status(),
        "This puzzle has no solution. 1 is already in row 1 and box 1."
    );
    assert_eq!(
        tab.send(Msg::Accept(Offer::Repair)).gone_to,
        Some(Route::Solve(Some(puzzle(line))))
    );
}

#[test]
fn a_digit_chosen_first_goes_into_each_cell_tapped_but_not_one_merely_focused() {
    let mut tab = play(LONE_ONE);
    tab.set(|it| it.digit_first = true).send(Msg::Keypad(Some(digit(2))));
    tab.tap(1).tap(6).send(Msg::Pick(Pick::Focus(Cell::new(8))));
    assert_eq!(tab.line(), "12....2.........");
    assert_eq!(tab.screen.remaining(), [3, 2, 4, 4]);
    assert_eq!(tab.set(|it| it.digit_first = false).tap(8).cell(8), "empty");
}

#[test]
fn a_second_figure_replaces_the_first_as_one_move() {
    let mut tab = play(&format!("1{}", ".".repeat(255)));
    assert_eq!(tab.place(1, 1).press(Key::Amend(digit(12), None)).cell(1), "C");
    assert_eq!(tab.send(Msg::Undo).cell(1), "empty");
}

#[test]
fn arrows_wrap_and_shift_chooses_several_cells() {
    let mut tab = play(LONE_ONE);
    tab.tap(0).press(Key::Move((-1, 0), false)).press(Key::Move((0, -1), true));
    assert_eq!(tab.screen.hand().selection.cells(), [12, 15].map(Cell::new));
    let note = Key::Digit(digit(4), Some(Tool::Corner));
    assert_eq!(tab.press(note).announced(), "Note 4 written in 2 cells.");
}

#[test]
fn houses_equal_digits_and_cross_hatching_are_shaded() {
    let mut tab = play(&format!("1{}", ".".repeat(80)));
    let shaded = |tab: &Table, shade| {
        tab.screen.board(&tab.cx.settings).cells.iter().filter(|it| it.shade == shade).count()
    };
    tab.place(40, 1);
    assert_eq!([Shade::Near, Shade::Match].map(|shade| shaded(&tab, shade)), [20, 2]);
    assert_eq!(shaded(tab.set(|it| it.cross_hatch = true), Shade::Hatched), 38);
}

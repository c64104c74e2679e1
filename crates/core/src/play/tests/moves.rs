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
        assert!(tab.screen.is_finished() && tab.screen.shown_ms() == 65_000);
        assert_eq!(tab.send(Msg::Undo).send(Msg::Restart).place(1, 1).line(), solution);
    }
}

#[test]
fn space_goes_round_the_tools_that_write_or_through_those_of_mark_up() {
    let mut tab = play(LONE_ONE);
    let next = |tab: &mut Table| [(); 3].map(|()| tab.press(Key::Space).screen.hand().tool);
    assert_eq!(next(&mut tab), [Tool::Note, Tool::Digit, Tool::Note]);
    assert_eq!(
        next(tab.set(|it| it.two_kinds_of_notes = true)),
        [Tool::Centre, Tool::Digit, Tool::Corner]
    );
    assert_eq!(next(tab.send(Msg::Tool(Tool::Weak))), [Tool::Line, Tool::Filter, Tool::Digit]);
}

#[test]
fn show_mistakes_compares_with_the_solution_apart_from_conflicts() {
    let mut tab = play(SMALL);
    assert_eq!(tab.work().place(1, 4).cell(1), "4");
    tab.set(|it| (it.show_mistakes, it.check_conflicts) = (true, false));
    assert_eq!(tab.cell(1), "4, wrong");
    assert_eq!(tab.place(3, 4).announced(), "4 written at r1c4: wrong.");
    assert_eq!(tab.place(1, 2).cell(1), "2");

    let mut first_game = open(&Disk::default(), "");
    assert!(first_game.set(|it| it.show_mistakes = true).work().screen.save().verdict.is_some());
    assert_eq!(play(LONE_ONE).set(|it| it.show_mistakes = true).work().place(1, 4).cell(1), "4");
}

#[test]
fn the_last_singles_fill_themselves_in_only_if_asked_and_only_on_a_sound_board() {
    let nearly = "1..3342143122...";
    assert_eq!(play(nearly).place(1, 2).line(), "12.3342143122...");
    let filling = || {
        let mut tab = play(nearly);
        tab.set(|it| it.fill_last_singles = true);
        tab
    };
    assert!(filling().place(1, 2).screen.is_finished());
    assert_eq!(filling().place(1, 4).line(), "14.3342143122...");
    assert!(!filling().send(Msg::BeginWhatIf).place(1, 2).screen.is_finished());
    assert!(!play(SMALL).set(|it| it.fill_last_singles = true).place(1, 2).screen.is_finished());
}

#[test]
fn a_digit_a_house_a_shown_fault_and_the_finish_each_have_their_cue() {
    let mut tab = play("1..334214312213.");
    let mut cue =
        |cell, value| tab.place(cell, value).screen.cue().map(|it| (it.kind, it.completed.len()));
    assert_eq!(cue(1, 1), Some((Moment::Fault, 0)));
    assert_eq!(cue(1, 2), Some((Moment::House, 8)));
    assert_eq!(cue(2, 4), Some((Moment::House, 12)));
    assert_eq!(cue(15, 4), Some((Moment::Finish, 12)));
    assert_eq!(play(SMALL).work().place(1, 4).screen.cue().unwrap().kind, Moment::Digit);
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
fn a_what_if_ends_with_a_restart_and_with_the_game() {
    let mut tab = play(SMALL);
    assert!(!tab.send(Msg::BeginWhatIf).place(1, 2).send(Msg::Restart).screen.is_trying());
    assert_eq!(tab.place(1, 2).cell(1), "2");
    tab.send(Msg::BeginWhatIf).fill("1243342143122134");
    assert_eq!((tab.cell(2).as_str(), tab.screen.save().game.what_if()), ("4", None));
}

#[test]
fn a_link_leaves_out_a_what_if() {
    let mut tab = play(SMALL);
    tab.place(1, 2).send(Msg::BeginWhatIf).place(2, 4).note(3, 3);
    let friend = open(&Disk::default(), &Route::with_progress(tab.screen.save()).hash());
    assert_eq!([1, 2, 3].map(|cell| friend.cell(cell)), ["2", "empty", "empty"]);
    assert_eq!(tab.cell(2), "4, trial");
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
    assert_eq!(tab.place(1, 1).status(), "There is another 1 in row 1 and in box 1.");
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
        "This puzzle has no solution. There is another 1 in row 1 and in box 1."
    );
    assert_eq!(
        tab.send(Msg::Accept(Offer::Repair)).gone_to,
        Some(Route::Solve(Some(puzzle(line).into())))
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

//! Typing a puzzle, and its answer.

use super::*;

#[test]
fn typing_moves_on_backspace_moves_back_and_undo_outlasts_a_reload() {
    let disk = Disk::default();
    let mut tab = open(&disk, Some(EMPTY));
    assert_eq!(tab.type_in("12.3").press(Key::Backspace).line(), "12..............");
    tab.press(Key::Move((1, 0), false)).type_in("1").press(Key::Undo);
    assert_eq!(tab.address, Some(Route::Solve(None)));
    let mut tab = open(&disk, None);
    assert_eq!(tab.line(), "12..............");
    assert_eq!(tab.press(Key::Redo).line(), "12.....1........");
}

#[test]
fn a_link_another_size_and_clear_all_leave_the_entry_one_undo_away() {
    let disk = Disk::default();
    open(&disk, Some(SMALL));
    let mut tab = open(&disk, Some(RECTANGLE));
    assert_eq!(tab.press(Key::Undo).line(), SMALL);
    for msg in [Msg::Reshape(Shape::CLASSIC), Msg::Clear] {
        assert!(tab.send(msg).line().chars().all(|symbol| symbol == '.'));
        assert_eq!(tab.press(Key::Undo).line(), SMALL);
    }
}

#[test]
fn an_edit_hides_the_solution_even_one_that_is_still_on_its_way() {
    let mut tab = enter(SMALL);
    assert_eq!(tab.send(Msg::Solve).work().line(), "1243342143122134");
    assert_eq!(tab.verdict(), "Solved. It has only one solution.");
    tab.press(Key::Delete).send(Msg::Solve).type_in("2").work();
    assert_eq!(tab.line(), "2.....2..3.....4");
    assert_eq!(tab.verdict(), "Type or paste a puzzle, row by row.");
}

#[test]
fn a_clash_shows_at_once_or_with_the_switch_off_only_on_solving() {
    let mut tab = enter("1..1............");
    assert_eq!(tab.verdict(), "1 is twice in row 1: r1c1 and r1c4.");
    tab.set(|it| it.check_conflicts = false);
    assert!(!tab.screen.board(&tab.cx.settings).cells[0].clash);
    assert!(tab.send(Msg::Solve).work().verdict().starts_with("Givens clash. 1 is twice in row 1"));
    assert!(tab.screen.board(&tab.cx.settings).cells[0].clash);
}

#[test]
fn candidates_follow_the_entry() {
    let mut tab = enter(EMPTY);
    tab.set(|it| it.show_candidates = true).type_in("12");
    let candidates = tab.screen.board(&tab.cx.settings).cells[2].candidates;
    assert_eq!(candidates.unwrap().to_string(), "3 4");
}

#[test]
fn one_cell_is_revealed_without_the_rest() {
    let mut tab = enter(SMALL);
    assert_eq!(tab.send(Msg::Check).work().verdict(), "It has only one solution.");
    assert!(tab.line() == SMALL && !tab.screen.can_reveal_cell());
    tab.send(Msg::Pick(Pick::Tap(Cell::new(1)))).send(Msg::RevealCell);
    assert_eq!(tab.line(), "12....2..3.....4");
}

#[test]
fn the_cursor_goes_to_a_typo_whose_fix_is_one_tap_and_one_undo() {
    let mistyped = "1134341221434321";
    let mut tab = enter(mistyped);
    tab.send(Msg::Solve).work();
    assert_eq!(tab.screen.answer().fixes()[0].0.to_string(), "Change r1c2 from 1 to 2");
    assert_eq!(tab.screen.selection.cursor(), Cell::new(1));
    assert_eq!(tab.send(Msg::Mend(0)).work().line(), "1234341221434321");
    assert_eq!(tab.press(Key::Undo).line(), mistyped);
}

#[test]
fn an_ambiguous_entry_pages_through_its_solutions_and_shows_what_is_settled() {
    let mut tab = enter(&format!("...{}", &RECTANGLE[3..]));
    let first = tab.send(Msg::Solve).work().line();
    let second = tab.send(Msg::Turn(1)).work().line();
    assert_eq!(said(&tab.screen.answer().place().unwrap()), "Solution 2 of 2");
    assert!(first != second && [&first, &second].iter().all(|line| puzzle(line).is_solved()));
    assert_eq!(tab.send(Msg::Turn(1)).work().line(), second);
    assert_eq!(tab.send(Msg::ToggleOverview).line(), RECTANGLE);
}

#[test]
fn another_tabs_entry_replaces_this_one_and_its_answer() {
    let disk = Disk::default();
    let mut tab = open(&disk, Some(SMALL));
    tab.send(Msg::Solve).work();
    open(&disk, Some(RECTANGLE));
    assert_eq!(tab.catch_up(&disk).line(), RECTANGLE);
}

//! Typing a puzzle, and its answer.

use super::*;

#[test]
fn typing_moves_on_backspace_moves_back_and_undo_outlasts_a_reload() {
    let disk = Disk::default();
    let mut tab = open(&disk, Some(EMPTY));
    assert_eq!(tab.type_in("12.3").press(Key::Backspace).line(), "12..............");
    tab.press(Key::Move((1, 0), false)).type_in("1").press(Key::Undo);
    assert_eq!(tab.address, Some(Route::Solve(Some(puzzle("12..............").into()))));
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
fn another_tabs_entry_fills_an_empty_board_and_otherwise_joins_the_history() {
    let disk = Disk::default();
    let (mut empty, mut typed) = (open(&disk, None), open(&disk, Some(SMALL)));
    open(&disk, Some(RECTANGLE));
    assert_eq!([empty.catch_up(&disk).line(), typed.catch_up(&disk).line()], [RECTANGLE, SMALL]);
    assert_eq!(typed.press(Key::Undo).line(), RECTANGLE);
}

#[test]
fn the_address_names_the_typed_puzzle_or_in_a_flood_of_keys_none() {
    let mut tab = open(&Disk::default(), None);
    let is_named = |tab: &Desk| tab.address == Some(Route::Solve(Some(tab.screen.credited())));
    assert!(is_named(tab.type_in(&"12".repeat(15))));
    assert_eq!(tab.type_in(&"12".repeat(20)).address, Some(Route::Solve(None)));
    assert!(is_named(tab.wait(1000)));
}

#[test]
fn clear_goes_back_to_the_first_cell() {
    let mut tab = enter(EMPTY);
    assert_eq!(tab.type_in(SMALL).send(Msg::Clear).type_in("2").line(), "2...............");
}

#[test]
fn erase_takes_the_clue_just_typed_or_else_the_one_chosen() {
    let mut tab = enter("1234............");
    let tap = |cell| Msg::Pick(Pick::Tap(Cell::new(cell)));
    tab.send(tap(1)).type_in("4").send(Msg::Pick(Pick::Focus(Cell::new(2))));
    assert_eq!(tab.press(Key::Backspace).line(), "1.34............");
    assert_eq!(tab.type_in("2").send(tap(2)).press(Key::Backspace).line(), "12.4............");
}

#[test]
fn a_puzzle_with_the_wrong_boxes_is_offered_the_right_ones_first() {
    let mut tab = enter(TALL);
    let fix = tab.send(Msg::Solve).work().screen.answer().fixes()[0].0.to_string();
    assert_eq!(fix, "Use boxes 3 high and 2 wide");
    assert_eq!(tab.send(Msg::Mend(0)).work().verdict(), "Solved. It has only one solution.");
}

#[test]
fn a_title_and_author_last_while_the_puzzle_is_the_one_that_came_with_them() {
    let credits = nonet_engine::game::Credits::new("Orbit", "A. Setter");
    let (disk, link) = (Disk::default(), Credited { puzzle: puzzle(SMALL), credits });
    let first = Tab::open(&disk, |cx| Solve::open(Some(link.clone()), cx));
    assert_eq!(first.address, Some(Route::Solve(Some(link.clone()))));
    let mut later = open(&disk, None);
    assert_eq!(later.screen.credited(), link);
    assert!(later.type_in("2").screen.credited().credits.is_empty());
    assert_eq!(later.press(Key::Undo).address, first.address);
}

#[test]
fn the_tools_for_a_puzzle_come_with_its_first_digit_and_stay_for_the_visit() {
    let disk = Disk::default();
    let mut tab = open(&disk, None);
    assert!(!tab.send(Msg::Reshape(puzzle(SMALL).shape())).screen.has_begun());
    assert!(tab.type_in("1").send(Msg::Clear).screen.has_begun());
    assert!(!open(&disk, None).screen.has_begun());
}

//! Coloured candidates, links, lines and the filter.

use nonet_engine::grid::Candidate;

use super::*;

impl Table {
    fn with(&mut self, tool: Tool) -> &mut Self {
        self.press(Key::Tool(tool))
    }
}

#[test]
fn a_link_joins_two_candidates_and_both_cells_tell_of_it() {
    let mut tab = play(LONE_ONE);
    assert_eq!(
        tab.with(Tool::Strong).place(1, 2).status(),
        "From 2 in r1c2. Now choose the other end."
    );
    assert_eq!(tab.place(9, 3).announced(), "Strong link drawn from 2 in r1c2 to 3 in r3c2.");
    assert_eq!(tab.cell(1), "empty, strong link from 2 to 3 in row 3 column 2");
    assert_eq!(
        tab.place(9, 3).with(Tool::Weak).place(1, 2).cell(9),
        "empty, weak link from 3 to 2 in row 1 column 2"
    );
    assert_eq!(tab.place(1, 2).press(Key::Escape).announced(), "Cancelled.");
    assert_eq!(tab.with(Tool::Digit).place(1, 2).cell(9), "empty");
    assert_eq!(tab.send(Msg::Undo).with(Tool::Weak).press(Key::Delete).cell(9), "empty");
}

#[test]
fn a_click_takes_a_candidate_only_where_one_shows() {
    let mut tab = play(LONE_ONE);
    let click = || Msg::Pick(Pick::Point(Candidate::new(Cell::new(1), digit(2))));
    assert_eq!(tab.with(Tool::Tint).send(click()).cell(1), "empty");
    tab.set(|it| it.show_candidates = true).with(Tool::Tint);
    assert_eq!(tab.send(click()).cell(1), "empty, candidates 2 3 4, 2 has colour 5");
}

#[test]
fn a_line_is_drawn_by_two_taps_by_dragging_or_by_keys() {
    let ways: [fn(&mut Table) -> &mut Table; 4] = [
        |tab| tab.tap(0).tap(1),
        |tab| tab.tap(0).send(Msg::Pick(Pick::Drag(Cell::new(1)))),
        |tab| tab.press(Key::Enter).press(Key::Move((0, 1), false)).press(Key::Enter),
        |tab| tab.press(Key::Move((0, 1), true)).press(Key::Move((0, 1), true)),
    ];
    for draw in ways {
        let mut tab = play(LONE_ONE);
        assert_eq!(draw(tab.with(Tool::Line)).cell(0), "1, given, line to row 1 column 2");
        assert_eq!(tab.send(Msg::Undo).cell(0), "1, given");
    }
}

#[test]
fn the_filter_picks_out_a_digit_two_candidates_or_both() {
    let mut tab = play("12..............");
    let two = Msg::Keypad(Some(digit(2)));
    assert_eq!(
        tab.with(Tool::Filter).send(two).announced(),
        "8 cells can hold 2. r2c3, r2c4, r3c1, r3c3, r3c4, r4c1, r4c3, r4c4."
    );
    assert_eq!([6, 2].map(|cell| tab.cell(cell)), ["empty, in the filter", "empty"]);
    assert_eq!(tab.press(Key::Pairs).status(), "0 cells have 2 and one other candidate.");
    assert_eq!(tab.send(Msg::Keypad(Some(digit(2)))).status(), "4 cells have two candidates.");
    assert_eq!(tab.send(Msg::Accept(Offer::ClearFilter)).screen.filter(), None);
}

#[test]
fn all_of_it_is_saved_shared_cleared_and_undone() {
    let disk = Disk::default();
    let mut tab = open(&disk, &format!("#/play?p={LONE_ONE}"));
    tab.with(Tool::Tint)
        .place(1, 2)
        .with(Tool::Weak)
        .place(1, 2)
        .place(2, 2)
        .with(Tool::Colour)
        .place(1, 3);
    tab.with(Tool::Line).tap(1).tap(5).with(Tool::Filter).place(1, 2);
    let whole = "empty, colour 3, line to row 2 column 2, weak link from 2 to 2 in row 1 column 3, 2 has colour 4, in the filter";
    let link = Route::with_progress(tab.screen.save()).hash();
    assert_eq!(
        [tab.cell(1), open(&disk, "").cell(1), open(&Disk::default(), &link).cell(1)],
        [whole; 3]
    );
    assert_eq!(tab.send(Msg::ClearMarkUp).cell(1), "empty");
    assert_eq!(tab.send(Msg::Undo).cell(1), whole);
}

#[test]
fn mark_up_that_another_tab_wrote_over_is_drawn_again() {
    let disk = Disk::default();
    let mut tab = open(&disk, &format!("#/play?p={LONE_ONE}"));
    let elsewhere = disk.copy();
    tab.with(Tool::Line).tap(0).tap(1);
    open(&elsewhere, "").place(2, 3);
    disk.items.replace(elsewhere.items.take());
    assert_eq!(
        [1, 2].map(|cell| tab.catch_up(&disk).cell(cell)),
        ["empty, line to row 1 column 1", "3"]
    );
}

#[test]
fn only_a_candidate_can_be_coloured_and_its_colour_goes_with_it() {
    let mut tab = play(LONE_ONE);
    assert_eq!(tab.with(Tool::Tint).place(1, 1).announced(), "1 is no candidate there.");
    assert_eq!(tab.place(1, 2).with(Tool::Digit).place(2, 2).cell(1), "empty");
    assert_eq!(tab.send(Msg::Undo).cell(1), "empty, 2 has colour 4");
}

//! Hints, and Check my work.

use super::*;
use crate::testing::WING;

impl Table {
    /// Presses Hint, and gives the title, the sentence and the last button of what shows.
    fn hint(&mut self) -> Option<[String; 3]> {
        let hints = self.send(Msg::Hint).work().screen.hints();
        let (page, ending) = (hints.page()?, hints.ending().as_ref().map(said));
        Some([
            page.scene.title.to_string(),
            page.sentence().to_string(),
            ending.unwrap_or_default(),
        ])
    }

    fn apply_hint(&mut self) -> &mut Self {
        self.send(Msg::Hint).work().send(Msg::EndHint)
    }
}

#[test]
fn a_hint_goes_a_sentence_at_a_time_either_way_and_applying_it_is_one_undo() {
    let mut tab = play(SMALL);
    let first = tab.hint().unwrap();
    let total = tab.screen.hints().place().1;
    let pages: Vec<_> = (1..total).map(|_| tab.hint().unwrap()).collect();
    assert!(first[0] == "Where to look" && pages.iter().all(|it| it[0] == "Hidden Single"));
    assert!(total >= 4 && pages.windows(2).all(|it| it[0][1] != it[1][1]), "{pages:?}");
    tab.send(Msg::TurnHint { forward: true }).send(Msg::TurnHint { forward: false });
    assert_eq!(tab.hint().as_ref(), pages.last());
    assert!(tab.screen.save().hinted && tab.line() == SMALL);
    assert_eq!(tab.hint(), None);
    assert_ne!(tab.line(), SMALL);
    assert_eq!(tab.send(Msg::Undo).line(), SMALL);
}

#[test]
fn a_hint_about_candidates_draws_them_from_its_first_sentence() {
    let mut tab = play(WING);
    tab.hint();
    assert_eq!(tab.cell(28), "empty, candidates 6 7");
    assert_eq!(tab.send(Msg::CloseHint).cell(28), "empty");
}

#[test]
fn an_elimination_is_remembered_across_a_reload_and_hints_finish_the_game() {
    let disk = Disk::default();
    let mut tab = open(&disk, &format!("#/play?p={WING}"));
    let receipt = tab.apply_hint().screen.hints().page().unwrap().sentence().to_string();
    assert!(receipt.starts_with("Noted that r4c2 cannot be 7"), "{receipt}");
    assert_eq!(tab.cell(28), "empty, candidates 6");
    let mut tab = open(&disk, "#/play");
    assert_eq!(tab.set(|it| it.show_candidates = true).cell(28), "empty, candidates 6");
    let blanks = WING.matches('.').count();
    (0..blanks).for_each(|_| _ = tab.apply_hint());
    assert!(tab.screen.is_finished() && tab.screen.save().hints as usize == blanks + 1);
}

#[test]
fn a_wrong_entry_comes_first_though_it_clashes_with_nothing() {
    let mut tab = play(SMALL);
    assert!(tab.place(1, 4).hint().unwrap()[1].starts_with("One of your entries is wrong"));
    let [_, named, cure] = tab.hint().unwrap();
    assert!(named.starts_with("The 4 in r1c2 is wrong") && cure == "Take out", "{named}");
    tab.hint();
    assert_eq!(tab.line(), SMALL);
}

#[test]
fn partial_notes_are_no_mistake_but_rubbing_the_true_digit_out_of_full_ones_is() {
    let mut tab = play(SMALL);
    assert_eq!(tab.note(1, 4).hint().unwrap()[0], "Where to look");
    assert_eq!(tab.note(1, 2).note(1, 2).hint().unwrap()[0], "A mistake");
    assert_eq!(tab.hint().unwrap()[2], "Restore");
    tab.hint();
    assert_eq!(tab.cell(1), "empty, notes 2 4");
}

#[test]
fn where_logic_cannot_go_on_the_hint_says_why_and_offers_a_digit() {
    let mut tab = play("................");
    let [_, why, onward] = tab.hint().unwrap();
    assert!(why.starts_with("Logic goes no further") && onward == "Give me a digit", "{why}");
    tab.hint();
    assert_eq!(tab.screen.save().game.entries().count(), 1);
}

#[test]
fn a_hint_that_is_outdated_before_it_arrives_is_never_shown_or_counted() {
    let interruptions: [fn(&mut Table) -> &mut Table; 3] =
        [|tab| tab.place(1, 2), |tab| tab.send(Msg::Pause), |tab| tab.press(Key::Escape)];
    for interrupt in interruptions {
        let mut tab = play(SMALL);
        assert_eq!(said(&tab.send(Msg::Hint).screen.hints().activity().unwrap()), "Looking…");
        interrupt(&mut tab).work();
        assert!(!tab.screen.hints().is_open() && !tab.screen.save().hinted);
    }
}

#[test]
fn a_check_finds_a_wrong_digit_that_clashes_with_nothing_and_goes_back_to_before_it() {
    let mut tab = play(SMALL);
    assert_eq!(tab.place(3, 3).send(Msg::Check).work().status(), "Everything so far is right.");
    assert_eq!(tab.place(1, 4).place(7, 1).status(), "");
    assert_eq!(tab.send(Msg::Check).work().status(), "1 entry is wrong: r1c2.");
    assert_eq!(tab.note(2, 1).cell(1), "4, wrong");
    let offer = tab.screen.status(&tab.cx.settings).unwrap().offer.unwrap();
    assert_eq!(said(&offer.label()), "Go back 3 moves");
    assert_eq!(tab.send(Msg::Accept(offer)).line(), "1..3..2..3.....4");
}

#[test]
fn a_check_reports_a_true_digit_struck_out_until_it_is_back() {
    let mut tab = play(SMALL);
    tab.set(|it| it.show_candidates = true).send(Msg::Tool(Tool::Note)).place(1, 2);
    let report = "The digit that belongs there is struck or rubbed out in r1c2.";
    assert_eq!(tab.send(Msg::Check).work().status(), report);
    assert_eq!(tab.press(Key::Delete).cell(1), "empty, candidates 2 4");
    assert_eq!(tab.status(), "");
}

#[test]
fn a_wrong_digit_that_a_hint_takes_out_gives_back_its_peers_notes() {
    let mut tab = play(SMALL);
    let notes = tab.send(Msg::FillNotes).screen.save().game.marks().to_vec();
    tab.place(1, 4);
    assert_eq!([(); 3].map(|()| tab.hint()).last(), Some(&None));
    assert_eq!(tab.screen.save().game.marks(), notes);
    assert_eq!(tab.hint().unwrap()[0], "Where to look");
}

#[test]
fn a_hints_elimination_outlasts_erase() {
    let mut tab = play(WING);
    tab.send(Msg::FillNotes).set(|it| it.show_candidates = true);
    tab.apply_hint().tap(28).press(Key::Delete).press(Key::Delete);
    assert_eq!(tab.cell(28), "empty, candidates 6");
}

#[test]
fn a_puzzle_is_solved_once_a_game_whatever_is_cancelled_or_reloaded() {
    let disk = Disk::default();
    let solves = |tab: &Table| tab.errands.iter().filter(|it| it.name == "find-verdict").count();
    let mut tab = open(&disk, "");
    tab.send(Msg::Hint).send(Msg::CloseHint).send(Msg::Check).send(Msg::Hint);
    assert_eq!((solves(&tab), tab.errands.len()), (1, 1));
    assert!(tab.work().screen.hints().page().is_some() && tab.status().starts_with("Everything"));
    let mut tab = open(&disk, "");
    assert_eq!((solves(tab.send(Msg::Hint).send(Msg::Check)), tab.errands.len()), (0, 2));
}

#[test]
fn help_stops_waiting_when_the_worker_fails() {
    let mut tab = open(&Disk::default(), "");
    let errand = tab.send(Msg::Hint).send(Msg::Check).errands.remove(0);
    tab.send((errand.hear)(crate::jobs::Event::Failed));
    assert!(!tab.screen.hints().is_open() && !tab.screen.is_checking());
}

#[test]
fn a_board_counts_one_hint_however_often_it_is_reloaded() {
    let disk = Disk::default();
    let ask = || {
        let mut tab = open(&disk, &format!("#/play?p={SMALL}"));
        tab.hint();
        tab
    };
    let counts = |tab: &Table| (tab.screen.save().hints, disk.shelf().tally("hidden-single.hints"));
    ask();
    let mut tab = ask();
    assert_eq!(counts(&tab), (1, 1));
    tab.send(Msg::EndHint);
    assert_eq!(ask().screen.save().hints, 2);
}

#[test]
fn a_half_drawn_link_is_out_of_sight_during_a_hint() {
    let mut tab = play(SMALL);
    let has_anchor = |tab: &Table| tab.screen.board(&tab.cx.settings).anchor.is_some();
    assert!(has_anchor(tab.send(Msg::Tool(Tool::Strong)).place(1, 2)));
    assert!(!has_anchor(tab.send(Msg::Hint).work()));
    assert!(has_anchor(tab.send(Msg::CloseHint)));
}

#[test]
fn a_change_of_language_keeps_the_hint_at_its_sentence() {
    let mut tab = play(WING);
    (0..3).for_each(|_| _ = tab.hint());
    let read = |tab: &Table| {
        (tab.screen.hints().place(), tab.screen.hints().page().unwrap().sentence().to_string())
    };
    let (place, english) = read(&tab);
    let after = read(tab.change_language().work());
    assert!(after.0 == place && after.1 != english, "{after:?}");
    assert_eq!((place.0, tab.screen.save().hints), (3, 1));
}

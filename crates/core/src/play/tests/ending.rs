//! The finish, where the time went, and the replay.

use super::*;
use crate::finish::Finish;
use crate::replay::{self, Replay};

const SOLUTION: &str = "1243342143122134";

pub fn finish(disk: &Disk, tab: &Table) -> Tab<Finish> {
    Tab::open(disk, |cx| Finish::open(tab.screen.game_key(), tab.screen.save().clone(), cx))
}

/// A further game of the same puzzle.
fn again(disk: &Disk) -> Table {
    let mut last = open(disk, &format!("#/play?p={SMALL}"));
    last.work();
    open(disk, &last.send(Msg::PlayAgain).gone_to.take().unwrap().hash())
}

fn compared(disk: &Disk, tab: &Table) -> String {
    said(&finish(disk, tab).wait(1).screen.comparison().unwrap().words)
}

#[test]
fn a_time_is_set_against_the_best_of_the_others() {
    let disk = Disk::default();
    let verdict = |blank: usize, seconds: u64, hints| {
        let line = format!("{}.{}", &SOLUTION[..blank], &SOLUTION[blank + 1..]);
        let mut tab = open(&disk, &format!("#/play?p={line}"));
        tab.work();
        (0..hints).for_each(|_| _ = tab.send(Msg::Hint).work());
        compared(&disk, tab.wait(seconds * 1000).fill(SOLUTION))
    };
    assert_eq!(verdict(0, 30, 1), "Your first Beginner 4×4");
    assert_eq!(verdict(1, 200, 0), "Your first Beginner 4×4 without a hint");
    assert_eq!(verdict(2, 70, 0), "Your best Beginner 4×4 yet · 2:10 faster");
    assert_eq!(verdict(3, 90, 0), "Beginner 4×4 · your best is 1:10");
}

#[test]
fn a_finish_takes_in_what_is_found_of_its_puzzle_afterwards() {
    let disk = Disk::default();
    let mut tab = open(&disk, "#/play?p=.243342143122134");
    let mut ended = finish(&disk, tab.fill(SOLUTION));
    assert_eq!(ended.screen.alike(), None);

    let save = tab.work().screen.save();
    ended.send(crate::finish::Msg::Appraised(save.level, save.verdict.clone()));
    assert_eq!(said(&ended.screen.comparison().unwrap().words), "Your first Beginner 4×4");
    assert_eq!(ended.screen.alike().map(|it| it.wanted), save.level);
}

#[test]
fn a_puzzle_played_again_sets_no_best() {
    let disk = Disk::default();
    let [mut first, mut second] = [(); 2].map(|()| again(&disk));
    first.wait(60_000).fill(SOLUTION);
    second.send(Msg::Pause).wait(90_000).send(Msg::Pause).fill(SOLUTION);
    assert!(compared(&disk, &second).contains("You have solved this one before"));
    assert_eq!(compared(&disk, &first), "Your first Beginner 4×4");
}

#[test]
fn a_wrong_digit_counts_once_however_it_went_and_a_what_if_not_at_all() {
    let disk = Disk::default();
    let mut tab = again(&disk);
    tab.place(1, 4).send(Msg::Undo).place(1, 4).place(1, 2).place(2, 1).press(Key::Delete);
    tab.place(3, 3)
        .send(Msg::Undo)
        .send(Msg::BeginWhatIf)
        .place(4, 1)
        .send(Msg::EndWhatIf { keep: false });
    tab.send(Msg::Hint).work().send(Msg::CloseHint).send(Msg::Hint).work().send(Msg::EndHint);
    tab.send(Msg::Hint).work().fill(SOLUTION);
    let finish = finish(&disk, &tab).screen;
    assert_eq!((finish.mistakes(), finish.hints()), (Some(2), Some(2)));
}

#[test]
fn the_first_figure_of_a_number_is_no_mistake() {
    let mut tab = play(&format!("1{}", ".".repeat(255)));
    assert_eq!(tab.place(1, 1).press(Key::Amend(digit(12), None)).screen.save().retracted, []);
}

/// With a pause of 2:40 before the third digit, and one of 0:50 over a mistake.
fn with_pauses(disk: &Disk) -> Table {
    let mut tab = again(disk);
    tab.wait(2000)
        .place(1, 2)
        .wait(2000)
        .place(3, 3)
        .wait(1000)
        .note(2, 4)
        .wait(160_000)
        .place(2, 4);
    tab.place(4, 4).wait(50_000).place(4, 3).fill(SOLUTION);
    tab
}

#[test]
fn the_long_pauses_are_named_with_what_was_open_and_the_shared_result_spoils_nothing() {
    let disk = Disk::default();
    let mut finish = finish(&disk, &with_pauses(&disk));
    let pauses = finish.work().screen.pace.pauses.iter().map(|it| said(&it.words()));
    assert_eq!(
        pauses.collect::<Vec<_>>(),
        [
            "You paused for 2:40. The easiest step open was Full House.",
            "You paused for 0:50, with a mistake on the board."
        ]
    );
    assert_eq!(
        finish.screen.result().iter().map(said).collect::<Vec<_>>(),
        ["Nonet · Beginner 4×4", "Solved in 3:35, 1 mistake, no hints", "Pace ▁█▂▁▁▁▁"]
    );
    assert_eq!(finish.screen.invitation(), Route::play(puzzle(SMALL)));
}

#[test]
fn a_replay_plays_to_the_end_stops_at_a_pause_and_stores_nothing() {
    let disk = Disk::default();
    let save = with_pauses(&disk).screen.save().clone();
    let stored = disk.games();
    let mut tab = Tab::open(&disk, |cx| Replay::open(&save, cx));
    let digits =
        |tab: &Tab<Replay>| tab.screen.board().cells.iter().filter(|it| it.value.is_some()).count();
    assert_eq!((digits(&tab), said(&tab.screen.place())), (4, "Move 0 of 14 · 0:00".into()));
    tab.send(replay::Msg::Toggle).send(replay::Msg::Toggle).send(replay::Msg::Toggle).wait(200);
    assert_eq!(tab.screen.moves(), 1);
    assert_eq!((digits(tab.wait(60_000)), tab.screen.is_playing()), (16, false));
    tab.work().send(replay::Msg::Choose(0));
    assert_eq!(
        (tab.screen.moves(), tab.screen.scene().unwrap().title.to_string()),
        (3, "Full House".into())
    );
    assert!(tab.send(replay::Msg::Choose(1)).screen.board().cells[4].is_flagged());
    assert_eq!(disk.games(), stored);
}

#[test]
fn a_game_whose_moves_have_no_times_claims_no_pace() {
    let mut save = Save::new(nonet_engine::game::Game::new(puzzle(SMALL)));
    save.game.apply(&[Cell::new(1)], Gesture::Place { digit: digit(2), tidy: true });
    let replay = Tab::open(&Disk::default(), |cx| Replay::open(&save, cx)).screen;
    assert_eq!(
        said(&replay.pace.remark().unwrap()),
        "The times of some or all of its moves were not recorded."
    );
}

#[test]
fn a_game_from_format_1_claims_no_counts() {
    let disk = Disk::default();
    disk.restore(include_str!("../../storage/fixtures/backup-1.txt"));
    let mut tab = open(&disk, "");
    tab.send(Msg::Pause).send(Msg::Hint).work();
    let finish = finish(&disk, &open(&disk, "")).screen;
    assert_eq!((finish.save.hints, finish.hints(), finish.mistakes()), (1, None, None));
}

#[test]
fn a_replay_tells_each_move_that_it_stops_at() {
    let disk = Disk::default();
    let mut tab = again(&disk);
    tab.place(1, 4).press(Key::Delete).note(2, 4).send(Msg::FilterPairs).fill(SOLUTION);
    let mut replay = Tab::open(&disk, |cx| Replay::open(tab.screen.save(), cx));
    let told =
        [1, 2, 3, 4].map(|it| said(&replay.send(replay::Msg::Seek(it)).screen.told().unwrap()));
    assert_eq!(
        told,
        [
            "Move 1 of 16 · 0:00. Placed 4 in r1c2.",
            "Move 2 of 16 · 0:00. Erased at r1c2.",
            "Move 3 of 16 · 0:00. Notes changed at r1c3.",
            "Move 4 of 16 · 0:00. Mark-up changed."
        ]
    );
    assert_eq!(replay.send(replay::Msg::Toggle).screen.told(), None);
}

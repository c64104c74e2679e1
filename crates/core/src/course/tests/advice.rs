use nonet_engine::solve::{Solver, Verdict};

use super::*;
use crate::course::assignment::{self, Assignment};
use crate::course::lesson::{self, Lesson};
use crate::course::record::Record;
use crate::course::stock::first_need;
use crate::finish::Finish;
use crate::play::{self, tests::open};
use crate::storage::backup;
use crate::testing::WING;

fn aims(disk: &Disk) -> Vec<Aim> {
    Progress::read(&disk.shelf()).advice().iter().map(|it| it.aim).collect()
}

fn reason(disk: &Disk) -> String {
    said(&Progress::read(&disk.shelf()).advice()[0].reason)
}

fn read(disk: &Disk, technique: Technique) -> Tab<Lesson> {
    Tab::open(disk, |cx| Lesson::open(technique, cx))
}

fn set_puzzle(disk: &Disk, technique: Technique) -> String {
    let mut tab = Tab::open(disk, |_| Assignment::new(technique));
    tab.send(assignment::Msg::Begin).work().gone_to.take().unwrap().hash()
}

#[test]
fn the_course_leads_from_the_rules_through_a_lesson_drills_and_a_puzzle_to_the_next_lesson() {
    let (disk, first) = (Disk::default(), Technique::FullHouse);
    assert_eq!(aims(&disk), [Aim::Rules]);
    Record::of_rules(&drill(&disk, first).cx).solved();
    assert_eq!(aims(&disk), [Aim::Technique(first, Stage::Lesson)]);
    read(&disk, first);
    drill(&disk, first).pass(first, 2);
    assert_eq!(
        (aims(&disk), &*reason(&disk)),
        (vec![Aim::Technique(first, Stage::Drills)], "One more drill to get right.")
    );
    drill(&disk, first).pass(first, 1);
    assert_eq!(aims(&disk), [Aim::Technique(first, Stage::Puzzle)]);

    let hash = set_puzzle(&disk, first);
    assert_eq!(set_puzzle(&disk, first), hash, "an unfinished puzzle is resumed");
    let mut game = open(&disk, &hash);
    let puzzle = game.screen.save().game.puzzle().clone();
    assert!(first_need(&puzzle, first).is_some());
    let Verdict::Unique(solution) = Solver::new().judge(&puzzle) else {
        panic!("not a proper puzzle")
    };
    game.fill(&solution.to_string());
    assert_eq!(aims(&disk), [Aim::Technique(Technique::HiddenSingle, Stage::Lesson)]);
    assert_ne!(set_puzzle(&disk, first), hash);
}

#[test]
fn someone_who_knows_a_technique_goes_on_from_there() {
    let disk = Disk::default();
    let mut lesson = read(&disk, Technique::XWing);
    Record::of(Technique::XWing, &lesson.cx).hinted();
    lesson.send(lesson::Msg::Claim(true));
    assert_eq!(aims(&disk), [Aim::Technique(Technique::Swordfish, Stage::Lesson)]);
    read(&disk, Technique::XWing).send(lesson::Msg::Claim(false));
    assert_eq!(aims(&disk), [Aim::Technique(Technique::XWing, Stage::Drills)]);
}

#[test]
fn what_a_hint_showed_comes_first_until_drills_make_up_for_it() {
    let (disk, wing) = (Disk::default(), Technique::XyWing);
    let mut game = open(&disk, &format!("#/play?p={WING}"));
    game.send(play::Msg::Hint).work().send(play::Msg::CloseHint).send(play::Msg::Hint).work();
    assert_eq!(aims(&disk), [Aim::Technique(wing, Stage::Lesson), Aim::Rules]);
    assert_eq!(reason(&disk), "A hint in one of your games used it.");
    (0..20).for_each(|_| Record::of(wing, &game.cx).hinted());
    drill(&disk, wing).pass(wing, 2);
    assert!(reason(&disk).starts_with("21 hints in your games used it"));
    drill(&disk, wing).pass(wing, 1);
    assert_eq!(aims(&disk), [Aim::Technique(wing, Stage::Puzzle)]);
}

#[test]
fn a_long_pause_in_a_finished_game_counts_once_for_what_was_there_to_find() {
    let disk = Disk::default();
    let mut game = open(&disk, &format!("#/play?p={WING}"));
    game.wait(90_000)
        .fill("238679415947158632156423798765891243312546879489732561521367984693284157874915326");
    for _ in 0..2 {
        Tab::open(&disk, |cx| Finish::open(game.screen.game_key(), game.screen.save().clone(), cx))
            .work();
    }
    assert_eq!(aims(&disk)[0], Aim::Technique(Technique::XyWing, Stage::Lesson));
    assert_eq!(reason(&disk), "It was there to be found in a long pause of yours.");
}

#[test]
fn a_backup_restores_progress_and_never_sets_it_back() {
    let (here, there) = (Disk::default(), Disk::default());
    drill(&there, Technique::Pointing).pass(Technique::Pointing, 1);
    drill(&there, Technique::Claiming).pass(Technique::Claiming, 3);
    drill(&here, Technique::Pointing).pass(Technique::Pointing, 2);
    for _ in 0..2 {
        assert_eq!(here.restore(&backup::write(&there.shelf())).unknown, 0);
        let passed = |it| Progress::read(&here.shelf()).standing(it).drills;
        assert_eq!([Technique::Pointing, Technique::Claiming].map(passed), [2, 3]);
    }
}

#[test]
fn damaged_and_enormous_tallies_do_no_harm() {
    let disk = Disk::default();
    let huge = format!("1.{}", u64::MAX);
    for (name, value) in [
        ("hints", &*huge),
        ("pauses", &huge),
        ("mended", &huge),
        ("right", "x"),
        ("puzzle-zz", "1.1"),
    ] {
        disk.items.borrow_mut().insert(format!("nonet.course.pointing.{name}"), value.to_owned());
    }
    drill(&disk, Technique::Pointing).pass(Technique::Pointing, 1);
    assert_eq!(aims(&disk), [Aim::Technique(Technique::Pointing, Stage::Drills)]);
}

#[test]
fn the_current_chapter_is_the_one_that_the_course_goes_on_with() {
    let disk = Disk::default();
    assert_eq!(Progress::read(&disk.shelf()).chapter(), Some(0));
    read(&disk, Technique::NakedSingle).send(lesson::Msg::Claim(true));
    assert_eq!(Progress::read(&disk.shelf()).chapter(), Some(1));
}

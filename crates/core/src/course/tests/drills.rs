use nonet_engine::explain::Role;
use nonet_engine::grid::{Cell, Puzzle};
use nonet_engine::solve::{Solver, Verdict};

use super::*;
use crate::board::label;
use crate::jobs::coach::Grade;
use crate::route::Route;
use crate::screen::Change;
use crate::testing::digit;

fn solution(position: &Position) -> Puzzle {
    let Verdict::Unique(solution) = Solver::new().judge(position.givens()) else {
        panic!("not a proper puzzle")
    };
    solution
}

fn candidates(position: &Position) -> Vec<Candidate> {
    let in_cell =
        |cell| position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
    position.shape().cells().flat_map(in_cell).collect()
}

#[test]
fn every_technique_accepts_any_of_its_instances_and_tells_a_wrong_answer_why() {
    for &technique in Technique::ALL {
        let mut tab = drill(&Disk::default(), technique);
        let (position, answers) = (tab.position(), tab.answers(technique));
        let solution = solution(&position);
        let is_true = |it: &Candidate| solution[it.cell] == Some(it.digit);
        let wrong = candidates(&position)
            .into_iter()
            .find(|it| is_true(it) != is_true(&answers[0]))
            .unwrap();
        let why = tab.give(wrong);
        assert!(why.starts_with("Not so") && why.matches(". ").count() >= 1, "{technique}: {why}");
        for &answer in answers.iter().step_by(answers.len().div_ceil(6)) {
            let verdict = tab.give(answer);
            assert!(verdict.starts_with("Right"), "{technique} {answer:?}: {verdict}");
        }
    }
}

#[test]
fn every_candidate_gets_the_grade_that_is_its_due() {
    for technique in [Technique::HiddenSingle, Technique::NakedPair, Technique::XyWing] {
        let mut tab = drill(&Disk::default(), technique);
        let (position, answers) = (tab.position(), tab.answers(technique));
        let solution = solution(&position);
        let is_true = |it: &Candidate| solution[it.cell] == Some(it.digit);
        for answer in candidates(&position).into_iter().step_by(3) {
            let (words, grade) = (tab.give(answer), tab.screen.grade().unwrap());
            let due = match answers.contains(&answer) {
                true => Grade::Right,
                false if is_true(&answer) == is_true(&answers[0]) => Grade::TrueOtherwise,
                false => Grade::Wrong,
            };
            assert_eq!(grade, due, "{words}");
            assert!(
                words.starts_with(if due == Grade::Right { "Right" } else { "Not" }),
                "{words}"
            );
            assert_eq!(words.contains("another reason"), due == Grade::TrueOtherwise, "{words}");
        }
    }
}

#[test]
fn help_gives_the_digit_the_place_and_the_pattern_before_the_result() {
    for &technique in Technique::ALL {
        let mut tab = drill(&Disk::default(), technique);
        let mut stages = Vec::new();
        while let Some(next) = tab.screen.next_help() {
            let scene = tab.send(Msg::Help).screen.scene().unwrap();
            let gives_away =
                scene.pieces.iter().any(|it| matches!(it.role, Role::Eliminated | Role::Placed));
            stages.push((said(&next), scene.lines.is_empty(), gives_away));
        }
        let due = [
            ("the digit", true, false),
            ("the place", true, false),
            ("the pattern", false, false),
            ("the result", false, true),
        ];
        assert_eq!(stages, due.map(|(name, a, b)| (name.to_owned(), a, b)), "{technique}");
    }
}

#[test]
fn a_drill_counts_once_and_only_if_it_is_right_first_time_with_no_more_help_than_the_digit() {
    let (technique, disk) = (Technique::Pointing, Disk::default());
    let mut tab = drill(&disk, technique);
    let answer = tab.answers(technique)[0];
    let given = tab.position().givens().clues().next().unwrap();
    assert!(tab.give(given).starts_with("Not there"));
    tab.send(Msg::Help).give(answer);
    tab.give(answer);
    assert_eq!(tab.screen.standing.drills, 1);

    let answer = tab.send(Msg::Next).work().answers(technique)[0];
    assert!(tab.send(Msg::Help).send(Msg::Help).give(answer).starts_with("Right"));
    assert_eq!(drill(&disk, technique).screen.standing.drills, 1);
}

#[test]
fn an_answer_to_the_last_position_is_not_taken_for_one_to_the_next() {
    let mut tab = drill(&Disk::default(), Technique::XWing);
    let Candidate { cell, digit } = tab.answers(Technique::XWing)[0];
    tab.send(Msg::Pick(Pick::Tap(cell)))
        .send(Msg::Keypad(digit))
        .send(Msg::Next)
        .send(Msg::Keypad(digit))
        .work();
    assert_eq!((tab.screen.grade(), tab.screen.standing.drills), (None, 0));
}

#[test]
fn playing_on_opens_the_position_with_its_eliminations() {
    let mut tab = drill(&Disk::default(), Technique::Aic);
    let Some(Route::Play(Some(link))) = tab.send(Msg::PlayOn).gone_to.take() else {
        panic!("no game")
    };
    assert_eq!(link.game().position(), Ok(tab.position()));
}

#[test]
fn a_cell_reads_as_its_digit_once_that_has_been_answered() {
    for technique in [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle] {
        let mut tab = drill(&Disk::default(), technique);
        let answer = tab.answers(technique)[0];
        let read = |tab: &Tab<Drill>| said(&label(&tab.screen.board(), answer.cell));
        assert!(read(&tab).contains("empty, candidates"));
        tab.give(answer);
        assert!(read(&tab).ends_with(&format!(", {}", answer.digit)), "{}", read(&tab));
    }
}

#[test]
fn a_notice_goes_with_the_position_that_it_was_about() {
    let moves: [fn(&mut Tab<Drill>); 3] = [
        |tab| _ = tab.send(Msg::Next),
        |tab| _ = tab.send(Msg::Pick(Pick::Tap(Cell::new(0)))),
        |tab| _ = tab.follow(Change::Leaving),
    ];
    for move_on in moves {
        let mut tab = drill(&Disk::default(), Technique::FullHouse);
        assert_eq!(tab.send(Msg::Keypad(digit(1))).notices.len(), 1);
        move_on(&mut tab);
        assert!(tab.notices.is_empty());
    }
}

#[test]
fn a_change_of_language_keeps_the_position_and_counts_its_answer_once() {
    let mut tab = drill(&Disk::default(), Technique::XWing);
    let english = tab.give(tab.answers(Technique::XWing)[0]);
    let (position, standing) = (tab.position(), tab.screen.standing);
    tab.change_language().work();
    assert_ne!(tab.screen.scene().unwrap().lead.to_string(), english);
    assert_eq!((tab.position(), tab.screen.grade()), (position, Some(Grade::Right)));
    assert_eq!(tab.screen.standing, standing);
}

#[test]
fn skipping_never_gives_the_same_position() {
    let mut tab = drill(&Disk::default(), Technique::SplitCage);
    for _ in 0..200 {
        let before = tab.position();
        assert_ne!(tab.send(Msg::Next).work().position(), before);
    }
}

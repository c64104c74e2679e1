use nonet_engine::game::{Game, Gesture};
use nonet_engine::grid::{Cell, Level};
use nonet_engine::random::Random;

use super::*;
use crate::testing::{Disk, SMALL, Tab, digit, puzzle, said};

const NEARLY_SOLVED: &str = "1.43342143122134";

/// Stores a game of `line` with a 2 in its second cell, played for `seconds` at that same time.
fn store(disk: &Disk, line: &str, seconds: u64, hinted: bool) -> GameKey {
    let mut save = Save::new(Game::new(puzzle(line)));
    save.game.apply(&[Cell::new(1)], Gesture::Place { digit: digit(2), tidy: false });
    (save.elapsed_ms, save.played_at) = (seconds * 1000, seconds);
    (save.level, save.hinted) = (Some(Level::Beginner), hinted);
    disk.shelf().add_game(&save)
}

fn states(library: &Library, section: Section) -> Vec<String> {
    library.section(section).0.iter().map(|record| said(&record.state())).collect()
}

#[test]
fn games_are_listed_latest_first_and_times_keep_hinted_games_apart() {
    let disk = Disk::default();
    for (seconds, hinted) in [(60, false), (10, true), (3620, false)] {
        store(&disk, NEARLY_SOLVED, seconds, hinted);
    }
    store(&disk, SMALL, 5, false);
    let library = Tab::open(&disk, Library::open).screen;
    assert_eq!(states(&library, Section::InProgress), ["0:05, 11 cells to go"]);
    assert_eq!(states(&library, Section::Finished), ["1:00:20", "1:00", "0:10, with hints"]);
    let row = |it: &Tally| (said(&it.name()), it.games, it.best_ms, it.average_ms());
    assert_eq!(
        library.times().iter().map(row).collect::<Vec<_>>(),
        [
            ("Beginner 4×4".into(), 2, 60_000, 1_840_000),
            ("Beginner 4×4, with hints".into(), 1, 10_000, 10_000)
        ]
    );
}

#[test]
fn many_games_are_read_in_slices_and_shown_a_few_at_a_time() {
    let disk = Disk::default();
    let text = disk.shelf().game_text(store(&disk, SMALL, 1, false)).unwrap();
    let copies = (1..1500).map(|number| (format!("nonet.game.{number:x}.0"), text.clone()));
    disk.items.borrow_mut().extend(copies);
    let mut tab = Tab::open(&disk, Library::open);
    assert!(tab.screen.section(Section::InProgress).1 < 1500);
    let (cards, total) =
        tab.wait(1).send(Msg::ShowMore(Section::InProgress)).screen.section(Section::InProgress);
    assert_eq!((cards.len(), total), (36, 1500));
}

#[test]
fn a_restore_says_what_it_did_or_why_it_did_nothing() {
    let (there, here) = (Disk::default(), Disk::default());
    store(&there, SMALL, 1, false);
    let file = backup::write(&there.shelf()) + "nonet.game.1.0 9.later\n";
    let mut tab = Tab::open(&here, Library::open);
    tab.send(Msg::Restore(Ok(file))).send(Msg::Restore(Ok(SMALL.into())));
    assert_eq!(
        tab.notices,
        [
            "Games restored: 1. Damaged or newer, and set aside: 1.",
            "That file was not restored: it is not a Nonet backup."
        ]
    );
    assert_eq!((tab.screen.records.len(), tab.screen.unreadable().len()), (1, 1));
}

#[test]
fn after_any_gestures_it_shows_what_is_stored_and_every_deletion_can_be_undone() {
    for seed in 0..40 {
        let (disk, random) = (Disk::default(), &mut Random::new(seed));
        disk.items.borrow_mut().insert("nonet.game.1.0".into(), "1.junk".into());
        let mut tab = Tab::open(&disk, Library::open);
        let mut expected = vec!["1.junk".to_owned()];
        for step in 0..60 {
            match (random.below(6), random.pick(&disk.shelf().game_keys())) {
                (0 | 1, Some(&key)) => _ = tab.send(Msg::Delete(key)),
                (2, _) => _ = tab.offer.take().map(|undo| tab.send(undo())),
                (3, _) => _ = tab.send(Msg::ShowMore(Section::Finished)),
                _ => {
                    let key = store(&disk, [SMALL, NEARLY_SOLVED][random.below(2)], step, false);
                    expected.extend(disk.shelf().game_text(key));
                    tab.catch_up(&disk);
                }
            }
            let (shown, fresh) = (&tab.screen, Tab::open(&disk, Library::open).screen);
            assert_eq!(
                (&shown.records, shown.times()),
                (&fresh.records, fresh.times()),
                "seed {seed}"
            );
            assert_eq!(shown.unreadable(), fresh.unreadable(), "seed {seed}");
        }
        while let Some(undo) = tab.offer.take() {
            tab.send(undo());
        }
        let mut stored: Vec<_> = disk.games().into_values().collect();
        stored.sort();
        expected.sort();
        assert_eq!(stored, expected, "seed {seed}");
    }
}

use nonet_engine::game::{Game, Gesture};
use nonet_engine::grid::{Cell, Level};
use nonet_engine::random::Random;

use nonet_engine::game::Save;

use super::*;
use crate::settings::Theme;
use crate::storage::backup;
use crate::testing::{Disk, NOW, SMALL, Tab, digit, puzzle, said};

const NEARLY_SOLVED: &str = "1.43342143122134";

/// Stores a game of `line` with a 2 in its second cell, played for `seconds` at that same time.
fn store(disk: &Disk, line: &str, seconds: u64, hinted: bool) -> GameKey {
    let mut save = Save::new(Game::new(puzzle(line)));
    save.game.apply(&[Cell::new(1)], Gesture::Place { digit: digit(2), tidy: false });
    (save.elapsed_ms, save.played_at) = (seconds * 1000, seconds);
    (save.level, save.hinted) = (Some(Level::Beginner), hinted);
    disk.shelf().add_game(&save)
}

/// Stores a finished game of the puzzle that lacks only the digit at `blank`.
fn store_solved(disk: &Disk, blank: usize, seconds: u64, hinted: bool) -> GameKey {
    let (mut givens, cell) = (puzzle("1243342143122134"), Cell::new(blank));
    let digit = givens[cell].unwrap();
    givens.set(cell, None);
    let mut save = Save::new(Game::new(givens));
    save.game.apply(&[cell], Gesture::Place { digit, tidy: false });
    (save.elapsed_ms, save.played_at) = (seconds * 1000, disk.games().len() as u64);
    (save.level, save.hinted) = (Some(Level::Beginner), hinted);
    disk.shelf().add_game(&save)
}

fn states(library: &Library, section: Section) -> Vec<String> {
    library.section(section).0.iter().map(|record| said(&record.state())).collect()
}

#[test]
fn games_are_listed_latest_first_and_times_keep_hinted_games_apart() {
    let disk = Disk::default();
    for (blank, seconds, hinted) in [(0, 10, true), (1, 60, false), (2, 3620, false)] {
        store_solved(&disk, blank, seconds, hinted);
    }
    store(&disk, SMALL, 5, false);
    let library = Tab::open(&disk, Library::open).screen;
    assert_eq!(states(&library, Section::InProgress), ["0:05, 11 cells to go"]);
    assert_eq!(states(&library, Section::Finished), ["1:00:20", "1:00", "0:10, with hints"]);
    let row = |it: &Tally| (said(&it.kind.name()), it.games, it.best_ms, it.average_ms());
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
fn only_the_players_own_whole_games_have_times() {
    let disk = Disk::default();
    let own = disk.shelf().game(store(&disk, NEARLY_SOLVED, 60, false)).unwrap().unwrap();
    let mut friends = Save::decode_progress(puzzle(NEARLY_SOLVED), &own.encode_progress()).unwrap();
    friends.played_at = 70;
    disk.shelf().add_game(&friends);
    disk.shelf().add_game(&Save::new(Game::new(own.game.values())));
    let library = Tab::open(&disk, Library::open).screen;
    assert_eq!(
        states(&library, Section::Finished),
        ["Not counted in times", "1:00", "Not counted in times"]
    );
    assert!(library.times().iter().map(|tally| tally.games).eq([1]));
}

#[test]
fn a_repeat_stays_out_of_the_times_even_once_the_first_game_is_deleted() {
    let disk = Disk::default();
    let first = store_solved(&disk, 0, 60, false);
    store_solved(&disk, 0, 5, false);
    let mut tab = Tab::open(&disk, Library::open);
    assert_eq!(states(&tab.screen, Section::Finished), ["0:05, played again", "1:00"]);
    assert_eq!(tab.screen.trend().unwrap().times, [60_000]);
    assert_eq!(tab.screen.times()[0].best_ms, 60_000);
    assert_eq!(tab.send(Msg::Delete(first)).screen.times(), []);
}

#[test]
fn a_restore_counts_the_days_and_drafts_that_are_new() {
    let day = "nonet.day.2027-03-08.easy.on-time 1.\n";
    let file = [include_str!("../storage/fixtures/backup-2-modern.txt"), day].concat();
    let mut tab = Tab::open(&Disk::default(), Library::open);
    assert_eq!(
        tab.restore(&file),
        "Games restored: 2. Solved daily puzzles restored: 1. Drafts restored: 1."
    );
    assert_eq!(tab.restore(&file), "Games restored: 0. Already here: 2.");
}

impl Tab<Library> {
    fn restore(&mut self, file: &str) -> String {
        self.send(Msg::Restore(Ok(file.into()))).wait(1);
        said(&self.screen.restoring().outcome().unwrap().words)
    }
}

#[test]
fn a_restore_says_what_it_did_or_why_it_did_nothing() {
    let (there, here) = (Disk::default(), Disk::default());
    store(&there, SMALL, 1, false);
    let file = backup::write(&there.shelf()) + "nonet.game.1.0 9.later\n";
    let mut tab = Tab::open(&here, Library::open);
    here.room.set(Some(0));
    assert!(
        tab.restore(&file).starts_with(
            "Games restored: 0. Not stored, because this browser’s storage is full: 2."
        )
    );
    here.room.set(None);
    assert_eq!(tab.restore(&file), "Games restored: 1. Damaged or newer, and set aside: 1.");
    assert_eq!(tab.restore(SMALL), "That file was not restored: it is not a Nonet backup.");
    assert_eq!((tab.screen.games.records().count(), tab.screen.unreadable().len()), (1, 1));
}

#[test]
fn a_backups_settings_apply_at_once_and_those_that_differ_are_offered() {
    let (there, here) = (Disk::default(), Disk::default());
    there.shelf().remember("theme", &"dark");
    there.shelf().remember("digit-first", &true);
    here.shelf().remember("theme", &"light");
    let mut tab = Tab::open(&here, Library::open);
    let state = |tab: &Tab<Library>| {
        let settings = &tab.cx.settings;
        (settings.digit_first, settings.theme, tab.screen.restoring().offers_settings(settings))
    };
    tab.restore(&backup::write(&there.shelf()));
    assert_eq!(state(&tab), (true, Theme::Light, true));
    assert_eq!(state(tab.send(Msg::AdoptSettings)), (true, Theme::Dark, false));
}

#[test]
fn leaving_in_the_middle_of_a_restore_says_that_it_stopped() {
    let mut tab = Tab::open(&Disk::default(), Library::open);
    tab.send(Msg::Restore(Ok(b"nonet-backup 1".into()))).follow(Change::Leaving);
    assert!(tab.notices[0].ends_with("Restore the file again for the rest."), "{:?}", tab.notices);
}

#[test]
fn a_deleted_game_waits_thirty_days_or_until_it_is_given_up() {
    let disk = Disk::default();
    for days_ago in [31, 30, 2] {
        disk.shelf().delete(store(&disk, SMALL, 1, false), NOW - days_ago * 24 * 60 * 60);
    }
    let mut tab = Tab::open(&disk, Library::open);
    assert!(tab.screen.deleted().0.iter().map(|it| it.days_left).eq([28, 0]));
    assert_eq!(disk.shelf().deleted_keys().len(), 2);
    assert_eq!((tab.send(Msg::DeleteForGood).screen.deleted().1, disk.used()), (0, 0));
}

#[test]
fn after_any_gestures_it_shows_what_is_stored_and_every_deleted_game_can_be_brought_back() {
    for seed in 0..40 {
        let (disk, random) = (Disk::default(), &mut Random::new(seed));
        disk.items.borrow_mut().insert("nonet.game.1.0".into(), "1.junk".into());
        let mut tab = Tab::open(&disk, Library::open);
        let mut expected = disk.games();
        for step in 0..60 {
            let (games, deleted) = (disk.shelf().game_keys(), disk.shelf().deleted_keys());
            match (random.below(8), random.pick(&games), random.pick(&deleted)) {
                (0 | 1, Some(&key), _) => _ = tab.send(Msg::Delete(key)),
                (2, ..) => _ = tab.offer.take().map(|undo| tab.send(undo())),
                (3, _, Some(&key)) => _ = tab.send(Msg::BringBack(key)),
                (4, ..) => tab = Tab::open(&disk, Library::open),
                _ => {
                    let key = store(&disk, [SMALL, NEARLY_SOLVED][random.below(2)], step, false);
                    expected.insert(key.to_string(), disk.shelf().game_text(key).unwrap());
                    tab.catch_up(&disk);
                }
            }
            let (shown, fresh) = (&tab.screen, Tab::open(&disk, Library::open).screen);
            assert_eq!(shown.games, fresh.games, "seed {seed}");
        }
        while let Some(key) = tab.screen.games.deleted.first().map(|it| it.key) {
            tab.send(Msg::BringBack(key));
        }
        assert_eq!(disk.games(), expected, "seed {seed}");
    }
}

#[test]
fn a_puzzle_typed_on_solve_arrives_one_undo_behind_the_one_here() {
    let (there, here) = (Disk::default(), Disk::default());
    there.shelf().remember("solve-entry", &format!("0 2x2 {SMALL}"));
    here.shelf().remember("solve-entry", &format!("0 2x2 {NEARLY_SOLVED}"));
    for _ in 0..2 {
        Tab::open(&here, Library::open).restore(&backup::write(&there.shelf()));
        let entry = format!("1 2x2 {SMALL} 2x2 {NEARLY_SOLVED}");
        assert_eq!(here.shelf().recall("solve-entry"), Some(entry));
    }
}

#[test]
fn deleting_and_bringing_back_in_full_storage_give_no_room_to_what_is_held() {
    let disk = Disk::default();
    let (key, shelf, before) = (store(&disk, SMALL, 1, false), disk.shelf(), disk.games());
    disk.room.set(Some(disk.used()));
    shelf.remember("theme", &"dark");
    shelf.delete(key, NOW);
    assert!(disk.shelf().deleted(key).is_some() && !shelf.all_saved());
    shelf.bring_back(key);
    assert_eq!(disk.games(), before);
}

#[test]
fn the_trend_is_of_the_latest_kind_of_game_until_another_is_chosen() {
    let disk = Disk::default();
    for (blank, seconds) in [9, 100, 90, 95, 60, 70, 50].into_iter().enumerate() {
        store_solved(&disk, blank, seconds, blank == 0);
    }
    let mut tab = Tab::open(&disk, Library::open);
    let trend = tab.screen.trend().unwrap();
    assert_eq!((trend.times[0], trend.averages[1], trend.averages[5]), (100_000, 95_000, 73_000));
    assert_eq!(
        said(&trend.summary()),
        "Your last 3 games took 1:00 on average: 0:35 faster than the 3 before."
    );
    assert_eq!(tab.screen.games.best_ms(4, Default::default(), Level::Beginner), Some(50_000));
    let hinted = tab.screen.times()[1].kind;
    assert_eq!(tab.send(Msg::Chart(hinted)).screen.trend().unwrap().times, [9000]);
}

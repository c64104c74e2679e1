use std::collections::BTreeMap;

use nonet_engine::game::{Game, Gesture};
use nonet_engine::grid::Cell;
use nonet_engine::random::Random;

use super::*;
use crate::testing::{Disk, NOW, SMALL, digit, puzzle};

/// Its blanks, in order, are 2, 4 and 3.
const NEARLY_SOLVED: &str = "1...342143122134";

fn place(save: &mut Save, cell: usize, value: u8) {
    save.game.apply(&[Cell::new(cell)], Gesture::Place { digit: digit(value), tidy: false });
}

fn game(line: &str, values: &[u8], seconds: u64) -> Save {
    let mut save = Save::new(Game::new(puzzle(line)));
    (1..).zip(values).for_each(|(cell, &value)| place(&mut save, cell, value));
    (save.elapsed_ms, save.played_at) = (seconds * 1000, seconds);
    save
}

fn disk_with(games: &[&Save]) -> Disk {
    let disk = Disk::default();
    games.iter().for_each(|save| _ = disk.shelf().add_game(save));
    disk
}

fn saves(disk: &Disk) -> BTreeMap<String, Save> {
    disk.games()
        .into_iter()
        .filter_map(|(key, text)| Some((key, Save::decode(&text).ok()?)))
        .collect()
}

/// Does one of the things that people do, with few puzzles and moves, so that games are often akin.
fn live_a_little(disk: &Disk, random: &mut Random) {
    let shelf = disk.shelf();
    let key = random.pick(&shelf.game_keys()).copied();
    match (random.below(12), key.and_then(|key| Some((key, shelf.game(key)?.ok()?)))) {
        (0..=6, Some((key, mut save))) if !is_finished(&save.game) => {
            let next = save.game.moves() % 3;
            match random.below(8) {
                0 => _ = save.game.undo(),
                1 => save.hinted = true,
                2 => place(&mut save, next + 1, 1),
                3 => {}
                _ => place(&mut save, next + 1, [2, 4, 3][next]),
            }
            save.elapsed_ms += random.below(3) as u64;
            save.played_at += random.below(3) as u64;
            shelf.store_game(key, &save.encode());
            shelf.set_last_played(key);
        }
        (7, Some((key, _))) => _ = shelf.delete(key, NOW),
        (8, _) => _ = random.pick(&shelf.deleted_keys()).map(|&key| shelf.bring_back(key)),
        (9, _) => shelf.remember("theme", &["dark", "light"][random.below(2)]),
        (10, Some((key, _))) if random.below(4) == 0 => {
            shelf.store_game(shelf.vacant(key), "1.junk é\r\nwith 100%0A lines");
        }
        _ => _ = shelf.add_game(&game([SMALL, NEARLY_SOLVED][random.below(2)], &[], 0)),
    }
}

/// Two browsers that began as one, and were then used apart.
fn parted(random: &mut Random) -> [Disk; 2] {
    let first = Disk::default();
    (0..random.below(30)).for_each(|_| live_a_little(&first, random));
    let disks = [first.copy(), first];
    (0..random.below(60)).for_each(|_| live_a_little(&disks[random.below(2)], random));
    disks
}

#[test]
fn an_empty_browser_gets_back_everything_however_the_file_was_saved() {
    let savings: [fn(&str) -> String; 4] = [
        str::to_owned,
        |file| format!("\u{feff}{}", file.replace('\n', "\r\n")),
        |file| format!("My games\n\n{}", file.replace('\n', " \n\n")),
        |file| file.replace('\n', "\r").trim_end().to_owned(),
    ];
    for seed in 0..200 {
        let ([there, _], here) = (parted(&mut Random::new(seed)), Disk::default());
        let restored = here.restore(&savings[seed as usize % 4](&backup::write(&there.shelf())));
        assert_eq!(here.items, there.items, "seed {seed}");
        assert_eq!(restored.added + restored.set_aside, there.games().len(), "seed {seed}");
    }
}

#[test]
fn a_second_restore_changes_nothing() {
    for seed in 0..600 {
        let [there, here] = parted(&mut Random::new(seed));
        let file = backup::write(&there.shelf());
        here.restore(&file);
        let (once, again) = (here.copy(), here.restore(&file));
        assert_eq!(here.items, once.items, "seed {seed}");
        assert_eq!(again, Restored { already_here: there.games().len(), ..Restored::default() });
    }
}

#[test]
fn no_game_is_left_poorer_and_every_game_of_the_file_has_one_of_its_own_here() {
    let has_all_of = |later: &Save, earlier: &Save| {
        later.game.continues(&earlier.game)
            && later.elapsed_ms >= earlier.elapsed_ms
            && later.hinted >= earlier.hinted
    };
    for seed in 0..600 {
        let [there, here] = parted(&mut Random::new(seed));
        let before = saves(&here);
        here.restore(&backup::write(&there.shelf()));
        let after = saves(&here);
        for (key, earlier) in &before {
            assert!(has_all_of(&after[key], earlier), "seed {seed}");
            assert!(!is_finished(&earlier.game) || after[key] == *earlier, "seed {seed}");
        }
        let theirs = saves(&there);
        for save in theirs.values().filter(|save| !is_finished(&save.game)) {
            let count =
                |all: &BTreeMap<_, Save>| all.values().filter(|it| has_all_of(it, save)).count();
            assert!(count(&after) >= count(&theirs), "seed {seed}");
        }
    }
}

#[test]
fn a_second_attempt_that_begins_like_the_finished_first_is_a_game_of_its_own() {
    let (finished, again) = (game(NEARLY_SOLVED, &[2, 4, 3], 9), game(NEARLY_SOLVED, &[2], 1));
    let file = backup::write(&disk_with(&[&finished, &again]).shelf());
    assert_eq!(Disk::default().restore(&file).added, 2);
    let restored = disk_with(&[&finished]).restore(&file);
    assert_eq!(restored, Restored { added: 1, already_here: 1, ..Restored::default() });
}

#[test]
fn one_game_at_two_moments_gets_the_moves_the_time_and_the_hint_of_both() {
    let mut hinted = game(SMALL, &[2], 60);
    hinted.hinted = true;
    for (ours, moves) in [(game(SMALL, &[2], 10), 1), (game(SMALL, &[2, 4], 10), 2)] {
        let here = disk_with(&[&ours]);
        assert_eq!(here.restore(&backup::write(&disk_with(&[&hinted]).shelf())).advanced, 1);
        let state = |it: Save| (it.game.moves(), it.elapsed_ms, it.hinted);
        assert!(saves(&here).into_values().map(state).eq([(moves, 60_000, true)]));
    }
}

#[test]
fn games_that_went_different_ways_are_both_kept_and_the_later_opens_next() {
    for (seconds, opened) in [(5, "12"), (50, "14")] {
        let [there, here] =
            [game(SMALL, &[2], 10), game(SMALL, &[4], seconds)].map(|it| disk_with(&[&it]));
        for disk in [&there, &here] {
            disk.shelf().set_last_played(GameKey::of(&puzzle(SMALL), 0));
        }
        here.restore(&backup::write(&there.shelf()));
        let last = here.shelf().game(here.shelf().last_played().unwrap()).unwrap().unwrap();
        assert!(here.games().len() == 2 && last.game.values().to_string().starts_with(opened));
    }
}

#[test]
fn when_not_all_fits_games_in_progress_go_first_and_the_count_is_true() {
    let (finished, open) = (game(NEARLY_SOLVED, &[2, 4, 3], 9), game(SMALL, &[2], 1));
    let file = backup::write(&disk_with(&[&finished, &finished, &open]).shelf());
    let here = Disk::default();
    here.room.set(Some(disk_with(&[&open]).used() + 10));
    assert_eq!(here.restore(&file), Restored { added: 1, not_stored: 2, ..Restored::default() });
    assert!(saves(&here).into_values().eq([open]));
}

#[test]
fn the_work_is_in_proportion_to_the_file_and_its_progress_only_rises() {
    let text = game(SMALL, &[2, 4], 1).encode();
    let slices = |games: u32| {
        let lines =
            (0..games).map(|copy| format!("{} {text}\n", GameKey::of(&puzzle(SMALL), copy)));
        let (file, shelf) =
            (format!("nonet-backup 1\n{}", String::from_iter(lines)), Disk::default().shelf());
        let mut percents = Vec::new();
        for _ in 0..2 {
            let mut restore = Restore::begin(file.clone().into(), &shelf).unwrap();
            let start = percents.len();
            while restore.advance(&shelf, NOW) {
                percents.push(restore.percent());
            }
            assert!(percents[start..].is_sorted() && restore.percent() == 100);
        }
        percents.len()
    };
    assert!((7..=9).contains(&(slices(8000) / slices(1000))));
}

#[test]
fn the_work_stays_in_proportion_with_other_games_of_the_same_puzzle_here() {
    let slices = |games: u32| {
        let [there, here] = [2, 4].map(|value| {
            let line = |copy: u32| {
                let text = game(SMALL, &[value], copy.into()).encode();
                (GameKey::of(&puzzle(SMALL), copy).to_string(), text)
            };
            let disk = Disk::default();
            disk.items.borrow_mut().extend((0..games).map(line));
            disk.shelf()
        });
        let mut restore = Restore::begin(backup::write(&there).into(), &here).unwrap();
        let slices = (0..).take_while(|_| restore.advance(&here, NOW)).count();
        assert_eq!(here.game_keys().len(), 2 * games as usize);
        slices
    };
    assert!(slices(800) < 5 * slices(200));
}

#[test]
fn a_deleted_game_comes_back_beside_one_that_has_taken_its_key() {
    let (old, new) = (game(SMALL, &[2], 1), game(SMALL, &[4], 2));
    let (here, key) = (disk_with(&[&old]), GameKey::of(&puzzle(SMALL), 0));
    let file = backup::write(&here.shelf());
    here.shelf().delete(key, NOW);
    here.shelf().store_game(key, &new.encode());
    assert_eq!(here.restore(&file).added, 1);
    assert!(saves(&here).into_values().eq([new, old]));
}

#[test]
fn a_game_deleted_since_the_last_restore_comes_back_whatever_key_it_was_given() {
    let (finished, again) = (game(NEARLY_SOLVED, &[2, 4, 3], 9), game(NEARLY_SOLVED, &[2], 1));
    let file = backup::write(&disk_with(&[&finished, &again]).shelf());
    let here = disk_with(&[&game(NEARLY_SOLVED, &[], 0)]);
    here.restore(&file);
    let whole = here.copy();
    here.shelf().delete(GameKey::of(&puzzle(NEARLY_SOLVED), 0), NOW);
    assert_eq!(here.restore(&file), Restored { added: 1, already_here: 1, ..Restored::default() });
    assert_eq!(here.items, whole.items);
}

#[test]
fn what_is_true_of_one_browser_does_not_travel() {
    let (there, here) = (Disk::default().shelf(), Disk::default());
    there.remember(OF_ONE_BROWSER, &true);
    there.record_time_of(backup::MADE, NOW);
    here.restore(&backup::write(&there));
    assert_eq!(here.used(), 0);
}

#[test]
fn other_files_are_refused_by_name() {
    let refusal = |file: &str| Restore::begin(file.into(), &Disk::default().shelf()).err();
    assert_eq!(refusal("hello"), Some(Refusal::NoBackup));
    assert_eq!(refusal("my nonet-backup is gone"), Some(Refusal::NoBackup));
    assert_eq!(refusal("nonet-backup 2\n"), Some(Refusal::Newer));
}

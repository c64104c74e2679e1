use nonet_engine::game::{DecodeError, Game, Gesture, Save};
use nonet_engine::grid::Cell;

use super::backup::{self, Refusal, Restored};
use super::{GameKey, LiveGame, Shelf};
use crate::testing::{Disk, SMALL, digit, puzzle};

impl Shelf {
    fn new_game(&self) -> GameKey {
        self.add_game(&Save::new(Game::new(puzzle(SMALL))))
    }

    fn open(&self, key: GameKey, tab: u32) -> LiveGame {
        LiveGame::new(key, self.game(key).unwrap().unwrap(), tab, self)
    }

    fn place(&self, tab: &mut LiveGame, cell: usize, value: u8) {
        let gesture = Gesture::Place { digit: digit(value), tidy: false };
        tab.change(self, &mut |save| {
            assert!(save.game.apply(&[Cell::new(cell)], gesture));
            save.game.time_last_move(save.elapsed_ms);
        });
    }

    fn board(&self, key: GameKey) -> String {
        self.game(key).unwrap().unwrap().game.values().to_string()
    }
}

fn shelf() -> Shelf {
    Disk::default().shelf()
}

#[test]
fn tabs_that_take_turns_keep_each_others_moves() {
    let shelf = shelf();
    let key = shelf.new_game();
    let (mut first, mut second) = (shelf.open(key, 1), shelf.open(key, 2));
    shelf.place(&mut first, 1, 2);
    shelf.place(&mut second, 2, 4);
    shelf.place(&mut first, 3, 3);
    assert_eq!(shelf.board(key), "1243..2..3.....4");
}

#[test]
fn a_move_overwritten_in_a_race_is_made_again_however_many_tabs_wrote_before() {
    for earlier_tabs in [0, 10] {
        let shelf = shelf();
        let key = shelf.new_game();
        (0..earlier_tabs).for_each(|tab| shelf.place(&mut shelf.open(key, 100 + tab), 4, 3));
        let (mut first, mut second) = (shelf.open(key, 1), shelf.open(key, 2));
        let before = shelf.game_text(key).unwrap();
        shelf.place(&mut first, 1, 2);
        shelf.store_game(key, &before);
        shelf.place(&mut second, 2, 4);
        assert!(first.refresh(&shelf) && second.refresh(&shelf) && !first.refresh(&shelf));
        assert_eq!(shelf.board(key), "124...2..3.....4");
        assert_eq!(first.save(), second.save());
    }
}

#[test]
fn a_move_that_a_tab_of_the_first_release_overwrites_is_made_again_with_its_time() {
    let shelf = shelf();
    backup::restore(&shelf, include_str!("fixtures/backup-1.txt")).unwrap();
    let key = "nonet.game.d35758e05c530c85.0".parse().unwrap();
    let (theirs, mut tab) = (shelf.game_text(key).unwrap(), shelf.open(key, 1));
    shelf.place(&mut tab, 20, 4);
    let ours = tab.save().game.clone();
    shelf.store_game(key, &theirs);
    assert!(tab.refresh(&shelf));
    assert_eq!(shelf.game(key).unwrap().unwrap().game, ours);
}

#[test]
fn an_unreadable_save_is_left_as_it_is() {
    for (text, error) in [("3.later", DecodeError::Newer), ("1.junk", DecodeError::Damaged)] {
        let shelf = shelf();
        let key = shelf.new_game();
        let mut tab = shelf.open(key, 1);
        shelf.store_game(key, text);
        shelf.place(&mut tab, 1, 2);
        assert_eq!(shelf.game_text(key).unwrap(), text);
        assert_eq!(shelf.board(tab.key()), "12....2..3.....4");
        assert_eq!(shelf.copies_of(&puzzle(SMALL)).unreadable, Some(error));
    }
}

#[test]
fn a_deleted_game_comes_back_without_replacing_its_successor() {
    let shelf = shelf();
    let key = shelf.new_game();
    shelf.place(&mut shelf.open(key, 1), 1, 2);
    let text = shelf.take_game(key).unwrap();
    assert_eq!(shelf.new_game(), key);
    assert_eq!(shelf.board(shelf.put_back(key, &text)), "12....2..3.....4");
    assert_eq!(shelf.copies_of(&puzzle(SMALL)).readable.len(), 2);
}

#[test]
fn full_storage_squeezes_only_finished_games_of_this_format_and_saving_resumes() {
    let disk = Disk::default();
    let shelf = disk.shelf();
    backup::restore(&shelf, include_str!("fixtures/backup-1.txt")).unwrap();
    let (earlier, finished) = (disk.games(), shelf.new_game());
    let (mut tab, solution) = (shelf.open(finished, 1), puzzle("1243342143122134"));
    for cell in puzzle(SMALL).blanks() {
        shelf.place(&mut tab, cell.index(), solution[cell].unwrap().value());
    }
    disk.is_full.set(true);
    let held = shelf.new_game();
    assert!(!shelf.all_saved() && shelf.game(held).is_some() && disk.shelf().game(held).is_none());
    let squeezed = disk.shelf().game(finished).unwrap().unwrap().game;
    assert_eq!((squeezed.moves(), squeezed.values()), (1, solution));
    assert!(earlier.iter().all(|(key, text)| disk.games()[key] == *text));

    disk.is_full.set(false);
    shelf.remember("theme", &"dark");
    assert!(shelf.all_saved() && disk.shelf().game(held).is_some());
}

#[test]
fn a_backup_restores_everything_and_a_second_time_adds_nothing() {
    let (there, here) = (shelf(), shelf());
    there.place(&mut there.open(there.new_game(), 1), 1, 2);
    there.store_game(there.new_game(), "1.junk é\r\nwith 100%0A lines");
    there.remember("theme", &"dark");
    let file = backup::write(&there);
    let restored = backup::restore(&here, &file);
    assert_eq!(restored, Ok(Restored { added: 1, set_aside: 1, ..Restored::default() }));
    assert_eq!(backup::write(&here), file);
    let again = backup::restore(&here, &file.replace('\n', "\r\n"));
    assert_eq!(again, Ok(Restored { already_here: 2, ..Restored::default() }));
}

#[test]
fn restoring_advances_an_older_game_and_keeps_a_different_one() {
    let shelf = shelf();
    let key = shelf.new_game();
    shelf.place(&mut shelf.open(key, 1), 1, 2);
    let earlier = shelf.game_text(key).unwrap();
    shelf.place(&mut shelf.open(key, 1), 2, 4);
    shelf.remember("theme", &"dark");
    let file = backup::write(&shelf);

    shelf.store_game(key, &earlier);
    shelf.remember("theme", &"light");
    backup::restore(&shelf, &file).unwrap();
    assert_eq!((shelf.game_keys().len(), shelf.board(key).as_str()), (1, "124...2..3.....4"));
    assert_eq!(shelf.recall::<String>("theme").unwrap(), "light");

    shelf.store_game(key, &earlier);
    shelf.place(&mut shelf.open(key, 1), 3, 3);
    backup::restore(&shelf, &file).unwrap();
    assert_eq!((shelf.game_keys().len(), shelf.board(key).as_str()), (2, "12.3..2..3.....4"));
}

#[test]
fn other_files_are_refused_by_name() {
    assert_eq!(backup::restore(&shelf(), "hello"), Err(Refusal::NoBackup));
    assert_eq!(backup::restore(&shelf(), "nonet-backup 2\n"), Err(Refusal::Newer));
}

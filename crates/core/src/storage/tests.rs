use nonet_engine::game::{DecodeError, Game, Gesture, Save};
use nonet_engine::grid::Cell;

use super::{GameKey, LiveGame, Shelf};
use crate::testing::{Disk, NOW, SMALL, digit, puzzle};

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
    let disk = Disk::default();
    disk.restore(include_str!("fixtures/backup-1.txt"));
    let shelf = disk.shelf();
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
fn a_deleted_game_keeps_its_key_unless_a_tab_of_the_first_release_takes_it() {
    let shelf = shelf();
    let key = shelf.new_game();
    let fresh = shelf.game_text(key).unwrap();
    shelf.place(&mut shelf.open(key, 1), 1, 2);
    shelf.delete(key, NOW);
    assert_ne!(shelf.new_game(), key);
    shelf.store_game(key, &fresh);
    assert_eq!(shelf.board(shelf.bring_back(key).unwrap()), "12....2..3.....4");
    assert_eq!(shelf.copies_of(&puzzle(SMALL)).readable.len(), 3);
}

#[test]
fn full_storage_squeezes_only_finished_games_of_this_format_and_saving_resumes() {
    let disk = Disk::default();
    let shelf = disk.shelf();
    disk.restore(include_str!("fixtures/backup-1.txt"));
    let (earlier, finished) = (disk.games(), shelf.new_game());
    let (mut tab, solution) = (shelf.open(finished, 1), puzzle("1243342143122134"));
    for cell in puzzle(SMALL).blanks() {
        shelf.place(&mut tab, cell.index(), solution[cell].unwrap().value());
    }
    let held = shelf.vacant(finished);
    disk.room.set(Some(disk.used()));
    shelf.store_game(held, &"9.".repeat(200));
    assert!(!shelf.all_saved() && shelf.game(held).is_some() && disk.shelf().game(held).is_none());
    let squeezed = disk.shelf().game(finished).unwrap().unwrap().game;
    assert_eq!((squeezed.moves(), squeezed.values()), (1, solution));
    assert!(earlier.iter().all(|(key, text)| disk.games()[key] == *text));

    disk.room.set(None);
    shelf.remember("theme", &"dark");
    assert!(shelf.all_saved() && disk.shelf().game(held).is_some());
}

#[test]
fn a_deleted_game_stays_so_in_an_open_tab_until_a_move_is_made() {
    let shelf = shelf();
    let key = shelf.new_game();
    let mut tab = shelf.open(key, 1);
    shelf.place(&mut tab, 1, 2);
    shelf.delete(key, NOW);
    tab.change(&shelf, &mut |save| (save.elapsed_ms, save.paused) = (9000, true));
    assert!(tab.is_deleted() && shelf.game_keys().is_empty());
    shelf.place(&mut tab, 2, 4);
    assert_eq!((shelf.board(key).as_str(), shelf.deleted(key)), ("124...2..3.....4", None));
}

#[test]
fn deleting_needs_no_room_and_keeps_the_game_for_thirty_whole_days() {
    let disk = Disk::default();
    let (shelf, key) = (disk.shelf(), disk.shelf().new_game());
    disk.room.set(Some(disk.used()));
    shelf.delete(key, NOW);
    let deleted = disk.shelf().deleted(key).unwrap();
    let days_left = [0, 30, 31].map(|days| deleted.days_left(NOW + days * 24 * 60 * 60));
    assert_eq!(days_left, [Some(30), Some(0), None]);
    assert!(shelf.bring_back(key) == Some(key) && shelf.all_saved());
}

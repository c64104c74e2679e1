//! Natively there is no localStorage, so these run on the shelf's memory, one for each test.

use nonet_engine::game::{DecodeError, Game, Gesture, Save};
use nonet_engine::grid::{Cell, Digit, Puzzle};

use super::backup::{self, Restored};
use super::games::{self, GameKey};
use super::{LiveGame, recall, remember, shelf};

fn puzzle() -> Puzzle {
    "1.....2..3.....4".parse().unwrap()
}

fn new_game() -> GameKey {
    games::add(&Save::new(Game::new(puzzle())))
}

fn open(key: GameKey, tab: u32) -> LiveGame {
    LiveGame::new(key, key.load().unwrap().unwrap(), tab)
}

fn place(tab: &mut LiveGame, cell: usize, value: u8) {
    let gesture = Gesture::Place { digit: Digit::new(value).unwrap(), tidy: false };
    tab.change(&mut |save| assert!(save.game.apply(&[Cell::new(cell)], gesture)));
}

fn board(key: GameKey) -> String {
    key.load().unwrap().unwrap().game.values().to_string()
}

fn clear() {
    shelf::keys("").iter().for_each(|key| shelf::remove(key));
}

#[test]
fn tabs_that_take_turns_keep_each_others_moves() {
    let key = new_game();
    let (mut first, mut second) = (open(key, 1), open(key, 2));
    place(&mut first, 1, 2);
    place(&mut second, 2, 4);
    place(&mut first, 3, 3);
    assert_eq!(board(key), "1243..2..3.....4");
}

#[test]
fn a_move_overwritten_in_a_race_is_made_again_however_many_tabs_wrote_before() {
    for earlier_tabs in [0, 10] {
        clear();
        let key = new_game();
        (0..earlier_tabs).for_each(|tab| place(&mut open(key, 100 + tab), 4, 3));
        let (mut first, mut second) = (open(key, 1), open(key, 2));
        let before = key.text().unwrap();
        place(&mut first, 1, 2);
        key.store(&before);
        place(&mut second, 2, 4);
        assert!(first.refresh() && second.refresh() && !first.refresh());
        assert_eq!(board(key), "124...2..3.....4");
        assert_eq!(first.save(), second.save());
    }
}

#[test]
fn an_unreadable_save_is_left_as_it_is() {
    for (text, error) in [("2.later", DecodeError::Newer), ("1.junk", DecodeError::Damaged)] {
        clear();
        let key = new_game();
        let mut tab = open(key, 1);
        key.store(text);
        place(&mut tab, 1, 2);
        assert_eq!(key.text().unwrap(), text);
        assert_eq!(board(tab.key()), "12....2..3.....4");
        assert_eq!(games::copies_of(&puzzle()).unreadable, Some(error));
    }
}

#[test]
fn a_deleted_game_comes_back_without_replacing_its_successor() {
    let key = new_game();
    place(&mut open(key, 1), 1, 2);
    let text = key.take().unwrap();
    assert_eq!(new_game(), key);
    assert_eq!(board(key.put_back(&text)), "12....2..3.....4");
    assert_eq!(games::copies_of(&puzzle()).readable.len(), 2);
}

#[test]
fn a_backup_restores_everything_and_a_second_time_adds_nothing() {
    place(&mut open(new_game(), 1), 1, 2);
    new_game().store("1.junk\nwith 100%0A lines");
    remember("theme", &"dark");
    let file = backup::write();
    clear();
    assert_eq!(
        backup::restore(&file),
        Ok(Restored { added: 1, set_aside: 1, ..Restored::default() })
    );
    assert_eq!(backup::write(), file);
    let again = backup::restore(&file.replace('\n', "\r\n"));
    assert_eq!(again, Ok(Restored { already_here: 2, ..Restored::default() }));
}

#[test]
fn restoring_advances_an_older_game_and_keeps_a_different_one() {
    let key = new_game();
    place(&mut open(key, 1), 1, 2);
    let earlier = key.text().unwrap();
    place(&mut open(key, 1), 2, 4);
    remember("theme", &"dark");
    let file = backup::write();

    key.store(&earlier);
    remember("theme", &"light");
    backup::restore(&file).unwrap();
    assert_eq!((games::all_keys().len(), board(key).as_str()), (1, "124...2..3.....4"));
    assert_eq!(recall::<String>("theme").unwrap(), "light");

    key.store(&earlier);
    place(&mut open(key, 1), 3, 3);
    backup::restore(&file).unwrap();
    assert_eq!((games::all_keys().len(), board(key).as_str()), (2, "12.3..2..3.....4"));
}

#[test]
fn other_files_are_refused_by_name() {
    assert_eq!(backup::restore("hello"), Err("it is not a Nonet backup"));
    assert_eq!(backup::restore("nonet-backup 2\n"), Err("it is from a newer version of Nonet"));
}

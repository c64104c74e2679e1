use nonet_engine::grid::Cell;

use super::*;
use crate::course::rules::{Msg, Rules};
use crate::testing::digit;

fn write(tab: &mut Tab<Rules>, cell: usize, value: u8) -> String {
    tab.send(Msg::Pick(Pick::Tap(Cell::new(cell)))).send(Msg::Keypad(digit(value)));
    said(&tab.screen.feedback().unwrap().0)
}

#[test]
fn each_rule_is_met_in_turn_and_every_wrong_digit_is_shown_its_clash() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, |_| Rules::default());
    assert!(write(&mut tab, 0, 2).contains("was given"));
    assert!(write(&mut tab, 5, 4).starts_with("Not yet"));
    for (cell, right, rule) in [
        (2, 4, "row"),
        (8, 4, "column"),
        (7, 1, "box"),
        (14, 3, ""),
        (10, 1, ""),
        (15, 4, ""),
        (5, 4, ""),
        (9, 3, ""),
        (11, 2, ""),
    ] {
        assert!(!Progress::read(&disk.shelf()).knows_the_rules());
        for wrong in (1..=4).filter(|&it| it != right) {
            assert!(write(&mut tab, cell, wrong).starts_with(&format!("Not {wrong}: this {rule}")));
            assert!(tab.screen.board()[Cell::new(cell)].clash);
        }
        assert!(write(&mut tab, cell, right).starts_with("Right"));
    }
    assert!(tab.screen.is_finished() && Progress::read(&disk.shelf()).knows_the_rules());
}

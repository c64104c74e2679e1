use nonet_engine::grid::Level;
use nonet_engine::rules::Diagonal;

use super::*;
use crate::editor::{Brush, Msg as Draw, Switch};
use crate::testing::{killer, variant};

fn editor(disk: &Disk, size: usize) -> Desk {
    let mut desk = open(disk, None);
    desk.send(Msg::Reshape(Shape::for_regions(size).unwrap())).send(Msg::Tool(Tool::Rules));
    desk
}

impl Desk {
    fn drag(&mut self, cells: &[usize]) -> &mut Self {
        self.send(Msg::Pick(Pick::Tap(Cell::new(cells[0]))));
        cells.iter().for_each(|&it| _ = self.send(Msg::Pick(Pick::Drag(Cell::new(it)))));
        self
    }

    fn sum(&mut self, figures: &str) -> &mut Self {
        figures.bytes().for_each(|it| _ = self.send(Msg::Draw(Draw::Figure(it - b'0'))));
        self
    }

    fn cages(&self) -> Vec<(Vec<usize>, Option<u16>)> {
        let cages = self.screen.puzzle().rules().cages();
        cages.map(|it| (it.cells.iter().map(|cell| cell.index()).collect(), it.sum)).collect()
    }

    fn flagged(&self) -> Vec<usize> {
        let cells = self.screen.board(&self.cx.settings).cells;
        (0..cells.len()).filter(|&it| cells[it].is_flagged()).collect()
    }
}

#[test]
fn a_killer_is_dragged_in_kept_and_solved() {
    let (disk, puzzle) = (Disk::default(), variant("killer", 9, Level::Hard));
    let mut desk = editor(&disk, 9);
    for cage in puzzle.rules().cages() {
        desk.drag(&cage.cells.iter().map(|it| it.index()).collect::<Vec<_>>())
            .sum(&cage.sum.unwrap().to_string());
    }
    assert_eq!(open(&disk, None).screen.puzzle(), &puzzle);
    assert_eq!(desk.address, Some(Route::Solve(Some(puzzle.into()))));
    assert!(desk.send(Msg::Solve).work().verdict().starts_with("Solved."));
}

#[test]
fn a_sum_of_two_figures_is_one_step() {
    let mut desk = editor(&Disk::default(), 9);
    assert_eq!(desk.drag(&[0, 1]).sum("1").verdict(), "Sum 1…");
    assert_eq!(desk.sum("2").cages(), [(vec![0, 1], Some(12))]);
    assert_eq!(desk.send(Msg::Draw(Draw::Erase)).sum("5").cages(), [(vec![0, 1], Some(15))]);
    assert_eq!(desk.press(Key::Undo).cages(), []);
}

#[test]
fn an_impossible_sum_is_named_and_shown_and_spares_the_old_cage() {
    let mut desk = editor(&Disk::default(), 9);
    desk.drag(&[0, 1, 2]).sum("9").drag(&[0, 1]).sum("35");
    assert_eq!(
        desk.verdict(),
        "The cage of 35 at r1c1 has 2 cells, which can only add up to between 3 and 17."
    );
    assert_eq!((desk.flagged(), desk.cages()), (vec![0, 1], vec![(vec![0, 1, 2], Some(9))]));
    assert_eq!(desk.sum("8").cages(), [(vec![0, 1], Some(8))]);
    desk.drag(&[20, 21]).sum("1").drag(&[50]);
    assert!(desk.verdict().starts_with("The cage of 1 at r3c3"));
}

#[test]
fn a_refused_sum_does_not_pass_to_other_cells() {
    let mut desk = editor(&Disk::default(), 9);
    assert_eq!(desk.drag(&[0, 1, 2]).sum("5").drag(&[0]).cages(), []);
    assert_eq!(desk.sum("8").cages(), [(vec![1, 2], Some(8))]);
}

#[test]
fn taps_build_a_cage_and_choose_one_to_change() {
    let mut desk = editor(&Disk::default(), 9);
    desk.drag(&[0]).drag(&[1]).drag(&[10]).drag(&[2]).drag(&[2]).send(Msg::Draw(Draw::Done));
    assert_eq!(desk.cages(), [(vec![0, 1, 10], None)]);
    assert_eq!(desk.drag(&[10]).sum("20").cages(), [(vec![0, 1, 10], Some(20))]);
    assert_eq!(desk.drag(&[0]).send(Msg::Draw(Draw::Done)).cages(), [(vec![0, 1, 10], None)]);
    assert_eq!(desk.drag(&[1]).send(Msg::Draw(Draw::Erase)).cages(), []);
}

#[test]
fn sums_that_miss_a_total_are_named_and_shown() {
    let mut desk = editor(&Disk::default(), 4);
    desk.drag(&[0, 1]).sum("3").drag(&[2, 3]).sum("6");
    assert_eq!(desk.verdict(), "The cages that fill row 1 add up to 9, but must make 10.");
    assert_eq!(desk.flagged(), [0, 1, 2, 3]);
    assert_eq!(desk.drag(&[8, 9]).verdict(), "2 cells. Now type their sum.");
}

#[test]
fn regions_must_have_their_size_and_the_last_draws_itself() {
    let mut desk = editor(&Disk::default(), 4);
    desk.send(Msg::Draw(Draw::Brush(Brush::Region))).drag(&[0, 1, 2, 5, 6]);
    assert_eq!(desk.verdict(), "The region at r1c1 has 5 cells, where 4 are needed.");
    assert!(desk.screen.puzzle().rules().is_classic() && desk.flagged().len() == 5);
    desk.drag(&[6]).drag(&[3, 7, 6]).drag(&[12]);
    assert_eq!(desk.verdict(), "The region at r1c4 has 3 cells, where 4 are needed.");
    desk.press(Key::Escape).drag(&[3, 7, 6, 11]).send(Msg::Tool(Tool::Enter));
    assert!(desk.verdict().starts_with("8 cells have no region yet."));
    desk.send(Msg::Tool(Tool::Rules)).drag(&[4, 8, 9, 12]).send(Msg::Tool(Tool::Enter));
    assert_eq!(desk.verdict(), "Type or paste a puzzle, row by row.");
}

#[test]
fn the_keyboard_alone_draws_a_cage() {
    let mut desk = editor(&Disk::default(), 9);
    desk.press(Key::Move((0, 1), false)).press(Key::Move((0, 1), true)).type_in("1.");
    assert_eq!(desk.cages(), [(vec![0, 1], Some(10))]);
}

#[test]
fn switches_keep_the_digits_and_clearing_can_be_undone() {
    let mut desk = Tab::open(&Disk::default(), |cx| Solve::open(Some(killer().into()), cx));
    let switch = Switch::Diagonal(Diagonal::Rising);
    desk.type_in("1").send(Msg::Draw(Draw::Switch(switch, true)));
    let entered = desk.screen.puzzle().clone();
    assert!(switch.is_on(&entered) && entered.clue_count() == 1);
    assert!(is_blank(desk.send(Msg::Clear).screen.puzzle()));
    assert_eq!(desk.press(Key::Undo).screen.puzzle(), &entered);
    assert_eq!(Switch::all(&Puzzle::empty(Shape::for_regions(5).unwrap())).len(), 7);
}

use nonet_engine::format::write_link;
use nonet_engine::grid::Level;
use nonet_engine::rules::{Kind, Mix};

use super::*;
use crate::choice::Choice;
use crate::library::Games;
use crate::play::dealer::{self, Dealer};
use crate::testing::{killer, variant};

fn play_killer(disk: &Disk) -> Table {
    open(disk, &write_link(&killer()))
}

impl Table {
    fn choose(&mut self, cells: &[usize]) -> &mut Self {
        self.tap(cells[0]);
        cells[1..].iter().for_each(|&it| _ = self.send(Msg::Pick(Pick::Drag(Cell::new(it)))));
        self
    }

    fn sums(&self) -> String {
        let Sums { words, combinations } = self.screen.sums();
        let each = combinations
            .iter()
            .map(|it| format!(" {}{}", said(&it.phrase()), if it.is_struck { "x" } else { "" }));
        said(&words) + &each.collect::<String>()
    }
}

#[test]
fn a_cells_label_names_its_cage_and_regions() {
    assert_eq!(
        play_killer(&Disk::default()).cell(1),
        "empty, cage of 3, 2 cells from row 1 column 1"
    );
    let table = open(&Disk::default(), &write_link(&variant("jigsaw,diagonal", 6, Level::Easy)));
    assert!(table.cell(0).ends_with(", region 1, the falling diagonal"), "{}", table.cell(0));
}

#[test]
fn conflicts_and_candidates_know_the_cages() {
    let mut table = play_killer(&Disk::default());
    table.set(|it| it.show_candidates = true);
    assert!(table.cell(0).starts_with("empty, candidates 1 2, cage"));
    table.place(0, 1).place(1, 4);
    assert_eq!(table.status(), "The digits in the cage of 3 at r1c1 add up to 5.");
    assert!(table.screen.board(&table.cx.settings).cells[..2].iter().all(|it| it.clash));
    assert_eq!(table.screen.cue().unwrap().kind, Moment::Fault);
}

#[test]
fn a_full_grid_with_a_wrong_sum_is_not_finished() {
    let mut table = play_killer(&Disk::default());
    assert!(!table.fill("1342241331244231").screen.is_finished());
    assert!(play_killer(&Disk::default()).fill("1243342143122134").screen.is_finished());
}

#[test]
fn a_combination_is_struck_out_kept_and_undone() {
    let disk = Disk::default();
    let mut table = play_killer(&disk);
    assert!(table.sums().starts_with("A dashed cage"));
    assert_eq!(table.tap(5).sums(), "5 in 2: 1+4 2+3");
    table.send(Msg::Strike([digit(2), digit(3)].into_iter().collect()));
    assert_eq!(play_killer(&disk).tap(5).sums(), "5 in 2: 1+4 2+3x");
    assert_eq!(table.send(Msg::Undo).tap(5).sums(), "5 in 2: 1+4 2+3");
    assert_eq!(table.place(5, 4).sums(), "5 in 2: 1+4");
}

#[test]
fn a_selection_has_its_sum_and_the_rule_of_45() {
    let mut table = play_killer(&Disk::default());
    assert_eq!(
        table.choose(&[0, 1, 2, 3]).sums(),
        "Sum 3, and 2 unknown. Row 1 makes 10, so r1c3+r1c4 = 7."
    );
    assert_eq!(table.choose(&[0, 1, 2, 3, 7]).sums(), "Sum 11. Row 1 makes 10, so r2c4 = 1.");
    table.place(3, 3);
    assert_eq!(
        table.choose(&[0, 1, 2, 3]).sums(),
        "Sum 6, and 1 unknown. Row 1 makes 10, so r1c3 = 4."
    );
}

#[test]
fn hints_alone_finish_each_variant() {
    for (rules, shows_candidates) in [
        ("killer", false),
        ("killer", true),
        ("jigsaw", false),
        ("diagonal", true),
        ("thermo", false),
        ("kropki,sandwich", true),
    ] {
        let mut table = open(&Disk::default(), &write_link(&variant(rules, 6, Level::Hard)));
        table.set(|it| it.show_candidates = shows_candidates).work();
        for _ in 0..400 {
            table.send(Msg::EndHint).work();
        }
        assert!(table.screen.is_finished(), "{rules}");
    }
}

#[test]
fn the_same_digits_under_other_rules_are_another_game() {
    let disk = Disk::default();
    play_killer(&disk).place(0, 1);
    let classic = open(&disk, "#/play?p=................");
    assert_eq!((classic.line(), disk.games().len()), (".".repeat(16), 2));
    let again = play_killer(&disk);
    assert!(
        again.line().starts_with('1') && again.address.unwrap().hash().starts_with("#/variant?v=")
    );
}

#[test]
fn times_are_kept_apart_by_rules() {
    let disk = Disk::default();
    play_killer(&disk).work().fill("1243342143122134");
    let games = Tab::open(&disk, |cx| Games::open(crate::library::ReadMore, cx)).screen;
    let record = games.records().next().unwrap();
    assert!(said(&record.title()).ends_with("4×4 killer"));
    let counts = [Kind::Killer.into(), Mix::CLASSIC]
        .map(|rules| games.results(4, rules, record.level).count());
    assert_eq!(counts, [1, 0]);
}

#[test]
fn new_game_remembers_its_rules_and_prepares_such_a_puzzle() {
    let disk = Disk::default();
    let choice = Choice::like(&variant("jigsaw", 5, Level::Easy), Level::Easy).unwrap();
    Tab::open(&disk, Dealer::new).send(dealer::Msg::Choose(choice));
    let mut later = Tab::open(&disk, Dealer::new);
    assert_eq!(later.work().screen.choice, choice);
    let link = later.send(dealer::Msg::Deal(choice)).gone_to.take().unwrap().game_link().unwrap();
    assert_eq!(Choice::like(&link.puzzle, Level::Easy), Some(choice));
    assert_eq!(choice.under(Kind::Windoku.into()).shape.size(), 9);
}

#[test]
fn under_an_unknown_rule_no_help_is_given_and_the_credits_are_kept() {
    let json = r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
        "killercage":[{"cells":["R1C1","R1C2"],"value":"6"}],"ruleset":"Cages multiply."}"#;
    let puzzle = nonet_engine::format::read(json.as_bytes(), None).remove(0).unwrap().puzzle;
    let (disk, credits) = (Disk::default(), nonet_engine::game::Credits::new("Times", "Me"));
    let mut table = open(&disk, &Route::play(puzzle.clone()).credited(credits.clone()).hash());
    table.place(0, 1).place(1, 1).send(Msg::Hint).work();
    assert_eq!(table.sums(), "Cages multiply.");
    assert!(table.status().starts_with("No hints or conflicts"), "{}", table.status());
    assert!(!table.screen.save().hinted && !table.cell(1).contains("clash"));
    assert_eq!(open(&disk, &write_link(&puzzle)).screen.save().credits, credits);
}

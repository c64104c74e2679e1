use nonet_engine::generate::Method;
use nonet_engine::grid::Shape;
use nonet_engine::proof::Technique;

use super::*;
use crate::testing::{Disk, SMALL, Tab, said};

impl Tab<Generate> {
    fn edit(&mut self, change: impl FnOnce(&mut Form)) -> &mut Self {
        let mut form = self.screen.form.clone();
        change(&mut form);
        self.send(Msg::Edit(form))
    }

    fn summary(&self) -> String {
        said(&self.screen.shown.as_ref().unwrap().summary())
    }
}

#[test]
fn the_puzzle_and_where_it_came_from_outlast_a_reload() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, Generate::open);
    tab.edit(|form| form.seed = u64::MAX.to_string());
    for (msg, origin) in [
        (Msg::Make, "seed 18446744073709551615"),
        (Msg::MakeDaily([2027, 3, 9]), "puzzle of 2027-03-09"),
    ] {
        assert!(tab.send(msg).work().summary().ends_with(&format!(" clues · {origin}")));
        assert_eq!(Tab::open(&disk, Generate::open).screen.shown, tab.screen.shown);
    }
}

#[test]
fn a_size_that_lacks_the_level_takes_the_nearest_until_one_has_it_again() {
    let mut tab = Tab::open(&Disk::default(), Generate::open);
    let mut level_at = |size| {
        tab.edit(|form| form.choice.shape = Shape::for_size(size).unwrap())
            .screen
            .form
            .choice
            .level()
    };
    assert_eq!([level_at(4), level_at(9)], [Level::Beginner, Level::Medium]);
}

#[test]
fn a_technique_sets_its_level_and_a_lower_level_drops_it() {
    let mut tab = Tab::open(&Disk::default(), Generate::open);
    tab.edit(|form| form.technique = Some(Technique::HiddenPair));
    assert_eq!(tab.screen.form.choice.level(), Level::Hard);
    assert_eq!(tab.edit(|form| form.choice.wanted = Level::Easy).screen.form.technique, None);
}

#[test]
fn an_order_that_cannot_be_met_says_why_and_keeps_the_puzzle() {
    let mut tab = Tab::open(&Disk::default(), Generate::open);
    let shown = tab.work().screen.shown.clone();
    let orders: [(fn(&mut Form), &str); 3] = [
        (|form| form.max_clues = "16".into(), "fewer than 17 clues"),
        (|form| form.max_clues = "few".into(), "must be a whole number"),
        (
            |form| {
                (form.max_clues, form.method) = (String::new(), Method::Transform);
                form.source = "11..............".into();
            },
            "the givens clash: 1 is twice in row 1",
        ),
    ];
    for (order, cause) in orders {
        let problem = said(tab.edit(order).send(Msg::Make).work().screen.problem.as_ref().unwrap());
        assert!(problem.contains(cause), "{problem}");
        assert_eq!(tab.screen.shown, shown);
    }
}

#[test]
fn the_search_for_fewest_clues_ends_at_a_known_minimum() {
    let mut tab = Tab::open(&Disk::default(), Generate::open);
    tab.edit(|form| form.start = SMALL.into()).send(Msg::ToggleSearch).work();
    assert_eq!(said(&tab.screen.search_status().unwrap()), "4 clues: no puzzle has fewer.");
    assert_eq!(tab.summary(), "4×4 · 4 clues · fewest found");
}

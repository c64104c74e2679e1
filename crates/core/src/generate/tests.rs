use nonet_engine::generate::Method;
use nonet_engine::grid::{Shape, Symmetry};
use nonet_engine::proof::Technique;
use nonet_engine::rate::rate;

use super::*;
use crate::jobs::Event;
use crate::jobs::generate::MakeBatch;
use crate::route::Route;
use crate::testing::{Disk, SMALL, TALL, Tab, messages, puzzle, run, said};

fn open(disk: &Disk, hash: &str) -> Tab<Generate> {
    let Ok(Route::Generate(link)) = Route::parse(hash) else { panic!("{hash}") };
    Tab::open(disk, |cx| Generate::open(link, cx))
}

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
    let mut tab = open(&disk, "#/generate");
    tab.edit(|form| form.seed = u64::MAX.to_string());
    for (msg, origin) in
        [(Msg::Make, "seed 18446744073709551615"), (Msg::MakeDaily, "puzzle of 2030-03-17")]
    {
        assert!(tab.send(msg).work().summary().ends_with(&format!(" clues · {origin}")));
        assert_eq!(open(&disk, "#/generate").screen.shown, tab.screen.shown);
    }
}

#[test]
fn a_size_that_lacks_the_level_takes_the_nearest_until_one_has_it_again() {
    let mut tab = open(&Disk::default(), "#/generate");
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
    let mut tab = open(&Disk::default(), "#/generate");
    tab.edit(|form| form.technique = Some(Technique::HiddenPair));
    assert_eq!(tab.screen.form.choice.level(), Level::Hard);
    assert_eq!(tab.edit(|form| form.choice.wanted = Level::Easy).screen.form.technique, None);
}

#[test]
fn an_option_that_the_others_rule_out_leaves_its_menu_and_the_order() {
    let mut tab = open(&Disk::default(), "#/generate");
    tab.edit(|form| form.technique = Some(Technique::Nishio));
    assert_eq!(tab.screen.form.technique, Some(Technique::Nishio));
    tab.edit(|form| form.symmetry = Symmetry::Mirror);
    let form = &tab.edit(|form| form.choice.shape = "3x2".parse().unwrap()).screen.form;
    assert_eq!((form.technique, form.symmetry), (None, Symmetry::Rotational));
    assert!(!form.symmetries().contains(&Symmetry::Mirror));
}

#[test]
fn a_puzzle_with_fewest_clues_that_is_replaced_can_be_brought_back() {
    let mut tab = open(&Disk::default(), "#/generate");
    tab.work().edit(|form| form.start = SMALL.into()).work().send(Msg::ToggleSearch).work();
    let found = tab.screen.shown.clone();
    let undo = tab.send(Msg::Make).work().offer.take().unwrap();
    assert_ne!(tab.screen.shown, found);
    assert_eq!(tab.send(undo()).screen.shown, found);
}

#[test]
fn an_order_that_cannot_be_met_says_why_and_keeps_the_puzzle() {
    let mut tab = open(&Disk::default(), "#/generate");
    let shown = tab.work().screen.shown.clone();
    type Edit = fn(&mut Form);
    let orders: [(Edit, &str); 3] = [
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
    let mut tab = open(&Disk::default(), "#/generate");
    tab.edit(|form| form.start = SMALL.into()).send(Msg::ToggleSearch).work();
    assert_eq!(said(&tab.screen.search_status().unwrap()), "4 clues: no puzzle has fewer.");
    assert_eq!(tab.summary(), "4×4 · 4 clues · fewest found");
}

#[test]
fn the_address_repeats_the_order_elsewhere_with_its_options() {
    let mut tab = open(&Disk::default(), "#/generate");
    tab.edit(|form| (form.method, form.max_clues) = (Method::Fill, "34".into())).send(Msg::Make);
    let address = tab.work().address.take().unwrap().hash();
    let mut friend = open(&Disk::default(), &address);
    assert_eq!(friend.work().screen.shown, tab.screen.shown);
    assert_eq!(friend.screen.form, tab.screen.form);
    let shown = friend.screen.shown.unwrap();
    assert!(said(&shown.caption()).ends_with(" clues"));
    let options = "Medium, with rotational symmetry, by the Fill method, at most 34 clues";
    assert_eq!(
        said(&shown.options().unwrap()),
        format!("Ordered as {options}, seed {}.", shown.order.unwrap().seed)
    );
}

#[test]
fn a_booklet_follows_the_options_and_stays_until_another_is_asked_for() {
    let disk = Disk::default();
    let booklet = |tab: &Tab<Generate>| {
        run(&MakeBatch { first: tab.screen.booklet().unwrap(), count: 2 }).unwrap()
    };
    let mut tab = open(&disk, "#/generate");
    assert_eq!(booklet(tab.work())[0], tab.screen.shown.as_ref().unwrap().puzzle);
    let small = booklet(tab.edit(|form| form.choice.shape = Shape::for_size(6).unwrap()));
    assert!(small.iter().all(|puzzle| puzzle.shape().size() == 6));
    assert_eq!(booklet(&open(&disk, "#/generate")), small);
    assert_ne!(booklet(tab.send(Msg::OtherBooklet)), small);
}

#[test]
fn a_puzzle_to_disguise_is_read_like_any_import() {
    let link = format!("See https://example.org/#/play?p={TALL}&box=3x2.");
    for (text, outcome) in [
        (link, Ok("3x2")),
        ("1 . | . .\n. . | 2 .\n. 3 | . .\n. . | . 4".into(), Ok("2x2")),
        (format!("{SMALL}\n{SMALL}"), Err("your text has 2")),
        ("hello".into(), Err("cannot be read")),
    ] {
        let mut tab = open(&Disk::default(), "#/generate");
        tab.edit(|form| (form.method, form.source) = (Method::Transform, text))
            .send(Msg::Make)
            .work();
        match outcome {
            Ok(boxes) => assert_eq!(tab.screen.shown.unwrap().puzzle.shape().to_string(), boxes),
            Err(cause) => assert!(said(&tab.screen.problem.unwrap()).contains(cause)),
        }
    }
}

#[test]
fn a_search_that_is_stopped_says_so_and_leaves_its_best_even_if_that_is_its_start() {
    let mut tab = open(&Disk::default(), "#/generate");
    tab.work().edit(|form| form.start = SMALL.into()).work();
    let search = tab.send(Msg::ToggleSearch).errands.remove(0);
    tab.send((search.hear)(Event::of(&messages(search.name, &search.job)[0])))
        .send(Msg::ToggleSearch);
    assert!(
        said(&tab.screen.search_status().unwrap()).starts_with("Stopped. The best so far, with 4")
    );
    assert_eq!(tab.screen.shown.unwrap().puzzle, puzzle(SMALL));
}

#[test]
fn the_days_nine_by_nine_is_played_as_the_daily_puzzle() {
    let mut tab = Tab::open(&Disk::default(), |cx| Generate::open(None, cx));
    let game = tab.work().send(Msg::MakeDaily).work().screen.shown.as_ref().unwrap().game();
    assert_eq!(game.hash(), "#/daily?level=medium&date=2030-03-17");
}

#[test]
fn a_rating_sets_its_level_and_goes_into_the_address_and_the_booklet() {
    let mut tab = open(&Disk::default(), "#/generate");
    tab.work().edit(|form| (form.rating, form.seed) = ("8,3 +".into(), "5".into()));
    let hash = tab.send(Msg::Make).work().address.take().unwrap().hash();
    assert_eq!(hash, "#/generate?size=9&rating=8.3-&seed=5&level=extreme");
    let shown = tab.screen.shown.clone().unwrap();
    assert!(said(&shown.options().unwrap()).starts_with("Ordered as Extreme, rated 8.3+, "));

    let mut friend = open(&Disk::default(), &hash);
    assert_eq!(friend.work().screen.shown.as_ref(), Some(&shown));
    assert_eq!(friend.screen.form.rating, "8.3+");
    let booklet = run(&MakeBatch { first: friend.screen.booklet().unwrap(), count: 3 }).unwrap();
    assert_eq!(booklet[0], shown.puzzle);
    assert!(booklet.iter().all(|puzzle| rate(puzzle).unwrap().rating.tenths >= 83));
}

#[test]
fn of_a_rating_and_an_option_that_rules_it_out_the_later_stands() {
    let mut tab = open(&Disk::default(), "#/generate");
    let mut after = |change: fn(&mut Form)| {
        let form = &tab.edit(change).screen.form;
        (form.rating.clone(), form.choice.level(), form.technique.is_some())
    };
    assert_eq!(after(|it| it.rating = "2".into()), ("2".into(), Level::Medium, false));
    assert_eq!(after(|it| it.choice.wanted = Level::Hard), ("2".into(), Level::Hard, false));
    assert_eq!(after(|it| it.technique = Some(Technique::XWing)), ("".into(), Level::Expert, true));
    assert_eq!(after(|it| it.rating = "8+".into()), ("8+".into(), Level::Extreme, true));
    assert_eq!(after(|it| it.rating = "1.5".into()), ("1.5".into(), Level::Easy, false));
    assert_eq!(after(|it| it.choice.wanted = Level::Hard), ("".into(), Level::Hard, false));
}

#[test]
fn a_rating_that_cannot_be_had_says_why_and_leaves_the_puzzle() {
    let mut tab = open(&Disk::default(), "#/generate");
    let before = tab.work().screen.shown.clone();
    for (text, cause) in [("9-8", "must come first"), ("x", "such as 8.4"), ("6.3", "6.2 and 6.5")]
    {
        tab.edit(|form| form.rating = text.into()).send(Msg::Make).work();
        assert!(said(tab.screen.problem.as_ref().unwrap()).contains(cause), "{text}");
        assert_eq!(tab.screen.shown, before);
    }
}

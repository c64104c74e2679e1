//! Count, Compare, Watch and the walkthrough.

use nonet_engine::textbook::Algorithm;

use super::*;
use crate::jobs::solve::Compare;

#[test]
fn a_count_is_exact_or_stops_at_its_limit() {
    let mut tab = Tab::open(&Disk::default(), |_| count::Counter::new(puzzle(EMPTY)));
    tab.send(count::Msg::Start).work();
    assert_eq!(said(&tab.screen.status), "It has exactly 288 solutions.");
    tab.send(count::Msg::Limit(100)).send(count::Msg::Start).work();
    assert_eq!(said(&tab.screen.status), "Stopped at the limit: at least 100 solutions.");
    tab.send(count::Msg::Start).send(count::Msg::Cancel).work();
    assert_eq!(said(&tab.screen.status), "Cancelled after 0 solutions.");
}

#[test]
fn a_comparison_gives_each_algorithms_counts_and_says_what_a_hopeless_one_faced() {
    let compare = |puzzle, budget| {
        let algorithms = vec![Algorithm::Exhaustive, Algorithm::Backtracking];
        let job = Compare { puzzle, algorithms, budget };
        let mut tab = Tab::open(&Disk::default(), |cx| compare::Comparison::start(job, cx));
        assert_eq!(said(&tab.screen.activity().unwrap()), "Running Exhaustive…");
        tab.work().screen.results().to_vec()
    };
    let counts =
        compare(puzzle(RECTANGLE), 1000).into_iter().map(|it| [it.assignments, it.guesses]);
    assert!(counts.eq([[30, 30], [4, 1]]));
    assert_eq!(
        compare(Puzzle::empty(Shape::CLASSIC), 10_000)[0].ending.to_string(),
        "Gave up after 10,000 assignments, facing about 2.0 × 10⁷⁷ fillings: its budget ran out."
    );
}

#[test]
fn watching_steps_through_a_wrong_turn_and_plays_to_the_end() {
    let line = "2....1.2123....1";
    let mut tab = enter(line);
    tab.send(Msg::Tool(Tool::Watch));
    for row in ["23...", "231..", "2314.", "23144", "234.."] {
        assert_eq!(
            tab.send(Msg::Watch(watch::Msg::Step)).work().line(),
            format!("{row}1.2123....1")
        );
    }
    let watch = tab.send(Msg::Watch(watch::Msg::TogglePlaying)).wait(5000).screen.watch();
    assert_eq!(said(&watch.tally()), "Assignments: 14 · Guesses: 4");
    assert!(watch.ending().unwrap().to_string() == "Solved." && !watch.is_playing());
    assert_eq!(tab.send(Msg::Tool(Tool::Enter)).line(), line);
}

#[test]
fn pausing_and_playing_again_does_not_double_the_speed() {
    let mut tab = enter(&".".repeat(81));
    tab.send(Msg::Tool(Tool::Watch)).send(Msg::Watch(watch::Msg::Step)).work();
    (0..3).for_each(|_| _ = tab.send(Msg::Watch(watch::Msg::TogglePlaying)));
    assert!(said(&tab.wait(1000).screen.watch().tally()).starts_with("Assignments: 28 "));
}

#[test]
fn a_walk_shows_the_step_last_chosen_however_fast_the_choices_come() {
    let mut tab = Tab::open(&Disk::default(), |cx| walk::Walk::start(puzzle(SMALL), cx));
    assert_eq!(said(&tab.work().screen.title()), "Step 1 of 12");
    (1..=20).for_each(|place| _ = tab.send(walk::Msg::Go(place)));
    assert_eq!(tab.errands.len(), 1);
    let scene = tab.work().screen.scene.clone().unwrap();
    assert_eq!(scene.grid.as_ref().unwrap()[1].to_string(), "1243342143122134");

    tab.send(walk::Msg::Go(0)).send(walk::Msg::Explore(true)).work();
    let last = tab.screen.list().0.items.len() - 1;
    let walk = &tab.send(walk::Msg::Choose(last)).work().screen;
    assert_eq!(walk.scene.as_ref().unwrap().title, walk.list().0.items[last].title);
    assert_eq!(walk.place, 0);
}

#[test]
fn a_walk_keeps_the_easiest_path_until_the_short_one_is_found_and_then_has_both() {
    let line = "....4.2....2..79.19......87....5.3.9...4.3...8.6.2....35......26.87..1....7.8....";
    let mut tab = Tab::open(&Disk::default(), |cx| walk::Walk::start(puzzle(line), cx));
    let easiest = tab.work().send(walk::Msg::Go(5)).work().screen.end();

    tab.send(walk::Msg::Shorten(true));
    assert!(tab.screen.shortening().is_some());
    let walk = &tab.send(walk::Msg::Shorten(false)).work().screen;
    assert_eq!((walk.shortening(), walk.place, walk.end()), (None, 5, easiest));

    let walk = &tab.send(walk::Msg::Shorten(true)).work().screen;
    assert!(walk.place == 0 && walk.end() < easiest);
    assert_eq!(walk.scene.as_ref().unwrap().title, walk.path.items[0].title);
    assert_eq!(tab.send(walk::Msg::Shorten(false)).screen.end(), easiest);
    assert!(tab.send(walk::Msg::Shorten(true)).screen.shortening().is_none());
}

#[test]
fn another_language_keeps_the_solution_on_show_and_the_end_of_a_search() {
    let mut tab = enter(RECTANGLE);
    let second = tab.send(Msg::Solve).work().send(Msg::Turn(1)).work().line();
    let english = tab.verdict();
    assert_eq!(tab.change_language().work().line(), second);
    assert_ne!(tab.verdict(), english);

    let mut tab = enter(SMALL);
    tab.send(Msg::Tool(Tool::Watch)).send(Msg::Watch(watch::Msg::TogglePlaying)).work().wait(5000);
    let tally = tab.screen.watch().tally();
    let watch = tab.change_language().work().screen.watch();
    assert!(watch.tally() == tally && !watch.ending().unwrap().to_string().is_ascii());
}

#[test]
fn another_language_keeps_a_walks_path_and_step() {
    let line = "....4.2....2..79.19......87....5.3.9...4.3...8.6.2....35......26.87..1....7.8....";
    for is_short in [false, true] {
        let mut tab = Tab::open(&Disk::default(), |cx| walk::Walk::start(puzzle(line), cx));
        tab.work().send(walk::Msg::Shorten(is_short)).work().send(walk::Msg::Go(5));
        tab.send(walk::Msg::Explore(true)).work().send(walk::Msg::Choose(1)).work();
        let (end, english) = (tab.screen.end(), tab.screen.path.clone());
        let walk = &tab.change_language().work().screen;
        assert_eq!((walk.place, walk.end(), walk.list().1), (5, end, 1));
        assert_ne!(walk.path.summary, english.summary);
        let title = &walk.scene.as_ref().unwrap().title;
        assert!(*title == walk.list().0.items[1].title && !title.to_string().is_ascii());
    }
}

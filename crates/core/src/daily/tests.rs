use nonet_engine::generate::{Order, daily_seed, generate};
use nonet_engine::grid::Shape;
use nonet_engine::solve::Verdict;

use super::calendar::{self, Calendar};
use super::opening::Opening;
use super::*;
use crate::finish::{self, Finish};
use crate::play::Play;
use crate::play::tests::Table;
use crate::screen::Now;
use crate::storage::backup;
use crate::testing::{Disk, Tab, said};

const HOUR: i64 = 3600;

fn march(day: u8) -> Day {
    format!("2027-03-{day}").parse().unwrap()
}

/// So many hours into a day in UTC, in a place so many hours ahead of it.
fn at(day: u8, hour: i64, zone: i64) -> Now {
    Now {
        steady_ms: 0.0,
        unix_time: (march(day).unix_time() + hour * HOUR) as u64,
        utc_offset: zone * HOUR,
    }
}

fn begin(disk: &Disk, now: Now, level: Level, day: Option<Day>) -> Table {
    begin_under(Mix::CLASSIC, disk, now, level, day)
}

fn begin_under(rules: Mix, disk: &Disk, now: Now, level: Level, day: Option<Day>) -> Table {
    let mut opening = Tab::open(disk, |cx| {
        cx.now = now;
        Opening::begin(level, day, rules, cx)
    });
    let link = opening.work().gone_to.take().unwrap().game_link();
    Tab::open(disk, |cx| {
        cx.now = now;
        Play::open(link, true, cx)
    })
}

fn solve(tab: &mut Table) {
    let Some(Verdict::Unique(solution)) = tab.screen.save().verdict.clone() else { panic!() };
    tab.fill(&solution.to_string());
}

fn solve_today(disk: &Disk, now: Now) {
    solve(&mut begin(disk, now, Level::Beginner, None));
}

fn streak(disk: &Disk, day: u8) -> usize {
    Diary::read(&disk.shelf()).streak(march(day))
}

#[test]
fn every_level_has_the_commands_puzzle_of_the_devices_date_and_opens_it_once() {
    for &level in Level::ALL {
        let (disk, order) = (Disk::default(), Order::new(Shape::CLASSIC, level));
        let expected =
            generate(&order, daily_seed(2027, 3, 9), &mut |_| {}).unwrap().puzzle.to_string();
        for (now, day) in
            [(at(8, 20, 9), None), (at(10, 3, -8), None), (at(20, 0, 0), Some(march(9)))]
        {
            assert_eq!(begin(&disk, now, level, day).line(), expected);
        }
        assert_eq!((disk.games().len(), usual_level(&disk.shelf())), (1, level));
    }
}

#[test]
fn a_streak_counts_days_at_any_level_and_lasts_until_a_whole_day_is_missed() {
    let disk = Disk::default();
    solve_today(&disk, at(7, 12, 0));
    solve_today(&disk, at(8, 12, 0));
    solve(&mut begin(&disk, at(8, 13, 0), Level::Easy, None));
    assert_eq!([8, 9, 10].map(|day| streak(&disk, day)), [2, 2, 0]);
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_its_own_day_and_a_past_day_mends_nothing() {
    let disk = Disk::default();
    solve(begin(&disk, at(7, 23, 0), Level::Beginner, None).wait(2 * HOUR as u64 * 1000));
    assert_eq!([8, 9].map(|day| streak(&disk, day)), [1, 0]);
    solve_today(&disk, at(9, 12, 0));
    solve(&mut begin(&disk, at(9, 13, 0), Level::Beginner, Some(march(8))));
    assert_eq!(
        (streak(&disk, 9), Diary::read(&disk.shelf()).standing(march(8), None)),
        (1, Standing::Late)
    );
}

#[test]
fn flying_back_a_day_loses_nothing() {
    let disk = Disk::default();
    solve_today(&disk, at(7, 22, 11));
    solve_today(&disk, at(8, 22, 11));
    assert_eq!((at(9, 2, -8).today(), streak(&disk, 8)), (march(8), 2));
}

#[test]
fn a_streak_outlives_its_games_and_joins_another_from_a_backup() {
    let (old, new) = (Disk::default(), Disk::default());
    solve_today(&old, at(7, 12, 0));
    old.items.borrow_mut().retain(|key, _| !key.starts_with("nonet.game."));
    let unfinished = begin(&old, at(8, 22, 0), Level::Beginner, None).line();
    solve_today(&new, at(9, 8, 0));
    assert_eq!(new.restore(&backup::write(&old.shelf())).unknown, 0);
    let mut resumed = begin(&new, at(9, 9, 0), Level::Beginner, Some(march(8)));
    assert_eq!(resumed.line(), unfinished);
    solve(&mut resumed);
    assert_eq!(streak(&new, 9), 3);
}

#[test]
fn the_calendar_offers_no_day_to_come_and_follows_midnight() {
    let mut tab = Tab::open(&Disk::default(), |cx| {
        cx.now = at(31, 23, 0);
        Calendar::open(None, cx)
    });
    let playable = |tab: &Tab<Calendar>| {
        let squares = tab.screen.squares();
        (squares.iter().filter(|it| it.route.is_some()).count(), squares.len())
    };
    assert_eq!(playable(tab.send(calendar::Msg::Turn { forward: true })), (31, 31));
    assert_eq!(playable(tab.wait(3_600_000).send(calendar::Msg::Tick)), (1, 30));
    let back = || calendar::Msg::Turn { forward: false };
    assert_eq!(playable(tab.send(back()).send(back()).send(calendar::Msg::Tick)), (28, 28));
}

#[test]
fn a_day_beyond_tomorrow_opens_as_an_ordinary_game() {
    let day = |day| {
        day_of(begin(&Disk::default(), at(7, 12, 0), Level::Easy, Some(march(day))).screen.save())
    };
    assert_eq!([8, 9].map(day), [Some(march(8)), None]);
}

#[test]
fn tomorrows_puzzle_counts_only_when_tomorrow_comes() {
    let disk = Disk::default();
    solve_today(&disk, at(7, 12, 0));
    solve(&mut begin(&disk, at(7, 13, 0), Level::Beginner, Some(march(8))));
    assert_eq!([7, 8].map(|day| streak(&disk, day)), [1, 2]);
}

#[test]
fn a_variant_has_its_own_daily_puzzle_which_keeps_the_streak() {
    let (disk, killer) = (Disk::default(), "killer".parse().unwrap());
    let mut table = begin_under(killer, &disk, at(8, 12, 0), Level::Easy, None);
    assert_eq!(table.screen.save().game.puzzle().rules().mix(), killer);
    solve(&mut table);
    let restored = Disk::default();
    restored.restore(&crate::storage::backup::write(&disk.shelf()));
    let standings = [killer, Mix::CLASSIC]
        .map(|rules| Diary::read(&restored.shelf()).standing(march(8), Some((Level::Easy, rules))));
    assert_eq!((standings, streak(&restored, 8)), ([Standing::OnTime, Standing::OtherLevel], 1));
}

fn calendar(disk: &Disk, now: Now) -> Calendar {
    let mut tab = Tab::open(disk, |cx| {
        cx.now = now;
        Calendar::open(None, cx)
    });
    tab.wait(1);
    tab.screen
}

#[test]
fn a_streak_that_yesterdays_game_can_still_save_is_shown_with_the_way_to_it() {
    let disk = Disk::default();
    solve_today(&disk, at(9, 12, 0));
    let mut tenth = begin(&disk, at(10, 12, 0), Level::Beginner, None);
    let morning = calendar(&disk, at(11, 8, 0));
    let Rescue { words, route } = morning.rescue().unwrap();
    assert_eq!(said(&words), "Finish yesterday’s puzzle today to keep your streak of 1 day.");
    assert_eq!(Some(route), tenth.address);
    assert_eq!([morning.squares()[9].standing, morning.week()[5].standing], [Standing::Begun; 2]);
    assert_eq!(calendar(&disk, at(12, 8, 0)).rescue(), None);

    solve(tenth.wait(24 * HOUR as u64 * 1000));
    let evening = calendar(&disk, at(11, 20, 0));
    assert_eq!((evening.rescue(), evening.streak()), (None, 2));
}

#[test]
fn a_game_that_was_begun_late_promises_no_streak() {
    let disk = Disk::default();
    begin(&disk, at(11, 8, 0), Level::Beginner, Some(march(10)));
    assert_eq!(calendar(&disk, at(11, 9, 0)).rescue(), None);
}

#[test]
fn a_result_is_offered_only_while_its_game_is_there() {
    let (disk, now) = (Disk::default(), at(9, 12, 0));
    let label = || said(&calendar(&disk, now).invitation().label);
    assert_eq!(label(), "Play");
    solve_today(&disk, now);
    assert_eq!(label(), "See result");
    disk.shelf().delete(disk.shelf().game_keys()[0], now.unix_time);
    assert_eq!(label(), "Play again");
}

#[test]
fn the_finish_of_a_day_gone_by_leads_to_todays_puzzle() {
    let (disk, now) = (Disk::default(), at(9, 23, 0));
    let mut table = begin(&disk, now, Level::Beginner, None);
    solve(&mut table);
    let mut tab = Tab::open(&disk, |cx| {
        cx.now = now;
        Finish::open(table.screen.game_key(), table.screen.save().clone(), cx)
    });
    assert_eq!(tab.screen.todays_puzzle(), None);
    assert_eq!(
        tab.wait(2 * HOUR as u64 * 1000).send(finish::Msg::Tick).screen.todays_puzzle(),
        Some(Route::Daily(Level::Beginner, None, Mix::CLASSIC))
    );
}

//! Counting variants to 2, beside the solvers in `NONET_VARIANT_PEERS`.

use std::fs;
use std::time::Duration;

use nonet_bench::{Table, figure, time, timed, variant_list};
use nonet_engine::grid::Puzzle;
use nonet_engine::rules::Rules;
use nonet_engine::solve::Solver;

use crate::Result;
use crate::lists::List;
use crate::peer::{Peer, race};

/// Each list, and how often it is gone through, so that no peer's start or warming up counts for much.
const LISTS: [(&str, usize); 12] = [
    ("killer", 10),
    ("jigsaw", 25),
    ("diagonal", 25),
    ("windoku", 1),
    ("combined", 25),
    ("killer-hard", 1),
    ("kropki", 25),
    ("greaterthan", 25),
    ("oddeven", 25),
    ("consecutive", 25),
    ("modern", 5),
    ("modern-hard", 1),
];

pub fn table() -> Result {
    let peers = Peer::named_in("NONET_VARIANT_PEERS");
    let mut columns = ["List", "Puzzles", "Engine", "`nonet count`"].map(String::from).to_vec();
    columns.extend(
        peers.iter().flat_map(|it| [it.name.clone(), "Times as fast: engine / command".to_owned()]),
    );
    let mut table = Table::new("Variants, counting to 2: mean CPU time a puzzle", columns);
    let solvers: Vec<Peer> = [Peer::nonet()?].into_iter().chain(peers).collect();
    for (name, rounds) in LISTS {
        let Some((text, puzzles)) = variant_list(name) else { return Ok(()) };
        let list = List {
            name: name.to_owned(),
            path: List::path_for(name)?,
            len: rounds * puzzles.len(),
        };
        fs::write(&list.path, text.repeat(rounds))?;
        let each = |total: Duration| total / list.len as u32;
        let engine = each((0..rounds).map(|_| count_all(&puzzles)).sum::<Result<Duration>>()?);
        let times: Vec<_> = race(&solvers, &list, 1)?.iter().map(|run| each(run.time)).collect();
        let mut row =
            vec![name.to_owned(), puzzles.len().to_string(), time(engine), time(times[0])];
        for &peer in &times[1..] {
            let ratios =
                [engine, times[0]].map(|ours| figure(peer.as_secs_f64() / ours.as_secs_f64()));
            row.extend([time(peer), ratios.join(" / ")]);
        }
        table.row(row);
    }
    println!("{table}");
    Ok(())
}

/// From each puzzle's list of rules, so that all of the setting up is timed.
fn count_all(puzzles: &[Puzzle]) -> Result<Duration> {
    let mut solver = Solver::new();
    let mut is_unique = |puzzle: &Puzzle| {
        let rules = Rules::new(puzzle.shape(), puzzle.rules().list().to_vec()).ok();
        rules
            .and_then(|rules| puzzle.clone().with_rules(rules))
            .is_some_and(|it| solver.count(&it, 2).found == 1)
    };
    let (are_unique, time) = timed(|| puzzles.iter().all(&mut is_unique));
    if are_unique {
        Ok(time)
    } else {
        Err("a puzzle was not counted as having one solution".into())
    }
}

//! Where the time of a finished game went.

use nonet_engine::game::{Game, Save};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::jobs::play::{FindProspects, Prospect};
use crate::screen::Context;
use crate::task::{News, Task};
use crate::words::clock;

const MOST_PAUSES: usize = 3;

/// A pause is at least this long, and so many times the usual longest wait before a digit.
const SHORTEST_PAUSE_MS: u64 = 10_000;
const TIMES_THE_USUAL: u64 = 3;

/// The time from one digit to the next, with any notes made on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub ms: u64,
    /// Its longest wait between two moves, and how many were then in force.
    pub(crate) wait_ms: u64,
    pub moves: usize,
}

/// One of the longest waits.
#[derive(Clone, Debug, PartialEq)]
pub struct Pause {
    pub stretch: Stretch,
    /// What could be done there, once the worker has said.
    pub(crate) prospect: Option<Prospect>,
}

impl Pause {
    pub fn words(&self) -> Phrase {
        let time = clock(self.stretch.wait_ms);
        match &self.prospect {
            Some(Prospect::Step(technique, _)) => phrase!("pace-step", time, technique),
            Some(Prospect::Mistake(_)) => phrase!("pace-mistake", time),
            Some(Prospect::Nothing) | None => phrase!("pace-pause", time),
        }
    }
}

pub struct Pace {
    /// On the game's clock, at the start and then after each move, where that was recorded.
    pub times: Vec<Option<u64>>,
    /// In the order played. Moves whose time was not recorded are left out.
    pub stretches: Vec<Stretch>,
    /// The longest first.
    pub pauses: Vec<Pause>,
    finding: Task<FindProspects>,
}

impl Pace {
    /// The worker's news comes in `wrap`, and must go to [`Self::hear`].
    pub(crate) fn of<M: 'static>(
        save: &Save,
        wrap: fn(News<FindProspects>) -> M,
        cx: &mut Context<M>,
    ) -> Self {
        let times: Vec<_> = [Some(0)].into_iter().chain(save.game.move_times()).collect();
        let (stretches, mut finding) = (stretches(&save.game, &times), Task::default());
        let mut by_length = stretches.clone();
        by_length.sort_unstable_by_key(|it| std::cmp::Reverse(it.wait_ms));
        let usual = by_length.get(by_length.len() / 2).map_or(0, |it| it.wait_ms);
        by_length.retain(|it| {
            it.wait_ms >= SHORTEST_PAUSE_MS.max(usual.saturating_mul(TIMES_THE_USUAL))
        });
        by_length.truncate(MOST_PAUSES);
        if !by_length.is_empty() {
            let moves = by_length.iter().map(|it| it.moves).collect();
            finding.start(&FindProspects { save: save.encode(), moves }, wrap, cx);
        }
        let pauses =
            by_length.into_iter().map(|stretch| Pause { stretch, prospect: None }).collect();
        Self { times, stretches, pauses, finding }
    }

    pub(crate) fn hear(&mut self, news: News<FindProspects>) {
        for (pause, prospect) in
            self.pauses.iter_mut().zip(self.finding.hear(news).into_iter().flatten())
        {
            pause.prospect = Some(prospect);
        }
    }

    /// What to say in the place of any pause.
    pub fn remark(&self) -> Option<Phrase> {
        self.pauses
            .is_empty()
            .then(|| phrase!("pace-no-pause", timed = !self.times.contains(&None)))
    }
}

fn stretches(game: &Game, times: &[Option<u64>]) -> Vec<Stretch> {
    let wait = |moves: usize| Some(times[moves + 1]?.saturating_sub(times[moves]?));
    let mut ends: Vec<usize> =
        [0].into_iter().chain(game.placements().map(|it| it.0 + 1)).collect();
    ends.dedup();
    let stretch = |pair: &[usize]| {
        let ms = times[pair[1]]?.saturating_sub(times[pair[0]]?);
        let moves = (pair[0]..pair[1]).max_by_key(|&moves| wait(moves))?;
        Some(Stretch { ms, wait_ms: wait(moves)?, moves })
    };
    ends.windows(2).filter_map(stretch).collect()
}

//! The end of a game: how it went, against the player's others.

use nonet_engine::game::Save;
use nonet_engine::grid::{Candidate, Level};
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::solve::Verdict;
use nonet_engine::words::Phrase;

use crate::choice::Choice;
use crate::course::assignment;
use crate::course::record::{self, Record};
use crate::daily::{Diary, Rescue, Standing, day_of};
use crate::day::Day;
use crate::jobs::play::{FindProspects, Prospect};
use crate::library::Games;
use crate::pace::Pace;
use crate::route::Route;
use crate::screen::{self, Change, Effect, Screen};
use crate::storage::{GameKey, is_own};
use crate::task::News;
use crate::words::{clock, puzzle_name};

type Context = screen::Context<Msg>;

/// Bars from quick to slow, for a result that is shared as plain text.
const PACE_SIGNS: [char; 5] = ['▁', '▂', '▄', '▆', '█'];
const PACE_SIGNS_SHARED: usize = 12;

pub struct Finish {
    key: GameKey,
    pub save: Save,
    pub pace: Pace,
    pub today: Day,
    /// For a daily puzzle.
    diary: Option<Diary>,
    /// The technique for which the course set the puzzle, if it did.
    pub subject: Option<Technique>,
    games: Games,
}

pub enum Msg {
    ReadMore,
    /// Some time has passed, and perhaps midnight.
    Tick,
    /// What is known of the puzzle. A quick game can end before the worker has said.
    Appraised(Option<Level>, Option<Verdict>),
    Found(News<FindProspects>),
}

/// A game's time against the best of the others.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub words: Phrase,
    pub is_best: bool,
}

impl Finish {
    pub fn open(key: GameKey, save: Save, cx: &mut Context) -> Self {
        let (pace, games) = (Pace::of(&save, Msg::Found, cx), Games::open(Msg::ReadMore, cx));
        let subject = record::subject_of(key, &cx.shelf);
        subject.into_iter().for_each(|it| cx.emit(Effect::Dismiss(assignment::reminder(it))));
        Self { key, today: cx.now.today(), diary: diary(&save, cx), subject, save, pace, games }
    }

    /// For a daily puzzle, the days in a row as they now stand.
    pub fn streak(&self) -> Option<usize> {
        Some(self.diary.as_ref()?.streak(self.today))
    }

    pub fn rescue(&self) -> Option<Rescue> {
        self.diary.as_ref()?.rescue(self.today, &self.games)
    }

    /// After another day's puzzle, today's of the same kind, while none of today's is solved.
    pub fn todays_puzzle(&self) -> Option<Route> {
        let is_open = self.diary.as_ref()?.standing(self.today, None) == Standing::Open;
        let rules = self.save.game.puzzle().rules().mix();
        is_open.then_some(Route::Daily(self.save.level?, None, rules))
    }

    /// The choice that deals another puzzle like this one.
    pub fn alike(&self) -> Option<Choice> {
        Choice::like(self.save.game.puzzle(), self.save.level?)
    }

    /// None until every game has been read. A game with no hint is measured only against its like.
    pub fn comparison(&self) -> Option<Comparison> {
        let Save { game, level, hinted, elapsed_ms, .. } = &self.save;
        let puzzle = self.name();
        if !is_own(&self.save) {
            return Some(Comparison { words: phrase!("finish-not-own", puzzle), is_best: false });
        }
        if self.games.is_repeat(self.key) {
            return Some(Comparison { words: phrase!("finish-repeat", puzzle), is_best: false });
        }
        let alike =
            self.games.results(game.puzzle().shape().size(), game.puzzle().rules().mix(), *level);
        let mut others = alike.filter(|it| it.key != self.key).peekable();
        let is_first = others.peek().is_none();
        let best = others.filter(|it| *hinted || !it.hinted).map(|it| it.elapsed_ms / 1000).min();
        let (seconds, time) = (elapsed_ms / 1000, |seconds: u64| clock(seconds * 1000));
        let words = match best {
            None => phrase!("finish-first", puzzle, unhinted = !is_first),
            Some(best) if seconds < best => {
                phrase!("finish-best", puzzle, by = time(best - seconds))
            }
            Some(best) => phrase!("finish-not-best", puzzle, best = time(best)),
        };
        let is_best = best.is_none_or(|best| seconds < best);
        self.games.is_read().then_some(Comparison { words, is_best })
    }

    /// How many wrong digits were placed, outside any what-if that was taken back. With several
    /// solutions, or an incomplete record, there is no telling.
    pub fn mistakes(&self) -> Option<usize> {
        let Save { game, retracted, verdict, .. } = &self.save;
        let solution = game.values();
        let mut wrong: Vec<Candidate> = Vec::new();
        for entry in game.placements().map(|it| it.1).chain(retracted.iter().copied()) {
            if solution[entry.cell] != Some(entry.digit) && !wrong.contains(&entry) {
                wrong.push(entry);
            }
        }
        (!self.save.is_partly_counted && !matches!(verdict, Some(Verdict::Many(..))))
            .then_some(wrong.len())
    }

    /// None if some were taken before they were counted.
    pub fn hints(&self) -> Option<u32> {
        Some(self.save.hints).filter(|_| !(self.save.hinted && self.save.is_partly_counted))
    }

    /// A game whose history is gone has nothing to replay.
    pub fn replay(&self) -> Option<Route> {
        let game = &self.save.game;
        (game.moves() > 1).then(|| Route::Replay(game.puzzle().clone(), self.key.copy))
    }

    /// Where a friend can play the same puzzle, with nothing filled in.
    pub fn invitation(&self) -> Route {
        match (self.save.level, day_of(&self.save)) {
            (Some(level), day @ Some(_)) => {
                Route::Daily(level, day, self.save.game.puzzle().rules().mix())
            }
            _ => Route::play(self.save.game.puzzle().clone()),
        }
    }

    /// The lines of a result to share. They name no cell, digit or technique.
    pub fn result(&self) -> Vec<Phrase> {
        let title = match day_of(&self.save) {
            Some(day) => {
                phrase!("finish-shared-daily", puzzle = self.name(), date = day.to_string())
            }
            None => phrase!("finish-shared", puzzle = self.name()),
        };
        let facts = [
            Some(phrase!(
                "finish-shared-time",
                time = clock(self.save.elapsed_ms),
                own = is_own(&self.save)
            )),
            self.mistakes().map(|count| phrase!("finish-shared-mistakes", count)),
            Some(self.hints().map_or(phrase!("finish-shared-hinted"), |count| {
                phrase!("finish-shared-hints", count)
            })),
            self.streak().filter(|&days| days > 0).map(|days| phrase!("daily-streak", days)),
        ];
        let facts =
            phrase!("finish-shared-facts", facts = facts.into_iter().flatten().collect::<Vec<_>>());
        let pace = self.pace_signs().map(|signs| phrase!("finish-shared-pace", signs));
        [title, facts].into_iter().chain(pace).collect()
    }

    fn pace_signs(&self) -> Option<String> {
        let stretches = &self.pace.stretches;
        let parts = stretches.chunks(stretches.len().div_ceil(PACE_SIGNS_SHARED).max(1));
        let longest: Vec<u64> =
            parts.filter_map(|part| part.iter().map(|it| it.ms).max()).collect();
        let step = longest.iter().max()? / PACE_SIGNS.len() as u64 + 1;
        Some(longest.iter().map(|ms| PACE_SIGNS[(ms / step) as usize]).collect())
    }

    fn name(&self) -> Phrase {
        puzzle_name(self.save.game.puzzle(), self.save.level)
    }
}

impl Screen for Finish {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::ReadMore => self.games.read_some(Msg::ReadMore, cx),
            Msg::Tick => self.today = cx.now.today(),
            Msg::Appraised(level, verdict) => {
                (self.save.level, self.save.verdict) = (level, verdict)
            }
            Msg::Found(news) => {
                self.pace.hear(news);
                for pause in self.pace.pauses.iter().filter(|_| is_own(&self.save)) {
                    if let Some(Prospect::Step(technique, _)) = pause.prospect {
                        Record::of(technique, cx).paused(self.save.played_at);
                    }
                }
            }
        }
    }

    /// A tab that finishes the game stores it first, and then its day.
    fn follow(&mut self, _: Change<'_>, cx: &mut Context) {
        self.diary = diary(&self.save, cx);
    }
}

fn diary(save: &Save, cx: &Context) -> Option<Diary> {
    save.daily.map(|_| Diary::read(&cx.shelf))
}

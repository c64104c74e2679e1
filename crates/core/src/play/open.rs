//! Decides which saved game a link means. Opening one never replaces another.

use nonet_engine::game::{DecodeError, Game, Save};
use nonet_engine::generate::starter;
use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::phrase;
use nonet_engine::solve::Verdict;

use super::dealer;
use crate::route::{GameLink, Route};
use crate::screen::{Context, Effect, Notice};
use crate::storage::{Copies, GameKey};

type Opened = (GameKey, Save);

/// The game that `link` names, or else the last one played, or else a new one. It becomes the last
/// one played, and the address names it.
pub fn game<M>(link: Option<GameLink>, cx: &mut Context<M>) -> Opened {
    let (key, save) = match link {
        Some(link) => linked(link, cx),
        None => last_played(cx).unwrap_or_else(|| first(cx)),
    };
    name(key, &save, cx);
    (key, save)
}

/// Makes this the game that the address names, and that a plain visit opens. The address names it
/// even while its puzzle has no other, since Back may return to it when there is one.
pub fn name<M>(key: GameKey, save: &Save, cx: &mut Context<M>) {
    if cx.shelf.game_text(key).is_some() {
        cx.shelf.set_last_played(key);
    }
    cx.emit(Effect::Address(Route::saved_game(save.game.puzzle().clone(), key.copy)));
}

/// Starts a further game of `puzzle`, and gives the route to it.
pub fn fresh<M>(
    puzzle: Puzzle,
    level: Option<Level>,
    verdict: Option<Verdict>,
    cx: &Context<M>,
) -> Route {
    let mut save = new_save(puzzle.clone(), level);
    save.verdict = verdict;
    Route::saved_game(puzzle, add(save, cx).0.copy)
}

fn last_played<M>(cx: &mut Context<M>) -> Option<Opened> {
    let key = cx.shelf.last_played()?;
    let save = cx.shelf.game(key)?.inspect_err(|&error| report_unreadable(error, cx)).ok()?;
    Some((key, save))
}

/// A game that needs no search, so that a first visit does not wait for the worker.
fn first<M>(cx: &mut Context<M>) -> Opened {
    let prepared = dealer::take_prepared(dealer::MEMORY.recall(&cx.shelf), &cx.shelf);
    let (puzzle, level) = prepared.unwrap_or_else(|| (starter(cx.fresh_seed()), Level::Easy));
    add(new_save(puzzle, Some(level)), cx)
}

fn linked<M>(link: GameLink, cx: &mut Context<M>) -> Opened {
    let GameLink { puzzle, progress, copy, credits } = link;
    let Copies { readable: mut own, unreadable } = cx.shelf.copies_of(&puzzle);
    let progress = progress.and_then(|text| {
        let report = |error: &DecodeError| {
            cx.notify(Notice::problem(phrase!("link-bad-progress", cause = error.phrase())));
        };
        Save::decode_progress(puzzle.clone(), &text).inspect_err(report).ok()
    });
    let known = latest(&own, &|_| true).map(|it| (own[it].1.level, own[it].1.verdict.clone()));
    let found = match &progress {
        Some(shared) => resumed(own, &shared.game, cx),
        None => copy
            .and_then(|copy| named(&puzzle, copy, cx))
            .or_else(|| Some(own.swap_remove(latest(&own, &|_| true)?))),
    };
    let credit = |mut save: Save| {
        if !credits.is_empty() {
            save.credits = credits.clone();
        }
        save
    };
    found.map(|(key, save)| (key, credit(save))).unwrap_or_else(|| {
        unreadable.into_iter().for_each(|error| report_unreadable(error, cx));
        let mut save = progress.unwrap_or_else(|| new_save(puzzle, None));
        if let Some(known) = known {
            (save.level, save.verdict) = known;
            cx.notify(Notice::news(phrase!("link-second-game")));
        }
        add(credit(save), cx)
    })
}

/// One particular game, even if it has been deleted.
fn named<M>(puzzle: &Puzzle, copy: u32, cx: &Context<M>) -> Option<Opened> {
    let key = GameKey::of(puzzle, copy);
    let deleted = || cx.shelf.deleted(key).filter(|it| it.days_left(cx.now.unix_time).is_some());
    let save = Save::decode(&cx.shelf.game_text(key).or_else(|| Some(deleted()?.text))?).ok()?;
    (save.game.puzzle() == puzzle).then_some((key, save))
}

/// The last of the `own` games that shows the `shared` board, or else that once did.
fn resumed<M>(mut own: Vec<Opened>, shared: &Game, cx: &mut Context<M>) -> Option<Opened> {
    let shows =
        |it: &Game| (it.marks(), it.annotations()) == (shared.marks(), shared.annotations());
    if let Some(place) = latest(&own, &shows) {
        return Some(own.swap_remove(place));
    }
    let once_showed = |game: &Game| {
        let mut game = game.clone();
        while game.redo() {}
        while !shows(&game) && game.undo() {}
        shows(&game)
    };
    let played_on = own.swap_remove(latest(&own, &once_showed)?);
    cx.notify(Notice::news(phrase!("link-played-on")));
    Some(played_on)
}

/// The place of the last played of the `own` games that `suits`.
fn latest(own: &[Opened], suits: &dyn Fn(&Game) -> bool) -> Option<usize> {
    (0..own.len()).filter(|&it| suits(&own[it].1.game)).max_by_key(|&it| own[it].1.played_at)
}

fn new_save(puzzle: Puzzle, level: Option<Level>) -> Save {
    let mut save = Save::new(Game::new(puzzle));
    save.level = level;
    save
}

fn add<M>(mut save: Save, cx: &Context<M>) -> Opened {
    save.played_at = cx.now.unix_time;
    (cx.shelf.add_game(&save), save)
}

fn report_unreadable<M>(error: DecodeError, cx: &mut Context<M>) {
    cx.notify(Notice::problem(phrase!("storage-unreadable", cause = error.phrase())));
}

//! Decides which saved game a link means. Opening one never replaces another.

use nonet_engine::game::{DecodeError, Game, Save};
use nonet_engine::generate::starter;
use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::phrase;

use super::dealer;
use crate::route::{GameLink, Route};
use crate::screen::{Context, Effect, Notice};
use crate::storage::{Copies, GameKey};

const LAST_PLAYED: &str = "last-played";

type Opened = (GameKey, Save);

/// The game that `link` names, or else the last one played, or else a new one. It becomes the last
/// one played, and the address names it.
pub fn game<M>(link: Option<GameLink>, cx: &mut Context<M>) -> Opened {
    let (key, save) = match link {
        Some(link) => linked(link, cx),
        None => last_played(cx).unwrap_or_else(|| first(cx)),
    };
    cx.shelf.remember(LAST_PLAYED, &key);
    // With one game of a puzzle, the address is the plain link that anyone can open.
    let puzzle = save.game.puzzle().clone();
    cx.emit(Effect::Address(match cx.shelf.has_siblings(key) {
        true => Route::saved_game(puzzle, key.copy),
        false => Route::play(puzzle),
    }));
    (key, save)
}

/// Starts a further game of `puzzle`, and gives the route to it.
pub fn fresh<M>(puzzle: Puzzle, level: Option<Level>, cx: &Context<M>) -> Route {
    let (key, _) = add(new_save(puzzle.clone(), level), cx);
    Route::saved_game(puzzle, key.copy)
}

fn last_played<M>(cx: &mut Context<M>) -> Option<Opened> {
    let key: GameKey = cx.shelf.recall(LAST_PLAYED)?;
    let save = cx.shelf.game(key)?.inspect_err(|&error| report_unreadable(error, cx)).ok()?;
    Some((key, save))
}

/// A game that needs no search, so that a first visit does not wait for the worker.
fn first<M>(cx: &mut Context<M>) -> Opened {
    let prepared = dealer::take_prepared(dealer::MEMORY.recall(&cx.shelf), &cx.shelf);
    let (puzzle, level) = prepared.unwrap_or_else(|| (starter(cx.fresh_seed()), Level::Easy));
    add(new_save(puzzle, Some(level)), cx)
}

fn linked<M>(GameLink { puzzle, progress, copy }: GameLink, cx: &mut Context<M>) -> Opened {
    let Copies { readable: mut own, unreadable } = cx.shelf.copies_of(&puzzle);
    let progress = progress.and_then(|text| {
        let report = |error: &DecodeError| {
            cx.notify(Notice::problem(phrase!("link-bad-progress", cause = error.phrase())));
        };
        Save::decode_progress(puzzle.clone(), &text).inspect_err(report).ok()
    });
    let found = match &progress {
        Some(shared) => own.iter().position(|(_, save)| save.game.marks() == shared.game.marks()),
        None => (own.iter().position(|(key, _)| Some(key.copy) == copy))
            .or_else(|| (0..own.len()).max_by_key(|&index| own[index].1.played_at)),
    };
    found.map(|index| own.swap_remove(index)).unwrap_or_else(|| {
        unreadable.into_iter().for_each(|error| report_unreadable(error, cx));
        if !own.is_empty() {
            cx.notify(Notice::news(phrase!("link-second-game")));
        }
        add(progress.unwrap_or_else(|| new_save(puzzle, None)), cx)
    })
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

//! What marks a moment of the game: a ripple through a completed house, a sound, a vibration.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::play::{Cue, Play};
use nonet_engine::drawing::{CELL, Point};

use crate::feel;
use crate::markup::{filled, html};
use crate::reactive::{effect, memo};
use crate::runtime::Machine;

/// The ripple crosses the board in this many steps, whatever its size.
const STEPS: usize = 9;

/// As a child of the board.
#[component]
pub fn Moments(play: Machine<Play>) -> impl IntoView {
    let (cue, shape) =
        (play.watch(|it| it.cue().cloned()), play.read(|it| it.save().game.puzzle().shape()));
    effect(move || cue.get().into_iter().for_each(|cue| feel::mark(cue.kind)));
    let completion = memo(move || cue.get().filter(|it| !it.completed.is_empty()));
    let ripple = filled::<Div>(move || {
        let side = shape.size() * CELL as usize;
        html! {
            @if let Some(Cue { completed, .. }) = completion.get() {
                svg viewBox={ "0 0 " (side) " " (side) } {
                    @for (cell, distance) in completed {
                        path class={ "step" (distance * STEPS / shape.size()) }
                            d={ "M" (Point::of_cell(shape, cell)) "m-50-50h100v100h-100z" } {}
                    }
                }
            }
        }
    });
    view! { <div class="overlay ripple" aria-hidden="true" node_ref=ripple></div> }
}

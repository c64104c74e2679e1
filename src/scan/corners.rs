//! The picture, with a handle to drag onto each corner of its grid.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::input::Key;
use nonet_core::scan::Corners;
use nonet_core::symbols::Symbols;
use nonet_engine::grid::Shape;
use nonet_scan::Point;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::{Another, Scan, Stage};
use crate::input::with_stroke;
use crate::platform;
use crate::reactive::effect;
use crate::widgets::{Button, Look};
use crate::words::say;

/// How far an arrow key moves a corner, as a share of the picture.
const NUDGE: f32 = 0.01;

#[component]
pub fn Outliner(scan: Scan, corners: Corners) -> impl IntoView {
    let (corners, frame) = (RwSignal::new(corners), NodeRef::<Div>::new());
    effect(move || frame.get().into_iter().for_each(|_| _ = platform::focus(".outliner .handle")));
    let place_of = move |event: &PointerEvent| {
        let area = frame.get_untracked()?.get_bounding_client_rect();
        let [x, y] = [event.client_x(), event.client_y()].map(f64::from);
        Some(Point::new(
            ((x - area.left()) / area.width()) as f32,
            ((y - area.top()) / area.height()) as f32,
        ))
    };
    let handle = move |corner: usize| {
        // A handle is held where it was taken, so that the finger need not hide the corner.
        let grip = StoredValue::new(None::<Point>);
        let press = move |event: PointerEvent| {
            _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
            grip.set_value(place_of(&event).map(|it| corners.get_untracked().get(corner) - it));
        };
        let drag = move |event: PointerEvent| {
            if let Some((grip, place)) = grip.get_value().zip(place_of(&event)) {
                corners.update(|it| it.put(corner, place + grip));
            }
        };
        let nudge = move |event: KeyboardEvent| {
            if let Some(Key::Move((down, right), _)) =
                with_stroke(&event, &|it| it.meaning(Shape::CLASSIC, Symbols::Digits))
            {
                event.prevent_default();
                let by = Point::new(right as f32, down as f32) * NUDGE;
                corners.update(|it| it.put(corner, it.get(corner) + by));
            }
        };
        view! {
            <button
                type="button"
                class="handle"
                aria-label=say!("scan-corner", number = corner + 1)
                style=("--x", move || per_mille(corners.get().get(corner).x).to_string())
                style=("--y", move || per_mille(corners.get().get(corner).y).to_string())
                on:pointerdown=press
                on:pointermove=drag
                on:lostpointercapture=move |_| grip.set_value(None)
                on:keydown=nudge
            ></button>
        }
    };
    let points = move || {
        corners
            .get()
            .in_order()
            .map(|it| format!("{},{}", per_mille(it.x), per_mille(it.y)))
            .join(" ")
    };
    let address = scan.photo.read_value().as_ref().map(|photo| photo.address.clone());
    let way_out = match scan.last_checked.get_value() {
        Some(index) => view! { <Button label=say!("action-cancel") look=Look::Quiet on_press=move || _ = scan.go(Stage::Checking(index), None) /> }.into_any(),
        None => view! { <Another scan /> }.into_any(),
    };
    view! {
        <p>{say!("scan-drag")}</p>
        <div class="outliner" node_ref=frame>
            <img src=address alt=say!("scan-picture") />
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true"><polygon points=points /></svg>
            {(0..4).map(handle).collect_view()}
        </div>
        <div class="toolbar">
            {way_out}
            <Button label=say!("scan-read-grid") look=Look::Primary on_press=move || scan.read(Some(corners.get())) />
        </div>
    }
}

fn per_mille(share: f32) -> usize {
    (share * 1000.0) as usize
}

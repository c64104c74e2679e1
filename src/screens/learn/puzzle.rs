use leptos::prelude::*;
use nonet_core::course::assignment::{Assignment, Msg};
use nonet_engine::proof::Technique;

use crate::runtime::Machine;
use crate::widgets::{Busy, Button, Look};
use crate::words::say;

/// Opens a whole puzzle that needs `technique`.
#[component]
pub fn PuzzleButton(technique: Technique, look: Look) -> impl IntoView {
    let assignment = Machine::start(|_| Assignment::new(technique));
    view! {
        <Button label=say!("learn-puzzle") look on_press=move || assignment.send(Msg::Begin) />
        <Busy activity=assignment.activity(Assignment::activity) on_cancel=move || assignment.send(Msg::Cancel) />
    }
}

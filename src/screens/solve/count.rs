use leptos::prelude::*;
use nonet_core::solve::count::{Counter, Msg};
use nonet_core::words::number;
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;

use crate::reactive::live_text;
use crate::runtime::Machine;
use crate::widgets::{Busy, Button, Look, Select, choose};
use crate::words::{say, text};

const LIMITS: [u64; 4] = [100, 10_000, 1_000_000, 1_000_000_000];

#[component]
pub fn CountPanel(puzzle: Puzzle) -> impl IntoView {
    let counter = Machine::lasting(|_| Counter::new(puzzle));
    let limits = || {
        let none = (u64::MAX, phrase!("count-no-limit"));
        LIMITS.into_iter().map(|limit| (limit, number(limit))).chain([none]).collect()
    };
    view! {
        <div class="fields">
            <Select label=say!("count-limit") options=choose(counter.bind(|it| it.limit, Msg::Limit), limits) />
            <Button label=say!("count-button") look=Look::Primary on_press=move || counter.send(Msg::Start) />
        </div>
        <p class="verdict" role="status">{live_text(move || counter.read(|it| text(&it.status)))}</p>
        <Busy activity=counter.activity(Counter::activity) on_cancel=move || counter.send(Msg::Cancel) />
    }
}

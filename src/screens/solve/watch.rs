use leptos::prelude::*;
use nonet_core::solve::watch::{Msg, Watch};
use nonet_core::solve::{self, Solve};
use nonet_engine::phrase;
use nonet_engine::textbook::Algorithm;

use crate::reactive::live_text;
use crate::runtime::Machine;
use crate::widgets::{Busy, Button, Look, Select, choose};
use crate::words::{plain, say, text};

/// Assignments a second.
const SPEEDS: [u64; 5] = [1, 5, 25, 250, 2500];

#[component]
pub fn WatchPanel(solve: Machine<Solve>) -> impl IntoView {
    let send = move |msg: Msg| solve.send(solve::Msg::Watch(msg));
    let words = move |look: fn(&Watch) -> String| move || solve.read(|it| look(it.watch()));
    let algorithm =
        solve.bind(|it| it.watch().algorithm, |it| solve::Msg::Watch(Msg::Algorithm(it)));
    let speed = solve.bind(|it| it.watch().speed, |it| solve::Msg::Watch(Msg::Speed(it)));
    let algorithms = || {
        let watchable = Algorithm::ALL.iter().filter(|it| it.can_be_watched());
        watchable.map(|&it| (it, it.phrase())).collect()
    };
    let speeds = || SPEEDS.map(|count| (count, phrase!("watch-per-second", count))).into();
    let label = words(|it| if it.is_playing() { say!("action-pause") } else { say!("watch-play") });
    let activity = solve.activity(|it| it.watch().is_waiting().then(|| phrase!("app-searching")));
    view! {
        <div class="actions even">
            <Button label=say!("watch-restart") on_press=move || send(Msg::Rewind) />
            <Button label look=Look::Primary on_press=move || send(Msg::TogglePlaying) />
            <Button label=say!("watch-step") on_press=move || send(Msg::Step) />
        </div>
        <p class="verdict tally">{live_text(words(|it| text(&it.tally())))}</p>
        <p class="verdict" role="status">{live_text(words(|it| it.ending().map(plain).unwrap_or_default()))}</p>
        <Busy activity on_cancel=move || send(Msg::Rewind) />
        <div class="fields">
            <Select label=say!("compare-algorithm") options=choose(algorithm, algorithms) />
            <Select label=say!("watch-speed") options=choose(speed, speeds) />
        </div>
        <p class="muted">{live_text(words(|it| say!("watch-about", summary = it.algorithm.summary_phrase())))}</p>
    }
}

//! What the solver has to say of the entry, and what can be done about it.

use leptos::prelude::*;
use nonet_core::jobs::solve::Solutions;
use nonet_core::solve::{Msg, Solve};
use nonet_engine::words::Sentence;

use crate::difficulty::Difficulty;
use crate::reactive::{live_text, show, when};
use crate::runtime::Machine;
use crate::settings::settings;
use crate::widgets::{Busy, Button, Icon, Look};
use crate::words::{plain, say, text, text_of};

/// The fixes that are listed until more are asked for.
const FIRST_FIXES: usize = 4;

#[component]
pub fn Findings(solve: Machine<Solve>) -> impl IntoView {
    let solutions = move || solve.read(|it| Some(it.answer().finding()?.solutions));
    let is_whole = move || solve.read(|it| it.answer().is_whole(it.puzzle()));
    let has_pages = move || matches!(solutions(), Some(Solutions::Many(_))) && is_whole();
    view! {
        <p class="verdict" role="status">{live_text(move || text(&solve.read(|it| it.verdict(&settings()))))}</p>
        <Busy activity=solve.activity(|it| it.answer().activity()) on_cancel=move || solve.send(Msg::Cancel) />
        {when(move || solutions() == Some(Solutions::One), move || sound(solve))}
        {when(has_pages, move || pager(solve))}
        {when(move || solve.read(|it| !it.answer().fixes().is_empty()), move || fix_list(solve))}
    }
}

fn sound(solve: Machine<Solve>) -> impl IntoView {
    view! {
        <div class="spread">
            <Difficulty puzzle=move || solve.read(|it| it.puzzle().clone()) />
            <Button label=say!("walk-button") on_press=move || solve.send(Msg::WalkThrough(true)) />
        </div>
    }
}

fn pager(solve: Machine<Solve>) -> impl IntoView {
    let turn = move |label: String, icon, by: i32| {
        let disabled = move || solve.read(|it| it.answer().page_at(by).is_none());
        view! { <Button label icon look=Look::IconOnly disabled on_press=move || solve.send(Msg::Turn(by)) /> }
    };
    view! {
        <div class="spread pager">
            {turn(say!("solve-previous"), Icon::BACK, -1)}
            <span role="status">{live_text(move || text_of(solve.read(|it| it.answer().place())))}</span>
            {turn(say!("solve-next"), Icon::FORWARD, 1)}
            <Button
                label=say!("solve-settled")
                pressed=move || solve.read(|it| it.answer().overview)
                on_press=move || solve.send(Msg::ToggleOverview)
            />
        </div>
    }
}

fn fix_list(solve: Machine<Solve>) -> impl IntoView {
    let shows_all = move || solve.read(|it| it.answer().shows_all_fixes);
    let shown = move || -> Vec<Sentence> {
        let most = if shows_all() { usize::MAX } else { FIRST_FIXES };
        solve.read(|it| it.answer().fixes().iter().take(most).map(|fix| fix.0.clone()).collect())
    };
    let button = move |(place, words): (usize, Sentence)| {
        view! { <Button label=move || plain(&words) icon=Icon::CHECK on_press=move || solve.send(Msg::Mend(place)) /> }
    };
    let more = move || {
        view! { <Button label=say!("solve-more-fixes") look=Look::Quiet pressed=shows_all on_press=move || solve.send(Msg::ToggleAllFixes) /> }
    };
    view! {
        <div class="fixes" role="group" aria-label=say!("solve-fixes")>
            <p class="muted">{say!("solve-fixes-heading")}</p>
            {show(shown, move |fixes| fixes.into_iter().enumerate().map(button).collect_view())}
            {when(move || solve.read(|it| it.answer().fixes().len() > FIRST_FIXES), more)}
        </div>
    }
}

//! What the setter can ask of a draft: its level and path, its true candidates, and its redundant clues.

use leptos::prelude::*;
use nonet_core::editor;
use nonet_core::set::{Msg, Outlook, Setter};
use nonet_engine::words::Phrase;

use crate::difficulty::Difficulty;
use crate::reactive::{live_text, show};
use crate::runtime::Machine;
use crate::widgets::{Button, Icon, Look, Switch};
use crate::words::{say, text, text_of};

#[component]
pub fn TestPanel(set: Machine<Setter>) -> impl IntoView {
    let is_proper = set.watch(|it| it.probe().outlook() == Outlook::One);
    let finding = move |words: fn(&Setter) -> Option<Phrase>| {
        view! { <p class="verdict" role="status">{live_text(move || text_of(set.read(words)))}</p> }
    };
    let level = move |is_proper: bool| match is_proper {
        true => view! { <Difficulty puzzle=set.watch(|it| it.puzzle().clone()) /> }.into_any(),
        false => view! { <p class="muted">{say!("set-no-level")}</p> }.into_any(),
    };
    let spare = move |rules: Vec<(usize, Phrase)>| {
        (!rules.is_empty()).then(|| view! { <ul class="spare">{rules.into_iter().map(|it| row(it, set)).collect_view()}</ul> })
    };
    view! {
        {finding(|it| it.probe().cause())}
        <div class="spread">
            {show(move || is_proper.get(), move |it| untrack(|| level(it)))}
            <Button label=say!("set-path") disabled=move || !is_proper.get() on_press=move || set.send(Msg::WalkThrough(true)) />
        </div>
        <Switch label=say!("set-candidates") on=set.bind(|it| it.probe().shows_candidates, Msg::ShowCandidates) />
        {finding(|it| it.probe().candidates_words())}
        <Switch label=say!("set-redundant") on=set.bind(|it| it.probe().shows_redundant, Msg::ShowRedundant) />
        {finding(|it| it.probe().redundant_words())}
        {show(move || set.read(|it| it.probe().spare_rules()), spare)}
    }
}

fn row((place, rule): (usize, Phrase), set: Machine<Setter>) -> AnyView {
    let is_pointed = move || set.read(|it| it.probe().pointed == Some(place));
    let remove = move || set.send(Msg::Draw(editor::Msg::Remove(place)));
    view! {
        <li class="spread">
            <Button label=text(&rule) look=Look::Quiet pressed=is_pointed on_press=move || set.send(Msg::Point(place)) />
            <Button label=say!("set-remove", rule) icon=Icon::DELETE look=Look::IconOnly on_press=remove />
        </li>
    }
    .into_any()
}

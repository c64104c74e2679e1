//! The list of drafts.

use leptos::prelude::*;
use nonet_core::set::drafts::Listed;
use nonet_core::set::{Msg, Setter};
use nonet_engine::drawing::Drawing;
use nonet_engine::phrase;

use crate::board::Thumbnail;
use crate::dates::local_date;
use crate::reactive::show;
use crate::runtime::Machine;
use crate::widgets::{Button, Choice, Dialog, Icon, Look};
use crate::words::{say, text};

#[component]
pub fn DraftsButton(set: Machine<Setter>) -> impl IntoView {
    let open = set.bind(|it| it.listed().is_some(), Msg::ListDrafts);
    let listed = move || set.read(|it| it.listed().unwrap_or_default().to_vec());
    let list = move |drafts: Vec<Listed>| {
        if drafts.is_empty() {
            return view! { <p class="muted">{say!("set-no-drafts")}</p> }.into_any();
        }
        let rows = drafts.into_iter().map(|it| row(it, set));
        view! { <ul class="drafts">{rows.collect_view()}</ul> }.into_any()
    };
    view! {
        <Button label=say!("set-drafts") icon=Icon::OPEN look=Look::Tool on_press=move || open.set(true) />
        <Dialog open title=say!("set-drafts")>
            <Button label=say!("set-new") icon=Icon::PLUS on_press=move || set.send(Msg::New) />
            {show(listed, list)}
        </Dialog>
    }
}

fn row(
    Listed { id, changed_at, title, puzzle, days_left }: Listed,
    set: Machine<Setter>,
) -> AnyView {
    let about = match days_left {
        Some(days) => say!("set-deleted", left = phrase!("library-days-left", days)),
        None => local_date(changed_at),
    };
    let open = move || set.send(Msg::Open(id));
    let action = if days_left.is_some() {
        view! { <Button label=say!("library-bring-back") about=text(&title) look=Look::Quiet on_press=open /> }.into_any()
    } else {
        view! { <Button label=say!("set-delete", title) icon=Icon::DELETE look=Look::IconOnly on_press=move || set.send(Msg::Delete(id)) /> }.into_any()
    };
    view! {
        <li class:deleted=days_left.is_some()>
            <Choice label=text(&title) about is_usual=move || set.read(Setter::id) == id on_press=open>
                <Thumbnail drawing=Drawing::filled(&puzzle, &puzzle) />
            </Choice>
            {action}
        </li>
    }
    .into_any()
}

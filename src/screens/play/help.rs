use leptos::prelude::*;

use crate::lazy::lazy_views;
use crate::reactive::Bound;
use crate::widgets::Dialog;
use crate::words::say;

/// Each row's keys, and what they do.
fn rows() -> [[String; 2]; 18] {
    [
        [say!("key-digit"), say!("key-digit.does")],
        [say!("key-corner"), say!("key-corner.does")],
        [say!("key-centre"), say!("key-centre.does")],
        [say!("key-paint"), say!("key-paint.does")],
        [say!("key-tool"), say!("key-tool.does")],
        [say!("key-colours"), say!("key-colours.does")],
        [say!("key-links"), say!("key-links.does")],
        [say!("key-line"), say!("key-line.does")],
        [say!("key-filter"), say!("key-filter.does")],
        [say!("key-next-tool"), say!("key-next-tool.does")],
        [say!("key-move"), say!("key-move.does")],
        [say!("key-extend"), say!("key-extend.does")],
        [say!("key-delete"), say!("key-delete.does")],
        [say!("key-escape"), say!("key-escape.does")],
        [say!("key-undo"), say!("key-undo.does")],
        [say!("key-redo"), say!("key-redo.does")],
        [say!("key-hint"), say!("key-hint.does")],
        [say!("key-help"), say!("key-help.does")],
    ]
}

#[component]
pub fn KeysDialog(open: Bound<bool>) -> impl IntoView {
    view! { <Dialog open title=say!("key-title")>{key_list()}</Dialog> }
}

lazy_views! {
    fn key_list() in tools = view! { <KeyList /> };
}

#[component]
fn KeyList() -> impl IntoView {
    let row = |[keys, action]: [String; 2]| {
        view! {
            <dt>{keys}</dt>
            <dd>{action}</dd>
        }
    };
    view! {
        <dl class="key-list" tabindex="0">{rows().into_iter().map(row).collect_view()}</dl>
        <p class="muted">{say!("key-letters")}</p>
    }
}

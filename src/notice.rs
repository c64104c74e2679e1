//! Messages that belong to no one screen. They take room of their own, and so cover nothing.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_core::screen::Notice;
use nonet_engine::words::Phrase;

use crate::platform;
use crate::reactive::{live, when};
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text};

const PASSING_MS: u64 = 8000;

thread_local! {
    static NOTICES: ArcRwSignal<Vec<(Notice, Option<Action>)>> = ArcRwSignal::new(Vec::new());
    /// How many screens have a place for the notices. Two overlap as one replaces the other.
    static HOSTS: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

type Action = (Phrase, Arc<dyn Fn() + Send + Sync>);

/// Shows `notice`, in place of any with the same words.
pub fn show(notice: Notice) {
    if !notice.is_problem {
        let words = notice.words.clone();
        platform::after(PASSING_MS, move || dismiss(&words));
    }
    add(notice, None);
}

/// Shows `notice` with a button, which also dismisses it.
pub fn offer(notice: Notice, label: Phrase, action: impl Fn() + Send + Sync + 'static) {
    add(notice, Some((label, Arc::new(action))));
}

pub fn dismiss(words: &Phrase) {
    NOTICES.with(|notices| notices.write().retain(|(notice, _)| notice.words != *words));
}

fn add(notice: Notice, action: Option<Action>) {
    dismiss(&notice.words);
    NOTICES.with(|notices| notices.write().push((notice, action)));
}

fn banner((notice, action): (Notice, Option<Action>)) -> impl IntoView {
    let words = StoredValue::new(notice.words.clone());
    let close = move || dismiss(&words.get_value());
    let action = action.map(|(label, action)| {
        let act = move || {
            close();
            action();
        };
        view! { <Button label=text(&label) on_press=act /> }
    });
    view! {
        <div class="notice" data-subject=text(&notice.words) role=notice.is_problem.then_some("alert")>
            <p>{text(&notice.words)}</p>
            <div class="row">
                {action}
                <Button label=say!("action-dismiss") icon=Icon::CLOSE look=Look::IconOnly on_press=close />
            </div>
        </div>
    }
}

/// The notices at the foot of the frame, unless the screen shows them itself.
#[component]
pub fn FrameNotices() -> impl IntoView {
    when(|| HOSTS.with(|hosts| hosts.get()) == 0, notices)
}

/// The notices in a screen's own place for them, where they move less.
#[component]
pub fn ScreenNotices() -> impl IntoView {
    HOSTS.with(|hosts| *hosts.write() += 1);
    on_cleanup(|| HOSTS.with(|hosts| *hosts.write() -= 1));
    notices()
}

fn notices() -> AnyView {
    let notices = NOTICES.with(Clone::clone);
    view! {
        <div class="notices" role="status">
            {live(move || notices.get().into_iter().map(banner).collect_view())}
        </div>
    }
    .into_any()
}

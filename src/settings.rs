//! The person's preferences as a signal, and the dialog that changes them.

use leptos::prelude::*;
use nonet_core::settings::{NoteStyle, Settings, Theme};
use nonet_core::storage::setting_of;
use nonet_core::symbols::Symbols;

use crate::lazy::lazy_views;
use crate::reactive::{Bound, effect};
use crate::safety::SafetyReport;
use crate::storage::{on_change_elsewhere, shelf};
use crate::widgets::{Button, Dialog, Icon, Look, Select, Switch, choose};
use crate::words::say;

thread_local! {
    static SETTINGS: ArcRwSignal<Settings> = ArcRwSignal::new(Settings::load(&shelf()));
}

/// Reactive.
pub fn settings() -> Settings {
    SETTINGS.with(|settings| settings.get())
}

pub fn settings_now() -> Settings {
    SETTINGS.with(|settings| settings.get_untracked())
}

fn adopt(changed: Settings) {
    if changed != settings_now() {
        SETTINGS.with(|settings| settings.set(changed));
    }
}

/// Takes up the settings as they are stored.
pub fn load_settings() {
    adopt(Settings::load(&shelf()));
}

/// Applies the settings that belong to the whole document, and follows other tabs.
pub fn apply_settings() {
    on_change_elsewhere(|key| setting_of(key).iter().for_each(|_| load_settings()));
    effect(|| {
        let (Settings { theme, language, .. }, root) = (settings(), document().document_element());
        for (name, value) in [("data-theme", theme.to_string()), ("lang", language.to_string())] {
            root.iter().for_each(|root| _ = root.set_attribute(name, &value));
        }
    });
}

/// One setting, for a control to show and change.
fn setting<T: Copy + 'static>(field: fn(&mut Settings) -> &mut T) -> Bound<T> {
    let set = move |value: T| {
        let (before, mut after) = (settings_now(), settings_now());
        *field(&mut after) = value;
        after.store(&before, &shelf());
        adopt(after);
    };
    Bound::new(move || *field(&mut settings()), set)
}

/// The two switches that belong beside a board.
#[component]
pub fn BoardSwitches() -> impl IntoView {
    view! {
        <div class="board-switches">
            <Switch label=say!("setting-check-conflicts") on=setting(|it| &mut it.check_conflicts) />
            <Switch label=say!("setting-show-candidates") on=setting(|it| &mut it.show_candidates) />
        </div>
    }
}

#[component]
pub fn SettingsButton() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=say!("setting-title") icon=Icon::SETTINGS look=Look::IconOnly on_press=move || open.set(true) />
        <Dialog open title=say!("setting-title")>
            {settings_form()}
        </Dialog>
    }
}

lazy_views! {
    fn settings_form() in tools = view! { <Form /> };
}

#[component]
fn Form() -> impl IntoView {
    view! {
        <div class="switch-list">
            <BoardSwitches />
            <Switch label=say!("setting-tidy-notes") on=setting(|it| &mut it.tidy_notes) />
            <Switch label=say!("setting-digit-first") on=setting(|it| &mut it.digit_first) />
            <Switch label=say!("setting-highlight-houses") on=setting(|it| &mut it.highlight_houses) />
            <Switch label=say!("setting-highlight-digits") on=setting(|it| &mut it.highlight_digits) />
            <Switch label=say!("setting-cross-hatch") on=setting(|it| &mut it.cross_hatch) />
            <Switch label=say!("setting-show-clock") on=setting(|it| &mut it.show_clock) />
        </div>
        <div class="stack labels-beside">
            <Select label=say!("setting-symbols") options=choose(setting(|it| &mut it.symbols), Symbols::options) />
            <Select label=say!("setting-notes") options=choose(setting(|it| &mut it.notes), NoteStyle::options) />
            <Select label=say!("setting-theme") options=choose(setting(|it| &mut it.theme), Theme::options) />
        </div>
        <SafetyReport />
    }
}

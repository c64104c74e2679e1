//! The tools that are one step away from the board.

use leptos::prelude::*;
use nonet_core::play::{Msg, Play};

use super::controls::ShareGame;
use crate::exchange::{ExportButton, OpenButton, PrintButton};
use crate::lazy::lazy_views;
use crate::runtime::Machine;
use crate::widgets::{Button, Choice, Dialog, Icon, Look};
use crate::words::{say, text};
use nonet_core::words::{byline, statements};
use nonet_engine::rules::Mix;

const FORK: Icon = Icon("M12 21v-8L6 7V3M12 13l6-6V3");
const KEYS: Icon = Icon("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8");
const RESTART: Icon = Icon("M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5");

#[component]
pub fn MenuButton(play: Machine<Play>) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=say!("play-more") icon=Icon::MORE look=Look::IconOnly on_press=move || open.set(true) />
        <Dialog open title=say!("play-menu")>{play_menu(play, open)}</Dialog>
    }
}

lazy_views! {
    fn play_menu(play: Machine<Play>, open: RwSignal<bool>) in tools = view! { <Menu play open /> };
}

#[component]
fn Menu(play: Machine<Play>, open: RwSignal<bool>) -> impl IntoView {
    let choose = move |msg: Msg| {
        open.set(false);
        play.send(msg);
    };
    let item = move |label: String, about: String, icon: Icon, msg: fn() -> Msg| {
        let is_barred = move |it: &Play| match msg() {
            Msg::BeginWhatIf => !it.can_begin_what_if(),
            Msg::Check => !it.can_help(),
            _ => it.is_resting(),
        };
        view! { <Choice label about disabled=move || play.read(is_barred) on_press=move || choose(msg())>{icon.view()}</Choice> }
    };
    let (rules, byline) =
        play.read(|it| (it.save().game.puzzle().rules().clone(), byline(&it.save().credits)));
    let (has_mark_up, is_trying) = play.read(|it| (it.has_mark_up(), it.is_trying()));
    view! {
        {byline.map(|byline| view! { <p class="prose-lines">{text(&byline)}</p> })}
        {(rules.mix() != Mix::CLASSIC).then(|| view! { <p class="muted prose-lines">{text(&statements(&rules))}</p> })}
        <div class="toolbar">
            <ShareGame play name="narrow-only" />
            <OpenButton look=Look::Tool />
            <ExportButton game=move || play.read(|it| it.save().game.clone()) credits=move || play.read(|it| it.save().credits.clone()) look=Look::Tool />
            <PrintButton puzzle=move || play.read(|it| it.save().game.puzzle().clone()) credits=move || play.read(|it| it.save().credits.clone()) look=Look::Tool />
            <Button label=say!("key-title") icon=KEYS look=Look::Tool name="keys" on_press=move || choose(Msg::ShowKeys(true)) />
        </div>
        {is_trying.then(|| view! { <p class="muted">{say!("share-before-what-if")}</p> })}
        <div class="choices">
            {item(say!("play-check"), say!("play-check.about"), Icon::CHECK, || Msg::Check)}
            {item(say!("play-fill-notes"), say!("play-fill-notes.about"), Icon::NOTES, || Msg::FillNotes)}
            {item(say!("play-what-if"), say!("play-what-if.about"), FORK, || Msg::BeginWhatIf)}
            {has_mark_up.then(|| item(say!("play-clear-mark-up"), say!("play-clear-mark-up.about"), Icon::MARK_UP, || Msg::ClearMarkUp))}
            {item(say!("play-restart"), say!("play-restart.about"), RESTART, || Msg::Restart)}
        </div>
    }
}

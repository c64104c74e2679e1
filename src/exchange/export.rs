//! The dialog that writes a game as text, a file or a picture.

use leptos::prelude::*;
use nonet_core::jobs::format::Export;
use nonet_core::route::Route;
use nonet_engine::format::Format;
use nonet_engine::game::{Credits, Game, Marks, Save};
use nonet_engine::phrase;

use super::picture::{Picture, download_png};
use crate::lazy::lazy_views;
use crate::platform;
use crate::reactive::{Derived, effect, live, live_text, when};
use crate::runtime::Task;
use crate::settings::settings;
use crate::widgets::{Button, CopyButton, Dialog, Icon, Look, Select, Switch, choose};
use crate::words::{say, text_of};

/// Opens a dialog that writes `game` in any format.
#[component]
pub fn ExportButton(
    #[prop(into)] game: Derived<Game>,
    #[prop(optional, into)] credits: Option<Derived<Credits>>,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=say!("export-button") icon=Icon::DOWNLOAD look on_press=move || open.set(true) />
        <Dialog open title=say!("export-title")>
            {export_form(game.get_untracked(), credits.map(|it| it.get_untracked()).unwrap_or_default())}
        </Dialog>
    }
}

lazy_views! {
    fn export_form(game: Game, credits: Credits) in tools = view! { <Form game credits /> };
}

#[component]
fn Form(game: Game, credits: Credits) -> impl IntoView {
    // None stands for PNG, which is drawn from the SVG.
    let is_classic = game.puzzle().rules().is_classic();
    let choice = RwSignal::new(Some(if is_classic { Format::Line } else { Format::Fpuzzles }));
    let (format, is_png) =
        (move || choice.get().unwrap_or(Format::Svg), move || choice.get().is_none());
    let names = move || {
        let formats = Format::ALL.iter().filter(|&&it| {
            is_classic || it.keeps_rules() && !matches!(it, Format::Line | Format::Json)
        });
        formats.map(|&it| (Some(it), it.phrase())).chain([(None, phrase!("export-png"))]).collect()
    };
    let has_progress = game.marks().iter().any(|marks| *marks != Marks::default());
    let has_own_boxes = is_classic && !game.puzzle().shape().is_default();
    let with_progress = RwSignal::new(has_progress);
    let links = [Route::play(game.puzzle().clone()), Route::with_progress(&Save::new(game))]
        .map(|route| route.credited(credits.clone()));
    let link = Derived::new(move || links[usize::from(with_progress.get())].clone());

    let (with_solution, problem) = (RwSignal::new(false), RwSignal::new(None));
    let (task, text) = (Task::new(), RwSignal::new(String::new()));
    effect(move || {
        let job = Export {
            link: link.get().hash(),
            format: format(),
            symbols: settings().symbols,
            with_solution: with_solution.get(),
        };
        task.start(&job, move |written| {
            text.set(written.text);
            problem.set(written.problem.map(|cause| phrase!("export-no-solution", cause)));
        });
    });
    let download = move || match format() {
        _ if is_png() => download_png("sudoku.png", &text.read()),
        format => {
            let media_type =
                if format == Format::Svg { "image/svg+xml" } else { "application/octet-stream" };
            platform::download_text(
                &format!("sudoku.{}", format.extension()),
                media_type,
                &text.read(),
            );
        }
    };
    let loss = move || match (
        has_progress && !format().keeps_progress(),
        has_own_boxes && !format().keeps_shape(),
    ) {
        (true, true) => say!("export-loses-both"),
        (true, false) => say!("export-loses-progress"),
        (false, true) => say!("export-loses-boxes"),
        (false, false) => String::new(),
    };
    let offers_progress = move || has_progress && format().keeps_progress();
    let draws_solution =
        move || format() == Format::Svg && with_solution.get() && problem.read().is_none();
    let output = move || {
        if format() == Format::Svg {
            return view! { <Picture link=move || link.get().game_link() /> }.into_any();
        }
        view! { <textarea aria-label=say!("export-text") readonly wrap="off" prop:value=move || text.get()></textarea> }.into_any()
    };

    view! {
        <div class="exporter">
            <Select label=say!("export-format") options=choose(choice, names) />
            <div class="field export-output">{live(output)}</div>
            <p class="muted" role="status">{live_text(loss)}</p>
            {when(offers_progress, move || view! { <Switch label=say!("share-progress") on=with_progress /> })}
            <Switch label=say!("export-solution") on=with_solution />
            {when(draws_solution, || view! { <p class="muted">{say!("export-solution-drawn")}</p> })}
            <p class="print-problem" role="alert">{live_text(move || text_of(problem.get()))}</p>
            <div class="toolbar">
                {when(move || !is_png(), move || view! { <CopyButton label=say!("action-copy") text /> })}
                <Button label=say!("export-download") icon=Icon::DOWNLOAD look=Look::Primary disabled=move || task.is_running() on_press=download />
            </div>
        </div>
    }
}

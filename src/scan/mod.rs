//! Reads a puzzle from a photo or a screenshot, within the import dialog.

mod browser;
mod check;
mod corners;
mod source;

use std::rc::Rc;

pub use browser::is_picture;
use leptos::prelude::*;
use nonet_core::scan::{Check, Corners};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;
use nonet_scan::{Picture, Point, Reading, Refusal};
use web_sys::Blob;

use self::browser::Photo;
use self::check::{Checker, Straightened};
use self::corners::Outliner;
use self::source::{Camera, Sources};
use crate::reactive::{live_text, show};
use crate::widgets::{Busy, Button, Look};
use crate::words::{say, text_of};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Choosing,
    Camera,
    Reading,
    /// The player shows where the grid is.
    Outlining(Corners),
    Several,
    /// One of the grids.
    Checking(usize),
}

/// One of those that the picture has.
struct Grid {
    corners: Corners,
    straightened: Picture,
    /// Its corrections outlast a look at the corners or at another grid.
    check: ArcRwSignal<Check>,
}

impl Grid {
    fn new((corners, reading): ([Point; 4], Reading)) -> Self {
        let check = ArcRwSignal::new(Check::new(&reading));
        Self { corners: Corners::new(corners), straightened: reading.straightened, check }
    }
}

#[derive(Clone, Copy)]
pub struct Scan {
    stage: RwSignal<Stage>,
    problem: RwSignal<Option<Phrase>>,
    photo: StoredValue<Option<Rc<Photo>>, LocalStorage>,
    grids: StoredValue<Vec<Grid>>,
    last_checked: StoredValue<Option<usize>>,
    /// Counts the changes of stage, so that an answer that comes after one is dropped.
    turn: StoredValue<usize>,
}

impl Scan {
    /// The page's one scan. It outlasts the dialog, so that a slip which closes that loses no picture.
    pub fn resumed() -> Self {
        thread_local! {
            static KEPT: (Scan, Owner) = {
                let owner = Owner::default();
                (owner.with(Scan::new), owner)
            };
        }
        let scan = KEPT.with(|(scan, _)| *scan);
        if matches!(scan.stage.get_untracked(), Stage::Choosing | Stage::Camera) {
            scan.start_over();
        }
        scan
    }

    fn new() -> Self {
        let (problem, grids, last_checked, turn) = Default::default();
        Self {
            stage: RwSignal::new(Stage::Choosing),
            problem,
            photo: StoredValue::new_local(None),
            grids,
            last_checked,
            turn,
        }
    }

    pub fn start_over(self) {
        self.go(Stage::Choosing, None);
    }

    /// Returns the turn that this begins. No worker outlasts its own.
    fn go(self, stage: Stage, problem: Option<Phrase>) -> usize {
        browser::stop_scanner();
        *self.turn.write_value() += 1;
        self.problem.set(problem);
        self.stage.set(stage);
        self.turn.get_value()
    }

    pub fn take(self, file: Blob) {
        let turn = self.go(Stage::Reading, None);
        wasm_bindgen_futures::spawn_local(async move {
            match Photo::open(file).await {
                _ if self.turn.get_value() != turn => {}
                Ok(photo) => {
                    self.photo.set_value(Some(Rc::new(photo)));
                    self.last_checked.set_value(None);
                    self.read(None);
                }
                Err(refusal) => _ = self.go(Stage::Choosing, Some(sentence(refusal.phrase()))),
            }
        });
    }

    fn read(self, corners: Option<Corners>) {
        let Some(photo) = self.photo.get_value() else { return };
        let turn = self.go(Stage::Reading, None);
        wasm_bindgen_futures::spawn_local(async move {
            let (stage, problem) = match photo.scan(corners).await {
                _ if self.turn.get_value() != turn => return,
                None => (Stage::Choosing, Some(phrase!("scan-no-reader"))),
                Some(Ok(readings)) => {
                    let stage =
                        if readings.len() > 1 { Stage::Several } else { Stage::Checking(0) };
                    self.grids.set_value(readings.into_iter().map(Grid::new).collect());
                    (stage, None)
                }
                Some(Err(it @ (Refusal::NoPicture | Refusal::Cages | Refusal::Handwriting))) => {
                    (Stage::Choosing, Some(sentence(it.phrase())))
                }
                Some(Err(it)) => {
                    (Stage::Outlining(corners.unwrap_or_default()), Some(sentence(it.phrase())))
                }
            };
            self.go(stage, problem);
        });
    }
}

fn sentence(cause: Phrase) -> Phrase {
    phrase!("import-problem", cause)
}

/// `on_done` hears that the puzzle has been put to use.
#[component]
pub fn Scanner(scan: Scan, on_done: Callback<()>) -> impl IntoView {
    browser::fetch_scanner();
    let stage = move |stage: Stage| {
        match stage {
        Stage::Choosing => view! { <Sources scan /> }.into_any(),
        Stage::Camera => view! { <Camera scan /> }.into_any(),
        Stage::Reading => {
            view! { <Busy activity=|| Some(phrase!("scan-reading")) on_cancel=move || scan.start_over() /> }.into_any()
        }
        Stage::Outlining(corners) => view! { <Outliner scan corners /> }.into_any(),
        Stage::Several => view! { <Several scan /> }.into_any(),
        Stage::Checking(index) => view! { <Checker scan index on_done /> }.into_any(),
    }
    };
    view! {
        <section class="scanner" aria-label=say!("scan-title")>
            <div role="alert" class="problems">{live_text(move || text_of(scan.problem.get()))}</div>
            {show(move || scan.stage.get(), stage)}
        </section>
    }
}

#[component]
fn Several(scan: Scan) -> impl IntoView {
    let count = scan.grids.read_value().len();
    let choice = move |index: usize| {
        let name = say!("scan-grid", number = index + 1);
        view! {
            <button type="button" aria-label=name.clone() on:click=move |_| _ = scan.go(Stage::Checking(index), None)>
                <Straightened scan index />
                {name.clone()}
            </button>
        }
    };
    view! {
        <p role="status">{say!("scan-several", count)}</p>
        <div class="scan-grids">{(0..count).map(choice).collect_view()}</div>
        <div class="row"><Another scan /></div>
    }
}

#[component]
fn Another(scan: Scan) -> impl IntoView {
    view! { <Button label=say!("scan-another") look=Look::Quiet on_press=move || scan.start_over() /> }
}

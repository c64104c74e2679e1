//! Shows a [`Scene`]: its text and legend in a card, and its drawing on a board. The walkthrough,
//! the lessons and the drills use all of this; hints have a card of their own.

use std::sync::Arc;

use leptos::html::{Div, Ul};
use leptos::prelude::*;
use nonet_core::jobs::logic::Scene;
use nonet_core::route::Route;
use nonet_core::symbols::Symbols;
use nonet_engine::drawing::NoteArea;
use nonet_engine::grid::{Cell, Shape};
use nonet_engine::words::Term;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use crate::board::Labels;
use crate::board::figures::{Pen, swatch};
use crate::markup::{self, Markup, filled, html, number_at, spans};
use crate::platform::is_in;
use crate::reactive::{Bound, Derived, effect, live_text, memo, show};

use crate::widgets::{Button, CopyButton, Icon, Look};
use crate::words::{plain, say};

const UP: Icon = Icon("M5 15l7-7 7 7");
const DOWN: Icon = Icon("M5 9l7 7 7-7");

/// Deeper suppositions are indented no further.
const MOST_DEPTH: usize = 3;
/// A longer argument shows the proof of a lemma or a case only while that is being followed.
const MOST_UNFOLDED_LINES: usize = 16;

#[derive(Clone, Copy)]
pub struct Reader {
    scene: Derived<Arc<Scene>>,
    pen: Derived<Pen>,
    /// The inference being followed, or none for the whole picture.
    line: Bound<Option<usize>>,
    /// The cell whose name is being pointed at.
    pointed: RwSignal<Option<usize>>,
}

impl Reader {
    pub fn new(
        shape: Shape,
        scene: impl Fn() -> Option<Arc<Scene>> + Send + Sync + 'static,
    ) -> Self {
        let reader = Self::led(shape, scene, RwSignal::new(None).into());
        effect(move || {
            reader.scene.get();
            reader.follow(None);
        });
        reader
    }

    /// One whose line is kept by someone else.
    pub fn led(
        shape: Shape,
        scene: impl Fn() -> Option<Arc<Scene>> + Send + Sync + 'static,
        line: Bound<Option<usize>>,
    ) -> Self {
        let scene = memo(move || scene().unwrap_or_default());
        // A scene that marks candidates brings its own grid.
        let notes = move || scene.get().note_area().unwrap_or(NoteArea::new(shape, false));
        Self { scene, pen: memo(move || Pen::new(notes())), line, pointed: RwSignal::new(None) }
    }

    /// Frames the cell whose name is under the pointer of `event`, or else none.
    pub fn point(self, event: &Event) {
        self.pointed.set(number_at(event, "data-cell"));
    }

    /// The numbers of the rows and columns, for the board's margin.
    pub fn labels(self) -> AnyView {
        let sentence = move || {
            let scene = self.scene();
            self.line
                .get()
                .and_then(|line| scene.lines.get(line))
                .map_or(&scene.lead, |it| &it.1)
                .clone()
        };
        view! { <Labels shape=self.pen.get_untracked().notes.shape sentence /> }.into_any()
    }

    /// Reactive.
    pub fn scene(self) -> Arc<Scene> {
        self.scene.get()
    }

    fn follow(self, line: Option<usize>) {
        self.line.set(line);
        self.pointed.set(None);
    }

    /// Goes round the inferences, by way of the whole picture.
    fn walk(self, forward: bool) {
        let count = self.scene().lines.len();
        self.follow(match (self.line.get(), forward) {
            (line, true) => Some(line.map_or(0, |line| line + 1)).filter(|&next| next < count),
            (line, false) => line.unwrap_or(count).checked_sub(1),
        });
    }
}

/// The scene's drawing, as a child of a board.
#[component]
pub fn Overlay(reader: Reader) -> impl IntoView {
    let overlay = filled::<Div>(move || {
        // The scene comes first: Leptos loses its change if the pen, which follows it, sees that first.
        let (scene, pointed) = (reader.scene(), reader.pointed.get().map(Cell::new));
        reader.pen.get().draw(&scene.pieces, reader.line.get(), pointed)
    });
    view! { <div class="overlay" aria-hidden="true" node_ref=overlay></div> }
}

/// The scene's title, text and legend, and the buttons that walk it. `children` go beside those.
#[component]
pub fn Card(reader: Reader, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let Reader { line, pen, .. } = reader;
    let (pane, spoken) = (NodeRef::<Div>::new(), RwSignal::new(String::new()));
    let words = NodeRef::<Div>::new();
    effect(move || {
        let (Some(pane), Some(words), scene) = (pane.get(), words.get(), reader.scene()) else {
            return;
        };
        markup::set(&words, prose(&scene, pen.get().symbols));
        // Created here, it runs after the text is in, and again whenever the line moves.
        effect(move || {
            // Scrolling lays out the whole page, which an empty card is not worth.
            let has_text = !scene.lead.spans().is_empty();
            let current = has_text.then(|| mark_current(&pane, "data-line", line.get())).flatten();
            spoken.set(current.and_then(|line| line.text_content()).unwrap_or_default());
        });
    });
    let legend = filled::<Ul>(move || legend(&reader.scene(), pen.get().symbols));
    let pick = move |event: Event| {
        if let (false, picked @ Some(_)) = (is_in(&event, "b, a"), number_at(&event, "data-line")) {
            line.set(picked.filter(|_| picked != untrack(|| line.get())));
        }
    };
    let class = move || match line.get() {
        _ if reader.scene().lines.is_empty() => "reading plain",
        None => "reading",
        Some(_) => "reading walking",
    };
    view! {
        <div class=class>
            <div class="reading-head">
                <h2>{live_text(move || plain(&reader.scene().title))}</h2>
                <Button label=say!("hint-previous-inference") icon=UP look=Look::IconOnly on_press=move || reader.walk(false) />
                <Button label=say!("hint-next-inference") icon=DOWN look=Look::IconOnly on_press=move || reader.walk(true) />
                {children.map(|children| children())}
            </div>
            <div
                class="reading-text"
                tabindex="0"
                node_ref=pane
                on:pointerover=move |event| reader.point(&event)
                on:click=move |event| pick(event.into())
            >
                <div role="status" node_ref=words></div>
                {notation(move || reader.scene().notation.clone())}
            </div>
            <ul class="legend" aria-label=say!("hint-legend") tabindex="0" node_ref=legend></ul>
            <p class="visually-hidden" aria-live="polite">{live_text(move || spoken.get())}</p>
        </div>
    }
}

/// A chain as forums write it, to copy.
pub fn notation(line: impl Fn() -> Option<String> + Send + Sync + 'static) -> AnyView {
    fn row(line: String) -> AnyView {
        let entry = Route::Glossary(Some(Term::Eureka.id().to_owned()));
        view! {
            <div class="notation">
                <p>
                    <a class="term" href=entry.hash() data-term=(Term::Eureka as usize).to_string()>{say!("hint-notation")}</a>
                    <code>{line.clone()}</code>
                </p>
                <CopyButton label=say!("hint-copy-notation") text=line look=Look::Quiet />
            </div>
        }
        .into_any()
    }
    show(line, |line| line.map(row))
}

fn prose(scene: &Scene, symbols: Symbols) -> Markup {
    let lines: Vec<_> = scene.lines.iter().enumerate().collect();
    let (is_argument, is_folded) = (!lines.is_empty(), lines.len() > MOST_UNFOLDED_LINES);
    html! {
        @if !scene.lead.spans().is_empty() {
            p.outcome[is_argument] {
                (spans(&scene.lead, symbols))
            }
        }
        @for run in lines.chunk_by(|_, (_, (depth, _))| !is_folded || *depth > 0) {
            ol.folded[is_folded && run.len() > 1] {
                @for (number, (depth, line)) in run {
                    li class={ "depth" (depth.min(&MOST_DEPTH)) } data-line=(number) {
                        (spans(line, symbols))
                    }
                }
            }
        }
    }
}

fn legend(scene: &Scene, symbols: Symbols) -> Markup {
    html! {
        @for caption in &scene.legend {
            li.passing[!caption.lasts] {
                @if let Some(role) = caption.role { (swatch(role)) }
                span { (spans(&caption.words, symbols)) }
            }
        }
    }
}

/// Makes the element whose `attribute` is `number` the current one in `pane`, and scrolls to it.
pub fn mark_current(
    pane: &HtmlElement,
    attribute: &str,
    number: Option<usize>,
) -> Option<HtmlElement> {
    if let Ok(Some(old)) = pane.query_selector("[aria-current]") {
        _ = old.remove_attribute("aria-current");
    }
    let found = number.and_then(|it| pane.query_selector(&format!("[{attribute}='{it}']")).ok()?);
    let Some(current) = found.map(JsCast::unchecked_into::<HtmlElement>) else {
        pane.set_scroll_top(0);
        return None;
    };
    _ = current.set_attribute("aria-current", "step");
    // Only the pane may move: `scrollIntoView` could take the board out of sight.
    let slack = (pane.client_height() - current.offset_height()).max(0);
    pane.set_scroll_top(current.offset_top() - slack / 2);
    Some(current)
}

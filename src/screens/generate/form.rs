//! The options that are folded away.

use leptos::prelude::*;
use nonet_core::generate::{Form, Generate, Msg, method_name};
use nonet_engine::generate::Method;
use nonet_engine::grid::Symmetry;
use nonet_engine::phrase;
use nonet_engine::proof::Technique;

use crate::reactive::{Bound, live_text, when};
use crate::runtime::{Machine, address};
use crate::widgets::{Button, CopyButton, Look, Select, TextBox, TextField, choose};
use crate::words::{say, text_of};

#[component]
pub fn MoreOptions(generate: Machine<Generate>, form: Bound<Form>) -> impl IntoView {
    let on_submit = Callback::new(move |()| generate.send(Msg::Make));
    let rating = form.part(|it| it.rating, |it, rating| it.rating = rating);
    let method = form.part(|it| it.method, |it, method| it.method = method);
    let symmetry = form.part(|it| it.symmetry, |it, symmetry| it.symmetry = symmetry);
    let technique = form.part(|it| it.technique, |it, technique| it.technique = technique);
    let max_clues = form.part(|it| it.max_clues, |it, max_clues| it.max_clues = max_clues);
    let seed = form.part(|it| it.seed, |it, seed| it.seed = seed);
    let source = form.part(|it| it.source, |it, source| it.source = source);

    let methods =
        || [Method::Dig, Method::Fill, Method::Transform].map(|it| (it, method_name(it))).into();
    let about_method = move || match method.get() {
        Method::Fill => say!("generate-fill.about"),
        Method::Transform => say!("generate-transform.about"),
        _ => say!("generate-dig.about"),
    };
    let symmetries = move || {
        let named =
            |it: Symmetry| (it, phrase!("generate-symmetry-option", symmetry = it.phrase()));
        form.get().symmetries().into_iter().map(named).collect()
    };
    let techniques = move || {
        let named = |technique: Technique| {
            let level = technique.level().phrase();
            (Some(technique), phrase!("generate-technique-option", technique, level))
        };
        let any = (None, phrase!("generate-technique.empty"));
        [any].into_iter().chain(form.get().techniques().into_iter().map(named)).collect()
    };
    let is_classic = move || form.get().is_classic();
    let nikoli = move || {
        view! { <Button label=say!("generate-nikoli") pressed=move || form.get().is_nikoli() on_press=move || form.update(Form::toggle_nikoli) /> }
    };
    let source = move || {
        view! { <TextBox label=say!("generate-source") text=source placeholder=say!("generate-source.empty") /> }
    };
    let rating = move || {
        view! { <TextField label=say!("generate-rating") text=rating placeholder=say!("generate-rating.example") on_enter=on_submit /> }
    };
    let options = generate.watch(|it| it.shown.as_ref()?.options());
    let link =
        move || generate.read(|it| it.shown.iter().map(|it| address::url(&it.route())).collect());
    let order = move || {
        view! {
            <div class="fact">
                <p class="muted">{live_text(move || text_of(options.get()))}</p>
                <CopyButton label=say!("generate-copy-order") text=link look=Look::Quiet />
            </div>
        }
    };
    view! {
        <details class="generate-section">
            <summary>{say!("generate-more")}</summary>
            <div class="fields">
                <Select label=say!("generate-symmetry") options=choose(symmetry, symmetries) />
                <TextField label=say!("generate-clues") text=max_clues placeholder=say!("generate-clues.empty") numeric=true on_enter=on_submit />
            </div>
            {when(is_classic, nikoli)}
            {when(is_classic, rating)}
            <Select label=say!("generate-technique") options=choose(technique, techniques) />
            <div class="fields">
                {when(is_classic, move || view! { <Select label=say!("generate-method") options=choose(method, methods) /> })}
                <TextField label=say!("generate-seed") text=seed placeholder=say!("generate-seed.empty") numeric=true on_enter=on_submit />
            </div>
            <p class="muted" hidden=move || !is_classic()>{live_text(about_method)}</p>
            {when(move || method.get() == Method::Transform, source)}
            {when(move || options.get().is_some(), order)}
        </details>
    }
}

use leptos::prelude::*;
use nonet_core::choice::{Choice, popular};
use nonet_core::words::{boxes_name, grid_name, level_name, rules_name, size_name};
use nonet_engine::generate::levels_under;
use nonet_engine::grid::Shape;
use nonet_engine::rules::{Kind, Mix};

use super::{Button, Select, choose};
use crate::reactive::{Bound, Derived, effect, when};
use crate::words::{say, text};

/// The size, and the box shape where a size has more than one.
#[component]
pub fn ShapePicker(
    #[prop(into)] shape: Bound<Shape>,
    /// Which shapes to offer. Without it, all that have boxes.
    #[prop(optional)]
    suits: Option<Callback<Shape, bool>>,
) -> impl IntoView {
    let suits = move |it: &Shape| suits.map_or(it.has_boxes(), |suits| suits.run(*it));
    let name = |shape: Shape| match shape.has_boxes() {
        true => size_name(shape),
        false => grid_name(shape.size(), Kind::Jigsaw.into()),
    };
    let sizes = move || {
        let current = shape.get();
        let largest = Shape::SIZES.last().copied().unwrap_or_default();
        let defaults = (0..=largest).filter_map(|size| Shape::for_regions(size).ok());
        let shapes =
            defaults.map(|other| if other.size() == current.size() { current } else { other });
        shapes.filter(|it| *it == current || suits(it)).map(|shape| (shape, name(shape))).collect()
    };
    let boxes = move || -> Vec<_> {
        Shape::all_of_size(shape.get().size())
            .filter(suits)
            .map(|shape| (shape, boxes_name(shape)))
            .collect()
    };
    view! {
        <Select label=say!("app-size-label") options=choose(shape, sizes) />
        {when(move || boxes().len() > 1, move || view! { <Select label=say!("app-boxes-label") options=choose(shape, boxes) /> })}
    }
}

/// The shapes that the chosen rules can be had in.
#[component]
pub fn ChoiceShapePicker(choice: Bound<Choice>) -> impl IntoView {
    let shape = choice.part(|it| it.shape, |it, shape| it.shape = shape);
    let suits = Callback::new(move |shape| !levels_under(choice.get().rules, shape).is_empty());
    view! { <ShapePicker shape suits /> }
}

/// Classic, or one of the variants that newspapers print.
#[component]
pub fn KindPicker(rules: Bound<Mix>) -> impl IntoView {
    let chip = move |it: Mix| rules_chip(rules, it, Derived::new(move || it));
    view! { <div class="row chips kinds" role="group" aria-label=say!("app-rules-label")>{popular().map(chip).collect_view()}</div> }
}

/// Any mix of rules.
#[component]
pub fn MixPicker(rules: Bound<Mix>) -> impl IntoView {
    let chip = move |&kind: &Kind| {
        rules_chip(
            rules,
            kind.into(),
            Derived::new(move || rules.get().with(kind, !rules.get().has(kind))),
        )
    };
    let (usual, others) = Kind::TO_ORDER.split_at(Kind::Windoku as usize);
    let is_unfolded = RwSignal::new(false);
    let other = move |kind: &'static Kind| {
        // Once shown it stays, or it would vanish under the finger that turns it off.
        let was_on = RwSignal::new(false);
        effect(move || _ = rules.get().has(*kind).then(|| was_on.set(true)));
        when(move || is_unfolded.get() || was_on.get(), move || chip(kind))
    };
    view! {
        <div class="row chips" role="group" aria-label=say!("app-rules-label")>
            {rules_chip(rules, Mix::CLASSIC, Derived::new(|| Mix::CLASSIC))}
            {usual.iter().map(chip).collect_view()}
            {others.iter().map(other).collect_view()}
            {when(move || !is_unfolded.get(), move || view! { <Button label=say!("app-more-rules") name="chip more" on_press=move || is_unfolded.set(true) /> })}
        </div>
    }
}

/// It is on while `rules` have its `own`, and a press makes them the `next`.
fn rules_chip(rules: Bound<Mix>, own: Mix, next: Derived<Mix>) -> AnyView {
    let pressed = move || rules.get() == own || own.kinds().any(|kind| rules.get().has(kind));
    let disabled = move || levels_under(next.get(), Shape::CLASSIC).is_empty();
    view! { <Button label=text(&rules_name(own)) name="chip" pressed disabled on_press=move || rules.set(next.get()) /> }.into_any()
}

/// The rules, the size, the boxes, and the levels that those have.
#[component]
pub fn ChoicePicker(choice: Bound<Choice>) -> impl IntoView {
    let level = choice.part(|it| it.level(), |it, level| it.wanted = level);
    let options = move || choice.get().levels().iter().map(|&it| (it, level_name(it))).collect();
    view! {
        <MixPicker rules=choice.part(|it| it.rules, |it, rules| *it = it.under(rules)) />
        <div class="fields">
            <ChoiceShapePicker choice />
            <Select label=say!("app-level-label") options=choose(level, options) />
        </div>
    }
}

use leptos::prelude::*;
use nonet_core::library::{Library, Tally};
use nonet_core::words::{clock, number};

use crate::reactive::show;
use crate::runtime::Machine;
use crate::words::{say, text};

fn row(tally: Tally) -> impl IntoView {
    let figures = [number(tally.games), clock(tally.best_ms), clock(tally.average_ms())];
    view! {
        <tr>
            <th scope="row">{text(&tally.name())}</th>
            {figures.iter().map(|figure| view! { <td>{text(figure)}</td> }).collect_view()}
        </tr>
    }
}

#[component]
pub fn Times(library: Machine<Library>) -> impl IntoView {
    let table = |tallies: Vec<Tally>| {
        let headings = [
            say!("library-puzzle"),
            say!("library-solved"),
            say!("library-best"),
            say!("library-average"),
        ];
        (!tallies.is_empty()).then(|| {
            view! {
                <h2>{say!("library-times")}</h2>
                <table class="figures">
                    <thead>
                        <tr>{headings.into_iter().map(|text| view! { <th scope="col">{text}</th> }).collect_view()}</tr>
                    </thead>
                    <tbody>{tallies.into_iter().map(row).collect_view()}</tbody>
                </table>
            }
        })
    };
    show(move || library.read(Library::times), table)
}

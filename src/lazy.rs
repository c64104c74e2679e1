//! Views whose code is in a WASM file of its own, fetched when one is first shown.
//!
//! The build moves whatever only these views reach out of the page's WASM. See docs/hosting.md.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use crate::reactive::{Thunk, live};
use crate::widgets::Button;
use crate::words::say;

/// Defines functions that give an `AnyView`. Those that name the same file after `in` share it.
/// Each needs a name that no other lazy view has.
macro_rules! lazy_views {
    ($($vis:vis fn $name:ident($($input:ident: $type:ty),*) in $file:ident = $view:expr;)*) => {$(
        $vis fn $name($($input: $type),*) -> leptos::prelude::AnyView {
            #[wasm_split_helpers::wasm_split($file, fallible, preload(fetch))]
            fn $name($($input: $type),*) -> $crate::lazy::Fetched<leptos::prelude::AnyView> {
                Ok(leptos::prelude::IntoAny::into_any($view))
            }
            $crate::lazy::when_fetched(
                || Box::pin(fetch()),
                Box::new(move || $crate::lazy::at_once($name($($input.clone()),*))),
            )
        }
    )*};
}
pub(crate) use lazy_views;

pub type Fetched<T> = Result<T, SplitLoaderError>;
type Fetching = Pin<Box<dyn Future<Output = Fetched<()>>>>;

/// The output of `future`, if it has nothing to wait for.
pub fn at_once<T>(future: impl Future<Output = Fetched<T>>) -> Option<T> {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => output.ok(),
        Poll::Pending => None,
    }
}

#[derive(Clone, Copy)]
enum Code {
    Awaited,
    Here,
    Failed,
}

/// Shows `view` once `fetch` has succeeded, or else says that it failed.
pub fn when_fetched(
    fetch: fn() -> Fetching,
    view: Box<dyn Thunk<Option<AnyView>> + Send>,
) -> AnyView {
    // Code that is already here shows with no empty moment before it.
    let is_here = at_once(fetch()).is_some();
    let code = RwSignal::new(if is_here { Code::Here } else { Code::Awaited });
    let await_code = move || {
        wasm_bindgen_futures::spawn_local(async move {
            // The person may have moved on, and the signal with them.
            code.try_set(if fetch().await.is_ok() { Code::Here } else { Code::Failed });
        });
    };
    if !is_here {
        await_code();
    }
    let try_again = move || {
        code.set(Code::Awaited);
        await_code();
    };
    live(move || match code.get() {
        Code::Awaited => None,
        Code::Here => untrack(|| view.run()),
        Code::Failed => Some(failure(try_again)),
    })
}

fn failure(try_again: impl Fn() + 'static) -> AnyView {
    view! {
        <div class="page narrow">
            <h1>{say!("app-not-loaded")}</h1>
            <p role="alert">{say!("app-not-loaded-advice")}</p>
            <div class="row">
                <Button label=say!("action-try-again") on_press=try_again />
            </div>
        </div>
    }
    .into_any()
}

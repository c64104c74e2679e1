//! Effects, and the parts of a view that follow signals.
//!
//! Leptos compiles its machinery anew for each closure that it is given. These box the closure
//! first, so that the page holds one copy.

use std::sync::{Arc, Mutex, PoisonError};

use leptos::prelude::*;

/// A closure with no argument. A `dyn Fn` would bring two more functions for each closure.
pub trait Thunk<T> {
    fn run(&self) -> T;
}

impl<T, F: Fn() -> T> Thunk<T> for F {
    fn run(&self) -> T {
        self()
    }
}

/// A value that may follow signals, as a component's property. A closure, a signal or a text
/// converts to it. Leptos's `Signal` would do, but brings a memo's code for each type.
pub struct Derived<T>(StoredValue<Arc<dyn Thunk<T> + Send + Sync>>);

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

impl<T: 'static> Derived<T> {
    pub fn new(value: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self(StoredValue::new(Arc::new(value)))
    }

    pub fn get(self) -> T {
        self.0.get_value().run()
    }

    pub fn get_untracked(self) -> T {
        untrack(|| self.get())
    }
}

impl<T: 'static, F: Fn() -> T + Send + Sync + 'static> From<F> for Derived<T> {
    fn from(value: F) -> Self {
        Self::new(value)
    }
}

impl<T: Clone + Send + Sync + 'static> From<RwSignal<T>> for Derived<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self::new(move || signal.get())
    }
}

impl From<String> for Derived<String> {
    fn from(text: String) -> Self {
        Self::new(move || text.clone())
    }
}

/// A value that a control both shows and changes. A signal converts to it.
pub struct Bound<T: 'static> {
    get: Derived<T>,
    set: Callback<T>,
}

impl<T> Clone for Bound<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Bound<T> {}

impl<T> Bound<T> {
    pub fn new(
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self { get: Derived::new(get), set: Callback::new(set) }
    }

    pub fn get(self) -> T {
        self.get.get()
    }

    pub fn set(self, value: T) {
        self.set.run(value);
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut value = self.get.get_untracked();
        change(&mut value);
        self.set(value);
    }

    /// One part of the value, given how to read and write it.
    pub fn part<P>(self, get: fn(T) -> P, set: fn(&mut T, P)) -> Bound<P> {
        Bound::new(move || get(self.get()), move |part| self.update(|whole| set(whole, part)))
    }
}

impl<T: Clone + Send + Sync + 'static> From<RwSignal<T>> for Bound<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self::new(move || signal.get(), move |value| signal.set(value))
    }
}

/// A value that is worked out once for all its readers, who hear only when it differs.
///
/// An effect that reads both a memo and another made from it must read the first one first.
/// Otherwise Leptos misses a change that leaves the second as it was.
pub fn memo<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Derived<T>
where
    T: Clone + PartialEq + Send + 'static,
{
    /// Counts the times that `refresh` finds a change.
    fn changes(refresh: Box<dyn Thunk<bool> + Send + Sync>) -> Memo<u32> {
        Memo::new(move |count| count.map_or(0, |&count| count) + u32::from(refresh.run()))
    }
    let latest = Arc::new(Mutex::new(None));
    let kept = latest.clone();
    let changes = changes(Box::new(move || {
        let (new, mut latest) =
            (Some(value()), latest.lock().unwrap_or_else(PoisonError::into_inner));
        std::mem::replace(&mut *latest, new) != *latest
    }));
    Derived::new(move || {
        changes.get();
        let value = kept.lock().unwrap_or_else(PoisonError::into_inner).clone();
        value.expect("reading the count has worked the value out")
    })
}

/// Runs `action` on the next tick, and again whenever a signal that it read changes.
pub fn effect(action: impl Fn() + 'static) {
    fn boxed(action: Box<dyn Thunk<()>>) {
        Effect::new(move || action.run());
    }
    boxed(Box::new(action));
}

/// A view that is drawn again whenever a signal that it read changes.
pub fn live<V: IntoAny>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    drawn(Box::new(move || view().into_any()))
}

/// Text that follows the signals that it reads.
pub fn live_text<T: Into<String>>(text: impl Fn() -> T + Send + 'static) -> AnyView {
    drawn::<String>(Box::new(move || text().into()))
}

fn drawn<V: RenderHtml + 'static>(view: Box<dyn Thunk<V> + Send>) -> AnyView {
    (move || view.run()).into_any()
}

/// A view of some state, which is drawn again only when that differs.
pub fn show<T, V: IntoAny>(
    state: impl Fn() -> T + Send + Sync + 'static,
    view: impl Fn(T) -> V + Send + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + 'static,
{
    let state = memo(state);
    live(move || view(state.get()))
}

/// Shows `view` while `condition` holds, and builds it afresh each time that it comes to hold.
pub fn when<V: IntoAny>(
    condition: impl Into<Derived<bool>>,
    view: impl Fn() -> V + Send + 'static,
) -> AnyView {
    fn boxed(condition: Derived<bool>, view: Box<dyn Thunk<AnyView> + Send>) -> AnyView {
        show(move || condition.get(), move |holds| holds.then(|| view.run()))
    }
    boxed(condition.into(), Box::new(move || view().into_any()))
}

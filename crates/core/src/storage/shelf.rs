//! Storage that cannot fail: what the browser refuses is held in memory and tried again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

/// Somewhere to keep text, such as localStorage.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether there was room.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// One tab's storage. Its clones share it.
#[derive(Clone)]
pub struct Shelf(Rc<Shared>);

struct Shared {
    /// None where the browser blocks storage.
    store: Option<Box<dyn Store>>,
    unsaved: RefCell<FxHashMap<String, String>>,
    on_health_change: fn(bool),
    /// How many games have been looked at, to make room, since the page opened.
    squeezed: Cell<usize>,
}

impl Shelf {
    /// `on_health_change` hears false when a write first fails, and true once all have gone through.
    pub fn new(store: Option<Box<dyn Store>>, on_health_change: fn(bool)) -> Self {
        let (unsaved, squeezed) = Default::default();
        Self(Rc::new(Shared { store, unsaved, on_health_change, squeezed }))
    }

    pub(crate) fn all_saved(&self) -> bool {
        self.0.unsaved.borrow().is_empty()
    }

    /// Whether the browser allows no storage at all.
    pub fn is_blocked(&self) -> bool {
        self.0.store.is_none()
    }

    /// Whether there is a store, and it has refused something.
    pub(super) fn is_full(&self) -> bool {
        !self.is_blocked() && !self.all_saved()
    }

    /// Tries again to write what is held, as another tab may have made room.
    pub fn retry(&self) {
        self.change(|_| {});
    }

    pub(super) fn squeezed(&self) -> &Cell<usize> {
        &self.0.squeezed
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        let held = self.0.unsaved.borrow().get(key).cloned();
        held.or_else(|| self.0.store.as_ref()?.get(key))
    }

    pub(super) fn set(&self, key: &str, value: &str) {
        self.change(|unsaved| _ = unsaved.insert(key.to_owned(), value.to_owned()));
    }

    /// Like [`set`](Self::set), but what a full store refuses is not held. Returns whether it fitted.
    pub(super) fn set_if_room(&self, key: &str, value: &str) -> bool {
        match &self.0.store {
            Some(store) if !store.set(key, value) => return false,
            Some(_) if !self.0.unsaved.borrow().contains_key(key) => {}
            _ => self.set(key, value),
        }
        true
    }

    pub(super) fn remove(&self, key: &str) {
        self.0.store.iter().for_each(|store| store.remove(key));
        self.change(|unsaved| _ = unsaved.remove(key));
    }

    /// Moves a value to another key, as `rewrite` gives it. The room that it leaves goes to it
    /// first, and only then to what is held.
    pub(super) fn rename(&self, from: &str, to: &str, rewrite: &dyn Fn(&str) -> String) {
        let refused = self.0.store.as_ref().and_then(|store| {
            let stored = store.get(from)?;
            store.remove(from);
            (!store.set(to, &rewrite(&stored))).then_some(stored)
        });
        self.change(|unsaved| {
            let held = unsaved.remove(from).or(refused);
            unsaved.extend(held.map(|value| (to.to_owned(), rewrite(&value))));
        });
    }

    /// Edits what is held, and writes as much of it as the store takes.
    fn change(&self, edit: impl FnOnce(&mut FxHashMap<String, String>)) {
        let was_all_saved = self.all_saved();
        let mut unsaved = self.0.unsaved.borrow_mut();
        edit(&mut unsaved);
        if let Some(store) = &self.0.store {
            unsaved.retain(|key, value| !store.set(key, value));
        }
        drop(unsaved);
        if self.all_saved() != was_all_saved {
            (self.0.on_health_change)(self.all_saved());
        }
    }

    /// The keys that start with `prefix`. No value is read.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let unsaved = self.0.unsaved.borrow();
        let stored = self.0.store.iter().flat_map(|store| store.keys());
        let all = stored.filter(|key| !unsaved.contains_key(key)).chain(unsaved.keys().cloned());
        all.filter(|key| key.starts_with(prefix)).collect()
    }
}

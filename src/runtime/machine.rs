//! Runs a screen: hands it messages, carries out its effects, and tells the views of each change.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use nonet_core::jobs::Event;
use nonet_core::screen::{Change, Context, Effect, Lasting, Now, Screen};
use nonet_core::task::{Errand, Ticket};
use nonet_engine::words::Phrase;

use super::{address, pool};
use crate::reactive::{Bound, Derived, effect, memo};
use crate::settings::{load_settings, settings, settings_now};
use crate::{dates, language, notice, platform, safety, storage};

/// A screen that lives as long as the component that started it.
pub struct Machine<S: Screen> {
    parts: StoredValue<Parts<S>, LocalStorage>,
    changed: Trigger,
}

struct Parts<S: Screen> {
    screen: S,
    cx: Context<S::Msg>,
    jobs: Vec<(Ticket, pool::Ticket)>,
}

impl<S: Screen> Clone for Machine<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Screen> Copy for Machine<S> {}

pub fn now() -> Now {
    Now {
        steady_ms: platform::steady_ms(),
        unix_time: platform::unix_time(),
        utc_offset: dates::utc_offset(),
    }
}

thread_local! {
    /// The machines whose views are being built again in another language, each with its owner.
    static WAITING: RefCell<Vec<(Box<dyn Any>, Owner)>> = const { RefCell::new(Vec::new()) };
}

impl<S: Lasting> Machine<S> {
    /// As [`Self::start`], but a change of language hands it on to the component's successor.
    pub fn lasting(open: impl FnOnce(&mut Context<S::Msg>) -> S) -> Self {
        let waiting = WAITING.with_borrow_mut(|waiting| {
            let (machine, owner) = waiting.remove(waiting.iter().position(|it| it.0.is::<Self>())?);
            Some((*machine.downcast::<Self>().ok()?, owner))
        });
        waiting.iter().for_each(|(machine, _)| machine.run(Box::new(S::reword)));
        let (machine, owner) = waiting.unwrap_or_else(|| {
            let owner = Owner::default();
            (owner.with(|| Self::start(open)), owner)
        });
        let spoken = language::spoken_now();
        on_cleanup(move || {
            if language::spoken_now() == spoken {
                return owner.cleanup();
            }
            WAITING.with_borrow_mut(|waiting| waiting.push((Box::new(machine), owner)));
            // The views are built at once, so a machine that is still waiting then has no successor.
            platform::after(0, || WAITING.take().iter().for_each(|(_, owner)| owner.cleanup()));
        });
        machine
    }
}

impl<S: Screen> Machine<S> {
    pub fn start(open: impl FnOnce(&mut Context<S::Msg>) -> S) -> Self {
        let mut cx = Context::new(now(), settings_now(), storage::shelf(), platform::fresh_seed());
        let parts = Parts { screen: open(&mut cx), cx, jobs: Vec::new() };
        let machine = Self { parts: StoredValue::new_local(parts), changed: Trigger::new() };
        machine.run(Box::new(|_, _| {}));
        storage::on_change_elsewhere(move |key| machine.follow(Change::Stored(key)));
        effect(move || {
            settings();
            machine.follow(Change::Settings);
        });
        on_cleanup(move || {
            machine.follow(Change::Leaving);
            let jobs = machine.parts.try_update_value(|parts| std::mem::take(&mut parts.jobs));
            jobs.into_iter().flatten().for_each(|(_, job)| pool::cancel(job));
        });
        machine
    }

    /// Does nothing once the screen has gone.
    pub fn send(self, msg: S::Msg) {
        self.run(Box::new(|screen, cx| screen.update(msg, cx)));
    }

    /// Looks at the state. Reactive: it counts as changed after every message.
    pub fn read<T>(self, look: impl FnOnce(&S) -> T) -> T {
        self.changed.track();
        look(&self.parts.read_value().screen)
    }

    /// A part of the state, which counts as changed only when it differs.
    pub fn watch<T>(self, look: fn(&S) -> T) -> Derived<T>
    where
        T: Clone + PartialEq + Send + 'static,
    {
        memo(move || self.read(look))
    }

    /// A part of the state, with the message that sets it.
    pub fn bind<T>(self, look: fn(&S) -> T, set: fn(T) -> S::Msg) -> Bound<T> {
        Bound::new(move || self.read(look), move |value| self.send(set(value)))
    }

    /// What a search is doing while there is one, for a `Busy`.
    pub fn activity(self, look: fn(&S) -> Option<Phrase>) -> Derived<Option<Phrase>> {
        Derived::new(move || self.read(look))
    }

    fn follow(self, change: Change<'_>) {
        self.run(Box::new(|screen, cx| screen.follow(change, cx)));
    }

    fn run(self, step: Step<'_, S>) {
        let effects = self.parts.try_update_value(|Parts { screen, cx, .. }| {
            (cx.now, cx.settings) = (now(), settings_now());
            step(screen, cx);
            cx.take_effects()
        });
        if let Some(effects) = effects {
            self.changed.notify();
            effects.into_iter().for_each(|effect| self.perform(effect));
        }
    }

    fn perform(self, effect: Effect<S::Msg>) {
        match effect {
            Effect::Start(Errand { ticket, name, job, hear }) => {
                let listener = move |event: Event<'_>| {
                    if !matches!(event, Event::Progress(_)) {
                        self.take_job(ticket);
                    }
                    self.send(hear(event));
                };
                let job = pool::start(name, &job, Rc::new(listener));
                self.parts.write_value().jobs.push((ticket, job));
            }
            Effect::Cancel(ticket) => self.take_job(ticket).into_iter().for_each(pool::cancel),
            Effect::After(milliseconds, msg) => {
                platform::after(milliseconds, move || self.send(msg))
            }
            Effect::Go(route) => address::go(&route),
            Effect::Redirect(route) => address::redirect(&route),
            Effect::Address(route) => address::replace(&route),
            Effect::Notify(notice) => notice::show(notice),
            Effect::Offer(notice, label, msg) => {
                notice::offer(notice, label, move || self.send(msg()))
            }
            Effect::Dismiss(words) => notice::dismiss(&words),
            Effect::LoadSettings => load_settings(),
            Effect::Safeguard => safety::safeguard(),
        }
    }

    fn take_job(self, ticket: Ticket) -> Option<pool::Ticket> {
        let jobs = &mut self.parts.try_write_value()?.jobs;
        Some(jobs.remove(jobs.iter().position(|job| job.0 == ticket)?).1)
    }
}

type Step<'a, S> = Box<dyn FnOnce(&mut S, &mut Context<<S as Screen>::Msg>) + 'a>;

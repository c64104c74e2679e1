//! A page and a worker in miniature, to run screens natively.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use nonet_engine::generate::{Order, generate};
use nonet_engine::grid::{Cell as Place, Digit, Level, Puzzle, Shape};
use nonet_engine::rules::{Cage, Rules};
use nonet_engine::words::{Catalogue, Language, Phrase};

use crate::jobs::{self, Event, Host, Job};
use crate::route::Route;
use crate::screen::{Change, Context, Effect, Lasting, Now, Screen};
use crate::settings::Settings;
use crate::storage::restore::{Restore, Restored};
use crate::storage::{Shelf, Store};
use crate::task::Errand;
use crate::words::page_catalogue;

/// Its only solution is `1243342143122134`.
pub const SMALL: &str = "1.....2..3.....4";

/// It has one solution with boxes 3 high and 2 wide.
pub const TALL: &str = "...23...316...6..21..4...513...42...";

/// Its next step is an XY-Wing, which takes 7 from r4c2.
pub const WING: &str =
    "238679415.4.158632156423798...8912433.254687.48.73256..2.3.7984..32.4157..49.5326";

/// In seconds since 1970.
pub const NOW: u64 = 1_900_000_000;

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn puzzle(line: &str) -> Puzzle {
    line.parse().unwrap()
}

/// A 4x4 with no givens. The solution of [`SMALL`] is one of its three.
pub fn killer() -> Puzzle {
    let cages: [(&[usize], u16); 8] = [
        (&[0, 1], 3),
        (&[2, 3, 7], 8),
        (&[4], 3),
        (&[5, 10], 5),
        (&[6], 2),
        (&[8, 12], 6),
        (&[9, 13], 4),
        (&[11, 14, 15], 9),
    ];
    let cage = |(cells, sum): (&[usize], u16)| {
        Cage::new(cells.iter().map(|&it| Place::new(it)).collect(), Some(sum)).into()
    };
    Puzzle::under(Rules::new(puzzle(SMALL).shape(), cages.map(cage).into()).unwrap())
}

pub fn variant(rules: &str, size: usize, level: Level) -> Puzzle {
    let mut order = Order::new(Shape::for_regions(size).unwrap(), level);
    order.rules = rules.parse().unwrap();
    generate(&order, 1, &mut |_| {}).unwrap().puzzle
}

/// `phrase` as the page says it. A message that the page lacks is a panic.
pub fn said(phrase: &Phrase) -> String {
    static PAGE: LazyLock<Catalogue> = LazyLock::new(|| page_catalogue(Language::English));
    PAGE.say(phrase).to_string()
}

/// A browser's storage, which its clones share as tabs do.
#[derive(Clone, Default)]
pub struct Disk {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most that keys and values may come to, if there is a limit.
    pub room: Rc<Cell<Option<usize>>>,
}

impl Disk {
    /// The storage of a new tab.
    pub fn shelf(&self) -> Shelf {
        Shelf::new(Some(Box::new(self.clone())), |_| {})
    }

    /// Another browser, with the same in it.
    pub fn copy(&self) -> Self {
        Self { items: Rc::new((*self.items).clone()), ..Self::default() }
    }

    pub fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    pub fn restore(&self, file: &str) -> Restored {
        let shelf = self.shelf();
        let mut restore = Restore::begin(file.into(), &shelf).unwrap();
        while restore.advance(&shelf, NOW) {}
        restore.restored()
    }

    pub fn games(&self) -> BTreeMap<String, String> {
        let mut games = self.items.borrow().clone();
        games.retain(|key, _| key.starts_with("nonet.game."));
        games
    }
}

impl Store for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self
            .room
            .get()
            .is_none_or(|room| self.used() - freed + key.len() + value.len() <= room);
        if fits {
            self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

/// Keeps what a job posts. Its clock gains at each look.
#[derive(Default)]
struct Mailbox {
    messages: RefCell<Vec<Vec<u8>>>,
    steady_ms: Cell<f64>,
}

impl Host for Mailbox {
    fn steady_ms(&self) -> f64 {
        self.steady_ms.replace(self.steady_ms.get() + 10.0)
    }

    fn post(&self, message: &[u8]) {
        self.messages.borrow_mut().push(message.to_vec());
    }
}

/// All that a worker says of a job.
pub fn messages(name: &str, job: &[u8]) -> Vec<Vec<u8>> {
    messages_in(Language::English, name, job)
}

fn messages_in(language: Language, name: &str, job: &[u8]) -> Vec<Vec<u8>> {
    let mailbox = Mailbox::default();
    jobs::serve(&jobs::request(name, job, language), &mailbox);
    mailbox.messages.into_inner()
}

/// The reply to `job`, by way of its bytes.
pub fn run<J: Job>(job: &J) -> J::Reply {
    let messages = messages(J::NAME, &jobs::encode(Vec::new(), job));
    let Event::Reply(reply) = Event::of(messages.last().unwrap()) else { panic!("no reply") };
    postcard::from_bytes(reply).unwrap()
}

/// One screen in one tab.
pub struct Tab<S: Screen> {
    pub screen: S,
    pub cx: Context<S::Msg>,
    /// Jobs that have not answered. Cancelled ones stay, since a reply may be on its way.
    pub errands: Vec<Errand<S::Msg>>,
    timers: Vec<(f64, S::Msg)>,
    pub notices: Vec<String>,
    /// What the button of the latest notice sends.
    pub offer: Option<fn() -> S::Msg>,
    pub address: Option<Route>,
    pub gone_to: Option<Route>,
    pub safeguards: usize,
    language: Language,
}

impl<S: Screen> Tab<S> {
    pub fn open(disk: &Disk, open: impl FnOnce(&mut Context<S::Msg>) -> S) -> Self {
        thread_local! {
            static TABS: Cell<u64> = const { Cell::new(0) };
        }
        TABS.set(TABS.get() + 1);
        let now = Now { steady_ms: 0.0, unix_time: NOW + TABS.get(), utc_offset: 0 };
        let mut cx = Context::new(now, Settings::load(&disk.shelf()), disk.shelf(), TABS.get());
        let (errands, timers, notices, offer, address, gone_to, safeguards) = Default::default();
        let screen = open(&mut cx);
        let mut tab = Self {
            screen,
            cx,
            errands,
            timers,
            notices,
            offer,
            address,
            gone_to,
            safeguards,
            language: Language::English,
        };
        tab.perform();
        tab
    }

    pub fn send(&mut self, msg: S::Msg) -> &mut Self {
        self.screen.update(msg, &mut self.cx);
        self.perform()
    }

    pub fn follow(&mut self, change: Change<'_>) -> &mut Self {
        self.screen.follow(change, &mut self.cx);
        self.perform()
    }

    /// Hears of every key, as if another tab had written them all.
    pub fn catch_up(&mut self, disk: &Disk) -> &mut Self {
        disk.keys().iter().for_each(|key| _ = self.follow(Change::Stored(key)));
        self
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        change(&mut self.cx.settings);
        self.follow(Change::Settings)
    }

    /// Changes to the pseudo-language, which accents every letter.
    pub fn change_language(&mut self) -> &mut Self
    where
        S: Lasting,
    {
        self.language = Language::Pseudo;
        self.screen.reword(&mut self.cx);
        self.perform()
    }

    /// Lets the worker answer everything.
    pub fn work(&mut self) -> &mut Self {
        while !self.errands.is_empty() {
            self.answer(0);
        }
        self
    }

    /// Lets the worker answer one of the errands.
    pub fn answer(&mut self, index: usize) {
        let Errand { name, job, hear, .. } = self.errands.remove(index);
        messages_in(self.language, name, &job)
            .iter()
            .for_each(|message| _ = self.send(hear(Event::of(message))));
    }

    /// Lets time pass, and timers fire.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let until = self.cx.now.steady_ms + milliseconds as f64;
        while let Some(due) = self.timers.iter().position(|(at, _)| *at <= until) {
            let (at, msg) = self.timers.remove(due);
            self.cx.now.steady_ms = at;
            self.send(msg);
        }
        self.cx.now.steady_ms = until;
        self.cx.now.unix_time += milliseconds / 1000;
        self
    }

    fn perform(&mut self) -> &mut Self {
        for effect in self.cx.take_effects() {
            match effect {
                Effect::Start(errand) => self.errands.push(errand),
                Effect::After(delay, msg) => {
                    self.timers.push((self.cx.now.steady_ms + delay as f64, msg))
                }
                Effect::Go(route) | Effect::Redirect(route) => self.gone_to = Some(route),
                Effect::Address(route) => self.address = Some(route),
                Effect::Notify(notice) => self.notices.push(said(&notice.words)),
                Effect::Offer(notice, _, msg) => {
                    self.notices.push(said(&notice.words));
                    self.offer = Some(msg);
                }
                Effect::Dismiss(words) => self.notices.retain(|notice| *notice != said(&words)),
                Effect::LoadSettings => self.cx.settings = Settings::load(&self.cx.shelf),
                Effect::Safeguard => self.safeguards += 1,
                Effect::Cancel(_) => {}
            }
        }
        self
    }
}

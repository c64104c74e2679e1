//! QR codes, and all that a printed puzzle shows.

use std::fmt::Write;

use nonet_engine::game::Credits;
use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::logic::grade;
use nonet_engine::solve::Solver;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

use super::solve::only_solution;
use super::{Call, Job, Worker};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn serve(call: &Call<'_>) -> bool {
    call.answer::<DrawQr>() || call.answer::<Prepare>()
}

/// Draws a text's QR code, unless it is too long for one.
#[derive(Serialize, Deserialize)]
pub struct DrawQr(pub String);

/// A QR code as the outline of its dark modules, in a square of `side` units that includes its
/// border.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Qr {
    pub side: i32,
    pub path: String,
}

impl Job for DrawQr {
    const NAME: &'static str = "qr";
    type Progress = ();
    type Reply = Option<Qr>;

    fn run(self, _: &Worker<'_, ()>) -> Option<Qr> {
        Qr::of(&self.0)
    }
}

impl Qr {
    fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        Some(Self { side: code.size() + 2 * QUIET_ZONE, path })
    }
}

/// Readies puzzles, each with its link, for printing under these credits.
#[derive(Serialize, Deserialize)]
pub struct Prepare(pub Vec<(Puzzle, String)>, pub Credits);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Printable {
    pub puzzle: Puzzle,
    pub credits: Credits,
    pub code: Option<Qr>,
    /// Only a puzzle with one solution has these.
    pub solution: Option<Puzzle>,
    pub level: Option<Level>,
}

impl Job for Prepare {
    const NAME: &'static str = "prepare";
    type Progress = ();
    type Reply = Vec<Printable>;

    fn run(self, _: &Worker<'_, ()>) -> Vec<Printable> {
        let mut solver = Solver::new();
        let printable = |(puzzle, link): (Puzzle, String)| {
            let solution = only_solution(&mut solver, &puzzle);
            let level = solution.as_ref().and_then(|_| grade(&puzzle, Level::Extreme));
            Printable { puzzle, credits: self.1.clone(), code: Qr::of(&link), solution, level }
        };
        self.0.into_iter().map(printable).collect()
    }
}

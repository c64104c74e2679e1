use nonet_engine::format::{Entry, Format, write_line};
use nonet_engine::phrase;
use nonet_engine::rules::Rule;
use serde_json::json;

use crate::batch::{self, Out};
use crate::input::Input;
use crate::{Common, Status, boxes, words};

/// A picture starts with its height, so all of it is held at once.
const MOST_DRAWN: usize = 1_000_000;
/// Nothing is drawn until the input ends, and one with this many faults may never do so.
const MOST_UNREADABLE: usize = 1_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nonet convert collection.opensudoku
  nonet convert --to marks position.sdx
  nonet convert --to fpuzzles killers.txt
  echo 2x2:1e2b3e4 | nonet convert --to svg > puzzle.svg")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// line, grid, marks (a pencil-mark grid), sdk, sdm, hodoku, csv, sheet (cells with tabs
    /// between them), json, svg, fpuzzles or link. A variant's line is its link
    #[arg(long, value_name = "FORMAT", default_value = "line")]
    to: Format,
}

impl Args {
    pub fn run(&self, common: &Common) -> Status {
        let input = if self.to.keeps_progress() {
            self.input.with_candidates()
        } else {
            self.input.clone()
        };
        // Only these two keep a setter's drawings.
        let input = if matches!(self.to, Format::Link | Format::Svg) {
            input.with_any_rules()
        } else {
            input
        };
        let entries = match input.open(common.shape) {
            Ok(entries) => {
                entries.inspect(|entry| _ = entry.as_ref().inspect_err(|cause| words::warn(cause)))
            }
            Err(cause) => {
                words::complain(&cause);
                return Status::BadInput;
            }
        };
        if self.to == Format::Svg && !common.json {
            return batch::run([entries].into_iter(), common, || (), |(), all, out| draw(all, out));
        }
        batch::run(
            entries.enumerate(),
            common,
            || (),
            |(), (index, entry), out| {
                if !common.json {
                    let opening = if index == 0 { self.to.header() } else { self.to.separator() };
                    opening.lines().for_each(|line| out.line(line));
                }
                match entry {
                    Ok(entry) => self.write(&entry, common, out),
                    Err(cause) => self.refuse(&cause, common, out),
                }
            },
        )
    }

    fn write(&self, entry: &Entry, common: &Common, out: &mut Out) -> Status {
        let shape = entry.puzzle.shape();
        if !self.to.keeps_rules() && !entry.puzzle.rules().is_classic() {
            let cause = phrase!("command-rules-not-kept", format = self.to.id());
            out.warn(&cause);
            return self.refuse(&words::text(&cause), common, out);
        }
        if let Some(unknown) = entry.puzzle.rules().unknown() {
            out.warn(&unknown.cause());
        }
        let is_drawn_on = entry.puzzle.rules().list().iter().any(|it| matches!(it, Rule::Drawn(_)));
        if is_drawn_on && matches!(self.to, Format::Json | Format::Fpuzzles) {
            out.warn(&phrase!("command-drawings-not-kept", format = self.to.id()));
        }
        if let Some(doubt) = boxes::doubt(&entry.puzzle, common.shape) {
            out.warn(&doubt);
        }
        if common.json {
            let text = self.to.write(entry);
            let (puzzle, boxes) = (write_line(&entry.puzzle), shape.to_string());
            out.json(
                &json!({ "puzzle": puzzle, "box": boxes, "title": entry.title, "text": text }),
            );
            return Status::Done;
        }
        if common.shape.is_none()
            && !self.to.keeps_shape()
            && !shape.is_default()
            && entry.puzzle.rules().is_classic()
        {
            out.warn(&phrase!("command-boxes-not-kept", format = self.to.id(), boxes = shape));
        }
        match self.to {
            Format::Line => out.puzzle(&entry.puzzle),
            format => out.line(format.write(entry).trim_end_matches('\n')),
        }
        Status::Done
    }

    /// Where each puzzle takes a line, a bad one takes a line too.
    fn refuse(&self, cause: &str, common: &Common, out: &mut Out) -> Status {
        if common.json || matches!(self.to, Format::Json | Format::Fpuzzles) {
            out.json(&json!({ "error": cause }));
        } else if self.to.separator().is_empty() {
            out.line("invalid");
        }
        Status::BadInput
    }
}

/// Draws all the puzzles in one picture.
fn draw(entries: impl Iterator<Item = Result<Entry, String>>, out: &mut Out) -> Status {
    let (mut puzzles, mut drawn, mut unreadable) = (Vec::new(), 0, 0);
    for (entry, number) in entries.zip(1_u64..) {
        let Ok(entry) = entry else {
            unreadable += 1;
            if unreadable == MOST_UNREADABLE {
                words::complain(&phrase!("command-picture-unreadable", count = unreadable));
                break;
            }
            continue;
        };
        drawn += entry.puzzle.values().len();
        drawn += entry.marks.sets().iter().map(|digits| digits.len()).sum::<usize>();
        if drawn > MOST_DRAWN {
            words::complain(&phrase!("command-picture-too-large", most = MOST_DRAWN, number));
            return Status::BadInput;
        }
        puzzles.push(entry);
    }
    if !puzzles.is_empty() {
        out.line(Format::Svg.write_all(&puzzles).trim_end());
    }
    if unreadable == 0 { Status::Done } else { Status::BadInput }
}

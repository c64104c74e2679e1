use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};
use nonet_engine::format;
use nonet_engine::generate::{
    GenerateError, Generated, Method, Order, Progress, RatingRange, batch_seeds, daily_seed,
    generate, generate_rated, levels_under,
};
use nonet_engine::grid::{Level, Puzzle, Shape, Symmetry};
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::rate::Rater;
use nonet_engine::rules::{Kind, Mix};
use nonet_engine::words::Phrase;

use super::rate::json_object;
use crate::{Common, Status, batch, boxes, words};

const EXAMPLES: &str = "\
Examples:
  nonet generate --level hard --count 10
  nonet generate --size 16 --level easy --seed 7
  nonet generate --rating 8.3-8.6
  nonet generate --rules killer,diagonal --level hard
  nonet generate --nikoli --level expert
  nonet generate --technique x-wing
  nonet generate --from 1.....2..3.....4";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of rows, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    #[arg(help = rules_help())]
    #[arg(long, value_name = "R[,R…]", conflicts_with_all = ["rating", "method", "from", "nikoli"])]
    rules: Vec<Mix>,
    /// The exact level [default: medium, or that of --rating, --technique or --from]
    #[arg(long, ignore_case = true, value_parser = named(Level::ALL, Level::id))]
    level: Option<Level>,
    /// The range of the rating that `rate` prints, such as 8.3-8.6, 8.4 or 9+
    // A range that is typed with spaces arrives in pieces.
    #[arg(long, value_name = "MIN-MAX", num_args = 1..=3, allow_negative_numbers = true)]
    #[arg(action = clap::ArgAction::Set)]
    rating: Option<Vec<String>>,
    /// The number of puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// Make the puzzles that this number names [default: new ones each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make the puzzle of this day
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = seed_of_date, conflicts_with = "seed")]
    daily: Option<u64>,
    /// How to make them [default: dig]
    #[arg(long, ignore_case = true, value_parser = named(Method::ALL, Method::id))]
    method: Option<Method>,
    /// Disguise this puzzle line, keeping its size, level and symmetry
    #[arg(long, value_name = "LINE")]
    from: Option<String>,
    /// The symmetry of the clues [default: rotational]
    #[arg(long, ignore_case = true, value_parser = named(Symmetry::ALL, Symmetry::id))]
    symmetry: Option<Symmetry>,
    /// The most clues that a puzzle may have
    #[arg(long, value_name = "N")]
    max_clues: Option<usize>,
    /// A technique that the solution must use, with nothing harder before it
    #[arg(long, value_name = "ID", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = named(Technique::ALL, Technique::id))]
    technique: Option<Technique>,
    /// Nikoli style: 9x9, rotational, with at most 30 clues
    #[arg(long, conflicts_with_all = ["symmetry", "max_clues"])]
    nikoli: bool,
}

/// Why there is no order, and the exit status for that.
type Refusal = (Phrase, Status);

impl Args {
    pub fn run(&self, common: &Common) -> Status {
        let rating = self.rating().map_err(bad_usage);
        let (order, rating) = match rating.and_then(|it| Ok((self.order(it, common)?, it))) {
            Ok(wanted) => wanted,
            Err((cause, status)) => {
                words::complain(&cause);
                return status;
            }
        };
        let seed = self.seed.or(self.daily).unwrap_or_else(fresh_seed);
        let make = |seed, progress: &mut dyn FnMut(Progress)| match rating {
            Some(range) => generate_rated(&order, range, seed, progress),
            None => generate(&order, seed, progress),
        };
        let spinner = spinner();
        let is_shown = !spinner.is_hidden();
        // The first is made alone, so that a hopeless order spends one budget and not many.
        let first = make(seed, &mut |progress| {
            if is_shown {
                spinner.set_message(words::text(&progress_note(progress)));
            }
        });
        spinner.finish_and_clear();
        let first = match first {
            Ok(first) => first,
            Err(cause) => {
                words::complain(&cause.phrase());
                return Status::Failed;
            }
        };
        let jobs = batch_seeds(seed).take(self.count).enumerate();
        batch::run(jobs, common, Rater::new, |rater, (place, seed), out| {
            let mut report = |progress: Progress| {
                if is_shown && progress.nearest.is_some() {
                    out.progress(progress_note(progress));
                }
            };
            let made = if place == 0 { Ok(first.clone()) } else { make(seed, &mut report) };
            match made {
                Ok(Generated { puzzle, solution, .. }) if common.json => {
                    let mut object = json_object(&puzzle, &rater.rate(&puzzle));
                    object.insert("solution".to_owned(), solution.to_string().into());
                    out.json(&object);
                }
                Ok(made) => out.puzzle(&made.puzzle),
                Err(cause) => {
                    out.warn(&cause.phrase());
                    return Status::Failed;
                }
            }
            Status::Done
        })
    }

    fn order(&self, rating: Option<RatingRange>, common: &Common) -> Result<Order, Refusal> {
        let shape = self.shape(common).map_err(bad_usage)?;
        let mut order = match &self.from {
            Some(line) => {
                let bad_source = |cause: Phrase| phrase!("command-bad-source", cause);
                if format::read_link(line.trim()).is_ok_and(|it| !it.puzzle.rules().is_classic()) {
                    return Err((bad_source(GenerateError::OnlyClassic.phrase()), Status::Failed));
                }
                let source = Puzzle::from_line(line.trim(), shape);
                let source = source.map_err(|cause| bad_usage(bad_source(cause.phrase())))?;
                Order::disguising(&source).map_err(|cause| {
                    let cause =
                        boxes::doubt(&source, common.shape).unwrap_or(cause.phrase_about(&source));
                    (bad_source(cause), Status::Failed)
                })?
            }
            None => {
                let shape = shape.unwrap_or_default();
                let has_medium = levels_under(self.rules(), shape).contains(&Level::Medium);
                match self.technique {
                    Some(technique) => Order::practising(shape, technique),
                    None => {
                        Order::new(shape, if has_medium { Level::Medium } else { Level::Beginner })
                    }
                }
            }
        };
        if let (Some(range), None) = (rating, &order.from) {
            let least = self.technique.map_or(Level::Beginner, |_| order.level);
            order.level = range.level(order.shape).max(least);
        }
        order.rules = self.rules();
        order.level = self.level.unwrap_or(order.level);
        order.method = self.method.unwrap_or(order.method);
        order.symmetry = self.symmetry.unwrap_or(order.symmetry);
        (order.max_clues, order.technique) = (self.max_clues, self.technique);
        if order.from.is_some() && order.method != Method::Transform {
            return Err(bad_usage(phrase!("command-source-needs-transform")));
        }
        if self.nikoli {
            if order.shape != Shape::CLASSIC {
                return Err(bad_usage(phrase!("command-nikoli-size")));
            }
            (order.symmetry, order.max_clues) = (Symmetry::Rotational, Some(Order::NIKOLI_CLUES));
        }
        Ok(order)
    }

    /// Those asked for, and any that the technique needs.
    fn rules(&self) -> Mix {
        let asked = self.rules.iter().flat_map(|mix| mix.kinds());
        asked.chain(self.technique.and_then(Technique::variant)).collect()
    }

    fn rating(&self) -> Result<Option<RatingRange>, Phrase> {
        let Some(text) = self.rating.as_ref().map(|pieces| pieces.join(" ")) else {
            return Ok(None);
        };
        match text.parse::<RatingRange>() {
            Err(cause) => Err(phrase!("command-bad-rating", text, cause = cause.phrase())),
            Ok(_) if self.daily.is_some() => Err(phrase!("command-daily-rating")),
            Ok(range) => Ok(Some(range)),
        }
    }

    fn shape(&self, common: &Common) -> Result<Option<Shape>, Phrase> {
        match (self.size, common.shape) {
            (Some(size), Some(shape)) if shape.size() != size => {
                Err(phrase!("command-other-size", boxes = shape, size = shape.size(), asked = size))
            }
            (Some(size), None) if self.rules().has(Kind::Jigsaw) => {
                Shape::for_regions(size).map(Some).map_err(|cause| cause.phrase())
            }
            (Some(size), None) => Shape::for_size(size).map(Some).map_err(|cause| cause.phrase()),
            (_, shape) => Ok(shape),
        }
    }
}

fn rules_help() -> String {
    let mut ids: Vec<_> = Kind::TO_ORDER.iter().map(|kind| kind.id()).collect();
    let last = ids.pop().unwrap_or_default();
    format!("Make variants: any of {} and {last}", ids.join(", "))
}

fn progress_note(Progress { attempt, clues, nearest, .. }: Progress) -> Phrase {
    match nearest {
        Some(nearest) => phrase!("command-attempt-rated", attempt, nearest = nearest.to_string()),
        None => phrase!("command-attempt", attempt, clues),
    }
}

fn bad_usage(cause: Phrase) -> Refusal {
    (cause, Status::BadInput)
}

/// Reads one of `choices` by its id, and lists them all in help and completions.
fn named<T: Copy + Send + Sync>(
    choices: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| id(choice))).try_map(move |name| {
        let mut choices = choices.iter().copied();
        choices.find(|&choice| id(choice).eq_ignore_ascii_case(&name)).ok_or("unknown name")
    })
}

fn seed_of_date(date: &str) -> Result<u64, String> {
    let numbers: Result<Vec<u32>, _> = date.split('-').map(str::parse).collect();
    let Ok(&[year @ 1000..=9999, month @ 1..=12, day]) = numbers.as_deref() else {
        return Err(words::text(&phrase!("command-date-syntax")));
    };
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    (1..=days)
        .contains(&day)
        .then(|| daily_seed(year, month, day))
        .ok_or_else(|| words::text(&phrase!("command-no-such-day")))
}

/// A seed that no other run has.
pub(super) fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(std::process::id()))
}

/// Shows on standard error, if that is a terminal, that work is going on.
fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(120));
    }
    spinner
}

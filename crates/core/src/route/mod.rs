//! The links of the app. Everything follows the `#`, so no puzzle reaches a server.

mod query;

use nonet_engine::format::{Address, Link, MAX_LINK_BYTES};
use nonet_engine::game::{Credits, Game, Save};
use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::rules::Mix;
use nonet_engine::words::Phrase;

use self::query::Query;
use crate::day::Day;
use crate::jobs::generate::Make;
use crate::storage::is_finished;

/// A screen, and what it opens with.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// A particular game, or else the last one played.
    Play(Option<GameLink>),
    /// The puzzle of a day, or else of today, at a level and under some rules.
    Daily(Level, Option<Day>, Mix),
    /// The days' puzzles, at the month of a day or else of today.
    Calendar(Option<Day>),
    /// One of this device's games of a puzzle, move by move.
    Replay(Puzzle, u32),
    Solve(Option<Credited>),
    /// The setter, at the draft of a puzzle or else at the last.
    Set(Option<Credited>),
    /// The puzzle that an order and its seed give, or else the last one made.
    Generate(Option<Make>),
    Library,
    /// The lesson on the technique with this id, or else the course.
    Learn(Option<String>),
    /// The course's first lesson.
    Rules,
    /// Drills on the technique with this id.
    Practise(String),
    /// At the term with this id, or else at the top.
    Glossary(Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameLink {
    pub puzzle: Puzzle,
    /// Someone's progress, still encoded.
    pub progress: Option<String>,
    /// Which of this device's games of the puzzle.
    pub copy: Option<u32>,
    pub credits: Credits,
}

/// A puzzle, with any title and author that it came with.
#[derive(Clone, Debug, PartialEq)]
pub struct Credited {
    pub puzzle: Puzzle,
    pub credits: Credits,
}

impl From<Puzzle> for Credited {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, credits: Credits::default() }
    }
}

impl Credited {
    fn hash(&self, path: &str) -> String {
        let hash = format!("#/{path}?{}", Link::subject(&self.puzzle));
        if self.credits.is_empty() { hash } else { hash + "&n=" + &self.credits.encode() }
    }
}

impl GameLink {
    fn of(puzzle: Puzzle) -> Self {
        Self { puzzle, progress: None, copy: None, credits: Credits::default() }
    }

    /// The board that it carries, without any progress that cannot be read.
    pub fn game(&self) -> Game {
        let read = |text: &String| Save::decode_progress(self.puzzle.clone(), text).ok();
        let save = self.progress.as_ref().and_then(read);
        save.map_or_else(|| Game::new(self.puzzle.clone()), |save| save.game)
    }
}

impl Route {
    /// Plays `puzzle`, resuming it if it is saved.
    pub fn play(puzzle: Puzzle) -> Self {
        Self::Play(Some(GameLink::of(puzzle)))
    }

    /// The same, with a title and an author for the game that it plays.
    #[must_use]
    pub fn credited(mut self, credits: Credits) -> Self {
        if let Self::Play(Some(link)) = &mut self {
            link.credits = credits;
        }
        self
    }

    /// Plays from the board and clock of `save`, beside any game of its puzzle that is saved.
    /// A link cannot tell guesses from entries, so it leaves out a what-if.
    pub fn with_progress(save: &Save) -> Self {
        let mut meant = save.clone();
        meant.game.end_what_if(is_finished(&save.game));
        let (puzzle, progress) = (save.game.puzzle().clone(), Some(meant.encode_progress()));
        Self::Play(Some(GameLink { progress, ..GameLink::of(puzzle) }))
            .credited(save.credits.clone())
    }

    /// Resumes one particular game of `puzzle` on this device.
    pub fn saved_game(puzzle: Puzzle, copy: u32) -> Self {
        Self::Play(Some(GameLink { copy: Some(copy), ..GameLink::of(puzzle) }))
    }

    /// The game that it names, if it does.
    pub fn game_link(self) -> Option<GameLink> {
        if let Self::Play(link) = self { link } else { None }
    }

    /// The lesson on `technique`.
    pub fn lesson(technique: Technique) -> Self {
        Self::Learn(Some(technique.id().to_owned()))
    }

    /// Drills on `technique`.
    pub fn drill(technique: Technique) -> Self {
        Self::Practise(technique.id().to_owned())
    }

    /// Reads the part of a link from the `#`, or says what is wrong with it.
    pub fn parse(hash: &str) -> Result<Self, Phrase> {
        if hash.len() > MAX_LINK_BYTES {
            return Err(phrase!("link-too-long", kilobytes = MAX_LINK_BYTES / 1000));
        }
        let address = Address::new(hash);
        let (query, (path, rules)) = (Query(&address), parted_from_rules(address.path())?);
        let game = |Link { puzzle, progress, credits, .. }| GameLink {
            puzzle,
            progress,
            copy: address.text("g").and_then(|copy| copy.parse().ok()),
            credits,
        };
        let credited = |Link { puzzle, credits, .. }| Credited { puzzle, credits };
        Ok(match path {
            "" | "play" => Self::Play(address.link()?.map(game)),
            "variant" => {
                Self::Play(Some(game(address.link()?.ok_or(phrase!("link-no-value", name = "v"))?)))
            }
            "daily" => match (query.value("level")?, query.value("date")?) {
                (Some(level), day) => Self::Daily(level, day, rules),
                (None, day @ Some(_)) => Self::Daily(Level::Easy, day, rules),
                (None, None) => Self::Calendar(query.value("around")?),
            },
            "replay" => {
                let puzzle =
                    address.subject()?.ok_or_else(|| phrase!("link-no-value", name = "p"))?;
                Self::Replay(puzzle, query.value("g")?.unwrap_or_default())
            }
            "solve" => Self::Solve(address.link()?.map(credited)),
            "set" => Self::Set(address.link()?.map(credited)),
            "generate" => Self::Generate(query.order(rules)?),
            "library" => Self::Library,
            "learn" | "practise" => Self::Learn(None),
            "learn/rules" => Self::Rules,
            "glossary" => Self::Glossary(None),
            path => match path.split_once('/') {
                Some(("learn", technique)) => Self::Learn(Some(technique.to_owned())),
                Some(("practise", technique)) => Self::Practise(technique.to_owned()),
                Some(("glossary", term)) => Self::Glossary(Some(term.to_owned())),
                _ => return Err(phrase!("link-no-screen")),
            },
        })
    }

    /// The part of the link from the `#`.
    pub fn hash(&self) -> String {
        match self {
            Self::Play(None) => "#/play".to_owned(),
            Self::Play(Some(GameLink { puzzle, progress, copy, credits })) => {
                let mut link = Link::to(puzzle.clone());
                (link.progress, link.credits) = (progress.clone(), credits.clone());
                format!("{link}{}", copy.map(|copy| format!("&g={copy}")).unwrap_or_default())
            }
            Self::Daily(level, day, rules) => {
                let date = day.map(|day| format!("&date={day}")).unwrap_or_default();
                format!("#/daily{}?level={level}{date}", rules_in_path(*rules))
            }
            Self::Calendar(None) => "#/daily".to_owned(),
            Self::Calendar(Some(day)) => format!("#/daily?around={day}"),
            Self::Replay(puzzle, copy) => format!("#/replay?{}&g={copy}", Link::subject(puzzle)),
            Self::Solve(None) => "#/solve".to_owned(),
            Self::Solve(Some(link)) => link.hash("solve"),
            Self::Set(None) => "#/set".to_owned(),
            Self::Set(Some(link)) => link.hash("set"),
            Self::Generate(None) => "#/generate".to_owned(),
            Self::Generate(Some(make)) => {
                format!("#/generate{}?{}", rules_in_path(make.order.rules), query::of_order(make))
            }
            Self::Library => "#/library".to_owned(),
            Self::Learn(None) => "#/learn".to_owned(),
            Self::Learn(Some(technique)) => format!("#/learn/{technique}"),
            Self::Rules => "#/learn/rules".to_owned(),
            Self::Practise(technique) => format!("#/practise/{technique}"),
            Self::Glossary(None) => "#/glossary".to_owned(),
            Self::Glossary(Some(term)) => format!("#/glossary/{term}"),
        }
    }

    /// The whole link, to give to someone else, from a page whose address is `here`.
    pub fn url(&self, here: &str) -> String {
        let mut url = here.split(['#', '?']).next().unwrap_or_default().to_owned() + &self.hash();
        // Chat apps take dots at the end of a link for punctuation, and cut them off.
        if let Self::Play(Some(GameLink { puzzle, .. }))
        | Self::Solve(Some(Credited { puzzle, .. })) = self
            && url.ends_with('.')
        {
            url += &format!("&box={}", puzzle.shape());
        }
        url
    }
}

/// A variant's links have paths of their own. A page from before the variants would ignore a
/// parameter, and give a classic.
fn rules_in_path(rules: Mix) -> String {
    if rules == Mix::CLASSIC { String::new() } else { format!("/{rules}") }
}

fn parted_from_rules(path: &str) -> Result<(&str, Mix), Phrase> {
    let Some((screen @ ("daily" | "generate"), text)) = path.split_once('/') else {
        return Ok((path, Mix::CLASSIC));
    };
    Ok((screen, text.parse().map_err(|_| phrase!("link-bad-value", name = "rules", text))?))
}

#[cfg(test)]
mod tests {
    use nonet_engine::generate::{Method, Order};
    use nonet_engine::grid::Symmetry;

    use super::*;
    use crate::testing::{SMALL, TALL, puzzle, said};

    fn order() -> Make {
        let mut order = Order::new("3x2".parse().unwrap(), Level::Hard);
        (order.method, order.symmetry) = (Method::Transform, Symmetry::Mirror);
        (order.max_clues, order.technique) = (Some(20), Some(Technique::HiddenPair));
        order.from = puzzle(TALL).with_shape(order.shape);
        Make { order, rating: "2.6+".parse().ok(), seed: u64::MAX }
    }

    #[test]
    fn a_sentences_punctuation_after_any_link_changes_nothing() {
        let progress = Save::new(Game::new(puzzle(SMALL)));
        for route in [
            Route::play(puzzle(SMALL)),
            Route::play(puzzle("1...............")),
            Route::Solve(order().order.from.map(Credited::from)),
            Route::saved_game(puzzle(SMALL), 3),
            Route::with_progress(&progress),
            Route::Generate(Some(order())),
            Route::Library,
            Route::lesson(Technique::XWing),
        ] {
            for tail in [".", ")", ").", ".)", "...", ",", "!?", "%22", "%3E", "]", "。", "…"] {
                assert_eq!(Route::parse(&(route.hash() + tail)).as_ref(), Ok(&route), "{tail}");
            }
        }
    }

    #[test]
    fn an_order_that_is_cut_short_never_opens_as_another() {
        let hash = Route::Generate(Some(order())).hash();
        for length in "#/generate?size=".len()..hash.len() {
            assert!(Route::parse(&hash[..length]).is_err(), "{}", &hash[..length]);
        }
    }

    #[test]
    fn every_route_reads_back() {
        let puzzle = Puzzle::empty("3x2".parse().unwrap());
        let link = GameLink {
            puzzle: puzzle.clone(),
            progress: Some("1.abc".into()),
            copy: Some(2),
            credits: Credits::new("A & b?", "数"),
        };
        let credited = Credited { puzzle: puzzle.clone(), credits: link.credits.clone() };
        for route in [
            Route::Play(None),
            Route::Play(Some(link)),
            Route::Daily(Level::Hard, None, Mix::CLASSIC),
            Route::Daily(Level::Hard, None, "killer".parse().unwrap()),
            Route::play(crate::testing::killer()),
            Route::Solve(Some(crate::testing::killer().into())),
            Route::Solve(Some(credited.clone())),
            Route::Set(Some(credited)),
            Route::Replay(crate::testing::killer(), 2),
            Route::parse("#/generate/killer,jigsaw?size=5&seed=1&level=easy").unwrap(),
            Route::Daily(Level::Easy, "2027-03-09".parse().ok(), Mix::CLASSIC),
            Route::Calendar(None),
            Route::Calendar("2027-03-09".parse().ok()),
            Route::Replay(puzzle.clone(), 2),
            Route::Solve(None),
            Route::Set(None),
            Route::Set(Some(puzzle.clone().into())),
            Route::Solve(Some(puzzle.into())),
            Route::Generate(None),
            Route::Generate(Some(order())),
            Route::Library,
            Route::Learn(None),
            Route::Learn(Some("x-wing".into())),
            Route::Rules,
            Route::drill(Technique::XWing),
            Route::Glossary(None),
            Route::Glossary(Some("pivot".into())),
        ] {
            assert_eq!(Route::parse(&route.hash()), Ok(route));
        }
    }

    #[test]
    fn escapes_zeros_and_unknown_parameters_change_nothing() {
        let plain = Route::parse("#/play?p=1.....2..3.....4");
        assert!(plain.is_ok());
        assert_eq!(Route::parse("#/play?from=mail&p=1%2E0000200300000%34%20"), plain);
    }

    #[test]
    fn a_shared_link_keeps_the_pages_path_and_never_ends_in_a_dot() {
        let url = Route::play("1...............".parse().unwrap()).url("https://a.test/b/?c#/d");
        assert_eq!(url, "https://a.test/b/#/play?p=1...............&box=2x2");
    }

    #[test]
    fn a_broken_link_names_its_cause() {
        for (hash, cause) in [
            (format!("#/play?p={:.<70}", 9), "70 cells found, 81 needed"),
            (format!("#/play?p={:.<100}", "G"), "100 cells found, 256 needed"),
            (format!("#/play?p={:.<30}", 6), "30 cells found, 36 needed"),
            (format!("#/play?p={:.<50}", 7), "stops after 50 of its cells"),
            ("#/generate?seed=1&level=hardest".into(), "“hardest” is not a possible level"),
            ("#/solve?p=1.....2..3....!4".into(), "row 4, column 3 holds \"!\""),
            ("#/play?p=1.....2..3.....4&box=1x4".into(), "boxes of 1x4"),
            ("#/daily?level=easy&date=2027-02-30".into(), "“2027-02-30” is not a possible date"),
            ("#/plya".into(), "no screen"),
            (format!("#/play?p={}", "1".repeat(70_000)), "64 kB"),
        ] {
            assert!(said(&Route::parse(&hash).unwrap_err()).contains(cause), "{cause}");
        }
    }
}

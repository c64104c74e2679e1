//! The links of the app. Everything follows the `#`, so no puzzle reaches a server.

use nonet_engine::format::MAX_LINK_BYTES;
use nonet_engine::game::{Game, Save};
use nonet_engine::grid::{Puzzle, Shape};
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::Phrase;
use percent_encoding::percent_decode_str;

/// A screen, and what it opens with.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// A particular game, or else the last one played.
    Play(Option<GameLink>),
    Solve(Option<Puzzle>),
    Generate,
    Library,
    /// The lesson on the technique with this id, or else the list of them.
    Learn(Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameLink {
    pub puzzle: Puzzle,
    /// Someone's progress, still encoded.
    pub progress: Option<String>,
    /// Which of this device's games of the puzzle, when it has several.
    pub copy: Option<u32>,
}

impl GameLink {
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
        Self::Play(Some(GameLink { puzzle, progress: None, copy: None }))
    }

    /// Plays from the board and clock of `save`, beside any game of its puzzle that is saved.
    pub fn with_progress(save: &Save) -> Self {
        let (puzzle, progress) = (save.game.puzzle().clone(), Some(save.encode_progress()));
        Self::Play(Some(GameLink { puzzle, progress, copy: None }))
    }

    /// Resumes one particular game of `puzzle` on this device.
    pub fn saved_game(puzzle: Puzzle, copy: u32) -> Self {
        Self::Play(Some(GameLink { puzzle, progress: None, copy: Some(copy) }))
    }

    /// The game that it names, if it does.
    pub fn game_link(self) -> Option<GameLink> {
        if let Self::Play(link) = self { link } else { None }
    }

    /// The lesson on `technique`.
    pub fn lesson(technique: Technique) -> Self {
        Self::Learn(Some(technique.id().to_owned()))
    }

    /// Reads the part of a link from the `#`, or says what is wrong with it.
    pub fn parse(hash: &str) -> Result<Self, Phrase> {
        if hash.len() > MAX_LINK_BYTES {
            return Err(phrase!("link-too-long", kilobytes = MAX_LINK_BYTES / 1000));
        }
        let hash = percent_decode_str(hash.trim_start_matches('#')).decode_utf8_lossy();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let parameter = |name: &str| {
            query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
        };
        let puzzle = || {
            let shape = parameter("box").map(str::parse::<Shape>).transpose();
            let shape = shape.map_err(|error| error.phrase())?;
            let puzzle = parameter("p").map(|line| Puzzle::from_line(line.trim(), shape));
            puzzle.transpose().map_err(|error| error.phrase())
        };
        Ok(match path.trim_matches('/') {
            "" | "play" => Self::Play(puzzle()?.map(|puzzle| GameLink {
                puzzle,
                progress: parameter("s").map(str::to_owned),
                copy: parameter("g").and_then(|copy| copy.parse().ok()),
            })),
            "solve" => Self::Solve(puzzle()?),
            "generate" => Self::Generate,
            "library" => Self::Library,
            "learn" => Self::Learn(None),
            path => match path.strip_prefix("learn/") {
                Some(technique) => Self::Learn(Some(technique.to_owned())),
                None => return Err(phrase!("link-no-screen")),
            },
        })
    }

    /// The part of the link from the `#`.
    pub fn hash(&self) -> String {
        match self {
            Self::Play(None) => "#/play".to_owned(),
            Self::Play(Some(GameLink { puzzle, progress, copy })) => {
                let progress = progress.as_ref().map(|text| format!("&s={text}"));
                let copy = copy.map(|copy| format!("&g={copy}"));
                let (progress, copy) = (progress.unwrap_or_default(), copy.unwrap_or_default());
                format!("#/play?{}{progress}{copy}", puzzle_query(puzzle))
            }
            Self::Solve(None) => "#/solve".to_owned(),
            Self::Solve(Some(puzzle)) => format!("#/solve?{}", puzzle_query(puzzle)),
            Self::Generate => "#/generate".to_owned(),
            Self::Library => "#/library".to_owned(),
            Self::Learn(None) => "#/learn".to_owned(),
            Self::Learn(Some(technique)) => format!("#/learn/{technique}"),
        }
    }

    /// The whole link, to give to someone else, from a page whose address is `here`.
    pub fn url(&self, here: &str) -> String {
        let mut url = here.split(['#', '?']).next().unwrap_or_default().to_owned() + &self.hash();
        // Chat apps take dots at the end of a link for punctuation, and cut them off.
        if let Self::Play(Some(GameLink { puzzle, .. })) | Self::Solve(Some(puzzle)) = self
            && url.ends_with('.')
        {
            url += &format!("&box={}", puzzle.shape());
        }
        url
    }
}

fn puzzle_query(puzzle: &Puzzle) -> String {
    match puzzle.shape() {
        shape if shape.is_default() => format!("p={puzzle}"),
        shape => format!("p={puzzle}&box={shape}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::said;

    #[test]
    fn every_route_reads_back() {
        let puzzle = Puzzle::empty("3x2".parse().unwrap());
        let link =
            GameLink { puzzle: puzzle.clone(), progress: Some("1.abc".into()), copy: Some(2) };
        for route in [
            Route::Play(None),
            Route::Play(Some(link)),
            Route::Solve(None),
            Route::Solve(Some(puzzle)),
            Route::Generate,
            Route::Library,
            Route::Learn(None),
            Route::Learn(Some("x-wing".into())),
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
            (format!("#/play?p={}", ".".repeat(70)), "70 cells found, 81 needed"),
            ("#/solve?p=1.....2..3....!4".into(), "row 4, column 3 holds \"!\""),
            ("#/play?p=1.....2..3.....4&box=1x4".into(), "boxes of 1x4"),
            ("#/plya".into(), "no screen"),
            (format!("#/play?p={}", "1".repeat(70_000)), "64 kB"),
        ] {
            assert!(said(&Route::parse(&hash).unwrap_err()).contains(cause), "{cause}");
        }
    }
}

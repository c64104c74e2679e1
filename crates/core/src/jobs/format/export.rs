//! Writes a game in a format, with its solution if that is wanted.

use nonet_engine::format::{self, Entry, Format};
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::solve::{Solver, Verdict};
use nonet_engine::words::{Phrase, Sentence};
use serde::{Deserialize, Serialize};

use crate::jobs::{Job, Voice, Worker};
use crate::symbols::Symbols;

/// Writes the game that a link of the app opens.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub link: String,
    pub format: Format,
    /// For a picture. Text is for other programs, which know only digits.
    pub symbols: Symbols,
    /// Adds the solution, as a second grid.
    pub with_solution: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Written {
    pub text: String,
    /// Why the solution is not in it, if it was asked for.
    pub problem: Option<Sentence>,
}

impl Job for Export {
    const NAME: &'static str = "export";
    type Progress = ();
    type Reply = Written;

    fn run(self, worker: &Worker<'_, ()>) -> Written {
        let Ok(entry) = format::read_link(&self.link) else { return Written::default() };
        let solution = self.with_solution.then(|| self.solution(&entry.puzzle, worker.voice));
        let (solution, problem) = match solution.transpose() {
            Ok(solution) => (solution, None),
            Err(problem) => (None, Some(worker.voice.say(&problem))),
        };
        let symbols = self.symbols.under(entry.puzzle.rules());
        let entries: Vec<Entry> = [entry].into_iter().chain(solution).collect();
        let text = match self.format {
            Format::Svg => format::write_svg(&entries, &|digit| symbols.sign(digit)),
            format => format.write_all(&entries),
        };
        Written { text, problem }
    }
}

impl Export {
    fn solution(&self, puzzle: &Puzzle, voice: Voice) -> Result<Entry, Phrase> {
        let solution = match Solver::new().judge(puzzle) {
            Verdict::Unique(solution) => solution,
            Verdict::Many(..) => return Err(phrase!("solve-many")),
            Verdict::NoSolution => return Err(phrase!("solve-none")),
            Verdict::GaveUp => return Err(phrase!("solve-undecided")),
        };
        // A picture tells the givens from the rest. In text, the solution is simply a full grid.
        let mut entry =
            Entry::from(if self.format == Format::Svg { puzzle } else { &solution }.clone());
        entry.entries = solution.clues().filter(|it| entry.puzzle[it.cell].is_none()).collect();
        entry.title = voice.say(&phrase!("export-solution-title")).to_string();
        Ok(entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::route::Route;
    use crate::testing::{SMALL, puzzle, run};

    fn export(line: &str, format: Format, symbols: Symbols) -> Written {
        run(&Export {
            link: Route::play(puzzle(line)).hash(),
            format,
            symbols,
            with_solution: true,
        })
    }

    #[test]
    fn the_solution_goes_into_every_format_and_reads_back_or_its_lack_is_explained() {
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Svg) {
            let lines = |text: &str| -> Vec<_> {
                let read = format::read(text.as_bytes(), None);
                read.into_iter().map(|it| it.unwrap().puzzle.to_string()).collect()
            };
            let text = export(SMALL, format, Symbols::Letters).text;
            let rest = text.strip_prefix(&format.write_all(&[puzzle(SMALL).into()])).unwrap();
            // The reader passes over a solution that follows its puzzle.
            assert_eq!(
                [&lines(&text)[0], &lines(rest)[0]],
                [SMALL, "1243342143122134"],
                "{format}"
            );
        }
        let Written { text, problem } = export("1...............", Format::Line, Symbols::Digits);
        assert_eq!(
            [text, problem.unwrap().to_string()],
            ["1...............\n", "It has more than one solution."]
        );
    }

    #[test]
    fn a_picture_has_the_chosen_symbols() {
        let count =
            |symbols, part: &str| export(SMALL, Format::Svg, symbols).text.matches(part).count();
        assert_eq!(
            [count(Symbols::Letters, ">D</text>"), count(Symbols::Letters, ">4</text>")],
            [5, 0]
        );
        assert_eq!(count(Symbols::Shapes, " scale("), 20);
    }
}

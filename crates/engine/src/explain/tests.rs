use super::*;
use crate::generate::{Order, Practice, generate, practice};
use crate::grid::{Candidate, Cell, Digit, Level, Position, Puzzle, Shape};
use crate::logic::{Options, all_steps, next_step, path};
use crate::proof::{Proof, Step, Technique, Uniqueness};
use crate::words::{Catalogue, Span, Term};

fn figures(explanation: &Explanation, role: Role) -> impl Iterator<Item = &Figure> {
    explanation.diagram.elements.iter().filter(move |it| it.role == role).map(|it| &it.figure)
}

fn candidates(explanation: &Explanation, role: Role) -> Vec<Candidate> {
    let mut drawn =
        crate::sort::distinct(figures(explanation, role).flat_map(|figure| match figure {
            Figure::Candidates(candidates) => candidates.clone(),
            Figure::Digit(candidate) => vec![*candidate],
            _ => Vec::new(),
        }));
    drawn.sort_unstable();
    drawn
}

/// What must hold of any explanation, whatever its technique.
fn assert_faithful(position: &Position, step: &Step) {
    let explanation = Narrator::new(position.shape()).explain(position, step);
    let text = format!("{} {}", explanation.nudge, explanation.text());
    for flaw in ["{", "}", "  ", " .", " ,", "..", "()"] {
        assert!(!text.contains(flaw), "{flaw:?} in {text}");
    }
    assert!(explanation.lines.iter().all(|line| line.text.ends_with('.')), "{text}");
    assert!(!explanation.region.is_empty(), "{text}");
    for effect in step.placements.iter().chain(&step.eliminations) {
        assert!(text.contains(&position.shape().cell_name(effect.cell)), "{effect:?} in {text}");
    }
    assert_eq!(candidates(&explanation, Role::Eliminated), step.eliminations, "{text}");
    assert_eq!(candidates(&explanation, Role::Placed), step.placements, "{text}");
    let Diagram { elements, legend, .. } = &explanation.diagram;
    for Element { role, figure, lines, .. } in elements {
        assert!(!lines.is_empty() && lines.end <= explanation.lines.len(), "{text}");
        assert!(matches!(role, Role::Set(_)) || legend.iter().any(|(known, _)| known == role));
        let open = |all: &[Candidate]| !all.is_empty() && all.iter().all(|&it| position.has(it));
        match figure {
            Figure::Candidates(all) => assert!(open(all), "{text}"),
            Figure::Link(from, to) => assert!(open(from) && open(to), "{text}"),
            _ => {}
        }
    }
}

#[test]
fn every_step_on_offer_along_hard_paths_is_told_and_drawn_faithfully() {
    let mut met = Vec::new();
    for (size, level, seed) in [(6, Level::Hard, 1), (9, Level::Extreme, 2), (9, Level::Extreme, 3)]
    {
        let order = Order::new(Shape::for_size(size).unwrap(), level);
        let mut position =
            Position::new(&generate(&order, seed, &mut |_| {}).unwrap().puzzle).unwrap();
        let options = Options::new(Uniqueness::Known);
        let (_, quick) = Technique::ALL.split_last().unwrap();
        while let Ok(next) = next_step(&position, &options) {
            assert_faithful(&position, &next);
            met.push(next.technique);
            if next.level >= Level::Expert {
                for step in all_steps(&position, &options.clone().only(quick)).steps {
                    assert_faithful(&position, &step);
                    met.push(step.technique);
                }
            }
            next.apply(&mut position);
        }
    }
    assert!(crate::sort::distinct(met).len() >= 30);
}

#[test]
fn every_technique_has_an_example_that_is_told_and_drawn_faithfully() {
    for &technique in Technique::ALL {
        let example = practice(technique, 1, &mut |_| {}).unwrap();
        assert_faithful(&example.position, &example.step);
    }
}

#[test]
fn a_long_net_is_told_as_lemmas_that_are_each_proved_once_before_they_are_used() {
    let number_after = |word: &str, text: &str| -> Vec<usize> {
        let digits = |rest: &str| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
        text.split(word).skip(1).filter_map(digits).collect()
    };
    let mut kinds = Vec::new();
    for seed in 0..3 {
        let Practice { mut position, .. } =
            practice(Technique::NestedForcingNet, seed, &mut |_| {}).unwrap();
        for step in path(&position, &Options::new(Uniqueness::Known)).steps {
            assert_faithful(&position, &step);
            let lines = Narrator::new(position.shape()).explain(&position, &step).lines;
            let mut proved = 0;
            for (line, next) in lines.iter().zip(&lines[1..]) {
                assert!(number_after("lemma ", &line.text).iter().all(|&cited| cited <= proved));
                if line.text.starts_with("Lemma") && !line.text.contains("here too") {
                    proved += 1;
                    assert_eq!(
                        (number_after("Lemma ", &line.text), next.depth),
                        (vec![proved], line.depth + 1)
                    );
                    kinds.push(line.text.contains("must be"));
                }
            }
            step.apply(&mut position);
        }
    }
    assert!(kinds.contains(&true) && kinds.contains(&false));
}

#[test]
fn a_hidden_single_shows_its_cross_hatching() {
    let position = Position::new(&"..1..........1..".parse().unwrap()).unwrap();
    let steps = all_steps(&position, &Options::default().only(&[Technique::HiddenSingle])).steps;
    let step = steps.iter().find(|step| step.placements[0].cell == Cell::new(4)).unwrap();
    let explanation = Narrator::new(position.shape()).explain(&position, step);
    assert_eq!(
        explanation.text(),
        "Box 1 must have its 1 somewhere. \
         It cannot go in r1c2 or r2c2, because column 2 already has its 1, in r4c2. \
         It cannot go in r1c1, because row 1 already has its 1, in r1c3. \
         Only one place is left, so r2c1 must be 1."
    );
    let rays = figures(&explanation, Role::Source).filter(|it| matches!(it, Figure::Ray(..)));
    assert_eq!(rays.count(), 2);
    assert_eq!(explanation.nudge, "Look in box 1.");
    assert!(!explanation.diagram.needs_candidates);
}

#[test]
fn a_single_that_rests_on_an_earlier_elimination_says_so() {
    let puzzle: Puzzle = "12..............".parse().unwrap();
    let mut position = Position::new(&puzzle).unwrap();
    position.eliminate(Candidate::new(Cell::new(2), Digit::new(3).unwrap()));
    let step = next_step(&position, &Options::default().only(&[Technique::NakedSingle])).unwrap();
    let text = Narrator::new(puzzle.shape()).explain(&position, &step).text();
    assert!(
        text.contains("Row 1 already has 1 and 2. 3 was ruled out of r1c3 by earlier"),
        "{text}"
    );
}

#[test]
fn digits_are_written_in_the_players_symbols() {
    let position = Position::new(&"123.............".parse().unwrap()).unwrap();
    let step = next_step(&position, &Options::default()).unwrap();
    let narrator =
        Narrator::with_symbols(position.shape(), ["A", "B", "C", "D"].map(String::from).into());
    assert_eq!(narrator.effects(&step), "r1c4 = D");
}

#[test]
fn remarks_agree_in_number() {
    let say = |remark| Narrator::new(Shape::CLASSIC).remark(remark);
    assert!(say(Remark::HasWrongEntries(1)).starts_with("One of your entries is wrong"));
    assert!(say(Remark::HasWrongEntries(12)).starts_with("12 of your entries are wrong"));
}

#[test]
fn following_what_lessons_build_on_always_ends_at_the_first() {
    for &technique in Technique::ALL {
        let earlier = std::iter::successors(Some(technique), |&it| lesson(it).builds_on);
        assert_eq!(earlier.take(Technique::ALL.len()).last(), Some(Technique::FullHouse));
    }
}

#[test]
fn parts_have_their_names_in_the_text_and_in_the_drawing() {
    use {Technique as T, Term::*};
    for (technique, terms) in [
        (T::XWing, &[Base, Cover][..]),
        (T::FinnedXWing, &[Base, Cover, Fin]),
        (T::Skyscraper, &[Floor, Roof]),
        (T::XyWing, &[Pivot, Pincer]),
        (T::XyzWing, &[Pivot, Pincer]),
        (T::WWing, &[Pincer]),
        (T::UniqueRectangle, &[Floor, Roof]),
        (T::Bug, &[Guardian]),
        (T::AlsXz, &[SpareDigit]),
        (T::AhsXz, &[SpareCell]),
        (T::DeathBlossom, &[Stem, Petal]),
        (T::Tridagon, &[Guardian]),
        (T::Fireworks, &[Pivot, Wing]),
        (T::JuniorExocet, &[BaseCell, Target]),
    ] {
        let example = practice(technique, 1, &mut |_| {}).unwrap();
        let Account { lines, elements, .. } = Account::of(&example.position, &example.step);
        let spans: Vec<_> =
            lines.iter().flat_map(|it| Catalogue::english().say(&it.1).spans().to_vec()).collect();
        for term in terms {
            assert!(
                spans.iter().any(|it| matches!(it, Span::Term(said, _) if said == term)),
                "{technique} {term:?}"
            );
            assert!(
                elements
                    .iter()
                    .any(|it| matches!(&it.figure, Figure::Label(drawn, _) if drawn == term)),
                "{technique} {term:?}"
            );
        }
    }
}

#[test]
fn a_step_under_another_name_is_still_told_faithfully() {
    for technique in [
        Technique::Skyscraper,
        Technique::XyWing,
        Technique::XyzWing,
        Technique::Aic,
        Technique::AlsXz,
    ] {
        let mut example = practice(technique, 1, &mut |_| {}).unwrap();
        for &name in Technique::ALL {
            example.step.technique = name;
            assert_faithful(&example.position, &example.step);
        }
    }
}

#[test]
fn eureka_notation_has_a_sign_for_each_link_and_only_chains_have_it() {
    for &technique in Technique::ALL {
        let Practice { position, step, .. } = practice(technique, 1, &mut |_| {}).unwrap();
        let signs = notation(position.shape(), &step).map(|line| {
            let (argument, effects) = line.split_once(" => ").unwrap();
            assert_eq!(effects.matches("<>").count(), step.eliminations.len(), "{line}");
            ["=", " - "].map(|sign| argument.matches(sign).count())
        });
        let links = match &step.proof {
            Proof::Chain(it) => Some([it.links.len(), it.links.len() - usize::from(!it.is_loop)]),
            Proof::Fork(it) => Some([it.branches.iter().map(|branch| branch.links.len()).sum(); 2]),
            _ => None,
        };
        assert_eq!(signs, links, "{technique}");
    }
}

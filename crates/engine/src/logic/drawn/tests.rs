use super::*;
use crate::generate::{Order, generate, practice};
use crate::grid::{Digit, Level, Shape};
use crate::logic::{Options, all_steps, path};
use crate::random::Random;

/// An XY-Wing takes 7 from r4c2.
const WING: &str =
    "238679415.4.158632156423798...8912433.254687.48.73256..2.3.7984..32.4157..49.5326";

const CHAIN: &str = "792=192-173=573-543=743";

/// Reads `792=192-173`: a digit, a row and a column for each candidate.
fn drawn(chains: &str, chosen: Option<Cell>) -> Result<Step, Misdrawn> {
    let candidate = |text: &[u8]| {
        let [digit, row, column] = [0, 1, 2].map(|place| text[place] - b'0');
        let cell = Shape::CLASSIC.cell(usize::from(row - 1), usize::from(column - 1));
        Candidate::new(cell, Digit::new(digit).unwrap())
    };
    let link = |text: &[u8]| DrawnLink {
        ends: [candidate(text), candidate(&text[4..])],
        is_strong: text[3] == b'=',
    };
    let links =
        chains.split(' ').flat_map(|chain| chain.as_bytes().windows(7).step_by(4).map(link));
    drawn_step(&Position::new(&WING.parse().unwrap()).unwrap(), &links.collect::<Vec<_>>(), chosen)
}

fn links_of(chain: &Chain) -> Vec<DrawnLink> {
    let mut drawn = Vec::new();
    let mut join = |from: &[Candidate], to: &[Candidate], is_strong| {
        drawn.extend(
            from.iter()
                .flat_map(|&a| to.iter().map(move |&b| DrawnLink { ends: [a, b], is_strong })),
        );
    };
    chain.links.iter().for_each(|link| join(&link.from, &link.to, true));
    chain.links.windows(2).for_each(|pair| join(&pair[0].to, &pair[1].from, false));
    drawn
}

#[test]
fn the_chains_that_the_finders_know_prove_as_much_when_drawn_in_any_order() {
    use Technique::*;
    let mut random = Random::new(1);
    for technique in [Skyscraper, EmptyRectangle, XyWing, WWing, XChain, XyChain, Aic, AlsXz] {
        let example = practice(technique, 1, &mut |_| {}).unwrap();
        let Proof::Chain(chain) = &example.step.proof else { panic!("{technique} is a chain") };
        let mut links = links_of(chain);
        random.shuffle(&mut links);
        let step = drawn_step(&example.position, &links, None).unwrap();
        assert!(
            example.step.eliminations.iter().all(|it| step.eliminations.contains(it)),
            "{technique}"
        );
    }
}

#[test]
fn no_drawing_removes_a_true_digit() {
    let made = generate(&Order::new(Shape::CLASSIC, Level::Extreme), 1, &mut |_| {}).unwrap();
    let mut position = Position::new(&made.puzzle).unwrap();
    let options = Options::new(Uniqueness::Known);
    path(&position, &options.clone().up_to(Level::Hard))
        .steps
        .iter()
        .for_each(|it| it.apply(&mut position));
    let (mut random, mut outcomes) = (Random::new(1), [0; 2]);
    for found in all_steps(
        &position,
        &options.only(&[Technique::Aic, Technique::GroupedAic, Technique::AlsXz]),
    )
    .steps
    {
        let Proof::Chain(chain) = &found.proof else { continue };
        for _ in 0..8 {
            let mut links = links_of(chain);
            let [one, other] = [0; 2].map(|_| random.below(links.len()));
            match random.below(3) {
                0 => links[one].is_strong ^= true,
                1 => links[one].ends[0] = links[other].ends[1],
                _ => _ = links.remove(one),
            }
            links.retain(|link| link.ends[0] != link.ends[1]);
            let step = drawn_step(&position, &links, None);
            outcomes[usize::from(step.is_ok())] += 1;
            for Step { placements, eliminations, .. } in step.iter() {
                assert!(placements.iter().all(|it| made.solution[it.cell] == Some(it.digit)));
                assert!(eliminations.iter().all(|it| made.solution[it.cell] != Some(it.digit)));
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn the_weak_links_to_what_is_removed_may_be_drawn_too() {
    for chain in [
        CHAIN.to_owned(),
        format!("742-{CHAIN}"),
        format!("742-{CHAIN}-742"),
        format!("742-{CHAIN}-742 792-791"),
    ] {
        let step = drawn(&chain, None).unwrap();
        assert_eq!(
            (step.technique, step.eliminations[0].cell),
            (Technique::XyChain, Cell::new(28))
        );
    }
}

#[test]
fn a_fault_is_named_with_its_link() {
    for (chain, why) in [
        ("741=641", "r4c1 could also be 5"),
        ("741=742", "row 4 could also have its 7 in r4c3"),
        ("792=963", "one of them to be true"),
        ("792=192-963", "could both be true"),
        ("792=292", "the 2 in r9c2, which has been ruled out"),
        ("541-741", "no strong link"),
        ("152=952", "no candidate clashes with both"),
        ("792=192 173=573", "No link leads"),
        ("792=192-173=573 192-152=952", "branches at the 1 in r9c2"),
        ("642=742-741-541=571", "from the 7 in r4c1 to the 5 in r4c1 has to be a strong one"),
    ] {
        let fault = drawn(chain, None).unwrap_err();
        assert!(fault.why.to_string().contains(why), "{chain}: {}", fault.why);
    }
}

#[test]
fn of_several_pieces_the_chosen_one_is_checked() {
    let chains = format!("{CHAIN} 152=952");
    assert!(drawn(&chains, Some(Cell::new(73))).is_ok());
    let fault = drawn(&chains, Some(Cell::new(37))).unwrap_err();
    assert!(!fault.is_sound && fault.why.to_string().starts_with("No link leads"));
}

use super::story::Story;
use super::{Element, Role};
use crate::grid::{Cell, Position};
use crate::proof::{Proof, Step, Technique};
use crate::words::Phrase;

/// All that a hint says and shows, in no language yet.
///
/// ```
/// use nonet_engine::explain::Account;
/// use nonet_engine::grid::Position;
/// use nonet_engine::logic::{Options, next_step};
/// use nonet_engine::words::Catalogue;
///
/// let position = Position::new(&"123.............".parse()?).expect("no clash");
/// let step = next_step(&position, &Options::default()).expect("a full house");
/// let account = Account::of(&position, &step);
/// assert_eq!(Catalogue::english().say(&account.nudge).to_string(), "Look in row 1.");
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// Where to look, without giving the step away.
    pub nudge: Phrase,
    /// The cells that the nudge points to, in row order.
    pub region: Vec<Cell>,
    /// The technique and its sub-type.
    pub title: Phrase,
    /// What the step does, as a sentence.
    pub outcome: Phrase,
    /// The argument, one inference at a time, each after the number of cases or inner suppositions
    /// that it lies within.
    pub lines: Vec<(usize, Phrase)>,
    /// The parts of the drawing, which come and go with the lines.
    pub elements: Vec<Element>,
    /// A few words for each role that an element has.
    pub legend: Vec<(Role, Phrase)>,
    /// Whether the board should show its candidates. Singles are argued from placed digits.
    pub needs_candidates: bool,
}

impl Account {
    /// Accounts for `step`, which must pass [`check`](crate::proof::check) in `position`.
    pub fn of(position: &Position, step: &Step) -> Self {
        let mut story = Story::new(position, step);
        story.introduce_tridagons();
        match &step.proof {
            Proof::Single(constraint) => story.single(*constraint),
            Proof::Cover(cover) if step.technique == Technique::ParityCount => {
                story.parity_count(cover)
            }
            Proof::Cover(cover) => story.cover(cover),
            Proof::Chain(chain) => story.chain(chain),
            Proof::Fork(fork) => story.fork(fork),
            Proof::Colouring(colouring) => story.colouring(colouring),
            Proof::Deadly(deadly) => story.deadly(deadly),
            Proof::Exclusion(exclusion) => story.exclusion(exclusion),
            Proof::Overlay(overlay) => story.overlay(overlay),
            Proof::Contradiction(net) if step.technique == Technique::SharedPartner => {
                story.shared_partner(net)
            }
            Proof::Contradiction(net) => story.contradiction(net),
            Proof::Agreement(agreement) => story.agreement(agreement),
            Proof::Tridagon(tridagon) => story.tridagon(tridagon),
            Proof::Fireworks(fireworks) => story.fireworks(fireworks),
            Proof::Exocet(exocet) => story.exocet(exocet),
            Proof::DoubleExocet(double) => story.double_exocet(double),
            Proof::Fillings(fillings) => story.fillings(*fillings),
            Proof::Balance(balance) => story.balance(balance),
            Proof::Leftovers(leftovers) => story.leftovers(leftovers),
        }
        story.finish()
    }
}

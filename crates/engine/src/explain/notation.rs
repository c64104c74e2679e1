//! Chains in Eureka notation, as forums write them. It is the same in every language.

use super::story::{cells_of, grouped};
use crate::grid::{Candidate, Cell, Shape};
use crate::proof::{Branch, Constraint, Link, Proof, Reason, Step, digits_of};

/// The step in Eureka notation, if it is a chain, a loop, or a chain from each of several cases.
///
/// ```
/// use nonet_engine::explain::notation;
/// use nonet_engine::grid::Position;
/// use nonet_engine::logic::{Options, next_step};
///
/// let line = "238679415.4.158632156423798...8912433.254687.48.73256..2.3.7984..32.4157..49.5326";
/// let position = Position::new(&line.parse()?).expect("no clash");
/// let step = next_step(&position, &Options::default()).expect("an XY-Wing");
/// assert_eq!(
///     notation(position.shape(), &step).as_deref(),
///     Some("(7=1)r9c2 - (1=5)r7c3 - (5=7)r4c3 => r4c2<>7")
/// );
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
pub fn notation(shape: Shape, step: &Step) -> Option<String> {
    let pen = Pen(shape);
    let argument = match &step.proof {
        Proof::Chain(chain) => {
            let links = chain.links.iter().map(|link| pen.link(link));
            joined(links.chain(chain.is_loop.then(|| "loop".to_owned())), " - ")
        }
        Proof::Fork(fork) => joined(fork.branches.iter().map(|it| pen.branch(it)), " || "),
        _ => return None,
    };
    Some(format!("{argument} => {}", pen.effects(step)))
}

struct Pen(Shape);

impl Pen {
    fn branch(&self, Branch { start, links }: &Branch) -> String {
        let links = links.iter().map(|link| self.link(link));
        joined([self.node(&[*start])].into_iter().chain(links), " - ")
    }

    fn link(&self, Link { from, to, reason }: &Link) -> String {
        let within =
            |cells: &[Cell]| format!("({}={}){}", digits(from), digits(to), self.cells(cells));
        match reason {
            Reason::Constraint(Constraint::Cell(cell)) => within(&[*cell]),
            Reason::Als { cells, .. } => within(cells),
            _ => format!("{} = {}", self.node(from), self.node(to)),
        }
    }

    fn node(&self, candidates: &[Candidate]) -> String {
        format!("({}){}", digits(candidates), self.cells(&cells_of(candidates)))
    }

    /// `r1c23` for cells of one row, unless a number could have two figures.
    fn cells(&self, cells: &[Cell]) -> String {
        let Self(shape) = *self;
        if shape.size() > 9 {
            return joined(cells.iter().map(|&cell| shape.cell_name(cell)), ",");
        }
        let rows = grouped(cells.iter().map(|&it| (shape.row_of(it) + 1, shape.column_of(it) + 1)));
        let blocks = grouped(rows.into_iter().map(|(row, columns)| (columns, row)));
        let figures = |numbers: &[usize]| joined(numbers.iter().map(usize::to_string), "");
        let block =
            |(columns, rows): &(Vec<_>, Vec<_>)| format!("r{}c{}", figures(rows), figures(columns));
        joined(blocks.iter().map(block), ",")
    }

    fn effects(&self, step: &Step) -> String {
        let effect = |sign: &'static str| {
            move |it: &Candidate| format!("{}{sign}{}", self.0.cell_name(it.cell), it.digit)
        };
        let placements = step.placements.iter().map(effect("="));
        joined(placements.chain(step.eliminations.iter().map(effect("<>"))), ", ")
    }
}

fn digits(candidates: &[Candidate]) -> String {
    joined(digits_of(candidates).iter().map(|digit| digit.to_string()), "|")
}

fn joined(parts: impl Iterator<Item = String>, joint: &str) -> String {
    parts.collect::<Vec<_>>().join(joint)
}

//! What is taken to be true so far and why, kept in step with the groups.

use super::groups::Groups;
use super::literal::{Literal, Span};
use crate::grid::{Candidate, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Truth {
    Unknown = 0,
    True,
    False,
}

/// How a variable got its value.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin {
    /// The literals whose falsehood forced it, perhaps beside its own; none for a guess.
    pub reason: Span,
    /// The number of guesses in force at the time.
    pub level: u32,
}

/// Stands for the members of a group that has its true one. Having two bits that no member uses,
/// it never looks like a single.
const SATISFIED: u32 = 0b11 << 30;

#[derive(Debug, Default)]
pub(super) struct State {
    pub groups: Groups,
    /// Every literal in order, then the members of the groups, then the learnt clauses.
    pub literals: Vec<Literal>,
    /// The true literals, oldest first.
    pub trail: Vec<Literal>,
    /// Where each guess is on the trail.
    pub guesses: Vec<usize>,
    /// By variable: its truth, and that of its denial.
    pub truths: Vec<[Truth; 2]>,
    /// By variable.
    pub origins: Vec<Origin>,
    pub placements: u64,
    /// By group: a bit for each member that is not false, or else [`SATISFIED`].
    open: Vec<u32>,
    /// `open` as it was before each guess. Copying it back is quicker than undoing each change.
    saved: Vec<u32>,
    /// The groups that are down to one member or none, in `singles[next_single..singles_end]`.
    singles: Vec<u16>,
    next_single: usize,
    singles_end: usize,
}

impl State {
    /// Sets up `puzzle`. Returns false if it plainly has no solution.
    pub fn reset(&mut self, puzzle: &Puzzle, excluded: &[Candidate]) -> bool {
        if !self.groups.reset(puzzle, excluded, &mut self.literals) {
            return false;
        }
        self.trail.clear();
        self.guesses.clear();
        self.saved.clear();
        self.truths.clear();
        self.truths.resize(self.groups.seats.len(), [Truth::Unknown; 2]);
        self.origins.resize(self.groups.seats.len(), Origin::default());
        self.open.clear();
        self.open.extend(self.groups.members.iter().map(|members| (1 << members.len) - 1));
        // Each group is queued at most twice, and one more slot takes the writes that are not kept.
        self.singles.resize(2 * self.open.len() + 1, 0);
        (self.next_single, self.singles_end, self.placements) = (0, 0, 0);
        for (group, members) in self.groups.members.iter().enumerate() {
            self.singles[self.singles_end] = group as u16;
            self.singles_end += usize::from(members.len < 2);
        }
        !self.open.contains(&0)
    }

    #[inline]
    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline(always)]
    pub fn truth(&self, literal: Literal) -> Truth {
        self.truths.as_flattened()[literal.index()]
    }

    #[inline(always)]
    pub fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.variable()]
    }

    /// The first candidate of a cell with the fewest, unless every cell is filled.
    pub fn most_constrained(&self) -> Option<Literal> {
        let mut best = (u32::MAX, None);
        for (group, &open) in self.open[..self.groups.blanks].iter().enumerate() {
            if open != SATISFIED && open.count_ones() < best.0 {
                best = (open.count_ones(), Some(self.member(group, open)));
                if best.0 == 2 {
                    break;
                }
            }
        }
        best.1
    }

    /// The fewest members that any group of an unknown variable has left.
    #[inline]
    pub fn smallest_group(&self, variable: usize) -> u32 {
        let groups = self.groups.seats[variable].groups;
        let members = |group| self.open[usize::from(group)].count_ones();
        groups.into_iter().map(members).fold(u32::MAX, u32::min)
    }

    pub fn guess(&mut self, literal: Literal) {
        self.saved.extend(&self.open);
        self.guesses.push(self.trail.len());
        self.assign(literal, Span::EMPTY);
    }

    /// Takes back every guess but the first `level`, with all that followed.
    pub fn backtrack(&mut self, level: u32) {
        let Some(&kept) = self.guesses.get(level as usize) else { return };
        let truths = &mut self.truths[..];
        for literal in &self.trail[kept..] {
            truths[literal.variable()] = [Truth::Unknown; 2];
        }
        self.trail.truncate(kept);
        self.guesses.truncate(level as usize);
        let (start, len) = (level as usize * self.open.len(), self.open.len());
        self.open.copy_from_slice(&self.saved[start..start + len]);
        self.saved.truncate(start);
        (self.next_single, self.singles_end) = (0, 0);
    }

    /// Takes an unknown literal to be true.
    pub fn assign(&mut self, literal: Literal, reason: Span) {
        if literal.is_denial() {
            self.eliminate(literal.variable(), Origin { reason, level: self.level() });
        } else {
            self.place(literal, reason);
        }
    }

    /// Places singles until none is left, or until a group has no member: that is the conflict.
    #[inline]
    pub fn place_singles(&mut self) -> Result<(), Span> {
        while self.next_single < self.singles_end {
            let group = usize::from(self.singles[self.next_single]);
            self.next_single += 1;
            match self.open[group] {
                SATISFIED => {}
                0 => return Err(self.groups.members[group]),
                open => self.place(self.member(group, open), self.groups.members[group]),
            }
        }
        Ok(())
    }

    /// The first of the members of `group` that `open` names.
    #[inline(always)]
    fn member(&self, group: usize, open: u32) -> Literal {
        self.literals[(self.groups.members[group].start + open.trailing_zeros()) as usize]
    }

    fn place(&mut self, literal: Literal, reason: Span) {
        let level = self.level();
        self.truths[literal.variable()] = [Truth::True, Truth::False];
        self.origins[literal.variable()] = Origin { reason, level };
        self.trail.push(literal);
        self.placements += 1;

        // All rivals go through one loop, because each loop's exit is a mispredicted branch.
        let seats = self.groups.seats[literal.variable()];
        let (mut rivals, mut starts) = (0_u128, [0; 4]);
        for (seat, start) in starts.iter_mut().enumerate() {
            let group = usize::from(seats.groups[seat]);
            let open = std::mem::replace(&mut self.open[group], SATISFIED);
            rivals |= u128::from(open & !(1 << seats.places[seat])) << (32 * seat);
            *start = self.groups.members[group].start;
        }
        let origin = Origin { reason: Span::only(!literal), level };
        while rivals != 0 {
            let bit = rivals.trailing_zeros();
            rivals &= rivals - 1;
            let rival = self.literals[(starts[bit as usize / 32 % 4] + bit % 32) as usize];
            // One that shares both a line and the box comes up twice.
            if self.truth(rival) == Truth::Unknown {
                self.eliminate(rival.variable(), origin);
            }
        }
    }

    #[inline(always)]
    fn eliminate(&mut self, variable: usize, origin: Origin) {
        self.truths[variable] = [Truth::False, Truth::True];
        self.origins[variable] = origin;
        self.trail.push(!Literal::of(variable));
        let seats = self.groups.seats[variable];
        let (open, singles, mut end) =
            (&mut self.open[..], &mut self.singles[..], self.singles_end);
        for (&group, &place) in seats.groups.iter().zip(&seats.places) {
            let left = open[usize::from(group)] & !(1 << place);
            open[usize::from(group)] = left;
            singles[end] = group;
            end += usize::from(left & left.wrapping_sub(1) == 0);
        }
        self.singles_end = end;
    }
}

//! Supposes a candidate true, follows what that forces, and remembers the cause of each thing.

use super::patterns::{Locked, is_few, is_in};
use crate::bits::{Set, is_single};
use crate::grid::{Candidate, Cell, Home, Tables};
use crate::logic::board::Board;
use crate::proof::{Inference, Tridagon};
use crate::rules::{Group, Masks};

/// Each constraint's open candidates, as on a [`Board`].
pub type Open = [u32];

/// The constraint that has lost all of its candidates.
#[derive(Clone, Copy)]
pub struct Emptied(pub usize);

/// What a trial follows.
#[derive(Clone, Copy)]
pub enum Means<'a> {
    OneDigit,
    /// Singles and, once they stall, the sums of any cages.
    Singles,
    /// Once singles stall, also locked candidates, pairs, triples and these tridagons.
    Patterns(&'a [Tridagon]),
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// False, because this one is true.
    Excluded(Candidate),
    /// True, as the last of this constraint.
    Last(u16),
    /// False, by this one of [`Trial::lemmas`].
    Refuted(u16),
    /// False, by its own entry in [`Trial::locks`].
    Covered,
    /// False, by this one of [`Trial::tridagons`].
    Tridagon(u16),
    /// False, by this one of [`Trial::groups`], as its own entry in [`Trial::snapshots`] has it.
    Unfillable(u16),
}

/// An inner trial touches only candidates that the outer one left open, so one list of causes
/// serves both.
pub struct Trial<'a> {
    pub board: &'a Board<'a>,
    tables: &'a Tables,
    /// 1 to look at houses only, and so at one digit.
    first_home: usize,
    pub(super) causes: Vec<Cause>,
    /// One for each candidate, or none if patterns are not followed.
    pub(super) locks: Vec<Locked>,
    pub(super) tridagons: &'a [Tridagon],
    /// A variant's groups, unless only one digit is followed. With any, a snapshot for each candidate.
    pub(super) groups: &'a [Group],
    pub(super) snapshots: Vec<Masks>,
    /// The cells that have lost a candidate, and the groups that are yet to be narrowed for that.
    pub(super) touched: Set,
    pub(super) stale: Set,
    /// Constraints that are down to one candidate. Oldest first keeps the proofs shallow.
    queue: Vec<u16>,
    /// Constraints that are down to two or three, and so may be part of a new pattern.
    narrowed: Vec<u16>,
    /// What the latest supposition made true.
    pub placed: Vec<Candidate>,
    /// The refutations that [`deny`](Self::deny) has been given.
    pub lemmas: Vec<Inference>,
    /// The work done since this was last cleared.
    pub work: usize,
    pub(super) visits: Vec<u32>,
    pub(super) visit: u32,
}

impl<'a> Trial<'a> {
    pub fn new(board: &'a Board<'a>, means: Means<'a>) -> Self {
        let count = board.tables.candidate_count();
        let (locks, tridagons) = match means {
            Means::Patterns(tridagons) => (vec![Locked::default(); count], tridagons),
            Means::OneDigit | Means::Singles => (Vec::new(), &[][..]),
        };
        let groups = if matches!(means, Means::OneDigit) { &[] } else { board.groups() };
        Self {
            board,
            groups,
            snapshots: vec![Masks::new(); if groups.is_empty() { 0 } else { count }],
            touched: Set::EMPTY,
            stale: Set::EMPTY,
            tables: board.tables,
            first_home: matches!(means, Means::OneDigit).into(),
            causes: vec![Cause::Assumed; count],
            locks,
            tridagons,
            queue: Vec::new(),
            narrowed: Vec::new(),
            placed: Vec::new(),
            lemmas: Vec::new(),
            work: 0,
            visits: vec![0; count],
            visit: 0,
        }
    }

    /// Makes `after` what `before` becomes if `candidate` is true.
    pub fn assume(
        &mut self,
        before: &Open,
        after: &mut Open,
        candidate: Candidate,
    ) -> Result<(), Emptied> {
        after.copy_from_slice(before);
        self.work += after.len() / 16;
        self.start_afresh();
        self.place(after, candidate, Cause::Assumed)?;
        self.follow(after)
    }

    /// Takes a refuted candidate out of `open`. Nets can be written only if each has its `proof`.
    pub fn deny(
        &mut self,
        open: &mut Open,
        candidate: Candidate,
        proof: Option<Inference>,
    ) -> Result<(), Emptied> {
        let cause = Cause::Refuted(self.lemmas.len() as u16);
        self.lemmas.extend(proof);
        self.start_afresh();
        self.remove(open, candidate, cause)?;
        self.follow(open)
    }

    fn start_afresh(&mut self) {
        self.queue.clear();
        self.narrowed.clear();
        self.placed.clear();
        (self.touched, self.stale) = (Set::EMPTY, Set::EMPTY);
    }

    /// Takes each single before any pattern, since a single is the plainer step.
    fn follow(&mut self, open: &mut Open) -> Result<(), Emptied> {
        let (mut singles, mut narrowed) = (0, 0);
        loop {
            while let Some(&constraint) = self.queue.get(singles) {
                singles += 1;
                let left = open[usize::from(constraint)];
                if left != 0 {
                    let last = self.tables.member(constraint.into(), left);
                    self.place(open, last, Cause::Last(constraint))?;
                }
            }
            if (self.groups.is_empty() || !self.use_group(open)?)
                && !self.use_tridagon(open)?
                && !self.use_lock(open, &mut narrowed)?
            {
                return Ok(());
            }
        }
    }

    /// Applies the first pattern around the narrowed constraints from `next` on, if there is one.
    fn use_lock(&mut self, open: &mut Open, next: &mut usize) -> Result<bool, Emptied> {
        let tables = self.tables;
        while let Some(&constraint) = self.narrowed.get(*next) {
            self.work += 4 * tables.size;
            let Some(lock) = Locked::around(tables, open, constraint.into()) else {
                *next += 1;
                continue;
            };
            for &cover in lock.cover() {
                for victim in tables.members(cover, open[cover]) {
                    if !is_in(tables, lock.base(), victim) {
                        self.locks[tables.index(victim)] = lock;
                        self.remove(open, victim, Cause::Covered)?;
                    }
                }
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// Takes a tridagon's digits out of the only cell that can still have another, if there is one.
    fn use_tridagon(&mut self, open: &mut Open) -> Result<bool, Emptied> {
        for (index, tridagon) in (0..).zip(self.tridagons) {
            self.work += tridagon.guardians.len();
            let Some(cell) = self.last_guarded(open, tridagon) else { continue };
            let cause = Cause::Tridagon(index);
            let inside = open[cell.index()] & tridagon.digits.bits();
            for victim in self.tables.members(cell.index(), inside) {
                self.remove(open, victim, cause)?;
            }
            if inside != 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The one cell with a guardian left. If there is none, any that is still empty will do.
    fn last_guarded(&self, open: &Open, tridagon: &Tridagon) -> Option<Cell> {
        let mut left =
            tridagon.guardians.iter().filter(|&&it| is_open(open, it) || self.is_true(it));
        match left.next() {
            Some(first) => left.all(|it| it.cell == first.cell).then_some(first.cell),
            None => {
                let guarded = tridagon.guardians.iter().map(|it| it.cell);
                guarded.chain(tridagon.cells().iter().copied()).find(|it| open[it.index()] != 0)
            }
        }
    }

    /// Whether a candidate that is no longer open has been placed.
    pub(super) fn is_true(&self, candidate: Candidate) -> bool {
        matches!(self.causes[self.tables.index(candidate)], Cause::Assumed | Cause::Last(_))
    }

    fn homes(&self, candidate: Candidate) -> &'a [Home] {
        &self.tables.homes(candidate)[self.first_home..]
    }

    fn place(
        &mut self,
        open: &mut Open,
        candidate: Candidate,
        cause: Cause,
    ) -> Result<(), Emptied> {
        let tables = self.tables;
        self.causes[tables.index(candidate)] = cause;
        self.placed.push(candidate);
        for home in self.homes(candidate) {
            let rivals = std::mem::take(&mut open[home.constraint()]) & !home.bit();
            for rival in tables.members(home.constraint(), rivals) {
                self.remove(open, rival, Cause::Excluded(candidate))?;
            }
        }
        if self.board.givens.rules().is_classic() {
            return Ok(());
        }
        for foe in self.board.foes(candidate) {
            let (home, is_followed) =
                (self.homes(foe)[0], self.first_home == 0 || foe.digit == candidate.digit);
            if is_followed && open[home.constraint()] & home.bit() != 0 {
                self.remove(open, foe, Cause::Excluded(candidate))?;
            }
        }
        self.finish_groups(open, candidate.cell)
    }

    #[inline]
    pub(super) fn remove(
        &mut self,
        open: &mut Open,
        candidate: Candidate,
        cause: Cause,
    ) -> Result<(), Emptied> {
        self.causes[self.tables.index(candidate)] = cause;
        self.work += 6;
        if !self.groups.is_empty() {
            self.touched.insert(candidate.cell.index());
        }
        for home in self.homes(candidate) {
            let before = open[home.constraint()];
            if before == home.bit() {
                return Err(Emptied(home.constraint()));
            }
            let left = before & !home.bit();
            open[home.constraint()] = left;
            if is_single(left) {
                self.queue.push(home.constraint() as u16);
            } else if !self.locks.is_empty() && left != 0 && is_few(left) {
                self.narrowed.push(home.constraint() as u16);
            }
        }
        Ok(())
    }
}

#[inline]
pub fn is_open(open: &Open, candidate: Candidate) -> bool {
    open[candidate.cell.index()] >> candidate.digit.index() & 1 != 0
}

//! The graph that chains run through.
//!
//! A node is some candidates of one constraint, and is *on* if any of them is true. Two nodes are
//! joined, by a weak link, if they are disjoint parts of one constraint, or a pair that a
//! variant's rule forbids. A bond is some nodes of which at most one is off: any two of them make
//! a strong link.

mod bonds;

use std::cell::OnceCell;
use std::ops::Range;

use crate::bits::is_single;
use crate::grid::{Candidate, House};
use crate::logic::board::Board;
use crate::proof::{Constraint, Link, Reason, Tridagon};

const NONE: u32 = u32::MAX;

/// Where weak links may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joins {
    Houses,
    Cells,
    Anywhere,
}

/// A node as part of one constraint. Most nodes have several seats.
#[derive(Clone, Copy)]
pub struct Seat {
    pub constraint: usize,
    pub mask: u32,
    node: u32,
    /// The constraint's previous seat.
    next: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Constraint(usize),
    Als {
        house: House,
        places: u32,
        digits: u32,
    },
    Ahs {
        house: House,
        places: u32,
        digits: u32,
    },
    /// The guardians of this one of the graph's tridagons.
    Tridagon(usize),
}

pub struct Bond {
    pub kind: Kind,
    /// How much it adds to the size of a proof: at least 1.
    pub weight: usize,
    ends: Range<usize>,
}

/// A strong link in a chain.
#[derive(Clone, Copy)]
pub struct Hop {
    pub from: u32,
    pub to: u32,
    pub bond: u32,
}

pub struct Graph<'a> {
    pub board: &'a Board<'a>,
    pub bonds: Vec<Bond>,
    pub joined: Vec<[u32; 2]>,
    tridagons: Vec<Tridagon>,
    joins: Joins,
    seats: Vec<Seat>,
    last_seat: Vec<u32>,
    /// Where each node's seats start, and where the last one's end.
    seat_starts: Vec<u32>,
    /// For each node, the last one that it was joined to.
    last_joined: Vec<u32>,
    ends: Vec<u32>,
    /// Each node's neighbours, and its bonds. They are needed only once a chain is known to exist.
    lists: OnceCell<[Lists; 2]>,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board<'a>, joins: Joins) -> Self {
        let room = board.blanks * 4;
        Self {
            board,
            bonds: Vec::with_capacity(room),
            joined: Vec::with_capacity(room * 2),
            tridagons: Vec::new(),
            joins,
            seats: Vec::with_capacity(room * 2),
            last_seat: vec![NONE; board.open.len()],
            seat_starts: vec![0],
            last_joined: Vec::with_capacity(room),
            ends: Vec::with_capacity(room * 2),
            lists: OnceCell::new(),
        }
    }

    pub fn node_count(&self) -> usize {
        self.last_joined.len()
    }

    /// The work of going through the graph once.
    pub fn size(&self) -> usize {
        self.joined.len() + self.seats.len() + self.ends.len()
    }

    fn existing(&self, constraint: usize, mask: u32) -> Option<u32> {
        let mut next = self.last_seat[constraint];
        while let Some(seat) = self.seats.get(next as usize) {
            if seat.mask == mask {
                return Some(seat.node);
            }
            next = seat.next;
        }
        None
    }

    /// The node for some candidates of a constraint, which is added if it is new.
    pub fn node(&mut self, constraint: usize, mask: u32) -> u32 {
        if let Some(node) = self.existing(constraint, mask) {
            return node;
        }
        let (tables, node) = (self.board.tables, self.node_count() as u32);
        self.last_joined.push(NONE);
        if is_single(mask) {
            for home in tables.homes(tables.member(constraint, mask)) {
                self.seat(node, home.constraint(), home.bit());
            }
            self.join_foes(node, tables.member(constraint, mask));
        } else {
            self.seat(node, constraint, mask);
            if let Constraint::Digit(house, digit) = tables.constraint(constraint)
                && let Some(segment) = tables.segment_around(house, mask)
            {
                self.seat(node, tables.digit_in(segment.other, digit), segment.across(mask));
            }
        }
        self.seat_starts.push(self.seats.len() as u32);
        node
    }

    fn seat(&mut self, node: u32, constraint: usize, mask: u32) {
        let first = std::mem::replace(&mut self.last_seat[constraint], self.seats.len() as u32);
        let mut next = if self.joins_in(constraint) { first } else { NONE };
        while let Some(other) = self.seats.get(next as usize) {
            let last_joined = &mut self.last_joined[other.node as usize];
            if other.mask & mask == 0 && std::mem::replace(last_joined, node) != node {
                self.joined.push([other.node, node]);
            }
            next = other.next;
        }
        self.seats.push(Seat { constraint, mask, node, next: first });
    }

    /// The candidates that a variant's rule makes a weak link of this graph with `candidate`.
    pub fn foes(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<'a> {
        let joins = self.joins;
        let suits = move |foe: &Candidate| match joins {
            Joins::Houses => foe.digit == candidate.digit,
            Joins::Cells => false,
            Joins::Anywhere => true,
        };
        self.board.foes(candidate).filter(suits)
    }

    fn join_foes(&mut self, node: u32, candidate: Candidate) {
        for foe in self.foes(candidate) {
            if let Some(other) = self.existing(foe.cell.index(), 1 << foe.digit.index())
                && std::mem::replace(&mut self.last_joined[other as usize], node) != node
            {
                self.joined.push([other, node]);
            }
        }
    }

    fn joins_in(&self, constraint: usize) -> bool {
        let barred =
            if self.board.tables.is_cell(constraint) { Joins::Houses } else { Joins::Cells };
        self.joins != barred
    }

    fn add_bond(
        &mut self,
        kind: Kind,
        weight: usize,
        parts: &mut dyn Iterator<Item = (usize, u32)>,
    ) {
        let start = self.ends.len();
        for (constraint, mask) in parts {
            let node = self.node(constraint, mask);
            self.ends.push(node);
        }
        self.bonds.push(Bond { kind, weight, ends: start..self.ends.len() });
    }

    pub fn ends(&self, bond: &Bond) -> &[u32] {
        &self.ends[bond.ends.clone()]
    }

    pub fn bond(&self, hop: &Hop) -> &Bond {
        &self.bonds[hop.bond as usize]
    }

    fn all_seats(&self, node: u32) -> &[Seat] {
        let starts = &self.seat_starts[node as usize..];
        &self.seats[starts[0] as usize..starts[1] as usize]
    }

    /// A node's seats in the constraints that may hold weak links.
    pub fn seats(&self, node: u32) -> impl Iterator<Item = &Seat> {
        self.all_seats(node).iter().filter(|seat| self.joins_in(seat.constraint))
    }

    /// A node's candidate, if it has only one.
    pub fn lone(&self, node: u32) -> Option<Candidate> {
        let seat = self.all_seats(node)[0];
        is_single(seat.mask).then(|| self.board.tables.member(seat.constraint, seat.mask))
    }

    pub fn candidates(&self, node: u32) -> impl Iterator<Item = Candidate> + use<'a> {
        let seat = self.all_seats(node)[0];
        self.board.tables.members(seat.constraint, seat.mask)
    }

    pub fn neighbours(&self, node: u32) -> &[u32] {
        self.lists()[0].of(node)
    }

    pub fn bonds_of(&self, node: u32) -> &[u32] {
        self.lists()[1].of(node)
    }

    fn lists(&self) -> &[Lists; 2] {
        self.lists.get_or_init(|| {
            let both_ways: Vec<_> =
                self.joined.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
            let mut memberships = Vec::with_capacity(self.ends.len());
            for (index, bond) in self.bonds.iter().enumerate() {
                memberships.extend(self.ends(bond).iter().map(|&node| [node, index as u32]));
            }
            [both_ways, memberships].map(|pairs| Lists::new(self.node_count(), &pairs))
        })
    }

    /// A hop as proofs give it.
    pub fn link(&self, hop: &Hop) -> Link {
        let tables = self.board.tables;
        let cells = |house, places| tables.cells(house, places).collect();
        let reason = match self.bond(hop).kind {
            Kind::Constraint(constraint) => Reason::Constraint(tables.constraint(constraint)),
            Kind::Als { house, places, digits } => {
                Reason::Als { house, cells: cells(house, places), digits: digits.into() }
            }
            Kind::Ahs { house, places, digits } => {
                Reason::Ahs { house, cells: cells(house, places), digits: digits.into() }
            }
            Kind::Tridagon(index) => Reason::Tridagon(Box::new(self.tridagons[index].clone())),
        };
        let [from, to] = [hop.from, hop.to].map(|node| self.candidates(node).collect());
        Link { from, to, reason }
    }
}

/// A list for each node, all in one allocation.
struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    fn new(node_count: usize, pairs: &[[u32; 2]]) -> Self {
        let mut starts = vec![0; node_count + 1];
        pairs.iter().for_each(|&[node, _]| starts[node as usize] += 1);
        (0..node_count).for_each(|node| starts[node + 1] += starts[node]);
        let mut items = vec![0; pairs.len()];
        for &[node, item] in pairs.iter().rev() {
            starts[node as usize] -= 1;
            items[starts[node as usize] as usize] = item;
        }
        Self { starts, items }
    }

    fn of(&self, node: u32) -> &[u32] {
        &self.items[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}

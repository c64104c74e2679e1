//! Clues that a solution obeys. They are found by trying clues of the right form at random, so a
//! new sort needs nothing here.

use crate::bits::Set;
use crate::grid::{Cell, Puzzle, Shape};
use crate::random::Random;
use crate::rules::{Clue, Form, Mix, Rules, Sort};

/// The lines of one length that are tried, before shorter ones are.
const TRIES: usize = 250;
/// The percentage of the cells that lines and marks cover between them.
const COVERED: usize = 55;
/// A king's moves, in order round the compass.
const MOVES: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// Some clues of each of the kinds in `mix`, none of which hides another.
pub(super) fn sow(solution: &Puzzle, mix: Mix, random: &mut Random) -> Vec<Clue> {
    let obeys = &mut Rules::obeyed_by(solution);
    let mut field = Field {
        shape: solution.shape(),
        solution,
        obeys,
        random,
        clues: Vec::new(),
        taken: Set::EMPTY,
    };
    let mut sorts: Vec<Sort> = mix.kinds().flat_map(|kind| kind.sorts()).collect();
    sorts.retain(|sort| sort.form() != Form::Whole);
    // Lines need room, so they come first.
    sorts.sort_by_key(|sort| !matches!(sort.form(), Form::Line | Form::Arrow | Form::Twins));
    let covering = sorts
        .iter()
        .filter(|it| matches!(it.form(), Form::Line | Form::Arrow | Form::Twins | Form::Cell));
    let share = field.shape.cell_count() * COVERED / 100 / covering.count().max(1);
    for sort in sorts {
        match sort.form() {
            Form::Line | Form::Arrow | Form::Twins => field.lines(sort, share),
            _ => field.marks(sort, share),
        }
    }
    field.clues
}

struct Field<'a> {
    shape: Shape,
    solution: &'a Puzzle,
    obeys: &'a mut dyn FnMut(&Clue) -> bool,
    random: &'a mut Random,
    clues: Vec<Clue>,
    /// The cells that have a line or a mark in them.
    taken: Set,
}

impl Field<'_> {
    /// Lays lines until they cover their `share` of the cells, or no more can be found.
    fn lines(&mut self, sort: Sort, share: usize) {
        let (size, goal) = (self.shape.size(), self.taken.len() + share);
        let shortest = if sort.form() == Form::Twins || size <= 4 { 2 } else { 3 };
        while self.taken.len() < goal {
            let longest = shortest + 1 + self.random.below(size.min(9) / 3 + 1);
            let lengths =
                (shortest..=longest).rev().flat_map(|length| std::iter::repeat_n(length, TRIES));
            let Some(clue) = lengths.into_iter().find_map(|length| self.try_line(sort, length))
            else {
                return;
            };
            self.taken |= Set::of(&clue.cells);
            self.clues.push(clue);
        }
    }

    fn try_line(&mut self, sort: Sort, length: usize) -> Option<Clue> {
        let is_twins = sort.form() == Form::Twins;
        let mut cells = self.walk(length, is_twins)?;
        if is_twins {
            let size = self.shape.size();
            let [down, across] =
                [(); 2].map(|()| self.random.below(2 * size) as isize - size as isize);
            let twins = cells.iter().map(|&cell| self.shape.moved(cell, (down, across)));
            let twins: Vec<Cell> = twins.collect::<Option<_>>()?;
            (!Set::of(&twins).meets(self.taken | Set::of(&cells))).then(|| cells.extend(twins))?;
        }
        Some(Clue::new(sort, cells, Vec::new())).filter(|clue| (self.obeys)(clue))
    }

    /// A line of free cells that crosses no other, and never turns by more than a right angle.
    fn walk(&mut self, length: usize, is_square: bool) -> Option<Vec<Cell>> {
        let mut cells = vec![Cell::new(self.random.below(self.shape.cell_count()))];
        let (mut taken, mut heading) = (self.taken, self.random.below(MOVES.len()));
        loop {
            let last = *cells.last().filter(|cell| !taken.contains(cell.index()))?;
            if cells.len() == length {
                return Some(cells);
            }
            taken.insert(last.index());
            let turns: &[usize] =
                if heading % 2 == 0 { &[0, 0, 2, 6, 2, 6, 1, 7] } else { &[0, 1, 7, 1, 7, 2, 6] };
            heading = (heading + self.random.pick(turns)?) % MOVES.len();
            heading -= if is_square { heading % 2 } else { 0 };
            let (down, across) = MOVES[heading];
            let is_taken =
                |by| self.shape.moved(last, by).is_some_and(|it| taken.contains(it.index()));
            if heading % 2 == 1 && is_taken((down, 0)) && is_taken((0, across)) {
                return None;
            }
            cells.push(self.shape.moved(last, (down, across))?);
        }
    }

    /// Sets as many clues as suit the form, among all the places where one could be.
    fn marks(&mut self, sort: Sort, share: usize) {
        let (size, form) = (self.shape.size(), sort.form());
        let mut places: Vec<Vec<Cell>> =
            self.shape.cells().flat_map(|cell| self.places(form, cell)).collect();
        self.random.shuffle(&mut places);
        let most = match form {
            Form::Cell => share * 2 / 3,
            Form::Pair => size * size * 2 / 3,
            Form::Across => 2 * size,
            _ => size + size / 3,
        };
        let goal = self.clues.len() + most;
        for cells in places {
            let set = Set::of(&cells);
            let is_in_the_way = |other: &Clue| match (form, other.sort.form()) {
                (Form::Corner, Form::Corner) => set.meets(Set::of(&other.cells)),
                (Form::Slant | Form::Across, Form::Slant | Form::Across) => {
                    let place = Clue::new(sort, cells.clone(), Vec::new()).outside(self.shape);
                    other.outside(self.shape) == place || set == Set::of(&other.cells)
                }
                _ => form == other.sort.form() && set == Set::of(&other.cells),
            };
            let is_taken =
                self.clues.iter().any(is_in_the_way) || form == Form::Cell && set.meets(self.taken);
            let clue = Clue::new(sort, cells.clone(), self.values(sort, &cells));
            if self.clues.len() < goal && !is_taken && (self.obeys)(&clue) {
                self.taken |= if form == Form::Cell { set } else { Set::EMPTY };
                self.clues.push(clue);
            }
        }
    }

    /// The cells of each clue of `form` that could begin at `cell`.
    fn places(&self, form: Form, cell: Cell) -> Vec<Vec<Cell>> {
        let ray = |stride| Clue::ray(self.shape, cell, stride).filter(|cells| cells.len() > 2);
        match form {
            Form::Pair => self.shape.beside(cell).map(|other| vec![cell, other]).collect(),
            Form::Corner => {
                let corner = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|by| self.shape.moved(cell, by));
                corner.into_iter().collect::<Option<Vec<_>>>().into_iter().collect()
            }
            Form::Across => [(0, 1), (1, 0)].into_iter().filter_map(ray).collect(),
            // From the top and the left alone, so that the board needs a margin on only two sides.
            Form::Slant if self.shape.row_of(cell) == 0 => [(1, 1), (1, -1)]
                .into_iter()
                .filter_map(ray)
                .filter(|it| self.shape.column_of(it[0]) + 1 < self.shape.size())
                .collect(),
            Form::Slant if self.shape.column_of(cell) == 0 => ray((1, 1)).into_iter().collect(),
            Form::Slant => Vec::new(),
            _ => vec![vec![cell]],
        }
    }

    /// What is to be written on a clue.
    fn values(&mut self, sort: Sort, cells: &[Cell]) -> Vec<u16> {
        let mut digits: Vec<u16> =
            cells.iter().filter_map(|&it| self.solution[it]).map(|it| it.value().into()).collect();
        match sort.form() {
            Form::Corner => {
                self.random.shuffle(&mut digits);
                digits.split_off(self.random.below(3))
            }
            Form::Across | Form::Slant => {
                let mut sums = (0..=digits.iter().sum()).rev().map(|sum| vec![sum]);
                sums.find(|sum| (self.obeys)(&Clue::new(sort, cells.to_vec(), sum.clone())))
                    .unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }
}

use nonet_engine::format::read_link;
use nonet_engine::grid::{Cell, Level};
use nonet_engine::random::Random;
use nonet_engine::rules::{Clue, Form, Kind, Sort};

use super::*;
use crate::board::{Pick, Shade, label};
use crate::editor::{Msg as Draw, Switch, sample};
use crate::input::Key;
use crate::jobs::set::LinkOut;
use crate::storage::backup;
use crate::testing::{Disk, Tab, digit, puzzle, run, said, variant};

type Desk = Tab<Setter>;

fn open(disk: &Disk, link: Option<Puzzle>) -> Desk {
    Tab::open(disk, |cx| Setter::open(link.map(Credited::from), cx))
}

fn holding(sort: Sort) -> Desk {
    let mut desk = open(&Disk::default(), None);
    desk.draw(Draw::Brush(Brush::Clue(sort)));
    desk
}

impl Desk {
    fn draw(&mut self, msg: Draw) -> &mut Self {
        self.send(Msg::Draw(msg))
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.draw(Draw::Key(key))
    }

    fn tap(&mut self, cells: &[usize]) -> &mut Self {
        cells.iter().for_each(|&it| _ = self.draw(Draw::Pick(Pick::Tap(Cell::new(it)))));
        self
    }

    fn drag(&mut self, cells: &[usize]) -> &mut Self {
        self.tap(&cells[..1]);
        cells.iter().for_each(|&it| _ = self.draw(Draw::Pick(Pick::Drag(Cell::new(it)))));
        self
    }

    fn number(&mut self, figures: &str) -> &mut Self {
        figures.bytes().for_each(|it| _ = self.draw(Draw::Figure(it - b'0')));
        self
    }

    /// The cells and the values of each clue.
    fn clues(&self) -> Vec<(Vec<usize>, Vec<u16>)> {
        let clues = self.screen.puzzle().rules().clues();
        clues
            .map(|it| (it.cells.iter().map(|cell| cell.index()).collect(), it.values.clone()))
            .collect()
    }

    fn lines(&self) -> Vec<Vec<usize>> {
        self.clues().into_iter().map(|clue| clue.0).collect()
    }

    fn guidance(&self) -> String {
        said(&self.screen.editor().guidance(self.screen.puzzle()))
    }

    fn copy(&mut self, clue: &Clue) {
        let cells: Vec<usize> = clue.cells.iter().map(|cell| cell.index()).collect();
        self.draw(Draw::Brush(Brush::Clue(clue.sort)));
        match clue.sort.form() {
            Form::Whole => self.draw(Draw::Switch(Switch::Clue(clue.sort), true)),
            Form::Corner => self.drag(&[cells[3], cells[0]]),
            Form::Twins => {
                let (area, twin) = cells.split_at(cells.len() / 2);
                self.drag(area).tap(&[*twin.iter().min().unwrap()])
            }
            _ => self.drag(&cells),
        };
        for &value in &clue.values {
            match clue.sort {
                Sort::Quadruple => self.draw(Draw::Digit(digit(value as u8))),
                _ => self.number(&value.to_string()),
            };
        }
    }
}

#[test]
fn a_puzzle_of_every_kind_can_be_drawn_and_has_one_solution() {
    for kind in Kind::ALL.iter().filter(|kind| kind.sorts().next().is_some()) {
        let (wanted, mut desk) =
            (variant(kind.id(), 9, Level::Medium), open(&Disk::default(), None));
        for given in wanted.clues() {
            desk.tap(&[given.cell.index()]).draw(Draw::Digit(given.digit));
        }
        assert_eq!(desk.work().screen.probe().outlook(), Outlook::Many, "{kind:?}");
        wanted.rules().clues().for_each(|clue| desk.copy(clue));
        assert_eq!(desk.screen.probe().outlook(), Outlook::Pending);
        assert_eq!(
            desk.work().screen.probe().outlook(),
            Outlook::One,
            "{kind:?} {:?}",
            desk.screen.puzzle()
        );
        assert_eq!(desk.clues().len(), wanted.rules().list().len());
    }
}

#[test]
fn a_line_is_dragged_tapped_or_keyed_and_is_one_step() {
    let mut desk = holding(Sort::Thermometer);
    assert_eq!(desk.drag(&[0, 3, 13, 3, 12]).lines(), [[0, 1, 2, 3, 12]]);
    assert_eq!(desk.press(Key::Undo).clues(), []);
    assert_eq!(
        desk.tap(&[0, 10, 11]).draw(Draw::Done).tap(&[12, 13]).lines(),
        [vec![0, 10, 11], vec![12, 13]]
    );
    assert_eq!(desk.tap(&[10]).draw(Draw::Erase).lines(), [[12, 13]]);

    let mut desk = holding(Sort::Thermometer);
    desk.press(Key::Move((0, 1), false))
        .press(Key::Move((0, 1), true))
        .press(Key::Move((1, 0), true));
    assert_eq!(desk.press(Key::Enter).lines(), [[1, 2, 11]]);
    desk.press(Key::Move((1, 0), false)).press(Key::Space);
    desk.press(Key::Move((1, 0), false)).press(Key::Move((0, 1), false)).press(Key::Space);
    assert_eq!(desk.lines()[1], [20, 30]);
}

#[test]
fn a_line_that_is_too_long_is_named_and_comes_back_when_shortened() {
    let mut desk = holding(Sort::Thermometer);
    desk.drag(&[0, 8, 17]);
    assert_eq!(
        desk.guidance(),
        "The thermometer from r1c1 has 10 cells, but there are only 9 digits."
    );
    assert_eq!(desk.draw(Draw::Pick(Pick::Drag(Cell::new(8)))).lines()[0].len(), 9);
}

#[test]
fn a_mark_takes_the_place_of_another_and_can_be_numbered() {
    let mut desk = holding(Sort::WhiteDot);
    assert_eq!(
        desk.drag(&[0, 1, 2]).number("3").clues(),
        [(vec![0, 1], vec![]), (vec![1, 2], vec![3])]
    );
    desk.draw(Draw::Brush(Brush::Clue(Sort::GreaterThan))).tap(&[2, 1]);
    assert_eq!(desk.lines(), [[0, 1], [2, 1]]);
    assert_eq!(desk.tap(&[2, 1]).draw(Draw::Erase).lines(), [[0, 1]]);
    desk.draw(Draw::Brush(Brush::Clue(Sort::Odd))).tap(&[40, 41, 41]);
    desk.draw(Draw::Brush(Brush::Clue(Sort::Even))).tap(&[40]);
    assert_eq!(
        desk.screen.puzzle().rules().clues().map(|it| it.sort).collect::<Vec<_>>(),
        [Sort::WhiteDot, Sort::Even]
    );
}

#[test]
fn a_sum_is_waited_for_refused_changed_and_removed() {
    let mut desk = holding(Sort::Sandwich);
    assert_eq!(desk.drag(&[13, 12]).number("1").guidance(), "Sum 1…");
    assert_eq!(desk.number("2").clues(), [((9..18).collect(), vec![12])]);
    assert!(desk.drag(&[9, 10]).number("40").guidance().ends_with("can only be 0 to 35."));
    assert_eq!(desk.clues()[0].1, [12]);
    assert_eq!(desk.number("0").clues()[0].1, [0]);
    assert_eq!(desk.drag(&[9, 10]).draw(Draw::Erase).clues(), []);
}

#[test]
fn an_arrows_bulb_can_be_longer_and_a_cell_tells_its_place() {
    let mut desk = holding(Sort::Arrow);
    desk.drag(&[0, 1, 2, 3]).number("2");
    let arrow = desk.screen.puzzle().rules().clues().next().unwrap();
    assert_eq!((arrow.bulb().len(), arrow.line().len()), (2, 3));
    let told = |cell| said(&label(&desk.screen.board(), Cell::new(cell)));
    assert!(told(0).ends_with("in the bulb of the arrow from row 1 column 2"), "{}", told(0));
    assert!(told(2).ends_with("arrow, 2 of 3, on to row 1 column 4"), "{}", told(2));
    assert_eq!(desk.tap(&[3]).number("1").lines(), [[0, 1, 2, 3]]);
}

#[test]
fn every_brush_has_a_picture() {
    for brush in Brush::others().filter(|&it| it != Brush::Extra) {
        assert!(!sample(brush).marks.is_empty(), "{brush:?}");
    }
    let drawn = Brush::others().count() - 1
        + Sort::ALL.iter().filter(|it| it.form() == Form::Whole).count();
    assert_eq!(drawn, Sort::ALL.len());
}

#[test]
fn true_candidates_and_redundant_clues_follow_the_drawing() {
    let mut desk = open(&Disk::default(), Some(puzzle("..343412..434321")));
    desk.send(Msg::ShowCandidates(true)).send(Msg::ShowRedundant(true)).work();
    assert_eq!(desk.screen.board().cells[0].candidates.unwrap().to_string(), "1 2");
    assert!(said(&desk.screen.probe().redundant_words().unwrap()).contains("exactly one solution"));

    desk.draw(Draw::Brush(Brush::Clue(Sort::GreaterThan))).drag(&[1, 0]).drag(&[3, 2]);
    assert_eq!(desk.screen.board().cells[0].candidates, None);
    let board = desk.work().screen.board();
    assert_eq!((board.cells[0].value, board.cells[15].shade), (Some(digit(1)), Shade::Filtered));
    let spare = desk.screen.probe().spare_rules();
    assert_eq!(
        spare.iter().map(|it| said(&it.1)).collect::<Vec<_>>(),
        ["The sign between r1c4 and r1c3"]
    );
    assert_eq!(desk.draw(Draw::Remove(spare[0].0)).lines(), [[1, 0]]);
    assert_eq!(desk.drag(&[2, 3]).work().screen.probe().outlook(), Outlook::None);
    assert!(said(&desk.screen.probe().cause().unwrap()).contains("break the sign"));
}

#[test]
fn drafts_are_kept_apart_listed_deleted_and_brought_back() {
    let disk = Disk::default();
    let mut desk = open(&disk, None);
    assert_eq!(desk.send(Msg::ListDrafts(true)).screen.listed(), Some(&[][..]));
    desk.tap(&[0]).draw(Draw::Digit(digit(5))).send(Msg::Credit(Credits::new("First one", "Me")));
    let first = desk.screen.id();
    desk.wait(2000).send(Msg::New).tap(&[1]).draw(Draw::Digit(digit(6)));
    assert_eq!(open(&disk, None).screen.puzzle(), desk.screen.puzzle());

    let titles = |desk: &mut Desk| -> Vec<String> {
        desk.send(Msg::ListDrafts(true))
            .screen
            .listed()
            .unwrap()
            .iter()
            .map(|it| said(&it.title))
            .collect()
    };
    assert_eq!(titles(&mut desk), ["9×9", "First one"]);
    desk.send(Msg::Delete(first));
    let mut desk = open(&disk, None);
    let listed = desk.send(Msg::ListDrafts(true)).screen.listed().unwrap();
    assert_eq!(listed.iter().map(|it| it.days_left).collect::<Vec<_>>(), [None, Some(30)]);
    desk.send(Msg::Open(first));
    assert_eq!((desk.screen.id(), &*desk.screen.credits().author), (first, "Me"));
    // A link to a puzzle that is a draft already makes no other.
    assert_eq!(open(&disk, Some(desk.screen.puzzle().clone())).screen.id(), first);
    assert!(is_blank(desk.press(Key::Undo).screen.puzzle()));
}

#[test]
fn another_size_is_another_draft() {
    let disk = Disk::default();
    let mut desk = open(&disk, Some(puzzle("1...............")));
    let first = desk.screen.id();
    assert!(is_blank(desk.send(Msg::Reshape(Shape::CLASSIC)).screen.puzzle()));
    assert_eq!(desk.send(Msg::Open(first)).screen.puzzle(), &puzzle("1..............."));
}

#[test]
fn a_deleted_draft_goes_after_thirty_days() {
    let disk = Disk::default();
    let mut desk = open(&disk, Some(puzzle("1...............")));
    desk.send(Msg::Delete(desk.screen.id()));
    let after =
        |days: u64| drafts::list(&disk.shelf(), desk.cx.now.unix_time + days * 86_400).len();
    assert_eq!([30, 31, 0].map(after), [1, 0, 0]);
}

#[test]
fn a_tab_that_missed_a_change_does_not_write_over_it() {
    let disk = Disk::default();
    let (mut frozen, mut other) =
        (open(&disk, Some(puzzle("1..............."))), open(&disk, None));
    other.cx.now.unix_time += 5;
    other.tap(&[5]).draw(Draw::Digit(digit(3)));
    frozen.tap(&[15]).draw(Draw::Digit(digit(4)));
    assert_eq!(frozen.screen.puzzle(), &puzzle("1....3.........4"));
}

#[test]
fn two_tabs_share_a_draft_and_a_backup_loses_neither_state() {
    let disk = Disk::default();
    let mut desk = open(&disk, Some(puzzle("1...............")));
    let mut other = open(&disk, None);
    desk.tap(&[5]).draw(Draw::Digit(digit(3)));
    assert_eq!(other.catch_up(&disk).screen.puzzle(), desk.screen.puzzle());

    let (file, fresh) = (backup::write(&disk.shelf()), Disk::default());
    fresh.restore(&file);
    let backed_up = desk.screen.puzzle().clone();
    assert_eq!(open(&fresh, None).screen.puzzle(), &backed_up);
    desk.press(Key::Undo).tap(&[6]).draw(Draw::Digit(digit(2)));
    drafts::take_in_drafts(&fresh.shelf(), &disk.shelf());
    assert_eq!(open(&disk, None).press(Key::Undo).screen.puzzle(), &backed_up);
}

#[test]
fn every_link_has_the_puzzle_its_title_and_its_author() {
    let mut desk = open(&Disk::default(), Some(variant("whispers,greater-than", 6, Level::Medium)));
    desk.send(Msg::Credit(Credits::new("Hush & <tell> ", "数独")));
    let links = run(&LinkOut(desk.screen.puzzle().clone(), desk.screen.credits().clone())).unwrap();
    for link in links.into_iter().chain([desk.screen.route().url("https://a.test/")]) {
        let entry = read_link(&link).unwrap();
        assert_eq!(
            (&entry.puzzle, &*entry.title, &*entry.author),
            (desk.screen.puzzle(), "Hush & <tell>", "数独")
        );
    }
}

#[test]
fn any_gestures_are_stored_and_leave_sound_rules() {
    let brushes: Vec<Brush> =
        Brush::others().chain([Brush::Given, Brush::Cage, Brush::Region]).collect();
    let keys =
        [Key::Undo, Key::Redo, Key::Space, Key::Enter, Key::Escape, Key::Backspace, Key::Blank];
    let mut met = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let (disk, random) = (Disk::default(), &mut Random::new(seed));
        let mut desk = open(&disk, Some(puzzle("1...............")));
        desk.send(Msg::Reshape("2x3".parse().unwrap()));
        for _ in 0..250 {
            let cursor = desk.screen.editor().selection.cursor().index();
            let near = Cell::new((cursor + [1, 5, 6, 7, 35, 30, 14][random.below(7)]) % 36);
            let value = digit(1 + random.below(7) as u8);
            let msg = match random.below(40) {
                0..=6 => Draw::Pick(Pick::Tap(near)),
                7..=16 => Draw::Pick(Pick::Drag(near)),
                17..=20 => Draw::Figure(random.below(10) as u8),
                21..=23 => Draw::Key(Key::Digit(value, None)),
                24 => Draw::Key(Key::Amend(value, None)),
                25..=27 => Draw::Key(*random.pick(&keys).unwrap()),
                28..=30 => Draw::Key(Key::Move(
                    *random.pick(&[(0, 1), (1, 0), (0, -1)]).unwrap(),
                    random.below(2) == 0,
                )),
                31 => Draw::Done,
                32 => Draw::Remove(random.below(6)),
                33 if seed % 4 == 0 => {
                    desk.send(Msg::Reshape(
                        random.pick(&["2x2", "2x3", "3x2"]).unwrap().parse().unwrap(),
                    ));
                    continue;
                }
                _ => Draw::Brush(*random.pick(&brushes).unwrap()),
            };
            desk.draw(msg).errands.clear();
            let (stored, shown) =
                (Draft::read(desk.screen.id(), &disk.shelf()), desk.screen.puzzle());
            assert!(stored.map_or(is_blank(shown), |it| it.entry.puzzle() == shown), "seed {seed}");
            assert!(desk.guidance().ends_with(['.', '…']), "seed {seed}");
            assert!(
                desk.screen.editor().selection.cursor().index() < desk.screen.board().cells.len()
            );
            met.extend(desk.screen.puzzle().rules().clues().map(|clue| clue.sort));
        }
    }
    assert_eq!(met.len(), Brush::others().count() - 1, "{met:?}");
}

#[test]
fn a_links_title_and_author_go_to_a_draft_that_has_none() {
    let (disk, small) = (Disk::default(), puzzle(crate::testing::SMALL));
    let titled = |title: &str| {
        let link = Credited { puzzle: small.clone(), credits: Credits::new(title, "A. Setter") };
        Tab::open(&disk, |cx| Setter::open(Some(link), cx)).screen.credits().title.clone()
    };
    open(&disk, Some(small.clone()));
    assert_eq!([titled("Orbit"), titled("Other")], ["Orbit", "Orbit"]);
    assert_eq!(open(&disk, None).screen.credits().author, "A. Setter");
}

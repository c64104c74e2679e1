//! What must hold after any gestures whatever.

use nonet_engine::game::Marks;
use nonet_engine::grid::Candidate;
use nonet_engine::random::Random;

use super::*;

const PUZZLES: [&str; 4] =
    [SMALL, LONE_ONE, "11..............", "...1......54.36.1221.43.36......2..."];

fn gesture(tab: &mut Table, random: &mut Random) {
    let shape = tab.screen.save().game.puzzle().shape();
    let cell = Cell::new(random.below(shape.cell_count()));
    let digit = digit(1 + random.below(shape.size()) as u8);
    let tools = [
        [Tool::Digit, Tool::Digit, Tool::Digit, Tool::Note, Tool::Corner, Tool::Centre],
        Tool::MARK_UP,
    ];
    let tool = *random.pick(tools.as_flattened()).unwrap();
    let coin = random.below(2) == 0;
    let offer = tab.screen.status(&tab.cx.settings).and_then(|status| status.offer);
    let msg = match random.below(48) {
        0..=5 => Msg::Pick(Pick::Tap(cell)),
        6 => Msg::Pick(
            *random.pick(&[Pick::Add(cell), Pick::Drag(cell), Pick::Focus(cell)]).unwrap(),
        ),
        7..=12 => Msg::Key(Key::Digit(digit, coin.then_some(tool))),
        13 => Msg::Key(Key::Amend(digit, None)),
        14 | 15 => Msg::Keypad(coin.then_some(digit)),
        16 => Msg::Key(Key::Move((-1, 1), coin)),
        17 => Msg::Key(if coin { Key::Space } else { Key::Escape }),
        18 => Msg::Tool(tool),
        19 | 20 => Msg::Undo,
        21 => Msg::Redo,
        22 if coin => Msg::FillNotes,
        22 => Msg::Restart,
        23 => Msg::BeginWhatIf,
        24 => Msg::EndWhatIf { keep: coin },
        25..=29 => Msg::Hint,
        30 => Msg::Check,
        31 => offer.map_or(Msg::CloseHint, Msg::Accept),
        32 => Msg::Visible(coin),
        33 if coin => Msg::Pause,
        33 | 34 if tab.screen.save().paused => Msg::Pause,
        35 => {
            tab.set(|it| (it.show_candidates, it.digit_first) = (coin, digit.index() == 0));
            tab.set(|it| {
                (it.two_kinds_of_notes, it.show_mistakes) = (cell.index() < 6, cell.index() > 3)
            });
            return;
        }
        36..=38 if !tab.errands.is_empty() => return tab.answer(random.below(tab.errands.len())),
        39 => Msg::Key(if coin { Key::Enter } else { Key::Pairs }),
        40 if coin => Msg::ClearMarkUp,
        40 | 41 => Msg::EndHint,
        42 => Msg::TurnHint { forward: coin },
        43 => Msg::Ask(if coin {
            Question::Cell(cell)
        } else {
            Question::WhyNot(Candidate::new(cell, digit))
        }),
        44 => {
            Msg::Ask(if coin { Question::Moves } else { Question::Chain(tab.screen.chosen_cell()) })
        }
        45 | 46 => Msg::ChooseMove(digit.index()),
        _ => Msg::Tick,
    };
    tab.wait(random.below(3000) as u64).send(msg);
}

/// Says everything that the screen might show, which panics if a message is missing.
fn read_out(tab: &Table) {
    let (play, cursor) = (&tab.screen, tab.screen.hand().selection.cursor());
    assert!(!tab.cell(cursor.index()).is_empty() && !tab.status().contains('{'));
    let announced = play.announcement().map(|it| it.words.clone());
    let phrases = [announced, play.hints().ending(), play.hints().activity()];
    assert!(phrases.iter().flatten().all(|phrase| !said(phrase).is_empty()));
}

#[test]
fn any_gestures_are_stored_at_once_and_leave_a_sound_screen() {
    for seed in 0..60 {
        let (disk, random) = (Disk::default(), &mut Random::new(seed));
        let line = PUZZLES[seed as usize % PUZZLES.len()];
        let mut tab = open(&disk, &format!("#/play?p={line}"));
        for _ in 0..150 {
            let (before, was_resting) = (tab.screen.save().clone(), tab.screen.is_resting());
            gesture(&mut tab, random);
            let (play, save) = (&tab.screen, tab.screen.save());
            let stored = disk.games().into_values().map(|text| Save::decode(&text).unwrap());
            assert!(stored.eq([save.clone()]), "seed {seed}");
            assert_eq!(save.game.puzzle(), &puzzle(line));
            assert!(!was_resting || save.game == before.game, "seed {seed}");
            assert!(save.elapsed_ms >= before.elapsed_ms && save.hinted >= before.hinted);
            assert!(save.elapsed_ms <= tab.cx.now.steady_ms as u64, "seed {seed}");
            let times: Option<Vec<u64>> = save.game.move_times().collect();
            assert!(times.unwrap().into_iter().chain([save.elapsed_ms]).is_sorted(), "seed {seed}");
            let tool = play.hand().tool;
            assert!(
                !tool.is_note() || (tool != Tool::Note) == play.has_two_kinds(&tab.cx.settings)
            );
            assert!(!(save.paused && play.hints().is_open()), "seed {seed}");
            read_out(&tab);
        }
    }
}

#[test]
fn any_gestures_can_be_undone_to_the_start_and_redone() {
    for seed in 0..40 {
        let (mut tab, random) = (play(PUZZLES[2]), &mut Random::new(seed));
        (0..120).for_each(|_| gesture(&mut tab, random));
        if tab.screen.save().paused {
            tab.send(Msg::Pause);
        }
        let game = tab.screen.save().game.clone();
        (0..game.moves()).for_each(|_| _ = tab.send(Msg::Undo));
        assert!(tab.screen.save().game.marks().iter().all(|&marks| marks == Marks::default()));
        (0..game.moves()).for_each(|_| _ = tab.send(Msg::Redo));
        assert_eq!(tab.screen.save().game, game, "seed {seed}");
    }
}

#[test]
fn two_tabs_agree_on_one_game_after_any_gestures() {
    for seed in 0..40 {
        let (disk, random) = (Disk::default(), &mut Random::new(seed));
        let mut tabs = [(); 2].map(|()| open(&disk, &format!("#/play?p={}", PUZZLES[3])));
        for _ in 0..120 {
            let tab = &mut tabs[random.below(2)];
            if random.below(3) == 0 {
                tab.catch_up(&disk);
            }
            gesture(tab, random);
        }
        let [first, second] = tabs.each_mut().map(|tab| tab.catch_up(&disk).screen.save().clone());
        assert_eq!((&first.game, disk.games().len()), (&second.game, 1), "seed {seed}");
    }
}

use nonet_engine::format::{self, Entry, Format};
use nonet_engine::game::{DecodeError, Game, Save, decode_variant, encode_variant};
use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::rules::Kind;
use nonet_engine::solve::{Solver, Verdict};

use crate::made;

fn read(text: &str) -> Result<Puzzle, String> {
    match &format::read(text.as_bytes(), None)[..] {
        [only] => only.clone().map(|entry| entry.puzzle).map_err(|error| error.to_string()),
        other => panic!("{text} gave {other:?}"),
    }
}

fn samples() -> impl Iterator<Item = Puzzle> {
    let orders = [
        ("killer", 9),
        ("jigsaw", 5),
        ("killer,jigsaw", 7),
        ("diagonal,windoku", 9),
        ("disjoint", 6),
        ("killer", 16),
        ("anti-knight,thermo,kropki,sandwich", 9),
    ];
    orders.into_iter().map(|(rules, size)| made(rules, size, Level::Beginner, 1).puzzle)
}

#[test]
fn no_format_turns_a_variant_into_a_classic() {
    for puzzle in samples() {
        for &format in Format::ALL.iter().filter(|&&it| it != Format::Svg) {
            assert_eq!(
                read(&format.write(&Entry::from(puzzle.clone()))),
                Ok(puzzle.clone()),
                "{format:?}"
            );
        }
    }
}

#[test]
fn a_save_keeps_its_rules() {
    for puzzle in samples() {
        let save = Save::new(Game::new(puzzle));
        assert_eq!(Save::decode(&save.encode()), Ok(save));
    }
}

#[test]
fn a_code_that_is_cut_short_is_refused() {
    let code = encode_variant(&samples().next().unwrap());
    for length in 0..code.len() {
        assert_eq!(decode_variant(&code[..length]), Err(DecodeError::Damaged), "{length}");
    }
}

#[test]
fn a_solution_beside_a_link_is_no_second_puzzle() {
    let made = made("killer", 9, Level::Medium, 1);
    let line = format!("{} {}", format::write_line(&made.puzzle), made.solution);
    assert_eq!(read(&line), Ok(made.puzzle));
}

#[test]
fn the_killer_codes_give_one_puzzle() {
    let puzzle = made("killer", 9, Level::Medium, 1).puzzle;
    let (shape, rules) = (puzzle.shape(), puzzle.rules());
    let cage_of =
        |cell| rules.cages().enumerate().find(|(_, it)| it.cells.contains(&cell)).unwrap();
    let numbers = shape
        .cells()
        .map(cage_of)
        .map(|(id, cage)| format!("{}:", 256 * usize::from(cage.sum.unwrap()) + id));
    let text = format!("3x3::k:{}", numbers.collect::<String>());
    assert_eq!(read(&text), Ok(puzzle.clone()));
    assert!(read(&text.replace("3x3::", "3x3:d:")).unwrap().rules().mix().has(Kind::Diagonal));
    assert!(read(&text[..200]).is_err());
}

#[test]
fn solo_codes_are_read() {
    for (code, kinds) in [
        ("5j:c1a3c4e4c5a5c,_aaab_____ccbabcbb", "jigsaw"),
        ("2x2k:p,__a_aaabb______a,5_5_3c7a9_3a8d", "killer"),
        ("2x3x:4a2b5e4c3d4c1e2b1a6", "diagonal"),
    ] {
        let puzzle = read(code).unwrap();
        assert_eq!(puzzle.rules().mix().to_string(), kinds);
        assert!(matches!(Solver::new().judge(&puzzle), Verdict::Unique(_)), "{code}");
    }
}

#[test]
fn faulty_cages_are_refused_by_name() {
    let with = |rules: &str| {
        let grid = ["[{},{},{},{}]"; 4].join(",");
        read(&format!(r#"{{"size":4,"grid":[{grid}],{rules}}}"#)).unwrap_err()
    };
    assert!(
        with(r#""killercage":[{"cells":["R1C1","R1C2"],"value":"9"}]"#).contains("between 3 and 7")
    );
    assert!(with(r#""killercage":[{"cells":["R1C1","R1C5"],"value":"3"}]"#).contains("4x4 grid"));
}

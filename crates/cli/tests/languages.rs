//! `--lang`.

mod support;

use nonet_engine::words::Language;
use support::nonet;

const SMALL: &str = "1.....2..3.....4";

#[test]
fn steps_and_messages_change_and_what_scripts_read_does_not() {
    let english = nonet("explain --json", SMALL).json().remove(0);
    let translations = Language::ALL.iter().filter(|it| it.name().is_some() && it.tag() != "en");
    for tag in translations.map(|it| it.tag()) {
        let mut other = nonet(&format!("--lang {tag} explain --json"), SMALL).json().remove(0);
        let steps = other["steps"].as_array_mut().unwrap();
        for (step, original) in steps.iter_mut().zip(english["steps"].as_array().unwrap()) {
            assert_ne!(step["text"], original["text"]);
            for words in ["name", "text"] {
                step[words] = original[words].clone();
            }
        }
        assert_eq!(other, english, "{tag}");
        let run = nonet(&format!("solve --lang {tag}"), "11..............\n1234567890123456789\n");
        assert_eq!(run.lines(), ["none", "invalid"]);
        assert!(run.stderr.lines().count() == 2 && !run.stderr.contains("found"), "{}", run.stderr);
    }
}

#[test]
fn an_unknown_language_lists_the_known() {
    let run = nonet("solve --lang fr", SMALL);
    assert!(run.status == 2 && run.stderr.contains("en, ca, de, ja, ru"), "{}", run.stderr);
}

//! Messages whose ids follow from an enum, which no scan of the source can find.

use nonet_engine::format::Format;
use nonet_engine::game::DecodeError;
use nonet_engine::grid::{Level, Puzzle, Shape, Symmetry};
use nonet_engine::proof::Technique;
use nonet_engine::rate::rate;
use nonet_engine::textbook::Algorithm;
use nonet_engine::words::{Catalogue, Language, Phrase};

/// As the page says it, with no part but the common one.
fn in_common(phrase: Phrase) -> String {
    Catalogue::new(Language::English, &[]).say(&phrase).to_string()
}

#[test]
fn the_english_that_const_functions_return_is_that_of_the_catalogue() {
    for &technique in Technique::ALL {
        assert_eq!(in_common(technique.phrase()), technique.name());
    }
    for &algorithm in Algorithm::ALL {
        assert_eq!(in_common(algorithm.phrase()), algorithm.name());
        assert_eq!(in_common(algorithm.summary_phrase()), algorithm.summary());
    }
    for &format in Format::ALL {
        assert_eq!(in_common(format.phrase()), format.name());
    }
}

#[test]
fn levels_and_symmetries_go_by_their_ids_in_english() {
    for &level in Level::ALL {
        assert_eq!(in_common(level.phrase()), level.id());
    }
    for &symmetry in Symmetry::ALL {
        assert_eq!(in_common(symmetry.phrase()), symmetry.id());
    }
}

#[test]
fn the_common_part_has_the_faults_that_the_page_meets() {
    for line in ["12", "9..............."] {
        let error = line.parse::<Puzzle>().unwrap_err();
        assert_eq!(in_common(error.phrase()), error.to_string());
    }
    for error in [Shape::for_size(7), Shape::new(1, 9), "3by2".parse()].map(Result::unwrap_err) {
        assert_eq!(in_common(error.phrase()), error.to_string());
    }
    assert_eq!(in_common(DecodeError::Newer.phrase()), "it is from a newer version of Nonet");
    assert_eq!(in_common(DecodeError::Damaged.phrase()), "it is cut off or damaged");
}

#[test]
fn the_common_part_has_the_minutes() {
    let line = ".2..839..4..9.........5..7.31.8....9..8.6.1..5....4.27.3..2.........8..1..164..3.";
    let mut minutes = rate(&line.parse().unwrap()).unwrap().minutes.unwrap();
    (minutes.low, minutes.high) = (5, 9);
    assert_eq!(in_common(minutes.phrase()), "5–9 min");
    minutes.low = 0;
    assert_eq!(in_common(minutes.phrase()), "under 9 min");
}

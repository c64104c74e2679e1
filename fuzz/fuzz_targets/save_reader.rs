//! Any save, or progress from a link, is refused or gives a game that can be played and saved.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libfuzzer_sys::fuzz_target;
use nonet_engine::game::Save;

fuzz_target!(|input: &[u8]| {
    // Changes reach the numbers directly through the bytes, and the envelope through the text.
    let [run, sections] = [1, 2].map(|it| format!("{it}.{}", URL_SAFE_NO_PAD.encode(input)));
    for text in [&*run, &*sections, &*String::from_utf8_lossy(input)] {
        let puzzle = "1.....2..3.....4".parse().expect("a puzzle line");
        for mut save in
            [Save::decode(text), Save::decode_progress(puzzle, text)].into_iter().flatten()
        {
            assert_eq!(Save::decode(&save.encode()).as_ref(), Ok(&save));
            _ = (save.game.position(), save.game.trial_cells().count(), save.encode_progress());
            while save.game.redo() {}
            save.game.rewind(0);
            assert_eq!(&save.game.values(), save.game.puzzle());
        }
    }
});

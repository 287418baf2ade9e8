//! What must hold for any deck file.

use wordlight_decks::{ReadOptions, read};

/// The file is refused, or gives cards that are fit to play.
pub fn check(file: &[u8]) {
    let Ok(import) = read(file, &"es".parse().unwrap(), &ReadOptions::default()) else {
        return;
    };
    for card in &import.cards {
        let is_one_line = |text: &str| !text.trim().is_empty() && !text.contains(char::is_control);
        assert!(is_one_line(&card.cue), "{card:?}");
        assert!(is_one_line(&card.answer), "{card:?}");
        assert!((1..=5).contains(&card.complexity), "{card:?}");
    }
}

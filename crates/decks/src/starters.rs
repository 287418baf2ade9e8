//! The decks that come with the game. They are model-written.

use crate::{Deck, ImportError, ReadOptions, read};

const STARTERS: [(&str, &str, &str); 3] = [
    ("English starter", "en", include_str!("../data/english.tsv")),
    ("Spanish starter", "es", include_str!("../data/spanish.tsv")),
    ("Thai starter", "th", include_str!("../data/thai.tsv")),
];

/// The English, Spanish and Thai starter decks, read and checked like any other word list.
pub fn starter_decks() -> Result<Vec<Deck>, ImportError> {
    STARTERS
        .iter()
        .map(|(name, tag, text)| {
            let lang = tag.parse()?;
            Ok(Deck {
                name: (*name).to_owned(),
                cards: read(text.as_bytes(), &lang, &ReadOptions::default())?.cards,
                lang,
            })
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::phrase_key;

    #[test]
    fn every_row_is_a_card_with_a_cue_and_an_answer_of_its_own() {
        for (deck, (_, _, text)) in starter_decks().unwrap().iter().zip(STARTERS) {
            let rows = text.lines().count() - 1;
            let cues: HashSet<_> = deck.cards.iter().map(|card| &card.cue).collect();
            let answers: HashSet<_> = deck.cards.iter().map(|c| phrase_key(&c.answer)).collect();
            assert!(rows >= 120, "{}", deck.name);
            assert_eq!((cues.len(), answers.len()), (rows, rows), "{}", deck.name);
        }
    }

    #[test]
    fn each_level_has_twenty_cards_over_several_themes() {
        for deck in starter_decks().unwrap() {
            for level in 1..=5 {
                let cards = deck.cards.iter().filter(|card| card.complexity == level);
                let themes: HashSet<_> = cards.clone().filter_map(|c| c.theme.as_ref()).collect();
                assert!(
                    cards.count() >= 20 && themes.len() >= 4,
                    "{} {level}",
                    deck.name
                );
            }
        }
    }

    #[test]
    fn answers_are_written_as_they_are_said_and_thai_is_romanised() {
        for deck in starter_decks().unwrap() {
            for card in &deck.cards {
                assert!(!card.answer.contains(char::is_numeric), "{}", card.answer);
                assert_eq!(card.reading.is_some(), deck.lang.primary() == "th");
            }
        }
    }
}

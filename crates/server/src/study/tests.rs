//! Hands and deck words as play draws them from the store, for learners with fixed habits.

use std::collections::{BTreeMap, HashSet};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;
use wordlight_decks::{Card, Deck, Proficiency, ReviewOutcome, Standing};
use wordlight_packs::Glossary;
use wordlight_rules::{DuelInput, DuelState, ItemGrade, Rating, Ruleset};
use wordlight_store::{Attempt, Store, StudiedCard, WriteTransaction};

use super::hands::Seat;
use crate::error::Result;

const DAY: i64 = 86_400;
const SECONDS_A_TURN: i64 = 30;

/// Which card of a hand is played: the one with the lowest key, and the first of several.
type Habit = fn(&StudiedCard) -> i32;
const FIRST: Habit = |_| 0;
const HARDEST: Habit = |it| -i32::from(it.card.complexity);
const EASIEST: Habit = |it| it.card.complexity.into();
const KNOWN: Habit = |it| it.memory.is_none().into();
const RANDOM: Habit = |it| ChaCha8Rng::seed_from_u64(it.id.unsigned_abs()).random();
const LEVELS: [Option<Proficiency>; 4] = [
    None,
    Some(Proficiency::Beginner),
    Some(Proficiency::Intermediate),
    Some(Proficiency::Advanced),
];
const HABITS: [Habit; 4] = [FIRST, HARDEST, EASIEST, KNOWN];

struct Learner<'a> {
    db: &'a WriteTransaction<'a>,
    seat: Seat,
    played: u32,
}

impl<'a> Learner<'a> {
    fn new(db: &'a WriteTransaction<'a>, deck: &str, proficiency: Option<Proficiency>) -> Self {
        let name = db.profiles().unwrap().len().to_string();
        let seat = Seat {
            profile: db.create_profile(&name).unwrap().id,
            deck: db.deck(deck).unwrap(),
            proficiency,
            now: 0,
        };
        Self {
            db,
            seat,
            played: 0,
        }
    }

    fn hand(&self) -> Vec<StudiedCard> {
        self.seat
            .hand(self.db, self.played, None, |_| false)
            .unwrap()
    }

    fn words(&self, fight: u64) -> Vec<String> {
        let words = self.seat.words(self.db, &Ruleset::default(), fight);
        words.unwrap().into_iter().map(|(word, _)| word).collect()
    }

    fn play(&mut self, habit: Habit, rating: Rating) -> Card {
        let card = self.hand().into_iter().min_by_key(habit).unwrap().card;
        let attempt = Attempt {
            cue: &card.cue,
            answer: &card.answer,
            score: 80.into(),
            outcome: ReviewOutcome {
                rating,
                revealed: false,
                typed: false,
            },
            scorer: "azure",
        };
        let Seat {
            profile, deck, now, ..
        } = &self.seat;
        self.db
            .record_review(*profile, &deck.id, attempt, *now)
            .unwrap();
        self.seat.now += SECONDS_A_TURN;
        self.played += 1;
        card
    }

    /// Whether they win a new duel with regular items and the lowest score of a rating.
    fn wins(&mut self, habit: Habit, rating: Rating) -> bool {
        let rules = Ruleset::default();
        let score = match rating {
            Rating::Excellent => rules.duel.ratings.excellent,
            _ => rules.duel.ratings.good,
        };
        let mut duel = DuelState::new(&rules);
        self.played = 0;
        while !duel.is_won() && !duel.is_lost() {
            let input = DuelInput {
                score,
                complexity: self.play(habit, rating).complexity,
                item: ItemGrade::Regular,
                revealed: false,
            };
            duel.play(&rules, &input).unwrap();
        }
        duel.is_won()
    }

    /// How many different phrases they meet in some turns that go well.
    fn meet(&mut self, habit: Habit, turns: usize) -> usize {
        let answers = (0..turns).map(|_| self.play(habit, Rating::Good).answer);
        answers.collect::<HashSet<_>>().len()
    }
}

fn check(test: impl FnOnce(&WriteTransaction)) {
    let dir = TempDir::new().unwrap();
    let tested = Store::open(dir.path()).unwrap().write(|db| -> Result<()> {
        test(db);
        Ok(())
    });
    tested.unwrap();
}

/// Imports a deck with a card of each of these levels, and gives its id.
fn list(db: &WriteTransaction, levels: &str) -> String {
    db.import_deck(&deck_of(levels), &BTreeMap::new())
        .unwrap()
        .0
        .id
}

fn deck_of(levels: &str) -> Deck {
    let card = |(place, level): (usize, u8)| Card {
        cue: place.to_string(),
        answer: format!("the lantern{}", "s".repeat(place)),
        reading: None,
        complexity: level - b'0',
        theme: None,
        audio: None,
    };
    Deck {
        name: levels.into(),
        lang: "en".parse().unwrap(),
        cards: levels.bytes().enumerate().map(card).collect(),
    }
}

#[test]
fn sixty_eight_turns_of_a_starter_deck_repeat_no_phrase() {
    check(|db| {
        for habit in HABITS {
            assert_eq!(Learner::new(db, "starter-es", None).meet(habit, 68), 68);
        }
    });
}

#[test]
fn a_list_is_met_whole_in_each_round_whatever_its_levels_and_the_learners() {
    check(|db| {
        for levels in ["12345123451234512345", "11111111111111111155", "555", "3"] {
            let deck = list(db, levels);
            for proficiency in [
                None,
                Some(Proficiency::Beginner),
                Some(Proficiency::Advanced),
            ] {
                for habit in HABITS {
                    let mut learner = Learner::new(db, &deck, proficiency);
                    let rounds = [(); 2].map(|()| learner.meet(habit, levels.len()));
                    assert_eq!(rounds, [levels.len(); 2], "{levels} {proficiency:?}");
                }
            }
        }
    });
}

#[test]
fn a_duel_goes_on_through_its_deck_after_a_pause() {
    check(|db| {
        let mut learner = Learner::new(db, &list(db, "12345123451234512345"), None);
        learner.meet(KNOWN, 10);
        learner.seat.now += DAY / 2;
        assert!(learner.hand().iter().all(|card| card.memory.is_none()));
    });
}

#[test]
fn a_missed_card_returns_soon_but_cannot_take_over() {
    check(|db| {
        let mut learner = Learner::new(db, "starter-es", None);
        let missed = learner.play(FIRST, Rating::NeedsImprovement);
        for _ in 0..4 {
            assert!(learner.hand().iter().all(|it| it.card != missed));
            learner.play(FIRST, Rating::Good);
        }
        assert!(learner.hand().iter().any(|it| it.card == missed));

        let mut tries = BTreeMap::<_, u32>::new();
        for _ in 0..68 {
            let card = learner.play(KNOWN, Rating::NeedsImprovement);
            *tries.entry(card.answer).or_default() += 1;
        }
        assert!(
            tries.len() >= 18 && tries.values().all(|&it| it <= 4),
            "{tries:?}"
        );
    });
}

#[test]
fn a_due_card_leads_the_hand_and_the_words_at_any_level() {
    check(|db| {
        let mut learner = Learner::new(db, &list(db, "1444455555"), None);
        let played = learner.play(EASIEST, Rating::Good);
        (learner.seat.now, learner.seat.proficiency) = (9 * DAY, Some(Proficiency::Advanced));
        learner.played = 0;
        let first = learner.hand().remove(0);
        assert_eq!(
            (first.standing(9 * DAY), first.card),
            (Standing::Due, played)
        );
        assert!((0..5).all(|fight| learner.words(fight)[0] == "lantern"));
    });
}

#[test]
fn hands_keep_to_a_learners_level() {
    check(|db| {
        for (proficiency, levels) in [
            (Proficiency::Beginner, 1..=2),
            (Proficiency::Intermediate, 2..=4),
            (Proficiency::Advanced, 3..=5),
        ] {
            let mut learner = Learner::new(db, "starter-es", Some(proficiency));
            for _ in 0..20 {
                let hand = learner.hand();
                assert!(
                    hand.len() == 5 && hand.iter().all(|it| levels.contains(&it.card.complexity))
                );
                learner.play(EASIEST, Rating::Good);
            }
        }
    });
}

#[test]
fn good_speech_wins_with_the_recommended_or_hardest_card_and_excellent_with_any() {
    check(|db| {
        for level in LEVELS {
            let wins = |habit, rating| Learner::new(db, "starter-es", level).wins(habit, rating);
            for habit in [FIRST, HARDEST] {
                assert!(wins(habit, Rating::Good), "{level:?}");
            }
            for habit in [FIRST, HARDEST, RANDOM] {
                assert!(wins(habit, Rating::Excellent), "{level:?}");
            }
            // A beginner's hand is mostly easy cards, and only an advanced one has none.
            match level {
                Some(Proficiency::Beginner) => assert!(!wins(RANDOM, Rating::Good)),
                Some(Proficiency::Advanced) => assert!(wins(RANDOM, Rating::Good)),
                _ => {}
            }
        }
    });
}

#[test]
fn a_beginner_is_recommended_easy_cards_at_first_and_for_as_long_as_they_miss() {
    check(|db| {
        for (rating, easy_turns) in [(Rating::Good, 4), (Rating::NeedsImprovement, 20)] {
            let mut learner = Learner::new(db, "starter-es", Some(Proficiency::Beginner));
            for turn in 0..20 {
                let hand = learner.hand();
                assert!(hand.iter().filter(|it| it.card.complexity <= 2).count() >= 4);
                let level = learner.play(FIRST, rating).complexity;
                assert!(turn >= easy_turns || level <= 2, "{level} at {turn}");
            }
        }
    });
}

#[test]
fn the_recommended_card_wins_with_many_easy_cards_due() {
    check(|db| {
        let mut learner = Learner::new(db, "starter-es", Some(Proficiency::Beginner));
        learner.meet(EASIEST, 40);
        for _ in 0..3 {
            learner.seat.now += 9 * DAY;
            learner.played = 0;
            assert_eq!(learner.hand()[0].standing(learner.seat.now), Standing::Due);
            assert!(learner.wins(FIRST, Rating::Good));
        }
    });
}

#[test]
fn a_beginner_moves_up_and_wins_whatever_levels_a_deck_has() {
    check(|db| {
        let spreads = [
            ("135", 30),
            ("135", 8),
            ("14", 30),
            ("15", 25),
            ("45", 9),
            ("123", 30),
            ("13", 30),
            ("12345", 6),
        ];
        let thin = format!("2{}", "1345".repeat(15));
        for levels in (spreads.map(|(levels, times)| levels.repeat(times)).iter()).chain([&thin]) {
            let deck = Deck {
                name: format!("{} {}", &levels[..5], levels.len()),
                ..deck_of(levels)
            };
            let deck = db.import_deck(&deck, &BTreeMap::new()).unwrap().0.id;
            for habit in [FIRST, HARDEST] {
                let mut learner = Learner::new(db, &deck, Some(Proficiency::Beginner));
                assert!(learner.wins(habit, Rating::Good), "{levels}");
            }
        }
    });
}

#[test]
fn a_duel_on_own_short_words_is_won_at_good() {
    check(|db| {
        let lang = "es".parse().unwrap();
        for (level, count) in LEVELS
            .into_iter()
            .cycle()
            .zip([5, 1, 2, 3, 4, 7, 12, 23, 9, 40])
        {
            let mut learner = Learner::new(db, "starter-es", level);
            for word in (0..count).map(|it| {
                format!("lob{}", char::from(b'a' + it % 26)).repeat(1 + usize::from(it / 26))
            }) {
                let kept = db
                    .keep_own_card(learner.seat.profile, &lang, &word, &word, None)
                    .unwrap();
                assert_eq!(kept.card.card.complexity, 1);
                learner.seat.deck = kept.deck;
            }
            assert!(learner.wins(FIRST, Rating::Good), "{count} {level:?}");
        }
    });
}

#[test]
fn an_own_card_is_in_its_learners_next_hand_and_words_and_in_no_one_elses() {
    check(|db| {
        let [learner, other] =
            [(); 2].map(|()| Learner::new(db, "starter-es", Some(Proficiency::Advanced)));
        for (lang, answer) in [("es", "el lobo"), ("fr", "le loup")] {
            let lang = lang.parse().unwrap();
            db.keep_own_card(learner.seat.profile, &lang, "wolf", answer, None)
                .unwrap();
        }
        let wolves = |learner: &Learner| {
            let hand = learner.hand().into_iter().map(|it| it.card);
            hand.filter(|card| card.cue == "wolf")
                .map(|card| card.answer)
                .collect::<Vec<_>>()
        };
        assert_eq!(wolves(&learner), ["el lobo"]);
        assert_eq!(learner.words(1)[0], "lobo");
        assert!(wolves(&other).is_empty() && !other.words(1).contains(&"lobo".into()));
    });
}

#[test]
fn every_starter_deck_offers_a_beginner_whole_words_that_change_from_fight_to_fight() {
    check(|db| {
        for deck in db.decks().unwrap() {
            let learner = Learner::new(db, &deck.id, Some(Proficiency::Beginner));
            let words = learner.words(1);
            assert_ne!(words, learner.words(2));
            let words = learner.seat.words(db, &Ruleset::default(), 1).unwrap();
            assert_eq!(words.len(), 5, "{words:?}");
            for (word, card) in words {
                let answer = db.card(card).unwrap().1.card.answer.to_lowercase();
                let article = answer.split(&word.to_lowercase()).next().unwrap();
                assert!(article.chars().count() <= 4, "{word} of {answer}");
            }
        }
    });
}

#[test]
fn no_starter_deck_offers_a_grammar_word_at_any_level() {
    check(|db| {
        for deck in db.decks().unwrap() {
            let glossary = Glossary::of(deck.lang.as_str()).unwrap();
            for level in &LEVELS[1..] {
                let learner = Learner::new(db, &deck.id, *level);
                let words: Vec<_> = (0..3).flat_map(|fight| learner.words(fight)).collect();
                println!("{} {level:?} {}", deck.id, words.join(" "));
                assert_eq!(words.len(), 15);
                for word in words {
                    let senses = glossary.look_up(&word);
                    let is_grammar = |kind| ["pron", "det", "marker", "conj"].contains(&kind);
                    assert!(
                        !senses.iter().any(|(it, _)| is_grammar(it.kind())),
                        "{word}"
                    );
                }
            }
        }
    });
}

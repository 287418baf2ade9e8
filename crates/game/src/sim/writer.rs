//! A simulated player in a skirmish, and the judgement that a judge would give them.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use wordlight_core::content::{Enemy, ItemKind, Reaction};
use wordlight_core::{Choice, Command, Foe, Game, Intent, Party, Refusal, Skirmish};
use wordlight_rules::{Decimal, Finding, Harm, Judgement};

use super::player::Player;
use super::skill::Habits;

// Feasibility × potential damage in hundredths, as the judge typically gives them.
const PLAIN: i64 = 45;
const CREATIVE: i64 = 55;
const WEAKNESS: i64 = 75;
const VAGUE: i64 = 18;
const REPEAT: i64 = 30;
const NOISE: i64 = 8;

impl Player<'_> {
    /// Drinks when about to fall, often guards against a heavy move, and otherwise strikes.
    pub(super) fn fight(&mut self) -> Result<(), Refusal> {
        let (game, habits, rng) = (&self.game, self.habits, &mut self.rng);
        let skirmish = game.skirmish()?;
        let command = if let Some(drink) = last_resort(game, skirmish) {
            drink.into()
        } else if faces_heavy_move(skirmish, game.party()) && rng.random_bool(habits.caution) {
            Choice::Defend.into()
        } else {
            let standing = skirmish
                .foes
                .iter()
                .enumerate()
                .filter(|(_, foe)| foe.is_standing());
            let (target, foe) = standing
                .min_by_key(|(_, foe)| foe.hp)
                .ok_or(Refusal::NoSuchTarget)?;
            let creature = foe.creature(game.book());
            let harm = choose_harm(game, skirmish, foe, habits, rng);
            let repeats =
                self.last_harm.replace(harm) == Some(harm) && !skirmish.history.is_empty();
            Command::Strike {
                target,
                text: write(harm, &creature.rules_name, habits, rng),
                judgement: judge(harm, &creature.page, repeats, habits, rng),
                answer_ms: Some(habits.answer_seconds * rng.random_range(400..1600)),
            }
        };
        self.send(command)
    }
}

fn aims_at(foe: &Foe, party: &Party, hero: usize) -> bool {
    foe.is_standing()
        && matches!(foe.intent, Intent::Attack { target, .. } if party.victim(target) == hero)
}

fn faces_heavy_move(skirmish: &Skirmish, party: &Party) -> bool {
    let mut foes = skirmish.foes.iter();
    foes.any(|foe| foe.heavy_victim(party) == Some(skirmish.acting))
}

/// The strongest potion, if the announced moves would fell the acting hero or nearly so.
fn last_resort(game: &Game, skirmish: &Skirmish) -> Option<Choice> {
    let (party, content, hero) = (game.party(), game.book().content(), skirmish.acting);
    let (hp, most) = (party.heroes[hero].hp, party.heroes[hero].max_hp(content));
    if hp > most / 3 {
        return None;
    }
    let threats = (0..skirmish.foes.len()).filter(|&foe| aims_at(&skirmish.foes[foe], party, hero));
    let incoming = threats
        .map(|foe| skirmish.foresee(game.book(), party, foe))
        .fold(0, u32::saturating_add);
    let packed = party
        .pack
        .iter()
        .filter_map(|id| content.items.get_key_value(id));
    let (id, _) = packed
        .filter(|(_, item)| item.kind == ItemKind::Potion)
        .max_by_key(|(_, item)| item.heals)?;
    (incoming.saturating_mul(2) >= hp).then(|| Choice::Drink {
        item: id.clone(),
        hero,
    })
}

/// One of the harms that the hero can do, leaning to their talent and to what they know or guess.
fn choose_harm(
    game: &Game,
    skirmish: &Skirmish,
    foe: &Foe,
    habits: &Habits,
    rng: &mut impl Rng,
) -> Harm {
    let content = game.book().content();
    let hero = &game.party().heroes[skirmish.acting];
    let harms: Vec<_> = hero
        .suggestions(content)
        .map(|suggestion| suggestion.example.harm)
        .collect();
    let reads_description = rng.random_bool(habits.insight);
    let weight = |&harm: &Harm| {
        let known = reads_description || game.bestiary().knows(&foe.kind, harm);
        let appeal = match foe.page(game.book()).reaction_to(harm).filter(|_| known) {
            Some(Reaction::Weak) => 200,
            None => 20,
            Some(Reaction::Resists) => 4,
            Some(Reaction::Immune) => 1,
        };
        if hero.class(content).talent_harms.contains(&harm) {
            2 * appeal
        } else {
            appeal
        }
    };
    harms
        .choose_weighted(rng, weight)
        .copied()
        .unwrap_or(Harm::Blunt)
}

/// Made-up words, common ones more often, with a word for the weapon and perhaps the enemy.
fn write(harm: Harm, enemy: &str, habits: &Habits, rng: &mut impl Rng) -> String {
    let letter = |index: u32| char::from(b'a' + (index % 26) as u8);
    let mut text = format!("I {harm:?}");
    for _ in 0..habits.words_per_action {
        let rank = rng
            .random_range(0..habits.vocabulary)
            .min(rng.random_range(0..habits.vocabulary));
        text.extend([' ', 'q', letter(rank), letter(rank / 26)]);
    }
    if rng.random_bool(habits.names_enemy) {
        text.push(' ');
        text.extend(enemy.chars().filter(|c| c.is_alphabetic()).take(8));
    }
    text
}

fn judge(
    harm: Harm,
    page: &Enemy,
    repeats: bool,
    habits: &Habits,
    rng: &mut impl Rng,
) -> Judgement {
    let reaction = page.reaction_to(harm);
    let (product, finding, harms) = if rng.random_bool(habits.junk) {
        (0, Finding::Nonsense, vec![])
    } else if rng.random_bool(habits.vague) {
        (VAGUE, Finding::Vague, vec![])
    } else if reaction == Some(Reaction::Immune) {
        (0, Finding::Immune, vec![harm])
    } else if repeats && rng.random_bool(habits.repetition) {
        (REPEAT, Finding::Repeat, vec![harm])
    } else if reaction == Some(Reaction::Weak) {
        (WEAKNESS, Finding::Weakness, vec![harm])
    } else {
        (
            if rng.random_bool(habits.creative) {
                CREATIVE
            } else {
                PLAIN
            },
            Finding::Sound,
            vec![harm],
        )
    };
    let product = if product == 0 {
        0
    } else {
        product + rng.random_range(-NOISE..=NOISE)
    };
    let (feasibility, potential_damage) = (Decimal::new(9, 1), Decimal::new(product * 10 / 9, 2));
    Judgement {
        feasibility,
        potential_damage,
        harms,
        finding,
    }
}

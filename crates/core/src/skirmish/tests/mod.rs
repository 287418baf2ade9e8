//! Staged fights, whose every event is asserted.
//!
//! There is no luck here. A hero has 20 Attack, 4 Defense and 100 HP. An enemy keeps its traits and
//! weaknesses, but has 12 Attack, 2 Defense, 40 HP and one move. So a plain strike deals 11, and a
//! plain blow 6. Heroes act first.

mod aims;
mod bosses;
mod guidance;
mod heroes;
mod history;
mod scenery;
mod scenes;
mod traits;
mod writing;

use std::sync::{Arc, LazyLock};

use serde_json::json;
use wordlight_rules::{Aim, Biome, Decimal, Finding, Harm, Judgement};

use super::{Fighter, Intent, Skirmish, muster};
use crate::facts::{Event, Fact, Modifier};
use crate::{
    Action, Command, Game, Mode, Order, Phase, Reading, Recruit, Rulebook, Setup, Written,
};

/// So that tuning the defaults changes no test.
const TACTICS: &str = "
[combat]
resolve = 3
[aims]
heal = { share = 0.4, fading = 0.5 }
protect = { share = 1.5, fading = 0.8 }
hinder = { share = 0.6, fading = 0.5 }
parley = { share = 1, fading = 0.8 }
firm_from = 0.3
[surrender]
weakness = 1.5
bribe = 2
bribe_price = 1
spared_below = 0.35
[scenery]
bonus = 0.5
[staleness]
fights = 4
after = 2
step = 0.2
floor = 0.5
[lairs]
thorn-den.might = { attack = 0, defense = 0 }
hushed-crypt.might = { attack = 0, defense = 0 }
throne.might = { attack = 0, defense = 0 }
tollkeep.might = { attack = 4, defense = 6 }
thorn-den.rule = { regrows = { share = 0.1, unless = 'fire' } }
thorn-den.riddle.will = 0.25
hushed-crypt.rule = { forgets = { share = 0.5 } }
throne.rule = { gathers = { attack = 2, unless = 'sound' } }
";

static BOOK: LazyLock<Arc<Rulebook>> = LazyLock::new(|| {
    let stats = "stats = { attack = 20, defense = 4, focus = 120, hp = 100 }\ngear = []";
    let classes = ["brawler", "poet", "warden"]
        .map(|id| format!("[classes.{id}]\n{stats}\n"))
        .concat();
    let file = format!(
        "[strike]\nmin_random_factor = 1\nmax_random_factor = 1\n[campaign]\nrecovery = 0\n{classes}\
         [classes.plain]\nname = 'Plain'\ndescription = ''\ntalent_harms = []\ntalent_attack = 0\n\
         knack = 'shake'\nexamples = [{{ harm = 'blunt', text = 'I kick.' }}]\n{stats}{TACTICS}"
    );
    let (book, problems) = Rulebook::from_toml(&file);
    let mut book = json!(book.unwrap_or_else(|| panic!("{problems:#?}")));
    for page in book["content"]["bestiary"]
        .as_object_mut()
        .unwrap()
        .values_mut()
    {
        let mut first = page["moves"][0].take();
        (first["feasibility"], first["potential_damage"]) = (json!(1), json!(0.5));
        page["moves"] = json!([first]);
    }
    serde_json::from_value(book).unwrap()
});

struct Arena(Game);

impl Arena {
    fn new(kinds: &[&str]) -> Self {
        Self::with(&["plain"], kinds)
    }

    fn with(classes: &[&str], kinds: &[&str]) -> Self {
        let recruit = |(class, name): (&&str, &str)| Recruit {
            name: name.into(),
            class: (*class).into(),
        };
        let heroes = classes.iter().zip(["Ada", "Bo"]).map(recruit).collect();
        let mode = Mode::QuickDuel {
            special_items: false,
            assist: false,
        };
        let setup = Setup {
            seed: 1,
            mode,
            heroes,
            lang: "en".into(),
            deck_words: true,
            practice: false,
        };
        let mut game = Game::new(Arc::clone(&BOOK), None, setup).unwrap();
        game.play(|turn, _, _, phase| {
            let mut foes = muster::group(
                turn,
                &kinds.iter().map(|&kind| kind.into()).collect::<Vec<_>>(),
            );
            for foe in &mut foes {
                (foe.hp, foe.max_hp) = (40, 40);
                (foe.stats.attack, foe.stats.defense, foe.stats.initiative) = (12, 2, -100);
            }
            let mut skirmish = Skirmish::begin(foes, Some(Biome::Plains), turn)?;
            let heroes = (0..classes.len()).map(Fighter::Hero);
            skirmish.order = heroes.chain((0..kinds.len()).map(Fighter::Foe)).collect();
            skirmish.acting = 0;
            *phase = skirmish.into();
            Ok(())
        })
        .unwrap();
        Self(game)
    }

    fn fight(&mut self) -> &mut Skirmish {
        let Phase::Skirmish(skirmish) = &mut self.0.state.phase else {
            panic!("the fight is over")
        };
        skirmish
    }

    /// Makes the first enemy's next move a heavy one on this hero.
    fn wind_up(&mut self, hero: usize) {
        let Intent::Attack { action, target } = &mut self.fight().foes[0].intent else {
            panic!("no move")
        };
        (action.heavy, action.potential_damage, *target) = (true, Decimal::ONE, hero);
    }

    fn send(&mut self, order: impl Into<Order>) -> Vec<String> {
        self.0
            .obey(&order.into())
            .unwrap()
            .iter()
            .map(|event| brief(event).replace('"', ""))
            .collect()
    }

    /// A sound one-word action on the first enemy, in a word that has not been used.
    fn hit(&mut self, harm: Harm) -> Vec<String> {
        self.act(judged(harm, 50, Finding::Sound), |_| {})
    }

    /// The same with another aim, and a power of 0.5.
    fn aid(&mut self, aim: Aim, read: impl FnOnce(&mut Reading)) -> Vec<String> {
        self.act(harmless(), |reading| {
            (reading.aim, reading.strength) = (Some(aim), Decimal::new(5, 1));
            read(reading);
        })
    }

    fn act(&mut self, judgement: Judgement, read: impl FnOnce(&mut Reading)) -> Vec<String> {
        let word = "x".repeat(self.fight().history.len() + 1);
        let (strike, mut reading) = (Written::new(0, &word, &judgement, None), Reading::default());
        read(&mut reading);
        self.send(Action { strike, reading })
    }
}

fn judged(harm: Harm, percent: i64, finding: Finding) -> Judgement {
    let potential_damage = Decimal::new(percent, 2);
    Judgement {
        feasibility: Decimal::ONE,
        potential_damage,
        harms: vec![harm],
        finding,
    }
}

fn harmless() -> Judgement {
    Judgement {
        harms: Vec::new(),
        ..judged(Harm::Words, 0, Finding::Harmless)
    }
}

fn strike(text: &str, judgement: Judgement) -> Command {
    Command::Strike {
        target: 0,
        text: text.into(),
        judgement,
        answer_ms: None,
    }
}

fn brief(event: &Event) -> String {
    let notes = |modifiers: &[Modifier]| -> String {
        modifiers
            .iter()
            .map(|note| format!(" [{:?}: {:?}]", note.cause, note.change))
            .collect()
    };
    match event {
        Event::Struck(hit) if hit.scene.aid.is_some() => {
            match hit.scene.aid.and_then(|it| it.effect).zip(hit.aid.as_ref()) {
                Some((effect, sum)) => format!("{effect:?}{}", notes(&sum.modifiers)),
                None => format!("wasted: {:?}", hit.reason),
            }
        }
        Event::Struck(hit) => format!(
            "foe {} takes {}, has {}{}",
            hit.foe,
            hit.damage,
            hit.hp,
            notes(&hit.modifiers)
        ),
        Event::FoeStruck(hit) => format!(
            "hero {} takes {}, has {}{}",
            hit.scene.hero,
            hit.damage,
            hit.hp,
            notes(&hit.modifiers)
        ),
        Event::Fact(Fact::FoeChanged {
            foe, change, hp, ..
        }) => format!("foe {foe} {change:?} at {hp}"),
        Event::Fact(Fact::Twisted {
            foe,
            twist,
            hp,
            amount,
            ..
        }) => format!("foe {foe} {twist:?} {amount} at {hp}"),
        Event::Fact(fact) => format!("{fact:?}"),
        other => format!("{other:?}"),
    }
}

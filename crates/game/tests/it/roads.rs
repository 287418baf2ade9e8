//! Forks, conversations, the smith and the pedlar.

use std::sync::Arc;

use serde_json::json;
use wordlight_core::content::Craft;
use wordlight_core::{
    Choice, Errand, Export, Game, Mode, Order, Recruit, Refusal, Rulebook, Setup, Task, Want,
};
use wordlight_locale::Pack;
use wordlight_locale::view::{Scene, SkirmishView, TownView, View};
use wordlight_rules::Stat;

use crate::table::{MIGHTY, WORLD, hand, setup, speak, strike};

const RICH: &str = "[campaign]\nstarting_coin = 100000\n";

/// A campaign that takes orders of every kind.
struct Trip {
    game: Game,
    orders: Vec<Order>,
    lines: Vec<String>,
}

impl Trip {
    fn new(file: &str) -> Self {
        Self::with(file, setup(Mode::Campaign))
    }

    fn with(file: &str, setup: Setup) -> Self {
        let (book, problems) = Rulebook::from_toml(file);
        let book = Arc::new(book.unwrap_or_else(|| panic!("{problems:#?}")));
        Self {
            game: Game::new(book, Some(Arc::clone(&WORLD)), setup).unwrap(),
            orders: Vec::new(),
            lines: Vec::new(),
        }
    }

    fn try_send(&mut self, order: impl Into<Order>) -> Result<(), Refusal> {
        let order = order.into();
        let events = self.game.obey(&order)?;
        let told = Pack::english().tell(&self.game).events(&events);
        self.lines.extend(told.into_iter().map(|event| event.text));
        self.orders.push(order);
        Ok(())
    }

    #[track_caller]
    fn send(&mut self, order: impl Into<Order>) {
        self.try_send(order).unwrap();
    }

    fn view(&self) -> View {
        Pack::english().tell(&self.game).view()
    }

    #[track_caller]
    fn town(&self) -> TownView {
        match self.view().scene {
            Scene::Map(map) => map.town.unwrap(),
            other => panic!("not on the map: {other:?}"),
        }
    }

    /// Follows the objective, but takes `road` at every fork.
    #[track_caller]
    fn go(&mut self, road: usize, is_there: impl Fn(&View) -> bool) -> View {
        for _ in 0..1000 {
            if self.game.wants() == Some(Want::Hand) {
                self.send(hand());
            }
            let view = self.view();
            if is_there(&view) {
                return view;
            }
            match (view.scene, view.objective.fork) {
                (Scene::Skirmish(fight), _) => {
                    let foe = fight.foes.iter().position(|foe| foe.standing).unwrap();
                    self.send(strike(foe, "I smite it", 100));
                }
                (Scene::Duel(_), _) => self.send(speak(5, 100)),
                (_, Some(fork)) => self.send(fork.roads[road].step.choice.clone()),
                _ => self.send(view.objective.step.unwrap().choice),
            }
        }
        panic!("it never got there");
    }

    /// Walks to the City, which has every service.
    fn go_to_town(&mut self) {
        let cell = WORLD.city().cell.0;
        self.send(Choice::Travel { cell });
    }

    fn answer(&mut self, reply: usize, score: i64) {
        let task = Task::Recall;
        self.send(Errand::Reply { reply, task });
        self.send(said(score, true));
    }

    fn export(&self) -> Export {
        Pack::english().tell(&self.game).export(self.orders.clone())
    }
}

fn said(score: i64, typed: bool) -> Errand {
    let score = score.into();
    Errand::Say {
        score,
        strict: typed,
    }
}

fn is_forked(view: &View) -> bool {
    view.objective.fork.is_some()
}

fn lair_fight(view: &View) -> Option<&SkirmishView> {
    let is_found = view.objective.signs_found == view.objective.signs_needed;
    match &view.scene {
        Scene::Skirmish(fight) if is_found => Some(fight),
        _ => None,
    }
}

/// A first chapter whose first road brings `boons`.
fn offering(boons: &str) -> String {
    format!("{MIGHTY}[lairs.thorn-den.fork]\nsign = 1\nroads = [{{ boons = [{boons}] }}, {{}}]\n")
}

#[test]
fn a_fork_offers_two_places_and_no_other_holds_its_sign() {
    let mut trip = Trip::new(MIGHTY);
    let objective = trip.go(0, is_forked).objective;
    let roads = objective.fork.unwrap().roads;
    assert_eq!(objective.signs_found, 2);
    assert_eq!(objective.cell, Some(roads[0].cell));
    assert_eq!(roads[0].stakes, ["Old Mossback will fight with no guards."]);
    assert_eq!(roads[1].step.label, "Travel to The Hunter's Camp");

    let prospect = |trip: &Trip, cell| {
        let route = Pack::english().tell(&trip.game).route(cell).unwrap();
        route.to.prospect.unwrap()
    };
    assert!(prospect(&trip, roads[1].cell).contains("the other marked place will be gone"));
    let end = wordlight_world::CellId(roads[0].cell);
    let mut beside = WORLD[end].neighbours.iter().copied();
    let cell = beside.find(|&cell| WORLD.is_reachable(cell)).unwrap().0;
    assert!(prospect(&trip, cell).contains("the trail forks"));
    trip.send(Choice::Travel { cell });
    trip.send(Choice::Explore);
    assert_eq!(trip.go(0, is_forked).objective.signs_found, 2);

    trip.send(roads[1].step.choice.clone());
    let objective = trip.view().objective;
    assert_eq!(objective.cell, Some(roads[1].cell));
    assert_eq!(objective.step.unwrap().choice, Choice::Explore);
    let view = trip.go(1, |view| view.objective.signs_found == 3);
    assert!(!is_forked(&view) && trip.game.party().owned("bow") == 1);
    let mut known = view.bestiary.into_iter().filter_map(|page| page.known);
    let bear = known.find(|enemy| enemy.name == "Dire Bear").unwrap();
    assert_eq!(bear.lore.hidden_weaknesses, 0);
}

#[test]
fn boons_that_wait_change_the_lair_and_are_told_there() {
    let enter = |road| {
        let boons = r#""lone_boss", { lair_defense = 3 }, { wounded_boss = 0.5 }"#;
        let mut trip = Trip::new(&offering(boons));
        let view = trip.go(road, |view| lair_fight(view).is_some());
        (trip, view)
    };
    let ((mut trip, favoured), (_, plain)) = (enter(0), enter(1));
    let (foes, all) = (
        &lair_fight(&favoured).unwrap().foes,
        &lair_fight(&plain).unwrap().foes,
    );
    assert!(foes.len() == 1 && all.len() > 1);
    assert_eq!(foes[0].hp, foes[0].max_hp.div_ceil(2));
    assert_eq!(all[0].hp, all[0].max_hp);
    let blessed = favoured.party[0].defense;
    let line = "Old Mossback must fight alone.".to_owned();
    assert!(trip.lines.contains(&line) && favoured.story[0].passages.contains(&line));
    let after = trip.go(0, |view| matches!(view.scene, Scene::Duel(_)));
    assert_eq!(after.party[0].defense, blessed - 3);
}

#[test]
fn a_discount_lasts_for_its_chapter_and_never_mints_coin() {
    let tonic = |trip: &Trip| {
        let ware = trip
            .town()
            .shop
            .into_iter()
            .find(|it| it.item.id == "tonic");
        ware.map(|ware| (ware.price, ware.full_price)).unwrap()
    };
    for (share, price) in [("0.3", 105), ("0.9", 60)] {
        let mut trip = Trip::new(&(offering(&format!("{{ discount = {share} }}")) + RICH));
        trip.go(0, |view| view.objective.signs_found == 1);
        trip.go_to_town();
        assert_eq!(tonic(&trip), (price, Some(150)));
        let (coin, item) = (trip.view().coin, "tonic".to_owned());
        trip.send(Choice::Buy { item, hero: None });
        assert_eq!(trip.view().coin, coin - price);
    }
    let mut trip = Trip::new(&offering("{ discount = 0.3 }"));
    trip.go(0, |view| view.story.len() == 2);
    let (journey, content) = (trip.game.journey().unwrap().0, trip.game.book().content());
    assert_eq!(journey.price(&content.items["tonic"], content), 150);
}

#[test]
fn a_gift_that_is_of_no_use_is_promised_and_paid_as_coin() {
    let file = offering(r#"{ gift = "cudgel" }"#).replace("{ boons", "{ roll = 1, boons");
    let mut trip = Trip::new(&file);
    let stakes = trip.view().objective.fork.unwrap().roads.remove(0).stakes;
    assert_eq!(
        stakes,
        ["You get 80 coin.", "There will be no fight there."]
    );
    let view = trip.go(0, |view| view.objective.signs_found == 1);
    assert_eq!((view.coin, view.figures.skirmishes_won), (130, 0));
}

#[test]
fn the_finale_and_the_story_remember_every_choice_and_the_game_replays() {
    for (road, first, last) in [(0, "a wolf", "new bell"), (1, "old hunter", "walk home")] {
        let mut trip = Trip::new(&format!("{MIGHTY}{RICH}"));
        [1, 0, 2]
            .into_iter()
            .for_each(|reply| trip.answer(reply, 100));
        (0..2).for_each(|_| trip.send(Errand::FreeWord));
        assert_eq!(trip.view().epilogue, [""; 0]);
        let view = trip.go(road, |view| matches!(view.scene, Scene::Finale { .. }));
        assert_eq!(view.epilogue.len(), 5);
        assert!(view.epilogue[0].contains(first) && view.epilogue[3].contains(last));
        assert!(view.epilogue[4].ends_with("song and soup."));
        let kept: Vec<_> = view.story.iter().flat_map(|it| &it.passages).collect();
        for words in ["Pim the baker", "begins to sing", "Two voices", "last bell"] {
            let told = trip.lines.iter().find(|line| line.contains(words)).unwrap();
            assert!(kept.contains(&told), "{told}");
        }
        let file: Export = serde_json::from_value(json!(trip.export())).unwrap();
        assert_eq!(file.open().unwrap().state(), trip.game.state());
    }
}

#[test]
fn a_conversation_forgives_every_miss_and_rewards_once() {
    let mut trip = Trip::new("");
    let talk = |trip: &Trip| trip.town().talk.unwrap();
    assert!(trip.view().objective.advice.unwrap().contains("Pim"));
    assert_eq!(trip.try_send(said(100, true)), Err(Refusal::NoReplyChosen));
    let reply = |reply| Errand::Reply {
        reply,
        task: Task::Recall,
    };
    assert_eq!(trip.try_send(reply(3)), Err(Refusal::NoSuchReply));
    trip.send(reply(0));
    assert!(talk(&trip).puzzled.is_some() && talk(&trip).replies[0].missed);
    assert_eq!(trip.try_send(Errand::Reveal), Err(Refusal::NoReplyChosen));

    trip.send(reply(1));
    assert_eq!((talk(&trip).chosen, talk(&trip).phrase), (Some(1), None));
    assert_eq!(trip.try_send(said(101, true)), Err(Refusal::ScoreRange));
    // One wrong word scores this when it is typed.
    trip.send(said(65, true));
    assert_eq!(talk(&trip).phrase.unwrap().text, "Yes, I am hungry.");
    trip.send(said(65, false));
    assert_eq!((talk(&trip).number, talk(&trip).puzzled), (2, None));

    trip.answer(0, 100);
    assert_eq!(trip.game.party().owned("tonic"), 1);
    trip.answer(1, 100);
    assert_eq!(
        (trip.game.party().owned("tonic"), trip.view().coin),
        (2, 50)
    );
    assert!(trip.town().talk.is_none() && trip.view().objective.advice.is_none());
    assert_eq!(trip.try_send(reply(1)), Err(Refusal::NobodyWaits));
}

#[test]
fn errands_need_a_town_and_a_half_held_conversation_ends_with_its_chapter() {
    let mut trip = Trip::new(&format!("{MIGHTY}{RICH}"));
    trip.answer(1, 100);
    trip.go(0, |view| matches!(view.scene, Scene::Skirmish(_)));
    assert_eq!(trip.try_send(Errand::FreeWord), Err(Refusal::InFight));
    trip.go(0, |view| view.story.len() == 2);
    assert_eq!(trip.try_send(Errand::FreeWord), Err(Refusal::NoTown));
    trip.go_to_town();
    let talk = trip.town().talk.unwrap();
    assert_eq!((talk.person.as_str(), talk.number), ("Odo the crier", 1));
}

#[test]
fn the_smith_serves_four_heroes_at_one_price_and_waits_for_levels() {
    let mut four = setup(Mode::Campaign);
    let recruit = |name: &str| Recruit {
        name: name.into(),
        class: "brawler".into(),
    };
    four.heroes = ["A", "B", "C", "D"].map(recruit).into();
    let mut trip = Trip::with(&format!("{MIGHTY}{RICH}"), four);
    let (sharpen, strengthen) = (
        Errand::Temper(Craft::Weapons),
        Errand::Temper(Craft::Armour),
    );
    assert_eq!(trip.try_send(sharpen.clone()), Err(Refusal::TemperLevel(2)));
    let before = trip.go(0, |view| view.party[0].level > 1);
    trip.go_to_town();
    trip.send(sharpen.clone());
    trip.send(strengthen);
    let after = trip.view();
    assert_eq!(after.coin, before.coin - 400);
    for (was, is) in before.party.iter().zip(&after.party) {
        assert_eq!((is.attack, is.max_hp), (was.attack + 1, was.max_hp + 2));
    }
    assert_eq!(trip.try_send(sharpen), Err(Refusal::TemperLevel(6)));
}

#[test]
fn the_smith_adds_about_a_seventh_at_most_to_a_hero_with_no_gear() {
    let book = Rulebook::default();
    let (campaign, smith) = (&book.content().campaign, &book.content().smith);
    for (rank, done) in smith.ranks.iter().zip(1..) {
        let levels = f64::from(rank.level - 1);
        for class in book.content().classes.values() {
            // Half of the levels are spent on each of the two stats.
            let gain = |stat, by: u8| {
                let each = f64::from(campaign.growth.get(stat))
                    + f64::from(campaign.training.get(stat)) / 2.0;
                1.0 + f64::from(by * done) / (f64::from(class.stats.get(stat)) + each * levels)
            };
            let strength = gain(Stat::Attack, smith.attack) * gain(Stat::Hp, smith.hp);
            assert!(strength < 1.18, "rank {done}: {strength}");
        }
    }
}

#[test]
fn the_pedlar_sells_each_word_once_to_whoever_can_pay() {
    let (price, coin) = (100, 50);
    let refusal = Trip::new("").try_send(Errand::FreeWord);
    assert_eq!(refusal, Err(Refusal::TooDear { price, coin }));
    let mut trip = Trip::new(RICH);
    (0..6).for_each(|_| trip.send(Errand::FreeWord));
    assert_eq!(trip.try_send(Errand::FreeWord), Err(Refusal::NoWordLeft));
    let pedlar = trip.town().pedlar.unwrap();
    assert_eq!((pedlar.freed.len(), pedlar.word), (6, None));
}

#[test]
fn a_designer_can_switch_each_off_or_write_their_own() {
    let off = "[lairs.thorn-den]\nfork.sign = 0\ntalk.exchanges = []\n[smith]\nranks = []\n[pedlar]\nwords = []\n";
    let mut trip = Trip::new(&format!("{MIGHTY}{off}"));
    let town = trip.town();
    assert!(town.talk.is_none() && town.smith.is_empty() && town.pedlar.is_none());
    assert_eq!(trip.go(0, is_forked).story.len(), 2);

    let own = r#"[lairs.thorn-den.talk]
        exchanges = [{ text = "Come stai?", replies = [
            { meaning = "Fine", fits = true, say = ["Bene", "Sto bene"] }, { meaning = "Red" }] }]"#;
    let trip = Trip::new(own);
    assert_eq!(trip.town().talk.unwrap().question, "Come stai?");
    let forms = Pack::english().tell(&trip.game).wordings(0);
    assert_eq!(
        Vec::from_iter(forms.iter().map(|it| &it.text)),
        ["Bene", "Sto bene"]
    );

    for (file, key) in [
        ("[lairs.throne.fork]\nroads = [{}]", "fork.roads"),
        ("[lairs.throne.fork]\nroads = [{ roll = 21 }, {}]", "roll"),
        ("[lairs.throne.talk]\nboons = [{ gift = 'moon' }]", "boons"),
        ("[lairs.throne.talk]\nboons = [{ discount = 1 }]", "boons"),
        (
            "[lairs.throne.talk]\nexchanges = [{ replies = [] }]",
            "replies",
        ),
        (
            "[lairs.throne.talk]\nexchanges = [{ replies = [{ fits = true }, { fits = true }] }]",
            "replies",
        ),
        ("[pedlar]\nwords = [{ id = 'cake', price = 1 }]", "words"),
    ] {
        let (book, problems) = Rulebook::from_toml(file);
        assert!(
            book.is_none() && problems[0].key().contains(key),
            "{problems:?}"
        );
    }
}

#[test]
fn a_snapshot_with_impossible_deeds_is_refused() {
    let mut sound = json!(Trip::new("").export());
    sound["snapshot"]["logic"] = json!(1);
    let opens = |field: &str, value| {
        let mut file = sound.clone();
        file["snapshot"]["journey"][field] = value;
        serde_json::from_value::<Export>(file)
            .unwrap()
            .open()
            .is_ok()
    };
    assert!(opens("deeds", json!({"roads": {"0": 1}})));
    assert!(!opens("other_mark", json!(WORLD.city().cell)));
    for deeds in [
        json!({"roads": {"0": 2}}),
        json!({"talks": [1]}),
        json!({"talking": {"exchange": 3}}),
        json!({"talking": {"chosen": 0}}),
        json!({"tempered": vec!["armour"; 6]}),
        json!({"freed": vec![0; 7]}),
    ] {
        assert!(!opens("deeds", deeds.clone()), "{deeds}");
    }
}

//! Shows a skirmish, with its enemies' next moves and help for a player who is stuck.

use unicode_segmentation::UnicodeSegmentation;
use wordlight_core::{Fighter, Foe, Hero, Intent, Skirmish, Suggestion, Tip, percent};
use wordlight_rules::Stat;

use crate::telling::Teller;
use crate::view::{Badge, FoeView, IntentView, SkirmishView};
use crate::words::{Names, Words};

const EXAMPLES: usize = 3;

/// An example action, and how it is written.
type Example<'a> = (Suggestion<'a>, String);

impl<'a> Teller<'a> {
    pub(super) fn skirmish_view(&self, skirmish: &'a Skirmish) -> SkirmishView {
        let (party, content) = (self.game.party(), self.game.book().content());
        let (hero, combat) = (&party.heroes[skirmish.acting], &content.combat);
        let is_standing = |fighter: &Fighter| match *fighter {
            Fighter::Hero(index) => party.heroes[index].is_standing(),
            Fighter::Foe(index) => skirmish.foes[index].is_standing(),
        };
        let is_stale = self.staleness_test(skirmish);
        let foes: Vec<_> = (0..skirmish.foes.len())
            .map(|index| self.foe_view(skirmish, index, &is_stale))
            .collect();
        let first_standing = foes.iter().find(|foe| foe.standing);
        let examples = first_standing.map_or_else(Vec::new, |foe| foe.examples.clone());
        SkirmishView {
            backdrop: skirmish
                .biome
                .map_or("lair", |biome| biome.name())
                .to_owned(),
            round: skirmish.round,
            acting: skirmish.acting,
            foes,
            order: skirmish.order.iter().copied().filter(is_standing).collect(),
            examples,
            tip: self.game.tip(skirmish).map(|tip| self.advising().tip(tip)),
            due_words: skirmish.due_words().map(str::to_owned).collect(),
            defend: self.advising().defend(skirmish, hero),
            flee_percent: skirmish.flee_percent(combat),
            quick_seconds: hero.quick_seconds(content),
            props: self.prop_views(skirmish),
            ideas: self.ideas(skirmish, &is_stale),
            names_pick_target: content.aims.names_pick_target,
        }
    }

    /// What defending would do on this turn.
    fn defend(&self, skirmish: &Skirmish, hero: &Hero) -> String {
        let content = self.game.book().content();
        let covers_all = hero.class(content).guards_party && self.game.party().heroes.len() > 1;
        let staggered = self.game.staggered_by_defending(skirmish);
        let id = match (covers_all, staggered.is_empty()) {
            (false, true) => "defend-self",
            (false, false) => "defend-self-stagger",
            (true, true) => "defend-party",
            (true, false) => "defend-party-stagger",
        };
        let foes = staggered.iter().map(|foe| self.words.called(&foe.name));
        say!(
            self.pack,
            id,
            percent = percent(content.combat.guard),
            attack = content.combat.riposte,
            foes = self.pack.list(foes)
        )
    }

    fn foe_view(
        &self,
        skirmish: &Skirmish,
        index: usize,
        is_stale: &impl Fn(&str) -> bool,
    ) -> FoeView {
        let foe = &skirmish.foes[index];
        let creature = foe.creature(self.game.book());
        let page = &creature.page;
        let examples = self.examples(skirmish, foe, is_stale);
        FoeView {
            kind: foe.kind.clone(),
            name: self.name(&foe.name),
            figure: page.figure.clone(),
            description: self.description(foe),
            boss: foe.is_boss(),
            cr: foe.cr,
            hp: foe.hp,
            max_hp: foe.max_hp,
            attack: foe.stats.attack,
            defense: foe.stats.defense,
            standing: foe.is_standing(),
            fled: foe.marks.fled,
            traits: page
                .traits
                .iter()
                .map(|&feature| self.pack.trait_badge(feature))
                .collect(),
            conditions: self.foe_conditions(foe),
            lore: self.game.bestiary().lore(&foe.kind, page),
            intent: foe.is_standing().then(|| self.intent_view(skirmish, index)),
            will: foe
                .will(self.game.book())
                .filter(|_| foe.is_standing() && self.has_parleys()),
            surrender: foe.marks.surrender,
            rule: self.pack.rule_badge(foe.rule(self.game.book())),
            riddle: self.riddle_view(foe),
            examples_are_used: (examples.iter()).any(|(_, text)| skirmish.history.contains(text)),
            examples: (examples.into_iter())
                .map(|(suggestion, text)| match self.is_translating {
                    true => self.example(self.advice, suggestion, skirmish, foe),
                    false => text,
                })
                .collect(),
        }
    }

    fn foe_conditions(&self, foe: &Foe) -> Vec<Badge> {
        let marks = &foe.marks;
        let all = [
            (marks.enraged, "condition-enraged"),
            (marks.grounded, "condition-grounded"),
            (marks.exposed, "condition-exposed"),
            (marks.shaken, "condition-shaken"),
            (marks.risen, "condition-risen"),
        ];
        let shown = all
            .into_iter()
            .filter(|&(holds, _)| holds && foe.is_standing());
        let plain = shown.map(|(_, id)| self.pack.badge(id, &args!()));
        plain.chain(self.tactical_conditions(foe)).collect()
    }

    fn intent_view(&self, skirmish: &Skirmish, index: usize) -> IntentView {
        let (party, foe) = (self.game.party(), &skirmish.foes[index]);
        let damage = skirmish.foresee(self.game.book(), party, index);
        let (text, target) = match &foe.intent {
            Intent::Lumber => (say!(self.pack, "intent-lumber"), None),
            Intent::Recover => (say!(self.pack, "intent-recover"), None),
            Intent::Flee => (say!(self.pack, "intent-flee"), None),
            Intent::Miss => (say!(self.pack, "intent-miss"), None),
            Intent::Attack { action, target } => {
                let (action, target) = (
                    self.words.enemy_move(&foe.kind, action.index),
                    party.receiver(party.victim(*target)),
                );
                let hero = self.hero(target);
                (
                    say!(
                        self.pack,
                        "intent-attack",
                        action = action,
                        hero = hero,
                        damage = damage
                    ),
                    Some(target),
                )
            }
        };
        IntentView {
            text,
            target,
            damage,
            heavy: foe.winds_up(),
            flees: foe.intent == Intent::Flee,
            misses: foe.intent == Intent::Miss,
        }
    }

    /// A few unused actions against an enemy, or else those that were used longest ago. Stale ones come last.
    fn examples(
        &self,
        skirmish: &Skirmish,
        foe: &Foe,
        is_stale: &impl Fn(&str) -> bool,
    ) -> Vec<Example<'a>> {
        let last_use = |(_, text): &Example| skirmish.history.iter().rposition(|used| used == text);
        let mut examples = self.all_examples(skirmish, foe);
        if examples.iter().any(|it| last_use(it).is_none()) {
            examples.retain(|it| last_use(it).is_none());
        }
        examples.sort_by_cached_key(|it| (last_use(it), is_stale(&it.1)));
        examples.truncate(EXAMPLES);
        examples
    }

    /// The actions against an enemy that are short enough for the acting hero, best first.
    fn all_examples(&self, skirmish: &Skirmish, foe: &Foe) -> Vec<Example<'a>> {
        if !foe.is_standing() {
            return Vec::new();
        }
        let hero = &self.game.party().heroes[skirmish.acting];
        let focus = hero.stat(Stat::Focus, self.game.book().content()) as usize;
        let own = self.game.suggestions(hero, foe).into_iter();
        let suggestions = own.chain(self.game.borrowed_suggestions(hero, foe));
        let mut examples: Vec<Example> = Vec::new();
        for suggestion in suggestions {
            let text = self.example(self.written(), suggestion, skirmish, foe);
            if examples.iter().all(|(_, it)| *it != text) && text.graphemes(true).count() <= focus {
                examples.push((suggestion, text));
            }
        }
        examples
    }

    fn example(
        &self,
        words: Words<'a>,
        of: Suggestion<'a>,
        skirmish: &Skirmish,
        foe: &Foe,
    ) -> String {
        let names = Names {
            hero: self.hero(skirmish.acting).to_owned(),
            foe: words.written_foe(foe),
            ..Names::default()
        };
        words.pack.fill(&words.example(of), &names)
    }

    fn tip(&self, tip: Tip) -> String {
        match tip {
            Tip::Write => say!(self.pack, "tip-write"),
            Tip::Defend => say!(self.pack, "tip-defend"),
            Tip::OutOfCover(hero) => say!(self.pack, "tip-out-of-cover", hero = self.hero(hero)),
            Tip::Weakness => say!(self.pack, "tip-weakness"),
            Tip::FreshWords => say!(self.pack, "tip-fresh-words"),
        }
    }
}

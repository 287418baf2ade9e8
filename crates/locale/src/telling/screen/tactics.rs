//! Shows what a skirmish offers besides attacks: props, aims and a boss's riddle.

use unicode_segmentation::UnicodeSegmentation;
use wordlight_core::content::Reaction;
use wordlight_core::{Foe, Intent, Skirmish, percent};
use wordlight_rules::{Aim, Harm, Stat};

use crate::telling::Teller;
use crate::view::{Badge, Idea, PropView, RiddleView};
use crate::words::Words;

/// An idea's aim, its message, and the hero whom it helps.
type Hint = (Aim, String, usize);

impl<'a> Teller<'a> {
    pub(super) fn prop_views(&self, skirmish: &Skirmish) -> Vec<PropView> {
        let props = &self.game.book().content().props;
        let views = skirmish.props.iter().map(|prop| PropView {
            id: prop.id.clone(),
            name: self.to_write().prop(&prop.id).text,
            icon: props[&prop.id]
                .icon
                .clone()
                .unwrap_or_else(|| prop.id.clone()),
            used: prop.used,
        });
        views.collect()
    }

    /// One for each prop and each aim that would do something now, unless it has been used or is stale.
    pub(super) fn ideas(&self, skirmish: &Skirmish, is_stale: &impl Fn(&str) -> bool) -> Vec<Idea> {
        let hero = &self.game.party().heroes[skirmish.acting];
        let focus = hero.stat(Stat::Focus, self.game.book().content()) as usize;
        let say = |words: Words, (_, id, friend): &Hint| {
            say!(words.pack, id, friend = self.hero(*friend))
        };
        let hints = self.prop_hints(skirmish).chain(self.aim_hints(skirmish));
        let playable = hints.filter(|hint| {
            let text = say(self.written(), hint);
            text.graphemes(true).count() <= focus
                && !skirmish.history.contains(&text)
                && !is_stale(&text)
        });
        playable
            .map(|hint| Idea {
                aim: hint.0,
                text: say(self.to_write(), &hint),
            })
            .collect()
    }

    /// That of a beast says that it understands no words, which an answered riddle has made untrue.
    pub(super) fn description(&self, foe: &Foe) -> String {
        let creature = foe.creature(self.game.book());
        if foe.marks.answered && creature.page.immune_to.contains(&Harm::Words) {
            say!(self.pack, "condition-listening-text")
        } else {
            self.words.enemy_description(creature)
        }
    }

    pub(super) fn has_parleys(&self) -> bool {
        self.game.book().content().aims.rate(Aim::Parley).is_some()
    }

    pub(super) fn riddle_view(&self, foe: &Foe) -> Option<RiddleView> {
        let chapter = foe.riddle(self.game.book()).and(foe.chapter())?;
        let answer = self.advice.riddle_answers(chapter).into_iter().next();
        let answer = answer.filter(|_| self.game.party().resolve > 0);
        Some(RiddleView {
            question: self.words.riddle_question(chapter),
            hint: answer.map(|answer| say!(self.advice.pack, "riddle-hint", answer = answer)),
        })
    }

    pub(super) fn tactical_conditions(&self, foe: &Foe) -> impl Iterator<Item = Badge> {
        let marks = &foe.marks;
        let all = [
            (
                !marks.opening.is_zero(),
                "condition-open",
                args!(percent = percent(marks.opening)),
            ),
            (
                marks.promised,
                "condition-promised",
                args!(coin = foe.bribe(self.game.book())),
            ),
            (
                marks.gathered > 0,
                "condition-gathered",
                args!(attack = marks.gathered),
            ),
            (marks.answered, "condition-listening", args!()),
        ];
        let shown = all
            .into_iter()
            .filter(|(holds, ..)| *holds && foe.is_standing());
        let (chapter, might) = (
            foe.chapter().filter(|_| foe.is_standing()),
            foe.might(self.game.book()),
        );
        let lair = chapter.and_then(|it| self.words.might_badge(it, might, self.advice.pack));
        lair.into_iter()
            .chain(shown.map(|(_, id, args)| self.pack.badge(id, &args)))
    }

    /// The words for what a player is to write, or for its meaning while that is being told.
    fn to_write(self) -> Words<'a> {
        if self.is_translating {
            self.advice
        } else {
            self.written()
        }
    }

    fn prop_hints(&self, skirmish: &Skirmish) -> impl Iterator<Item = Hint> {
        let book = self.game.book();
        let can_hurt = move |id: &&str| {
            let harm = book.content().props[*id].harm;
            let mut standing = skirmish.foes.iter().filter(|foe| foe.is_standing());
            standing.all(|foe| foe.page(book).reaction_to(harm) != Some(Reaction::Immune))
        };
        let useful = skirmish.unused_props().filter(can_hurt);
        useful.filter_map(|id| Some((Aim::Attack, self.written().of_prop(id, "example-1")?, 0)))
    }

    fn aim_hints(&self, skirmish: &Skirmish) -> impl Iterator<Item = Hint> {
        let (book, party, acting) = (self.game.book(), self.game.party(), skirmish.acting);
        let standing = || skirmish.foes.iter().filter(|foe| foe.is_standing());
        let wounds = |&hero: &usize| party.heroes[hero].missing_hp(book.content());
        let hurt = (0..party.heroes.len())
            .max_by_key(wounds)
            .filter(|it| wounds(it) > 0);
        let threatened = standing().find_map(|foe| match foe.intent {
            Intent::Attack { target, .. } => Some(party.victim(target)),
            _ => None,
        });
        let listens = standing().any(|foe| foe.will(book).is_some());
        let helped = [
            (Aim::Heal, hurt),
            (Aim::Protect, threatened),
            (Aim::Hinder, Some(acting)),
            (Aim::Parley, listens.then_some(acting)),
        ];
        helped.into_iter().filter_map(move |(aim, friend)| {
            let friend = book.content().aims.rate(aim).and(friend)?;
            let whom = if friend == acting { "" } else { "-friend" };
            Some((aim, format!("aim-{aim}{whom}-example-1"), friend))
        })
    }
}

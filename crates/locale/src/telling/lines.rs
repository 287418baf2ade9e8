//! Which of the narrator's lines are true of a blow.

use wordlight_core::Means;
use wordlight_core::content::Beat;
use wordlight_core::facts::{Aid, AidScene, BlowScene, StrikeScene};

use crate::pack::Noun;
use crate::words::{Line, Words};

impl<'a> Words<'a> {
    /// The lines that take up an action's means, or else its aim or its harm.
    pub(super) fn openings(&self, scene: &StrikeScene) -> Vec<Line<'a>> {
        let by_means = match (&scene.means, scene.aid) {
            _ if scene.aid.is_none() && self.has_own_lines(scene.opening) => Vec::new(),
            (Some(Means::Everyday(id)), _) => self.pool(&format!("means-{id}")),
            (Some(_), Some(_)) => self.pool("narration-aid-means"),
            (Some(Means::Prop(id)), None) => match self.of_prop(id, "line") {
                Some(line) => vec![Line::Message(line)],
                None => self.pool("narration-means"),
            },
            (Some(_), None) => self.pool("narration-means"),
            (None, _) => Vec::new(),
        };
        match scene.aid {
            _ if !by_means.is_empty() => by_means,
            Some(aid) => self.pool(&aid_opening(aid, scene.hero)),
            None if only_answers(scene) => self.pool("narration-answer"),
            None => self.beat_lines(scene.opening),
        }
    }

    /// The enemy's own results, and then the general ones. Harm that is done besides an aim comes first.
    pub(super) fn results(&self, scene: &StrikeScene) -> [Vec<Line<'a>>; 2] {
        let pool = match scene.aid.filter(|_| is_harmless(scene)) {
            Some(aid) => aid_result(aid),
            None if only_answers(scene) => "narration-answer-heard",
            None => {
                let own = scene
                    .sayings_of
                    .as_ref()
                    .map(|kind| self.sayings(kind, scene.result));
                return [own.unwrap_or_default(), self.beat_lines(scene.result)];
            }
        };
        [Vec::new(), self.pool(pool)]
    }

    pub(super) fn results_of_blow(&self, scene: &BlowScene) -> Vec<Line<'a>> {
        match (scene.result, scene.protector, scene.spared) {
            (Beat::HeroFalls, ..) | (_, None, _) => self.beat_lines(scene.result),
            (_, _, Some(_)) => self.pool("narration-ward-taken"),
            (Beat::HeroUnhurt, ..) => self.pool("narration-ward-stops"),
            _ => self.pool("narration-ward-holds"),
        }
    }

    /// Its noun, in this pack whatever the player writes in.
    pub(super) fn means(&self, means: &Means) -> Noun {
        match means {
            Means::Prop(id) => self.prop(id),
            Means::Gear(id) => Words::new(self.pack, self.book).item_noun(id),
            _ => Noun::default(),
        }
    }

    fn pool(&self, pool: &str) -> Vec<Line<'a>> {
        self.pack.lines(pool, None)
    }
}

fn is_harmless(scene: &StrikeScene) -> bool {
    matches!(scene.result, Beat::Nothing | Beat::Immune)
}

fn only_answers(scene: &StrikeScene) -> bool {
    scene.answers_riddle && is_harmless(scene)
}

fn aid_opening(aid: AidScene, hero: usize) -> String {
    match aid.helped() {
        Some(friend) if friend == hero => format!("narration-{}-self", aid.aim),
        Some(_) => format!("narration-{}-friend", aid.aim),
        None => format!("narration-{}", aid.aim),
    }
}

fn aid_result(aid: AidScene) -> &'static str {
    match aid.effect {
        None => "narration-wasted",
        Some(Aid::Healed { .. }) => "narration-healed",
        Some(Aid::Warded { steps_in: true, .. }) => "narration-stepped-in",
        Some(Aid::Warded { .. }) => "narration-warded",
        Some(Aid::Hindered { misses: true, .. }) => "narration-blinded",
        Some(Aid::Hindered { .. }) => "narration-opened",
        Some(Aid::Swayed { will: 0, .. }) => "narration-persuaded",
        Some(Aid::Swayed { .. }) => "narration-swayed",
    }
}

//! How an action would be taken, told before it is sent.

use wordlight_core::facts::{Reason, StrikeReport};
use wordlight_core::{Action, Refusal};
use wordlight_rules::Aim;

use super::Teller;
use crate::view::ReadingView;

impl Teller<'_> {
    /// It comes from playing the action on a copy of the game, so it cannot differ from the turn.
    pub fn forecast(&self, action: &Action) -> Result<ReadingView, Refusal> {
        let report = self.game.rehearse(action)?;
        let (teller, scene) = (self.advising(), &report.scene);
        let (pack, words) = (teller.pack, teller.words);
        let aid = teller.aid_report(&report);
        let is_secret = scene.aid.is_none() && self.is_undiscovered(&report)?;
        let attacks = report.damage > 0 || is_secret;
        let foe = words.called(&scene.foe);
        let mut news = Vec::new();
        news.extend(scene.answers_riddle.then(|| say!(pack, "reading-riddle")));
        match (aid, report.judgement.harms.first()) {
            (Some(aid), _) => news.extend([aid.text].into_iter().chain(aid.notes)),
            (None, Some(&harm)) if attacks => {
                news.push(say!(
                    pack,
                    "reading-attack-harm",
                    foe = foe,
                    harm = pack.harm(harm)
                ));
            }
            (None, None) if attacks => news.push(say!(pack, "reading-attack", foe = foe)),
            _ if scene.answers_riddle => {}
            _ => news.push(say!(pack, "reading-nothing")),
        }
        news.extend(
            scene
                .prop()
                .map(|id| say!(pack, "reading-prop", prop = words.prop(id))),
        );
        let reason = report
            .reason
            .as_ref()
            .filter(|&it| !is_secret && *it != Reason::Weakness);
        let stale = report.stale.map(|stale| teller.stale(stale));
        Ok(ReadingView {
            aim: action
                .reading
                .aim
                .unwrap_or(if attacks { Aim::Attack } else { Aim::None }),
            works: report.worked() || is_secret,
            target: report.foe,
            friend: scene.aid.and_then(|aid| aid.helped()),
            prop: scene.prop().map(str::to_owned),
            text: news.remove(0),
            notes: news,
            warnings: reason
                .map(|it| words.reason(it))
                .into_iter()
                .chain(stale)
                .collect(),
        })
    }

    /// Whether its reason would give away a defence that the bestiary does not hold yet.
    fn is_undiscovered(&self, report: &StrikeReport) -> Result<bool, Refusal> {
        let kind = &self.game.skirmish()?.target(report.foe)?.kind;
        Ok(match report.reason {
            Some(Reason::Immune(Some(harm)) | Reason::Resists(harm)) => {
                !self.game.bestiary().knows(kind, harm)
            }
            _ => false,
        })
    }
}

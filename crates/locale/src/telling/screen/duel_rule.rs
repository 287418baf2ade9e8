//! Shows the rule that a true form sets for its duel.

use wordlight_core::facts::Opponent;
use wordlight_core::{Duel, DuelTwist};

use crate::telling::Teller;
use crate::view::DuelRuleView;

impl Teller<'_> {
    pub(super) fn duel_rule(&self, duel: &Duel) -> Option<DuelRuleView> {
        let (&Opponent::TrueForm { chapter }, Some(twist)) = (&duel.boss, &duel.twist) else {
            return None;
        };
        let advice = self.advice.pack;
        let (id, args) = match twist {
            DuelTwist::Echo { .. } => ("duel-rule-echo", args!()),
            DuelTwist::Theme { dealt, .. } => {
                let dealt = dealt.as_ref()?;
                let theme = advice.starter_theme(dealt).unwrap_or_else(|| dealt.clone());
                ("duel-rule-theme", args!(theme = theme))
            }
            DuelTwist::NoRepeats { .. } => ("duel-rule-no-repeats", args!()),
            &DuelTwist::Hunger { most, .. } => ("duel-rule-hunger", args!(cards = most)),
        };
        let own = &self.game.book().content().lair(chapter).challenge;
        Some(DuelRuleView {
            badge: advice.badge(id, &args),
            story: self.pack.passage(&format!("{id}-story"), own),
        })
    }
}

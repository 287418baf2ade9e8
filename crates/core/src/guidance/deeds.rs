//! The party's choices, at their places in the story so far.

use crate::content::{Boon, Content};
use crate::facts::{Deed, Fact, Giver, Passage};
use crate::journey::Journey;

/// A chapter's passages and signs, with what the party did among them.
pub(super) fn with_deeds(
    told: Vec<Fact>,
    chapter: usize,
    journey: &Journey,
    content: &Content,
) -> Vec<Fact> {
    let deeds = &journey.deeds;
    // A gift may have come as coin, so the passage that gave it speaks for it.
    let favours = |from: Giver| {
        let boons = deeds.boons(chapter, content).into_iter();
        let told = boons.filter(move |&(giver, boon)| {
            giver == from && !boon.waits_for_lair() && !matches!(boon, Boon::Gift(_))
        });
        told.map(|(giver, boon)| Deed::Favoured {
            chapter,
            giver,
            boon: boon.clone(),
        })
    };
    let mut story = Vec::new();
    for fact in told {
        let (mut before, mut after) = (None, Vec::new());
        match (&fact, deeds.roads.get(&chapter)) {
            (&Fact::SignFound { sign, .. }, Some(&road))
                if content.lair(chapter).fork_before(sign).is_some() =>
            {
                before = Some(Deed::Forked { chapter });
                after.push(Deed::RoadTaken { chapter, road });
                after.extend(favours(Giver::Road(road)));
            }
            (Fact::Story { passage, .. }, _) if *passage == Passage::Chapter => {
                after.extend((deeds.talks.get(&chapter)).map(|_| Deed::Talked { chapter }));
                after.extend(favours(Giver::Talk));
                let words = (0..deeds.freed.len()).filter(|&word| deeds.freed[word] == chapter);
                after.extend(words.map(|word| Deed::WordFreed { word }));
            }
            (Fact::Story { passage, .. }, _) if *passage == Passage::Arrival => {
                after = deeds.in_lair(chapter, content);
            }
            _ => {}
        }
        story.extend(before.map(Fact::Deed));
        story.push(fact);
        story.extend(after.into_iter().map(Fact::Deed));
    }
    if chapter == journey.chapter && journey.roads().is_some() {
        story.push(Fact::Deed(Deed::Forked { chapter }));
    }
    story
}

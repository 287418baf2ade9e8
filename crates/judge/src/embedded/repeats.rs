//! Whether an action is an earlier one's idea again, in the same or other words.

use super::head::{Head, Part};
use super::impression::Impression;
use super::reader::Reader;
use super::text::Text;
use super::vectors::{cosine, dot};
use crate::{JudgeError, Size};

/// An action is compared with this many earlier ones at most...
const MOST_ACTIONS: usize = 8;
/// ...of this many tokens in all. The ruling finds word-for-word repeats of any age.
const MOST_TOKENS: usize = 160;

/// The latest of the earlier actions, as many as may be read.
pub(super) fn recent(history: &[String], reader: &Reader) -> Result<Vec<Text>, JudgeError> {
    let (mut recent, mut tokens) = (Vec::new(), 0);
    let written = history
        .iter()
        .rev()
        .filter(|action| !action.trim().is_empty());
    for text in written.take(MOST_ACTIONS).map(|action| Text::new(action)) {
        tokens += reader.vocabulary().ids(&text.plain)?.len();
        if tokens > MOST_TOKENS {
            break;
        }
        recent.push(text);
    }
    Ok(recent)
}

pub(super) fn is_repeat(
    size: Size,
    head: &Head,
    action: &Impression,
    earlier: &Impression,
) -> bool {
    // At these, each judge errs on about one in twenty of the training cases' near but different ideas.
    let least_chance = match size {
        Size::Standard => 0.5,
        Size::Lite => 0.4,
    };
    head.classify(Part::Repeats, &likeness(action, earlier))[1] > least_chance
}

/// How alike two actions are in each view, in their harms and their aims, and in every other guess.
pub(super) fn likeness(a: &Impression, b: &Impression) -> Vec<f32> {
    let views = a.views.iter().zip(&b.views).map(|(a, b)| cosine(a, b));
    let (a, b) = (&a.guesses, &b.guesses);
    let means = [(a.harms(), b.harms()), (a.aims(), b.aims())];
    // The logarithm tells the nearly same from the merely similar.
    let cosines = views.chain(means.map(|(a, b)| cosine(a, b)));
    let nearness = cosines.flat_map(|cosine| [cosine, (1.001 - cosine).ln()]);
    let gaps = a.0.iter().zip(&b.0).map(|(a, b)| (a - b).abs());
    nearness
        .chain(means.map(|(a, b)| dot(a, b)))
        .chain(gaps)
        .collect()
}

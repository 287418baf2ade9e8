//! Passes streamed narration on to the player, without the model's thought.

use super::answer::one_line;
use super::reply::{THINK_CLOSE, THINK_OPEN, without_thought};

/// Twice what is asked for. A model that runs on past it is cut off.
const MAX_NARRATION_CHARS: usize = 600;

pub(super) struct Narration<F> {
    /// Whether all that comes before a closing tag is to be taken as thought.
    awaits_closing_tag: bool,
    shown: String,
    on_text: F,
}

impl<F: FnMut(&str)> Narration<F> {
    pub fn new(awaits_closing_tag: bool, on_text: F) -> Self {
        Self {
            awaits_closing_tag,
            shown: String::new(),
            on_text,
        }
    }

    /// Shows what is new in the content so far, and says whether there is room for more.
    pub fn advance(&mut self, content: &str) -> bool {
        if self.awaits_closing_tag && !content.contains(THINK_CLOSE) {
            return true;
        }
        let text = self.show(without_thought(without_half_tag(content)));
        text.chars().count() <= MAX_NARRATION_CHARS
    }

    pub fn has_begun(&self) -> bool {
        !self.shown.is_empty()
    }

    /// Shows the rest of the answer, and returns the whole of it.
    pub fn finish(mut self, answer: &str) -> String {
        self.show(answer)
    }

    fn show(&mut self, text: &str) -> String {
        let text = one_line(text, MAX_NARRATION_CHARS);
        let new = text.strip_prefix(&self.shown).unwrap_or_default();
        if !new.is_empty() {
            (self.on_text)(new);
            self.shown.push_str(new);
        }
        text
    }
}

/// A tag may be split between pieces, so an ending that could begin one is held back.
fn without_half_tag(text: &str) -> &str {
    let Some((before, end)) = text.rfind('<').map(|at| text.split_at(at)) else {
        return text;
    };
    let begins = |tag: &str| tag.len() > end.len() && tag.starts_with(end);
    if begins(THINK_OPEN) || begins(THINK_CLOSE) {
        before
    } else {
        text
    }
}

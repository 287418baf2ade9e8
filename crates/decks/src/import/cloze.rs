//! Anki's cloze deletions: `{{c1::hidden::hint}}`, which nest and repeat.

use std::collections::BTreeSet;

/// The text of a field with the deletions of one number blanked, and what they hid.
#[derive(Default)]
pub(super) struct Blanked {
    pub text: String,
    pub hidden: Vec<String>,
}

/// A deletion whose closing braces are still to come.
struct Open {
    is_blanked: bool,
    /// Where its text starts in the output.
    start: usize,
    /// Where its `::hint` starts in the output.
    hint: Option<usize>,
}

/// The numbers of a field's deletions. Each makes one card.
pub(super) fn numbers(field: &str) -> BTreeSet<u32> {
    let openings = field
        .match_indices("{{")
        .filter_map(|(at, _)| opening(&field[at..]));
    openings.flat_map(|(numbers, _)| numbers).collect()
}

/// Blanks the deletions with this number, if any, and shows the others.
pub(super) fn blank(field: &str, number: Option<u32>) -> Blanked {
    let mut out = Blanked::default();
    let mut open: Vec<Open> = Vec::new();
    let mut rest = field;
    while let Some(next) = rest.chars().next() {
        if let Some((numbers, after)) = opening(rest) {
            let is_inside_blank = open.iter().any(|outer| outer.is_blanked);
            let is_blanked = !is_inside_blank && number.is_some_and(|n| numbers.contains(&n));
            open.push(Open {
                is_blanked,
                start: out.text.len(),
                hint: None,
            });
            rest = after;
        } else if let Some((after, deletion)) = rest
            .strip_prefix("}}")
            .and_then(|after| Some((after, open.pop()?)))
        {
            out.close(&deletion);
            rest = after;
        } else {
            if let Some(deletion) = open.last_mut().filter(|_| rest.starts_with("::")) {
                deletion.hint.get_or_insert(out.text.len());
            }
            out.text.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    out
}

impl Blanked {
    fn close(&mut self, deletion: &Open) {
        let hint = deletion.hint.map(|at| self.text.split_off(at));
        if !deletion.is_blanked {
            return;
        }
        let hidden = self.text.split_off(deletion.start);
        if !self.hidden.contains(&hidden) {
            self.hidden.push(hidden);
        }
        // The ellipsis also keeps a blank after a kanji from being read as furigana.
        match hint.as_deref().and_then(|hint| hint.strip_prefix("::")) {
            Some(hint) => self.text.push_str(&format!("[… {hint}]")),
            None => self.text.push_str("[…]"),
        }
    }
}

/// Reads `{{c1::` or `{{c1,2::`, and gives the numbers and the text after it.
fn opening(text: &str) -> Option<(Vec<u32>, &str)> {
    let text = text.strip_prefix("{{c")?;
    let (list, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    let numbers: Result<_, _> = list.split(',').map(str::parse).collect();
    Some((numbers.ok()?, rest.strip_prefix("::")?))
}

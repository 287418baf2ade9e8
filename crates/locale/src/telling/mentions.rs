//! Finds the names of things in an action, in scripts with spaces and without.

use std::ops::Range;

use wordlight_language::Wording;

/// What an action names, in the order in which it does.
pub(super) struct Mentions<T>(Vec<(Range<usize>, T)>);

/// Things, by what they may be called.
pub(super) struct Lexicon<T> {
    lang: String,
    names: Vec<(Vec<String>, T)>,
}

impl<T: Clone> Lexicon<T> {
    pub fn new(lang: &str) -> Self {
        Self {
            lang: lang.to_owned(),
            names: Vec::new(),
        }
    }

    pub fn add(&mut self, thing: T, names: impl IntoIterator<Item = String>) {
        let pieces = names
            .into_iter()
            .map(|name| Wording::in_pieces(&name, &self.lang).folded().to_vec());
        let named = pieces
            .filter(|it| !it.is_empty())
            .map(|it| (it, thing.clone()));
        self.names.extend(named);
    }

    /// A name that lies inside a longer one does not count: "rope bridge" names no rope.
    pub fn find(&self, text: &str) -> Mentions<T> {
        let wording = Wording::in_pieces(text, &self.lang);
        let (pieces, mut found) = (wording.folded(), Vec::<(Range<usize>, T)>::new());
        for start in wording.places() {
            let here = || {
                self.names
                    .iter()
                    .filter(|(name, _)| pieces[start..].starts_with(name))
            };
            let Some(longest) = here().map(|(name, _)| name.len()).max() else {
                continue;
            };
            let bytes = wording.bytes(start..start + longest);
            if found.last().is_none_or(|(last, _)| last.end < bytes.end) {
                let things = here().filter(|(name, _)| name.len() == longest);
                found.extend(things.map(|(_, thing)| (bytes.clone(), thing.clone())));
            }
        }
        Mentions(found)
    }
}

impl<T> Mentions<T> {
    pub fn things(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().map(|(_, thing)| thing)
    }

    /// The text in which they were found, with spaces in place of some of them.
    pub fn blank(&self, text: &str, is_blanked: impl Fn(&T) -> bool) -> String {
        let mut text = text.to_owned();
        for (bytes, _) in self.0.iter().filter(|(_, thing)| is_blanked(thing)) {
            text.replace_range(bytes.clone(), &" ".repeat(bytes.len()));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_names_are_found_in_order_and_the_longest_wins() {
        for (lang, names, text, expected) in [
            (
                "en",
                &["rope", "rope bridge", "bee"][..],
                "I cut the ROPE bridge's beech",
                "rope bridge",
            ),
            ("en", &["Bo", "log"], "Behind Bo's log, both", "Bo log"),
            ("fr", &["ancre"], "Je lance l’ancre", "ancre"),
            ("th", &["ผึ้ง", "น้ำผึ้ง"], "ฉันให้น้ำผึ้งกับหมี", "น้ำผึ้ง"),
            ("zh", &["树", "树干", "火把"], "我用火把烧树干", "火把 树干"),
            ("en", &["", "?"], "What?", ""),
        ] {
            let mut lexicon = Lexicon::new(lang);
            names
                .iter()
                .for_each(|&name| lexicon.add(name, [name.to_owned()]));
            let found: Vec<_> = lexicon.find(text).things().copied().collect();
            assert_eq!(found.join(" "), expected);
        }
    }
}

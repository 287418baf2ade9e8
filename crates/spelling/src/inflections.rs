//! A dictionary's stems and their endings, which `spellbook` checks against but does not list.

use std::collections::HashMap;

use crate::letters::is_capitalised;

pub(crate) const SHORT_WORD: usize = 3;

pub(crate) struct Inflections {
    /// The `.dic` file, whose lines are `stem/flags`.
    entries: String,
    /// Where each line starts, in the order of the stems.
    starts: Vec<usize>,
    suffixes: Vec<Suffix>,
    by_flag: HashMap<String, Vec<usize>>,
    by_ending: HashMap<String, Vec<usize>>,
    flag_length: usize,
    /// The flag of rude words.
    no_suggest: Option<String>,
    short_forms: Vec<String>,
}

/// An `SFX` rule: a stem that has the flag and meets the condition trades `strip` for `ending`.
struct Suffix {
    flag: String,
    strip: String,
    ending: String,
    condition: String,
}

/// A line of the `.dic` file.
#[derive(Clone, Copy)]
struct Entry<'a> {
    stem: &'a str,
    flags: &'a str,
}

impl Inflections {
    pub fn new(affixes: &str, entries: String) -> Self {
        let mut starts: Vec<_> = entries.match_indices('\n').map(|(at, _)| at + 1).collect();
        starts.retain(|&start| entries[start..].starts_with(char::is_alphabetic));
        starts.sort_by_cached_key(|&start| Entry::opening(&entries[start..]).stem);
        let mut this = Self {
            entries,
            starts,
            suffixes: Vec::new(),
            by_flag: HashMap::new(),
            by_ending: HashMap::new(),
            flag_length: 1,
            no_suggest: None,
            short_forms: Vec::new(),
        };
        for line in affixes.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["FLAG", "long"] => this.flag_length = 2,
                ["NOSUGGEST", flag] => this.no_suggest = Some(flag.into()),
                ["SFX", flag, strip, ending, condition, ..] if condition != "#" => {
                    this.add(Suffix::new(flag, strip, ending, condition));
                }
                _ => {}
            }
        }
        let is_short = |word: &str| word.chars().count() <= SHORT_WORD;
        let entries = this.starts.iter().map(|&start| this.entry_at(start));
        let short = entries.filter(|entry| is_short(entry.stem) && !is_capitalised(entry.stem));
        this.short_forms = this.forms(short.collect());
        this.short_forms.retain(|form| is_short(form));
        this
    }

    pub fn stems(&self) -> impl Iterator<Item = &str> {
        self.starts.iter().map(|&start| self.entry_at(start).stem)
    }

    pub fn stems_opening(&self, opening: &str) -> impl Iterator<Item = &str> {
        let stems = self.entries_from(opening).map(|entry| entry.stem);
        stems.take_while(move |stem| stem.starts_with(opening))
    }

    /// The words of a few small letters, among which are most articles, pronouns and prepositions.
    pub fn short_forms(&self) -> &[String] {
        &self.short_forms
    }

    pub fn endings(&self) -> impl Iterator<Item = &str> {
        self.by_ending.keys().map(String::as_str)
    }

    /// Whether the word, in just this case, is a stem or a stem with an ending.
    pub fn lists(&self, word: &str) -> bool {
        !self.entries_of(word).is_empty()
    }

    /// Whether the dictionary asks for the word never to be suggested.
    pub fn is_rude(&self, word: &str) -> bool {
        self.no_suggest.as_ref().is_some_and(|flag| {
            let entries = self.entries_of(word);
            !entries.is_empty() && entries.iter().all(|&entry| self.has_flag(entry, flag))
        })
    }

    /// The forms of each stem that the word is a form of. Some may be only parts of words.
    pub fn forms_beside(&self, word: &str) -> Vec<String> {
        self.forms(self.entries_of(word))
    }

    /// The forms of each stem that the word would be a form of, if the stem took any ending.
    pub fn forms_behind(&self, word: &str) -> Vec<String> {
        let mut stems: Vec<_> = self.undone(word).map(|(stem, _)| stem).collect();
        stems.sort();
        stems.dedup();
        self.forms(stems.iter().flat_map(|stem| self.find(stem)).collect())
    }

    fn add(&mut self, suffix: Suffix) {
        let index = self.suffixes.len();
        (self.by_flag.entry(suffix.flag.clone()).or_default()).push(index);
        (self.by_ending.entry(suffix.ending.clone()).or_default()).push(index);
        self.suffixes.push(suffix);
    }

    fn forms(&self, entries: Vec<Entry>) -> Vec<String> {
        let mut forms = Vec::new();
        for entry in entries {
            let suffixes = self.flags(entry).flat_map(|flag| self.by_flag.get(flag));
            forms.push(entry.stem.into());
            forms.extend(
                (suffixes.flatten()).filter_map(|&at| self.suffixes[at].put_on(entry.stem)),
            );
        }
        forms.sort();
        forms.dedup();
        forms
    }

    fn entries_of(&self, word: &str) -> Vec<Entry<'_>> {
        let mut entries: Vec<_> = self.find(word).collect();
        for (stem, suffix) in self.undone(word).filter(|(stem, suffix)| suffix.fits(stem)) {
            entries.extend((self.find(&stem)).filter(|&entry| self.has_flag(entry, &suffix.flag)));
        }
        entries
    }

    /// Each rule whose ending the word has, with the stem that it would have needed.
    fn undone(&self, word: &str) -> impl Iterator<Item = (String, &Suffix)> {
        (0..=word.len())
            .filter_map(|at| word.split_at_checked(at))
            .filter_map(|(base, ending)| Some((base, self.by_ending.get(ending)?)))
            .flat_map(move |(base, rules)| rules.iter().map(move |&at| (base, &self.suffixes[at])))
            .map(|(base, suffix)| ([base, &suffix.strip].concat(), suffix))
    }

    fn find(&self, stem: &str) -> impl Iterator<Item = Entry<'_>> {
        self.entries_from(stem)
            .take_while(move |entry| entry.stem == stem)
    }

    fn entries_from(&self, stem: &str) -> impl Iterator<Item = Entry<'_>> {
        let first = (self.starts).partition_point(|&start| self.entry_at(start).stem < stem);
        self.starts[first..].iter().map(|&at| self.entry_at(at))
    }

    fn entry_at(&self, start: usize) -> Entry<'_> {
        Entry::opening(&self.entries[start..])
    }

    fn flags<'a>(&self, entry: Entry<'a>) -> impl Iterator<Item = &'a str> {
        let (mut rest, length) = (entry.flags, self.flag_length);
        std::iter::from_fn(move || {
            let end = rest.chars().take(length).map(char::len_utf8).sum();
            let flag;
            (flag, rest) = rest.split_at(end);
            (end > 0).then_some(flag)
        })
    }

    fn has_flag(&self, entry: Entry, flag: &str) -> bool {
        self.flags(entry).any(|own| own == flag)
    }
}

impl<'a> Entry<'a> {
    fn opening(text: &'a str) -> Self {
        let end = text.bytes().position(|byte| byte.is_ascii_whitespace());
        let entry = &text[..end.unwrap_or(text.len())];
        let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
        Self { stem, flags }
    }
}

impl Suffix {
    fn new(flag: &str, strip: &str, ending: &str, condition: &str) -> Self {
        let letters = |field: &str| Entry::opening(field).stem.replace('0', "");
        Self {
            flag: flag.into(),
            strip: letters(strip),
            ending: letters(ending),
            condition: condition.into(),
        }
    }

    fn put_on(&self, stem: &str) -> Option<String> {
        let base = stem.strip_suffix(&self.strip)?;
        self.fits(stem).then(|| [base, &self.ending].concat())
    }

    /// Whether the stem's end matches the condition, such as `[^gq]uir`.
    fn fits(&self, stem: &str) -> bool {
        let (mut letters, mut condition) = (stem.chars(), self.condition.chars());
        while let Some(wanted) = condition.next_back() {
            let Some(letter) = letters.next_back() else {
                return false;
            };
            let is_met = if wanted == ']' {
                let (before, set) = condition.as_str().rsplit_once('[').unwrap_or_default();
                condition = before.chars();
                set.contains(letter) != set.starts_with('^')
            } else {
                wanted == '.' || wanted == letter
            };
            if !is_met {
                return false;
            }
        }
        true
    }
}

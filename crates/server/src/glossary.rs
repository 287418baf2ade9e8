//! Help with reading and writing, from the packs' glossaries. It is open to all.

use wordlight_locale::Pack;
use wordlight_packs::{Entry, Glossary, Term, sentences};

use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::wire::languages::{Gloss, GlossTerm, Passage, ReadPiece, ReadSentence, ReadingRequest};

/// More than this for one sense, or for one search, would not be read.
const WORDS_FOR_A_SENSE: usize = 2;
const SEARCH_RESULTS: usize = 12;

/// Cuts each passage into sentences, each with its translation, and those into words.
pub fn read(
    _anyone: Caller,
    lang: &str,
    request: &ReadingRequest,
) -> Result<Vec<Vec<ReadSentence>>> {
    let ReadingRequest { passages, names } = request;
    let texts = passages.iter().map(|passage| &passage.text);
    within("passages", texts, limits::READ_CHARS)?;
    within("names", names, limits::GLOSSARY_QUERY_CHARS)?;
    let glossary = glossary(lang)?;
    let read = |(text, translation): (&str, Option<&str>)| ReadSentence {
        pieces: (glossary.pieces(text, names).into_iter())
            .map(|piece| ReadPiece {
                text: piece.text.to_owned(),
                is_word: piece.is_word,
            })
            .collect(),
        translation: translation.map(|text| text.trim().to_owned()),
    };
    let each = |passage| aligned(passage).into_iter().map(read).collect();
    Ok(passages.iter().map(each).collect())
}

/// The senses of a word as it is written, in the caller's language.
pub fn look_up(caller: Caller, lang: &str, written: &str) -> Result<Vec<Gloss>> {
    within("text", [written], limits::GLOSSARY_QUERY_CHARS)?;
    let found = glossary(lang)?.look_up(written.trim()).into_iter();
    let mut glosses: Vec<Gloss> = Vec::new();
    for gloss in found.map(|(entry, term)| gloss(entry, term, caller.pack())) {
        let is_same = |it: &Gloss| it.meaning == gloss.meaning && it.word.text == gloss.word.text;
        if !glosses.iter().any(is_same) {
            glosses.push(gloss);
        }
    }
    Ok(glosses)
}

/// How to say, in `lang`, a word or the words of a phrase in the caller's language.
pub fn search(caller: Caller, lang: &str, query: &str) -> Result<Vec<Gloss>> {
    within("text", [query], limits::GLOSSARY_QUERY_CHARS)?;
    let (learnt, own) = (glossary(lang)?, glossary(caller.pack().tag())?);
    let mut meant = own.search(query);
    // Small words have many senses, which would crowd out the rest of a sentence.
    if own.look_up(query.trim()).is_empty() {
        meant.sort_by_key(|entry| !["n", "v", "adj", "adv"].contains(&entry.kind()));
    }
    let found = meant.into_iter().flat_map(|meant| {
        let words = learnt.words_for(&meant.sense);
        let words = words.filter(|entry| !entry.word.is_description());
        words.take(WORDS_FOR_A_SENSE).map(|entry| Gloss {
            meaning: qualified(meant.word.text.clone(), meant, caller.pack()),
            ..gloss(entry, &entry.word, caller.pack())
        })
    });
    Ok(found.take(SEARCH_RESULTS).collect())
}

/// A phrase in Latin letters, if its script has readings and the glossary knows all of it.
pub fn reading_of(phrase: &str, lang: &str) -> Option<String> {
    Glossary::of(lang)?.reading_of(phrase)
}

fn glossary(lang: &str) -> Result<&'static Glossary> {
    Glossary::of(lang).ok_or_else(|| Error::bad_input(format_args!("{lang:?} has no glossary")))
}

fn within(field: &str, texts: impl IntoIterator<Item: AsRef<str>>, limit: usize) -> Result<()> {
    // An empty text is work too.
    let lengths = texts
        .into_iter()
        .map(|it| it.as_ref().chars().count().max(1));
    match lengths.sum::<usize>() <= limit {
        true => Ok(()),
        false => Err(Error::bad_input(format_args!(
            "`{field}` has at most {limit} characters"
        ))),
    }
}

/// A passage stays whole if its translation has another number of sentences, as with a name like "J. R.".
fn aligned(Passage { text, translation }: &Passage) -> Vec<(&str, Option<&str>)> {
    let own = sentences(text);
    match translation.as_deref().map(sentences) {
        None => own.into_iter().map(|sentence| (sentence, None)).collect(),
        Some(others) if others.len() == own.len() => {
            own.into_iter().zip(others.into_iter().map(Some)).collect()
        }
        Some(_) => vec![(text, translation.as_deref())],
    }
}

fn gloss(entry: &Entry, written: &Term, reader: &Pack) -> Gloss {
    let words = Glossary::of(reader.tag()).into_iter();
    let mut words = words.flat_map(|own| own.words_for(&entry.sense));
    let meaning = words.next().map_or(&entry.sense, |own| &own.word.text);
    Gloss {
        word: term(&entry.word),
        form: (*written != entry.word).then(|| term(written)),
        meaning: qualified(meaning.clone(), entry, reader),
        kind: entry.kind().to_owned(),
    }
}

/// Senses are named in English, so a reader of English can be told which "light" is meant.
fn qualified(meaning: String, entry: &Entry, reader: &Pack) -> String {
    match entry.qualifier().filter(|_| reader.is_english()) {
        Some(which) if !meaning.starts_with('(') => format!("{meaning} ({which})"),
        _ => meaning,
    }
}

fn term(term: &Term) -> GlossTerm {
    GlossTerm {
        text: term.text.clone(),
        reading: term.romanised(),
        kana: term.kana().map(str::to_owned),
    }
}

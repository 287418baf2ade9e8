//! Finds a word list's header row, and knows what its names mean.

use std::collections::HashSet;

use super::table::{Row, Table, excerpt};

/// How far down a header may be.
const MAX_TITLE_ROWS: usize = 20;
/// With more rows than this above it that look like cards, "front, back" is a card too.
const MAX_FULL_TITLE_ROWS: usize = 3;

/// What a column is for, going by its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Cue,
    Answer,
    /// Text in the language with this tag.
    Language(&'static str),
    Reading,
    Complexity,
    Theme,
    /// Something that a card has no place for.
    Extra,
}

const NAMES: [(Role, &str); 25] = [
    (
        Role::Cue,
        "cue,front,term,question,prompt,word,phrase,vocabulary,vocab,source,side 1,side a",
    ),
    (
        Role::Answer,
        "answer,back,definition,response,translation,meaning,target,side 2,side b",
    ),
    (
        Role::Reading,
        "reading,romanisation,romanization,transliteration,pronunciation,pinyin,romaji,furigana,ipa",
    ),
    (
        Role::Complexity,
        "complexity,level,difficulty,complexity level,difficulty level",
    ),
    (Role::Theme, "theme,topic,category,unit,lesson,chapter"),
    (
        Role::Extra,
        "id,no,number,index,note,comment,example,tag,audio,sound,image,part of speech",
    ),
    (Role::Language("ar"), "arabic,العربية"),
    (Role::Language("de"), "german,deutsch,alemán,allemand"),
    (Role::Language("el"), "greek,ελληνικά"),
    (
        Role::Language("en"),
        "english,inglés,anglais,englisch,inglese,inglês,อังกฤษ,ภาษาอังกฤษ,英語,英语",
    ),
    (Role::Language("es"), "spanish,español,espagnol,spanisch"),
    (Role::Language("fr"), "french,français,francés,französisch"),
    (Role::Language("hi"), "hindi,हिन्दी"),
    (Role::Language("id"), "indonesian,bahasa indonesia"),
    (Role::Language("it"), "italian,italiano"),
    (Role::Language("ja"), "japanese,日本語"),
    (Role::Language("ko"), "korean,한국어"),
    (Role::Language("nl"), "dutch,nederlands"),
    (Role::Language("pl"), "polish,polski"),
    (Role::Language("pt"), "portuguese,português"),
    (Role::Language("ru"), "russian,русский"),
    (Role::Language("th"), "thai,ไทย,ภาษาไทย"),
    (Role::Language("tr"), "turkish,türkçe"),
    (Role::Language("vi"), "vietnamese,tiếng việt"),
    (Role::Language("zh"), "chinese,mandarin,hanzi,中文"),
];

/// The role of a column headed "Front", "ANSWERS:" or "Level (1-5)".
pub(super) fn role(heading: &str) -> Option<Role> {
    let heading = excerpt(heading).to_lowercase().replace('_', " ");
    let before_aside = heading.split('(').next().unwrap_or_default();
    let name = before_aside.trim_matches([' ', ':', '*', '.', '#']);
    let singular = name.strip_suffix('s').unwrap_or(name);
    let is_listed = |names: &str| {
        names
            .split(',')
            .any(|known| known == name || known == singular)
    };
    NAMES
        .iter()
        .find(|(_, names)| is_listed(names))
        .map(|(role, _)| *role)
}

/// The index of the header among the rows.
pub(super) fn find(rows: &[Row]) -> Option<usize> {
    let index = rows.iter().take(MAX_TITLE_ROWS).position(is_header)?;
    let width = rows.get(index)?.filled().count();
    let full_rows_above = rows
        .iter()
        .take(index)
        .filter(|row| row.filled().count() >= width);
    (full_rows_above.count() <= MAX_FULL_TITLE_ROWS).then_some(index)
}

/// Two different roles are needed, because "Spanish, español" is a card.
fn is_header(row: &Row) -> bool {
    let roles: HashSet<_> = row
        .filled()
        .filter_map(role)
        .filter(|&role| role != Role::Extra)
        .collect();
    roles.len() >= 2 && roles.iter().any(|&role| is_side(role))
}

fn is_side(role: Role) -> bool {
    matches!(role, Role::Cue | Role::Answer | Role::Language(_))
}

/// Names the table's columns: from its header if it has one, or else by number.
pub(super) fn take(table: &mut Table, has_header: Option<bool>) {
    drop_margin(&mut table.rows);
    let first_full_row = table.rows.iter().position(|row| row.filled().count() >= 2);
    let index = match has_header {
        Some(false) => None,
        Some(true) => find(&table.rows).or(first_full_row),
        None => find(&table.rows),
    };
    if let Some(index) = index {
        return take_row(table, index);
    }
    let doubtful = first_full_row.and_then(|index| table.rows.get(index));
    if let Some(row) =
        doubtful.filter(|row| has_header.is_none() && row.filled().filter_map(role).any(is_side))
    {
        let warning = format!(
            "Row {} was read as a card. If it is a header, say so.",
            row.number
        );
        table.warnings.push(warning);
    }
    let width = table.rows.iter().map(Row::width).max().unwrap_or_default();
    table.layouts = vec![vec![String::new(); width]];
}

fn take_row(table: &mut Table, index: usize) {
    let header = table.rows.remove(index);
    let names: Vec<_> = header.cells.iter().map(|cell| excerpt(cell)).collect();
    table.skip_where(|row| {
        if row.number < header.number {
            Some("it is above the header".to_owned())
        } else {
            row.filled()
                .eq(header.filled())
                .then(|| "it repeats the header".to_owned())
        }
    });
    table.layouts = vec![names];
    table.has_header = true;
}

/// Removes the empty columns to the left of a list, which a title may stand in.
fn drop_margin(rows: &mut [Row]) {
    let indent = |row: &Row| {
        row.cells
            .iter()
            .take_while(|cell| cell.trim().is_empty())
            .count()
    };
    let full_rows = rows.iter().filter(|row| row.filled().count() >= 2);
    let margin = full_rows.map(indent).min().unwrap_or_default();
    for row in rows {
        row.cells.drain(..margin.min(indent(row)));
    }
}

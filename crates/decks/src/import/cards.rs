//! Turns a table's rows into cards, and accounts for each row that gives none.

use std::collections::HashMap;

use super::{
    Import, ImportError, ReadOptions, advice, cloze,
    columns::{Columns, label},
    complexity,
    limits::{self, MAX_ANSWER_CHARS, MAX_CLOZES, MAX_CUE_CHARS, MAX_FIELD_BYTES},
    markup,
    table::{Row, Table, commonest},
};
use crate::{Card, Language};

/// Why a row gives no card.
type Reason = String;

pub(super) fn build(
    table: Table,
    lang: &Language,
    options: &ReadOptions,
) -> Result<Import, ImportError> {
    if table.row_count() == 0 {
        return Err(ImportError::Empty);
    }
    limits::ROWS.check(table.row_count())?;
    let (layouts, main) = lay_out(&table, lang, options)?;
    let mut import = Import::default();
    let mut first_rows = HashMap::new();
    for row in &table.rows {
        let cards = match layouts.get(row.layout) {
            Some(Ok(columns)) => RowReader {
                row,
                columns,
                is_plain: table.is_plain,
            }
            .cards(),
            Some(Err(reason)) => Err(reason.clone()),
            None => Err("its note type is missing from the package".to_owned()),
        };
        match cards.and_then(|cards| without_repeats(cards, row, &mut first_rows)) {
            Ok(cards) => import.cards.extend(cards),
            Err(reason) => import.skipped.push(row.skipped(reason)),
        }
        limits::CARDS.check(import.cards.len())?;
    }
    complexity::fill_in(&mut import.cards);

    let names = table.layouts.get(main).map_or(&[][..], Vec::as_slice);
    if let Some(Ok(columns)) = layouts.get(main) {
        import.cue_field = label(names, columns.cue);
        import.answer_field = label(names, columns.answer);
    }
    import.fields = advice::fields(&table);
    import.warnings = [table.warnings, advice::warnings(&import, lang)].concat();
    import.skipped.extend(table.skipped);
    import.skipped.sort_by_key(|skipped| skipped.row);
    import.sheets = table.sheets;
    Ok(import)
}

/// The columns of each layout, and the layout that gives most cards.
///
/// A chosen field need only exist in some of a package's note types.
fn lay_out(
    table: &Table,
    lang: &Language,
    options: &ReadOptions,
) -> Result<(Vec<Result<Columns, Reason>>, usize), ImportError> {
    let choose = |names: &Vec<String>| {
        let mut columns = Columns::choose(names, table.has_header, lang, options)?;
        if table.layouts.len() == 1 && names.iter().all(String::is_empty) {
            columns.complexity = unnamed_complexity(&table.rows, columns, names.len());
        }
        Ok::<_, ImportError>(columns)
    };
    let lacks_field = |_| "its note type lacks the chosen field".to_owned();
    let layouts: Vec<_> = table
        .layouts
        .iter()
        .map(|names| choose(names).map_err(lacks_field))
        .collect();
    let is_usable = |row: &&Row| matches!(layouts.get(row.layout), Some(Ok(_)));
    // Cloze notes make cards without the chosen answer field, so they count last.
    let is_plain_note = |row: &&Row| !row.cell(0).contains("{{c");
    let usable = table.rows.iter().filter(is_usable);
    let main = commonest(usable.clone().filter(is_plain_note).map(|row| row.layout))
        .or_else(|| commonest(usable.map(|row| row.layout)))
        .unwrap_or_else(|| table.rows.first().map_or(0, |row| row.layout));
    table.layouts.get(main).map(choose).transpose()?;
    Ok((layouts, main))
}

/// In a list without a header, a spare column that holds nothing but the numbers 1 to 5.
fn unnamed_complexity(rows: &[Row], columns: Columns, width: usize) -> Option<usize> {
    (columns.cue.max(columns.answer) + 1..width).find(|&column| {
        let mut cells = rows
            .iter()
            .map(|row| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .peekable();
        cells.peek().is_some() && cells.all(|cell| matches!(cell.parse(), Ok(1..=5_u8)))
    })
}

fn without_repeats(
    mut cards: Vec<Card>,
    row: &Row,
    first_rows: &mut HashMap<(String, String), usize>,
) -> Result<Vec<Card>, Reason> {
    let mut original = row.number;
    cards.retain(|card| {
        let known = first_rows.len();
        original = *first_rows
            .entry((card.cue.clone(), card.answer.clone()))
            .or_insert(row.number);
        first_rows.len() > known
    });
    if cards.is_empty() {
        return Err(format!("it repeats row {original}"));
    }
    Ok(cards)
}

struct RowReader<'a> {
    row: &'a Row,
    columns: &'a Columns,
    is_plain: bool,
}

impl RowReader<'_> {
    /// One card, or one for each cloze number in the cue.
    fn cards(&self) -> Result<Vec<Card>, Reason> {
        let (cue, answer) = (
            self.row.cell(self.columns.cue),
            self.row.cell(self.columns.answer),
        );
        if self
            .row
            .filled()
            .any(|cell| cell.contains("::image-occlusion:"))
        {
            return Err("it is an image occlusion, which has nothing to say aloud".into());
        }
        if cue.len().max(answer.len()) > MAX_FIELD_BYTES {
            return Err(format!(
                "its cue or answer is over {MAX_FIELD_BYTES} bytes long"
            ));
        }
        let numbers = cloze::numbers(cue);
        if numbers.is_empty() {
            let mut card = self.card(cue, &cloze::blank(answer, None).text)?;
            card.audio = self.audio();
            return Ok(vec![card]);
        }
        if numbers.len() > MAX_CLOZES {
            return Err(format!("it has over {MAX_CLOZES} cloze deletions"));
        }
        // These get no audio: a recording would be of the sentence, not of the missing words.
        let blanked = numbers
            .into_iter()
            .map(|number| cloze::blank(cue, Some(number)));
        blanked
            .map(|cloze| self.card(&cloze.text, &cloze.hidden.join(", ")))
            .collect()
    }

    fn card(&self, cue: &str, answer: &str) -> Result<Card, Reason> {
        let (cue, _) = self.side("cue", cue, MAX_CUE_CHARS)?;
        let (answer, furigana) = self.side("answer", answer, MAX_ANSWER_CHARS)?;
        if !answer.contains(char::is_alphanumeric) {
            return Err("its answer has no word to say".into());
        }
        let complexity = match self.extra(self.columns.complexity) {
            Some(cell) => complexity::parse(&cell).ok_or_else(|| {
                format!("its complexity, {cell:?}, is not a whole number from 1 to 5")
            })?,
            None => complexity::UNKNOWN,
        };
        let reading = self.extra(self.columns.reading).map(|text| {
            let (written, read) = markup::split_furigana(text);
            read.unwrap_or(written)
        });
        Ok(Card {
            cue,
            answer,
            reading: reading.or(furigana),
            complexity,
            theme: self.extra(self.columns.theme),
            audio: None,
        })
    }

    /// The text of the cue or the answer, and its furigana.
    fn side(
        &self,
        side: &str,
        field: &str,
        most: usize,
    ) -> Result<(String, Option<String>), Reason> {
        let (text, furigana) = markup::split_furigana(self.text(field));
        match text.chars().count() {
            0 if field.contains("<img") || field.contains("[sound:") => {
                Err(format!("its {side} is a picture or a sound, with no text"))
            }
            0 => Err(format!("its {side} is empty")),
            length if length > most => Err(format!("its {side} is over {most} characters long")),
            _ => Ok((text, furigana)),
        }
    }

    fn extra(&self, column: Option<usize>) -> Option<String> {
        let text: String = self
            .text(self.row.cell(column?))
            .chars()
            .take(MAX_CUE_CHARS)
            .collect();
        Some(text).filter(|text| !text.is_empty())
    }

    fn text(&self, field: &str) -> String {
        let field = &field[..field.floor_char_boundary(MAX_FIELD_BYTES)];
        if self.is_plain {
            markup::tidy(field)
        } else {
            markup::plain_text(field)
        }
    }

    /// The answer's own sound, or else that of a field that holds nothing else. The cue's is
    /// likely to be in the other language.
    fn audio(&self) -> Option<String> {
        markup::sound(self.row.cell(self.columns.answer)).or_else(|| {
            let mut cells = self.row.filled();
            cells.find_map(|cell| markup::sound(cell).filter(|_| self.text(cell).is_empty()))
        })
    }
}

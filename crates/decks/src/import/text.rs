//! Reads CSV, TSV, pasted lists and Anki's text export.

use super::{
    ImportError, ReadOptions, header, limits, separator,
    split::{Rows, Split},
    table::{Row, Table, commonest},
};

/// The lines at the top of a file that say how to read it: Anki's `#key:value`, Excel's `sep=;`.
#[derive(Default)]
struct Directives<'a> {
    lines: usize,
    is_anki: bool,
    separator: Option<&'a str>,
    is_plain: bool,
    names: Option<&'a str>,
    /// Columns that hold a note's id, type, deck or tags, from 0.
    not_fields: Vec<usize>,
}

pub(super) fn read(file: &[u8], options: &ReadOptions) -> Result<Table, ImportError> {
    let text = decode(file)?;
    let (directives, body) = Directives::take(&text);
    if body.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let cards_on_one_line = unfold_quizlet_line(body).filter(|_| directives.lines == 0);
    let body = cards_on_one_line.as_deref().unwrap_or(body);
    let named = options.separator.as_deref().or(directives.separator);
    let separator = match named.filter(|name| !name.is_empty() && !name.contains('\n')) {
        Some(name) => separator::named(name),
        None => separator::detect(body)?,
    };

    let mut table = directives.rows(body, separator)?;
    let is_card = |row: &Row| row.cells.len() > 1 || row.cell(0).contains("{{c");
    if !table.rows.iter().any(is_card) {
        return Err(ImportError::OneField);
    }
    match directives.names {
        Some(names) => {
            let names = names.split(separator).map(|name| name.trim().to_owned());
            table.layouts = vec![directives.fields_only(names.collect())];
        }
        // Anki writes no header row, and "front, back" could be a note.
        None => {
            let is_anki = Some(false).filter(|_| directives.is_anki);
            header::take(&mut table, options.header.or(is_anki));
        }
    }
    if separator::is_punctuation(separator) && !directives.is_anki {
        skip_overfull_rows(&mut table, separator);
    }
    Ok(table)
}

fn decode(file: &[u8]) -> Result<String, ImportError> {
    limits::TEXT_FILE.check(file.len())?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(file);
    if is_malformed || text.contains('\0') {
        return Err(ImportError::NotText);
    }
    Ok(text
        .replace(['\u{a0}', '\u{202f}'], " ")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

/// Quizlet can put semicolons between cards, in place of line ends.
fn unfold_quizlet_line(text: &str) -> Option<String> {
    let line = text.trim().trim_end_matches(';');
    let is_list_of_pairs = |between| line.split(';').all(|card| card.contains(between));
    let is_folded = !line.contains('\n')
        && line
            .split(';')
            .any(|card| card.len() < line.len() && !card.starts_with(' '))
        && ["\t", ",", " - "].into_iter().any(is_list_of_pairs);
    is_folded.then(|| line.replace(';', "\n"))
}

/// A row with more fields than the rest probably has an unquoted separator inside a phrase, and
/// there is no telling which.
fn skip_overfull_rows(table: &mut Table, separator: &str) {
    let expected = match table.layouts.first().filter(|_| table.has_header) {
        Some(names) => Some(names.len()),
        None => commonest(
            table
                .rows
                .iter()
                .map(|row| row.cells.len())
                .filter(|&cells| cells > 1),
        ),
    };
    let Some(expected) = expected else { return };
    table.skip_where(|row| {
        (row.width() > expected).then(|| {
            format!(
                "it has {} fields, not {expected}: put quotes around a field that holds {separator:?}",
                row.width()
            )
        })
    });
}

impl<'a> Directives<'a> {
    /// Splits a text into its directives and the rest.
    fn take(mut text: &'a str) -> (Self, &'a str) {
        let mut directives = Self::default();
        loop {
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            let is_blank = (line.is_empty() || line.starts_with("```")) && !rest.is_empty();
            if !is_blank && directives.note(line).is_none() {
                return (directives, text);
            }
            directives.lines += 1;
            text = rest;
        }
    }

    /// Takes note of a line, or returns `None` if it is not a directive.
    fn note(&mut self, line: &'a str) -> Option<()> {
        if let Some(separator) = line.strip_prefix("sep=").filter(|rest| rest.len() == 1) {
            self.separator = Some(separator);
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet pads these lines with separators when it saves the file again.
        let word = value.trim().trim_end_matches([',', ';']);
        match key.trim().to_ascii_lowercase().as_str() {
            "separator" => {
                self.separator = Some(if word.is_empty() {
                    value.get(..1)?
                } else {
                    word
                })
            }
            "html" => self.is_plain = word.eq_ignore_ascii_case("false"),
            "columns" => self.names = Some(value),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                let column = word.parse::<usize>().ok()?.checked_sub(1)?;
                if column < limits::FIELDS.most && !self.not_fields.contains(&column) {
                    self.not_fields.push(column);
                }
            }
            "tags" | "notetype" | "deck" | "if matches" => {}
            _ => return None,
        }
        self.is_anki = true;
        Some(())
    }

    fn rows(&self, body: &str, separator: &str) -> Result<Table, ImportError> {
        let mut table = Table::default();
        table.is_plain = self.is_plain;
        for Split {
            mut row,
            has_open_quote,
        } in Rows::new(body, separator, self.lines + 1)
        {
            row.cells = self.fields_only(row.cells);
            if has_open_quote {
                table
                    .skipped
                    .push(row.skipped("it opens a quotation that is never closed"));
                row.cells.clear();
            } else if row.cell(0).starts_with("# ") && !self.is_anki {
                table.skipped.push(row.skipped("it is a comment"));
                row.cells.clear();
            }
            table.push(row)?;
        }
        Ok(table)
    }

    fn fields_only(&self, cells: Vec<String>) -> Vec<String> {
        let cells = cells.into_iter().enumerate();
        cells
            .filter(|(column, _)| !self.not_fields.contains(column))
            .map(|(_, cell)| cell)
            .collect()
    }
}

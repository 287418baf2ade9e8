//! Writes CSV files that are safe to open in a spreadsheet.

use std::borrow::Cow;

use crate::{Card, formula};

/// Rows as a CSV file in which no cell can run as a formula.
///
/// It starts with a byte-order mark, without which Excel misreads UTF-8. All text is quoted, so
/// a spreadsheet that splits on semicolons cannot find a formula in the middle of a cell.
pub fn spreadsheet_csv<const N: usize>(
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Result<Vec<u8>, csv::Error> {
    let mut file = "\u{feff}".as_bytes().to_vec();
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut file);
    writer.write_record(header)?;
    for row in rows {
        writer.write_record(row.map(formula::guard))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(file)
}

/// A CSV file that [`read`](crate::read) turns back into the same cards, without their audio.
pub fn cards_to_csv(cards: &[Card]) -> Result<Vec<u8>, csv::Error> {
    let rows = cards.iter().map(|card| {
        [
            card.cue.as_str(),
            card.answer.as_str(),
            card.reading.as_deref().unwrap_or_default(),
            &card.complexity.to_string(),
            card.theme.as_deref().unwrap_or_default(),
        ]
        .map(|text| escape_markup(text).into_owned())
    });
    spreadsheet_csv(["cue", "answer", "reading", "complexity", "theme"], rows)
}

/// Fields are read as HTML, so text that only looks like HTML is escaped. "Fish & chips" is not.
fn escape_markup(text: &str) -> Cow<'_, str> {
    if crate::import::plain_text(text) == text {
        text.into()
    } else {
        html_escape::encode_text(text)
    }
}

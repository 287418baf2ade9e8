//! Reads a sheet of an Excel workbook.

use std::io::Cursor;

use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};

use super::{
    ImportError, ReadOptions,
    archive::Archive,
    error::OrDamaged,
    header, limits,
    table::{Row, Table},
};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Reads the chosen sheet, or else the first with a list on it.
pub(super) fn read(mut archive: Archive, options: &ReadOptions) -> Result<Table, ImportError> {
    archive.check_unpacked_size(limits::UNPACKED)?;
    let mut workbook = Xlsx::new(Cursor::new(archive.file)).or_damaged("its list of sheets")?;
    let sheets: Vec<_> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .take(limits::FIELDS.most)
        .collect();
    let mut table = match &options.sheet {
        Some(name) if sheets.contains(name) => rows(&mut workbook, name)?,
        Some(name) => {
            return Err(ImportError::NoSuch {
                kind: "sheet",
                name: name.clone(),
                choices: sheets,
            });
        }
        None => first_list(&mut workbook, &sheets)?,
    };
    header::take(&mut table, options.header);
    table.sheets = sheets;
    Ok(table)
}

fn first_list(workbook: &mut Workbook, sheets: &[String]) -> Result<Table, ImportError> {
    let mut fault = ImportError::Empty;
    for name in sheets {
        let mut table = rows(workbook, name)?;
        if table.rows.iter().any(|row| row.filled().count() >= 2) {
            if sheets.len() > 1 {
                let all = sheets.join(", ");
                table.warnings.push(format!(
                    "Only the sheet {name:?} was read. You can choose from: {all}."
                ));
            }
            return Ok(table);
        }
        if !table.rows.is_empty() {
            fault = ImportError::OneField;
        }
    }
    Err(fault)
}

/// Reads cell by cell, since a grid reaching to one stray, distant cell would fill the memory.
fn rows(workbook: &mut Workbook, sheet: &str) -> Result<Table, ImportError> {
    let part = format!("the sheet {sheet:?}");
    let mut cells = workbook.worksheet_cells_reader(sheet).or_damaged(&part)?;
    let mut table = Table::default();
    let mut row = Row::default();
    while let Some(cell) = cells.next_cell().or_damaged(&part)? {
        let text = text(cell.get_value());
        if text.trim().is_empty() {
            continue;
        }
        let (line, column) = cell.get_position();
        let (number, column) = (line as usize + 1, column as usize);
        if number != row.number {
            table.push(std::mem::replace(&mut row, Row::new(number, Vec::new())))?;
        }
        limits::FIELDS.check(column + 1)?;
        row.cells
            .resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
    }
    table.push(row)?;
    Ok(table)
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            if time.as_f64() < 1.0 {
                format!("{hour}:{minute:02}")
            } else {
                format!("{year}-{month:02}-{day:02}")
            }
        }
        // One byte over the limit is enough to skip the row by.
        DataRef::SharedString(text) => {
            text[..text.ceil_char_boundary(limits::MAX_FIELD_BYTES + 1)].to_owned()
        }
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        other => other.as_string().unwrap_or_default(),
    }
}

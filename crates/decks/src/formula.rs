//! Keeps a spreadsheet from running a cell as a formula, with a leading apostrophe.

/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// The cell, with an apostrophe if it would otherwise run.
pub(crate) fn guard(cell: String) -> String {
    if cell.trim_start().starts_with(FORMULA_STARTS) || cell.starts_with(['\t', '\r']) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// The cell without an apostrophe that only guards it.
pub(crate) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(FORMULA_STARTS))
        .unwrap_or(cell)
}

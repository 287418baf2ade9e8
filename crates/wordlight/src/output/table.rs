//! Aligned columns, for people.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

/// Rows of text in aligned columns. A heading is a row like any other.
#[derive(Debug, Default)]
pub struct Table {
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn row(&mut self, cells: &[&dyn Display]) -> &mut Self {
        // Control characters in users' text would break the layout or drive the terminal.
        let clean = |cell: &&dyn Display| cell.to_string().replace(char::is_control, " ");
        self.rows.push(cells.iter().map(clean).collect());
        self
    }

    fn widths(&self) -> Vec<usize> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let width = |column| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell: &String| cell.width()).max().unwrap_or(0)
        };
        (0..columns).map(width).collect()
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.widths();
        let pad =
            |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width() + 2);
        let line = |row: &Vec<String>| {
            let padded: String = row.iter().zip(&widths).map(pad).collect();
            padded.trim_end().to_owned()
        };
        f.write_str(&self.rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::Table;

    #[test]
    fn columns_line_up_in_any_script_and_control_characters_are_blanked() {
        let mut table = Table::default();
        table
            .row(&[&"cue", &"level"])
            .row(&[&"漢字", &1])
            .row(&[&"a\u{1b}b", &2]);
        assert_eq!(table.to_string(), "cue   level\n漢字  1\na b   2");
    }
}

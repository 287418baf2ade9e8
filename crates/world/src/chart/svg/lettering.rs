//! Towns, their names, the title and the legend.

use std::fmt::{self, Display, Formatter};

use super::{LEAD, MARGIN, PARCHMENT, Window};
use crate::{CellId, Town};

pub(super) const FOOTER_WIDTH: i32 = TITLE_WIDTH + LEGEND_COLUMNS * LEGEND_COLUMN_WIDTH;
const LEGEND_COLUMNS: i32 = 6;
const LEGEND_COLUMN_WIDTH: i32 = 2_000;
const TITLE_WIDTH: i32 = 4_000;
const LABEL_SIZE: i32 = 200;
const MOST_LABELS: usize = 60;

impl Window<'_> {
    fn centre(&self, id: CellId) -> [i32; 2] {
        self.chart.cells[id.index()].centre.map(i32::from)
    }

    pub(super) fn towns(&self, f: &mut Formatter) -> fmt::Result {
        let Some((city, towns)) = self.chart.towns.split_first() else {
            return Ok(());
        };
        let radius = self.size(0.25).clamp(28.0, 110.0);
        writeln!(
            f,
            r#"<g fill="{PARCHMENT}" stroke="{LEAD}" stroke-width="{:.0}">"#,
            radius / 2.5
        )?;
        for Town { name, cell, .. } in towns {
            let [x, y] = self.centre(*cell);
            writeln!(
                f,
                r#"<circle cx="{x}" cy="{y}" r="{radius}"><title>{}</title></circle>"#,
                Text(name)
            )?;
        }
        let [x, y] = self.centre(city.cell);
        writeln!(
            f,
            r##"<g transform="translate({x} {y})"><circle r="800" fill="url(#halo)" stroke="none"/><circle r="220" fill="#ffe896" stroke-width="40"/><use href="#city_of_light" transform="scale(17)"/></g></g>"##
        )
    }

    /// Names the largest towns, leaving out any name that would touch an earlier one.
    pub(super) fn labels(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(
            f,
            r#"<g fill="{PARCHMENT}" stroke="{LEAD}" stroke-width="56" paint-order="stroke" text-anchor="middle" font-weight="bold">"#
        )?;
        let mut placed: Vec<[i32; 3]> = Vec::new();
        for (rank, town) in self.chart.towns.iter().enumerate().take(MOST_LABELS) {
            let (size, drop) = if rank == 0 {
                (LABEL_SIZE * 3 / 2, 520)
            } else {
                (LABEL_SIZE, 290)
            };
            let half_width = town.name.chars().count() as i32 * size / 3;
            let [x, y] = self.centre(town.cell);
            let (x, y) = (
                x.min(i32::from(self.chart.width) - half_width)
                    .max(half_width),
                y + drop,
            );
            let touches = |&[other_x, other_y, other_half]: &[i32; 3]| {
                (x - other_x).abs() < half_width + other_half
                    && (y - other_y).abs() < 2 * LABEL_SIZE
            };
            if !placed.iter().any(touches) {
                placed.push([x, y, half_width]);
                writeln!(
                    f,
                    r#"<text x="{x}" y="{y}" font-size="{size}">{}</text>"#,
                    Text(&town.name)
                )?;
            }
        }
        writeln!(f, "</g>")
    }

    pub(super) fn footer(&self, f: &mut Formatter) -> fmt::Result {
        let (name, top) = (&self.chart.name, i32::from(self.chart.height) + MARGIN);
        let size = (TITLE_WIDTH * 3 / 2 / name.chars().count().max(1) as i32).min(700);
        writeln!(
            f,
            r#"<g transform="translate(0 {top})" fill="{PARCHMENT}" font-size="{LABEL_SIZE}">"#
        )?;
        writeln!(
            f,
            r#"<text x="200" y="900" font-size="{size}">{}</text>"#,
            Text(name)
        )?;
        for (key, index) in self.chart.legend.iter().zip(0..) {
            let x = TITLE_WIDTH + index % LEGEND_COLUMNS * LEGEND_COLUMN_WIDTH;
            let y = 380 + index / LEGEND_COLUMNS * 600;
            writeln!(
                f,
                r##"<g transform="translate({x} {y})"><circle r="210" fill="{}"/><use href="#{}" transform="scale(14)" stroke="{LEAD}"/><text x="290" y="70">{}</text></g>"##,
                key.colour, key.biome, key.label
            )?;
        }
        writeln!(f, "</g>")
    }
}

/// A name as XML text. Characters that XML cannot hold at all are left out.
pub(super) struct Text<'a>(pub &'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let legal = self.0.replace(
            |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
            "",
        );
        f.write_str(&html_escape::encode_text(&legal))
    }
}

//! Draws a chart as a stained-glass window.

use std::fmt::{self, Display, Formatter};

use super::{Chart, Pane};
use crate::{CellId, Town};

const LEAD: &str = "#14111c";
const PARCHMENT: &str = "#fdf3d7";
/// Room round the map, and below it for the title and legend.
const MARGIN: i32 = 240;
const FOOTER: i32 = 1_500;
const LEGEND_COLUMNS: i32 = 6;
const LEGEND_COLUMN_WIDTH: i32 = 2_000;
const TITLE_WIDTH: i32 = 4_000;
const LABEL_SIZE: i32 = 200;
const MOST_LABELS: usize = 60;
/// On a map of more cells, marks and sheen are too small to see and would treble the file.
const MOST_DETAILED_CELLS: usize = 20_000;

impl Chart {
    /// The whole map, lit, as a standalone SVG document.
    pub fn to_svg(&self) -> String {
        Window { chart: self }.to_string()
    }
}

struct Window<'a> {
    chart: &'a Chart,
}

impl Display for Window<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let chart = self.chart;
        let width = i32::from(chart.width).max(TITLE_WIDTH + LEGEND_COLUMNS * LEGEND_COLUMN_WIDTH)
            + 2 * MARGIN;
        let height = i32::from(chart.height) + 2 * MARGIN + FOOTER;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}" width="{}" height="{}" role="img" font-family="Georgia, serif" stroke-linejoin="round" stroke-linecap="round">"#,
            width / 10,
            height / 10
        )?;
        writeln!(f, "<title>Map of {}</title>", Text(&chart.name))?;
        self.definitions(f)?;
        writeln!(
            f,
            r#"<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" fill="{LEAD}"/>"#
        )?;
        self.glass(f)?;
        self.waterways(f)?;
        self.marks(f)?;
        self.towns(f)?;
        self.labels(f)?;
        self.footer(f)?;
        writeln!(f, "</svg>")
    }
}

impl Window<'_> {
    fn size(&self, share_of_pane: f64) -> f64 {
        (f64::from(self.chart.pane_width) * share_of_pane * 10.0).round() / 10.0
    }

    fn is_detailed(&self) -> bool {
        self.chart.cells.len() <= MOST_DETAILED_CELLS
    }

    fn centre(&self, id: CellId) -> [i32; 2] {
        self.chart.cells[id.index()].centre.map(i32::from)
    }

    fn outline(&self, pane: &Pane) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_str("M")?;
            for &corner in &pane.outline {
                let [x, y] = self.chart.corners[corner as usize];
                write!(f, "{x} {y} ")?;
            }
            f.write_str("Z")
        })
    }

    fn definitions(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(
            r##"<defs>
<radialGradient id="sheen" cx=".42" cy=".38" r=".68"><stop stop-color="#fff" stop-opacity=".3"/><stop offset=".55" stop-color="#fff" stop-opacity="0"/><stop offset=".56" stop-opacity="0"/><stop offset="1" stop-opacity=".3"/></radialGradient>
<radialGradient id="halo"><stop stop-color="#fff6cf" stop-opacity=".95"/><stop offset="1" stop-color="#ffd76a" stop-opacity="0"/></radialGradient>
"##,
        )?;
        for key in &self.chart.legend {
            writeln!(
                f,
                r#"<path id="{}" d="{}" fill="none" stroke-width="1.7"/>"#,
                key.biome, key.mark
            )?;
        }
        writeln!(f, "</defs>")
    }

    fn glass(&self, f: &mut Formatter) -> fmt::Result {
        let panes = |land| {
            self.chart
                .cells
                .iter()
                .filter(move |pane| pane.land == land)
        };
        // An imported map has no cells in its open ocean.
        writeln!(
            f,
            r##"<rect width="{}" height="{}" fill="#0e2458"/>"##,
            self.chart.width, self.chart.height
        )?;
        self.panes(f, panes(false), 0.05)?;
        // The land's panes hide the inner half of this heavy line, which leaves a coast.
        write!(
            f,
            r#"<path stroke="{LEAD}" stroke-width="{}" d=""#,
            self.size(0.26)
        )?;
        let is_shore = |pane: &&Pane| {
            pane.neighbours
                .iter()
                .any(|next| !self.chart.cells[next.index()].land)
        };
        panes(true)
            .filter(is_shore)
            .try_for_each(|pane| self.outline(pane).fmt(f))?;
        writeln!(f, r#""/>"#)?;
        self.panes(f, panes(true), 0.075)
    }

    fn panes<'p>(
        &self,
        f: &mut Formatter,
        panes: impl Iterator<Item = &'p Pane>,
        lead: f64,
    ) -> fmt::Result {
        writeln!(
            f,
            r#"<g stroke="{LEAD}" stroke-width="{}" fill="url(#sheen)">"#,
            self.size(lead)
        )?;
        for pane in panes {
            let outline = self.outline(pane);
            writeln!(f, r#"<path d="{outline}" fill="{}"/>"#, pane.colour)?;
            if self.is_detailed() {
                writeln!(f, r#"<path d="{outline}"/>"#)?;
            }
        }
        writeln!(f, "</g>")
    }

    fn waterways(&self, f: &mut Formatter) -> fmt::Result {
        let Chart {
            rivers,
            crossings,
            cells,
            ..
        } = self.chart;
        let rivers: String = rivers.iter().map(|points| curve(points)).collect();
        let (bank, water) = (self.size(0.16), self.size(0.09));
        writeln!(
            f,
            r#"<path fill="none" stroke="{LEAD}" stroke-width="{bank}" d="{rivers}"/>"#
        )?;
        writeln!(
            f,
            r##"<path fill="none" stroke="#6cb8f0" stroke-width="{water}" d="{rivers}"/>"##
        )?;

        let centres = |ids: &Vec<CellId>| {
            ids.iter()
                .map(|id| cells[id.index()].centre)
                .collect::<Vec<_>>()
        };
        let crossings: String = crossings.iter().map(|ids| curve(&centres(ids))).collect();
        writeln!(
            f,
            r#"<path fill="none" stroke="{PARCHMENT}" stroke-width="44" stroke-dasharray="1 90" d="{crossings}"/>"#
        )
    }

    fn marks(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, r#"<g stroke="{LEAD}" stroke-opacity=".55">"#)?;
        for pane in self
            .chart
            .cells
            .iter()
            .filter(|pane| pane.land && self.is_detailed())
        {
            let ([x, y], scale) = (pane.centre, self.size(0.023));
            writeln!(
                f,
                r##"<use href="#{}" transform="translate({x} {y})scale({scale})"/>"##,
                pane.biome
            )?;
        }
        writeln!(f, "</g>")
    }

    fn towns(&self, f: &mut Formatter) -> fmt::Result {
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
    fn labels(&self, f: &mut Formatter) -> fmt::Result {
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

    fn footer(&self, f: &mut Formatter) -> fmt::Result {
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

/// A smooth path from the first point to the last, which rounds off those between.
fn curve(points: &[[i16; 2]]) -> String {
    let Some([x, y]) = points.first() else {
        return String::new();
    };
    let nexts = points.iter().skip(1).chain(points.last());
    let bends = points
        .iter()
        .zip(nexts)
        .map(|(&[x, y], &[next_x, next_y])| {
            format!("Q{x} {y} {} {}", x.midpoint(next_x), y.midpoint(next_y))
        });
    format!("M{x} {y}{}", bends.collect::<String>())
}

/// A name as XML text. Characters that XML cannot hold at all are left out.
struct Text<'a>(&'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let legal = self.0.replace(
            |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
            "",
        );
        f.write_str(&html_escape::encode_text(&legal))
    }
}

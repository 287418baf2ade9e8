//! The glass itself: panes in lead, rivers, crossings and biome marks.

use std::fmt::{self, Display, Formatter};

use super::{LEAD, PARCHMENT, Window};
use crate::CellId;
use crate::chart::{Chart, Pane};

/// On a map of more cells, marks and sheen are too small to see and would treble the file.
const MOST_DETAILED_CELLS: usize = 20_000;

impl Window<'_> {
    pub(super) fn glass(&self, f: &mut Formatter) -> fmt::Result {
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

    pub(super) fn waterways(&self, f: &mut Formatter) -> fmt::Result {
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

    pub(super) fn marks(&self, f: &mut Formatter) -> fmt::Result {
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

    fn is_detailed(&self) -> bool {
        self.chart.cells.len() <= MOST_DETAILED_CELLS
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

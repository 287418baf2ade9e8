//! Draws a chart as a stained-glass window.

mod lettering;
mod panes;

use std::fmt::{self, Display, Formatter};

use super::Chart;
use lettering::{FOOTER_WIDTH, Text};

const LEAD: &str = "#14111c";
const PARCHMENT: &str = "#fdf3d7";
/// Room round the map, and below it for the title and legend.
const MARGIN: i32 = 240;
const FOOTER: i32 = 1_500;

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
        let width = i32::from(chart.width).max(FOOTER_WIDTH) + 2 * MARGIN;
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
}

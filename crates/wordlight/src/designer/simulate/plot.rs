//! Draws a sweep as SVG: a panel for each measure that has a confidence interval.

use html_escape::encode_text;
use rust_decimal::prelude::ToPrimitive;

use super::measure::{Measure, Row};

const WIDTH: f64 = 640.0;
const PANEL_HEIGHT: f64 = 320.0;
const LEFT: f64 = 64.0;
const RIGHT: f64 = WIDTH - 32.0;
const TOP: f64 = 48.0;
const BOTTOM: f64 = PANEL_HEIGHT - 56.0;
const COLOUR: &str = "#2457a6";
const GRID_STEPS: u32 = 4;
const MOST_LABELS: usize = 11;

pub fn svg(name: &str, rows: &[Row]) -> String {
    let first = rows
        .iter()
        .take(1)
        .flat_map(|(_, measures)| measures.iter().enumerate());
    let plotted: Vec<_> = first
        .filter(|(_, measure)| measure.interval.is_some())
        .collect();
    let panels = plotted.iter().zip(0..).map(|(&(column, measure), place)| {
        let panel = Panel::new(rows, column, measure).draw(&encode_text(name));
        format!(
            "<g transform=\"translate(0 {})\">\n{panel}</g>\n",
            f64::from(place) * PANEL_HEIGHT
        )
    });
    let height = plotted.len() as f64 * PANEL_HEIGHT;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" \
         font-family=\"sans-serif\" font-size=\"13\" text-anchor=\"middle\">\n\
         <title>A sweep of {}</title>\n\
         <rect width=\"{WIDTH}\" height=\"{height}\" fill=\"white\"/>\n{}</svg>\n",
        encode_text(name),
        panels.collect::<String>(),
    )
}

struct Panel<'a> {
    measure: &'a Measure,
    points: Vec<Point>,
    /// The value at the top of the panel.
    ceiling: f64,
}

struct Point {
    at: f64,
    value: f64,
    low: f64,
    high: f64,
}

impl<'a> Panel<'a> {
    fn new(rows: &[Row], column: usize, measure: &'a Measure) -> Self {
        let point = |(at, measures): &Row| {
            let measure = measures.get(column)?;
            let [low, high] = measure.interval?;
            Some(Point {
                at: at.to_f64()?,
                value: measure.value,
                low,
                high,
            })
        };
        let points: Vec<_> = rows.iter().filter_map(point).collect();
        let highest = points.iter().map(|point| point.high).fold(1.0, f64::max);
        let steps = f64::from(GRID_STEPS);
        let ceiling = if measure.is_rate() {
            1.0
        } else {
            (highest / steps).ceil() * steps
        };
        Self {
            measure,
            points,
            ceiling,
        }
    }

    fn x(&self, at: f64) -> f64 {
        let share = match self.points.as_slice() {
            [first, .., last] if last.at > first.at => (at - first.at) / (last.at - first.at),
            _ => 0.5,
        };
        LEFT + share * (RIGHT - LEFT)
    }

    fn y(&self, value: f64) -> f64 {
        BOTTOM - value / self.ceiling * (BOTTOM - TOP)
    }

    fn draw(&self, name: &str) -> String {
        let (middle, label) = (WIDTH / 2.0, self.measure.label());
        format!(
            "<text x=\"{middle}\" y=\"26\" font-size=\"16\">{label}, with its 95% confidence band</text>\n\
             <text x=\"{middle}\" y=\"{}\">{name}</text>\n{}{}{}",
            BOTTOM + 42.0,
            self.grid(),
            self.labels(),
            self.curve(),
        )
    }

    fn grid(&self) -> String {
        let line = |step| {
            let value = self.ceiling * f64::from(step) / f64::from(GRID_STEPS);
            let label = if self.measure.is_rate() {
                format!("{}%", value * 100.0)
            } else {
                value.to_string()
            };
            let (x, y) = (LEFT - 8.0, self.y(value));
            format!(
                "<path d=\"M{LEFT} {y:.1}H{RIGHT}\" stroke=\"#ccc\"/>\
                 <text x=\"{x}\" y=\"{y:.1}\" dy=\"4\" text-anchor=\"end\">{label}</text>\n"
            )
        };
        (0..=GRID_STEPS).map(line).collect()
    }

    fn labels(&self) -> String {
        let label = |point: &Point| {
            format!(
                "<text x=\"{:.1}\" y=\"{}\">{}</text>\n",
                self.x(point.at),
                BOTTOM + 20.0,
                point.at
            )
        };
        self.points
            .iter()
            .step_by(self.points.len().div_ceil(MOST_LABELS).max(1))
            .map(label)
            .collect()
    }

    fn curve(&self) -> String {
        let pair = |at: f64, value: f64| format!("{:.1},{:.1} ", self.x(at), self.y(value));
        let highs = self.points.iter().map(|point| pair(point.at, point.high));
        let band: String = highs
            .chain(
                self.points
                    .iter()
                    .rev()
                    .map(|point| pair(point.at, point.low)),
            )
            .collect();
        let line: String = self
            .points
            .iter()
            .map(|point| pair(point.at, point.value))
            .collect();
        let dot = |point: &Point| {
            format!(
                "<circle cx=\"{:.1}\" cy=\"{:.1}\" r=\"3\" fill=\"{COLOUR}\"/>\n",
                self.x(point.at),
                self.y(point.value)
            )
        };
        format!(
            "<polygon points=\"{band}\" fill=\"{COLOUR}\" opacity=\"0.2\"/>\n\
             <polyline points=\"{line}\" fill=\"none\" stroke=\"{COLOUR}\" stroke-width=\"2\"/>\n{}",
            self.points.iter().map(dot).collect::<String>(),
        )
    }
}

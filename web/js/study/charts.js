import { barChart, lineChart } from "../ui/chart.js";

/** @import { StudyDay } from "../api/types.js" */

const DAY_MS = 86_400_000;
/** A chart of a first day still spans a week. */
const LEAST_DAYS = 6;

// A study day is already in the learner's time zone.
const dates = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", timeZone: "UTC" });

/** @param {StudyDay[]} days */
function timeAxis(days) {
  const max = days[days.length - 1].day;
  const format = (/** @type {number} */ day) => dates.format(day * DAY_MS);
  return { label: "Day", format, min: Math.min(days[0].day, max - LEAST_DAYS), max };
}

/** @param {StudyDay[]} days */
export function scoreChart(days) {
  const points = days.flatMap(({ day, mean_score }) => (mean_score === null ? [] : [{ x: day, y: mean_score }]));
  return lineChart({
    title: points.length ? "Pronunciation" : "Pronunciation: no spoken answers yet",
    x: timeAxis(days),
    y: { label: "Mean score", min: 0, max: 100 },
    series: [{ name: "Spoken answers", points }],
  });
}

/** @param {StudyDay[]} days */
export function wordsChart(days) {
  /** @param {"new_phrases" | "new_words"} count */
  const running = (count) => {
    let total = 0;
    return days.map((day) => ({ x: day.day, y: (total += day[count]) }));
  };
  return lineChart({
    title: "Words",
    x: timeAxis(days),
    y: { label: "So far" },
    series: [
      { name: "Phrases met", points: running("new_phrases") },
      { name: "Words written in skirmishes", points: running("new_words") },
    ],
  });
}

/** @param {number[]} forecast */
export function forecastChart(forecast) {
  return barChart({
    title: "Falling due",
    x: { label: "Days from now" },
    y: { label: "Cards" },
    bars: forecast.map((value, days) => ({ label: days ? `+${days}` : "Today", value })),
  });
}

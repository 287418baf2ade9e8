// The map's emblems, as panes of glass: an SVG path and its colour each, drawn about the origin and within 20 of it.

/** @satisfies {Record<string, [string, string][]>} */
export const SHAPES = {
  party: [
    ["M0 20C-5 11-14 5-14-5A14 14 0 0 1 14-5C14 5 5 11 0 20Z", "#fffaf0"],
    ["M0-15A10 10 0 1 0 0 5 10 10 0 1 0 0-15Z", "#2f6fe0"],
    ["M0-13C2-9 6-7 5-2 4 3-4 3-5-2-5-5-3-6-3-8-1-8 0-10 0-13Z", "#ffd35c"],
  ],
  lair: [
    ["M-17-18-6-11H6L17-18 15 4 0 19-15 4Z", "#d8304c"],
    ["M-10-4-2 1-4 4-9 2ZM10-4 2 1 4 4 9 2Z", "#ffe896"],
    ["M-5 9H5L0 14Z", "#3c0a1c"],
  ],
  cleared: [
    ["M-14-13H14V4L0 18-14 4Z", "#7d86a8"],
    ["M-10 0-6-4-2 0 7-9 11-5-2 9Z", "#fff3c4"],
  ],
  objective: [
    ["M0-19 12-4 0 17-12-4Z", "#ffd35c"],
    ["M0-19V17L12-4Z", "#f0a030"],
    ["M0-11 5-4 0 5-5-4Z", "#fffaf0"],
  ],
  town: [
    ["M-15 14V-1H-3V14ZM-3 14V-7H13V14Z", "#fdf3d7"],
    ["M-18-1-9-11-3-4V-1ZM-6-7 5-19 16-7Z", "#d9603f"],
    ["M2 14V5Q5 0 8 5V14Z", "#f6b23c"],
  ],
  port: [
    ["M-17 7H17L11 16H-11Z", "#d9603f"],
    ["M1-19Q13-9 14 3H1ZM-3-13V3H-14Z", "#fdf3d7"],
  ],
  city: [
    ["M0-20 4-10 14-14 10-4 20 0 10 4 14 14 4 10 0 20-4 10-14 14-10 4-20 0-10-4-14-14-4-10Z", "#ffc93c"],
    ["M0-10A10 10 0 1 0 0 10 10 10 0 1 0 0-10Z", "#fffaf0"],
    ["M0-6 2-2 6 0 2 2 0 6-2 2-6 0-2-2Z", "#ffc93c"],
  ],
};

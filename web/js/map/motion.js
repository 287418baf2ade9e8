import { preference } from "../lib/preferences.js";

/**
 * Calls `step` each frame with the progress from 0 to 1, or just once with 1 if animation is off.
 * @param {number} milliseconds
 * @param {(progress: number) => void} step
 * @returns {() => void} Stops it where it is.
 */
export function animate(milliseconds, step) {
  const start = performance.now();
  let frame = 0;
  const tick = () => {
    const progress = preference("animation") ? Math.min(1, (performance.now() - start) / milliseconds) : 1;
    if (progress < 1) frame = requestAnimationFrame(tick);
    step(progress);
  };
  tick();
  return () => cancelAnimationFrame(frame);
}

/** @param {number} progress */
export const easeOut = (progress) => 1 - (1 - progress) ** 3;

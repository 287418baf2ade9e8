// Mouse, touch and pen: drag to pan, pinch or scroll to zoom, tap to choose.

import { preference } from "../lib/preferences.js";
import { between, distance } from "./chart.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./chart.js" */

/** A press that strays no more than this many pixels is a tap. */
const TAP_SLOP = 7;
/** A flung map coasts as far as it would go in this time. */
const FLING_MS = 140;

/**
 * @param {HTMLElement} stage
 * @param {Camera} camera
 * @param {{ onTap: (point: Point) => void, onHover: (point: Point | null) => void }} listeners Given map points.
 */
export function listenToPointers(stage, camera, { onTap, onHover }) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {{ point: Point, time: number }[]} */
  let trail = [];
  let dragging = false;

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const point = pointOf(event);
    stage.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point);
    dragging = pressed.size > 1;
    trail = [];
  });

  stage.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) return onHover(camera.toMap(to));
    dragging ||= distance(from, to) > TAP_SLOP;
    if (!dragging) return;
    pressed.set(event.pointerId, to);
    const other = [...pressed.values()].find((point) => point !== to);
    if (other) {
      const spread = distance(to, other) / Math.max(1, distance(from, other));
      camera.drag(between(from, other, 0.5), between(to, other, 0.5), spread);
    } else {
      camera.drag(from, to);
      trail = [...trail.slice(-4), { point: to, time: event.timeStamp }];
    }
  });

  stage.addEventListener("pointerup", (event) => {
    if (!pressed.delete(event.pointerId)) return;
    const point = pointOf(event);
    if (!dragging) return onTap(camera.toMap(point));
    const recent = trail.find(({ time }) => event.timeStamp - time < FLING_MS / 2);
    if (recent && preference("animation")) {
      const carry = FLING_MS / Math.max(16, event.timeStamp - recent.time);
      camera.pan([(recent.point[0] - point[0]) * carry, (recent.point[1] - point[1]) * carry]);
    }
  });

  stage.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  stage.addEventListener("pointerleave", () => onHover(null));

  /** @param {WheelEvent} event */
  const zoom = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a trackpad arrives as small steps with Ctrl held.
    const factor = 2 ** (-pixels / (event.ctrlKey ? 100 : 400));
    camera.drag(pointOf(event), pointOf(event), factor);
  };
  stage.addEventListener("wheel", zoom, { passive: false });
}

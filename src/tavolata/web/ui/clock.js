import { useLayoutEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { flags } from "./controls.js";
import { useRedraw } from "./hooks.js";
import { t } from "./words.js";

/**
 * @typedef {object} Time
 * @property {number | null} left_ms Null with no clock.
 * @property {number} at The `performance.now()` at which that was true. A phone's date may be wrong.
 * @property {number | null} total_ms
 * @property {number} countdown_ms
 * @property {boolean} running
 */

/** The milliseconds left, drawn again ten times a second. @param {Time | null} time */
export function useTimeLeft(time) {
  const redraw = useRedraw();
  const passed = time?.running ? performance.now() - time.at : 0;
  const left = time?.left_ms == null ? null : Math.max(0, time.left_ms - passed);
  const isTicking = !!left && !!time?.running;
  useLayoutEffect(() => {
    if (!isTicking) return;
    const timer = setInterval(redraw, 100);
    return () => clearInterval(timer);
  }, [isTicking]);
  return left;
}

/**
 * A ring of seconds, `--size` wide. The countdown is counted apart, 20 to 1 and then 5 to 1, unless `isOneCount`.
 * @param {{time: Time | null, isOneCount?: boolean}} props
 */
export function Clock({ time, isOneCount = false }) {
  const left = useTimeLeft(time);
  if (!time || left === null) return null;
  const isCountdown = time.countdown_ms > 0 && left <= time.countdown_ms;
  const apart = isOneCount ? 0 : time.countdown_ms;
  const isSecondCount = isCountdown && apart > 0;
  const part = isSecondCount ? left : left - apart;
  const whole = isSecondCount ? apart : (time.total_ms ?? left) - apart;
  const count = Math.ceil(part / 1000);
  const spent = 1 - Math.min(1, part / (whole || 1));
  const ring = h("circle", { cx: 20, cy: 20, r: 17, pathLength: 1, "stroke-dashoffset": spent.toFixed(3) });
  return h(
    "turn-clock",
    { role: "timer", "aria-label": t("seconds_left", { count }), ...flags({ countdown: isCountdown }) },
    h("svg", { viewBox: "0 0 40 40", "aria-hidden": true }, ring),
    h("b", null, count),
  );
}

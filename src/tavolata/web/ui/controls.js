// Buttons and icons.
import { h } from "../vendor/preact.js";
import { useLock } from "./hooks.js";

/** @typedef {import("../vendor/preact.js").ComponentChildren} Children */

/** Attributes that styles test for: `{asked: true, out: false}` gives `data-asked` alone. @param {Record<string, unknown>} states */
export function flags(states) {
  return Object.fromEntries(Object.entries(states).map(([name, isOn]) => [`data-${name}`, isOn ? "" : undefined]));
}

/**
 * It is locked from the tap until `onPress` has settled. Unlike `disabled`, neither that nor `isOff` loses the focus.
 * The classes of base.css are button, and with it primary, quiet, danger, round, big and wide.
 * @param {{onPress: () => unknown, isOff?: boolean, children?: Children, [attribute: string]: unknown}} props
 */
export function Button({ onPress, isOff = false, ...attributes }) {
  const [isBusy, run] = useLock();
  return h("button", {
    type: "button",
    class: "button",
    "aria-disabled": isOff || undefined,
    onClick: () => isOff || run(onPress),
    ...flags({ busy: isBusy }),
    ...attributes,
  });
}

/** @param {{label: string, icon: string, onPress: () => unknown, [attribute: string]: unknown}} props */
export function IconButton({ label, icon, ...rest }) {
  return h(Button, { class: "button round quiet", "aria-label": label, title: label, ...rest }, h(Icon, { icon }));
}

/** @type {Record<string, string>} */
const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  menu: "M4 6h16M4 12h16M4 18h16",
  help: "M8 8.5a4 4 0 1 1 6 3.4c-1.3.8-2 1.4-2 3.1M12 19.5v.1",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  bot: "M5 9h14v10H5zM12 9V4M9.5 13v1M14.5 13v1M2 13v2M22 13v2",
  away: "M19 15A8 8 0 1 1 10 4a7 7 0 0 0 9 11z",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  screen: "M3 4h18v13H3zM8 21h8",
  smile: "M12 3a9 9 0 1 0 .1 0M9 9v1M15 9v1M8 14q4 5 8 0",
};

/** Decorative, and 1.25em square. @param {{icon: string}} props One of `ICONS`, or a stroked path on a 24 by 24 grid. */
export function Icon({ icon }) {
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[icon] ?? icon }));
}

/** For a field whose text the browser must leave alone. In capitals, Preact sets an attribute and not a boolean property. */
export const UNCORRECTED = /** @type {object} */ ({
  autocomplete: "off",
  autoCorrect: "off",
  spellcheck: false,
  enterKeyHint: "go",
});

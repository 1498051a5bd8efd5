// Passing messages, and words for screen readers. An open sheet makes the page inert, so each has regions of its own.
import { Store } from "../net/store.js";
import { Fragment, h } from "../vendor/preact.js";
import { useStore } from "./hooks.js";

const ANNOUNCEMENTS_KEPT = 20;

/** The open sheets, the topmost first. @type {Store<object[]>} */
export const layers = new Store(/** @type {object[]} */ ([]));
const shown = new Store(/** @type {{id: number, text: string} | null} */ (null));
const announced = new Store(/** @type {{id: number, text: string, layer?: object}[]} */ ([]));
let count = 0;

/** A message that everybody sees, and hears, for a few seconds. @param {string} text */
export function toast(text) {
  const message = { id: count++, text };
  shown.set(message);
  setTimeout(() => shown.value === message && shown.set(null), 3000 + text.length * 50);
}

/** For screen readers alone. @param {string} text */
export function announce(text) {
  const message = { id: count++, text, layer: layers.value[0] };
  announced.set([...announced.value, message].slice(-ANNOUNCEMENTS_KEPT));
}

/** @param {{layer?: object}} props The page itself has no `layer`. */
export function Messages({ layer }) {
  const isTopmost = useStore(layers)[0] === layer;
  const message = useStore(shown);
  const lines = useStore(announced).filter((line) => line.layer === layer);
  const live = { role: "log", "aria-live": "polite" };
  return h(
    Fragment,
    null,
    h(
      "div",
      { class: "toasts", ...live },
      isTopmost && message && h("p", { key: message.id, class: "toast" }, message.text),
    ),
    h(
      "div",
      { class: "announcements", ...live },
      lines.map(({ id, text }) => h("p", { key: id }, text)),
    ),
  );
}

// What the styles are told about this device, on `html`.
import { recall } from "../net/memory.js";
import { Store } from "../net/store.js";
import { isOn } from "./effects.js";

const root = document.documentElement;
const dusk = matchMedia("(prefers-color-scheme: dark)");

/** A player's table is laid out with container queries, which came with Chrome 105 and Safari 16. */
export const canPlay = CSS.supports("container-type", "size");

/** Counts the changes to this device's settings. */
export const preferences = new Store(0);

export function applyPreferences() {
  root.dataset.theme = recall("theme", "") || (dusk.matches ? "dark" : "light");
  root.toggleAttribute("data-still", !isOn("motion"));
  dusk.onchange = applyPreferences;
  preferences.set(preferences.value + 1);
}

/** Phones lay the keyboard over the page, so the part that can still be seen is measured. */
export function fitToKeyboard() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const fit = () => {
    const height = viewport.height * viewport.scale;
    const top = viewport.scale > 1.01 ? 0 : viewport.offsetTop;
    const isTyping = !!document.activeElement?.matches("input, textarea");
    root.style.setProperty("--height", `${height}px`);
    root.style.setProperty("--top", `${top}px`);
    root.style.setProperty("--covered", `${Math.max(0, innerHeight - height - top)}px`);
    root.toggleAttribute("data-keyboard", isTyping && (height < 480 || height < innerHeight - 120));
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
  fit();
}

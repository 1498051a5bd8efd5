// A tap is meant for what was on the screen half a second ago: the second of a double tap, or one that comes too late.
// So when the page asks something new, its buttons let taps pass by for that long. The keyboard is not held up.
import { useLayoutEffect } from "../vendor/hooks.js";

const SETTLING_MS = 500;
let timer = 0;

export const isSettling = () => document.documentElement.hasAttribute("data-settling");

export function guardTaps() {
  const root = document.documentElement;
  root.toggleAttribute("data-settling", true);
  clearTimeout(timer);
  timer = setTimeout(() => root.toggleAttribute("data-settling", false), SETTLING_MS);
}

/** Guards taps when the component appears, and whenever `question` is another. @param {string | number | boolean | null} question */
export function useTapGuard(question) {
  useLayoutEffect(guardTaps, [question]);
}

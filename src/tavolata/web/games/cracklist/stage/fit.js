// Words as large as their box allows.
import { useWindowEvent } from "../../../ui/hooks.js";
import { useLayoutEffect, useRef } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";

const STEP = 0.92;
/** In rem. A word is broken rather than made smaller than the first, and the second is the least. */
const [BREAKING, SMALLEST] = [1.3, 0.8];

const fontSize = (/** @type {Element} */ element) => Number.parseFloat(getComputedStyle(element).fontSize);

/** @param {HTMLElement | null} box */
function fit(box) {
  if (!box) return;
  const words = /** @type {HTMLElement} */ (box.firstElementChild);
  for (let size = fontSize(box) / fontSize(document.documentElement); size >= SMALLEST; size *= STEP) {
    words.style.fontSize = `${size}rem`;
    words.style.overflowWrap = size < BREAKING ? "anywhere" : "normal";
    if (words.scrollWidth <= words.clientWidth && words.offsetHeight <= box.clientHeight) return;
  }
}

/** Its class gives the box a height and the largest font size. @param {{text: string, class: string, lang?: string}} props */
export function Fit({ text, class: classes, lang }) {
  const box = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => fit(box.current));
  useLayoutEffect(() => void document.fonts.ready.then(() => fit(box.current)), []);
  useWindowEvent("resize", () => fit(box.current));
  return h("p", { ref: box, class: `cls-fit ${classes}`, lang, translate: false }, h("span", null, text));
}

// Making text fit a box, where there is no layout to do it. Pure.

/** How wide a text is at a font size of 1. @typedef {(text: string) => number} Measure */
/** `size` is the font's, which may shrink to `least`. @typedef {{width: number, height: number, size: number, least: number}} Box */

export const LEADING = 1.15;

/**
 * The largest size at which the whole text fits, and its lines. What does not fit even at the least is cut with "…".
 * @type {(text: string, box: Box, measure: Measure) => {size: number, lines: string[]}}
 */
export function fit(text, { width, height, size: largest, least }, measure) {
  const words = text.split(" ");
  const room = (/** @type {number} */ size) => Math.max(1, Math.floor(height / (size * LEADING)));
  for (let size = largest; size > least; size--) {
    const fits = (/** @type {string} */ line) => measure(line) * size <= width;
    const lines = wrap(words, " ", fits);
    if (lines.length <= room(size) && lines.every(fits)) return { size, lines };
  }
  const fits = (/** @type {string} */ line) => measure(line) * least <= width;
  const lines = wrap(words, " ", fits).flatMap((line) => wrap([...line], "", fits));
  const shown = lines.slice(0, room(least));
  if (shown.length < lines.length) {
    const [start] = wrap([...(shown.pop() ?? "")], "", (line) => fits(`${line}…`));
    shown.push(`${start}…`);
  }
  return { size: least, lines: shown };
}

/** @type {(pieces: string[], glue: string, fits: (line: string) => boolean) => string[]} */
function wrap([first = "", ...rest], glue, fits) {
  const lines = [first];
  for (const piece of rest) {
    const longer = lines[lines.length - 1] + glue + piece;
    if (fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

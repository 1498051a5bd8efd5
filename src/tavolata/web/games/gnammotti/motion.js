// Pieces that fly over the table. The table under them is already true, and they never take a tap.

import { h, set } from "../../kit/dom.js";
import { animate, fly, sound, vibrate } from "../../kit/effects.js";
import { back, card } from "./cards.js";
import { figure, PARTS } from "./figures.js";

/** @import {Card, Figure, Owner} from "./types.js" */

/** @type {(piece: HTMLElement, place: DOMRect) => HTMLElement} */
const sized = (piece, { width }) => set(piece, { "--card": `${width}px`, "--figure": `${width}px` });

/** Keeps an element unseen until its double has landed. @type {(element: Element, duration: number) => Promise<void>} */
const awaiting = (element, duration) => animate(element, { opacity: [0, 0] }, duration);

/** Turns a back over where it is held. @type {(kind: Card, owner: Owner, place: DOMRect) => Promise<void>} */
export function flip(kind, owner, place) {
  const piece = h("span", "gn-flip", back(), card(kind, owner));
  set(piece, { "--card": `${Math.min(place.width, place.height / 1.4)}px` });
  return fly(piece, place, place, { duration: 480, scale: [1, 1.12] });
}

/** Brings a card or a figure to where it already lies. @type {(piece: HTMLElement, from: DOMRect, to: Element | null, duration?: number, delay?: number) => Promise<unknown>} */
export async function bring(piece, from, to, duration = 320, delay = 0) {
  const place = to?.getBoundingClientRect();
  if (!to || !place?.width) return;
  const start = Math.min(2, from.width / place.width);
  await Promise.all([
    awaiting(to, duration + delay),
    fly(sized(piece, place), from, place, { duration, delay, scale: [start, 1] }),
  ]);
}

/** The eaten parts tremble, crumble, and go into a mouth. @type {(bite: Figure, place: DOMRect, mouth: Element, isOwn: boolean) => Promise<void>} */
export async function chomp(bite, place, mouth, isOwn) {
  const piece = () => sized(figure(bite), place);
  await fly(set(piece(), { "data-trembling": true }), place, place, { duration: 380, scale: [1, 1.2] });
  sound("bite");
  if (isOwn) vibrate([40, 40, 40]);
  const height = (PARTS.indexOf(bite.parts[0]) + bite.parts.length / 2) / PARTS.length;
  const wound = new DOMRect(place.x + place.width / 2, place.y + place.height * height);
  for (let crumb = 0; crumb < 7; crumb++) {
    const landing = new DOMRect(
      wound.x + (crumb - 3) * place.width * 0.3,
      wound.y + place.height * (0.15 + Math.random() * 0.4),
    );
    fly(h("i", "gn-crumb"), wound, landing, { duration: 500, scale: [1.4, 0.4], turn: 200 });
  }
  await fly(piece(), place, mouth.getBoundingClientRect().width ? mouth : place, {
    duration: 380,
    scale: [1.2, 0.15],
    turn: -40,
  });
  animate(mouth, { scale: ["1", "1.3 0.8", "1", "1.3 0.8", "1"] }, 500);
}

/** A picture that swells over a place and goes. @type {(picture: Element, place: Element, caption?: string) => Promise<void>} */
export function splash(picture, place, caption) {
  const piece = h("div", caption ? "gn-splash" : "gn-splash small", picture, caption && h("b", {}, caption));
  return fly(piece, place, place, { duration: 1200 });
}

/** @type {(places: DOMRect[], nozzle: Element) => Promise<unknown>} */
export function sweep(places, nozzle) {
  return Promise.all(
    places.map((place, at) => fly(sized(back(), place), place, nozzle, { delay: at * 40, scale: [1, 0.1], turn: 400 })),
  );
}

/** Elements pop in, one after another. @param {Iterable<Element>} elements */
export function appear(elements, delay = 0) {
  const timing = { fill: /** @type {const} */ ("backwards"), duration: 250 };
  return Promise.all(
    [...elements].map((one, at) => animate(one, { scale: [0, 1.15, 1] }, { ...timing, delay: delay + at * 45 })),
  );
}

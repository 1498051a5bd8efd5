// Where things lie on the stage, which is 66 by 37 rem. All lengths are in rem. No DOM.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Between the face-up cards and the strip at the foot. stage.css has the same box, as `.gns-middle`. */
const MIDDLE = { width: 64, height: 21.8 };
const GAP = 0.6;
/** A figure is this many times as high as it is wide. */
const FIGURE_HEIGHT = 1.4;
const LARGEST_FIGURE = 10;
/** From one face-up card to the next: all eleven kinds fit between the menu and the invitation. */
const CARD_PITCH = 4.8;
/** The row of cards is left of the stage's middle, because the invitation is wider than the menu. */
const CARDS_OFFSET = -2.4;

/** The place of each seat's plate within the middle, clockwise in the order of play. @type {(seats: number) => Box[]} */
export function platePlaces(seats) {
  const columns = seats > 3 ? Math.ceil(seats / 2) : seats;
  const rows = seats > 3 ? 2 : 1;
  const width = (MIDDLE.width + GAP) / columns - GAP;
  const height = (MIDDLE.height + GAP) / rows - GAP;
  return Array.from({ length: seats }, (_, seat) => {
    const isBelow = seat >= columns;
    const indent = (2 * columns - seats) / 2;
    const column = isBelow ? seats - 1 - seat + indent : seat;
    return { x: column * (width + GAP), y: isBelow ? height + GAP : 0, width, height };
  });
}

/** The widest that so many figures can be in this room, and how many then stand in a row. @type {(count: number, width: number, height: number) => {size: number, columns: number}} */
export function fitFigures(count, width, height) {
  const layouts = [1, 2, 3].map((rows) => {
    const columns = Math.max(1, Math.ceil(count / rows));
    return { size: Math.min(LARGEST_FIGURE, width / columns, height / rows / FIGURE_HEIGHT), columns };
  });
  return layouts.reduce((best, layout) => (layout.size > best.size ? layout : best));
}

/** How far right of the stage's middle a face-up card lies. @type {(at: number, count: number) => number} */
export const cardPlace = (at, count) => CARDS_OFFSET + (at - (count - 1) / 2) * CARD_PITCH;

/** @param {number} length */
export const rem = (length) => `${length.toFixed(2)}rem`;

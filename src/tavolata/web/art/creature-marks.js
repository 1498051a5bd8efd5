// The strokes that creatures are drawn with. Every part is drawn about x = 0.

/** @typedef {Record<string, string | number>[]} Mark The attributes of some paths, back to front. */
/** @typedef {{outline: string, behind: Mark, front: Mark}} Mould A part, in no flavour yet. */

export const INK = "#2e160c";
export const CREAM = "#fff6e3";
export const PINK = "#ff9db4";
export const RED = "#e5383b";
export const GOLD = "#ffc531";
export const BLUE = "#3d9be0";
const CHOCOLATE = "currentColor";

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 1 0 0-.01z`;

/** @type {(d: string, fill?: string) => Mark} */
export const shape = (d, fill = CHOCOLATE) => [{ d, fill }];

/** @type {(d: string, fill?: string) => Mark} */
export const icing = (d, fill = CREAM) => [{ d, fill, stroke: "none" }];

/** @type {(d: string, stroke?: string, width?: number) => Mark} */
export const line = (d, stroke = INK, width = 2) => [{ d, fill: "none", stroke, "stroke-width": width }];

/** @type {(d: string, colour?: string, width?: number) => Mark} */
export const limb = (d, colour = CHOCOLATE, width = 7) => [...line(d, INK, width + 4), ...line(d, colour, width)];

/** @type {(x: number, y: number, r: number, fill?: string) => Mark} */
export const ball = (x, y, r, fill) => shape(oval(x, y, r), fill);

/** @type {(x: number, y: number, r: number, dx?: number, dy?: number) => Mark} */
export const eye = (x, y, r, dx = -1, dy = 1) => [...ball(x, y, r, "#fff"), ...line(`M${x + dx} ${y + dy}h0`, INK, r)];

/** @type {(...marks: Mark[]) => Mark} */
export const pair = (...marks) => marks.flat().flatMap((path) => [path, { ...path, transform: "scale(-1 1)" }]);

/** @type {(outline: string, behind: Mark[], ...front: Mark[]) => Mould} */
export const mould = (outline, behind, ...front) => ({ outline, behind: behind.flat(), front: front.flat() });

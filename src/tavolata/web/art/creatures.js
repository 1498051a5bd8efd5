// Sixteen chocolate creatures, whose parts mix freely. The pictures are decorative and have no size of their own.
import { useMemo } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { BODIES } from "./creature-bodies.js";
import { FEET } from "./creature-feet.js";
import { HEADS } from "./creature-heads.js";
import { INK, icing, line, shape } from "./creature-marks.js";

/** @typedef {"head" | "body" | "feet"} Kind */
/** @typedef {import("../vendor/preact.js").VNode<any>} VNode */

export const CREATURE_COUNT = HEADS.length;

const [MILK, DARK, WHITE, CARAMEL, RUBY, PISTACHIO] = [
  "#ad6b3d",
  "#834b2f",
  "#f5e2bd",
  "#d6923f",
  "#db7f90",
  "#a3bd5c",
];
const FLAVOURS = [
  MILK,
  WHITE,
  PISTACHIO,
  RUBY,
  DARK,
  MILK,
  CARAMEL,
  MILK,
  DARK,
  DARK,
  WHITE,
  MILK,
  DARK,
  CARAMEL,
  PISTACHIO,
  CARAMEL,
];
const FILLING = "#ffd27d";

// `y` is where a part sits in the figure. `above` and `below` are where teeth cut it when its neighbour is eaten.
const KINDS = {
  feet: { moulds: FEET, y: 100, box: "-50 -14 100 54", above: -11, below: 0 },
  body: { moulds: BODIES, y: 81, box: "-50 -34 100 66", above: -26, below: 25 },
  head: { moulds: HEADS, y: 40, box: "-42 -40 84 70", above: 0, below: 28 },
};
/** @type {Kind[]} */
const ORDER = ["head", "body", "feet"];
let clips = 0;

/**
 * A figure, 100 wide by 140 high whatever is missing. Each part that is left is a group with `data-part`.
 * @param {{parts: readonly number[], missing?: readonly Kind[], [attribute: string]: unknown}} props
 *   `parts` are the numbers of its head, body and feet, each from 0 to 15, and `missing` have been eaten.
 */
export function Creature({ parts, missing = [], ...attributes }) {
  const groups = useMemo(() => figure(parts, missing), [String(parts), String(missing)]);
  return picture({ viewBox: "-50 0 100 140", ...attributes }, groups);
}

/** Head and shoulders in a square, for an avatar. @param {{parts: readonly number[]}} props */
export function Portrait({ parts }) {
  const groups = useMemo(() => figure(parts, []).slice(1), [String(parts)]);
  return picture({ viewBox: "-45 0 90 90" }, groups);
}

/** One part by itself. @param {{kind: Kind, number: number}} props */
export function Part({ kind, number }) {
  const group = useMemo(() => cast(kind, number), [kind, number]);
  return picture({ viewBox: KINDS[kind].box }, [group]);
}

/** From the feet up, which is back to front. @type {(parts: readonly number[], missing: readonly Kind[]) => VNode[]} */
function figure(parts, missing) {
  const groups = ORDER.flatMap((kind, at) => {
    if (missing.includes(kind)) return [];
    const bitten = [at - 1, at + 1].map((next) => missing.includes(ORDER[next]));
    return [h("g", { key: kind, transform: `translate(0 ${KINDS[kind].y})` }, cast(kind, parts[at], ...bitten))];
  });
  return groups.reverse();
}

/** @type {(kind: Kind, number?: number, top?: boolean, bottom?: boolean) => VNode} */
function cast(kind, number = -1, top = false, bottom = false) {
  const { moulds, above, below } = KINDS[kind];
  const mould = moulds[number];
  if (!mould) throw new RangeError(`There is no ${kind} number ${number}: they go from 0 to 15.`);
  const d = mould.outline;
  const rim = { d, fill: "none", "stroke-width": 7, opacity: 0.2 };
  const gloss = [
    { ...rim, stroke: "#fff", transform: "translate(2 2)" },
    { ...rim, transform: "translate(-2 -2)" },
  ];
  const upper = top ? teeth(above, 1) : "M-60-60H60";
  const lower = bottom ? teeth(below, -1) : "M-60 60H60";
  let layers = [
    ...paths([...mould.behind, ...shape(d)]),
    clipped(d, paths(gloss)),
    ...paths([...line(d), ...mould.front]),
  ];
  if (top || bottom) {
    layers.push(clipped(d, paths([...line(upper + lower, FILLING, 11), ...line(upper + lower, INK, 4)])));
    layers = [clipped(`${upper}V60H-60z`, [clipped(`${lower}V-60H-60z`, layers)])];
  }
  if (top)
    layers.push(
      ...paths(icing(`M-9 ${above}l4-3 2 5zM6 ${above - 6}l5 1-3 4zM-3 ${above - 10}h3l-1 3z`, "currentColor")),
    );
  return h("g", { "data-part": kind, color: FLAVOURS[number] ?? MILK }, layers);
}

/** The edge that four teeth leave at `y`, biting down (1) or up (-1). @type {(y: number, way: number) => string} */
function teeth(y, way) {
  const tooth = (/** @type {number} */ drop) => `a7 7 0 0 ${way > 0 ? 0 : 1} 11 ${drop * way}`;
  return `M-60 ${y - 30 * way}H-26L-22 ${y - 2 * way}${[8, 3, -3, -8].map(tooth).join("")}L26 ${y - 30 * way}H60`;
}

/** @type {(d: string, children: VNode[]) => VNode} */
function clipped(d, children) {
  // Never shared between pictures: a clip stops working when the picture that holds it is hidden.
  const id = `creature-clip-${clips++}`;
  return h("g", { "clip-path": `url(#${id})` }, [h("clipPath", { id }, paths([{ d }])), ...children]);
}

/** @type {(mark: import("./creature-marks.js").Mark) => VNode[]} */
const paths = (mark) => mark.map((attributes) => h("path", attributes));

/** @type {(attributes: object, children: VNode[]) => VNode} */
function picture(attributes, children) {
  const pen = { stroke: INK, "stroke-width": 2, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return h("svg", { "aria-hidden": true, ...attributes }, h("g", pen, children));
}

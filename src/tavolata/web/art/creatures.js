// Sixteen chocolate creatures, whose parts mix freely. The pictures are decorative and have no size of their own.
import { BODIES } from "./creature-bodies.js";
import { FEET } from "./creature-feet.js";
import { HEADS } from "./creature-heads.js";
import { INK, icing, line, shape } from "./creature-marks.js";

/** @typedef {"head" | "body" | "feet"} Kind */

/** @type {Record<"it" | "en", readonly string[]>} */
export const NAMES = {
  it: "Orsacchiotto,Dentone,Ranocchia,Ciccio,Gufolo,Tavoletta,Occhiolone,Capitan Polpo,Micione,Pinguotto,Muccarina,Draghetto,Re Baffone,Coccodè,Marzianetto,Nonna Pralina".split(
    ",",
  ),
  en: "Bonbon Bear,Bucktooth,Hopscotch,Pudding,Professor Hoot,Barbot,Goggle,Captain Octo,Toffee Puss,Sir Waddle,Moolerina,Snapdragon,King Whiskers,Clucky,Zorp,Granny Truffle".split(
    ",",
  ),
};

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
 * @param {readonly number[]} parts The numbers of its head, body and feet, each from 0 to 15.
 * @param {{missing?: readonly Kind[]}} [options] The parts that have been eaten.
 */
export function creature(parts, { missing = [] } = {}) {
  const groups = ORDER.flatMap((kind, at) => {
    if (missing.includes(kind)) return [];
    const bitten = [at - 1, at + 1].map((next) => missing.some((gone) => gone === ORDER[next]));
    return [node("g", { transform: `translate(0 ${KINDS[kind].y})` }, [cast(kind, parts[at], ...bitten)])];
  });
  return picture("-50 0 100 140", groups.reverse());
}

/**
 * Head and shoulders in a square, for an avatar.
 * @param {readonly number[]} parts
 */
export function portrait(parts) {
  const svg = creature(parts);
  svg.querySelector('[data-part="feet"]')?.remove();
  svg.setAttribute("viewBox", "-45 0 90 90");
  return svg;
}

/**
 * One part by itself.
 * @param {Kind} kind
 * @param {number} number
 */
export function part(kind, number) {
  return picture(KINDS[kind].box, [cast(kind, number)]);
}

/** @type {(kind: Kind, number?: number, top?: boolean, bottom?: boolean) => SVGElement} */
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
  return node("g", { "data-part": kind, color: FLAVOURS[number] ?? MILK }, layers);
}

/** The edge that four teeth leave at `y`, biting down (1) or up (-1). @type {(y: number, way: number) => string} */
function teeth(y, way) {
  const tooth = (/** @type {number} */ drop) => `a7 7 0 0 ${way > 0 ? 0 : 1} 11 ${drop * way}`;
  return `M-60 ${y - 30 * way}H-26L-22 ${y - 2 * way}${[8, 3, -3, -8].map(tooth).join("")}L26 ${y - 30 * way}H60`;
}

/** @type {(d: string, children: SVGElement[]) => SVGElement} */
function clipped(d, children) {
  // Never shared between pictures: a clip stops working when the picture that holds it is hidden.
  const id = `creature-clip-${clips++}`;
  return node("g", { "clip-path": `url(#${id})` }, [node("clipPath", { id }, paths([{ d }])), ...children]);
}

/** @type {(mark: import("./creature-marks.js").Mark) => SVGElement[]} */
const paths = (mark) => mark.map((attributes) => node("path", attributes));

/** @type {(viewBox: string, children: SVGElement[]) => SVGElement} */
function picture(viewBox, children) {
  const pen = { stroke: INK, "stroke-width": 2, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return node("svg", { viewBox, "aria-hidden": "true" }, [node("g", pen, children)]);
}

/** @type {(tag: string, attributes: Record<string, string | number>, children?: SVGElement[]) => SVGElement} */
function node(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

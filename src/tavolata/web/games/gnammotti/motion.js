// From news to movement and sound. The table under the flying pieces is already true, and they never take a tap.
import { animate, fly, isOn, sound, vibrate } from "../../ui/effects.js";
import { translator } from "../../ui/words.js";
import { useLayoutEffect, useMemo, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Picture } from "./pictures.js";
import { Back, Card, Figure } from "./pieces.js";
import { beforeServing, changesPlates, ownerOf, PARTS, stepBack, youIn } from "./scene.js";

/** @import {Actions, Card as Kind, Mouthful, News, NewsOf, Scene} from "./types.js" */
/** @import {VNode} from "../../vendor/preact.js" */
/** @typedef {ReturnType<typeof measure>} Places */
/** @typedef {{table: Element, scene: Scene, before: Places}} Stage */
/** @typedef {{news: News[], shown: Scene | null, onDrawn: (_?: unknown) => void}} Progress `shown` is null once nothing is held back. */

const t = translator("games/gnammotti");

// Time to read how the game ended, also where nothing moves.
const LAST_LOOK_MS = 2000;

/**
 * Acts out each update, and returns the scene to show meanwhile: the table waits while a picked card turns over, and the
 * plates until it has landed. The next update cuts that short.
 * @type {(table: {current: Element | null}, scene: Scene, actions: Actions) => Scene}
 */
export function useMotion(table, scene, actions) {
  const { news, board } = scene;
  const pick = news.find((item) => item.type === "card_picked");
  // While a component is being drawn, the page still shows the update before.
  const before = useMemo(() => measure(table.current, pick?.position ?? 0), [news, board]);
  const [reached, setReached] = useState(/** @type {Progress | null} */ (null));
  const isFlown = !!pick && before.back.width > 0 && isOn("motion");

  useLayoutEffect(() => reached?.onDrawn(), [reached]);
  useLayoutEffect(() => {
    let isLatest = true;
    /** Resolves once it is drawn, to whether this is still the latest update. @param {Scene | null} shown */
    async function show(shown) {
      if (isLatest) await new Promise((onDrawn) => setReached({ news, shown, onDrawn }));
      return isLatest;
    }
    /** @param {Stage} stage */
    async function perform(stage) {
      const platesWait = isFlown && news.some(changesPlates);
      if (pick) sound("card");
      if (isFlown) {
        await flip(stage, pick.card);
        if (!(await show(platesWait ? beforeServing(scene) : null))) return;
      }
      const landing = pick && land(stage, pick);
      if (platesWait) {
        await landing;
        if (!(await show(null))) return;
      }
      await Promise.all([landing, chompSecretBites(stage), ...news.map((item) => actOut(stage, item))]);
    }
    if (table.current) actions.waitFor(perform({ table: table.current, scene, before }));
    return () => {
      isLatest = false;
    };
  }, [news, board]);
  if (!isFlown) return scene;
  return reached?.news === news ? (reached.shown ?? scene) : stepBack(scene);
}

/** Where the pieces are now: the back at this position, face-up cards by kind, and figures by each part that is left. @param {Element | null} table @param {number} position */
function measure(table, position) {
  /** @type {(selector: string, nameOf: (piece: any) => string, holder: string) => Map<string, DOMRect>} */
  function placesOf(selector, nameOf, holder) {
    const places = new Map();
    for (const piece of table?.querySelectorAll(selector) ?? []) {
      const place = piece.closest(holder)?.getBoundingClientRect();
      if (place?.width) places.set(nameOf(piece), place);
    }
    return places;
  }
  const partName = (/** @type {any} */ part) => `${part.closest(".gn-figure").dataset.creature} ${part.dataset.part}`;
  const back = table?.querySelectorAll(".gn-backs .gn-back")[position] ?? table?.querySelector(".gn-dock");
  return {
    back: back?.getBoundingClientRect() ?? new DOMRect(),
    cards: placesOf(".gn-face-up .gn-card", (card) => card.dataset.card, ".gn-card"),
    figures: placesOf(".gn-figure [data-part]", partName, ".gn-figure"),
  };
}

/** @type {(stage: Stage, item: News) => unknown} */
function actOut(stage, item) {
  const { table, before } = stage;
  switch (item.type) {
    case "meal_eaten": {
      const shields = item.shielded.map((seat) => splash(stage, "shield", `[data-seat="${seat}"]`));
      if (shields.length) sound("pop");
      return Promise.all([...shields, ...item.bites.map((bite) => chomp(stage, bite))]);
    }
    case "figure_taken":
    case "figure_given": {
      const { creature } = item;
      const from = before.figures.get(`${creature} head`);
      const to = table.querySelector(`[data-creature="${creature}"]`);
      sound("swoosh");
      return from && bring((style) => h(Figure, { creature, style }), from, to, 800);
    }
    case "game_ended":
      return item.reason !== "stopped" && new Promise((resolve) => setTimeout(resolve, LAST_LOOK_MS));
    case "figures_shared":
      return appear(table.querySelectorAll(".gn-figure"), 0);
    case "dealt":
      sound("deal");
      return appear(table.querySelectorAll(".gn-face-up > *, .gn-hand > *"), 600);
  }
}

/** The style of a card or a figure that is this wide. @param {{width: number}} place */
const sized = ({ width }) => ({ "--card": `${width}px`, "--figure": `${width}px` });

/** Turns a back over where it was held out. @type {(stage: Stage, kind: Kind) => Promise<void>} */
function flip({ scene, before: { back } }, kind) {
  const style = sized({ width: Math.min(back.width, back.height / 1.4) });
  const sides = h("span", { class: "gn-flip", style }, h(Back, null), h(Card, { kind, owner: ownerOf(scene) }));
  return fly(sides, back, back, { duration: 480, scale: [1, 1.12] });
}

/** The picked card joins its twin, or else the face-up cards. @type {(stage: Stage, pick: NewsOf<"card_picked">) => Promise<unknown>} */
function land(stage, { card: kind, matched }) {
  const { table, scene, before } = stage;
  /** @type {(from: DOMRect, selector: string, duration: number) => Promise<unknown>} */
  const bringCard = (from, selector, duration) =>
    bring((style) => h(Card, { kind, owner: ownerOf(scene), style }), from, table.querySelector(selector), duration);
  const landing = bringCard(before.back, ".gn-picked > :last-child", 320);
  if (!matched) return Promise.all([landing, bringCard(before.back, `.gn-face-up [data-card=${kind}]`, 450)]);
  sound(kind === "wolf" ? "bad" : "good");
  return Promise.all([
    landing,
    bringCard(before.cards.get(kind) ?? before.back, ".gn-picked > :first-child", 320),
    t.has(`cry.${kind}`) && splash(stage, kind, ".gn-rivals", t(`cry.${kind}`)),
    kind === "vacuum" && sweep(stage),
  ]);
}

/** Flies a double to a piece, which is unseen until it lands. @type {(draw: (style: object) => VNode<any>, from: DOMRect, to: Element | null, duration: number) => Promise<unknown>} */
async function bring(draw, from, to, duration) {
  const place = to?.getBoundingClientRect();
  if (!place?.width || !from.width) return;
  const start = Math.min(2, from.width / place.width);
  await Promise.all([
    animate(to, { opacity: [0, 0] }, duration),
    fly(draw(sized(place)), from, place, { duration, scale: [start, 1] }),
  ]);
}

/** A player sees their own bite when they choose it, before the others do. @param {Stage} stage */
function chompSecretBites(stage) {
  const seat = youIn(stage.scene);
  const chosen = stage.scene.hand?.chosen ?? [];
  return seat !== null && Promise.all(chosen.map((bite) => chomp(stage, { ...bite, seat })));
}

/** The eaten parts tremble, crumble, and go into a mouth, unless they had gone already. @type {(stage: Stage, bite: Mouthful) => Promise<void>} */
async function chomp({ table, scene, before }, { seat, creature, parts }) {
  const place = before.figures.get(`${creature} ${parts[0]}`);
  if (!place) return;
  const piece = { creature, parts, style: sized(place) };
  await fly(h(Figure, { ...piece, "data-trembling": "" }), place, place, { duration: 380, scale: [1, 1.2] });
  sound("bite");
  if (seat === scene.seat) vibrate([40, 40, 40]);
  crumble(place, (PARTS.indexOf(parts[0]) + parts.length / 2) / PARTS.length);
  const mouth = table.querySelector(`[data-seat="${seat}"] .face`);
  const to = mouth?.getBoundingClientRect().width ? mouth : place;
  await fly(h(Figure, piece), place, to, { duration: 380, scale: [1.2, 0.15], turn: -40 });
  animate(mouth, { scale: ["1", "1.3 0.8", "1", "1.3 0.8", "1"] }, 500);
}

/** @param {DOMRect} figure @param {number} depth How far down it was bitten, from 0 to 1. */
function crumble({ x, y, width, height }, depth) {
  const wound = new DOMRect(x + width / 2, y + height * depth);
  for (let crumb = -3; crumb <= 3; crumb++) {
    const landing = new DOMRect(wound.x + crumb * width * 0.3, wound.y + height * (0.15 + Math.random() * 0.4));
    fly(h("i", { class: "gn-crumb" }), wound, landing, { duration: 500, scale: [1.4, 0.4], turn: 200 });
  }
}

/** A card's picture swells over a place and goes. @type {(stage: Stage, kind: Kind, selector: string, caption?: string) => Promise<void>} */
function splash({ table, scene }, kind, selector, caption) {
  const place = table.querySelector(selector) ?? table;
  const picture = h(Picture, { kind, owner: ownerOf(scene) });
  const piece = h(
    "div",
    { class: caption ? "gn-splash" : "gn-splash small" },
    picture,
    caption && h("b", null, caption),
  );
  return fly(piece, place, place, { duration: 1200 });
}

/** The vacuum sucks up the cards that lay face up. @param {Stage} stage */
function sweep({ table, before }) {
  const nozzle = table.querySelector(".gn-rivals") ?? table;
  const flights = [...before.cards.values()].map((place, at) =>
    fly(h(Back, { style: sized(place) }), place, nozzle, { delay: at * 40, scale: [1, 0.1], turn: 400 }),
  );
  return Promise.all(flights);
}

/** Elements pop in, one after another. @type {(elements: Iterable<Element>, delay: number) => Promise<unknown>} */
function appear(elements, delay) {
  const pops = [...elements].map((element, at) =>
    animate(element, { scale: [0, 1.15, 1] }, { fill: "backwards", duration: 250, delay: delay + at * 45 }),
  );
  return Promise.all(pops);
}

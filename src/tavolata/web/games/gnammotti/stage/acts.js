// From news to the acts that show it. No DOM.
import { beforeServing, bitten, stepBack, toldUpTo } from "../scene.js";
import { spokenNews } from "../spoken.js";

/** @import {Card, News, NewsOf, Scene} from "../types.js" */
/** @import {Act, Serving} from "./types.js" */

/** The share of its act for which a picked card is face down. pick.css turns it then. */
const FACE_DOWN = 0.42;
/** The share of a meal that passes before the teeth close. */
const BEFORE_BITE = 0.3;

/** The pairs that act at once, and leave the plates alone. @type {Partial<Record<Card, Pick<Act, "kind" | "ms" | "sounds">>>} */
const PAIRS = {
  wolf: { kind: "wolf", ms: 2400, sounds: [[0.2, "bad"]] },
  shield: { kind: "shield", ms: 1900, sounds: [[0.25, "pop"]] },
  pause: { kind: "pause", ms: 2200, sounds: [[0.3, "pop"]] },
  personal: { kind: "personal", ms: 1900, sounds: [] },
  vacuum: {
    kind: "vacuum",
    ms: 2600,
    sounds: [
      [0.25, "swoosh"],
      [0.9, "deal"],
    ],
  },
};

/** The acts for a scene's news. The first of them tells it all aloud. @type {(scene: Scene) => Act[]} */
export function actsOf(scene) {
  const acts = scene.news.flatMap((item, at) =>
    actsFor(scene, item).map((act) => ({ table: scene, told: toldUpTo(scene, at + 1), sounds: [], item, ...act })),
  );
  const voice = { at: acts[0]?.kind === "pick" ? FACE_DOWN : 0, text: spokenNews(scene) };
  return acts.map((act, at) => (at ? act : { ...act, voice }));
}

/** @type {(scene: Scene, item: News) => (Pick<Act, "kind" | "ms"> & Partial<Act>)[]} */
function actsFor(scene, item) {
  const table = beforeServing(scene);
  switch (item.type) {
    case "figures_shared":
      return [{ kind: "deal", ms: 2600, sounds: [[0, "deal"]] }];
    case "card_picked":
      return pickActs(scene, item);
    case "meal_eaten": {
      if (!item.bites.length && !item.shielded.length) return [{ kind: "nothing", ms: 1700 }];
      const sound = item.bites.length ? "bite" : "pop";
      return [{ kind: "meal", ms: 3000, table, sounds: [[BEFORE_BITE, sound]] }, ...outActs(scene)];
    }
    case "figure_taken":
      return [{ kind: "theft", ms: 2800, table, sounds: [[0.35, "swoosh"]] }, ...outActs(scene)];
    case "figure_given":
      return [{ kind: "gift", ms: 2800, table, sounds: [[0.1, "swoosh"]] }, ...outActs(scene)];
    case "action_skipped":
      return [{ kind: "nothing", ms: 1700 }];
    case "game_ended":
      return item.reason === "stopped" ? [] : [{ kind: "end", ms: 2400, isKey: true }];
    default:
      return [];
  }
}

/** @type {(scene: Scene, pick: NewsOf<"card_picked">) => ReturnType<typeof actsFor>} */
function pickActs(scene, { card, matched }) {
  const table = stepBack(scene);
  /** @type {Act["sounds"]} */
  const sounds = [
    [0, "card"],
    [FACE_DOWN, matched ? "good" : "card"],
  ];
  const pick = { kind: /** @type {const} */ ("pick"), ms: matched ? 2300 : 2100, table, sounds };
  const pair = matched && PAIRS[card];
  if (!pair) return [pick];
  if (card !== "vacuum") return [pick, { ...pair, table: beforeServing(scene) }];
  // The vacuum is shown the cards, the shields and the wolf that it is about to suck up.
  const { face_up, wolves, helpings, shields } = table.board;
  const board = { ...scene.board, wolves, helpings, shields, face_up: face_up.filter((kind) => kind !== card) };
  return [pick, { ...pair, table: { ...scene, board } }];
}

/** For those whose plate has just been emptied, unless that ends the game. @type {(scene: Scene) => ReturnType<typeof actsFor>} */
function outActs(scene) {
  const before = stepBack(scene).board.plates;
  const seats = [...before.keys()].filter((seat) => before[seat].length && !scene.board.plates[seat].length);
  if (!seats.length || scene.board.stage === "over") return [];
  return [{ kind: "out", ms: 2400, isKey: true, seats, sounds: [[0, "bad"]] }];
}

/** Who had a part in a meal, with each of their figures that was bitten. @type {(plates: Scene["board"]["plates"], meal: NewsOf<"meal_eaten">) => Serving[]} */
export function servingsOf(plates, { bites, shielded }) {
  const servings = plates.map((plate, seat) => {
    const own = bites.filter((bite) => bite.seat === seat);
    const figures = plate.map((figure) => {
      const left = bitten([figure], own)[0]?.parts ?? [];
      return { ...figure, left, eaten: figure.parts.filter((part) => !left.includes(part)) };
    });
    return { seat, isShielded: shielded.includes(seat), figures: figures.filter(({ eaten }) => eaten.length) };
  });
  return servings.filter(({ isShielded, figures }) => isShielded || figures.length);
}

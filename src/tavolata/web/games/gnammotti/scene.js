// What a scene means for this device, and what a tap would do. No DOM.

/** @import {Bite, Figure, Move, News, Part, Scene} from "./types.js" */

/** @type {Part[]} */
export const PARTS = ["head", "body", "feet"];

/** The seat that the page calls "you". @param {Scene} scene */
export const youIn = (scene) => (scene.shared ? null : scene.seat);

/** Who is pictured on the personalised pair. @param {Scene} scene */
export const ownerOf = ({ seats, board }) => seats[board.honoured ?? -1];

/** @param {Figure[]} plate */
export const piecesOn = (plate) => plate.reduce((sum, { parts }) => sum + parts.length, 0);

/** Whether somebody at this device has only crumbs on this plate, in a game that goes on. @type {(scene: Scene, seat: number) => boolean} */
export function canComeBack({ board, mode, seat: own, beside }, seat) {
  const isHere = mode === "player" && (seat === own || beside.some((other) => other.seat === seat));
  return isHere && board.stage !== "over" && !board.plates[seat].length;
}

/** The hand, if this device may choose from it now. @param {Scene} scene */
export function offered({ seat, seats, hand, board, mode }) {
  if (mode !== "player" || seat === null) return null;
  return board.waiting.includes(seat) && !seats[seat].bot ? hand : null;
}

/** It is another whenever the dock asks something new. @param {Scene} scene */
export function questionIn(scene) {
  const hand = offered(scene);
  return [scene.board.picks, scene.board.stage, hand && [scene.seat, hand.chosen.length]].join();
}

/** A tap on a plate does what the button for that player does. @type {(scene: Scene, opponent: number) => Move | null} */
export function moveOnPlate(scene, opponent) {
  const hand = offered(scene);
  if (hand?.take_from.includes(opponent)) return { type: "take", opponent };
  if (hand?.give_to.includes(opponent)) return { type: "give", opponent };
  return null;
}

/** A plate as its owner sees it while their bites are still a secret. @type {(plate: Figure[], bites: Omit<Bite, "type">[]) => Figure[]} */
export function bitten(plate, bites) {
  return plate
    .map(({ creature, parts }) => {
      const gone = bites.flatMap((bite) => (bite.creature === creature ? bite.parts : []));
      return { creature, parts: parts.filter((part) => !gone.includes(part)) };
    })
    .filter(({ parts }) => parts.length);
}

/** Which tip suits the choice that is offered. @param {Scene} scene */
export function hintFor(scene) {
  const hand = offered(scene);
  if (!hand) return null;
  return hand.can_shield ? "shield" : scene.board.stage;
}

/** The scene before the latest step. @type {(scene: Scene) => Scene} */
export function stepBack(scene) {
  const history = scene.history.slice(0, -1);
  if (!history.length) return scene;
  const { board, hands } = history[history.length - 1];
  const hand = hands.find(({ seat }) => seat === scene.seat)?.hand ?? null;
  return { ...scene, history, board, hand, hands: scene.hands.length ? hands.map((one) => one.hand) : [] };
}

/** The scene once the latest card has turned, but before anything is eaten or changes plates. @type {(scene: Scene) => Scene} */
export function beforeServing(scene) {
  const { plates, reserve, shields } = stepBack(scene).board;
  const served = scene.news.findIndex(changesPlates);
  const told = served < 0 ? scene : toldUpTo(scene, served);
  return { ...told, board: { ...scene.board, plates, reserve, shields } };
}

/** @param {News} item */
export const changesPlates = ({ type }) => ["meal_eaten", "figure_taken", "figure_given"].includes(type);

/** The scene with a story that stops after so many items of the latest news. @type {(scene: Scene, count: number) => Scene} */
export function toldUpTo(scene, count) {
  const latest = scene.history.slice(-1).map((step) => ({ ...step, news: step.news.slice(0, count) }));
  return { ...scene, history: [...scene.history.slice(0, -1), ...latest] };
}

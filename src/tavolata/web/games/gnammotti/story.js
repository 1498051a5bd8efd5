// What has happened, and what is awaited, in the player's words. No DOM.
import { listed, translator } from "../../ui/words.js";
import { offered, ownerOf, PARTS, youIn } from "./scene.js";

/** @import {Card, Hand, Meal, Mouthful, News, NewsOf, Owner, Part, Scene, Story} from "./types.js" */

const t = translator("games/gnammotti");

/** @param {number} creature */
export const nameOf = (creature) => t("creatures").split(",")[creature];

/** @param {Part[]} parts */
export const partsNamed = (parts) =>
  parts.length === PARTS.length ? t("intact") : listed(parts.map((part) => t(`part.${part}`)));

/** A card's name in full, where its face has room only for a word of it. @param {Card} kind */
export const titleOf = (kind) => t(t.has(`title.${kind}`) ? `title.${kind}` : `card.${kind}`);

/** What a card does, in one line. @type {(kind: Card, owner?: Owner) => string} */
export const effect = (kind, owner) =>
  t(kind === "personal" && owner ? "does.owned" : `does.${kind}`, { name: owner?.name ?? "" });

/** What this device is asked, or else whom the table is waiting for. @param {Scene} scene */
export function promptOf(scene) {
  const hand = offered(scene);
  if (!hand) return awaited(scene);
  const question = scene.board.stage === "bite" ? askBite(scene, hand) : t(`ask.${scene.board.stage}`);
  return scene.shared ? `${scene.seats[scene.seat ?? 0].name} · ${question}` : question;
}

/** @type {(scene: Scene, hand: Hand) => string} */
export function askBite({ board: { resolving, helpings } }, hand) {
  const isOpening = resolving === "body" && hand.bites[0].parts.length > 1;
  const eaten = resolving === "personal" ? "whole" : resolving;
  const question = t(isOpening ? "ask.open" : `ask.${eaten}`);
  return helpings > 1 ? `${t("ask.helping", { at: hand.chosen.length + 1, count: helpings })} ${question}` : question;
}

/** @param {Scene} scene */
function awaited(scene) {
  const { board, seats } = scene;
  const names = listed(board.waiting.map((seat) => seats[seat].name));
  const count = board.waiting.length;
  const eaters = board.waiting.flatMap((seat) => seats[seat].people).length;
  if (board.stage === "bite")
    return count > 2 ? t("wait.many", { count }) : t("wait.bite", { names, count: Math.max(count, eaters) });
  const isYours = board.stage === "pick" && board.holder === youIn(scene);
  const key = inNumber(scene, isYours ? "wait.yours" : `wait.${board.stage}`, board.waiting[0]);
  return t(key, { name: names, other: seats[board.holder].name });
}

/** Follows the scene's history from its oldest step. @type {(scene: Scene) => Story} */
export function storyOf(scene) {
  let story = resume(scene, []);
  let picks = -1;
  for (const { board, news, timed_out } of scene.history) {
    const then = { ...scene, board };
    const isAfterGap = picks < 0 || (!news.length && board.picks !== picks);
    if (isAfterGap) story = resume(then, story.told);
    const sentences = news.flatMap((item) => tell(story, then, item));
    story.told.unshift([...madeFor(scene, timed_out), ...sentences].join(" "));
    const here = timed_out.filter((seat) => seat === scene.seat || scene.beside.some((other) => other.seat === seat));
    if (here.length || board.picks !== picks) story.late = madeFor(scene, here).join("");
    picks = board.picks;
  }
  return story;
}

/** That the clock chose for these seats, if there are any. @type {(scene: Scene, late: number[]) => string[]} */
export function madeFor(scene, late) {
  if (late.length === 1) return [say(scene, "timed_out", late[0])];
  return late.length ? [t("timed_out", { name: listed(late.map((seat) => scene.seats[seat].name)) })] : [];
}

/** With no news to go by, the board still says which card is being resolved. @type {(scene: Scene, told: string[]) => Story} */
function resume(scene, told) {
  const { resolving: card, helpings, spared, turn: picker, stage } = scene.board;
  const goal = { headline: t("goal"), line: t("goal.how") };
  const story = { ...goal, card, picker, isPair: false, meal: null, note: "", late: "", tags: [], told };
  if (card) turnUp(story, scene, { card, seat: picker, matched: true });
  if (card && stage === "bite") callMeal(story, { card, helpings, spared, picker });
  return story;
}

/** Brings the story up to date with one item, and returns its sentences. @type {(story: Story, scene: Scene, item: News) => string[]} */
function tell(story, scene, item) {
  switch (item.type) {
    case "card_picked":
      return turnUp(story, scene, item);
    case "meal_called":
      return callMeal(story, { ...item, picker: story.picker });
    case "meal_eaten":
      return eatMeal(story, scene, item);
    case "figure_taken":
    case "figure_given":
      return handOver(story, scene, item);
    case "action_skipped":
      story.line = t(`skipped.${item.card}`);
      return [story.line];
    default:
      return [];
  }
}

/** @type {(scene: Scene, key: string, seat: number, values?: Record<string, string | number>) => string} */
export function say(scene, key, seat, values) {
  const { name } = scene.seats[seat];
  return t(seat === youIn(scene) ? `${key}.you` : inNumber(scene, key, seat), { name, ...values });
}

/** A team takes plural verbs, which are under "KEY.team". @type {(scene: Scene, key: string, seat: number) => string} */
function inNumber({ seats }, key, seat) {
  return seats[seat]?.people.length > 1 && t.has(`${key}.team`) ? `${key}.team` : key;
}

/** @type {(story: Story, scene: Scene, pick: {card: Card, seat: number, matched: boolean}) => string[]} */
function turnUp(story, scene, { card, seat, matched }) {
  const isReward = matched && (card === "pause" || card === "shield");
  const does = effect(card, ownerOf(scene)).replace(/^./, (first) => first.toLowerCase());
  const explained = t(matched ? "acts" : "waits", { card: t(`card.${card}`), does });
  Object.assign(story, { card, picker: seat, isPair: matched, meal: null, tags: [] });
  story.headline = say(scene, matched ? "paired" : "missed", seat);
  story.line = isReward ? say(scene, `got.${card}`, seat) : explained;
  if (seat === youIn(scene)) story.note = isReward ? t(`note.${card}`) : "";
  return [story.headline, story.line];
}

/** @type {(story: Story, meal: Meal) => string[]} */
function callMeal(story, meal) {
  story.meal = meal;
  if (meal.helpings < 2) return [];
  const doubled = t("doubled", { count: meal.helpings });
  story.line += ` ${doubled}`;
  return [doubled];
}

/** @type {(story: Story, scene: Scene, item: NewsOf<"meal_eaten">) => string[]} */
function eatMeal(story, scene, { bites, shielded }) {
  const { meal } = story;
  if (!meal) return [];
  const you = youIn(scene);
  const why = say(scene, "why", meal.picker, { card: t(`card.${meal.card}`) });
  const sentences = scene.board.plates.map((plate, seat) => {
    const own = bites.filter((bite) => bite.seat === seat);
    if (shielded.includes(seat)) {
      story.tags[seat] = t("tag.shielded");
      return say(scene, "shielded", seat, { why });
    }
    if (!own.length) return seat === you && seat !== meal.spared && plate.length ? t("lucky", { why }) : "";
    story.tags[seat] = t("tag.ate", { count: own.flatMap(({ parts }) => parts).length });
    const ate = say(scene, "ate", seat, { what: bitesNamed(own), why });
    if (!plate.length) return `${ate} ${say(scene, "out", seat)}`;
    if (seat !== you) return ate;
    if (own.length > 1) return `${ate} ${t("why.wolf")}`;
    return meal.card === "body" && own[0].parts.length > 1 ? `${ate} ${t("why.intact")}` : ate;
  });
  if (!bites.length && !shielded.length) story.line += ` ${t("nobody_ate")}`;
  if (you !== null && sentences[you]) story.note = sentences[you];
  return sentences.filter(Boolean);
}

/** "2 heads and a body". @param {Mouthful[]} bites */
function bitesNamed(bites) {
  const eaten = bites.flatMap(({ parts }) => (parts.length === PARTS.length ? ["whole"] : parts));
  const counted = (/** @type {string} */ kind) =>
    t(`some.${kind}`, { count: eaten.filter((one) => one === kind).length });
  return listed([...new Set(eaten)].map(counted));
}

/** @type {(story: Story, scene: Scene, item: NewsOf<"figure_taken" | "figure_given">) => string[]} */
function handOver(story, scene, item) {
  const { seat, opponent } = item;
  const { plates } = scene.board;
  const you = youIn(scene);
  const isYours = you !== null && opponent === you;
  const isGift = item.type === "figure_given";
  const isFromReserve = isGift ? item.from_reserve : opponent === null;
  const [gainer, loser] = isGift ? [item.opponent, seat] : [seat, item.opponent ?? seat];

  const key = `${isGift ? "gave" : "took"}${isFromReserve ? "_reserve" : ""}`;
  const values = { figure: nameOf(item.creature), other: scene.seats[opponent ?? seat].name };
  story.line = say(scene, isYours ? `${key}.yours` : key, seat, values);
  story.tags[gainer] = t("tag.gained");
  if (!isFromReserve) story.tags[loser] = t("tag.lost");

  const sentences = [story.line];
  if (!isFromReserve && !plates[loser].length) sentences.push(say(scene, "out", loser));
  if (!isGift && plates[seat].length === 1) sentences.push(say(scene, "returned", seat));
  if (isYours || (seat === you && sentences.length > 1)) story.note = sentences.join(" ");
  return sentences;
}

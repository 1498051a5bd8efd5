// The stage between acts: the list and the clock, with the piles and what has been said.
import { Creature } from "../../../art/creatures.js";
import { Clock } from "../../../ui/clock.js";
import { flags } from "../../../ui/controls.js";
import { h } from "../../../vendor/preact.js";
import { Piles, Said } from "../board.js";
import { DropPoll } from "../dropping.js";
import { t as gameWords, subject } from "../scene.js";
import { roundName, storyOf } from "../story.js";
import { Fit } from "./fit.js";

/** @import { Topic } from "../../../types/cracklist.js" */
/** @import { Actions, Scene } from "../scene.js" */

export const titleOf = (/** @type {Topic} */ { emoji, title }) => `${emoji} ${title}`.trim();

/** @param {{scene: Scene, actions: Actions}} props */
export function Turn({ scene, actions }) {
  const { board, wait, seats } = scene;
  const isPolling = board.dropping.length > 0 && board.stage.type === "turn";
  const player = h(Creature, { parts: seats[subject(board.stage) ?? 0].avatar });
  return h(
    "div",
    { class: "cls-turn", "data-stage": board.stage.type },
    h("div", { class: "cls-time" }, wait?.left_ms == null ? player : h(Clock, { time: wait })),
    h(RedCard, { key: board.stage.type === "choosing" || board.topic?.id, scene }),
    h(Piles, { scene }),
    isPolling ? h(DropPoll, { scene, actions }) : h(Latest, { scene }),
    h(Said, { scene }),
  );
}

/** The list in play, or those on offer. @param {{scene: Scene}} props */
function RedCard({ scene: { board, language, news } }) {
  const { stage, topic } = board;
  const level = (/** @type {Topic} */ one) => h("small", null, gameWords(`level.${one.level}`));
  const title = (/** @type {Topic} */ one) => h(Fit, { class: "cls-title", text: titleOf(one), lang: language });
  const offer =
    stage.type === "choosing" && stage.offer.map((one) => h("div", { class: "cls-offer" }, title(one), level(one)));
  const hasRounds = board.rounds > 1 || board.round > 1;
  const isFresh = news.some(({ type }) => type === "lists_offered" || type === "list_chosen");
  return h(
    "div",
    { class: "cls-list", ...flags({ fresh: isFresh }) },
    h("p", { class: "cls-caption" }, h("small", null, hasRounds && roundName(board)), !offer && topic && level(topic)),
    offer || (topic && title(topic)),
  );
}

/** The last thing that happened, for whoever looked away. @param {{scene: Scene}} props */
function Latest({ scene }) {
  const [line] = storyOf(scene);
  if (!line) return null;
  const more = line.more.join(" ");
  return h(
    "p",
    { class: "cls-latest", "data-tone": line.tone },
    h("span", null, h("strong", { translate: false }, line.head), more && ` · ${more}`),
  );
}

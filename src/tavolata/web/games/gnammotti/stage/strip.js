// The foot of the stage: the clock, who is awaited, the last card, the wolf and the reserve.
import { Clock } from "../../../ui/clock.js";
import { flags } from "../../../ui/controls.js";
import { translator } from "../../../ui/words.js";
import { h } from "../../../vendor/preact.js";
import { Picture } from "../pictures.js";
import { Back, Card, Figure } from "../pieces.js";
import { ownerOf } from "../scene.js";
import { madeFor, promptOf } from "../story.js";

/** @import {Scene, Story} from "../types.js" */

const words = translator("games/gnammotti");

/** A prompt of more letters than this is set smaller. */
const SHORT_PROMPT = 34;

/** An act has its own words, so the story waits for it. @param {{scene: Scene, story: Story, wait: Scene["wait"], act: import("./types.js").Act | null}} props */
export function Strip({ scene, story, wait, act }) {
  const { stage, wolves, helpings, reserve } = scene.board;
  const isEndUntold = stage === "over" && act && act.kind !== "end";
  const prompt = isEndUntold ? "" : promptOf(scene);
  const late = madeFor(scene, scene.history[scene.history.length - 1]?.timed_out ?? []);
  const doubling = h("b", null, words("wolf_waits", { count: helpings }));
  const spare = reserve.map((creature) => h(Figure, { key: creature, creature }));
  return h(
    "div",
    { class: "gns-strip" },
    h(Clock, { time: wait, isOneCount: true }),
    h(Offer, { scene }),
    h(
      "div",
      { class: "gns-words" },
      prompt && h("h2", flags({ long: prompt.length > SHORT_PROMPT }), prompt),
      !act && h("p", null, h("b", null, story.headline), " ", late.join(" ") || story.line),
    ),
    wolves > 0 && h("p", { class: "gns-waiting-wolf" }, h(Picture, { kind: "wolf" }), doubling),
    h(
      "div",
      { class: "gns-reserve" },
      h("p", null, words("reserve", { count: reserve.length })),
      h("div", null, spare),
    ),
  );
}

/** The backs that are held out, or the card that people are choosing for. @param {{scene: Scene}} props */
function Offer({ scene }) {
  const { stage, resolving, helpings, hand_sizes, holder } = scene.board;
  const backs = Array.from({ length: stage === "pick" ? hand_sizes[holder] : 0 }, () => h(Back, null));
  const card = resolving && h(Card, { kind: resolving, owner: ownerOf(scene) });
  const isDoubled = stage === "bite" && helpings > 1;
  return h("div", { class: "gns-offer" }, card || backs, isDoubled && h("b", { class: "gns-tag" }, `×${helpings}`));
}

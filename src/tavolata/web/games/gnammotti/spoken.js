// What the voice says. No DOM.
import { translator } from "../../ui/words.js";
import { canComeBack, offered, ownerOf } from "./scene.js";
import { askBite, effect, storyOf } from "./story.js";

/** @import {Card, Scene} from "./types.js" */

const t = translator("games/gnammotti");

/** What has just happened. Another player's miss is only named, or the voice would fall behind. @param {Scene} scene */
export function spokenNews(scene) {
  if (!scene.news.length) return "";
  const pick = scene.news.find((item) => item.type === "card_picked");
  const isHere = pick?.seat === scene.seat || scene.beside.some(({ seat }) => seat === pick?.seat);
  if (pick && !pick.matched && scene.mode === "player" && !isHere) return t(`card.${pick.card}`);
  return storyOf(scene).told[0];
}

/** What this device is asked. The game screen says whose turn it is. @param {Scene} scene */
export function spokenQuestion(scene) {
  const hand = offered(scene);
  const { stage } = scene.board;
  if (!hand) return "";
  if (stage === "pick") return t(canComeBack(scene, scene.seat ?? 0) ? "say.out" : "say.pick");
  if (stage !== "bite") return t(`ask.${stage}`);
  return hand.can_shield ? `${askBite(scene, hand)}. ${t("say.shield")}` : askBite(scene, hand);
}

/** Each of these kinds, with what it does. @type {(scene: Scene, kinds: Card[]) => string} */
export const spokenCards = (scene, kinds) =>
  [...new Set(kinds)]
    .map((kind) => t("acts", { card: t(`card.${kind}`), does: effect(kind, ownerOf(scene)) }))
    .join(" ");

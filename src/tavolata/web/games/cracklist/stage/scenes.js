// What fills the stage: an act, an answer on trial, or a winner.
import { Creature } from "../../../art/creatures.js";
import { Icon } from "../../../ui/controls.js";
import { h } from "../../../vendor/preact.js";
import { Back, Face } from "../cards.js";
import { about, answerWords, t as gameWords, giftWords, names } from "../scene.js";
import { headline, nextRound, objection, opinion, roundName } from "../story.js";
import { Winner } from "../winner.js";
import { Fit } from "./fit.js";
import { Fan } from "./seats.js";
import { titleOf } from "./turn.js";
import { t } from "./words.js";

/** @import { Board, Claim } from "../../../types/cracklist.js" */
/** @import { Children } from "../../../ui/controls.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Act } from "./acts.js" */
/** `look` colours the stage. A picture stays, and does not enter again, while its `key` does. @typedef {{look: string, key?: string, parts: Children}} Picture */

const row = (/** @type {Children[]} */ ...parts) => h("div", { class: "cls-row" }, ...parts);
const shout = (/** @type {string} */ text) => h(Fit, { class: "cls-shout", text });
const lead = (/** @type {string} */ text) => h(Fit, { class: "cls-lead", text });
const note = (/** @type {string} */ text) => h(Fit, { class: "cls-note", text });

/** @type {(scene: Scene, seat: number, mood?: "glad" | "sad") => Children} */
const actor = ({ seats }, seat, mood) =>
  h(Creature, { class: "cls-actor", "data-mood": mood, parts: seats[seat].avatar });

/** The card that flies in from its seat. @type {(card: string, board: Board, ...more: Children[]) => Children} */
const played = (card, board, ...more) => h("div", { class: "cls-played" }, h(Face, { card, board }), ...more);

/** Null when the list is to be shown. @type {(scene: Scene, act: Act | null) => Picture | null} */
export function pictureOf(scene, act) {
  // Applause goes on while an answer is shown.
  if (act) return actPicture({ ...scene, board: { ...act.board, said: scene.board.said } }, act);
  const { stage } = scene.board;
  if (stage.type === "voting") return trial(scene, stage.claim, objection(scene, stage));
  if ("claim" in stage) return trial(scene, stage.claim, opinion(scene, stage.claim) || t("aloud"));
  return stage.type === "interval" || stage.type === "over" ? victory(scene) : null;
}

/** @type {(scene: Scene, act: Act) => Picture} */
function actPicture(scene, act) {
  const { board, seats } = scene;
  switch (act.kind) {
    case "deal":
      return { look: "blue", parts: [row(h(Fan, { count: 5 }), shout(roundName(board))), note(gameWords("aim"))] };
    case "answer": {
      const verdict = h("span", { class: "cls-verdict" }, h(Icon, { icon: act.stands ? "check" : "close" }));
      const count = act.stands && board.said.find(({ number }) => number === board.latest?.number)?.applause;
      const remark = count ? `${act.note} 👏 ${count}` : act.note;
      return { look: act.stands ? "green" : "red", parts: [answer(scene, act.claim, verdict), note(remark)] };
    }
    case "miss":
      return { look: "night", parts: [row(actor(scene, act.seat, "sad"), shout(act.head)), note(act.note)] };
    case "objection": {
      const cry = act.isAppeal ? t("appeal") : gameWords("do.challenge");
      const objector = row(actor(scene, act.seat, "glad"), shout(cry));
      return { look: "red", parts: [lead(seats[act.seat].name), objector, note(answerWords(act.claim))] };
    }
    case "ballots":
      return trial(scene, act.trial.claim, t("counting"));
    case "penalty": {
      const words = about(scene, act.seat, "now.penalising", { count: act.draws.length });
      return { look: "purple", parts: [lead(gameWords("penalty")), row(actor(scene, act.seat, "glad"), shout(words))] };
    }
    case "action":
      return action(scene, act);
    case "dropped":
      return { look: "night", parts: [lead(t("new_list")), row(torn(scene)), note(act.note)] };
    case "last": {
      const actors = act.seats.map((seat) => actor(scene, seat, "glad"));
      const cry = shout(t("last", { count: actors.length }));
      const card = h("div", { class: "cls-last" }, h(Back, null));
      return { look: "gold", parts: [row(actors, card, cry), note(names(scene, act.seats))] };
    }
    case "won":
      return victory(scene);
  }
}

/** A Joker lies under the letter that it stands for. @type {(scene: Scene, claim: Claim, verdict?: Children) => Children} */
function answer({ board, language }, claim, verdict) {
  const { card, letter } = claim;
  const joker = card === "JOKER" && h(Face, { card, board });
  const word = h(Fit, { class: "cls-shout cls-word", text: answerWords(claim), lang: language });
  return row(played(letter, board, joker), word, verdict);
}

/** @type {(scene: Scene, claim: Claim, remark: string) => Picture} */
function trial(scene, claim, remark) {
  const { name, people } = scene.seats[claim.seat];
  const says = t(people.length > 1 ? "says.team" : "says", { name });
  return { look: "court", key: "trial", parts: [lead(says), answer(scene, claim), note(remark)] };
}

/** The list that goes, ripped in two. @param {Scene} scene */
function torn({ board: { topic }, language }) {
  const half = () => h("div", null, h(Fit, { class: "cls-title", text: topic ? titleOf(topic) : "", lang: language }));
  return h("div", { class: "cls-torn", "aria-hidden": true }, half(), half());
}

/** @type {(scene: Scene, act: Extract<Act, {kind: "action"}>) => Picture} */
function action(scene, { seat, card, target, isWholeHand, note: words }) {
  const { board } = scene;
  const face = played(card, board);
  const head = lead(about(scene, seat, "played", { card: gameWords(`card.${card}`) }));
  /** @type {(look: string, ...parts: Children[]) => Picture} */
  const picture = (look, ...parts) => ({ look, parts: [head, row(...parts), note(words)] });
  if (card === "CRACK") return picture("night", face, torn(scene));
  if (card === "REVERSE") {
    const arrows = [0, 1, 2].map(() => h(Icon, { icon: board.direction < 0 ? "left" : "right" }));
    const way = () => h("div", { class: "cls-arrows" }, arrows);
    return picture("green", way(), face, way());
  }
  if (target === null) return picture("blue", actor(scene, seat, "glad"), face);
  if (card === "STOP") {
    const sign = h("div", { class: "cls-stop", "aria-hidden": true }, "STOP");
    return picture("night", face, sign, actor(scene, target, "sad"));
  }
  const hand = (/** @type {number} */ owner, /** @type {number} */ way) =>
    h(
      "div",
      { class: "cls-traded", style: { "--way": way } },
      h(Fan, { count: isWholeHand ? board.counts[owner] : 1 }),
    );
  return picture("purple", actor(scene, seat), hand(seat, 1), face, hand(target, -1), actor(scene, target));
}

/** A round's end, or the match's. @type {(scene: Scene) => Picture} */
function victory(scene) {
  const { stage, gifts, round, wins } = scene.board;
  const winners = stage.type === "over" ? stage.winners : [stage.type === "interval" ? stage.winner : null];
  const figures = winners.map((seat) => seat !== null && h(Winner, { who: scene.seats[seat], wins: wins[seat] }));
  const gift = gifts.find((one) => one.round === round);
  const remarks = [gift && giftWords(scene, gift), stage.type === "interval" && nextRound(scene)].filter(Boolean);
  const words = h(
    "div",
    { class: "cls-column" },
    shout(headline(scene)),
    remarks.length > 0 && note(remarks.join(" ")),
  );
  return {
    look: stage.type === "over" ? "purple" : "blue",
    key: "victory",
    parts: row(figures.length < 3 && figures, words),
  };
}

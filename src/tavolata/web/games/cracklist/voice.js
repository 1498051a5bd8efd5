// What the voice and screen readers say of Crack List. The game screen says whose turn it is.
import { announce } from "../../ui/messages.js";
import { isVoiceOn, sayNow } from "../../ui/speech.js";
import { useLayoutEffect } from "../../vendor/hooks.js";
import { cardName, t } from "./scene.js";
import { linesOf, opinion, spokenQuestion } from "./story.js";

/** @import { Scene } from "./scene.js" */
/** @import { Part } from "../../ui/speech.js" */

/** The latest news, as far as everybody may hear it. @type {(scene: Scene) => Part[]} */
export function spokenNews(scene) {
  const { language, news } = scene;
  // A masked answer is not said aloud even by its author's phone, which shows it whole.
  const rude = news.flatMap((one) => ("claim" in one && one.claim?.masked ? [one.claim.text] : []));
  const word = (/** @type {string} */ text) => (rude.includes(text) ? t("voice.masked") : { text, language });
  const answers = news.flatMap((one) => ("claim" in one && one.claim?.text ? [one.claim.text] : []));
  // With no hand, the story leaves out what a swap gave and got.
  const lines = linesOf({ ...scene, hand: null, news: news.filter(({ type }) => type !== "list_chosen") }, []);
  /** @type {Part[]} */
  const parts = lines.flatMap(({ head, more }) => [answers.includes(head) ? word(head) : head, more.join(" ")]);
  for (const one of news) {
    if (one.type === "list_chosen") parts.push(t("voice.list"), word(one.topic.title));
    if (one.type === "window_opened" && one.claim.text) parts.push(word(one.claim.text));
    if (one.type === "vote_called") parts.push(opinion(scene, one.claim));
  }
  return parts;
}

/** The lists on offer, to whoever must choose. @type {(scene: Scene) => Part[]} */
export function spokenOffer({ board: { stage }, language, news, seat }) {
  const isOffered = stage.type === "choosing" && news.some(({ type }) => type === "lists_offered");
  return isOffered && stage.seat === seat ? stage.offer.map(({ title }) => ({ text: title, language })) : [];
}

/** Tells screen readers of the latest news, and then of the question before the table. @param {Scene} scene */
export function useAnnouncements(scene) {
  const { news, history, wait } = scene;
  useLayoutEffect(() => {
    const lines = news.length ? linesOf(scene, history[history.length - 1].timed_out) : [];
    if (lines.length) announce(lines.map(({ head, more }) => `${head}: ${more.join(" ")}`).join(" "));
  }, [news]);
  useLayoutEffect(() => {
    const words = spokenQuestion(scene);
    if (words.length) announce(words.join(" "));
  }, [wait?.decision, wait?.kind]);
}

/** A card of the hand, which its owner has just tapped. @type {(scene: Scene, card: string, note: string) => void} */
export function sayCard(scene, card, note) {
  if (scene.concealed || !isVoiceOn()) return;
  if (card.length > 1) sayNow(cardName(card), note);
  else sayNow({ text: card.toLowerCase(), language: scene.language });
}

// Answers that the referee shows to one player alone: a child's hint, and what could have been said.
import { Button, IconButton } from "../../ui/controls.js";
import { useStateFor } from "../../ui/hooks.js";
import { isVoiceOn, sayNow } from "../../ui/speech.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { can, paceOf, t } from "./scene.js";

/** @import { Actions, Scene } from "./scene.js" */

/** @param {Scene} scene */
const hintOf = ({ concealed, hand }) => (concealed ? null : hand?.hint);

/** @param {Scene} scene */
export const couldSay = ({ concealed, hand }) => (concealed ? null : hand?.could_say);

/** A second tap says the hint again. @param {{scene: Scene, actions: Actions, card?: string}} props */
export function HintButton({ scene, actions, card }) {
  const hint = hintOf(scene);
  const isWanted = useRef(false);
  const speak = () => hint && isVoiceOn() && sayNow(t("help.try"), { text: hint.text, language: scene.language });
  useLayoutEffect(() => {
    if (isWanted.current) speak();
    isWanted.current = false;
  }, [hint?.text]);
  if (paceOf(scene) !== "child" || !can(scene, "play") || scene.concealed) return null;
  function ask() {
    if (hint) return void speak();
    isWanted.current = true;
    return actions.move({ type: "hint", card });
  }
  return h(
    Button,
    { class: "button round", "data-move": "hint", "aria-label": t("help"), title: t("help"), onPress: ask },
    "💡",
  );
}

/** It takes the place of the note, so that a small phone still shows the list. @param {Scene} scene */
export function hintNote(scene) {
  const hint = hintOf(scene);
  if (!hint) return null;
  const word = h("b", { lang: scene.language, translate: false }, hint.text);
  return h("span", { class: "cl-hint" }, `${t("help.try")} `, word);
}

/** @param {{scene: Scene}} props */
export function CouldSay({ scene }) {
  const missed = couldSay(scene);
  const [isClosed, setClosed] = useStateFor(() => false, [scene.seat, missed?.topic.id]);
  if (!missed || isClosed || hintOf(scene)) return null;
  const words = { lang: scene.language, translate: false };
  return h(
    "div",
    { class: "cl-advice", role: "status" },
    h(
      "p",
      null,
      h("small", words, missed.topic.title),
      `${t("could_say")} `,
      h("b", words, missed.answers.map(({ text }) => text).join(", ")),
    ),
    h(IconButton, { label: t("could_say.close"), icon: "close", onPress: () => setClosed(true) }),
  );
}

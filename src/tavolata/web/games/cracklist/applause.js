// One tap to applaud the last answer.
import { Button, flags } from "../../ui/controls.js";
import { h } from "../../vendor/preact.js";
import { answerWords, t } from "./scene.js";

/** @import { Actions, Scene } from "./scene.js" */

/** A field that is being typed in keeps the focus, and so the keyboard stays up. @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/**
 * A device applauds once, however many share it. For its own answer it only shows the count.
 * @param {{scene: Scene, actions: Pick<Actions, "applaud">}} props
 */
export function Applause({ scene: { board, seats, people, language }, actions }) {
  const answer = board.latest;
  if (!answer) return null;
  const count = answer.fans.length;
  const fan = people.find((person) => !seats[answer.seat].people.includes(person));
  if (fan === undefined && !count) return null;
  const hasApplauded = people.some((person) => answer.fans.includes(person));
  const word = answerWords(answer);
  return h(
    Button,
    {
      key: answer.number,
      class: "cl-applause",
      "aria-label": `${t("applaud", { word })}, ${t("applause", { count })}`,
      "aria-pressed": hasApplauded,
      isOff: fan === undefined || hasApplauded,
      onMouseDown: keepFocus,
      onPress: () => fan !== undefined && actions.applaud(fan, answer.number),
      ...flags({ own: fan === undefined }),
    },
    h("b", { key: count }, "👏", count > 0 && ` ${count}`),
    h("small", { lang: language, translate: false }, word),
  );
}

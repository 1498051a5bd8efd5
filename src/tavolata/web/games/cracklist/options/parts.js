// What the sheets of own lists share.
import { useChange, useLock } from "../../../ui/hooks.js";
import { translator } from "../../../ui/words.js";
import { useRef, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";

/** @typedef {import("./saved.js").OwnList} OwnList */

export const t = translator("games/cracklist/options");
const ANSWERS_SHOWN = 6;

/** `attempt` makes a handler that runs one step at a time, and `alert` shows why it failed. @param {import("../../contract.js").Lobby} lobby */
export function useAttempts(lobby) {
  const [problem, setProblem] = useState("");
  const [, oneAtATime] = useLock();
  const line = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useChange(problem, () => problem && line.current?.scrollIntoView({ block: "center" }));

  /** @param {() => Promise<unknown>} step */
  const attempt = (step) => () =>
    oneAtATime(async () => {
      setProblem("");
      await step().catch((refusal) => setProblem(refusal.text ?? lobby.explain(refusal)));
    });
  return { attempt, alert: h("p", { ref: line, class: "problem", role: "alert" }, problem) };
}

/** @param {string[]} answers */
export function someOf(answers) {
  const some = answers.slice(0, ANSWERS_SHOWN).join(" · ") + (answers.length > ANSWERS_SHOWN ? "…" : "");
  return t("answers", { count: answers.length, some });
}

/** @param {{lists: OwnList[], most?: number, controls?: (list: OwnList) => import("../../../ui/controls.js").Children}} props */
export function Summaries({ lists, most = lists.length, controls }) {
  const rows = lists.slice(0, most).map((list) => {
    const words = h("p", { class: "caption" }, list.title, h("small", null, someOf(list.answers)));
    return h("li", { key: list.title }, words, controls?.(list));
  });
  const rest = lists.length > most && h("li", { class: "note" }, t("more", { count: lists.length - most }));
  return h("ul", { class: "cl-own" }, rows, rest);
}

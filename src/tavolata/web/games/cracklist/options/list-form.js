// One own list, typed: a title, and answers if the host likes.
import { Button } from "../../../ui/controls.js";
import { Caption } from "../../../ui/fields.js";
import { useDraft } from "../../../ui/hooks.js";
import { Sheet } from "../../../ui/sheet.js";
import { h } from "../../../vendor/preact.js";
import { answersIn, edited } from "./merging.js";
import { someOf, t, useAttempts } from "./parts.js";

/** @typedef {import("./saved.js").OwnList} OwnList */
/** @typedef {{title: string, answers: string}} Typed */

const MAX_LENGTH = 80;

/** Throws the cause if it is no list yet. @type {(typed: Typed, known?: string[]) => OwnList} */
export function listOf(typed, known) {
  if (!typed.title.trim()) throw { text: t("title.empty") };
  const answers = answersIn(typed.answers, known);
  const long = answers.find((answer) => [...answer].length > MAX_LENGTH);
  if (long) throw { text: t("typed.long", { text: long.slice(0, 30), limit: MAX_LENGTH }) };
  return { title: typed.title.trim(), answers };
}

/** @param {{label: string, typed: Typed, known?: string[], onChange: (typed: Typed) => void, onEnter: () => void}} props */
export function ListFields({ label, typed, known, onChange, onEnter }) {
  const title = h("input", {
    ...{ name: "title", maxLength: MAX_LENGTH, autocomplete: "off", placeholder: t("title.example") },
    value: typed.title,
    onInput: (/** @type {any} */ { target }) => onChange({ ...typed, title: target.value }),
    onKeyDown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && onEnter(),
  });
  const answers = h("textarea", {
    rows: known ? 7 : 3,
    value: typed.answers,
    onInput: (/** @type {any} */ { target }) => onChange({ ...typed, answers: target.value }),
  });
  return [
    h("label", { class: "field" }, h(Caption, { label }), title),
    h("label", { class: "field" }, h(Caption, { label: t("typed"), note: t("typed.note") }), answers),
    typed.answers.trim() && h("p", { class: "note" }, someOf(answersIn(typed.answers, known))),
  ];
}

/** @param {{lobby: import("../../contract.js").Lobby, list: OwnList, change: import("./table-lists.js").Change, onClose: () => void}} props */
export function EditSheet({ lobby, list, change, onClose }) {
  const blank = { title: list.title, answers: list.answers.join("\n") };
  // A draft is for the list as it was: one from before another change would undo that.
  const [typed, setTyped] = useDraft("cracklist.edited", JSON.stringify(blank), blank);
  const { attempt, alert } = useAttempts(lobby);

  function discard() {
    setTyped(null);
    onClose();
  }
  const keep = attempt(async () => {
    const after = listOf(typed, list.answers);
    await change((lists) => edited(lists, list, after));
    discard();
  });
  return h(
    Sheet,
    { title: t("edit.title"), onClose },
    h(ListFields, { label: t("edit.name"), typed, known: list.answers, onChange: setTyped, onEnter: keep }),
    alert,
    h(
      "div",
      { class: "actions" },
      h(Button, { onPress: discard }, t("cancel")),
      h(Button, { class: "button primary", onPress: keep }, t("edit.save")),
    ),
  );
}

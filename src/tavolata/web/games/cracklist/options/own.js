// The host's own lists: typed, pasted or uploaded. The room tells only their titles, so their answers live on the device.
import { request } from "../../../net/api.js";
import { Button, IconButton } from "../../../ui/controls.js";
import { Caption } from "../../../ui/fields.js";
import { useChange, useDraft, useLock } from "../../../ui/hooks.js";
import { Sheet, useSheet } from "../../../ui/sheet.js";
import { listed, translator } from "../../../ui/words.js";
import { useRef, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { keyOf, merged } from "./merging.js";
import { save, saved } from "./saved.js";

/** @typedef {import("./saved.js").OwnList} OwnList */
/** Lists that were read and are yet to be added. @typedef {{lists: OwnList[], isPasted: boolean}} Reading */

const t = translator("games/cracklist/options");
/** Just under the largest message that a socket takes. The server would hang up on a much larger one, and say nothing. */
const MAX_BYTES = 1_000_000;
const TOO_LARGE = { code: "lists_too_large", detail: { limit: 512 } };
const ANSWERS_SHOWN = 8;

const mine = () => saved().lists ?? [];

/** @param {{lobby: import("../../contract.js").Lobby, onClose: () => void}} props */
export function OwnListsSheet({ lobby, onClose }) {
  const [title, setTitle] = useDraft("cracklist.title", "", "");
  const [text, setText] = useDraft("cracklist.pasted", "", "");
  const [reading, setReading] = useDraft("cracklist.reading", "", /** @type {Reading | null} */ (null));
  const [problem, setProblem] = useState("");
  const [, oneAtATime] = useLock();
  const question = useSheet();
  const file = useRef(/** @type {HTMLInputElement | null} */ (null));
  const alert = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const preview = useRef(/** @type {HTMLDivElement | null} */ (null));
  useChange(problem, () => problem && alert.current?.scrollIntoView({ block: "nearest" }));
  useChange(reading, () => preview.current?.focus());

  /** Runs one step, and shows the cause if it fails. @param {() => Promise<unknown>} step */
  const attempt = (step) => () =>
    oneAtATime(async () => {
      setProblem("");
      await step().catch((refusal) => setProblem(refusal.text ?? lobby.explain(refusal)));
    });

  /** @param {OwnList[]} lists */
  async function keep(lists) {
    if (new Blob([JSON.stringify(lists)]).size > MAX_BYTES) throw TOO_LARGE;
    const refusal = await lobby.ask({ type: "set_lists", lists }, { quiet: true });
    if (refusal) throw refusal;
    if (!save({ lists })) setProblem(t("own.unsaved"));
  }

  /** @param {Blob} blob @param {string} name */
  async function read(blob, name) {
    setReading(null);
    if (blob.size > MAX_BYTES) throw TOO_LARGE;
    const response = await request(`lists/read?${new URLSearchParams({ name })}`, blob);
    setReading({ lists: await response.json(), isPasted: !name });
  }
  const readText = () => read(new Blob([text]), "");

  async function readFile() {
    const input = /** @type {HTMLInputElement} */ (file.current);
    const [chosen] = input.files ?? [];
    // Emptied, so that the same file can be chosen again once it is mended.
    if (chosen) await read(chosen, chosen.name).finally(() => (input.value = ""));
  }

  async function addTitle() {
    if (!title.trim()) throw { text: t("title.empty") };
    await keep(merged(mine(), [{ title: title.trim(), answers: [] }]));
    setTitle((now) => (now === title ? null : now));
  }

  async function addReading() {
    await keep(merged(mine(), reading?.lists ?? []));
    if (reading?.isPasted) setText(null);
    setReading(null);
  }

  /** @param {OwnList} list */
  async function remove(list) {
    const ask = () => question.confirm(t("remove.ask", { title: list.title }), t("remove.yes"), t("remove.note"));
    if (!list.answers.length || (await ask())) await keep(mine().filter((other) => keyOf(other) !== keyOf(list)));
  }

  async function download() {
    const response = await request(`lists/write?lang=${lobby.room.language}`, JSON.stringify(mine()));
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: "tavolata-lists.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Whatever is typed or previewed is meant to be kept. */
  async function finish() {
    if (title.trim()) await addTitle();
    if (reading) await addReading();
    else if (text.trim()) return readText();
    onClose();
  }

  const lists = mine();
  const keys = lists.map(keyOf);
  const foreign = lobby.room.lists.filter((list) => !keys.includes(keyOf(list))).map((list) => list.title);
  const isOutOfStep = foreign.length > 0 || lobby.room.lists.length !== lists.length;
  const titleInput = h("input", {
    ...{ name: "title", maxLength: 80, autocomplete: "off", placeholder: t("title.example"), value: title },
    onInput: (/** @type {any} */ { target }) => setTitle(target.value),
    onKeyDown: (/** @type {KeyboardEvent} */ event) =>
      event.key === "Enter" && !event.isComposing && attempt(addTitle)(),
  });
  const onPaste = (/** @type {any} */ { target }) => setText(target.value);
  const textInput = h("textarea", { rows: 3, placeholder: t("paste.example"), value: text, onInput: onPaste });
  const bin = (/** @type {OwnList} */ list) =>
    h(IconButton, { label: t("remove", { title: list.title }), icon: "close", onPress: attempt(() => remove(list)) });
  return h(
    Sheet,
    { title: t("own"), onClose },
    h("p", { class: "note" }, t("own.note")),
    h(
      "div",
      { class: "cl-new" },
      h("label", { class: "field" }, h(Caption, { label: t("title") }), titleInput),
      h(Button, { onPress: attempt(addTitle) }, t("add")),
    ),
    h("label", { class: "field" }, h(Caption, { label: t("paste") }), textInput),
    h(
      "div",
      { class: "actions" },
      h(Button, { onPress: attempt(readText) }, t("paste.read")),
      h(Button, { onPress: () => file.current?.click() }, t("upload")),
      h("input", {
        ref: file,
        type: "file",
        hidden: true,
        accept: ".txt,.csv,.tsv,.xlsx,.md,text/*",
        onChange: attempt(readFile),
      }),
    ),
    h("p", { class: "note" }, t("upload.note")),
    h("p", { ref: alert, class: "problem", role: "alert" }, problem),
    reading &&
      h(
        "div",
        { ref: preview, class: "panel stack", tabIndex: -1 },
        h("h3", null, t("preview", { count: reading.lists.length })),
        h(Summaries, { lists: reading.lists }),
        h(
          "div",
          { class: "actions" },
          h(Button, { onPress: () => setReading(null) }, t("cancel")),
          h(
            Button,
            { class: "button primary", onPress: attempt(addReading) },
            t("preview.add", { count: reading.lists.length }),
          ),
        ),
      ),
    foreign.length > 0 && h("p", { class: "note" }, t("own.foreign", { titles: listed(foreign) })),
    lists.length > 0 && h(Summaries, { lists, control: bin }),
    isOutOfStep && h(Button, { onPress: attempt(() => keep(lists)) }, t("own.use")),
    lists.length > 0 && h(Button, { onPress: attempt(download) }, t("export")),
    h("div", { class: "actions" }, h(Button, { onPress: attempt(finish) }, t("done"))),
    question.node,
  );
}

/** @param {{lists: OwnList[], control?: (list: OwnList) => import("../../../ui/controls.js").Children}} props */
function Summaries({ lists, control }) {
  const rows = lists.map((list) => {
    const { title, answers } = list;
    const some = answers.slice(0, ANSWERS_SHOWN).join(", ") + (answers.length > ANSWERS_SHOWN ? "…" : "");
    const words = h("p", { class: "caption" }, title, h("small", null, t("answers", { count: answers.length, some })));
    return h("li", { key: title }, words, control?.(list));
  });
  return h("ul", { class: "cl-own" }, rows);
}

// The sheet of the table's own lists: typed, pasted or uploaded, then changed, removed or downloaded.
import { request } from "../../../net/api.js";
import { Button, IconButton } from "../../../ui/controls.js";
import { Caption } from "../../../ui/fields.js";
import { useDraft, useRedraw } from "../../../ui/hooks.js";
import { toast } from "../../../ui/messages.js";
import { Sheet, useSheet } from "../../../ui/sheet.js";
import { useRef, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { EditSheet, ListFields, listOf } from "./list-form.js";
import { keyOf, merged, missing } from "./merging.js";
import { Summaries, t, useAttempts } from "./parts.js";
import { ReadingsSheet, readingsOf } from "./readings.js";
import { save, saved } from "./saved.js";
import { useTableLists } from "./table-lists.js";

/** @typedef {import("./saved.js").OwnList} OwnList */

/** @param {{lobby: import("../../contract.js").Lobby, onClose: () => void}} props */
export function OwnListsSheet({ lobby, onClose }) {
  const { lists, fault, isUnsaved, load, change } = useTableLists(lobby);
  const [typed, setTyped] = useDraft("cracklist.typed", "", { title: "", answers: "" });
  const [pasted, setPasted] = useDraft("cracklist.pasted", "", "");
  const [isPasting, setPasting] = useState(!!pasted);
  const { attempt, alert } = useAttempts(lobby);
  const sheet = useSheet({ lobby, change });
  const redraw = useRedraw();
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const elsewhere = lists ? missing(saved().lists ?? [], lists) : [];

  /** @param {OwnList[]} added */
  async function add(added) {
    await change((now) => merged(now, added));
    toast(t("added", { count: added.length, title: added[0].title }));
  }

  async function addTyped() {
    await add([listOf(typed)]);
    setTyped((now) => (now === typed ? null : now));
  }

  async function readPasted() {
    const found = await readingsOf(new File([pasted], `${t("paste.title")}.txt`));
    const onAdd = (/** @type {OwnList[]} */ added) => add(added).then(() => setPasted(null));
    await sheet.open(ReadingsSheet, { found, onAdd });
  }

  async function readFile() {
    const input = /** @type {HTMLInputElement} */ (picker.current);
    const [chosen] = input.files ?? [];
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    if (chosen) await sheet.open(ReadingsSheet, { found: await readingsOf(chosen), onAdd: add });
  }

  /** @param {OwnList} list */
  async function remove(list) {
    const ask = () => sheet.confirm(t("remove.ask", { title: list.title }), t("remove.yes"), t("remove.note"));
    if (!list.answers.length || (await ask())) await change((now) => now.filter((one) => keyOf(one) !== keyOf(list)));
  }

  async function forget() {
    if (await sheet.confirm(t("forget.ask"), t("forget"), t("forget.note"))) save({ lists: lists ?? [] });
    redraw();
  }

  async function download() {
    const response = await request(`lists/write?lang=${lobby.room.language}`, JSON.stringify(await load()));
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: "tavolata-lists.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Whatever is typed or pasted is meant to be kept. */
  async function finish() {
    if (typed.title.trim() || typed.answers.trim()) await addTyped();
    if (pasted.trim()) await readPasted();
    else onClose();
  }

  const controls = (/** @type {OwnList} */ list) => [
    h(IconButton, {
      label: t("edit", { title: list.title }),
      icon: "edit",
      onPress: () => sheet.open(EditSheet, { list }),
    }),
    h(IconButton, { label: t("remove", { title: list.title }), icon: "close", onPress: attempt(() => remove(list)) }),
  ];
  const onPaste = (/** @type {any} */ { target }) => setPasted(target.value);
  const pasteArea = h("textarea", { rows: 4, placeholder: t("paste.example"), value: pasted, onInput: onPaste });
  const accept = ".txt,.csv,.tsv,.xlsx,.json,.md,text/*";
  return h(
    Sheet,
    { title: t("own"), onClose },
    h("p", { class: "note" }, t("own.note")),
    h(ListFields, { label: t("title"), typed, onChange: setTyped, onEnter: attempt(addTyped) }),
    h(Button, { class: "button primary", onPress: attempt(addTyped) }, t("add")),
    isPasting && h("label", { class: "field" }, h(Caption, { label: t("paste") }), pasteArea),
    h(
      "div",
      { class: "actions" },
      isPasting
        ? h(Button, { onPress: attempt(readPasted) }, t("paste.read"))
        : h(Button, { onPress: () => setPasting(true) }, t("paste.open")),
      h(Button, { onPress: () => picker.current?.click() }, t("upload")),
      h("input", { ref: picker, type: "file", hidden: true, accept, onChange: attempt(readFile) }),
    ),
    alert,
    isUnsaved && h("p", { class: "problem" }, t("own.unsaved")),
    fault && [
      h("p", { class: "problem" }, lobby.explain(fault)),
      h(Button, { onPress: attempt(load) }, t("own.retry")),
    ],
    elsewhere.length > 0 &&
      h(OnThisDevice, { lists: elsewhere, onAdd: attempt(() => add(elsewhere)), onForget: forget }),
    !!lists?.length && [
      h("h3", null, t("own.here", { count: lists.length })),
      h(Button, { onPress: attempt(download) }, t("export")),
      h(Summaries, { lists, controls }),
    ],
    h("div", { class: "actions" }, h(Button, { onPress: attempt(finish) }, t("done"))),
    sheet.node,
  );
}

/** What this device has saved and the table lacks. @param {{lists: OwnList[], onAdd: () => unknown, onForget: () => unknown}} props */
function OnThisDevice({ lists, onAdd, onForget }) {
  return h(
    "section",
    { class: "panel stack cl-reading", "aria-label": t("own.elsewhere") },
    h("h3", null, t("own.elsewhere")),
    h(Summaries, { lists, most: 3 }),
    h(Button, { onPress: onAdd }, t("own.bring")),
    h(Button, { class: "button quiet", onPress: onForget }, t("forget")),
  );
}

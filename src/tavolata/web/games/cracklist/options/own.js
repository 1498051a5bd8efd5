// The host's own lists: typed, pasted or uploaded. The room tells only their titles, so their answers live on the device.
import { button, fill, h, icon, locked } from "../../../kit/dom.js";
import { confirmed, openSheet } from "../../../kit/sheet.js";
import { listed } from "../../../kit/words.js";
import { fold } from "../initials.js";
import { askForLists, t } from "./api.js";
import { shelf, shelve } from "./shelf.js";

/** @typedef {import("./shelf.js").OwnList} OwnList */

const MAX_KIB = 512;
/** Just under the largest message that a socket takes. */
const MAX_BYTES = 1_000_000;
const ANSWERS_SHOWN = 8;

/** As the server tells titles apart. @param {{title: string}} list */
const keyOf = ({ title }) => fold(`x${title.trim()}`).replace(/[.: ]+$/, "");

/** A title that is already there gains the new answers. @type {(old: OwnList[], added: OwnList[]) => OwnList[]} */
function merged(old, added) {
  const lists = new Map(old.map((list) => [keyOf(list), list]));
  for (const list of added) {
    const { title, answers } = lists.get(keyOf(list)) ?? { title: list.title, answers: [] };
    const known = new Set(answers.map((answer) => answer.toLowerCase()));
    lists.set(keyOf(list), {
      title,
      answers: [...answers, ...list.answers.filter((answer) => !known.has(answer.toLowerCase()))],
    });
  }
  return [...lists.values()];
}

/** @type {(list: OwnList, control?: HTMLElement) => HTMLElement} */
function summary({ title, answers }, control) {
  const some = answers.slice(0, ANSWERS_SHOWN).join(", ") + (answers.length > ANSWERS_SHOWN ? "…" : "");
  return h("li", {}, h("p", "caption", title, h("small", {}, t("answers", { count: answers.length, some }))), control);
}

/** @param {import("./shelf.js").Lobby} lobby */
export function openOwnLists(lobby) {
  const mine = () => shelf().lists ?? [];
  const problem = h("p", { class: "problem", role: "alert" });
  const title = h("input", { name: "title", maxlength: 80, autocomplete: "off", placeholder: t("title.example") });
  const text = h("textarea", { rows: 3, placeholder: t("paste.example") });
  const file = h("input", { type: "file", hidden: true, accept: ".txt,.csv,.tsv,.xlsx,.md,text/*" });
  /** Adds the lists in the preview. */
  let addRead = async () => {};
  const preview = h("div", { class: "panel stack", tabindex: -1, hidden: true });
  const kept = h("div", { class: "stack", tabindex: -1 });

  /** Runs one step, and shows the cause if it fails. @param {() => Promise<unknown>} step */
  const attempt = (step) => async () => {
    fill(problem);
    try {
      await step();
    } catch (error) {
      fill(problem, /** @type {Error} */ (error).message).scrollIntoView({ block: "nearest" });
    }
  };

  /** @param {Blob} blob */
  function checkSize(blob) {
    // The server would hang up on a much larger one, and say nothing.
    if (blob.size > MAX_BYTES) throw new Error(lobby.explain({ code: "lists_too_large", detail: { limit: MAX_KIB } }));
  }

  /** @param {OwnList[]} lists */
  async function save(lists) {
    checkSize(new Blob([JSON.stringify(lists)]));
    const refusal = await lobby.ask({ type: "set_lists", lists }, { quiet: true });
    if (refusal) throw new Error(refusal.text);
    const isSaved = shelve({ lists });
    draw();
    if (!isSaved) fill(problem, t("own.unsaved"));
  }

  /** @param {Blob} blob @param {string} name */
  async function read(blob, name) {
    preview.hidden = true;
    checkSize(blob);
    const response = await askForLists(lobby, `/read?${new URLSearchParams({ name })}`, blob);
    const lists = /** @type {OwnList[]} */ (await response.json());
    const close = () => {
      preview.hidden = true;
      kept.focus();
    };
    addRead = attempt(async () => {
      await save(merged(mine(), lists));
      if (!name) text.value = "";
      close();
    });
    const count = lists.length;
    fill(
      preview,
      h("h3", {}, t("preview", { count })),
      h(
        "ul",
        "cl-own",
        lists.map((list) => summary(list)),
      ),
      h(
        "div",
        "actions",
        button("button", close, t("cancel")),
        button("button primary", addRead, t("preview.add", { count })),
      ),
    ).hidden = false;
    preview.focus();
  }

  /** @param {OwnList} list */
  async function remove(list) {
    if (
      list.answers.length &&
      !(await confirmed(t("remove.ask", { title: list.title }), t("remove.yes"), t("remove.note")))
    )
      return;
    await save(mine().filter((other) => keyOf(other) !== keyOf(list)));
    kept.focus();
  }

  async function download() {
    const response = await askForLists(lobby, `/write?lang=${lobby.room.language}`, JSON.stringify(mine()));
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: "tavolata-lists.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function draw() {
    const [lists, there] = [mine(), lobby.room.lists];
    const keys = lists.map(keyOf);
    const foreign = there.filter((list) => !keys.includes(keyOf(list))).map((list) => list.title);
    const bin = (/** @type {OwnList} */ list) =>
      button(
        { class: "button round quiet", "aria-label": t("remove", { title: list.title }) },
        attempt(() => remove(list)),
        icon("close"),
      );
    fill(
      kept,
      foreign.length > 0 && h("p", "note", t("own.foreign", { titles: listed(foreign) })),
      lists.length > 0 &&
        h(
          "ul",
          "cl-own",
          lists.map((list) => summary(list, bin(list))),
        ),
      (foreign.length > 0 || there.length !== lists.length) &&
        button(
          "button",
          attempt(() => save(lists)),
          t("own.use"),
        ),
      lists.length > 0 && button("button", attempt(download), t("export")),
    );
  }

  const addTitle = attempt(async () => {
    const typed = title.value;
    if (!typed.trim()) throw new Error(t("title.empty"));
    await save(merged(mine(), [{ title: typed.trim(), answers: [] }]));
    if (title.value === typed) title.value = "";
  });
  const add = button("button", addTitle, t("add"));
  title.onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && locked(add, addTitle));
  file.onchange = attempt(async () => {
    const [chosen] = file.files ?? [];
    // Emptied, so that the same file can be chosen again once it is mended.
    if (chosen) await read(chosen, chosen.name).finally(() => (file.value = ""));
  });

  const readText = attempt(() => read(new Blob([text.value]), ""));

  /** Whatever is typed or previewed is meant to be kept. */
  async function finish() {
    if (title.value.trim()) await addTitle();
    if (title.value.trim()) return;
    if (!preview.hidden) await addRead();
    else if (text.value.trim()) return readText();
    if (preview.hidden) sheet.close();
  }

  draw();
  const sheet = openSheet(
    t("own"),
    h("p", "note", t("own.note")),
    h("div", "cl-new", h("label", "field", h("span", "caption", t("title")), title), add),
    h("label", "field", h("span", "caption", t("paste")), text),
    h(
      "div",
      "actions",
      button("button", readText, t("paste.read")),
      button("button", () => file.click(), t("upload")),
      file,
    ),
    h("p", "note", t("upload.note")),
    problem,
    preview,
    kept,
    h("div", "actions", button("button", finish, t("done"))),
  );
}
